// Whole `pi -p` runs, through our provider and through the built-in one in turn.
import { join } from "node:path";
import { chunk, eventsOf } from "../standin/chat.js";
import { ROOT, run, xml } from "../support/workspace.js";
import { median, Pair, probe } from "./pair.js";

const now = () => performance.timeOrigin + performance.now();
const lineOf = (i) => `The quick brown fox jumps over lazy dog ${String(i).padStart(9)}.\n`;

/** No line repeats another, or the text would be cut off as a cycle. */
const textOfSize = (bytes) => Array.from({ length: bytes / lineOf(0).length }, (_, i) => lineOf(i)).join("");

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

async function delayMs(space) {
  const events = Array(300).fill((response) => response.write(chunk({ content: ` ${now().toFixed(3)}` })));
  return median(
    (await probe(space, [{ events: [...events, chunk({}, "stop")], pace: 5 }], { BENCH_DELAYS: "1" })).delays,
  );
}

export async function compare({ row, ratio, growth }) {
  const pair = await Pair.create();
  const both = (rounds, measure) => pair.medians(rounds, measure);
  const streamed = (step) => ({ events: eventsOf({ ...step, size: 16 }) });
  const content = textOfSize(300_000);

  await both(1, (space) => cpuSeconds(space, ["Warming the caches."]));
  const short = await both(15, (space) => cpuSeconds(space, ["Hello."]));
  const lessStart = (times) => times.map((time, i) => time - short[i]);
  const text = streamed({ reply: textOfSize(1e6) });
  const writes = [
    streamed({ reply: xml("write_to_file", { path: "f", content }) }),
    streamed({ calls: [["write", { path: "f", content }]] }),
  ];
  const textCpu = lessStart(await both(7, (space) => cpuSeconds(space, [text])));

  ratio("1 MB of text in 16-byte deltas, CPU less start-up", textCpu);
  ratio(
    "A 300 KB write in 16-byte deltas, CPU less start-up",
    lessStart(await both(7, (space) => cpuSeconds(space, [writes[space.ours ? 0 : 1], "Done."]))),
  );
  ratio("A whole short turn, CPU", short);

  const [delay, builtInDelay] = await both(1, delayMs);
  row("From a delta being sent to pi's event, median", `${delay.toFixed(2)} ms (built-in ${builtInDelay.toFixed(2)})`);
  const long = streamed({ reply: textOfSize(1e7) });
  const longCpu = [];
  for (let i = 0; i < 3; i++) longCpu.push(await cpuSeconds(pair.ours, [long]));
  growth("streamed text", textCpu[0], median(longCpu) - short[0]);
  await pair.close();
}
