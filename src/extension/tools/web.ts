/** Registers Cline's web search and fetch as pi tools. They are active for a Cline model while /cline web is on. */
import type { ExtensionAPI } from "@earendil-works/pi-coding-agent";
import { say } from "../../../generated/messages.ts";
import { PROVIDER, setActive } from "../pi.ts";
import { credentialsFor } from "../provider/login.ts";
import type { Backend } from "../subprocess/backend.ts";

export function registerWeb(pi: ExtensionAPI, backend: Backend): void {
  const registered: string[] = [];

  pi.on("before_agent_start", async (_event, { model }) => {
    const { webTools = [] } = model?.provider === PROVIDER ? await backend.settings() : {};
    for (const { name, op, parameters } of webTools) {
      if (registered.includes(name)) continue;
      registered.push(name);
      pi.registerTool({
        name,
        label: name,
        description: say.web_tool_description(),
        parameters,
        async execute(_id, args, signal, _onUpdate, ctx) {
          const done = await backend.request({ ...(args as object), op, ...(await credentialsFor(ctx)) }, { signal });
          return { content: [{ type: "text", text: done.text ?? "" }], details: undefined };
        },
      });
    }
    if (registered.length > 0) setActive(pi, registered, webTools.length > 0);
  });
}
