/** One build of the binary, under a lock. It installs nothing. */
import { spawn, spawnSync } from "node:child_process";
import * as fs from "node:fs";
import { dirname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { say } from "../../generated/messages.ts";
import { PACKAGE_ROOT } from "./pi.ts";

const LONGEST_BUILD_MS = 10 * 60_000;

function checkPrerequisites(): void {
  const { status, stdout } = spawnSync("/bin/sh", [join(PACKAGE_ROOT, ".scripts", "setup"), "advise"], {
    encoding: "utf8",
  });
  if (status !== 0 && stdout) throw new Error(stdout.trim());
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
async function takeLock(lock: string, announce: (text: string) => void): Promise<void> {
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

function meson(args: string[], log: string, announce: (text: string) => void): Promise<void> {
  return new Promise((resolve, reject) => {
    // meson records its environment in its logs.
    const { CLINE_API_KEY: _key, ...env } = process.env;
    const child = spawn("meson", args, { env, stdio: ["ignore", "pipe", "pipe"] });
    const failure = new Error(say.build_failed(log));
    const onOutput = (chunk: Buffer): void => {
      const step = /\[(\d+)\/(\d+)\][^[]*$/.exec(chunk.toString());
      if (step) announce(say.building_at(Math.floor((10 * Number(step[1])) / Number(step[2])) * 10));
      fs.appendFileSync(log, chunk);
    };
    child.stdout.on("data", onOutput);
    child.stderr.on("data", onOutput);
    child.on("error", () => reject(failure));
    child.on("close", (status) => (status === 0 ? resolve() : reject(failure)));
  });
}

/** Builds in a fresh folder, since make-style tools trust file dates and npm resets those. */
export async function build(target: string, isBuilt: () => boolean, announce: (text: string) => void): Promise<void> {
  const lock = `${target}.lock`;
  const log = `${target}.log`;
  const work = `${target}.work`;

  checkPrerequisites();
  fs.mkdirSync(dirname(target), { recursive: true });
  await takeLock(lock, announce);
  try {
    if (isBuilt()) return;
    announce(say.building());
    fs.rmSync(work, { recursive: true, force: true });
    fs.mkdirSync(work);
    fs.writeFileSync(log, "");
    const folder = join(work, String(process.pid)); // apart from what a killed build left running
    await meson(["setup", "-Ddebug=false", folder, PACKAGE_ROOT], log, announce);
    await meson(["compile", "-C", folder, "./pi-cline:executable"], log, announce);
    fs.renameSync(join(folder, "pi-cline"), target);
  } finally {
    fs.rmSync(work, { recursive: true, force: true });
    fs.rmSync(lock, { force: true });
  }
}
