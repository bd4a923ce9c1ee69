// The shared case files through real pi. tests/unit/test_cases.c runs them at every chunk size.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { textOf } from "../standin/service.js";
import { has, inBoth, lacks } from "../support/suite.js";
import { ROOT } from "../support/workspace.js";

async function check(space, sample) {
  const run = await space.ask(sample.script ?? [sample]);
  const { chats } = space.service;
  const fedBack = chats[1] ? textOf(chats[1], "user", "tool").slice(textOf(chats[0], "user").length) : "";

  assert.equal(run.error, undefined);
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

for (const file of readdirSync(join(ROOT, "tests/cases"))) {
  for (const line of readFileSync(join(ROOT, "tests/cases", file), "utf8")
    .split("\n")
    .filter(Boolean)) {
    const sample = JSON.parse(line);
    inBoth(`case ${sample.name}`, (space) => check(space, sample), { files: sample.files });
  }
}
