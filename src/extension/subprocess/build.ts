/** One build of the binary, under a lock. It installs nothing. */
import { spawn, spawnSync } from "node:child_process";
import * as fs from "node:fs";
import { dirname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { say } from "../../../generated/messages.ts";
import { PACKAGE_ROOT } from "../pi.ts";
import { hashOfSources } from "./sources.ts";

type Announce = (text: string) => void;

const LONGEST_BUILD_MS = 10 * 60_000;

function setupSays(mode: string): string {
  return (
    spawnSync("/bin/sh", [join(PACKAGE_ROOT, ".scripts", "setup"), mode], { encoding: "utf8" }).stdout ?? ""
  ).trim();
}

function holderIsGone(lock: string): boolean {
  try {
    process.kill(Number(fs.readlinkSync(lock)), 0);
    return Date.now() - fs.lstatSync(lock).mtimeMs > LONGEST_BUILD_MS;
  } catch (error) {
    return !["EPERM", "ENOENT"].includes((error as NodeJS.ErrnoException).code ?? "");
  }
}

/** The lock is a symbolic link, which is made in one step together with its holder's pid. */
async function takeLock(lock: string, announce: Announce): Promise<void> {
  for (;;) {
    try {
      return fs.symlinkSync(String(process.pid), lock);
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== "EEXIST") throw error;
    }
    if (holderIsGone(lock)) fs.rmSync(lock, { force: true });
    announce(say.build_waiting());
    await sleep(200);
  }
}

/** Runs meson. Its output is kept in memory, since the disk may be full or the folder gone. */
function meson(args: string[], output: string[], announce: Announce): Promise<boolean> {
  return new Promise((resolve) => {
    // Leave out the API key: meson records its environment in its logs.
    const { CLINE_API_KEY: _key, ...env } = process.env;
    const child = spawn("meson", args, { env, stdio: ["ignore", "pipe", "pipe"] });
    const onOutput = (chunk: Buffer): void => {
      const step = /\[(\d+)\/(\d+)\][^[]*$/.exec(chunk.toString());
      if (step) announce(say.building_at({ percent: Math.floor((10 * Number(step[1])) / Number(step[2])) * 10 }));
      output.push(chunk.toString());
    };
    child.stdout.on("data", onOutput);
    child.stderr.on("data", onOutput);
    child.on("error", () => resolve(false));
    child.on("close", (status) => resolve(status === 0));
  });
}

/** Builds in a fresh folder, since npm resets the file dates that ninja trusts. Returns false if the sources changed meanwhile. */
async function compile(target: string, announce: Announce): Promise<boolean> {
  const work = `${target}.work`;
  const folder = join(work, String(process.pid)); // apart from what a killed build left running
  const sources = hashOfSources(PACKAGE_ROOT);
  const output: string[] = [];

  announce(say.building());
  fs.rmSync(work, { recursive: true, force: true });
  fs.mkdirSync(work, { recursive: true });
  try {
    const built =
      (await meson(["setup", "-Ddebug=false", folder, PACKAGE_ROOT], output, announce)) &&
      (await meson(["compile", "-C", folder, "./pi-cline:executable"], output, announce));
    if (sources !== hashOfSources(PACKAGE_ROOT) || !fs.existsSync(work)) return false;
    if (built) fs.renameSync(join(folder, "pi-cline"), target);
    if (built) return true;
  } finally {
    fs.rmSync(work, { recursive: true, force: true });
  }
  if (/No space left|quota exceeded/i.test(output.join(""))) throw new Error(say.build_disk_full());
  fs.writeFileSync(`${target}.log`, output.join(""));
  throw new Error(say.build_failed({ log: `${target}.log` }));
}

/** `lacksLibcurl` says that a shipped binary would run if libcurl were installed. */
export async function build(
  target: string,
  isDone: () => boolean,
  announce: Announce,
  lacksLibcurl: boolean,
): Promise<void> {
  const lock = `${target}.lock`;
  const advice = setupSays("advise");

  if (advice) throw new Error(lacksLibcurl ? say.needs_libcurl({ command: setupSays("libcurl") }) : advice);
  fs.mkdirSync(dirname(target), { recursive: true });
  await takeLock(lock, announce);
  try {
    // `pi update` may replace the package under a build.
    if (!isDone() && !(await compile(target, announce)) && !(await compile(target, announce)))
      throw new Error(say.package_changed({ detail: PACKAGE_ROOT }));
  } finally {
    fs.rmSync(lock, { force: true });
  }
}
