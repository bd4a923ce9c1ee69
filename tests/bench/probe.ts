// Loaded beside either provider. It can supply a long history, and notes when pi sees things.
import { writeFileSync } from "node:fs";

const now = () => performance.timeOrigin + performance.now();

export default function (pi) {
  const notes = { delays: [], asked: [] };
  const history = Array.from({ length: Number(process.env.BENCH_HISTORY ?? 0) / 4000 }, (_, i) => {
    const content = [
      {
        type: "text",
        text: `${i} ${'A line of "earlier" talk, as long as a line of code is.\n'.repeat(72)}`.slice(0, 4000),
      },
    ];
    const usage = { input: 0, output: 0, cacheRead: 0, cacheWrite: 0, totalTokens: 0 };
    return i % 2
      ? { role: "assistant", content, provider: "x", model: "x", stopReason: "stop", usage, timestamp: 1 }
      : { role: "user", content, timestamp: 1 };
  });

  if (history.length) {
    pi.on("context", ({ messages }) => {
      notes.asked.push(now());
      return { messages: [...history, ...messages] };
    });
  }
  if (process.env.BENCH_DELAYS) {
    pi.on("message_update", ({ assistantMessageEvent: { delta } }) => {
      for (const sent of delta?.match(/\d+\.\d+/g) ?? []) notes.delays.push(now() - Number(sent));
    });
  }
  pi.on("agent_end", () => writeFileSync("probe.json", JSON.stringify(notes)));
}
