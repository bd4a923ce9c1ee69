/** What we use of pi, by the package names that every supported version resolves. */
import { fileURLToPath } from "node:url";
import type { Context, Tool } from "@earendil-works/pi-ai";
import * as ai from "@mariozechner/pi-ai";

export { createAssistantMessageEventStream } from "@mariozechner/pi-ai";
export { getAgentDir } from "@mariozechner/pi-coding-agent";
export { Text } from "@mariozechner/pi-tui";

export const PROVIDER = "cline";
export const PACKAGE_ROOT = fileURLToPath(new URL("../..", import.meta.url));

/** Old pi gives the prompt and the tools beside the messages, new pi inside them. */
export const isOldPi = typeof ai.getCurrentTools !== "function";

export function promptAndTools(context: Context): { system?: string; tools?: Tool[] } {
  if (isOldPi) return { system: context.systemPrompt, tools: context.tools };
  return {
    system: context.systemPrompt ?? ai.getCurrentSystemPrompt(context.messages),
    tools: context.tools ?? ai.getCurrentTools(context.messages),
  };
}
