/** Cline's web search and fetch as pi tools, for a Cline model while /cline web is on. */

import { join } from "node:path";
import type { ExtensionAPI } from "@earendil-works/pi-coding-agent";
import { say } from "../../../generated/messages.ts";
import { getAgentDir, PROVIDER, readJson, setActive } from "../pi.ts";
import { credentialsFor } from "../provider/login.ts";
import type { Backend } from "../subprocess/backend.ts";

const text = { type: "string" };
const list = { type: "array", items: text };

// The names have a prefix so that they do not replace another extension's web_search and web_fetch.
const TOOLS = {
  cline_web_search: {
    op: "search",
    required: ["query"],
    properties: { query: text, allowed_domains: list, blocked_domains: list },
  },
  cline_web_fetch: { op: "fetch", required: ["url"], properties: { url: text, prompt: text } },
};

function isOn(): boolean {
  try {
    const saved = (): unknown => readJson(join(getAgentDir(), "pi-cline", "settings.json")).web;
    return /^\s*on\s*$/i.test(process.env.PI_CLINE_WEB || String(saved()));
  } catch {
    return false; // the subprocess reports a damaged file
  }
}

export function registerWeb(pi: ExtensionAPI, backend: Backend): void {
  let registered = false;

  function register(): void {
    registered = true;
    for (const [name, { op, ...schema }] of Object.entries(TOOLS)) {
      pi.registerTool({
        name,
        label: name,
        description: say.web_tool_description(),
        parameters: { type: "object", ...schema },
        async execute(_id, args, signal, _onUpdate, ctx) {
          const done = await backend.request({ ...(args as object), op, ...(await credentialsFor(ctx)) }, { signal });
          return { content: [{ type: "text", text: done.text ?? "" }], details: undefined };
        },
      });
    }
  }

  pi.on("before_agent_start", (_event, ctx) => {
    const wanted = ctx.model?.provider === PROVIDER && isOn();
    if (wanted && !registered) register();
    if (registered) setActive(pi, Object.keys(TOOLS), wanted);
  });
}
