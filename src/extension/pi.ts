/** The run-time imports of pi's packages, and small helpers around them. */
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import type { Api, AssistantMessage, Context, Message, Model, Tool } from "@earendil-works/pi-ai";
import * as ai from "@earendil-works/pi-ai/compat";
import type { ExtensionAPI, ExtensionContext } from "@earendil-works/pi-coding-agent";

export { clampThinkingLevel, createAssistantMessageEventStream } from "@earendil-works/pi-ai";
export { registerApiProvider } from "@earendil-works/pi-ai/compat";
export {
  convertToLlm,
  createBashToolDefinition,
  createGrepToolDefinition,
  createLocalBashOperations,
  createLocalPowerShellOperations,
  createPowerShellToolDefinition,
  createWriteToolDefinition,
  getAgentDir,
  getShellConfig,
  ModelRuntime,
  parseFrontmatter,
  SettingsManager,
  sessionEntryToContextMessages,
  VERSION,
} from "@earendil-works/pi-coding-agent";
export { Text, truncateToWidth } from "@earendil-works/pi-tui";

export const PROVIDER = "cline";
export const SHELL_TOOLS = ["bash", "powershell"];
export const KEY_VARIABLE = "CLINE_API_KEY";
export const hasFlag = (...names: string[]): boolean => names.some((name) => process.argv.includes(name));
export const NO_CONTEXT_FILES = hasFlag("--no-context-files", "-nc");
export const PACKAGE_ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const PREBUILT = `${PACKAGE_ROOT}prebuilt`;

export function promptAndTools(context: Context): { system?: string; tools?: Tool[] } {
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

/** Shows `text` on the screen of `ui`, or on stderr without one. */
export function tell({ ui }: { ui?: ExtensionContext["ui"] }, text: string, level: "info" | "warning"): void {
  if (ui) ui.notify(text, level);
  else process.stderr.write(`${text}\n`);
}

export const warn = (ctx: ExtensionContext, text: string): void => tell(ctx.hasUI ? ctx : {}, text, "warning");

export function textOf(content: Message["content"] = []): string {
  if (typeof content === "string") return content;
  return content.flatMap((block) => (block.type === "text" ? block.text : [])).join("\n");
}

export function setActive(pi: ExtensionAPI, tools: string[], wanted: boolean): void {
  const active = pi.getActiveTools();
  if (tools.every((name) => active.includes(name) === wanted)) return;
  pi.setActiveTools([...active.filter((name) => !tools.includes(name)), ...(wanted ? tools : [])]);
}

export function emptyReply(model: Pick<Model<Api>, "api" | "provider" | "id">): AssistantMessage {
  const zero = { input: 0, output: 0, cacheRead: 0, cacheWrite: 0 };
  return {
    role: "assistant",
    content: [],
    api: model.api,
    provider: model.provider,
    model: model.id,
    usage: { ...zero, totalTokens: 0, cost: { ...zero, total: 0 } },
    stopReason: "stop",
    timestamp: Date.now(),
  };
}

export const readJson = (path: string): Record<string, unknown> =>
  JSON.parse(new TextDecoder().decode(readFileSync(path)));
