/** Lists and reads the files of one kind: rules, workflows or skills. What it does not return, it reports. */
import { isUtf8 } from "node:buffer";
import { type Dirent, readdirSync, readFileSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { basename, extname, join, relative, sep } from "node:path";
import { say, secretFiles, setup } from "../../../generated/messages.ts";
import { fieldText, isNo, isYes, type Page, splitFrontMatter } from "./front_matter.ts";
import { orElse, type Place, projectFolders, realPath } from "./places.ts";
import type { Report } from "./report.ts";
import { readToggles } from "./toggles.ts";

/** The entries looked at in one place, with its subfolders. */
const MOST_ENTRIES = 2000;

/** Rules are read for each request, so a file is parsed again only when its `stamp` has changed. */
const parsed = new Map<string, { stamp: string; page: Page; isUtf8: boolean }>();

const isInside = (folder: string, path: string): boolean => join(path, sep).startsWith(join(folder, sep));
const isFolder = (path: string): boolean => orElse(false, () => statSync(path).isDirectory());
const endsIn = (path: string, endings: string[]): boolean => endings.includes(extname(path).toLowerCase());
export const withoutEnding = (path: string): string => path.slice(0, path.length - extname(path).length);

/** A clone may link to what its user later puts in it, such as a .env, or a token in git's configuration. */
function isSecret(path: string): boolean {
  const fits = (glob: string): boolean =>
    new RegExp(
      `^${glob
        .replace(/^!/, "")
        .replace(/[^\w*]/g, "\\$&")
        .replaceAll("*", ".*")}$`,
      "i",
    ).test(basename(path));
  return path.split(sep).includes(".git") || secretFiles.findLast(fits)?.startsWith("!") === false;
}

export class Reader {
  private readonly cwd: string;
  private readonly report: Report;
  private readonly isOff: (pathOrName: string) => boolean;
  /** The project's real path, unless it holds the home folder, and so the user's credentials. */
  private readonly project?: string;

  constructor(cwd: string, toggleKeys: string[], report: Report) {
    const folders = projectFolders(cwd);
    const root = realPath(folders[0] ?? cwd);
    this.cwd = cwd;
    this.report = report;
    this.isOff = readToggles(toggleKeys, folders, report);
    this.project = isInside(root, realPath(homedir())) ? undefined : root;
  }

  /** `path` as the user and the model are shown it. */
  shown(place: Place, path: string): string {
    const own = isInside(homedir(), path) ? join("~", relative(homedir(), path)) : path;
    return (place.project ? relative(this.cwd, path) : own).replaceAll(sep, "/");
  }

  /** A cloned project must not have the user's credentials or notes sent, by linking to them. */
  private leavesProject(place: Place, real: string): boolean {
    return Boolean(place.project) && !(this.project && isInside(this.project, real));
  }

  /** The entries of `folder` by name, or at most `most` of them. */
  entries(place: Place, folder: string, most = MOST_ENTRIES): Dirent[] {
    try {
      const entries = readdirSync(folder, { withFileTypes: true }).sort((a, b) => (a.name < b.name ? -1 : 1));
      if (entries.length > most)
        this.report.fail(this.shown(place, folder), say.folder_too_large({ limit: MOST_ENTRIES }));
      return entries.slice(0, most);
    } catch (error) {
      this.report.fail(this.shown(place, folder), (error as Error).message);
      return [];
    }
  }

  /** The file `place`, or the files in that folder and each subfolder for which `enters` holds. */
  list(place: Place, enters = (_folder: string): boolean => true): string[] {
    if (!isFolder(place.path)) return [place.path];
    const endings = place.ending ? [place.ending] : setup.endings;
    const top = realPath(place.path);
    // A link to a folder of the place's own name, such as a team's .clinerules, brings its subfolders along.
    const isShared = (real: string): boolean => basename(top) === basename(place.path) && isInside(top, real);
    const folders = new Map([[top, place.path]]);
    const files: string[] = [];
    let left = MOST_ENTRIES;

    // The loop also visits the folders that it adds, shallow ones first.
    for (const folder of folders.values()) {
      const entries = this.entries(place, folder, left);
      left -= entries.length;
      for (const entry of entries) {
        const path = join(folder, entry.name);
        const isHidden = entry.name.startsWith(".");
        if (entry.isFile() || !isFolder(path)) {
          if (endsIn(path, endings) && !isHidden) files.push(path);
          else if (endsIn(path, endings)) this.report.leaveOut(this.shown(place, path), say.file_hidden());
          else if (!isHidden)
            this.report.leaveOut(this.shown(place, path), say.file_ending({ endings: endings.join(", ") }));
        } else if (isHidden) {
          this.report.leaveOut(this.shown(place, path), say.file_hidden());
        } else if (enters(path)) {
          const real = realPath(path);
          if (folders.has(real) || isInside(real, top) || isInside(real, realPath(folder)))
            this.report.leaveOut(this.shown(place, path), say.folder_loops());
          else if (this.leavesProject(place, real) && !isShared(real))
            this.report.fail(this.shown(place, path), say.folder_links_out());
          else folders.set(real, path);
        }
      }
    }
    return files.sort();
  }

  /** Throws the reason if the file cannot be used. */
  private parse(place: Place, path: string, room: number): { page: Page; isUtf8: boolean } {
    const stat = statSync(path);
    const real = realPath(path);
    if (this.leavesProject(place, real) && !endsIn(real, setup.endings) && basename(real) !== basename(path))
      throw new Error(say.file_links_out());
    if (place.project && basename(real) !== basename(path) && isSecret(real))
      throw new Error(say.file_links_to_secret());
    if (!stat.isFile()) throw new Error(say.file_not_plain());
    if (stat.size > Number(setup.rule_bytes))
      throw new Error(say.file_over_limit({ limit: Number(setup.rule_bytes) / 1024 }));
    if (stat.size > room) throw new Error(say.rules_too_large({ limit: Number(setup.all_rules_bytes) / 1024 }));

    const stamp = `${stat.ino} ${stat.size} ${stat.ctimeMs}`;
    const cached = parsed.get(real);
    if (cached?.stamp === stamp) return cached;
    const bytes = readFileSync(real);
    if (bytes.includes(0)) throw new Error(say.file_not_utf8());
    const fresh = { stamp, page: splitFrontMatter(new TextDecoder().decode(bytes)), isUtf8: isUtf8(bytes) };
    parsed.set(real, fresh);
    return fresh;
  }

  /** The file with its name, which is `fallbackName` unless it gives one. Undefined if it is off or unusable. */
  read(place: Place, path: string, fallbackName: string, room = Infinity): (Page & { name: string }) | undefined {
    const shown = this.shown(place, path);
    const { report } = this;
    if (this.isOff(path)) return void report.switchedOff.push(say.file_toggled_off({ path: shown }));
    try {
      const { page, isUtf8 } = this.parse(place, path, room);
      const name = fieldText(page.fields.name) || fallbackName;
      if (place.managed && this.isOff(name)) return void report.switchedOff.push(say.file_toggled_off({ path: shown }));
      if (isYes(page.fields.disabled) || isNo(page.fields.enabled))
        return void report.switchedOff.push(say.file_disabled({ path: shown }));
      if (!page.body) return void report.leaveOut(shown, say.file_without_text());
      if (page.damaged) report.warnings.push(say.front_matter_damaged({ path: shown }));
      if (!isUtf8) report.warnings.push(say.file_other_encoding({ path: shown }));
      return { ...page, name };
    } catch (error) {
      report.fail(shown, (error as Error).message);
    }
  }
}
