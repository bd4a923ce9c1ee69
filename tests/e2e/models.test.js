// The model list, what a request says about its model, cost, and /cline.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { MODEL, row } from "../standin/catalog.js";
import { Rpc, Subprocess } from "../support/drivers.js";
import { has, inBoth, lacks, once } from "../support/suite.js";
import { EXTENSION, ROOT, until, xml } from "../support/workspace.js";

const CACHE = "../agent/pi-cline/models.json";
const ROWS = "GET /api/v1/ai/cline/models";
const FEATURED = "GET /api/v1/ai/cline/recommended-models";
const sample = (name) => readFileSync(join(ROOT, "tests/formats", name), "utf8");

/** pi itself stays offline; only our extension, while it loads, finds PI_OFFLINE unset. */
function letExtensionFetch(space) {
  const source = `import cline from ${JSON.stringify(EXTENSION)};
    export default async function (pi) {
      delete process.env.PI_OFFLINE;
      await cline(pi);
      process.env.PI_OFFLINE = "1";
    }`;
  space.extensions = [space.write("../online.ts", source)];
}

async function listModels(space) {
  const { stdout, stderr } = await space.pi(space.commandLine("--list-models"));
  return stdout + stderr;
}

once("the catalog has real limits and prices, and labels free and ClinePass models", async (space) => {
  assert.equal((await new Subprocess(space).request({ op: "models" })).type, "done");
  const { models } = JSON.parse(space.read(CACHE));
  const [sonnet, gift, coder, novel, plain] = models;

  assert.deepEqual(
    models.map(({ id }) => id),
    [MODEL, "acme/gift", "cline-pass/coder", "cline-pass/novel", "acme/plain", "acme/coder"],
  );
  assert.deepEqual(sonnet.cost, { input: 3, output: 15, cacheRead: 0.3, cacheWrite: 3.75 });
  assert.deepEqual([sonnet.input, sonnet.reasoning, sonnet.maxTokens], [["text", "image"], true, 32_000]);
  assert.deepEqual(
    [gift.contextWindow, gift.cost.input, coder.contextWindow, novel.contextWindow],
    [64_000, 0, 262_144, 128_000],
  );
  assert.deepEqual([plain.input, plain.reasoning, plain.maxTokens], [["text"], false, 8192]);
  has(gift.label, "may be reserved for Cline's own apps");
  assert.ok(space.service.requests.every(({ headers }) => !headers.authorization));
});

once("a refresh keeps what is known of a model that has lost its row, or never had one", async (space) => {
  const subprocess = new Subprocess(space);
  const clinePass = ["cline-pass/coder", "cline-pass/kimi-k3"].map((id) => ({ id }));
  await subprocess.request({ op: "models" });
  space.service.overrides = { [ROWS]: [200, { data: [row(MODEL)] }], [FEATURED]: [200, { clinePass }] };
  await subprocess.request({ op: "models" });
  const [coder, kimi] = JSON.parse(space.read(CACHE)).models;

  assert.equal(coder.contextWindow, 262_144);
  assert.deepEqual([kimi.contextWindow, kimi.maxTokens, kimi.input], [1_048_576, 64_000, ["text", "image"]]);
});

inBoth("a new user gets the recommended model", async (space) => {
  space.model = [];
  assert.equal((await space.ask([])).replies[0].model, "anthropic/claude-sonnet-5.5");
});

once("the bundled list and an earlier cache give a family its dialect", async (space) => {
  const offersFunctions = async (id) => {
    await space.ask([], { flags: ["--model", id] });
    return "tools" in space.service.chats.at(-1).body;
  };
  assert.equal(await offersFunctions("cline-pass/glm-5.3"), true);
  space.write(CACHE, sample("models-1.json").replace("acme/sample", "qwen/sample"));
  assert.equal(await offersFunctions("qwen/sample:free"), true);
  assert.equal(await offersFunctions("qwen/unlisted"), false);
});

once("a reply that is cut off for repeating itself is counted by estimate", async (space) => {
  const { replies } = await space.ask([{ reply: "I will check the file again. ".repeat(2000), size: 200 }]);
  const { input, output, totalTokens, cost } = replies[0].usage;

  assert.ok(input > 500 && output > 100 && totalTokens < input + output);
  assert.ok(Math.abs(cost.total - (input * 3 + output * 15) / 1e6) < 1e-12);
});

once("an empty or odd reply leaves the last good list", async (space) => {
  const subprocess = new Subprocess(space);
  space.write(CACHE, sample("models-1.json"));
  for (const route of [ROWS, FEATURED]) {
    for (const answer of [
      [200, { data: [] }],
      [200, { data: [{ id: 7 }, null] }],
      [200, "<html>"],
      [200, null],
      [500, {}],
    ]) {
      space.service.overrides = { [route]: answer };
      assert.equal((await subprocess.request({ op: "models" })).type, "error");
      assert.equal(space.read(CACHE), sample("models-1.json"));
    }
  }
});

inBoth("offline, the cache is used, else the bundled list", async (space) => {
  for (const damaged of ["{", '{"version":1,"models":[{"id":"x/y"}]}', '{"version":9,"models":[]}']) {
    space.write(CACHE, damaged);
    has(await listModels(space), MODEL);
  }
  space.write(CACHE, sample("models-1.json"));
  assert.match(await listModels(space), /acme\/sample +77K +7K/);
  assert.equal((await space.ask(["Any id works."])).shown, "Any id works.");
  assert.deepEqual(
    space.service.requests.map(({ body }) => body.model),
    [MODEL],
  );
});

inBoth("only a first --list-models waits for the network, and briefly", async (space) => {
  letExtensionFetch(space);
  space.service.overrides[ROWS] = () => new Promise(() => {});
  lacks(await listModels(space), "cline-pass/coder");
  assert.equal((await space.ask(["No waiting."])).shown, "No waiting.");

  space.service.overrides = {};
  has(await listModels(space), "cline-pass/coder");
  const requests = space.service.requests.length;
  await listModels(space);
  assert.equal(space.service.requests.length, requests);
});

inBoth("for somebody on another provider nothing is started or fetched", async (space) => {
  const other = {
    baseUrl: `${space.service.url}/api/v1`,
    api: "openai-completions",
    apiKey: space.env.CLINE_API_KEY,
    models: [{ id: "acme/other" }],
  };
  letExtensionFetch(space);
  delete space.env.CLINE_API_KEY;
  space.env.PI_CLINE_BIN = space.write("../spy", `#!/bin/sh\n: > '${space.work}/started'\n`, 0o755);
  space.write("../agent/models.json", JSON.stringify({ providers: { other } }));
  space.model = ["--provider", "other", "--model", "acme/other"];
  await listModels(space);
  assert.equal((await space.ask(["Not Cline."])).shown, "Not Cline.");
  assert.deepEqual([space.read("started"), space.service.requests.length], [null, 1]);
});

inBoth("the list is refreshed in the background", async (space) => {
  letExtensionFetch(space);
  const rpc = new Rpc(space);
  await until(async () => (await rpc.call("get_available_models")).models.some(({ id }) => id === "cline-pass/coder"));
  space.play([{ reply: "Free.", usage: { prompt_tokens: 9, completion_tokens: 1, cost: 0, market_cost: 0.5 } }]);
  await rpc.call("set_model", { provider: "cline", modelId: "acme/gift" });
  assert.equal((await rpc.prompt("Go.")).replies[0].usage.cost.total, 0);
});

inBoth("pi's thinking levels reach the request", async (space) => {
  const rpc = new Rpc(space);
  for (const level of ["off", "minimal", "high", "xhigh"]) {
    await rpc.call("set_thinking_level", { level });
    await rpc.prompt("Go.");
  }
  const sent = space.service.chats.map(({ body }) => body.reasoning_effort ?? body.reasoning);
  assert.deepEqual(sent, [{ enabled: false }, "low", "high", "max"]);
});

once("each model family gets its own request fields", async (space) => {
  const subprocess = new Subprocess(space);
  const bodyFor = async (model, more) => (await subprocess.chat({ model, ...more })) && space.service.chats.at(-1).body;
  const marks = (body) => JSON.stringify(body).split("cache_control").length - 1;

  assert.equal(marks(await bodyFor({ id: MODEL })), 3);
  assert.equal(marks(await bodyFor({ id: MODEL }, { cacheRetention: "none" })), 0);
  assert.equal(marks(await bodyFor({ id: "qwen/qwen3-max" })), 3);
  assert.equal(marks(await bodyFor({ id: "acme/plain" })), 0);
  assert.equal((await bodyFor({ id: "openai/gpt-5.3-codex" })).max_completion_tokens, 64_000);
  assert.deepEqual((await bodyFor({ id: "moonshotai/kimi-k2", reasoning: true })).thinking, { type: "disabled" });
  assert.equal((await bodyFor({ id: "acme/plain" }, { reasoning: "high" })).reasoning_effort, undefined);
  assert.ok((await bodyFor({ contextWindow: 64_000 })).max_tokens < 63_000);
});

once("tokens and cost follow the service's figures", async (space) => {
  const tokens = {
    prompt_tokens: 1000,
    completion_tokens: 20,
    prompt_tokens_details: { cached_tokens: 700 },
    cache_creation_input_tokens: 290,
  };
  const costs = [
    { cost: 0.001, is_byok: true, cost_details: { upstream_inference_cost: 0.002 } },
    { cost: 0.004, cost_details: { upstream_inference_cost: 9 } },
    { cost: 0, cost_details: { upstream_inference_cost: null }, market_cost: 0.005 },
    {},
  ];
  const { replies } = await space.ask(
    costs.map((cost, i) => ({ reply: xml("list_files", { path: i }), usage: { ...tokens, ...cost } })),
  );
  const listed = (10 * 3 + 20 * 15 + 700 * 0.3 + 290 * 3.75) / 1e6;

  for (const [i, wanted] of [0.003, 0.004, 0.005, listed].entries()) {
    const { input, output, cacheRead, cacheWrite, totalTokens, cost } = replies[i].usage;
    assert.deepEqual([input, output, cacheRead, cacheWrite, totalTokens], [10, 20, 700, 290, 1020]);
    assert.ok(
      Math.abs(cost.total - wanted) < 1e-12 &&
        Math.abs(cost.input + cost.output + cost.cacheRead + cost.cacheWrite - wanted) < 1e-12,
    );
  }
});

once("/cline shows the account, switches organization and saves a dialect", async (space) => {
  const command = async (args) => (await space.ask([], { prompt: `/cline ${args}`.trim() })).stderr;

  has(await command(""), "Test User (user@example.com)", "Organization: Personal", "$2.50", "five hours: 40% used");
  has(await command("org example org"), "Organization: Example Org", "-$0.75");
  assert.equal(space.service.account.activeOrganization, "org-1");
  has(await command("org nowhere"), "Example Org (active)");
  has(await command("org personal"), "$2.50");
  has(await command("nonsense"), "Use /cline");

  has(await command("dialect native"), "Saved");
  assert.equal(space.read("../agent/pi-cline/settings.json"), sample("settings-1.json"));
  await space.ask([]);
  assert.ok(space.service.chats[0].body.tools.length > 0);

  space.write("../agent/pi-cline/settings.json", "{damaged");
  has(await command("dialect xml"), "mend or delete");
  assert.equal(space.read("../agent/pi-cline/settings.json"), "{damaged");
});

once("featured ids find their rows past endings, and rows give the served window and the levels", async (space) => {
  const sized = (id, context_length) => row(id, { context_length });
  const rows = [
    ...[sized("a/dated-0701", 11_000), sized("a/dated-0902", 12_000), sized("a/dated-mini-0902", 13_000)],
    ...[sized("a/gift:free", 14_000), sized("a/plain", 15_000), sized("a/plain-2026-01-02", 16_000)],
    row("a/wide", {
      context_length: 1_048_576,
      top_provider: { context_length: 500_000, max_completion_tokens: 943_718 },
      reasoning: { mandatory: true, supported_efforts: ["high", "low"] },
    }),
    row("a/zero", { pricing: { prompt: "0", completion: "0" } }),
  ];
  const ids = ["cline-pass/dated", "cline-free/gift", "b/plain-free", "cline-pass/plain-20260102", "cline-pass/date"];
  space.service.overrides = { [ROWS]: [200, { data: rows }], [FEATURED]: [200, { free: ids.map((id) => ({ id })) }] };
  await new Subprocess(space).request({ op: "models" });
  const model = (wanted) => JSON.parse(space.read(CACHE)).models.find(({ id }) => id === wanted);
  const { contextWindow, maxTokens, maxOutput, thinkingLevelMap } = model("a/wide");

  assert.deepEqual(
    ids.map((id) => model(id).contextWindow),
    [12_000, 14_000, 15_000, 16_000, 128_000],
  );
  assert.deepEqual([contextWindow, maxTokens, maxOutput], [500_000, 64_000, 500_000]);
  assert.deepEqual(
    Object.keys(thinkingLevelMap).filter((level) => thinkingLevelMap[level]),
    ["low", "high"],
  );
  assert.deepEqual(
    ["a/zero", "a/gift:free", "a/plain"].map((id) => model(id).included),
    [true, true, undefined],
  );
});

inBoth("bundled models are taken at every level that pi is asked for", async (space) => {
  const rpc = new Rpc(space);
  const sent = {};
  for (const modelId of Object.keys(space.service.truths).slice(1)) {
    await rpc.call("set_model", { provider: "cline", modelId });
    sent[modelId] = [];
    for (const level of ["off", "medium", "xhigh"]) {
      await rpc.call("set_thinking_level", { level });
      await rpc.prompt("Go.");
      sent[modelId].push(space.service.chats.at(-1).body.reasoning_effort);
    }
  }
  assert.deepEqual(sent["cline-pass/glm-5.3"], ["low", "high", "max"]);
  assert.deepEqual(sent["google/gemini-4-argon"], ["low", "medium", "high"]);
});

once("a released cache is capped, and gets its levels from pi's own list", async (space) => {
  const [stored] = JSON.parse(sample("models-1.json")).models;
  const model = {
    ...stored,
    id: "google/gemini-3.1-pro-preview",
    reasoning: true,
    contextWindow: 1e6,
    maxTokens: 943_718,
  };
  space.write(CACHE, JSON.stringify({ version: 1, models: [model] }));
  space.model = ["--provider", "cline", "--model", model.id, "--thinking", "off"];
  await space.ask([]);
  const { max_tokens, reasoning, reasoning_effort } = space.service.chats[0].body;
  assert.deepEqual([max_tokens, reasoning, reasoning_effort], [64_000, undefined, "low"]);
});
