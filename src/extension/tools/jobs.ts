/** Background jobs: commands that the turn has stopped waiting for. They end with pi. */
import { appendFileSync, existsSync, mkdirSync, renameSync } from "node:fs";
import { dirname } from "node:path";
import type { ExtensionAPI } from "@earendil-works/pi-coding-agent";
import { say } from "../../../generated/messages.ts";
import type { Sessions } from "../provider/sessions.ts";
import type { JobRecord } from "../subprocess/protocol.ts";

const STATUS_KEY = "pi-cline-jobs";
const STOP_FILE_POLL_MS = 250;
const MAX_LOG_BYTES = 8 << 20;

export interface Job {
  record: JobRecord;
  /** Resolves with the exit status, or with undefined if the command was killed. */
  ended: Promise<number | undefined>;
  /** Kills the command and its children. */
  stop(): void;
}

/** /new, /resume, /fork and /reload load the extension afresh, so the jobs wait here for the next instance. */
const HANDED_ON = Symbol.for("pi-cline.jobs");
const shared = globalThis as { [HANDED_ON]?: Job[] };

/** Makes the file `path`, and returns a function that appends to it. A full log moves to `path`.old. */
export function openLog(path: string): (data: Buffer) => void {
  let size = 0;
  function append(data: Buffer): void {
    try {
      if (size > MAX_LOG_BYTES) {
        size = 0;
        renameSync(path, `${path}.old`);
      }
      if (!size) mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
      appendFileSync(path, data, { mode: 0o600 });
      size += data.length;
    } catch {
      // A full disk loses output, but must end neither the job nor pi.
    }
  }
  append(Buffer.alloc(0));
  return append;
}

export class Jobs {
  private readonly running = new Set<Job>();
  private readonly sessions: Sessions;

  constructor(pi: ExtensionAPI, sessions: Sessions) {
    this.sessions = sessions;
    for (const job of shared[HANDED_ON]?.splice(0) ?? []) this.track(job);
    pi.on("session_shutdown", ({ reason }) => {
      if (reason === "quit") for (const job of this.running) job.stop();
      else shared[HANDED_ON] = [...this.running];
    });
  }

  get records(): JobRecord[] {
    return [...this.running].map((job) => job.record);
  }

  add(job: Job): void {
    const timer = setInterval(() => existsSync(job.record.stopFile) && job.stop(), STOP_FILE_POLL_MS).unref();
    // Without a screen, Ctrl-C ends pi with no event. A listener prevents that end, so raise the signal again.
    function onInterrupt(): void {
      job.stop();
      if (!process.listenerCount("SIGINT")) process.kill(process.pid, "SIGINT");
    }
    if (!this.sessions.ui) process.prependOnceListener("SIGINT", onInterrupt);
    void job.ended.then((status) => {
      Object.assign(job.record, { status, endedAt: Date.now() });
      clearInterval(timer);
      process.off("SIGINT", onInterrupt);
    });
    this.track(job);
  }

  stop(callIds: string[]): void {
    for (const job of this.running) if (callIds.includes(job.record.callId)) job.stop();
  }

  private track(job: Job): void {
    this.running.add(job);
    this.sessions.jobs.push(job.record);
    this.showCount();
    void job.ended.then(() => {
      this.running.delete(job);
      this.showCount();
    });
  }

  private showCount(): void {
    const { ui } = this.sessions;
    const count = this.running.size;
    ui?.setStatus(STATUS_KEY, count ? ui.theme.fg("dim", say.jobs_footer({ count })) : undefined);
  }
}
