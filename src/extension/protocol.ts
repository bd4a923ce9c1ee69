/** The subprocess's events, as docs/protocol.md describes them. */
import type { JsonObject, OAuthCredentials, Usage } from "@earendil-works/pi-ai";

export const PROTOCOL_VERSION = 1;

export interface Done {
  type: "done";
  stopReason?: "stop" | "length" | "toolUse";
  credentials?: OAuthCredentials;
  failures?: number;
  text?: string;
  low?: boolean;
  planned?: boolean;
}

export type Event =
  | Done
  | { type: "hello"; protocol: number }
  | { type: "error"; message: string }
  | { type: "text" | "thinking" | "draftDelta"; delta: string }
  | { type: "call"; callId: string; name: string; arguments: JsonObject; ask?: string }
  | { type: "draft"; callId: string; name: string; arguments: JsonObject; growing: string }
  | { type: "progress" | "say"; text: string }
  | { type: "upcoming" | "checklist"; lines: string[] }
  | { type: "options"; options: string[] }
  | { type: "state"; state: string }
  | {
      type: "usage";
      usage: Usage;
      responseId?: string;
      responseModel?: string;
      maxTokens?: number;
      contextWindow?: number;
    }
  | { type: "payload"; body: JsonObject }
  | { type: "response"; status: number; headers: Record<string, string> }
  | { type: "events" }
  | { type: "open"; url: string; code: string; instructions: string }
  | { type: "select"; title: string; options: string[] };

export interface Envelope {
  id: number;
  /** The next line belongs to this event. */
  attached?: boolean;
}

export interface Exchange {
  /** That next line, left unparsed until somebody wants it. */
  attachment(): unknown;
  answer(value?: unknown): void;
  answerWithBody(body: unknown): void;
}
