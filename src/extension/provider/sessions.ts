/** Tracks the facts of each session that a chat request needs, since pi passes none to a stream function. */
import { randomUUID } from "node:crypto";
import type { ExtensionAPI, ExtensionContext } from "@earendil-works/pi-coding-agent";
import type { JobRecord } from "../subprocess/protocol.ts";

interface Session {
  cwd: string;
  /** Differs each time a session is opened, so that calls left from before never run. */
  sessionOpenId: string;
  /** Tools that an extension provides, perhaps in place of pi's own and for another disk. */
  replacedTools?: string[];
  /** By name, what tools declare of themselves, such as `readOnlyHint`. */
  annotations?: Record<string, object | undefined>;
  /** The turn is of a session that we did not see start, such as a subagent's. */
  unknownSession?: boolean;
  /** The timestamp of the last message that the user typed; other user messages are from extensions. */
  typedAt?: number;
  jobs?: JobRecord[];
  /** The user's messages that have an "@" and no answer yet. In a context, they look like summaries or logs. */
  prompts?: { timestamp: number; text: string }[];
}

export class Sessions {
  private readonly byId = new Map<string, Session>();
  /** By session id, where pi stores the messages. */
  readonly managers = new Map<string, ExtensionContext["sessionManager"]>();
  private latest: Session = { cwd: process.cwd(), sessionOpenId: randomUUID().slice(0, 8) };
  /** The UI of the session on the screen; undefined without a screen. */
  ui?: ExtensionContext["ui"];
  /** The background jobs, with those that have ended. */
  readonly jobs: JobRecord[] = [];
  /** This extension's path, once it has wrapped a tool of pi's. That tool still runs here, so it is not a replaced one. */
  ownPath?: string;
  /** Of the latest session. */
  context?: ExtensionContext;

  private readonly pi: ExtensionAPI;

  constructor(pi: ExtensionAPI) {
    this.pi = pi;
    pi.on("session_start", (_event, ctx) => {
      this.latest = { cwd: ctx.cwd, sessionOpenId: randomUUID().slice(0, 8) };
      this.byId.set(ctx.sessionManager.getSessionId(), this.latest);
      this.managers.set(ctx.sessionManager.getSessionId(), ctx.sessionManager);
      this.context = ctx;
      this.ui = ctx.hasUI ? ctx.ui : undefined;
    });
    pi.on("before_agent_start", (_event, ctx) => void this.withTools(ctx));
    pi.on("turn_start", (_event, ctx) => void this.withTools(ctx));
    // Typing clears typedAt. While it is clear, the next user message counts as typed, whatever its source.
    let fromExtension: string | undefined;
    let amidTurn = false;
    pi.on("input", (event, ctx) => {
      if (event.source === "extension") fromExtension = event.text;
      else this.of(ctx).typedAt = undefined;
    });
    pi.on("message_start", ({ message }, ctx) => {
      if (message.role !== "user") return;
      const session = this.of(ctx);
      const { content, timestamp } = message;
      const text = typeof content === "string" ? content : content.find((block) => block.type === "text")?.text;
      const added = text !== undefined && text === fromExtension;
      if (!added || !session.typedAt) session.typedAt = timestamp;
      // What an extension says amid a turn, such as a linter's output, is not the user's word.
      if (text?.includes("@") && !(added && amidTurn))
        session.prompts = [...(session.prompts ?? []), { timestamp, text }];
    });
    pi.on("message_end", ({ message }, ctx) => {
      if (message.role !== "assistant") return;
      amidTurn = message.stopReason === "toolUse";
      if (message.stopReason !== "error" && message.stopReason !== "aborted") this.of(ctx).prompts = undefined;
    });
    pi.on("agent_end", () => {
      amidTurn = false;
    });
    pi.on("session_shutdown", (_event, ctx) => {
      this.managers.delete(ctx.sessionManager.getSessionId());
      this.ui = undefined;
    });
  }

  private of(ctx: ExtensionContext): Session {
    return this.byId.get(ctx.sessionManager.getSessionId()) ?? this.latest;
  }

  /** The session, with its tools as they are now: extensions and MCP servers may add one at any time. */
  withTools(ctx: ExtensionContext): Session {
    const tools = this.pi.getAllTools();
    return Object.assign(this.of(ctx), {
      replacedTools: tools
        .filter(({ sourceInfo }) => sourceInfo.source !== "builtin" && sourceInfo.path !== this.ownPath)
        .map((tool) => tool.name),
      jobs: this.jobs,
      annotations: Object.fromEntries(tools.map((tool) => [tool.name, tool.annotations])),
    });
  }

  get(id: string | undefined): Session {
    if (!id) return this.latest;
    return (
      this.byId.get(id) ?? {
        ...this.latest,
        typedAt: undefined,
        prompts: undefined,
        jobs: undefined,
        unknownSession: true,
      }
    );
  }

  isOnScreen(id: string | undefined): boolean {
    return this.byId.get(id ?? "") === this.latest;
  }
}
