/** What became of each file of one kind: the lines of `/cline list`, their counts, and the warnings among them. */
import { say } from "../../../generated/messages.ts";
import { oneLine } from "./front_matter.ts";

const MOST_WARNINGS_SHOWN = 3;

export class Report {
  readonly title: string;
  readonly loaded: string[] = [];
  readonly switchedOff: string[] = [];
  readonly leftOut: string[] = [];
  /** Faults that the user should mend, and so hears of unasked. */
  readonly warnings: string[] = [];

  constructor(title: string) {
    this.title = title;
  }

  leaveOut(path: string, reason: string): void {
    this.leftOut.push(say.file_left_out({ path, reason }));
  }

  /** Leaves the file out, with a warning. */
  fail(path: string, reason: string): void {
    this.leaveOut(path, reason);
    this.warnings.push(say.file_left_out({ path, reason }));
  }

  get lines(): string[] {
    const lines = new Set([...this.loaded, ...this.switchedOff, ...this.leftOut, ...this.warnings]);
    return [...lines].map((line) => oneLine(`${this.title}: ${line}`));
  }

  /** One line, or none if nothing of this kind was found. */
  get counts(): string[] {
    const flawed = this.warnings.filter((warning) => !this.leftOut.includes(warning));
    const counts = [
      [say.count_loaded, this.loaded],
      [say.count_switched_off, this.switchedOff],
      [say.count_left_out, this.leftOut],
      [say.count_flawed, flawed],
    ] as const;
    const said = counts
      .filter(([, lines]) => lines.length > 0)
      .map(([word, lines]) => word({ count: new Set(lines).size }));
    return said.length > 0 ? [`${this.title}: ${said.join(", ")}`] : [];
  }
}

/** The first few of `warnings`, and the way to the rest. */
export function shortWarning(warnings: string[]): string {
  const lines = [...new Set(warnings)].map(oneLine);
  const rest = lines.splice(MOST_WARNINGS_SHOWN);
  return [...lines, ...(rest.length > 0 ? [say.more_warnings({ count: rest.length })] : [])].join("\n");
}
