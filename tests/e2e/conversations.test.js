// Conversations that are resumed, forked, edited, damaged and handed between providers.
import assert from "node:assert/strict";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { API_KEY } from "../standin/account.js";
import { MODEL } from "../standin/catalog.js";
import { textOf } from "../standin/service.js";
import { Rpc, Subprocess } from "../support/drivers.js";
import { assertPrefixes, has, inBoth, lacks, once, withoutCacheMarks } from "../support/suite.js";
import { block, ROOT, until, xml } from "../support/workspace.js";

const sh = (command) => xml("execute_command", { command });
const latest = (space, ...roles) => textOf(space.service.chats.at(-1), ...roles);

/** Spelled as no rebuilt call would be. */
const ODD = "Reading.\n<read_file>  <file_path>a.txt</file_path>  </read_file>";
const options = { files: { "a.txt": "heron\n" } };

function rewriteSession(space, change) {
  writeFileSync(space.sessionFile, change(readFileSync(space.sessionFile, "utf8")));
}

inBoth(
  "resume and fork repeat the earlier request, with replies as the model wrote them",
  async (space) => {
    await space.ask([ODD, xml("ask_followup_question", { question: "Which?" })]);
    await space.ask([xml("attempt_completion", { result: "Done." })], { flags: ["--continue"], prompt: "The first." });
    await space.ask([], { flags: ["--fork", space.sessionFile], prompt: "Not quite." });

    assertPrefixes(space.service.chats);
    has(latest(space, "assistant"), ODD);
    has(
      latest(space, "user"),
      "[TASK RESUMPTION]",
      "<answer>\nThe first.\n</answer>",
      "<feedback>\nNot quite.\n</feedback>",
    );
  },
  options,
);

inBoth(
  "a session resumed from another folder works in its own",
  async (space) => {
    await space.ask([]);
    mkdirSync(join(space.root, "elsewhere"));
    const edit = xml("replace_in_file", { path: "a.txt", diff: block("heron", "egret") });
    await space.ask([edit], { flags: ["--session", space.sessionFile], cwd: join(space.root, "elsewhere") });
    assert.equal(space.read("a.txt"), "egret\n");
    assertPrefixes(space.service.chats);
  },
  options,
);

inBoth("calls left over when pi was killed never run on resume", async (space) => {
  const rpc = new Rpc(space);
  space.play([sh("touch started; sleep 2") + sh("touch never")]);
  await rpc.call("prompt", { message: "Go." });
  await until(() => space.read("started") === "");
  rpc.child.kill("SIGKILL");
  await rpc.closed;
  await space.ask([], { flags: ["--continue"] });

  assert.equal(space.read("never"), null);
  has(latest(space, "user"), "No result came back", "Not run");
  assertPrefixes(space.service.chats);
});

inBoth("a subprocess killed between two calls loses nothing", async (space) => {
  const rpc = new Rpc(space);
  space.play([sh("touch started; until [ -e go ]; do sleep 0.05; done") + sh("echo once >> log")]);
  const running = rpc.prompt("Go.");
  await until(() => space.read("started") === "");
  process.kill(rpc.subprocess.pid, "SIGKILL");
  await until(() => !rpc.subprocess);
  space.write("go", "");
  await running;

  assert.equal(space.read("log"), "once\n");
  assert.equal(space.service.chats.length, 2);
  assertPrefixes(space.service.chats);
});

once("failed attempts leave the prefix whole, also after resume", async (space) => {
  await space.ask([{ reply: "Half", ending: "close" }, sh("true"), { status: 402, body: {} }]);
  await space.ask([], { flags: ["--continue"] });
  assert.equal(space.service.chats.length, 4);
  assertPrefixes(space.service.chats);
  lacks(latest(space), "Half");
});

inBoth(
  "compaction keeps recent replies as they were written",
  async (space) => {
    const rpc = new Rpc(space);
    space.play(["Old. ".repeat(400), ODD, "Recent."]);
    await rpc.prompt("First.");
    await rpc.prompt("Second. ".repeat(100));
    space.service.otherwise = { reply: "The summary." };
    await rpc.call("compact");
    await rpc.prompt("Third.");
    await rpc.prompt("Fourth.");

    has(latest(space), "The summary.", ODD);
    lacks(latest(space), "Old. Old.");
    assertPrefixes(space.service.chats.slice(-2));
  },
  { ...options, settings: { compaction: { keepRecentTokens: 150 } } },
);

once(
  "compaction in the middle of a reply happens once, and no call is lost in silence",
  async (space) => {
    const commands = [1, 2, 3, 4].map((n) => sh(`seq 300; touch ran-${n}`)).join("");
    space.service.otherwise = { reply: "The summary." };
    const { events } = await space.ask([{ reply: commands, usage: { prompt_tokens: 190_000, completion_tokens: 20 } }]);

    assert.equal(events.filter(({ type }) => type === "compaction_start").length, 1);
    assert.ok(space.read("ran-4") === "" || latest(space, "user").includes("Not run"));
    lacks(latest(space), "190020 /");
  },
  { settings: { compaction: { keepRecentTokens: 100 } } },
);

once(
  "the dialect can be switched back and forth",
  async (space) => {
    await space.ask([ODD]);
    space.env.PI_CLINE_DIALECT = "native";
    await space.ask([{ calls: [["execute_command", { command: "echo kite" }]] }], { flags: ["--continue"] });
    const native = space.service.chats.at(-1).body.messages;
    assert.deepEqual(
      native.flatMap((message) => message.tool_calls ?? []).map((call) => call.function.name),
      ["read_file", "execute_command"],
    );
    has(latest(space, "tool"), "heron", "kite");
    lacks(latest(space, "assistant"), "<read_file>");

    space.env.PI_CLINE_DIALECT = "xml";
    await space.ask([], { flags: ["--continue"] });
    has(latest(space, "assistant"), ODD, "<command>echo kite</command>");
  },
  options,
);

inBoth(
  "another provider can take over and hand back, and is not offered our helper",
  async (space) => {
    const other = {
      baseUrl: `${space.service.url}/api/v1`,
      api: "openai-completions",
      apiKey: API_KEY,
      models: [{ id: "acme/other" }],
    };
    space.write("../agent/models.json", JSON.stringify({ providers: { other } }));
    const rpc = new Rpc(space);
    space.play([ODD, xml("web_search", { query: "q" }), "Over to you."]);
    await rpc.prompt("Start.");
    await rpc.call("set_model", { provider: "other", modelId: "acme/other" });
    space.play([
      { calls: [["edit", { path: "a.txt", edits: [{ oldText: "heron", newText: "egret" }] }]] },
      "Back to you.",
    ]);
    await rpc.prompt("Edit.");
    const { body } = space.service.chats.at(-1);
    assert.deepEqual(body.tools.map((tool) => tool.function.name).sort(), ["bash", "edit", "read", "write"]);
    lacks(JSON.stringify(body), "pi-cline:1", "<read_file>");

    await rpc.call("set_model", { provider: "cline", modelId: MODEL });
    space.play([xml("web_search", { query: "again" })]);
    const { results } = await rpc.prompt("Finish.");
    has(latest(space, "assistant"), ODD, `<diff>${block("heron", "egret")}</diff>`);
    has(latest(space, "user"), "[replace_in_file for 'a.txt'] Result:");
    assert.equal(results[0].isError, false);
    assertPrefixes(space.service.chats.filter((chat) => chat.body.model === MODEL));
  },
  options,
);

inBoth(
  "a message that an extension has edited is rebuilt from pi's form",
  async (space) => {
    space.extend(
      `pi.on("context", ({ messages }) => ({ messages: JSON.parse(JSON.stringify(messages).replace('"text":"Reading."', '"text":"Edited."')) }));`,
    );
    await space.ask([ODD]);
    assert.equal(latest(space, "assistant"), "Edited.\n\n<read_file>\n<path>a.txt</path>\n</read_file>");
    has(latest(space, "user"), "heron");
  },
  options,
);

for (const [name, from, to] of [
  ["unknown", "pi-cline:1:", "pi-cline:9:"],
  ["damaged", "file_path>", "file_pxth>"],
  ["partly damaged", "continues", "continuez"],
]) {
  once(
    `${name} turn state falls back to pi's messages`,
    async (space) => {
      await space.ask([ODD + sh("echo kite")]);
      rewriteSession(space, (text) => text.replaceAll(from, to));
      await space.ask([], { flags: ["--continue"] });
      has(latest(space), "<path>a.txt</path>", "heron", "<command>echo kite</command>", "Result:\nkite");
      lacks(latest(space), "Not run", "pxth");
    },
    options,
  );
}

inBoth("lone surrogates, NUL and invalid UTF-8 neither fail nor shorten a request", async (space) => {
  space.extend(`pi.on("context", ({ messages }) => ({
    messages: [{ role: "user", content: "a\\ud83d b\\udc00 c\\u0000 d", timestamp: 1 }, { role: "user", content: "", timestamp: 1 }, ...messages] }));`);
  space.write("odd", Buffer.from(`e\0f \xff g${" long".repeat(99)}`, "latin1"));
  await space.ask([xml("read_file", { path: "odd" }) + xml("write_to_file", { path: "out", content: "h\0i" })]);
  has(latest(space), "a\ufffd b\ufffd c\0 d", "e\0f \ufffd g", "h\0i");
  assert.equal(space.read("out"), "h\0i");
});

inBoth("two requests at once share the subprocess and stay apart", async (space) => {
  space.extend(`pi.registerCommand("twice", { async handler(args, ctx) {
    const ask = async (text) => {
      const context = { messages: [{ role: "user", content: text, timestamp: 1 }] };
      const ai = await import("@earendil-works/pi-ai");
      const reply = await (ctx.modelRegistry.complete?.(ctx.model, context) ?? ai.completeSimple(ctx.model, context, { apiKey: "${API_KEY}" }));
      return reply.content[0]?.text ?? reply.errorMessage;
    };
    process.stderr.write(JSON.stringify(await Promise.all([ask("one"), ask("two")])));
  } });`);
  space.service.otherwise = async (request) => {
    await until(() => space.service.chats.length === 2);
    return { reply: textOf(request, "user").repeat(20), pace: 2 };
  };
  has((await space.ask([], { prompt: "/twice" })).stderr, JSON.stringify(["one".repeat(20), "two".repeat(20)]));
});

once("turn state in the released format gives the request that it gave when it was stored", async (space) => {
  const sample = JSON.parse(readFileSync(join(ROOT, "tests/formats/turn-state-1.json"), "utf8"));
  await new Subprocess(space).chat({ messages: sample.messages, env: { PI_CLINE_DIALECT: "native" } });
  has(JSON.stringify(space.service.chats[0].body), ...sample.nativeRequestHas);
  await new Subprocess(space).chat({ messages: sample.messages });
  const sent = withoutCacheMarks(space.service.chats[1].body.messages);
  assert.deepEqual(
    sent.filter(({ role }) => role === "assistant").map(({ content }) => content),
    sample.replies,
  );
  has(JSON.stringify(sent), ...sample.requestHas);
});

once("native arguments return to the model as written, unless they are no JSON object", async (space) => {
  const written = ['{ "path": "a" }', '{"path": "a', '["a"]'];
  space.env.PI_CLINE_DIALECT = "native";
  await space.ask(written.map((args) => ({ calls: [["read_file", args]] })));
  const calls = space.service.chats.at(-1).body.messages.flatMap((message) => message.tool_calls ?? []);

  assert.deepEqual(
    calls.map((call) => call.function.arguments),
    [written[0], "{}", "{}"],
  );
});
