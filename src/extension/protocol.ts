/** The subprocess's events, as docs/architecture.md describes them. */
import type { JsonObject, OAuthCredentials, Usage } from "@earendil-works/pi-ai";

export const PROTOCOL_VERSION = 1;

export interface Done {
  type: "done";
  stopReason?: "stop" | "length" | "toolUse";
  credentials?: OAuthCredentials;
  failures?: number;
  messages?: unknown;
}

export type Event =
  | Done
  | { type: "hello"; protocol: number }
  | { type: "error"; message: string }
  | { type: "text" | "thinking" | "draftDelta"; delta: string }
  | { type: "call"; callId: string; name: string; arguments: JsonObject }
  | { type: "draft"; callId: string; name: string; arguments: JsonObject; growing: string }
  | { type: "progress" | "say"; text: string }
  | { type: "state"; state: string }
  | { type: "usage"; usage: Usage; responseId?: string }
  | { type: "payload"; body: JsonObject; recipe?: JsonObject }
  | { type: "response"; status: number; headers: Record<string, string> }
  | { type: "events" }
  | { type: "open"; url: string; instructions: string }
  | { type: "select"; title: string; options: string[] };

export interface Envelope {
  id: number;
  /** The next line belongs to this event. */
  attached?: boolean;
}

export interface Exchange {
  /** That next line, left unparsed until somebody wants it. */
  attachment(): unknown;
  /** Makes the same request with other members, and blocks until it has ended. */
  repeatAs(changes: object): Done;
  answer(value?: unknown): void;
}
