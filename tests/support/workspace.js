// Real pi in a scratch home and project, offline, with both base URLs on a stand-in.
import { spawn } from "node:child_process";
import { once } from "node:events";
import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { text } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { API_KEY } from "../standin/account.js";
import { MODEL } from "../standin/catalog.js";
import { StandIn } from "../standin/service.js";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const BINARY = join(ROOT, "build/pi-cline");
export const EXTENSION = join(ROOT, "src/index.ts");
const STANDALONE_PI = join(ROOT, "build-bun/pi");
/** The newest pi that we support, and the oldest. package.json has their versions. */
export const HOSTS = {
  new: join(ROOT, "node_modules/@earendil-works/pi-coding-agent/dist/bundle/cli.js"),
  old: join(ROOT, "node_modules/pi-oldest/dist/bundle/cli.js"),
};

/** A call in Cline's own syntax. */
export const xml = (tool, params = {}) =>
  `<${tool}>\n${Object.entries(params)
    .map(([name, value]) => `<${name}>${value}</${name}>\n`)
    .join("")}</${tool}>\n`;

export const block = (search, replace) => `\n------- SEARCH\n${search}\n=======\n${replace}\n+++++++ REPLACE\n`;

export async function until(condition, what = condition, timeoutMs = 30_000) {
  for (const deadline = Date.now() + timeoutMs; ; await sleep(10)) {
    const value = await condition();
    if (value) return value;
    if (Date.now() > deadline) throw new Error(`gave up waiting for ${typeof what === "function" ? what() : what}`);
  }
}

export async function run(command, args, { input = "", timeout = 120_000, ...options } = {}) {
  const child = spawn(command, args, { timeout, ...options });
  child.stdin.on("error", () => {}).end(input);
  const [stdout, stderr, [status]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, "close")]);
  return { stdout, stderr, status };
}

/** What pi's messages come to. */
export function summarize(messages) {
  const replies = messages.filter(({ role }) => role === "assistant");
  const blocks = (type) => replies.flatMap(({ content }) => content).filter((item) => item.type === type);
  return {
    messages,
    replies,
    results: messages.filter(({ role }) => role === "toolResult"),
    calls: blocks("toolCall"),
    called: blocks("toolCall").map(({ name }) => name),
    shown: blocks("text")
      .map((item) => item.text)
      .join("\n"),
    thinking: blocks("thinking")
      .map((item) => item.thinking)
      .join("\n"),
    error: replies.at(-1)?.errorMessage,
  };
}

export class Workspace {
  cleanups = [];

  static async create({ host = "new", files = {}, settings = {}, tls, prefix = join(tmpdir(), "pi-cline-") } = {}) {
    const space = new Workspace();
    space.host = host;
    space.program = host === "bun" ? STANDALONE_PI : process.execPath;
    space.root = fs.realpathSync(fs.mkdtempSync(prefix));
    for (const name of ["work", "agent", "home"]) {
      space[name] = join(space.root, name);
      fs.mkdirSync(space[name]);
    }
    for (const [name, content] of Object.entries(files)) space.write(name, content);
    space.write("../agent/settings.json", JSON.stringify({ retry: { baseDelayMs: 10 }, ...settings }));
    space.service = await StandIn.start(tls);
    space.extensions = [EXTENSION];
    space.model = ["--provider", "cline", "--model", MODEL];
    space.env = {
      PATH: `${dirname(process.execPath)}:${process.env.PATH}`,
      HOME: space.home,
      LANG: "C.UTF-8",
      PI_CODING_AGENT_DIR: space.agent,
      // Both only save time: pi starts hundreds of times, and the binary is built a few times.
      NODE_COMPILE_CACHE: join(ROOT, "build/node-cache"),
      CFLAGS: "-O0",
      PI_OFFLINE: "1",
      PI_SKIP_VERSION_CHECK: "1",
      PI_TELEMETRY: "0",
      PI_CLINE_BIN: process.env.PI_CLINE_BIN ?? BINARY,
      CLINE_API_KEY: API_KEY,
      CLINE_API_BASE_URL: space.service.url,
      PI_CLINE_AUTH_BASE_URL: space.service.url,
    };
    return space;
  }

  async close() {
    for (const cleanup of this.cleanups) await cleanup();
    this.service.close();
    fs.rmSync(this.root, { recursive: true, force: true, maxRetries: 5 });
  }

  write(name, content, mode) {
    const path = join(this.work, name);
    fs.mkdirSync(dirname(path), { recursive: true });
    fs.writeFileSync(path, content, { mode });
    return path;
  }

  read(name) {
    const path = join(this.work, name);
    return fs.statSync(path, { throwIfNoEntry: false })?.isFile() ? fs.readFileSync(path, "utf8") : null;
  }

  /** Loads a further extension, whose factory has `source` as its body. */
  extend(source) {
    const path = `../extension-${this.extensions.length}.ts`;
    this.extensions.push(this.write(path, `export default function (pi) {\n${source}\n}\n`));
  }

  /** Leaves only the named programs on PATH. */
  limitPath(programs) {
    const folder = fs.mkdtempSync(join(this.root, "bin-"));
    for (const name of new Set(programs)) {
      const found = process.env.PATH.split(":").find((place) => fs.existsSync(join(place, name)));
      if (found) fs.symlinkSync(join(found, name), join(folder, name));
    }
    this.env.PATH = folder;
    return folder;
  }

  get sessionFile() {
    const folder = join(this.agent, "sessions");
    const names = fs.readdirSync(folder, { recursive: true }).filter((name) => name.endsWith(".jsonl"));
    return join(folder, names.sort().at(-1));
  }

  commandLine(...flags) {
    const script = this.host === "bun" ? [] : [HOSTS[this.host]];
    return [...script, ...this.extensions.flatMap((path) => ["-e", path]), ...this.model, ...flags];
  }

  pi(args, options) {
    return run(this.program, args, { cwd: this.work, env: this.env, ...options });
  }

  cli(args, input) {
    return run(this.env.PI_CLINE_BIN ?? BINARY, args, { cwd: this.work, env: this.env, input });
  }

  /** One `pi -p` run, in which the model follows `script`. A string stands for {reply}. */
  async ask(script, { flags = [], prompt = "Do the job.", cwd = this.work } = {}) {
    this.play(script);
    const { stdout, stderr, status } = await this.pi(this.commandLine("--mode", "json", ...flags, "-p", prompt), {
      cwd,
    });
    const events = stdout.split("\n").flatMap((line) => (line.startsWith("{") ? [JSON.parse(line)] : []));
    const messages = events.filter(({ type }) => type === "message_end").map(({ message }) => message);
    return { ...summarize(messages), events, stdout, stderr, status };
  }

  /** What the model is told for each of `calls`, which one reply makes. */
  async resultsOf(calls, options) {
    const { calls: made } = await this.ask([calls.join("")], options);
    const { content } = this.service.chats.at(-1).body.messages.at(-1);
    const results = content.slice(0, calls.length).map(({ text }) => text.replace(/^.* Result:\n/, ""));
    return Object.assign(results, { made });
  }

  play(script) {
    this.service.script = script.map((step) => (typeof step === "string" ? { reply: step } : step));
  }
}

/** A PNG of one pixel, in base64. */
export const PIXEL = "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8BQDwAEhQGAhKmMIQAAAABJRU5ErkJggg==";
