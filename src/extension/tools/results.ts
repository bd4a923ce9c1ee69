/** pi's `tool_result` hook: has the subprocess shape each result of a Cline model's call before pi stores it. */
import type {
  ExtensionAPI,
  ExtensionContext,
  ToolResultEvent,
  ToolResultEventResult,
} from "@earendil-works/pi-coding-agent";
import { say } from "../../../generated/messages.ts";
import type { Parts } from "../core.ts";
import type { CallRecord, Shaped, ShapedDetails } from "../subprocess/protocol.ts";

const SEARCH_TOOLS = ["grep", "find", "ls"];
const SHAPED_TOOLS = ["bash", "read", ...SEARCH_TOOLS];
const SEARCH_COMMAND = /\b(rg|[ef]?grep|find|fd|ls)\b/;

/** By call id, how many lines a running search has printed. Fewer in its result mean that an extension has cut it. */
const printedLines = new Map<string, number>();

/** pi drops `structuredContent` when a handler replaces the content, so its absence may mean a redaction. */
function originalOf({ structuredContent, details }: ToolResultEvent): object | undefined {
  if (structuredContent === undefined) return undefined;
  const { output, truncated, exit_code: exitCode } = Object(structuredContent);
  return { output, truncated, exitCode, path: Object(details).fullOutputPath };
}

async function askSubprocess(
  { backend, sessions }: Parts,
  event: ToolResultEvent,
  ctx: ExtensionContext,
  { search, read }: CallRecord,
): Promise<Shaped | undefined> {
  const request = {
    op: "shape",
    ...sessions.withTools(ctx),
    tool: event.toolName,
    input: event.input,
    search,
    read,
    text: event.content.flatMap((block) => (block.type === "text" ? block.text : [])).join("\n"),
    failed: event.isError,
    printedLines: printedLines.get(event.toolCallId),
    nested: Boolean(event.parentToolCallId),
    original: originalOf(event),
  };
  const ask = async (): Promise<Shaped | undefined> => (await backend.request(request)).shaped;

  // The second try starts a new subprocess if the first has died.
  return ask()
    .catch(ask)
    .catch(() => undefined);
}

async function shapeResult(
  parts: Parts,
  event: ToolResultEvent,
  ctx: ExtensionContext,
): Promise<ToolResultEventResult | undefined> {
  const call = parts.guard.recordOf(event.toolCallId);
  if (!call || !(call.search || SHAPED_TOOLS.includes(event.toolName))) return undefined;

  const isSearch =
    call.search ||
    SEARCH_TOOLS.includes(event.toolName) ||
    (event.parentToolCallId && SEARCH_COMMAND.test(String(event.input.command)));
  const shaped = await askSubprocess(parts, event, ctx, call);
  // If shaping fails, withhold a search, which may quote ignored files. Any other result is shaped when it is sent.
  if (!shaped && !isSearch) return undefined;
  if (!shaped) return { content: [{ type: "text", text: say.search_withheld() }], details: {}, isError: true };

  const { text, advice, failed = false } = shaped;
  const mark: ShapedDetails = { piCline: { version: 1, advice } };
  if (text === undefined) return { details: { ...Object(event.details), ...mark } };

  // `truncation` holds the old output, and so does the file of a search.
  const { truncation: _, ...details } = Object(event.details);
  const forScript = event.parentToolCallId && event.toolName === "bash" && event.structuredContent;
  return {
    content: [{ type: "text", text }, ...event.content.filter((block) => block.type !== "text")],
    details: isSearch ? mark : { ...details, ...mark },
    structuredContent: forScript ? { ...Object(forScript), output: text, full_output_path: undefined } : undefined,
    isError: failed,
  };
}

export function registerResults(pi: ExtensionAPI, parts: Parts): void {
  pi.on("tool_execution_update", ({ toolCallId, partialResult }) => {
    if (!parts.guard.recordOf(toolCallId)?.search) return;
    printedLines.set(
      toolCallId,
      String(partialResult?.content?.[0]?.text ?? "")
        .split("\n")
        .filter(Boolean).length,
    );
  });
  pi.on("tool_result", (event, ctx) => shapeResult(parts, event, ctx));
  pi.on("tool_execution_end", ({ toolCallId }) => void printedLines.delete(toolCallId));
}
