/** The subprocess's events, and pi's messages as they are sent to it. See docs/protocol.md. */
import type { JsonObject, Message, OAuthCredentials, Usage } from "@earendil-works/pi-ai";
import type { McpServerConfig } from "@earendil-works/pi-coding-agent";

export interface Settings {
  mode?: string;
  modeFixed?: boolean;
  /** The model to switch to with the mode, as "provider/id". */
  model?: string;
  webTools?: { name: string; op: string; parameters: object }[];
}

export interface Decision {
  refusal?: string;
  question?: string;
  /** The label of the answer "always". */
  always?: string;
  /** Strings to keep for the session: after a refusal, or after the answer "always". */
  remember?: string[];
}

/** What the subprocess wants back when pi runs a call, and when its result is in. Opaque, but for what `shape` gets. */
export interface CallRecord {
  search?: object;
  read?: object;
}

export interface Shaped {
  /** Absent if the result stays as it is. */
  text?: string;
  /** The lines of `text` that are only for the model. */
  advice?: string;
  failed?: boolean;
}

/** The mark in the `details` of a result that has been shaped. See docs/formats.md. */
export interface ShapedDetails {
  piCline?: { version: number } & Row;
}

/** How a call and its result are drawn. */
export interface Row {
  /** The title of the call, its subject, and any further words. */
  label?: string[];
  /** The lines of the result's text that are only for the model. */
  advice?: string;
}

/** What the subprocess knows of a background job. */
export interface JobRecord {
  callId: string;
  /** The shell tool that runs it. */
  tool: string;
  command: string;
  log: string;
  /** The job is stopped once this file exists. */
  stopFile: string;
  /** It is not meant to end. */
  serves?: boolean;
  endedAt?: number;
  status?: number;
}

/** A task of Cline's. Its replies lack the members that are the same for all. */
export interface ResumedTask {
  name: string;
  messages: Message[];
  /** `firstKept` is an index into `messages`. */
  compaction?: { summary: string; firstKept: number; tokensBefore: number };
}

export interface Done {
  type: "done";
  stopReason?: "stop" | "length" | "toolUse";
  credentials?: OAuthCredentials;
  text?: string;
  low?: boolean;
  offerAct?: boolean;
  /** The context from which the model asks to start a new session. */
  newSession?: string;
  servers?: Record<string, McpServerConfig>;
  /** The setting that /cline has saved, or the mode whose model it has. */
  saved?: string;
  settings?: Settings;
  decision?: Decision;
  shaped?: Shaped;
  task?: ResumedTask;
  firstNotice?: boolean;
  env?: Record<string, string | null>;
  readyAt?: number;
  serves?: boolean;
  stopJobs?: string[];
  /** The word of /cline that was chosen in the menu, if the extension is to run it. */
  chosen?: string;
}

export type Event =
  | Done
  | { type: "hello"; version: string }
  | { type: "error"; message: string; renewToken?: boolean }
  | { type: "text" | "thinking" | "draftDelta"; delta: string }
  | { type: "call"; callId: string; name: string; arguments: JsonObject; guard?: CallRecord; label?: string[] }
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
  | { type: "rules"; cwd: string }
  | { type: "payload"; body: string }
  | { type: "response"; status: number; headers: Record<string, string> }
  | { type: "events"; chunks: string }
  | { type: "open"; url: string; code: string; instructions: string }
  | { type: "select"; title: string; options: string[] };

/** Answers the question that an event asks. */
export type Answer = (value?: unknown) => void;

/** Keeps only what the subprocess reads. A tool result's `details` can be huge, or impossible to serialize. */
export function wireMessage(message: Message): object {
  const { role, timestamp, content } = message;
  if (role === "system") return { role, timestamp, content: [] }; // the prompt travels as `system`
  if (role === "toolResult") {
    const shaped = (message.details as ShapedDetails | undefined)?.piCline?.version;
    const { toolCallId, isError, durationMs } = message;
    return { role, timestamp, content, toolCallId, isError, durationMs, shaped };
  }
  if (role !== "assistant") return { role, timestamp, content };
  const { provider, model, stopReason, usage } = message;
  return { role, timestamp, content, provider, model, stopReason, usage: { totalTokens: usage?.totalTokens } };
}
