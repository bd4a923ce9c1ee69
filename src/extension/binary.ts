/** Finding the binary, and building it on first use: install scripts often do not run. */
import { createHash } from "node:crypto";
import { accessSync, constants, existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { PACKAGE_ROOT } from "./pi.ts";

const IN_PACKAGE = join(PACKAGE_ROOT, "build", "pi-cline");

function sources(): string[] {
  const within = (folder: string): string[] =>
    readdirSync(join(PACKAGE_ROOT, folder), { recursive: true, encoding: "utf8" })
      .filter((name) => /\.[ch]$/.test(name))
      .map((name) => join(PACKAGE_ROOT, folder, name));
  return [...within("src"), ...within("generated")].sort();
}

/** By change time, which unlike the modification time no unpacking can set back. */
function isFresh(): boolean {
  const built = statSync(IN_PACKAGE, { throwIfNoEntry: false })?.ctimeMs;
  return built !== undefined && sources().every((path) => statSync(path).ctimeMs <= built);
}

function isWritable(folder: string): boolean {
  try {
    accessSync(folder, constants.W_OK);
    return (statSync(folder).mode & 0o222) !== 0; // root may write anywhere, but should not
  } catch {
    return false;
  }
}

/** Where the binary belongs, and whether a current one is there. */
function locate(): { path: string; ready: boolean } {
  if (process.env.PI_CLINE_BIN) return { path: process.env.PI_CLINE_BIN, ready: true };
  if (isFresh()) return { path: IN_PACKAGE, ready: true };
  const build = join(PACKAGE_ROOT, "build");
  if (isWritable(existsSync(build) ? build : PACKAGE_ROOT)) return { path: IN_PACKAGE, ready: false };

  const hash = createHash("sha256").update(process.platform + process.arch);
  for (const path of sources()) hash.update(readFileSync(path));
  const cache = process.env.XDG_CACHE_HOME || join(homedir(), ".cache");
  const path = join(cache, "pi-cline", hash.digest("hex").slice(0, 16), "pi-cline");
  return { path, ready: existsSync(path) };
}

export const isBuilt = (): boolean => locate().ready;

let building: Promise<void> | undefined;

export async function findBinary(announce: (text?: string) => void): Promise<string> {
  const { path, ready } = locate();
  if (ready) return path;
  building ??= import("./build.ts")
    .then(({ build }) => build(path, isBuilt, announce))
    .finally(() => {
      building = undefined;
      announce();
    });
  await building;
  return path;
}
