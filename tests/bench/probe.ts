// Loaded beside either provider. It can make the history long, and notes when pi sees things. Linux only.
import { readFileSync, writeFileSync } from "node:fs";

const { BENCH_ROUNDS, BENCH_DELAYS } = process.env;
const now = () => performance.timeOrigin + performance.now();
const proc = (path) => readFileSync(`/proc/${path}`, "utf8");

/** The provider's subprocess, if it has one. */
const children = () => proc(`self/task/${process.pid}/children`).match(/\d+/g) ?? [];

/** Of pi, its children, and those that have ended, whose times come in hundredths of a second. */
function cpuMs() {
  const { user, system } = process.cpuUsage();
  const [endedUser, endedSystem] = proc("self/stat").split(") ")[1].split(" ").slice(13).map(Number);
  const living = children().map((pid) => Number.parseInt(proc(`${pid}/schedstat`), 10) / 1e6);
  return living.reduce((sum, ms) => sum + ms, (user + system) / 1e3 + (endedUser + endedSystem) * 10);
}

/** Copies of the run's second round, as the provider stored it.  */
function copiesOf(messages) {
  const [, first, end] = messages.flatMap(({ role }, i) => (role === "assistant" ? i : []));

  const round = JSON.stringify(messages.slice(first, end));
  return Array.from({ length: Number(BENCH_ROUNDS) }, () => JSON.parse(round)).flat();
}

export default function (pi) {
  const notes = { delays: [], requests: [] };
  let history = [];

  if (BENCH_ROUNDS) {
    pi.on("context", ({ messages }) => {
      if (messages.filter(({ role }) => role === "assistant").length < 2) return;
      if (history.length === 0) history = copiesOf(messages);
      notes.requests.push({ cpu: cpuMs(), asked: now() });
      return { messages: [messages[0], ...history, ...messages.slice(1)] };
    });
    pi.on("after_provider_response", () => {
      const request = notes.requests.at(-1);
      if (request) request.cpu = cpuMs() - request.cpu;
    });
  }
  if (BENCH_DELAYS) {
    pi.on("message_update", ({ assistantMessageEvent: { delta } }) => {
      for (const sent of delta?.match(/\d+\.\d+/g) ?? []) notes.delays.push(now() - Number(sent));
    });
  }
  pi.on("agent_end", () => writeFileSync("probe.json", JSON.stringify(notes)));
}
