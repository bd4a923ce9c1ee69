// What a request costs when the history is long, for the kinds of history that people have.
import { xml } from "../support/workspace.js";
import { median, Pair, probe } from "./pair.js";

const HISTORY_BYTES = 1e6;
const ROUNDS = 3;
const REQUESTS = 6;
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
  "writes of 8 kB": writes(),
  "writes, native dialect": writes({ PI_CLINE_DIALECT: "native" }),
  "messages of 4 kB in Japanese": talk(JAPANESE, 4000),
  "messages of 100 bytes": talk(PROSE, 100),
  "reads, if an extension reads the request's messages": { ...reads(8000), env: { BENCH_READ_PAYLOAD: "1" } },
};

/** Medians over one run's requests. */
async function measure(space, { bytes, env, play }, total) {
  const [script, prompts] = play(space);
  const { requests } = await probe(space, script, { ...env, BENCH_ROUNDS: total / bytes }, prompts);
  const chats = space.service.requests.splice(0).slice(-requests.length);
  return {
    ms: median(chats.map(({ arrived }, i) => performance.timeOrigin + arrived - requests[i].asked)),
    cpu: median(requests.map(({ cpu }) => cpu)),
  };
}

export async function history({ row, growth }) {
  const pair = await Pair.create();
  const middle = (runs, field) => median(runs.map((run) => run[field]));
  pair.ours.service.lenient = pair.builtIn.service.lenient = true;

  for (const [name, kind] of Object.entries(KINDS)) {
    const [ours, builtIn] = await pair.samples(ROUNDS, (space) => measure(space, kind, HISTORY_BYTES));
    const [time, cpu] = ["ms", "cpu"].map((field) => (middle(ours, field) / middle(builtIn, field)).toFixed(2));
    row(`A request after 1 MB of ${name}`, `time ${time}×, CPU ${cpu}× (${middle(ours, "cpu").toFixed(0)} ms)`);
  }
  const [usual] = Object.values(KINDS);
  const msAt = async (bytes) => (await measure(pair.ours, usual, bytes)).ms;
  growth("history", await msAt(HISTORY_BYTES), await msAt(10 * HISTORY_BYTES));
  await pair.close();
}
