/** What a stream needs of its session, which pi does not pass to it. */
import { randomUUID } from "node:crypto";
import type { ExtensionAPI, ExtensionContext } from "@earendil-works/pi-coding-agent";

interface Session {
  cwd: string;
  /** Differs each time a session is opened, so that calls left from before never run. */
  run: string;
}

export class Sessions {
  private readonly byId = new Map<string, Session>();
  private latest: Session = { cwd: process.cwd(), run: randomUUID().slice(0, 8) };
  private ui?: ExtensionContext["ui"];
  private announced?: string;

  constructor(pi: ExtensionAPI) {
    pi.on("session_start", (_event, ctx) => {
      this.latest = { cwd: ctx.cwd, run: randomUUID().slice(0, 8) };
      this.byId.set(ctx.sessionManager.getSessionId(), this.latest);
      this.ui = ctx.hasUI ? ctx.ui : undefined;
    });
    pi.on("session_shutdown", () => {
      this.ui = undefined;
    });
  }

  get(id: string | undefined): Session {
    return this.byId.get(id ?? "") ?? this.latest;
  }

  /** Replaces pi's "Working..."; without text, restores it. */
  showProgress(text?: string): void {
    this.ui?.setWorkingMessage(text);
  }

  /** Progress that must be seen in every mode, and outside a turn too. */
  announce(text?: string): void {
    if (text === this.announced) return;
    this.announced = text;
    if (this.ui) this.ui.setStatus("pi-cline", text);
    else if (text) process.stderr.write(`${text}\n`);
  }
}
