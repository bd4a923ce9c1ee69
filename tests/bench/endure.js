// Memory, connections, the prompt cache and the session file, over many turns.
import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import { textOf } from "../standin/service.js";
import { Subprocess } from "../support/drivers.js";
import { withoutCacheMarks } from "../support/suite.js";
import { block, Workspace, xml } from "../support/workspace.js";

/** Linux only. */
const megabytes = (pid, field) =>
  Number(new RegExp(`${field}:\\s*(\\d+)`).exec(readFileSync(`/proc/${pid}/status`, "utf8"))[1]) / 1000;

async function memory({ row, growth }) {
  const space = await Workspace.create();
  const subprocess = new Subprocess(space);
  const { pid } = subprocess.child;
  const idle = () => sleep(100).then(() => megabytes(pid, "VmRSS"));
  async function turns(count) {
    const start = performance.now();
    for (let i = 0; i < count; i++) await subprocess.chat();
    space.service.requests.length = 0;
    return performance.now() - start;
  }
  space.service.otherwise = { reply: `Reading.\n${xml("read_file", { path: "a" })}` };

  await turns(20);
  const hundred = await turns(100);
  const before = await idle();
  const thousand = await turns(1000);
  const after = await idle();
  row("Subprocess memory when idle", `${before.toFixed(1)} MB, and ${after.toFixed(1)} after 1,000 turns`);
  growth("turns", hundred, thousand);

  await space.close();
}

async function task({ row }) {
  const space = await Workspace.create();
  const source = Array.from({ length: 150 }, (_, i) => `export const value${i} = compute("${i}");\n`).join("");
  const steps = (path) => [
    `I will make ${path}.\n${xml("write_to_file", { path, content: `\n${source}` })}`,
    xml("replace_in_file", { path, diff: block('export const value7 = compute("7");', "export const value7 = 7;") }),
    xml("execute_command", { command: `wc -l ${path}` }),
  ];
  await space.ask(
    Array.from({ length: 10 }, (_, i) => steps(`file${i}.js`))
      .flat()
      .slice(0, 29),
  );
  const { chats, connections } = space.service;
  const sent = chats.map(({ body }) => withoutCacheMarks(body.messages));
  const repeating = sent
    .slice(1)
    .filter((messages, i) => isDeepStrictEqual(messages.slice(0, sent[i].length), sent[i])).length;
  const prompt = Buffer.byteLength(textOf(chats[0], "system"));
  const session = readFileSync(space.sessionFile, "utf8");
  const factor = session.length / session.replace(/,"\w+Signature":"(?:[^"\\]|\\.)*"/g, "").length;

  row(
    `A task of ${chats.length} requests`,
    `${connections} connection; ${repeating} of ${chats.length - 1} repeat the one before as a prefix`,
  );
  row("Its session file, against one without turn state", `${factor.toFixed(2)}×`);
  row("The system prompt, pi's part included", `${prompt.toLocaleString("en")} bytes`);
  await space.close();
}

export async function endure(report) {
  await memory(report);
  await task(report);
}
