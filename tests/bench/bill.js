// What one task costs in tokens, through pi-cline in each dialect and through pi's built-in provider.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { textOf } from "../standin/service.js";
import { ROOT, xml } from "../support/workspace.js";
import { workspaceFor } from "./pair.js";
import { FAILURES, PROMPT, plantProject, roundsOf } from "./task.js";

/** Claude's prices, in units of one uncached input token. */
const PRICE = { output: 5, cacheRead: 0.1, cacheWrite: 1.25 };
const TOKENS_AROUND_A_MESSAGE = 4;

/** The tokenizer is large and only this benchmark needs it, so it is no dependency of the package. */
function loadTokenizer() {
  const folder = join(ROOT, "build/tokenizer");
  const module = join(folder, "node_modules/gpt-tokenizer");
  if (!existsSync(module))
    execFileSync("npm", ["install", "--prefix", folder, "--ignore-scripts", "gpt-tokenizer@4.0.0"]);
  return createRequire(join(folder, "index.js"))("gpt-tokenizer/encoding/o200k_base").countTokens;
}

function stepOf([words, ...calls], side) {
  const size = 1000;
  if (side !== "xml") return { reply: words, calls: calls.map((call) => call[side === "pi" ? "pi" : "cline"]), size };
  if (calls.length === 0) return { reply: xml("attempt_completion", { result: words }), size };
  return { reply: [words, ...calls.map(({ cline }) => xml(...cline))].join("\n").trim(), size };
}

/** Plays the task, and checks that it was done. */
async function play(script, side) {
  const space = await workspaceFor(side !== "pi");
  if (space.ours) space.env.PI_CLINE_DIALECT = side;
  plantProject(space);
  const { results, stderr } = await space.ask([...script], { prompt: PROMPT });
  const { chats } = space.service;
  await space.close();

  assert.equal(chats.length, script.length, stderr);
  assert.equal(results.at(-1).isError, false, "the last test run failed");
  for (const name of FAILURES) assert.ok(textOf(chats[1], "user", "tool").includes(name), `not told: ${name}`);
  return chats.map(({ body }) => body);
}

function flatten(message) {
  const calls = (message.tool_calls ?? []).map((call) => call.function.name + call.function.arguments);
  return [textOf({ body: { messages: [message] } }), ...calls].join("\n");
}

/** A request pays the cache's price for as long as it repeats the one before, from its functions on. */
function billOf(script, requests, count) {
  let bill = 0;
  let before = [];
  for (const { tools, messages } of requests) {
    const texts = [tools ? JSON.stringify(tools) : "", ...messages.map(flatten)];
    let cached = true;
    for (const [i, text] of texts.entries()) {
      cached &&= text === before[i];
      bill += (count(text) + TOKENS_AROUND_A_MESSAGE) * (cached ? PRICE.cacheRead : PRICE.cacheWrite);
    }
    before = texts;
  }
  for (const { reply, calls = [] } of script)
    bill += PRICE.output * count([reply, ...calls.map(([name, args]) => name + JSON.stringify(args))].join("\n"));
  return bill;
}

export async function bill({ row }) {
  const count = loadTokenizer();
  const whole = (number) => Math.round(number).toLocaleString("en");
  for (const kind of ["quiet", "noisy"]) {
    const bills = {};
    for (const side of ["pi", "xml", "native"]) {
      const script = roundsOf(kind === "noisy").map((round) => stepOf(round, side));
      bills[side] = billOf(script, await play(script, side), count);
    }
    const [inXml, native] = [bills.xml, bills.native].map((ours) => (ours / bills.pi).toFixed(2));
    row(`The bill of a ${kind} task`, `${inXml}× (${whole(bills.xml)} against ${whole(bills.pi)}); native ${native}×`);
  }
}
