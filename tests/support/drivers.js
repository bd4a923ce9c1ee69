// Ways to talk to a running program: pi's RPC mode, pi's screen in tmux, and our subprocess.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { MODEL } from "../standin/catalog.js";
import { summarize, until } from "./workspace.js";

function startLines(space, command, args, onLine) {
  const child = spawn(command, args, { cwd: space.work, env: space.env, stdio: ["pipe", "pipe", "inherit"] });
  const closed = once(child, "close");
  createInterface({ input: child.stdout }).on("line", (line) => onLine(JSON.parse(line)));
  child.stdin.on("error", () => {});
  space.cleanups.push(() => {
    child.stdout.resume(); // "close" waits for it
    return child.kill("SIGKILL") && closed;
  });
  return { child, closed, send: (message) => child.stdin.write(`${JSON.stringify(message)}\n`) };
}

export function childrenOf(pid) {
  const rows = execFileSync("ps", ["-A", "-o", "ppid=,pid=,args="], { encoding: "utf8" }).split("\n");
  return rows
    .map((row) => /^\s*(\d+)\s+(\d+)\s+(.*)$/.exec(row))
    .filter((match) => match && Number(match[1]) === pid)
    .map((match) => ({ pid: Number(match[2]), args: match[3] }));
}

export class Rpc {
  events = [];
  #lastId = 0;

  constructor(space, ...flags) {
    const line = space.commandLine("--mode", "rpc", ...flags);
    Object.assign(
      this,
      startLines(space, space.program, line, (event) => this.events.push(event)),
    );
  }

  async call(type, more = {}) {
    const id = String(++this.#lastId);
    this.send({ id, type, ...more });
    const response = await until(() => this.events.find((event) => event.id === id), `the answer to ${type}`);
    if (!response.success) throw new Error(response.error);
    return response.data;
  }

  /** Sends a prompt; the promise gives the messages up to the end of that run. */
  async prompt(message, more) {
    const start = this.events.length;
    const ended = () => this.events.slice(start).some(({ type }) => type === "agent_end");
    await this.call("prompt", { message, ...more });
    await until(async () => ended() && !(await this.call("get_state")).isStreaming, "the end of the run");
    return this.#messagesFrom(start);
  }

  /** A run that fails may be followed by another, when pi retries. */
  async promptThroughRetries(message) {
    const start = this.events.length;
    const count = (wanted) => this.events.slice(start).filter(({ type }) => type === wanted).length;
    if ((await this.prompt(message)).error) {
      await sleep(100);
      await until(() => count("agent_end") > count("auto_retry_start"), "the end of the retries");
    }
    return this.#messagesFrom(start);
  }

  #messagesFrom(start) {
    return summarize(this.events.slice(start).flatMap((event) => (event.type === "message_end" ? event.message : [])));
  }

  get subprocess() {
    return childrenOf(this.child.pid).find(({ args }) => args.includes("pi-cline serve"));
  }
}

export class Screen {
  constructor(space, ...flags) {
    const variables = Object.entries({ ...space.env, TERM: "xterm-256color" }).map((pair) => pair.join("="));
    const command = ["env", "-i", ...variables, space.program, ...space.commandLine(...flags)];
    this.socket = join(space.root, "tmux");
    this.tmux("-f", "/dev/null", "-u", "new-session", "-d", "-x", "120", "-y", "70", "-c", space.work, ...command);
    space.cleanups.push(() => this.tmux("kill-server"));
  }

  tmux(...args) {
    return execFileSync("tmux", ["-S", this.socket, ...args], { encoding: "utf8" });
  }

  get text() {
    return this.tmux("capture-pane", "-p", "-J", "-S", "-1000");
  }

  async sees(...parts) {
    const all = () => parts.every((part) => this.text.includes(part));
    await until(all, () => `${JSON.stringify(parts)} on this screen:\n${this.text}`);
  }

  press(...keys) {
    this.tmux("send-keys", ...keys);
  }

  /** pi draws its editor before it takes commands; the footer's context gauge comes last. */
  async ready() {
    await this.sees("%/");
    await new Promise((resolve) => setTimeout(resolve, 700));
  }

  async enter(line) {
    this.press("-l", line);
    await this.sees(line);
    await new Promise((resolve) => setTimeout(resolve, 200));
    this.press("Enter");
  }
}

const PI_TOOLS = Object.entries({
  read: ["path"],
  write: ["path", "content"],
  edit: ["path", "edits"],
  bash: ["command"],
}).map(([name, required]) => ({
  name,
  parameters: { required, properties: Object.fromEntries(required.map((key) => [key, {}])) },
}));

export class Subprocess {
  /** Events by request id, in order. */
  events = new Map();
  #waiting = new Map();
  #lastId = 0;

  /** `wrapper` is a command that runs the binary, such as a shell that sets limits. */
  constructor(space, wrapper = []) {
    const [command, ...args] = [...wrapper, space.env.PI_CLINE_BIN, "serve"];
    this.space = space;
    Object.assign(
      this,
      startLines(space, command, args, (event) => this.#take(event)),
    );
    this.closed.then(() => {
      for (const id of this.#waiting.keys()) this.#take({ id, type: "error", message: "the subprocess died" });
    });
  }

  #take(event) {
    this.events.get(event.id)?.push(event);
    this.onEvent?.(event);
    if (event.type !== "done" && event.type !== "error") return;
    this.#waiting.get(event.id)?.(event);
    this.#waiting.delete(event.id);
  }

  /** The promise has the request's `id`, and gives its last event with `events`, `text` and `calls` added. */
  request(message) {
    const id = ++this.#lastId;
    const events = [];
    const of = (type) => events.filter((event) => event.type === type);
    this.events.set(id, events);
    const result = new Promise((resolve) => this.#waiting.set(id, resolve)).then((last) => ({
      ...last,
      events,
      text: of("text")
        .map(({ delta }) => delta)
        .join(""),
      calls: of("call"),
      usage: of("usage")[0]?.usage,
    }));
    this.send({ id, agentDir: this.space.agent, apiKey: this.space.env.CLINE_API_KEY, ...message });
    return Object.assign(result, { id });
  }

  chat({ model, ...more } = {}) {
    return this.request({
      op: "chat",
      model: { id: MODEL, contextWindow: 200_000, maxTokens: 64_000, input: ["text"], ...model },
      cwd: this.space.work,
      sessionOpenId: "open",
      tools: PI_TOOLS,
      messages: [{ role: "user", content: "Hello." }],
      ...more,
    });
  }
}
