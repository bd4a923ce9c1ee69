/** What we use of pi, by the package names that every supported version resolves. */
import { fileURLToPath } from "node:url";
import type { Api, Context, Model, Tool } from "@earendil-works/pi-ai";
import * as ai from "@mariozechner/pi-ai";
import { VERSION } from "@mariozechner/pi-coding-agent";

export { clampThinkingLevel, createAssistantMessageEventStream } from "@mariozechner/pi-ai";
export { getAgentDir } from "@mariozechner/pi-coding-agent";
export { Text, truncateToWidth } from "@mariozechner/pi-tui";

export const PROVIDER = "cline";
export const KEY_VARIABLE = "CLINE_API_KEY";
export const isOffline = /^(1|true|yes)$/i.test(process.env.PI_OFFLINE ?? "") || process.argv.includes("--offline");
export const PACKAGE_ROOT = fileURLToPath(new URL("../..", import.meta.url));

/** Old pi gives the prompt and the tools beside the messages, new pi inside them. */
export const isOldPi = typeof ai.getCurrentTools !== "function";

/** The edit tool of pi 0.73.1 gives every line the first one's ending; that of 1.10.0 does not. */
export const keepsMixedEndings = VERSION.localeCompare("1.10.0", "en", { numeric: true }) >= 0;

export function promptAndTools(context: Context): { system?: string; tools?: Tool[] } {
  if (isOldPi) return { system: context.systemPrompt, tools: context.tools };
  return {
    system: context.systemPrompt ?? ai.getCurrentSystemPrompt(context.messages),
    tools: context.tools ?? ai.getCurrentTools(context.messages),
  };
}

/** pi bundles OpenRouter's catalog, of which Cline's is a copy. */
export function openRouterEntry(id: string): Model<Api> | undefined {
  const { getModel } = ai as unknown as { getModel?(provider: string, id: string): Model<Api> | undefined };
  return getModel?.("openrouter", id) ?? getModel?.("openrouter", id.replace(/^zai\//, "z-ai/"));
}
