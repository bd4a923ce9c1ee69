// Whole `pi -p` runs, through our provider and through the built-in one in turn.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { API_KEY } from "../standin/account.js";
import { MODEL } from "../standin/catalog.js";
import { chunk, eventsOf } from "../standin/chat.js";
import { ROOT, run, Workspace, xml } from "../support/workspace.js";

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
const now = () => performance.timeOrigin + performance.now();
const LINE = "The quick brown fox jumps over the lazy dog again.\n";
const textOfSize = (bytes) => LINE.repeat(bytes / LINE.length);

/** The built-in provider is registered by an extension too, as other Cline extensions do it. */
async function workspaceFor(ours) {
  const space = await Workspace.create({ settings: { compaction: { enabled: false } } });
  const cost = { input: 0, output: 0, cacheRead: 0, cacheWrite: 0 };
  const models = [
    { id: MODEL, name: "m", reasoning: false, input: ["text"], contextWindow: 200_000, maxTokens: 64_000, cost },
  ];
  const provider = { baseUrl: `${space.service.url}/api/v1`, api: "openai-completions", apiKey: API_KEY, models };
  delete space.env.PI_CLINE_BIN;
  if (!ours) {
    space.extensions = [];
    space.extend(`pi.registerProvider("cline", ${JSON.stringify(provider)});`);
  }
  return space;
}

/** pi does not wait for the subprocess, so a shell around that notes its CPU. The shell's own is left out. */
async function cpuSeconds(space, script) {
  const wrapper = `#!/bin/bash\n'${join(ROOT, "build/pi-cline")}' "$@"\ntimes > '${space.work}/times'\n`;
  const seconds = (text) =>
    [
      ...text
        .trim()
        .split("\n")
        .at(-1)
        .matchAll(/(\d+)m([\d.]+)s/g),
    ].reduce((sum, [, m, s]) => sum + m * 60 + Number(s), 0);
  space.write("times", "");
  space.play(script);
  const env = { ...space.env, PI_CLINE_BIN: space.write("../timed", wrapper, 0o755) };
  const line = space.commandLine("--no-session", "-p", "Go.");
  const { stdout, stderr } = await run("bash", ["-c", '"$@" >/dev/null; times', "bash", process.execPath, ...line], {
    cwd: space.work,
    env,
  });
  if (stderr || space.service.script.length) throw new Error(`the run failed: ${stderr}`);
  while (space.ours && !space.read("times")) await new Promise((resolve) => setTimeout(resolve, 5));
  return seconds(stdout) + seconds(space.read("times"));
}

async function probe(space, script, variables) {
  space.play(script);
  const line = space.commandLine("-e", join(ROOT, "tests/bench/probe.ts"), "--no-session", "-p", "Go.");
  await space.pi(line, { env: { ...space.env, ...variables } });
  return JSON.parse(readFileSync(join(space.work, "probe.json"), "utf8"));
}

/** Milliseconds from pi having the history to the stand-in having the whole request. */
async function buildMs(space, bytes) {
  const read = (i) => (space.ours ? xml("read_file", { path: i }) : { calls: [["read", { path: String(i) }]] });
  const before = space.service.chats.length;
  const { asked } = await probe(space, [0, 1, 2, 3, 4, 5, 6, 7].map(read), { BENCH_HISTORY: bytes });
  const times = space.service.chats.slice(before).map(({ arrived }, i) => performance.timeOrigin + arrived - asked[i]);
  space.service.requests.length = 0;
  return median(times);
}

async function delayMs(space) {
  const events = Array(300).fill((response) => response.write(chunk({ content: ` ${now().toFixed(3)}` })));
  return median(
    (await probe(space, [{ events: [...events, chunk({}, "stop")], pace: 5 }], { BENCH_DELAYS: "1" })).delays,
  );
}

export async function compare({ row, growth }) {
  const spaces = [await workspaceFor(true), await workspaceFor(false)];
  const streamed = (step) => ({ events: eventsOf({ ...step, size: 16 }) });
  const content = textOfSize(300_000);
  spaces[0].ours = true;

  /** Medians for ours and the built-in, taken in turn so that both meet the same load. */
  async function both(rounds, measure) {
    const samples = [[], []];
    for (let i = 0; i < rounds * 2; i++) samples[i % 2].push(await measure(spaces[i % 2]));
    return samples.map(median);
  }
  function ratio(work, [ours, builtIn], most, unit) {
    const shown = (value) => (unit === "s" ? value.toFixed(2) : value.toFixed(0));
    row(
      work,
      `${(ours / builtIn).toFixed(2)}× (${shown(ours)} ${unit} against ${shown(builtIn)})`,
      `at most ${most}×`,
      ours / builtIn <= most,
    );
  }

  await both(1, (space) => cpuSeconds(space, ["Warming the caches."]));
  const short = await both(15, (space) => cpuSeconds(space, ["Hello."]));
  const lessStart = (times) => times.map((time, i) => time - short[i]);
  const text = streamed({ reply: textOfSize(1e6) });
  const writes = [
    streamed({ reply: xml("write_to_file", { path: "f", content }) }),
    streamed({ calls: [["write", { path: "f", content }]] }),
  ];
  const textCpu = lessStart(await both(7, (space) => cpuSeconds(space, [text])));

  ratio("1 MB of text in 16-byte deltas, CPU less start-up", textCpu, 0.5, "s");
  ratio(
    "A 300 KB write in 16-byte deltas, CPU less start-up",
    lessStart(await both(7, (space) => cpuSeconds(space, [writes[space.ours ? 0 : 1], "Done."]))),
    0.5,
    "s",
  );
  ratio("A whole short turn, CPU", short, 1.1, "s");

  const [delay, builtInDelay] = await both(1, delayMs);
  row(
    "From a delta being sent to pi's event, median",
    `${delay.toFixed(2)} ms (built-in ${builtInDelay.toFixed(2)})`,
    "under 2 ms",
    delay < 2,
  );
  const build = await both(11, (space) => buildMs(space, 4e6));
  ratio("Building and sending a request from 4 MB of history", build, 1, "ms");
  growth("History: 4 MB to 40 MB, time", build[0], await buildMs(spaces[0], 4e7));
  const long = streamed({ reply: textOfSize(1e7) });
  const longCpu = [];
  for (let i = 0; i < 3; i++) longCpu.push(await cpuSeconds(spaces[0], [long]));
  growth("Reply: 1 MB to 10 MB, CPU", textCpu[0], median(longCpu) - short[0]);
  await Promise.all(spaces.map((space) => space.close()));
}
