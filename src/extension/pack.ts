/**
 * pi's messages in the packed form of docs/protocol.md. As JSON, a long history would cost more to escape here
 * and unescape there than all the rest of its request.
 */
import type { Message } from "@earendil-works/pi-ai";

type Block = Exclude<Message["content"], string | undefined>[number];

const PIECE_BYTES = 1 << 16;
const LENGTH_BYTES = 4;
const MOST_BYTES_PER_UNIT = 3;
const END = "";

class Fields {
  private buffer = Buffer.allocUnsafe(2 * PIECE_BYTES);
  size = 0;

  add(...values: (string | number | boolean | undefined)[]): void {
    for (const value of values) this.addText(String(value ?? ""));
  }

  private addText(text: string): void {
    const start = this.size + LENGTH_BYTES;
    const most = start + text.length * MOST_BYTES_PER_UNIT + 1;
    if (most > this.buffer.length) {
      const larger = Buffer.allocUnsafe(Math.max(most, 2 * this.buffer.length));
      this.buffer.copy(larger, 0, 0, this.size);
      this.buffer = larger;
    }
    const length = text ? this.buffer.write(text, start) : 0;
    this.buffer.writeUInt32LE(length, this.size);
    this.buffer[start + length] = 0;
    this.size = start + length + 1;
  }

  take(): Buffer {
    const piece = this.buffer.subarray(0, this.size);
    this.size = 0;
    return piece;
  }
}

function addMembers(fields: Fields, container: object): void {
  for (const [key, value] of Object.entries(container)) {
    if (value === undefined) continue;
    const nested = typeof value === "object" && value !== null && !value.toJSON;
    fields.add(typeof value === "string" ? "string" : !nested ? "json" : Array.isArray(value) ? "array" : "object");
    if (!Array.isArray(container)) fields.add(key);
    if (nested) addMembers(fields, value);
    else fields.add(typeof value === "string" ? value : (JSON.stringify(value) ?? "null"));
  }
  fields.add(END);
}

function addBlock(fields: Fields, block: Block): void {
  if (block.type === "text") fields.add(block.type, block.text, block.textSignature);
  if (block.type === "thinking") fields.add(block.type, block.thinking, block.thinkingSignature);
  if (block.type === "image") fields.add(block.type, block.data, undefined, block.mimeType);
  if (block.type === "toolCall") {
    fields.add(block.type, undefined, block.thoughtSignature, block.name, block.id);
    addMembers(fields, { ...block.arguments });
  }
}

/** Each piece is overwritten by the next: fresh memory for them all would cost more than the packing. */
export function* pack(messages: Message[]): Generator<Buffer> {
  const fields = new Fields();
  for (const message of messages) {
    const { role } = message;
    fields.add(role, Math.trunc(message.timestamp ?? 0));
    if (role === "toolResult") fields.add(message.toolCallId, message.isError);
    if (role === "assistant")
      fields.add(message.provider, message.model, message.stopReason, message.usage?.totalTokens);

    // The prompt that system messages carry is sent beside them.
    const content = role === "system" ? [] : (message.content ?? []);
    if (typeof content === "string") addBlock(fields, { type: "text", text: content });
    else for (const block of content) addBlock(fields, block);
    fields.add(END);
    if (fields.size >= PIECE_BYTES) yield fields.take();
  }
  if (fields.size > 0) yield fields.take();
}
