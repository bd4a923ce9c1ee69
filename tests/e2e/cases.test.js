// The fixtures of tests/turns/ through real pi, whose tools tests/rig/ only imitates. One pi takes all that it can.
import assert from "node:assert/strict";
import { readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { expand, expandFile, patternOf, readFixtures, stepsOf } from "../rig/fixtures.js";
import { textOf } from "../standin/service.js";
import { Rpc } from "../support/drivers.js";
import { inBoth } from "../support/suite.js";

// These sections reach into the subprocess protocol or the bytes of a request, so only the C player has them.
const C_ONLY = ["with", "messages", "minutes", "answers", "op", "events", "added", "sent", "wire", "never"];
const SET_UP = ["file", "tools", "user", "reasoning", "reply", "call", "usage", "http"];

const only = (sections, kind) => sections.filter((section) => section.kind === kind);
const lines = (body) => body.split("\n").filter(Boolean);

function suitsRealPi({ sections }) {
  return (
    !sections.some(({ kind }) => C_ONLY.includes(kind)) &&
    only(sections, "user").length === 1 &&
    only(sections, "http").every(({ argument }) => argument === "200")
  );
}

function expectLines(text, body, wanted) {
  for (const line of lines(body)) assert.equal(patternOf(`…${line}…`).test(text), wanted, `${line}\nin:\n${text}`);
}

/** What request `number` adds to the one before it, on the user's side. */
function told({ chats }, number) {
  const index = Number(number || 2) - 1;
  return textOf(chats[index], "user", "tool").slice(textOf(chats[index - 1], "user", "tool").length);
}

const checks = {
  after: ({ space, argument, body }) =>
    assert.match(space.read(argument) ?? "(no file)\n", patternOf(body, expandFile)),
  told: ({ space, argument, body }) => expectLines(told(space.service, argument), body, true),
  "not told": ({ space, argument, body }) => expectLines(told(space.service, argument), body, false),
  shown: ({ run, body }) => expectLines(run.shown, body, true),
  "not shown": ({ run, body }) => expectLines(run.shown, body, false),
  "shown once": ({ run, body }) => assert.equal(run.shown.split(expand(body)).length, 2),
  "pi calls": ({ run, body }) =>
    assert.match(run.called.filter((name) => name !== "cline_notice").join(", ") || "(none)", patternOf(body)),
  requests: ({ space, argument }) => assert.equal(space.service.chats.length, Number(argument)),
  error: ({ run, body }) => assert.match(run.error, patternOf(body)),
};

async function play(space, rpc, { sections }) {
  for (const name of readdirSync(space.work)) rmSync(join(space.work, name), { recursive: true });
  for (const { argument, body } of only(sections, "file")) space.write(argument, expandFile(body));
  space.service.requests.length = 0;
  space.play(stepsOf(sections));
  await rpc.call("new_session");
  const run = await rpc.promptThroughRetries(expand(only(sections, "user")[0].body));

  if (only(sections, "error").length === 0) assert.ok(!run.error, run.error);
  for (const section of sections.filter(({ kind }) => !SET_UP.includes(kind) && kind !== "counted")) {
    assert.ok(checks[section.kind], `add "${section.kind}" to checks or to C_ONLY`);
    checks[section.kind]({ space, run, ...section });
  }
}

const toolsOf = ({ sections }) => only(sections, "tools")[0]?.argument;

for (const [tools, group] of Map.groupBy(readFixtures().filter(suitsRealPi), toolsOf)) {
  inBoth(
    tools ? `the fixtures with only ${tools}` : "the fixtures",
    async (space, t) => {
      const rpc = new Rpc(space, "--no-session", ...(tools ? ["--tools", tools] : []));
      for (const fixture of group) await t.test(fixture.name, () => play(space, rpc, fixture));
    },
    { settings: { compaction: { enabled: false } } },
  );
}
