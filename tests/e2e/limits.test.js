// The documented limits, a slow reader, and a soak.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { truncateSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { API_KEY } from "../standin/account.js";
import { chunk } from "../standin/chat.js";
import { textOf } from "../standin/service.js";
import { childrenOf, Subprocess } from "../support/drivers.js";
import { has, inBoth, once, seededRandom } from "../support/suite.js";
import { block, ROOT, xml } from "../support/workspace.js";

const MIB = 1 << 20;
const residentKb = (pid) => Number(execFileSync("ps", ["-o", "rss=", "-p", String(pid)]));

once("past each limit comes a clear refusal, and the subprocess goes on serving", async (space) => {
  const capped = ["sh", "-c", 'ulimit -v 500000 2>/dev/null; ulimit -t 20; exec "$@"', "sh"];
  const subprocess = new Subprocess(space, capped);
  const deep = `${"[".repeat(1001)}${"]".repeat(1001)}`;
  const answer = async (step) => {
    space.play([step]);
    const { message, calls } = await subprocess.chat();
    return message ?? calls[0].arguments.summary;
  };
  const edit = (path) => xml("replace_in_file", { path, diff: block("a", "b") });
  truncateSync(space.write("huge", ""), 32 * MIB + 1);
  execFileSync("mkfifo", [join(space.work, "pipe")]);

  has((await subprocess.chat({ system: "x".repeat(64 * MIB) })).message, "limit of 64 MiB");
  has((await subprocess.chat({ more: JSON.parse(deep) })).message, "1000 levels");
  has(
    await answer({ events: Array(17).fill(chunk({ content: `\n~~~text\n${"x".repeat(MIB)}` })) }),
    "16 MiB for a reply",
  );
  has(await answer({ status: 200, body: { padding: "x".repeat(17 * MIB) } }), "16 MiB for a reply");
  has(await answer({ events: ["data: ", ...Array(17).fill("x".repeat(MIB))], ending: "hang" }), "16 MiB for one event");
  has(await answer({ events: [`data: ${deep}\n\n`] }), "1000 levels");
  has(await answer({ calls: [["read_file", deep]] }), "1000 levels");
  has(await answer(edit("huge")), "huge was not changed", "32 MiB");
  has(await answer(edit("pipe")), "not a regular file");
  space.play([Array.from({ length: 200 }, (_, path) => xml("read_file", { path })).join("")]);
  assert.equal((await subprocess.chat()).calls.length, 128);

  subprocess.child.stdin.write('nonsense\n\n[]\n{"id":99,"op":"answer"}\n');
  const ids = [];
  subprocess.onEvent = ({ id }) => ids.push(id);
  subprocess.child.stdin.write('{"id":9007199254740991,"op":"nope"}\n{"id":4294967297,oops\n');
  has((await subprocess.request({ op: "nope" })).message, "no known op");
  assert.deepEqual(ids.slice(-3, -1), [2 ** 53 - 1, 2 ** 32 + 1]);
  space.play([{ events: [chunk({ content: "y".repeat(15 * MIB) }, "stop")] }]);
  assert.equal((await subprocess.chat({ system: "x".repeat(40 * MIB) })).text.length, 15 * MIB);
});

once("a slow reader makes the subprocess wait, not grow", async (space, t) => {
  const subprocess = new Subprocess(space);
  const padded = chunk({ content: "x", padding: "p".repeat(100_000) });
  let sent = 0;
  await subprocess.chat();
  const before = residentKb(subprocess.child.pid);
  space.play([
    {
      events: [
        ...Array(2000)
          .fill([padded, () => sent++])
          .flat(),
        chunk({}, "stop"),
      ],
    },
  ]);
  subprocess.child.stdout.pause();
  const result = subprocess.chat({ hooks: ["events"], timeoutMs: 1000 });
  await sleep(1500);

  const [sentMeanwhile, grownKb] = [sent, residentKb(subprocess.child.pid) - before];
  subprocess.child.stdout.resume();
  t.diagnostic(`${sentMeanwhile} of 2000 events were sent, and the subprocess grew by ${grownKb} kB`);

  // The stream has 200 MB. The kernel's buffers may take some tens of them.
  const { message, text } = await result;
  assert.deepEqual([message, text.length], [undefined, 2000]);
  assert.ok(sentMeanwhile < 1000 && grownKb < 15_000);
});

once("32 requests at once, with cancels, cuts and kills, each end once and stay apart", async (space) => {
  const random = seededRandom();
  // Under ASan a leak turns the exit status at the end of each round into a failure.
  space.env.PI_CLINE_BIN = join(ROOT, "build-asan/pi-cline");
  space.service.otherwise = (request) => {
    const [, mark, ending] = /<task>\n(\S+) (\w*)/.exec(textOf(request, "user"));
    return { reply: mark.repeat(30), size: 11, pace: 1, ending: ending || undefined };
  };
  const ends = { done: 0, error: 0 };

  for (let round = 0; round < 9; round++) {
    const subprocess = new Subprocess(space);
    const killed = round % 3 === 2;
    const requests = Array.from({ length: 32 }, async (_, i) => {
      const mark = `[${round}.${i}]`;
      const ending = ["", "", "", "reset", "close", "hang"][random(6)];
      const messages = [{ role: "user", content: `${mark} ${ending}` }];
      const pending = subprocess.chat({ messages });
      if (ending === "hang" || random(4) === 0)
        setTimeout(() => subprocess.send({ id: pending.id, op: "cancel" }), random(400));
      return { mark, ending, result: await pending };
    });
    if (killed) setTimeout(() => subprocess.child.kill("SIGKILL"), 100 + random(200));
    const outcomes = await Promise.all(requests);
    subprocess.child.stdin.end();
    assert.deepEqual(await subprocess.closed, killed && subprocess.child.signalCode ? [null, "SIGKILL"] : [0, null]);

    for (const { mark, ending, result } of outcomes) {
      assert.equal(result.events.filter(({ type }) => type === "done" || type === "error").length, 1);
      assert.equal(result.events.at(-1).type, result.type);
      assert.ok(mark.repeat(30).startsWith(result.text), result.text);
      if (result.type === "done") assert.deepEqual([result.text, ending], [mark.repeat(30), ""]);
      ends[result.type]++;
    }
  }
  assert.ok(ends.done > 30 && ends.error > 30, JSON.stringify(ends));
  assert.deepEqual(
    childrenOf(process.pid).filter(({ args }) => args.includes("pi-cline")),
    [],
  );
});

inBoth("in pi, 32 long histories at once stay apart, through cancels and a kill", async (space) => {
  space.extend(`pi.registerCommand("soak", { handler: async (_, ctx) => {
    const ai = await import("@earendil-works/pi-ai");
    const { execFileSync } = await import("node:child_process");
    const kill = () => void execFileSync("pkill", ["-KILL", "-P", String(process.pid), "pi-cline"]);
    const ask = async (round, i) => {
      const messages = Array(40).fill({ role: "user", content: ("[" + round + "." + i + "]").repeat(2000), timestamp: 1 });
      const options = {
        apiKey: "${API_KEY}",
        signal: i % 4 ? undefined : AbortSignal.timeout(i),
        onPayload: round === 1 && i === 1 ? kill : undefined,
      };
      const reply = await (ctx.modelRegistry.complete?.(ctx.model, { messages }, options) ?? ai.completeSimple(ctx.model, { messages }, options));
      return reply.stopReason === "aborted" ? "aborted" : (reply.errorMessage ?? reply.content[0].text);
    };
    const ends = [];
    for (const round of [0, 1, 2]) ends.push(await Promise.all(Array.from({ length: 32 }, (_, i) => ask(round, i))));
    process.stderr.write(JSON.stringify(ends));
  } });`);
  space.service.otherwise = (request) => ({
    reply: [...new Set(textOf(request, "user").match(/\[[\d.]+\]/g))].join(),
    pace: 30,
  });
  const { stderr, status } = await space.ask([], { prompt: "/soak" });
  const ends = JSON.parse(stderr);

  assert.equal(status, 0);
  for (const [round, texts] of ends.entries()) {
    for (const [i, text] of texts.entries()) {
      const allowed = [`[${round}.${i}]`, ...(i % 4 ? [] : ["aborted"])];
      assert.ok(
        allowed.includes(text) || (round === 1 && text.includes("subprocess terminated")),
        `${round}.${i}: ${text}`,
      );
    }
  }
  has(ends.flat().join(), "aborted", "subprocess terminated", "[2.31]");
});
