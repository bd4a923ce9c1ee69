/** Requests to the subprocess, which is started on first use and restarted if it dies. */
import { say } from "../../../generated/messages.ts";
import { getAgentDir } from "../pi.ts";
import { type Started, startBinary } from "./binary.ts";
import type { Connection } from "./connection.ts";
import type { Answer, Done, Event, Settings } from "./protocol.ts";

export interface RequestOptions {
  /** Events are handled one at a time, in order. */
  onEvent?(event: Event, answer: Answer): unknown;
  signal?: AbortSignal;
  /** pi may exit without waiting for this request. */
  background?: boolean;
}

class TokenRefused extends Error {}

export class Backend {
  /** Gives a token to use in place of the one that was refused, if there is one. */
  renewToken?: (refused: string, signal?: AbortSignal) => Promise<string | undefined>;
  private started?: Started;
  private starting?: Promise<Started>;
  private lastId = 0;
  private readonly announce: (text?: string) => void;

  /** `announce` shows the progress of a build; it is called without text when the build ends. */
  constructor(announce: (text?: string) => void) {
    this.announce = announce;
  }

  /** libcurl on Windows has no CA file, so it is given the certificates that Node and the system trust. */
  private async sendRoots(started: Started): Promise<Started> {
    if (process.platform !== "win32") return started;
    const { getCACertificates } = await import("node:tls");
    const roots = new Set([...getCACertificates("default"), ...getCACertificates("system")]);
    started.connection.send({ id: ++this.lastId, op: "roots", pem: [...roots].join("\n") });
    return started;
  }

  private async connect(): Promise<Started> {
    if (this.started && !this.started.connection.closed) return this.started;
    this.starting ??= startBinary(this.announce)
      .then((started) => this.sendRoots(started))
      .finally(() => {
        this.starting = undefined;
      });
    this.started = await this.starting;
    this.started.connection.updateHold();
    return this.started;
  }

  /** Resolves with the request's "done" event; rejects with its error, or at once when aborted. */
  async request(message: object, options: RequestOptions = {}): Promise<Done> {
    try {
      return await this.requestOnce(message, options);
    } catch (error) {
      if (!(error instanceof TokenRefused && "apiKey" in message) || options.background) throw error;
      const apiKey = await this.renewToken?.(String(message.apiKey), options.signal);
      if (!apiKey) throw error;
      return this.requestOnce({ ...message, apiKey }, options);
    }
  }

  private requestOnce(message: object, { onEvent, signal, background }: RequestOptions): Promise<Done> {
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
      const handle = (event: Event): unknown => {
        if (over) return;
        over = event.type === "done" || event.type === "error";
        if (event.type === "done") return resolve(event);
        if (event.type === "error")
          return reject(event.renewToken ? new TokenRefused(event.message) : new Error(event.message));
        return onEvent?.(event, (value) => connection?.send({ id, op: "answer", value }));
      };
      const start = (started: Started): void => {
        if (over) return;
        connection = started.connection;
        connection.pending.set(id, {
          background,
          deliver: (event) => {
            queue = queue.then(() => handle(event)).catch(fail);
          },
        });
        connection.updateHold();
        connection.send({ ...request, binary: started.description });
      };

      abort = () => fail(new Error(say.request_cancelled()));
      signal?.addEventListener("abort", abort);
      if (signal?.aborted) abort();
      else this.connect().then(start).catch(fail);
    }).finally(() => {
      signal?.removeEventListener("abort", abort);
      connection?.pending.delete(id);
      connection?.updateHold();
    });
  }

  /** The settings in force, given the session's `mode`. Empty if the subprocess fails; the next turn says why. */
  async settings(mode?: string, models?: { modelInUse?: string; modelBefore?: string }): Promise<Settings> {
    const done = await this.request({ op: "settings", mode, ...models }).catch(() => undefined);
    return done?.settings ?? {};
  }

  stop(): void {
    this.started?.connection.close(say.session_closed());
  }
}
