/** Resolves the places of spec/setup.yaml. Every pi loads this file, so it only looks whether they exist. */
import { execFileSync } from "node:child_process";
import { existsSync, lstatSync, readdirSync, realpathSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, join, relative, resolve } from "node:path";
import { setup } from "../../../generated/messages.ts";
import { PREBUILT } from "../pi.ts";

const MANAGED = "<managed>/";
const DOCUMENTS = "~/Documents/";

export interface Place {
  path: string;
  /** The folder of the project that has this place; undefined for one of the user's own. */
  project?: string;
  /** An organization's. */
  managed?: boolean;
  /** The only ending that counts here. */
  ending?: string;
}

export function orElse<T>(fallback: T, work: () => T): T {
  try {
    return work();
  } catch {
    return fallback;
  }
}

export const realPath = (path: string): string => orElse(path, () => realpathSync.native(path));

/** Also true of a broken link, so that it is reported. */
const isThere = (path: string): boolean => Boolean(orElse(undefined, () => lstatSync(path, { throwIfNoEntry: false })));

/** The folders from the top of the repository down to `cwd`. Outside a repository, only `cwd`. */
export function projectFolders(cwd: string): string[] {
  const folders = [cwd];
  for (let top = cwd; !existsSync(join(top, ".git")); top = dirname(top)) {
    if (dirname(top) === top) return [cwd];
    folders.unshift(dirname(top));
  }
  return folders;
}

/** The path of a place that starts with ~ or a $VARIABLE; undefined if that is not set. */
export function userPath(place: string): string | undefined {
  const { CLINE_DIR } = process.env;
  const [first = "", ...rest] = (CLINE_DIR ? place.replace(setup.cline_folder, "$CLINE_DIR") : place).split("/");
  const start = first.startsWith("$") ? process.env[first.slice(1)]?.trim() : first;
  return start ? resolve(start.replace(/^~(?=$|[\\/])/, homedir), ...rest) : undefined;
}

let documents: string | undefined;

/**
 * On Windows, OneDrive or the user may have moved Documents, and only the binary can ask where to. It is not started
 * unless a Cline model is `inUse`, so until then OneDrive's usual place stands in.
 */
function documentsFolder(inUse: boolean): string {
  if (!inUse) return documents ?? join(process.env.OneDrive || homedir(), "Documents");
  const program = process.env.PI_CLINE_BIN || join(PREBUILT, "win32-x64", "pi-cline.exe");
  const ask = (): string =>
    execFileSync(program, ["documents"], { encoding: "utf8", stdio: "pipe", windowsHide: true });
  documents ??= orElse(join(homedir(), "Documents"), ask).trim();
  return documents;
}

/** Cline's extension uses the real Documents folder, and its command line the one at home. */
function userPaths(place: string, inUse: boolean): string[] {
  const path = userPath(place) ?? "";
  if (process.platform !== "win32" || !place.startsWith(DOCUMENTS)) return [path];
  const moved = resolve(documentsFolder(inUse), place.slice(DOCUMENTS.length));
  return realPath(moved) === realPath(path) ? [path] : [path, moved];
}

function managedFolders(project: string): string[] {
  const [parent = "", marker = ""] = setup.managed_marker?.split("/*/") ?? [];
  const names = orElse([], () => readdirSync(join(project, parent)).sort());
  return names.map((name) => join(project, parent, name)).filter((folder) => existsSync(join(folder, marker)));
}

function expand(listed: string, folders: string[], inUse: boolean): Place[] {
  const [place = "", ending] = listed.split("/*");
  if (/^[~$]/.test(place)) return userPaths(place, inUse).map((path) => ({ path, ending }));
  if (!place.startsWith(MANAGED)) return folders.map((project) => ({ path: resolve(project, place), project, ending }));
  return folders.flatMap((project) =>
    managedFolders(project).map((folder) => ({
      path: join(folder, place.slice(MANAGED.length)),
      project,
      managed: true,
    })),
  );
}

/** The places that exist, in the order of `places`. A relative one is looked for in each of `folders`. */
export function existingPlaces(places: string[], folders: string[], inUse = true): Place[] {
  const found = places.flatMap((place) => expand(place, folders, inUse)).filter(({ path }) => isThere(path));
  // Where the project is the home folder, ~/.cline/rules is also .cline/rules. It stays the user's own.
  return found.filter(
    ({ path, project }) => !project || !found.some((own) => !own.project && !relative(own.path, path)),
  );
}
