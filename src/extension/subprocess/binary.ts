/** Choosing the binary. It is built on first use only if no other will do: install scripts often do not run. */
import { accessSync, chmodSync, constants, existsSync, readFileSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { join, sep } from "node:path";
import { say } from "../../../generated/messages.ts";
import { PACKAGE_ROOT, PREBUILT } from "../pi.ts";
import { Connection } from "./connection.ts";
import { hashOfSources, sourcesIn } from "./sources.ts";

const ON_WINDOWS = process.platform === "win32";
/** Windows on Arm runs x64 programs. */
const PLATFORM = ON_WINDOWS ? "win32-x64" : `${process.platform}-${process.arch}`;
const PROGRAM = ON_WINDOWS ? "pi-cline.exe" : "pi-cline";
const LOCAL = join(PACKAGE_ROOT, "build", PROGRAM);

/** pi-cline-gnutls is for Debian, where git installs only the GnuTLS flavour of libcurl. */
const SHIPPED = [PROGRAM, "pi-cline-gnutls"].map((name) => join(PREBUILT, PLATFORM, name));

interface Candidate {
  path: string;
  why: string;
}

export interface Started {
  connection: Connection;
  /** For the doctor: which binary runs, and why. */
  description: string;
}

/** Whether `path` is newer than every source. Compares ctime, because unpacking an archive resets mtime. */
function isCurrent(path: string): boolean {
  const built = statSync(path, { throwIfNoEntry: false })?.ctimeMs;
  return (
    built !== undefined && sourcesIn(PACKAGE_ROOT).every((name) => statSync(join(PACKAGE_ROOT, name)).ctimeMs <= built)
  );
}

function isWritable(folder: string): boolean {
  try {
    accessSync(folder, constants.W_OK);
    return (statSync(folder).mode & 0o222) !== 0; // root may write anywhere, but should not
  } catch {
    return false;
  }
}

function buildTarget(): string {
  const build = join(PACKAGE_ROOT, "build");
  if (isWritable(existsSync(build) ? build : PACKAGE_ROOT)) return LOCAL;
  const cache = process.env.XDG_CACHE_HOME || join(homedir(), ".cache");
  return join(cache, "pi-cline", `${PLATFORM}-${hashOfSources(PACKAGE_ROOT).slice(0, 16)}`, PROGRAM);
}

/** Yields the binaries to try, best first. `notes` receives the reason for each that is skipped. */
function* candidates(notes: string[]): Generator<Candidate> {
  if (isCurrent(LOCAL)) yield { path: LOCAL, why: say.binary_why_local() };
  else if (existsSync(LOCAL)) notes.push(say.binary_stale({ path: LOCAL }));

  const shipped = SHIPPED.filter(existsSync);
  const stamp = join(PREBUILT, "sources.sha256");
  if (shipped.length > 0 && existsSync(stamp) && readFileSync(stamp, "utf8").trim() === hashOfSources(PACKAGE_ROOT))
    yield* shipped.map((path) => ({ path, why: say.binary_why_shipped() }));
  else notes.push(shipped.length > 0 ? say.binary_edited() : say.binary_none_shipped({ platform: PLATFORM }));

  const cached = buildTarget();
  if (cached !== LOCAL && existsSync(cached)) yield { path: cached, why: say.binary_why_local() };
}

export const isBuilt = (): boolean => Boolean(process.env.PI_CLINE_BIN) || !candidates([]).next().done;

async function start({ path, why }: Candidate, notes: string[] = []): Promise<Started> {
  // Some installers drop the mode of a file.
  if (!ON_WINDOWS && SHIPPED.includes(path) && !(statSync(path).mode & 0o100)) chmodSync(path, 0o755);
  const connection = new Connection(path);
  await connection.greeting;
  // Hide the package and home folders: users paste the doctor's report into bug reports.
  const description = [say.binary_account({ path, why }), ...notes].join("\n  ");
  return { connection, description: description.replaceAll(PACKAGE_ROOT, "").replaceAll(homedir() + sep, `~${sep}`) };
}

async function startBest(announce: (text?: string) => void): Promise<Started> {
  const notes: string[] = [];
  const failures: string[] = [];
  const stampOf = (path: string): number | undefined => statSync(path, { throwIfNoEntry: false })?.ctimeMs;
  const broken = new Map<string, number | undefined>();

  for (const candidate of candidates(notes)) {
    try {
      return await start(candidate, notes);
    } catch (error) {
      const said = String((error as Error).cause ?? error);
      failures.push(said);
      notes.push(say.binary_passed_over({ path: candidate.path, said }));
      broken.set(candidate.path, stampOf(candidate.path));
    }
  }
  if (ON_WINDOWS)
    throw new Error(failures[0] ? say.windows_blocks_binary({ said: failures[0] }) : say.windows_needs_package());
  const path = buildTarget();
  const lacksLibcurl = failures.length > 0 && failures.every((said) => /libcurl[\w-]*\.so/.test(said));
  const isDone = (): boolean =>
    (path === LOCAL ? isCurrent(path) : existsSync(path)) && stampOf(path) !== broken.get(path);
  const { build } = await import("./build.ts");
  await build(path, isDone, announce, lacksLibcurl).finally(announce);
  return start({ path, why: say.binary_why_built() }, notes);
}

export async function startBinary(announce: (text?: string) => void): Promise<Started> {
  if (process.env.PI_CLINE_BIN) return await start({ path: process.env.PI_CLINE_BIN, why: say.binary_why_variable() });
  try {
    return await startBest(announce);
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    if (code === "ENOSPC" || code === "EDQUOT") throw new Error(say.build_disk_full());
    throw code ? new Error(say.package_changed({ detail: message })) : error;
  }
}
