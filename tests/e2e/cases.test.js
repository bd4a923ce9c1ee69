// The case files through real pi, whose tools tests/unit/test_cases.c only plays. One pi takes all that it can.
import assert from "node:assert/strict";
import { readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { textOf } from "../standin/service.js";
import { Rpc } from "../support/drivers.js";
import { has, inBoth, lacks } from "../support/suite.js";
import { ROOT } from "../support/workspace.js";

const samples = readdirSync(join(ROOT, "tests/cases"))
  .flatMap((file) => readFileSync(join(ROOT, "tests/cases", file), "utf8").split("\n"))
  .filter(Boolean)
  .map((line) => JSON.parse(line));

async function check(space, rpc, sample) {
  for (const name of readdirSync(space.work)) rmSync(join(space.work, name), { recursive: true });
  for (const [name, content] of Object.entries(sample.files ?? {})) space.write(name, content);
  space.service.requests.length = 0;
  space.play([...(sample.script ?? [sample])]);
  await rpc.call("new_session");
  const run = await rpc.promptThroughRetries("Do the job.");
  const { chats } = space.service;
  const fedBack = chats[1] ? textOf(chats[1], "user", "tool").slice(textOf(chats[0], "user").length) : "";

  assert.equal(Boolean(run.error), Boolean(sample.fails), run.error);
  for (const [name, wanted] of Object.entries(sample.after ?? {})) {
    assert.ok([wanted].flat().includes(space.read(name)), `${name} is ${JSON.stringify(space.read(name))}`);
  }
  has(fedBack, ...(sample.next_request_has ?? []));
  lacks(fedBack, ...(sample.next_request_lacks ?? []));
  has(run.shown, ...(sample.shown ?? []));
  lacks(run.shown, ...(sample.not_shown ?? []));
  for (const text of sample.shown_once ?? []) assert.equal(run.shown.split(text).length, 2);
  if (sample.pi_calls)
    assert.deepEqual(
      run.called.filter((name) => name !== "cline_notice"),
      sample.pi_calls,
    );
  if (sample.requests) assert.equal(chats.length, sample.requests);
}

for (const [flags, group] of Map.groupBy(samples, (sample) => (sample.flags ?? []).join(" "))) {
  inBoth(
    `the cases ${flags}`.trim(),
    async (space, t) => {
      const rpc = new Rpc(space, "--no-session", ...flags.split(" ").filter(Boolean));
      for (const sample of group) await t.test(sample.name, () => check(space, rpc, sample));
    },
    { settings: { compaction: { enabled: false } } },
  );
}
