/** The balance or the ClinePass quota in pi's footer. It is fetched between turns, and nothing waits for it. */
import type { ExtensionAPI, ExtensionContext } from "@earendil-works/pi-coding-agent";
import { PROVIDER } from "../pi.ts";
import { credentialsFor } from "../provider/login.ts";
import type { Sessions } from "../provider/sessions.ts";
import type { Backend } from "../subprocess/backend.ts";
import { isBuilt } from "../subprocess/binary.ts";

const KEY = "pi-cline-account";

export class Footer {
  private readonly sessions: Sessions;
  private readonly backend: Backend;
  private asking = new AbortController();
  /** Offline, nothing is fetched until a turn has used the network anyway. */
  private mayFetch: boolean;

  constructor(pi: ExtensionAPI, sessions: Sessions, backend: Backend, offline: boolean) {
    this.mayFetch = !offline;
    this.sessions = sessions;
    this.backend = backend;
    pi.on("agent_end", (_event, ctx) => {
      this.mayFetch ||= ctx.model?.provider === PROVIDER;
      this.onModel(ctx.model, ctx);
    });
  }

  onModel(model: ExtensionContext["model"], ctx: ExtensionContext): void {
    this.asking.abort();
    this.asking = new AbortController();
    if (model?.provider !== PROVIDER) this.sessions.ui?.setStatus(KEY, undefined);
    else if (this.sessions.ui && this.mayFetch && isBuilt()) this.fetch(model.id, ctx).catch(() => {}); // /cline says why
  }

  private async fetch(id: string, ctx: ExtensionContext): Promise<void> {
    const { signal } = this.asking;
    const auth = await credentialsFor(ctx);
    if (!auth.apiKey) return;
    const { text, low } = await this.backend.request(
      { op: "status", model: { id }, ...auth },
      { signal, background: true },
    );
    const { ui } = this.sessions;
    ui?.setStatus(KEY, text && ui.theme.fg(low ? "warning" : "dim", text));
  }
}
