// The decisions of the TypeScript glue that must never go wrong, tested without pi.
import assert from "node:assert/strict";
import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { say } from "../generated/messages.ts";
import { wireMessage } from "../src/extension/subprocess/protocol.ts";
import { hashOfSources } from "../src/extension/subprocess/sources.ts";
import { askApproval } from "../src/extension/ui/approval.ts";

/** What comes of the dialog when the user picks `choice` and then types `words`; undefined stands for Esc. */
async function answer(choice, words) {
  let stopped = false;
  const ctx = { ui: { select: async () => choice, input: async () => words }, abort: () => (stopped = true) };
  const { refusal, always = false } = await askApproval(ctx, "Run rm?", "Always");
  return { refusal, always, stopped };
}

test("a call that needs approval runs only after a yes", async () => {
  assert.deepEqual(await answer(say.approve_yes()), { refusal: undefined, always: false, stopped: false });
  assert.deepEqual(await answer("Always"), { refusal: undefined, always: true, stopped: false });
  assert.deepEqual(await answer(say.approve_no()), { refusal: say.not_approved(), always: false, stopped: false });
});

test("the user's words go to the model, and Esc stops the run", async () => {
  const refusal = say.not_approved_because({ words: "Use git." });
  assert.deepEqual(await answer(say.approve_no_because(), "Use git."), { refusal, always: false, stopped: false });
  for (const choice of [undefined, say.approve_no_because()])
    assert.deepEqual(await answer(choice), { refusal: say.not_approved(), always: false, stopped: true });
});

const sent = (message) => JSON.parse(JSON.stringify(wireMessage(message)));
const content = [{ type: "text", text: "Text.", textSignature: "state" }];

test("a tool result is sent with its success or failure, and without its details", () => {
  for (const isError of [true, false]) {
    const result = { role: "toolResult", timestamp: 1, toolCallId: "call", isError, content };
    assert.deepEqual(sent({ ...result, details: { notJson: 1n } }), result);
  }
});

test("a reply is sent with its origin, its ending and its turn state", () => {
  const origin = { provider: "cline", model: "a/b" };
  const reply = {
    role: "assistant",
    timestamp: 1,
    ...origin,
    stopReason: "aborted",
    usage: { totalTokens: 7 },
    content,
  };
  assert.deepEqual(sent(reply), reply);
});

test("the sources match a shipped binary with either line end, and not after an edit", (t) => {
  const root = fs.mkdtempSync(join(tmpdir(), "pi-cline-"));
  t.after(() => fs.rmSync(root, { recursive: true }));
  for (const folder of ["src/base", "generated"]) fs.mkdirSync(join(root, folder), { recursive: true });
  for (const name of ["package.json", "meson.build"]) fs.writeFileSync(join(root, name), '{"version":"1"}');
  const hashWith = (source) => {
    fs.writeFileSync(join(root, "src/base/a.c"), source);
    return hashOfSources(root);
  };
  assert.equal(hashWith("int a;\r\n"), hashWith("int a;\n"));
  assert.notEqual(hashWith("int b;\n"), hashWith("int a;\n"));
});
