/** Stores the choice of Plan or Act in the session, and shows the mode. The subprocess decides which mode is in force. */
import type { ExtensionAPI, ExtensionContext } from "@earendil-works/pi-coding-agent";
import { say } from "../../../generated/messages.ts";
import { tell } from "../pi.ts";
import { chosenMode, lastEntry, MODE_ENTRY, mayBeInPlan } from "../provider/mode_entry.ts";
import type { Sessions } from "../provider/sessions.ts";
import { modelName, switchModel } from "../provider/switch_model.ts";
import type { Backend } from "../subprocess/backend.ts";

export class Mode {
  chosen?: string;
  private inUse = false;
  private readonly pi: ExtensionAPI;
  private readonly sessions: Sessions;
  private readonly backend: Backend;

  constructor(pi: ExtensionAPI, sessions: Sessions, backend: Backend) {
    this.pi = pi;
    this.sessions = sessions;
    this.backend = backend;
  }

  /** Shows `mode` in the footer, while a Cline model is in use. Plan holds for every provider, so it always shows. */
  private show(mode?: string): void {
    const { ui } = this.sessions;
    const color = mode === "plan" ? "warning" : "dim";
    ui?.setStatus(
      MODE_ENTRY,
      mode && (this.inUse || mode === "plan") ? ui.theme.fg(color, say.mode_footer({ mode })) : undefined,
    );
  }

  restore(ctx: ExtensionContext, inUse: boolean): void {
    this.chosen = chosenMode(ctx);
    this.inUse = inUse;
    // Start the subprocess only if there is a mode to show.
    const isSet = this.chosen || process.env.PI_CLINE_MODE;
    if (isSet && ctx.hasUI && (inUse || mayBeInPlan(ctx)))
      void this.backend.settings(this.chosen).then(({ mode }) => this.show(mode));
    else this.show();
  }

  /**
   * Sets the mode, or toggles it without `mode`, and switches to the mode's model. `chosen` changes before any wait, so
   * the next turn has it.
   */
  async choose(ctx: ExtensionContext, mode = chosenMode(ctx) === "plan" ? "act" : "plan"): Promise<void> {
    const modelInUse = modelName(ctx.model);
    const { modelBefore } = lastEntry<{ modelBefore?: string }>(ctx, MODE_ENTRY) ?? {};
    const stays = mode === (chosenMode(ctx) ?? "act");
    this.chosen = mode;
    this.pi.appendEntry(MODE_ENTRY, { version: 1, mode, modelBefore: stays ? modelBefore : modelInUse });
    const settings = await this.backend.settings(mode, { modelInUse, modelBefore: stays ? undefined : modelBefore });
    // A later choice may have overtaken this one.
    if (this.chosen === mode) await switchModel(this.pi, ctx, settings.model);
    this.show(settings.mode);
    if (settings.modeFixed) tell(this.sessions, say.mode_overruled(), "warning");
    else if (!this.sessions.ui || !this.inUse) tell(this.sessions, say.mode_set({ mode }), "info");
  }
}
