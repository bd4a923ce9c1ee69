// The decisions of the TypeScript glue that must never go wrong, tested without pi.
import assert from "node:assert/strict";
import { test } from "node:test";
import { say } from "../generated/messages.ts";
import { wireMessage } from "../src/extension/subprocess/protocol.ts";
import { registerApproval } from "../src/extension/tools/approval.ts";

/** Whether pi may run a call for which the subprocess asked `question`, when the user picks `answer`. */
async function mayRun({ question = "Run rm?", answer, hasUI = true }) {
  const hooks = new Map();
  const questions = registerApproval({ on: (event, hook) => hooks.set(event, hook) });
  if (question) questions.set("call", question);
  const verdict = await hooks.get("tool_call")({ toolCallId: "call" }, { hasUI, ui: { select: async () => answer } });
  return !verdict?.block;
}

test("a call that needs approval runs only after a yes", async () => {
  assert.equal(await mayRun({ answer: say.approve_yes() }), true);
  assert.equal(await mayRun({ answer: say.approve_no() }), false);
  assert.equal(await mayRun({ answer: undefined }), false, "Esc");
  assert.equal(await mayRun({ answer: say.approve_yes(), hasUI: false }), false, "no screen");
});

test("a call that needs no approval runs unasked", async () => {
  assert.equal(await mayRun({ question: null, answer: say.approve_no() }), true);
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
