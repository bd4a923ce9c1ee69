/** One subprocess, and the bytes that pass to and from it. An idle subprocess does not keep pi from exiting. */
import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import type { Socket } from "node:net";
import { join } from "node:path";
import { say } from "../../../generated/messages.ts";
import { PACKAGE_ROOT, readJson } from "../pi.ts";
import { pathVariables } from "./path_spellings.ts";
import type { Event } from "./protocol.ts";

const VERSION = String(readJson(join(PACKAGE_ROOT, "package.json")).version);

interface Pending {
  background?: boolean;
  deliver(event: Event): void;
}

function readLines(stream: NodeJS.ReadableStream, onLine: (line: string) => void): void {
  let unfinished = "";
  stream.setEncoding("utf8").on("data", (chunk: string) => {
    const lines = chunk.split("\n");
    lines[0] = unfinished + lines[0];
    unfinished = lines.pop() ?? "";
    for (const line of lines) onLine(line);
  });
}

export class Connection {
  readonly pending = new Map<number, Pending>();
  closed = false;
  /** Rejects if the binary does not start, with what it said as the cause. */
  readonly greeting: Promise<void>;
  private onGreeting: (failure?: Error) => void = () => {};
  private readonly child: ChildProcessWithoutNullStreams;
  private greeted = false;
  private stderr = "";

  constructor(binary: string) {
    this.greeting = new Promise((resolve, reject) => {
      this.onGreeting = (failure) => (failure ? reject(failure) : resolve());
    });
    this.child = spawn(binary, ["serve"], { env: { ...process.env, ...pathVariables() }, windowsHide: true });
    this.child.stdin.on("error", () => {}); // the "close" event reports a broken pipe
    this.child.stderr.on("data", (chunk: Buffer) => {
      this.stderr = (this.stderr + chunk).slice(-300);
    });
    this.child.on("error", (error: NodeJS.ErrnoException) =>
      this.close(say.binary_cannot_start({ code: String(error.code) }), error.code),
    );
    this.child.on("close", (status, signal) => {
      const said = `${signal ?? `status ${status}`} ${this.stderr.replace(/\p{Cc}+/gu, " ")}`.trim();
      // pi retries after binary_terminated, and the retry starts a new subprocess.
      if (this.greeted) this.close(say.binary_terminated({ said }));
      else this.close(say.binary_did_not_start({ said }), said);
    });
    readLines(this.child.stdout, (line) => {
      try {
        this.receive(JSON.parse(line));
      } catch {
        this.close(say.binary_unreadable());
        this.child.kill();
      }
    });
  }

  /** Refuses a binary of another version: it would silently ignore what it does not know, such as Plan mode. */
  private checkHello(event: Event): void {
    if (event.type !== "hello") throw new Error("no hello");
    this.greeted = event.version === VERSION;
    if (this.greeted) this.onGreeting();
    else this.close(say.binary_other_version({ found: event.version, wanted: VERSION }));
  }

  private receive(event: Event & { id: number }): void {
    if (this.closed) return;
    if (this.greeted) this.pending.get(event.id)?.deliver(event);
    else this.checkHello(event);
  }

  send(message: object): void {
    this.child.stdin.write(`${JSON.stringify(message)}\n`);
  }

  /** Keeps Node running only while a foreground request is pending. */
  updateHold(): void {
    const held = [...this.pending.values()].some((request) => !request.background);
    const { stdin, stdout, stderr } = this.child;
    for (const handle of [this.child, ...([stdin, stdout, stderr] as Socket[])]) {
      // Under Bun, stdin has no ref() or unref().
      if (held) handle?.ref?.();
      else handle?.unref?.();
    }
  }

  close(message: string, cause = message): void {
    this.onGreeting(new Error(message, { cause }));
    this.closed = true;
    this.child.stdin?.end();
    for (const request of this.pending.values()) request.deliver({ type: "error", message });
  }
}
