/** The switches in the panels of Cline's extension, from its globalState.json and workspaceState.json. */
import { existsSync } from "node:fs";
import { basename, dirname, isAbsolute, join } from "node:path";
import { say, setup } from "../../../generated/messages.ts";
import { readJson } from "../pi.ts";
import { orElse, realPath, userPath } from "./places.ts";
import type { Report } from "./report.ts";

/** The name of the folder in which Cline keeps a workspace's state. */
function workspaceHash(path: string): string {
  let hash = 0;
  for (let i = 0; i < path.length; i++) hash = (hash * 31 + path.charCodeAt(i)) | 0;
  return Math.abs(hash).toString(16);
}

/** The editor may have opened any of `folders`: by its real path, through the shell's link, or as c:\ for C:\. */
function workspacePaths(folders: string[]): string[] {
  const paths = [...folders, ...folders.map(realPath)];
  for (let linked = process.env.PWD ?? ""; paths.includes(realPath(linked)); linked = dirname(linked)) {
    paths.push(linked);
    if (dirname(linked) === linked) break;
  }
  return paths.flatMap((path) => [path, path.replace(/^[A-Z]:/, (drive) => drive.toLowerCase())]);
}

function stateFiles(folders: string[]): string[] {
  const data = (setup.data_folder ?? []).map(userPath).find(Boolean) ?? "";
  const hashes = workspacePaths(folders).map(workspaceHash);
  const places = (setup.toggle_files ?? []).flatMap((place) => hashes.map((hash) => place.replace("<hash>", hash)));
  return [...new Set(places)]
    .map((place) => (place.startsWith("<data>") ? join(data, place.replace("<data>", "")) : (userPath(place) ?? "")))
    .filter(existsSync);
}

/** A file's own name is not resolved: switching off a link leaves other links to its target on. */
function identity(key: string): string {
  if (!isAbsolute(key)) return key;
  const path = join(realPath(dirname(key)), basename(key));
  return ["win32", "darwin"].includes(process.platform) ? path.toLowerCase() : path;
}

/** Returns a test of whether a file's path, or an organization's name for it, is off under one of `keys`. */
export function readToggles(keys: string[], folders: string[], report: Report): (pathOrName: string) => boolean {
  const off = new Set<string>();
  for (const path of stateFiles(folders)) {
    const state = orElse(undefined, () => readJson(path));
    if (state?.constructor !== Object) report.warnings.push(say.toggles_damaged({ path }));
    for (const [key, on] of keys.flatMap((name) => Object.entries(state?.[name] ?? {})))
      if (on === false) off.add(identity(key));
  }
  return (pathOrName) => off.size > 0 && off.has(identity(pathOrName));
}
