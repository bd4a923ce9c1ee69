/** Wraps pi's own shell tools, so that the turn can go on while a Cline model's command runs. The subprocess says when. */
import { randomBytes } from "node:crypto";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { AgentToolResult, BashOperations, BashToolDetails, ExtensionAPI } from "@earendil-works/pi-coding-agent";
import type { Parts } from "../core.ts";
import {
  createBashToolDefinition,
  createLocalBashOperations,
  createLocalPowerShellOperations,
  createPowerShellToolDefinition,
  getShellConfig,
  SettingsManager,
} from "../pi.ts";
import type { Done, JobRecord } from "../subprocess/protocol.ts";
import { openLog } from "./jobs.ts";
import { shapeEarly } from "./results.ts";
import { wrapBuiltin } from "./wrap.ts";

const WATCH_MS = 500;
const MAX_WATCHED_BYTES = 32768;

type Exec = BashOperations["exec"];
type Result = AgentToolResult<BashToolDetails | undefined>;

/** One of pi's shell tools, with the user's settings. */
interface Shell {
  exec: Exec;
  define(exec: Exec): ReturnType<typeof createBashToolDefinition>;
}

interface Call {
  callId: string;
  tool: string;
  /** As the model wrote it, without the user's shellCommandPrefix. */
  command: string;
  userTyped(): boolean;
}

function bash(pi: ExtensionAPI, cwd: string): Shell {
  const settings = SettingsManager.inMemory(pi.getSettings());
  const commandPrefix = settings.getShellCommandPrefix();
  return {
    exec: createLocalBashOperations({ shellPath: settings.getShellPath() }).exec,
    define: (exec) => createBashToolDefinition(cwd, { commandPrefix, operations: { exec } }),
  };
}

/** By the setting `shellPath`. Searching for a bash takes up to 250 ms on Windows. */
const bashPaths = new Map<string | undefined, string | null>();

/** The program behind pi's own bash tool, or null if pi finds none. */
export function bashPath(pi: ExtensionAPI): string | null | undefined {
  const setting = SettingsManager.inMemory(pi.getSettings()).getShellPath();
  try {
    if (!bashPaths.has(setting)) bashPaths.set(setting, getShellConfig(setting).shell);
  } catch {
    bashPaths.set(setting, null);
  }
  return bashPaths.get(setting);
}

function powershell(_pi: ExtensionAPI, cwd: string): Shell {
  return {
    exec: createLocalPowerShellOperations().exec,
    define: (exec) => createPowerShellToolDefinition(cwd, { operations: { exec } }),
  };
}

function withGitEnv({ backend }: Parts, { command }: Call, exec: Exec): Exec {
  return async (script, cwd, options) => {
    const done = await backend.request({ op: "prepare", command }, { signal: options.signal }).catch(() => undefined);
    const env = { ...options.env };
    for (const [name, value] of Object.entries(done?.env ?? {})) env[name] = value ?? undefined;
    return exec(script, cwd, { ...options, env });
  };
}

function newRecord({ callId, tool, command }: Call): JobRecord {
  const folder = join(tmpdir(), `pi-cline-job-${randomBytes(6).toString("hex")}`);
  return { callId, tool, command, log: join(folder, "log"), stopFile: join(folder, "stop") };
}

/** Resolves when the command ends, or when the subprocess releases it as a job. */
function releasable({ backend, jobs }: Parts, call: Call, exec: Exec): Exec {
  return async (script, cwd, { onData, signal, timeout, env }) => {
    const record = newRecord(call);
    const killer = new AbortController();
    const stop = (): void => killer.abort();
    const startedAt = performance.now();
    const seconds = (): number => (performance.now() - startedAt) / 1000;
    let unread = Buffer.alloc(0);
    let outputAt = 0;
    let write = (data: Buffer): void => {
      onData(data);
      unread = Buffer.concat([unread, data]).subarray(-MAX_WATCHED_BYTES);
      outputAt = seconds();
    };

    if (signal?.aborted) stop();
    signal?.addEventListener("abort", stop);
    const result = exec(script, cwd, { onData: (data) => write(data), signal: killer.signal, timeout, env });
    const ended = result.then(({ exitCode }) => exitCode ?? undefined).catch(() => undefined);
    let isOver = false;
    void ended.then(() => {
      isOver = true;
    });

    let watched: Done | undefined;
    while (!isOver && !watched?.text) {
      await Promise.race([ended, sleep(WATCH_MS, undefined, { ref: false })]);
      if (isOver) break;
      const times = { now: seconds(), outputAt, readyAt: watched?.readyAt };
      const request = {
        op: "watch",
        ...record,
        ...times,
        timeout,
        userTyped: call.userTyped(),
        output: String(unread),
      };
      unread = Buffer.alloc(0);
      // If the subprocess has died, the next request starts another.
      watched = await backend.request(request).catch(() => watched);
    }
    signal?.removeEventListener("abort", stop);
    if (isOver || killer.signal.aborted) return result;

    onData(Buffer.from(`${outputAt ? "\n" : ""}${watched?.text}`));
    write = openLog(record.log);
    jobs.add({ record: { ...record, serves: watched?.serves }, ended, stop });
    return { exitCode: 0 };
  };
}

/**
 * pi throws if a command is stopped or times out, and the error has only the end of the output. If `latest`, pi's last
 * update, names a file with all of it, the error becomes a result, so that the whole log can be folded.
 */
function stoppedResult(error: Error, latest?: Result): Result {
  const [block] = latest?.content ?? [];
  if (!latest?.details?.fullOutputPath || block?.type !== "text") throw error;
  return {
    content: [{ type: "text", text: error.message }],
    details: latest.details,
    structuredContent: { output: block.text, truncated: true },
    isError: true,
  };
}

function wrapShell(pi: ExtensionAPI, parts: Parts, name: string, shellOf: typeof bash): void {
  let steered = false;

  wrapBuiltin(parts, name, (cwd) => {
    const shell = shellOf(pi, cwd);
    pi.registerTool({
      ...shell.define(shell.exec),
      async execute(callId, args, signal, onUpdate, ctx) {
        const call = {
          callId,
          tool: name,
          command: args.command,
          userTyped: () => steered && ctx.hasPendingMessages(),
        };
        const record = parts.guard.recordOf(callId);
        let { exec } = shell;
        if (record && !record.search) exec = withGitEnv(parts, call, exec);
        const isTopLevel = record && !parts.guard.isNested(callId);
        if (isTopLevel && !record.search) exec = releasable(parts, call, exec);

        // A search shows nothing while it runs, since its raw output may quote ignored files.
        let latest: Result | undefined;
        const onProgress = (partial: Result): void => {
          latest = partial;
          onUpdate?.(partial);
        };
        const result = await shell
          .define(exec)
          .execute(callId, args, signal, record?.search ? undefined : onProgress, ctx)
          .catch((error: Error) => stoppedResult(error, isTopLevel ? latest : undefined));
        if (!isTopLevel) return result;
        const raw = { ...result, toolCallId: callId, toolName: name, input: args, isError: Boolean(result.isError) };
        return { ...result, ...(await shapeEarly(parts, raw, ctx)) };
      },
    });
  });
  pi.on("input", ({ source, streamingBehavior }, ctx) => {
    steered = (source !== "extension" && streamingBehavior === "steer") || (steered && ctx.hasPendingMessages());
  });
}

export function wrapShells(pi: ExtensionAPI, parts: Parts): void {
  wrapShell(pi, parts, "bash", bash);
  wrapShell(pi, parts, "powershell", powershell);
}
