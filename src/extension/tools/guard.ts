/** pi's `tool_call` hook: has the subprocess judge each call just before it runs, and asks the user if it says so. */
import type {
  ExtensionAPI,
  ExtensionContext,
  ToolCallEvent,
  ToolCallEventResult,
} from "@earendil-works/pi-coding-agent";
import { convertToLlm } from "../pi.ts";
import { chosenMode, mayBeInPlan } from "../provider/mode_entry.ts";
import type { Sessions } from "../provider/sessions.ts";
import type { Backend } from "../subprocess/backend.ts";
import { type CallRecord, type Decision, wireMessage } from "../subprocess/protocol.ts";
import { askApproval } from "../ui/approval.ts";
import type { ToolRows } from "../ui/tool_rows.ts";

/** All messages of the branch, if hand-over has not judged a write against them: a script's, or one after a compaction. */
function fullHistory(ctx: ExtensionContext, nested: boolean): object[] | undefined {
  const branch = ctx.sessionManager.getBranch();
  if (!nested && !branch.some((entry) => entry.type === "compaction")) return undefined;
  return convertToLlm(branch.flatMap((entry) => (entry.type === "message" ? entry.message : []))).map(wireMessage);
}

export class Guard {
  /** By id, each call of a Cline model in this run, with the guard's record of it. A script's calls have none. */
  private readonly calls = new Map<string, CallRecord | undefined>();
  /** Opaque strings that the subprocess wants back for as long as the session is open. */
  remembered: string[] = [];
  /** When the latest call that is not nested was let through. */
  private startedAt = 0;
  private queue: Promise<unknown> = Promise.resolve();
  private readonly sessions: Sessions;
  private readonly backend: Backend;
  private readonly rows: ToolRows;

  constructor(pi: ExtensionAPI, sessions: Sessions, backend: Backend, rows: ToolRows) {
    this.sessions = sessions;
    this.backend = backend;
    this.rows = rows;
    pi.on("session_start", () => {
      this.remembered = [];
    });
    pi.on("agent_settled", () => this.calls.clear());
    pi.on("tool_call", (event, ctx) => {
      if (this.calls.has(event.parentToolCallId ?? "")) this.calls.set(event.toolCallId, undefined);
      if (!this.calls.has(event.toolCallId) && !mayBeInPlan(ctx)) return;

      // A script's calls come side by side, but pi shows one dialog at a time. If this rejects, pi blocks the call.
      const judged = this.queue.then(() => this.judge(event, ctx));
      this.queue = judged.catch(() => {});
      return judged;
    });
  }

  expect(callId: string, record: CallRecord | undefined): void {
    if (record) this.calls.set(callId, record);
  }

  /** Undefined unless the call is a Cline model's, or its script's. */
  recordOf(callId: string): CallRecord | undefined {
    return this.calls.has(callId) ? (this.calls.get(callId) ?? {}) : undefined;
  }

  /** Whether a script of a Cline model made the call. */
  isNested(callId: string): boolean {
    return this.calls.has(callId) && !this.calls.get(callId);
  }

  /** Throws the refusal of a call that the hook has let through, if it is no longer safe. */
  async checkAgain(event: ToolCallEvent, ctx: ExtensionContext): Promise<void> {
    if (!this.calls.get(event.toolCallId)) return;
    const { refusal } = await this.decide(event, ctx, true);
    if (refusal) throw new Error(this.block(event, refusal).reason);
  }

  private async decide(event: ToolCallEvent, ctx: ExtensionContext, approved: boolean): Promise<Decision> {
    const nested = Boolean(event.parentToolCallId);
    if (!nested) this.startedAt = Date.now();
    const { decision } = await this.backend.request({
      op: "guard",
      ...this.sessions.withTools(ctx),
      tool: event.toolName,
      input: event.input,
      guard: this.calls.get(event.toolCallId),
      otherProvider: !this.calls.has(event.toolCallId),
      messages: event.toolName === "write" && (nested || !approved) ? fullHistory(ctx, nested) : undefined,
      scriptStartedAt: nested ? this.startedAt : undefined,
      mode: chosenMode(ctx),
      remembered: this.remembered,
      canAsk: ctx.hasUI,
      drawn: ctx.mode === "tui" && !nested,
      approved,
    });
    return decision ?? {};
  }

  /** The user sees only the first line of the reason. */
  private block({ toolCallId }: ToolCallEvent, reason: string): ToolCallEventResult {
    if (reason.includes("\n")) this.rows.add(toolCallId, { advice: reason.slice(reason.indexOf("\n") + 1) });
    return { block: true, reason };
  }

  private async judge(event: ToolCallEvent, ctx: ExtensionContext): Promise<ToolCallEventResult | undefined> {
    let decision = await this.decide(event, ctx, false);
    if (decision.question) {
      const answer = await askApproval(ctx, decision.question, decision.always ?? "");
      if (answer.refusal) return this.block(event, answer.refusal);
      if (answer.always) this.remembered.push(...(decision.remember ?? []));
      // Judge again, since the file or the mode may have changed while the question waited.
      decision = await this.decide(event, ctx, true);
    }
    this.remembered.push(...(decision.remember ?? []));
    return decision.refusal ? this.block(event, decision.refusal) : undefined;
  }
}
