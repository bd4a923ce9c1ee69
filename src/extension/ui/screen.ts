/** What we draw beside pi's messages: progress, the calls to come, the checklist, and a picker for answers. */
import type { ExtensionAPI, ExtensionContext } from "@earendil-works/pi-coding-agent";
import { say } from "../../../generated/messages.ts";
import { tell, truncateToWidth } from "../pi.ts";
import { lastEntry } from "../provider/mode_entry.ts";
import type { Sessions } from "../provider/sessions.ts";
import type { Mode } from "./mode.ts";
import { requestedContext } from "./new_session.ts";

const CHECKLIST = "pi-cline-checklist";
const UPCOMING = "pi-cline-upcoming";
const MOST_LINES = 8;

/** A checklist is stored in the session as Markdown lines, and is restored without the subprocess. */
const isDone = (line: string): boolean => /^\s*[-*] \[x\]/i.test(line);

/** Whether terminal input is text: a character, a paste or a kitty-protocol text key, but not Enter, Esc or an arrow. */
function isTyping(data: string): boolean {
  const code = Number(/^.\[(\d+)[:\d]*(;[12](:1)?)?u$/.exec(data)?.[1] ?? data.codePointAt(0));
  return (code >= 32 && code !== 127) || data.includes("[200~");
}

export class Screen {
  private readonly pi: ExtensionAPI;
  private readonly sessions: Sessions;
  private announced?: string;
  private checklist: string[] = [];
  private options: string[] = [];
  private actOffered = false;
  private offeredContext?: string;
  /** The context of the last offer of a new session, for /cline handover. */
  lastContext?: string;
  private picker = new AbortController();
  private readonly mode: Mode;

  constructor(pi: ExtensionAPI, sessions: Sessions, mode: Mode) {
    this.mode = mode;
    this.pi = pi;
    this.sessions = sessions;
    pi.on("before_agent_start", () => {
      if (this.checklist.length > 0 && this.checklist.every(isDone)) this.showChecklist([]);
    });
    pi.on("agent_start", () => this.picker.abort());
    pi.on("session_shutdown", () => this.picker.abort());
    pi.on("agent_end", (_event, ctx) => {
      this.showUpcoming([]);
      const context = this.offeredContext ?? (this.options.length > 0 ? undefined : requestedContext(ctx));
      if (context) void this.pickNewSession(context, ctx);
      else if (!ctx.hasPendingMessages()) void this.pickAnswer(ctx, this.options, this.actOffered);
      this.offeredContext = undefined;
      this.options = [];
      this.actOffered = false;
    });
  }

  /** Replaces pi's "Working..."; without text, restores it. */
  showProgress(text?: string): void {
    this.sessions.ui?.setWorkingMessage(text);
  }

  /** Shows a build's progress in the footer, or on stderr without a screen. */
  announce(text?: string): void {
    if (text === this.announced) return;
    this.announced = text;
    if (this.sessions.ui) this.sessions.ui.setStatus("pi-cline", text);
    else if (text) process.stderr.write(`${text}\n`);
  }

  private draw(key: string, lines: string[], color: "muted" | "toolTitle"): void {
    const more = lines.length - MOST_LINES;
    const shown = more > 1 ? [...lines.slice(0, MOST_LINES), say.widget_more({ count: more })] : lines;
    const { ui } = this.sessions;
    // Truncate long lines: pi would wrap them, which makes the editor jump.
    const fit = (line: string): string =>
      truncateToWidth(ui?.theme.fg(color, line) ?? "", (process.stdout.columns ?? 400) - 2);
    ui?.setWidget(key, shown.length > 0 ? shown.map(fit) : undefined);
  }

  showUpcoming(lines: string[]): void {
    this.draw(
      UPCOMING,
      lines.map((call) => say.upcoming_call({ call })),
      "toolTitle",
    );
  }

  private drawChecklist(): void {
    const done = this.checklist.length > MOST_LINES ? this.checklist.filter(isDone).length : 0;
    const lines = done
      ? [say.widget_done({ count: done }), ...this.checklist.filter((line) => !isDone(line))]
      : this.checklist;
    this.draw(CHECKLIST, lines, "muted");
  }

  showChecklist(lines: string[]): void {
    if (!this.sessions.ui || String(lines) === String(this.checklist)) return;
    this.checklist = lines;
    this.pi.appendEntry(CHECKLIST, { version: 1, lines });
    this.drawChecklist();
  }

  restore(ctx: ExtensionContext, inUse: boolean): void {
    this.checklist = (inUse && lastEntry<{ lines?: string[] }>(ctx, CHECKLIST)?.lines) || [];
    this.drawChecklist();
  }

  offer(options: string[]): void {
    this.options = options;
  }

  offerAct(): void {
    this.actOffered = true;
  }

  offerNewSession(context: string): void {
    // `pi -p` prints only the last reply, and the turn goes on after this one.
    if (this.sessions.context?.mode === "print") tell(this.sessions, context, "info");
    else if (this.sessions.ui) this.offeredContext = context;
  }

  warn(text: string): void {
    tell(this.sessions, text, "warning");
  }

  /** Shows a picker. Typing closes it, and the typed text goes to the editor. */
  private async pick(title: string, options: string[]): Promise<string | undefined> {
    const { ui } = this.sessions;
    if (!ui || ui.getEditorText()) return;
    this.picker = new AbortController();
    const stopListening = ui.onTerminalInput((data) => {
      if (isTyping(data)) this.picker.abort();
      return undefined;
    });
    return await ui.select(title, options, { signal: this.picker.signal }).finally(stopListening);
  }

  private async pickNewSession(context: string, ctx: ExtensionContext): Promise<void> {
    this.lastContext = context;
    const options = [say.new_session_yes(), say.new_session_no()];
    const answer = ctx.hasPendingMessages() ? undefined : await this.pick(say.new_session_title(), options);
    // Only a command's context can start a session.
    if (answer === say.new_session_yes()) this.pi.sendUserMessage("/cline handover", { expandPromptTemplates: true });
    else this.sessions.ui?.notify(say.new_session_later(), "info");
  }

  private async pickAnswer(ctx: ExtensionContext, options: string[], actOffered: boolean): Promise<void> {
    if (!actOffered && options.length === 0) return;
    const answer = await (actOffered
      ? this.pick(say.plan_title(), [say.plan_go_on(), ...options])
      : this.pick(say.picker_title(), options));
    const goesOn = actOffered && answer === say.plan_go_on();
    if (goesOn) await this.mode.choose(ctx, "act");
    if (answer) this.pi.sendUserMessage(goesOn ? say.plan_approved() : answer, { deliverAs: "followUp" });
  }
}
