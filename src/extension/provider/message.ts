/** Builds pi's assistant message from the subprocess's events, and tells pi of each change. */
import type { Api, AssistantMessage, AssistantMessageEventStream, Model, ToolCall } from "@earendil-works/pi-ai";
import { emptyReply } from "../pi.ts";
import type { Event } from "../subprocess/protocol.ts";

type Block = AssistantMessage["content"][number];

export class MessageBuilder {
  private readonly stream: AssistantMessageEventStream;
  readonly partial: AssistantMessage;
  state?: string;
  /** The text or thinking block that is still growing. */
  private open?: number;
  /** A long call that is shown while it arrives, and is replaced by its final form. */
  private draft?: { contentIndex: number; call: ToolCall; growing: string };

  constructor(stream: AssistantMessageEventStream, model: Model<Api>) {
    this.stream = stream;
    this.partial = emptyReply(model);
    this.stream.push({ type: "start", partial: this.partial });
  }

  private closeBlock(): void {
    const { partial, open: contentIndex } = this;
    const block = partial.content[contentIndex ?? -1];
    this.open = undefined;
    if (contentIndex === undefined || !block || block.type === "toolCall") return;
    const content = block.type === "text" ? block.text : block.thinking;
    this.stream.push({ type: `${block.type}_end`, contentIndex, content, partial });
  }

  private startBlock(block: Block): number {
    this.closeBlock();
    const contentIndex = this.partial.content.push(block) - 1;
    const type = block.type === "toolCall" ? "toolcall" : block.type;
    this.stream.push({ type: `${type}_start`, contentIndex, partial: this.partial });
    return contentIndex;
  }

  addDelta(type: "text" | "thinking", delta: string): void {
    const { partial } = this;
    if (this.open === undefined || partial.content[this.open]?.type !== type) {
      this.open = this.startBlock(type === "text" ? { type, text: "" } : { type, thinking: "" });
    }
    const block = partial.content[this.open];
    if (block?.type === "text") block.text += delta;
    if (block?.type === "thinking") block.thinking += delta;
    this.stream.push({ type: `${type}_delta`, contentIndex: this.open, delta, partial });
  }

  private addCallDelta(contentIndex: number, delta: string): void {
    this.stream.push({ type: "toolcall_delta", contentIndex, delta, partial: this.partial });
  }

  startDraft({ callId, name, arguments: known, growing }: Event & { type: "draft" }): void {
    const call: ToolCall = { type: "toolCall", id: callId, name, arguments: { ...known, [growing]: "" } };
    this.draft = { contentIndex: this.startBlock(call), call, growing };
    this.addCallDelta(this.draft.contentIndex, JSON.stringify(call.arguments).slice(0, -'"}'.length));
  }

  growDraft(delta: string): void {
    if (!this.draft) return;
    const { contentIndex, call, growing } = this.draft;
    call.arguments = { ...call.arguments, [growing]: call.arguments[growing] + delta };
    this.addCallDelta(contentIndex, JSON.stringify(delta).slice(1, -1));
  }

  addCall({ callId, name, arguments: args }: Event & { type: "call" }): void {
    const toolCall: ToolCall = { type: "toolCall", id: callId, name, arguments: args };
    const contentIndex = this.draft?.contentIndex ?? this.startBlock(toolCall);
    const shown = this.draft?.call.arguments[this.draft.growing];
    const whole = this.draft && args[this.draft.growing];
    const rest = typeof whole === "string" ? whole.slice(String(shown).length) : "";

    this.closeBlock();
    this.partial.content[contentIndex] = toolCall;
    this.addCallDelta(contentIndex, this.draft ? `${JSON.stringify(rest).slice(1)}}` : JSON.stringify(args));
    this.stream.push({ type: "toolcall_end", contentIndex, toolCall, partial: this.partial });
    this.draft = undefined;
  }

  setUsage({ usage, responseId, responseModel }: Event & { type: "usage" }): void {
    Object.assign(this.partial, { usage, responseId, responseModel });
  }

  /** Stores the turn state on the last block. An unfinished draft is blanked, so that pi cannot run it. */
  private seal(): void {
    const { content } = this.partial;
    this.closeBlock();
    if (this.draft) content[this.draft.contentIndex] = { type: "text", text: "" };
    if (!this.state) return;
    if (content.length === 0) content.push({ type: "text", text: "" });
    const last = content.at(-1);
    if (last?.type === "text") last.textSignature = this.state;
    if (last?.type === "thinking") last.thinkingSignature = this.state;
    if (last?.type === "toolCall") last.thoughtSignature = this.state;
  }

  finish(reason: "stop" | "length" | "toolUse"): void {
    this.seal();
    this.partial.stopReason = reason;
    this.stream.push({ type: "done", reason, message: this.partial });
    this.stream.end();
  }

  fail(reason: "error" | "aborted", message: string): void {
    this.seal();
    this.partial.stopReason = reason;
    this.partial.errorMessage = message;
    this.stream.push({ type: "error", reason, error: this.partial });
    this.stream.end();
  }
}
