/** Plan and Act. The choice is kept in the session; the subprocess does the refusing. */
import type { ExtensionAPI, ExtensionContext } from "@earendil-works/pi-coding-agent";
import { say } from "../../../generated/messages.ts";
import { PROVIDER, tell, warn } from "../pi.ts";

const ENTRY = "pi-cline-mode";

const fromVariable = (): string | undefined => process.env.PI_CLINE_MODE?.trim().toLowerCase() || undefined;

export class Mode {
  chosen?: string;
  private readonly pi: ExtensionAPI;

  constructor(pi: ExtensionAPI) {
    this.pi = pi;
  }

  get isFixed(): boolean {
    return fromVariable() !== undefined;
  }

  restore(model: ExtensionContext["model"], ctx: ExtensionContext): void {
    const entry = ctx.sessionManager
      .getEntries()
      .findLast((item) => item.type === "custom" && item.customType === ENTRY);
    this.chosen = entry?.type === "custom" ? (entry.data as { mode?: string })?.mode : undefined;
    const mode = model?.provider === PROVIDER ? (fromVariable() ?? this.chosen) : undefined;
    if (ctx.hasUI)
      ctx.ui.setStatus(ENTRY, mode && ctx.ui.theme.fg(mode === "plan" ? "warning" : "dim", say.mode_footer({ mode })));
  }

  /** Without `mode`, the other one. */
  choose(ctx: ExtensionContext, mode = this.chosen === "plan" ? "act" : "plan"): void {
    this.pi.appendEntry(ENTRY, { version: 1, mode });
    this.restore(ctx.model, ctx);
    if (this.isFixed) warn(ctx, say.mode_overruled());
    else if (!ctx.hasUI || ctx.model?.provider !== PROVIDER) tell(ctx, say.mode_set({ mode }));
  }
}
