/** What /cline says of a Cline user's set-up, and the rules for a request. */
import type { ExtensionContext } from "@earendil-works/pi-coding-agent";
import { say } from "../../../generated/messages.ts";
import type { Screen } from "../ui/screen.ts";
import { findHooks } from "./hooks.ts";
import { Report, shortWarning } from "./report.ts";
import { findRules, type Rule } from "./rules.ts";

export class Overview {
  private readonly imported: Report[];
  private readonly screen: Screen;
  private readonly warned = new Set<string>();

  /** `imported` has the reports on workflows and skills. */
  constructor(imported: Report[], screen: Screen) {
    this.imported = imported;
    this.screen = screen;
  }

  /** The rules as they are now. Warns of each fault once. */
  rules(cwd: string, system: string): Rule[] {
    const { rules, report } = findRules(cwd, system);
    const fresh = report.warnings.filter((warning) => !this.warned.has(warning));
    for (const warning of fresh) this.warned.add(warning);
    if (fresh.length > 0) this.screen.warn(shortWarning(fresh));
    return rules;
  }

  private reports(ctx: ExtensionContext): Report[] {
    const hooks = new Report(say.title_hooks());
    for (const path of findHooks(ctx.cwd)) hooks.leaveOut(path, say.hook_never_runs());
    return [findRules(ctx.cwd, ctx.getSystemPrompt()).report, ...this.imported, hooks];
  }

  counts(ctx: ExtensionContext): string[] {
    return this.reports(ctx).flatMap((report) => report.counts);
  }

  /** A line for each file, or only the lines that contain `text`. */
  list(ctx: ExtensionContext, text: string): string {
    const lines = this.reports(ctx).flatMap((report) => report.lines);
    return lines.filter((line) => line.toLowerCase().includes(text.toLowerCase())).join("\n") || say.list_empty();
  }
}
