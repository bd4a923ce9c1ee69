/**
 * Has the subprocess shape each result of a Cline model's call before pi stores it: inside our wrapper of pi's shell, or
 * else at pi's `tool_result` hook. Only the wrapper may use output that pi's text lacks. It runs before every hook, so
 * another extension's redactor sees all that we keep, whichever of us was loaded first.
 */
import type {
  ExtensionAPI,
  ExtensionContext,
  ToolResultEvent,
  ToolResultEventResult,
} from "@earendil-works/pi-coding-agent";
import { say } from "../../../generated/messages.ts";
import type { Parts } from "../core.ts";
import { SHELL_TOOLS, textOf } from "../pi.ts";
import type { CallRecord, Shaped, ShapedDetails } from "../subprocess/protocol.ts";

const SEARCH_TOOLS = ["grep", "find", "ls"];
const SHAPED_TOOLS = [...SHELL_TOOLS, "read", ...SEARCH_TOOLS];
const SEARCH_COMMAND = /\b(rg|[ef]?grep|find|fd|ls|findstr|Select-String|sls|Get-ChildItem|gci|dir)\b/i;

/** By call id, how many lines a running search has printed. Fewer in its result mean that an extension has cut it. */
const printedLines = new Map<string, number>();

/** By call id, the results that the wrapper has shaped, until our hook has seen them. */
const shapedEarly = new Map<string, ToolResultEventResult>();

type Result = Pick<
  ToolResultEvent,
  "toolCallId" | "parentToolCallId" | "toolName" | "input" | "content" | "details" | "structuredContent" | "isError"
>;

const countLines = (text: string): number => text.split("\n").filter(Boolean).length;

/** pi drops `structuredContent` when a handler replaces the content, so its absence may mean a redaction. */
function originalOf({ structuredContent, details }: Result): object | undefined {
  if (structuredContent === undefined) return undefined;
  const { output, truncated, exit_code: exitCode } = Object(structuredContent);
  return { output, truncated, exitCode, path: Object(details).fullOutputPath };
}

async function askSubprocess(
  { backend, sessions }: Parts,
  event: Result,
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
    text: textOf(event.content),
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
  event: Result,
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
  const forScript = SHELL_TOOLS.includes(event.toolName) && event.structuredContent;
  return {
    content: [{ type: "text", text }, ...event.content.filter((block) => block.type !== "text")],
    details: isSearch ? mark : { ...details, ...mark },
    structuredContent: forScript ? { ...Object(forScript), output: text, full_output_path: undefined } : undefined,
    isError: failed,
  };
}

/** For the wrapper of pi's shell: the members that replace those of `result`. */
export async function shapeEarly(parts: Parts, result: Result, ctx: ExtensionContext): Promise<object | undefined> {
  const shaped = await shapeResult(parts, result, ctx);
  if (shaped) shapedEarly.set(result.toolCallId, { content: result.content, ...shaped });
  return shaped;
}

/** Restores our mark on a result that the wrapper has shaped, and says so if an earlier hook has cut a search. */
function afterEarlierHooks(event: Result, early: ToolResultEventResult, isSearch: boolean): ToolResultEventResult {
  const details = { ...Object(event.details), piCline: Object(early.details).piCline };
  if (!isSearch || countLines(textOf(event.content)) >= countLines(textOf(early.content))) return { details };
  return { details, content: [...event.content, { type: "text", text: say.search_cut_by_extension() }] };
}

export function registerResults(pi: ExtensionAPI, parts: Parts): void {
  pi.on("tool_execution_update", ({ toolCallId, partialResult }) => {
    if (parts.guard.recordOf(toolCallId)?.search)
      printedLines.set(toolCallId, countLines(textOf(partialResult?.content)));
  });
  pi.on("tool_result", (event, ctx) => {
    const early = shapedEarly.get(event.toolCallId);
    if (early) return afterEarlierHooks(event, early, Boolean(parts.guard.recordOf(event.toolCallId)?.search));

    // Earlier hooks have seen only pi's text, so output beyond that is off limits. A script gets it in any case.
    // Of a read, only the kind of the file is taken from beyond.
    const isCut = Object(event.details).truncation && !event.parentToolCallId && event.toolName !== "read";
    return shapeResult(parts, isCut ? { ...event, structuredContent: undefined } : event, ctx);
  });
  pi.on("tool_execution_end", ({ toolCallId }) => {
    printedLines.delete(toolCallId);
    shapedEarly.delete(toolCallId);
  });
}
