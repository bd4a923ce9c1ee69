// Fitting a request to its model, and mending one that is refused.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { MODEL } from "../standin/catalog.js";
import { chunk } from "../standin/chat.js";
import { textOf } from "../standin/service.js";
import { signatureOf, upstream } from "../standin/upstream.js";
import { Rpc, Subprocess } from "../support/drivers.js";
import { assertPrefixes, has, inBoth, lacks, once } from "../support/suite.js";
import { ROOT, xml } from "../support/workspace.js";

const MENDS = "../agent/pi-cline/mends.json";
const thinker = (id, more) => ({ id, reasoning: true, ...more });
const lastBody = (space) => space.service.chats.at(-1).body;
const takeRefusals = (space) => space.service.refusals.splice(0);
const IMAGE = [{ role: "user", content: [{ type: "image", data: "AAAA", mimeType: "image/png" }] }];
const read = { calls: [["read_file", { path: "a" }]] };

function sender(space) {
  const subprocess = new Subprocess(space);
  return async (model, more) => (await subprocess.chat({ model, ...more })) && lastBody(space);
}

once("thinking is switched off the way each family wants, or not at all", async (space) => {
  const send = sender(space);
  const off = async (...args) => {
    const { reasoning, reasoning_effort, thinking } = await send(thinker(...args));
    return JSON.stringify({ reasoning, reasoning_effort, thinking });
  };
  assert.equal(await off("cline-pass/kimi-k3"), '{"reasoning":{"enabled":false}}');
  assert.equal(await off("deepseek/v4"), '{"reasoning":{"enabled":false},"thinking":{"type":"disabled"}}');
  assert.equal(await off("cline-pass/qwen3.8-max"), '{"reasoning_effort":"none"}');
  assert.equal(await off("zai/glm-5"), '{"reasoning":{"exclude":true}}');
  assert.equal(await off("deepseek/r1", { thinkingLevelMap: { off: null } }), "{}");

  const gaps = thinker("a/b", { thinkingLevelMap: { minimal: null, medium: null, xhigh: null } });
  for (const [reasoning, sent] of Object.entries({ minimal: "low", medium: "high", max: "high" })) {
    assert.equal((await send(gaps, { reasoning })).reasoning_effort, sent);
  }
});

once(
  "the output limit is the usual one, the caller's up to the ceiling, or what the window has left",
  async (space) => {
    const send = sender(space);
    const model = { id: "a/b", maxTokens: 32_000, maxOutput: 100_000 };
    const history = (totalTokens) => [
      { role: "user", content: "x".repeat(600_000) },
      { role: "assistant", content: [{ type: "text", text: "Fine." }], usage: { totalTokens } },
      { role: "user", content: "y".repeat(3000) },
    ];
    assert.equal((await send(model)).max_tokens, 32_000);
    assert.equal((await send(model, { maxTokens: 90_000 })).max_tokens, 90_000);
    assert.equal((await send(model, { maxTokens: 150_000 })).max_tokens, 100_000);
    assert.equal((await send(model, { messages: history(150_000) })).max_tokens, 32_000);
    const { max_tokens } = await send(model, { messages: history(180_000) });
    assert.ok(max_tokens > 18_000 && max_tokens <= 19_000, max_tokens);
  },
);

once("samplingParams win, and long retention is asked for where a family has it", async (space) => {
  const send = sender(space);
  const samplingParams = { max_completion_tokens: 7, reasoning: { effort: "low" }, temperature: 1, stream: false };
  const body = await send(thinker(MODEL), { reasoning: "high", temperature: 0, samplingParams });
  assert.deepEqual(
    [body.max_tokens, body.max_completion_tokens, body.reasoning_effort, body.reasoning, body.temperature, body.stream],
    [undefined, 7, undefined, { effort: "low" }, 1, true],
  );
  const hours = async (...args) => JSON.stringify(await send(...args)).split('"ttl":"1h"').length - 1;
  assert.equal(await hours({}, { cacheRetention: "long" }), 3);
  assert.equal(await hours({}, { env: { PI_CACHE_RETENTION: "long" } }), 3);
  assert.equal((await hours({})) + (await hours({ id: "qwen/q" }, { cacheRetention: "long" })), 0);
});

once("per-level samplingParams, reasoning tokens and the answering model pass through pi", async (space) => {
  const overrides = { [MODEL]: { samplingParamsByThinkingLevel: { high: { top_p: 0.5 }, low: { top_p: 0.1 } } } };
  const usage = { prompt_tokens: 9, completion_tokens: 7, completion_tokens_details: { reasoning_tokens: 5 } };
  space.write("../agent/models.json", JSON.stringify({ providers: { cline: { modelOverrides: overrides } } }));
  const step = { events: [chunk({ content: "Hi." }, "stop", { model: "other/m", usage })] };
  const [reply] = (await space.ask([step], { flags: ["--thinking", "high"] })).replies;
  assert.deepEqual([lastBody(space).top_p, reply.usage.reasoning, reply.responseModel], [0.5, 5, "other/m"]);
});

once("pi's request to keep the cache warm is a real one, and may come back empty", async (space) => {
  const rpc = new Rpc(space);
  assert.deepEqual((await rpc.call("get_state")).model.promptCache, { short: 300, long: 3600 });
  space.play([xml("execute_command", { command: "true" }) + xml("execute_command", { command: "false" })]);
  const messages = (await rpc.prompt("Go.")).messages.filter(({ role }) => role !== "system").slice(0, 3);
  const sessionOpenId = /"run":"(\w+)"/.exec(messages[1].content[0].thoughtSignature)[1];

  space.play([{ reply: "", finish: "length" }]);
  const warm = await new Subprocess(space).chat({ messages, sessionOpenId, maxTokens: 1 });
  assert.deepEqual([warm.stopReason, warm.calls, lastBody(space).max_tokens], ["length", [], 1]);
});

const MENDED = {
  "mandatory reasoning": { truth: { efforts: ["low"] }, holds: (body) => !body.reasoning },
  "an unlisted effort": {
    truth: { efforts: ["low", "high"] },
    request: { reasoning: "medium" },
    holds: (body) => body.reasoning_effort === "high",
  },
  "an effort, with no list": {
    refusal: "This model does not support the reasoning_effort parameter at max",
    request: { reasoning: "high" },
    holds: (body) => !body.reasoning_effort,
  },
  "a limit": { truth: { output: 8192 }, holds: (body) => body.max_tokens === 8192 },
  "an exclusive limit": {
    refusal: "maxOutputTokens of 64000 is not in the range from 1 (inclusive) to 16,385 (exclusive), in m-2024-08",
    holds: (body) => body.max_tokens === 16_384,
  },
  "a limit without a number": { refusal: "max_tokens is too large", holds: (body) => body.max_tokens === 8192 },
  "the limit's name": {
    refusal: "Unsupported parameter: 'max_tokens'. Use 'max_completion_tokens' instead.",
    holds: (body) => body.max_completion_tokens === 64_000 && !body.max_tokens,
  },
  "a smaller window": {
    truth: { window: 40_000 },
    holds: (body) => body.max_tokens > 30_000 && body.max_tokens < 40_000,
  },
  "cache markers": {
    id: "qwen/q",
    refusal: "Extra inputs are not permitted, field: 'cache_control'",
    holds: (body) => !JSON.stringify(body).includes("cache_control"),
  },
  images: {
    refusal: "No endpoints found that support image input",
    status: 404,
    request: { messages: IMAGE },
    holds: (body) => !JSON.stringify(body).includes("image_url"),
  },
};

once("each refusal of our own choice is mended once, unseen, and remembered by the next process", async (space) => {
  space.env.PI_CLINE_LOG = join(space.root, "debug.log");
  for (const [i, [name, { truth, refusal, status = 400, request, holds, id = `a/m${i}` }]] of Object.entries(
    MENDED,
  ).entries()) {
    const chat = () => new Subprocess(space).chat({ model: thinker(id, { input: ["text", "image"] }), ...request });
    space.service.truths[id] = truth;
    space.service.requests.length = 0;
    space.play([...(refusal ? [upstream(status, refusal)] : []), "First.", "Second."]);

    assert.deepEqual([(await chat()).text, (await chat()).text], ["First.", "Second."], name);
    assert.deepEqual(
      space.service.chats.map(({ body }) => Boolean(holds(body))),
      [false, true, true],
      name,
    );
  }
  takeRefusals(space);
  assert.equal(space.read("../debug.log").split('"kind":"mend"').length - 1, Object.keys(MENDED).length);
});

once("nothing is resent that is not ours, not refused, or already answered; and nothing is learnt", async (space) => {
  const subprocess = new Subprocess(space);
  const limit = upstream(400, "max_tokens: 9000 > 8192");
  const samples = {
    "the user's limit": [limit, { samplingParams: { max_tokens: 9000 } }],
    "the user's effort": [upstream(400, "Invalid effort"), { samplingParams: { reasoning_effort: "low" } }],
    "after output": [{ events: [chunk({ content: "Half" }), ...limit.events] }],
    "a word in the model's name": [upstream(400, "kimi-k2-thinking is not in your plan")],
    "a large image that was not sent": [upstream(400, "image exceeds 5 MB maximum")],
    "images that were not sent": [upstream(400, "The model does not support images")],
    "a passing fault": [upstream(503, "reasoning backend down")],
    "no room to think": [upstream(400, "thinking needs more tokens"), { reasoning: "low", maxTokens: 1 }],
    "a full window": [upstream(400, "maximum context length is 4000 tokens")],
  };
  const model = thinker("moonshotai/kimi-k2-thinking", { input: ["image"] });
  for (const [name, [step, request]] of Object.entries(samples)) {
    space.service.requests.length = 0;
    space.play([step]);
    assert.deepEqual(
      [(await subprocess.chat({ model, ...request })).type, space.service.chats.length],
      ["error", 1],
      name,
    );
  }
  space.play([limit, upstream(400, "max_tokens: 8192 > 4096")]);
  has((await subprocess.chat({ model })).message, "8192 > 4096");
  assert.equal(space.read(MENDS), null);
});

once("stored mends are used until they are old", async (space) => {
  const stored = JSON.parse(readFileSync(join(ROOT, "tests/formats/mends-1.json"), "utf8"));
  const send = sender(space);
  const limit = async () => (await send(thinker("acme/sample"), { reasoning: "medium" })).max_completion_tokens;
  space.write(MENDS, JSON.stringify(stored));
  assert.equal(await limit(), undefined);
  stored.models["acme/sample"].time = Date.now();
  space.write(MENDS, JSON.stringify(stored));
  assert.deepEqual([await limit(), lastBody(space).reasoning_effort], [8192, "high"]);
});

inBoth("a hook sees the mended request too, pi learns the limit, and what the hook set is left", async (space) => {
  space.service.truths[MODEL] = { output: 8192 };
  space.extend(`pi.on("before_provider_request", ({ payload }) => {
    payload.seed = 7;
    if (JSON.stringify(payload.messages).includes("Insist")) payload.max_tokens = 9000;
  });`);
  const rpc = new Rpc(space);
  assert.equal((await rpc.prompt("Go.")).replies.length, 1);
  assert.deepEqual([lastBody(space).seed, lastBody(space).max_tokens], [7, 8192]);
  assert.equal((await rpc.call("get_state")).model.maxTokens, 8192);

  has((await rpc.prompt("Insist.")).error, "9000 > 8192");
  assert.deepEqual([space.service.chats.length, takeRefusals(space).length], [3, 2]);
});

once("reasoning goes back in the XML dialect, less what stood in the reply", async (space) => {
  const call = xml("list_files");
  await space.ask([
    { reasoning: "Aside.", reply: `<think>Inline.</think>${call}` },
    `<think>Only.</think>${call}`,
    call,
  ]);
  const replies = lastBody(space).messages.filter(({ role }) => role === "assistant");
  assert.deepEqual(
    replies.map((message) => message.reasoning_content),
    ["Aside.", undefined, undefined],
  );
  assertPrefixes(space.service.chats);
});

for (const id of ["deepseek/deepseek-v4", "mistralai/devstral"]) {
  once(`${id} takes a history of native calls`, async (space) => {
    space.env.PI_CLINE_DIALECT = "native";
    space.model = ["--provider", "cline", "--model", id];
    assert.equal((await space.ask([read, read, "Done."])).shown, "Done.");
    assertPrefixes(space.service.chats);
  });
}

once("signatures are sent while their history stands, and encrypted entries stay apart", async (space) => {
  const encrypted = ["r1", "r2"].map((id) => ({ type: "reasoning.encrypted", id, data: `of ${id}`, index: 1 }));
  const signed = ({ body }) => ({
    ...read,
    details: [{ type: "reasoning.text", text: "Hm.", signature: signatureOf(body), index: 0 }, ...encrypted],
  });
  const counts = () =>
    lastBody(space).messages.flatMap((message) => (message.tool_calls ? (message.reasoning_details?.length ?? 0) : []));
  space.env.PI_CLINE_DIALECT = "native";
  await space.ask([signed, signed]);
  assert.deepEqual(counts(), [3, 3]);

  space.write("AGENTS.md", "A new rule.\n");
  await space.ask([signed], { flags: ["-c"] });
  assert.deepEqual(counts(), [0, 0, 3]);

  await space.ask([upstream(400, "Invalid `signature` in `thinking` block"), signed], { flags: ["-c"] });
  assert.deepEqual(counts(), [0, 0, 0, 3]);
});

const ASKING = `pi.registerCommand("sort", { description: "x", handler: async (toolChoice, ctx) => {
  const parameters = { type: "object", properties: { path: { type: "string" } }, required: ["path"] };
  const tools = ["label", "write"].map((name) => ({ name, description: "Own tool", parameters }));
  const context = { systemPrompt: "You classify.", messages: [{ role: "user", content: "Sort.", timestamp: 1 }], tools };
  const { apiKey } = await ctx.modelRegistry.getApiKeyAndHeaders(ctx.model);
  const reply = await ctx.modelRegistry.streamSimple(ctx.model, context, { apiKey, toolChoice: toolChoice || undefined }).result();
  console.error("GOT", reply.errorMessage ?? reply.content.map((block) => block.name ?? block.text).join(), "END");
} });`;

once("another extension's request has its own prompt and tools, and gets all of its calls", async (space) => {
  const ask = async (reply, choice = "") => (await space.ask([reply], { prompt: `/sort ${choice}`.trim() })).stderr;
  const calls = xml("write", { path: "a" }) + xml("label", { path: "b" });
  space.write("plans.md", "");
  space.extend(ASKING);

  has(await ask(calls), "GOT write,label END");
  assert.match(textOf(space.service.chats[0]), /^You classify\..*## label.*\nSort\.$/s);
  lacks(textOf(space.service.chats[0]), "plans.md", "attempt_completion", "<task>", "task_progress");
  has(await ask(`Fine.\n${calls}`, "none"), "GOT Fine. END");
  has(await ask(xml("read_file", { path: "a" }).trim().replaceAll("\n", "")), "GOT <read_file>");
  has(await ask("<label>\n</label>"), "lacks the parameter 'path'");

  space.env.PI_CLINE_DIALECT = "native";
  has(await ask({ reply: "No.", calls: [["label", { path: "b" }]] }, "none"), "GOT No. END");
  const { messages, tools, tool_choice } = lastBody(space);
  assert.deepEqual([messages[0].content[0].text, tools.length, tool_choice], ["You classify.", 2, "none"]);
});

for (const dialect of ["xml", "native"]) {
  inBoth(`a hook that reads a long history sees what would have been sent (${dialect})`, async (space) => {
    space.env.PI_CLINE_DIALECT = dialect;
    space.write("long.txt", 'ab "né" \\ 😀\r\n'.repeat(50_000));
    space.extend(`let turn = 0;
      pi.on("before_provider_request", ({ payload }) => {
        if (++turn === 2) payload.seed = payload.messages.length;
      });`);
    const list = xml("list_files");
    await space.ask([list, list, "Fine."], { flags: ["@long.txt"] });
    const { chats } = space.service;

    assert.ok(chats[0].size > 600_000);
    assert.deepEqual(
      chats.map(({ body }) => body.seed),
      [undefined, chats[1].body.messages.length, undefined],
    );
    assertPrefixes(chats);
  });
}
