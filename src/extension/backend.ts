/** The subprocess: started on first use, restarted if it dies, and never a reason for pi to linger. */
import { type ChildProcessWithoutNullStreams, execFileSync, spawn } from "node:child_process";
import type { Socket } from "node:net";
import type { Message } from "@earendil-works/pi-ai";
import { findBinary } from "./binary.ts";
import { pack } from "./pack.ts";
import { getAgentDir } from "./pi.ts";
import { type Done, type Envelope, type Event, type Exchange, PROTOCOL_VERSION } from "./protocol.ts";

const SERVE = ["serve", "--protocol", String(PROTOCOL_VERSION)];

export interface RequestOptions {
  /** Events are handled one at a time, in order. */
  onEvent?(event: Event, exchange: Exchange): unknown;
  signal?: AbortSignal;
  /** pi may exit without waiting for it. */
  background?: boolean;
  /** Those of a chat. They travel ahead of the request. */
  messages?: Message[];
}

interface Pending {
  background?: boolean;
  deliver(event: Event, attachment?: Buffer[]): void;
}

function readLines(stream: NodeJS.ReadableStream, onLine: (pieces: Buffer[]) => void): void {
  let pieces: Buffer[] = [];
  stream.on("data", (chunk: Buffer) => {
    let start = 0;
    for (let end = chunk.indexOf(10); end >= 0; end = chunk.indexOf(10, start)) {
      onLine([...pieces, chunk.subarray(start, end)]);
      pieces = [];
      start = end + 1;
    }
    if (start < chunk.length) pieces.push(chunk.subarray(start));
  });
}

const parse = (pieces: Buffer[]): unknown => JSON.parse(Buffer.concat(pieces).toString());

const lineOf = (message: object): Buffer => Buffer.from(`${JSON.stringify(message)}\n`);
const headerOf = (id: number, piece: Buffer): object => ({ id, op: "messages", bytes: piece.length });

/** For a caller that cannot await, and an operation that emits nothing but its end: a process of its own serves it. */
function requestSync(binary: string, request: { id: number }, messages: Message[]): Done {
  const pieces = Array.from(pack(messages), (piece) => Buffer.concat([lineOf(headerOf(request.id, piece)), piece]));
  const input = Buffer.concat([...pieces, lineOf(request)]);
  const output = execFileSync(binary, SERVE, { input, maxBuffer: Infinity, stdio: "pipe" });
  const last = parse([output.subarray(output.indexOf(10))]) as Done | (Event & { type: "error" });
  if (last.type === "error") throw new Error(last.message);
  return last;
}

class Connection {
  readonly pending = new Map<number, Pending>();
  readonly binary: string;
  closed = false;
  private readonly child: ChildProcessWithoutNullStreams;
  private awaitingAttachment?: Event & Envelope;
  private greeted = false;
  private stderr = "";

  constructor(binary: string) {
    const wayOut = "rebuild it, or correct PI_CLINE_BIN";
    this.binary = binary;
    this.child = spawn(binary, SERVE);
    this.child.stdin.on("error", () => {}); // "close" reports it
    this.child.stderr.on("data", (chunk: Buffer) => {
      this.stderr = (this.stderr + chunk).slice(-300);
    });
    this.child.on("error", (error: NodeJS.ErrnoException) =>
      this.close(`Cannot start the pi-cline binary (${error.code}); ${wayOut}.`),
    );
    this.child.on("close", (status, signal) => {
      const said = `${signal ?? `status ${status}`} ${this.stderr.replace(/\p{Cc}+/gu, " ")}`.trim();
      // "terminated" makes pi retry, which starts another.
      if (this.greeted || signal) this.close(`The pi-cline subprocess terminated (${said}); try again.`);
      else this.close(`The pi-cline binary did not start (${said}); ${wayOut}.`);
    });
    readLines(this.child.stdout, (line) => {
      try {
        this.receive(line);
      } catch {
        this.close(`The pi-cline binary does not speak protocol version ${PROTOCOL_VERSION}; ${wayOut}.`);
        this.child.kill();
      }
    });
  }

  private receive(line: Buffer[]): void {
    const event = this.awaitingAttachment ?? (parse(line) as Event & Envelope);
    if (!this.greeted && (event.type !== "hello" || event.protocol !== PROTOCOL_VERSION)) throw event;
    this.greeted = true;
    this.awaitingAttachment = event.attached && !this.awaitingAttachment ? event : undefined;
    if (!this.awaitingAttachment) this.pending.get(event.id)?.deliver(event, line);
  }

  send(message: object): void {
    this.child.stdin.write(lineOf(message));
  }

  /** Resolves once `piece` has been written, or cannot be. */
  sendPiece(id: number, piece: Buffer): Promise<unknown> {
    return new Promise((resolve) => {
      this.child.stdin.cork();
      this.send(headerOf(id, piece));
      this.child.stdin.write(piece, resolve);
      this.child.stdin.uncork();
    });
  }

  /** Lets Node exit unless somebody waits for an answer. */
  updateHold(): void {
    const held = [...this.pending.values()].some((request) => !request.background);
    const { stdin, stdout, stderr } = this.child;
    for (const handle of [this.child, ...([stdin, stdout, stderr] as Socket[])]) {
      if (held) handle?.ref();
      else handle?.unref();
    }
  }

  close(message: string): void {
    this.closed = true;
    this.child.stdin?.end();
    for (const request of this.pending.values()) request.deliver({ type: "error", message });
  }
}

export class Backend {
  private connection?: Connection;
  private lastId = 0;
  private readonly announce: (text?: string) => void;

  /** `announce` shows the progress of a build; without text, that it is over. */
  constructor(announce: (text?: string) => void) {
    this.announce = announce;
  }

  /** Resolves with the request's "done" event; rejects with its error, or at once when aborted. */
  request(message: object, { onEvent, signal, background, messages = [] }: RequestOptions = {}): Promise<Done> {
    const id = ++this.lastId;
    const request = { id, agentDir: getAgentDir(), ...message };
    let connection: Connection | undefined;
    let queue: Promise<unknown> = Promise.resolve();
    let over = false;
    let abort = (): void => {};

    return new Promise<Done>((resolve, reject) => {
      const fail = (error: unknown): void => {
        if (!over) connection?.send({ id, op: "cancel" });
        over = true;
        reject(error);
      };
      const handle = (event: Event, attachment: Buffer[] = []): unknown => {
        if (over) return;
        over = event.type === "done" || event.type === "error";
        if (event.type === "done") return resolve(event);
        if (event.type === "error") return reject(new Error(event.message));
        return onEvent?.(event, {
          attachment: () => parse(attachment),
          repeatAs: (changes) => requestSync(connection?.binary ?? "", { ...request, ...changes }, messages),
          answer: (value) => connection?.send({ id, op: "answer", value }),
        });
      };
      const start = async (binary: string): Promise<void> => {
        if (over) return;
        if (!this.connection || this.connection.closed) this.connection = new Connection(binary);
        connection = this.connection;
        connection.pending.set(id, {
          background,
          deliver: (event, attachment) => {
            queue = queue.then(() => handle(event, attachment)).catch(fail);
          },
        });
        connection.updateHold();
        for (const piece of pack(messages)) {
          await connection.sendPiece(id, piece);
          if (over) return;
        }
        connection.send(request);
      };

      abort = () => fail(new Error("Cancelled."));
      signal?.addEventListener("abort", abort);
      if (signal?.aborted) abort();
      else if (this.connection && !this.connection.closed) start("").catch(fail);
      else findBinary(this.announce).then(start).catch(fail);
    }).finally(() => {
      signal?.removeEventListener("abort", abort);
      connection?.pending.delete(id);
      connection?.updateHold();
    });
  }

  stop(): void {
    this.connection?.close("The session was closed.");
  }
}
