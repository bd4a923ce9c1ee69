// What a request costs when the history is long, for the kinds of history that people have.
import { xml } from "../support/workspace.js";
import { median, Pair, probe } from "./pair.js";

const ROUNDS = 5;
const REQUESTS = 8;
const CODE = '    if (!strcmp(item->name, "earlier"))\n        total += weight(item);\n';
const PROSE = 'A line of "earlier" talk, as long as a line of code is.\n';
const JAPANESE = "これは前の会話の一行で、長さはコードの一行ほどです。\n";

const textOf = (line, bytes) =>
  line.repeat(bytes / Buffer.byteLength(line) + 1).slice(0, (bytes * line.length) / Buffer.byteLength(line));
const each = (make) => Array.from({ length: REQUESTS + 1 }, (_, i) => make(i));

/** A kind has the `bytes` of text in one round, and `play` gives the model's steps and the user's prompts. */
function talk(line, bytes) {
  const texts = [...each((i) => i + textOf(line, bytes - 1)), "Done."];
  return { bytes: 2 * bytes, play: () => [texts.map((reply) => ({ reply, size: 1000 })), texts] };
}

/** `argsOf` may make a file for the call. */
function calls(bytes, [ours, theirs], argsOf, env = {}) {
  function step(space, args) {
    if (space.ours && !env.PI_CLINE_DIALECT) return { reply: xml(ours, args), size: 1000 };
    return { calls: [[space.ours ? ours : theirs, args]], size: 1000 };
  }
  return { bytes, env, play: (space) => [[...each((i) => step(space, argsOf(space, `${i}.c`))), "Done."]] };
}

const reads = (bytes) =>
  calls(bytes, ["read_file", "read"], (space, path) => space.write(path, textOf(CODE, bytes)) && { path });
const writes = (env) =>
  calls(8000, ["write_to_file", "write"], (_, path) => ({ path, content: textOf(CODE, 8000) }), env);

const KINDS = {
  "reads of 8 kB": reads(8000),
  "reads of 400 bytes": reads(400),
  "writes of 8 kB": writes(),
  "writes, native dialect": writes({ PI_CLINE_DIALECT: "native" }),
  "writes, without turn state": writes({ BENCH_STATELESS: "1" }),
  "messages of 4 kB": talk(PROSE, 4000),
  "messages of 4 kB in Japanese": talk(JAPANESE, 4000),
  "messages of 100 bytes": talk(PROSE, 100),
};

/** Medians over one run's requests. */
async function measure(space, { bytes, env, play }, total) {
  const [script, prompts] = play(space);
  const { requests, peakBytes, idleBytes } = await probe(
    space,
    script,
    { ...env, BENCH_ROUNDS: total / bytes },
    prompts,
  );
  const chats = space.service.requests.splice(0).slice(-requests.length);
  return {
    ms: median(chats.map(({ arrived }, i) => performance.timeOrigin + arrived - requests[i].asked)),
    cpu: median(requests.map(({ cpu }) => cpu)),
    peak: peakBytes / chats.at(-1).size,
    idle: idleBytes / 1e6,
  };
}

async function compareOn(pair, kind, total) {
  const [ours, builtIn] = await pair.samples(ROUNDS, (space) => measure(space, kind, total));
  const middle = (runs, field) => median(runs.map((run) => run[field]));
  const worst = (field) => Math.max(...ours.map((run) => run[field]));
  const [time, cpu] = ["ms", "cpu"].map((field) => middle(ours, field) / middle(builtIn, field));
  const [ms, peak, idle] = [middle(ours, "ms"), worst("peak"), worst("idle")];
  const shown = `time ${time.toFixed(2)}× (${ms.toFixed(0)} ms), CPU ${cpu.toFixed(2)}×, memory ${peak.toFixed(1)}×`;
  return { ms, idle, shown, met: time <= 1 && cpu <= 1 && peak < 6 };
}

export async function history({ row, growth }) {
  const pair = await Pair.create();
  const [usual] = Object.values(KINDS);
  const results = [];
  pair.ours.service.lenient = pair.builtIn.service.lenient = true;
  async function report(work, kind, total) {
    const result = await compareOn(pair, kind, total);
    results.push(result);
    row(work, result.shown, "1×, 1×, under 6×", result.met);
  }

  for (const [name, kind] of Object.entries(KINDS)) await report(`Request from 4 MB of ${name}`, kind, 4e6);
  await report("Request from 40 MB of reads", usual, 4e7);
  growth("History: 4 MB to 40 MB, time", results[0].ms, results.at(-1).ms);
  await report(
    "Request from 4 MB of reads, if an extension reads its messages",
    { ...usual, env: { BENCH_READ_PAYLOAD: "1" } },
    4e6,
  );

  const idle = Math.max(...results.map((result) => result.idle));
  row("Subprocess memory after any of those", `${idle.toFixed(1)} MB at most`, "under 15 MB", idle < 15);
  await pair.close();
}
