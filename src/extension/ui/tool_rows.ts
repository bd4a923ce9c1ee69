/** Draws a call by the label that the subprocess gave it, and keeps words meant for the model off the screen. */
import type { AgentToolResult, ExtensionAPI, Theme, ToolRenderers } from "@earendil-works/pi-coding-agent";
import { createGrepToolDefinition, SHELL_TOOLS, Text } from "../pi.ts";
import type { Row, ShapedDetails } from "../subprocess/protocol.ts";

type Result = AgentToolResult<ShapedDetails | undefined>;

function drawLabel([title = "", subject = "", ...rest]: string[], theme: Theme): Text {
  const words = [theme.fg("toolTitle", theme.bold(title)), theme.fg("accent", subject)];
  return new Text([...words, ...rest.map((word) => theme.fg("toolOutput", word))].join(" "), 0, 0);
}

function withoutAdvice(result: Result): Result {
  const advice = result.details?.piCline?.advice;
  if (!advice) return result;
  const strip = (text: string): string => text.replace(`\n${advice}`, "").trimEnd();
  const content = result.content.map((part) => (part.type === "text" ? { ...part, text: strip(part.text) } : part));
  return { ...result, content };
}

export class ToolRows {
  /** By id, the calls that have no result yet. */
  private readonly running = new Map<string, Row>();

  constructor(pi: ExtensionAPI) {
    pi.registerToolRenderer((name, next) => {
      const theirs = next();
      return theirs && this.around(name, theirs);
    });
    // Unlike tool_result, this event also comes for a call that was blocked.
    pi.on("tool_execution_end", ({ toolCallId, result }) => {
      const row = this.running.get(toolCallId);
      if (row) result.details = { ...result.details, piCline: { version: 1, ...result.details?.piCline, ...row } };
      this.running.delete(toolCallId);
    });
  }

  add(callId: string, row: Row): void {
    this.running.set(callId, { ...this.running.get(callId), ...row });
  }

  private around(name: string, theirs: ToolRenderers): ToolRenderers {
    const { renderCall, renderResult } = theirs;
    if (!renderCall || !renderResult) return theirs;
    // An extension that draws its own frame keeps the whole row.
    const usesLabels = theirs.renderShell !== "self";

    return {
      ...theirs,
      renderCall: (args, theme, context) => {
        const { state, toolCallId } = context;
        const label = state.clineLabel ?? this.running.get(toolCallId)?.label;
        if (!label || !usesLabels) return renderCall(args, theme, context);
        state.clineLabel = label;
        return drawLabel(label, theme);
      },
      renderResult(stored: Result, options, theme, context) {
        const result = withoutAdvice(stored);
        const label = usesLabels && result.details?.piCline?.label;
        // After a resume the label comes only now, when the call has been drawn already.
        if (label && !context.state.clineLabel) {
          context.state.clineLabel = label;
          queueMicrotask(context.invalidate);
        }
        if (!context.state.clineLabel) return renderResult(result, options, theme, context);

        // Output that still streams is not shaped yet, and may hold ignored files.
        const plain = { content: options.isPartial ? [] : result.content, details: undefined };
        if (!SHELL_TOOLS.includes(name)) return renderResult(plain, options, theme, context);
        const grep = createGrepToolDefinition(context.cwd) as Required<ToolRenderers>;
        return grep.renderResult(plain, options, theme, context);
      },
    };
  }
}
