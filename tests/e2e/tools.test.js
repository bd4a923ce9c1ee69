// All of pi's tools and all of Cline's, their order, and native calls.
import assert from "node:assert/strict";
import { chmodSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { MODEL } from "../standin/catalog.js";
import { textOf } from "../standin/service.js";
import { Rpc, Subprocess } from "../support/drivers.js";
import { assertPrefixes, has, inBoth, lacks, once } from "../support/suite.js";
import { block, PIXEL, ROOT, until, xml } from "../support/workspace.js";

const told = (space) => textOf(space.service.chats.at(-1), "user", "tool");
const sh = (command) => xml("execute_command", { command });

function addEchoTool(space, name, properties, more = {}) {
  const parameters = JSON.stringify({ type: "object", properties, additionalProperties: false, ...more });
  space.extend(`pi.registerTool({ name: "${name}", label: "x", description: "Echoes for ${name}", parameters: ${parameters},
    execute: async (id, args) => ({ content: [{ type: "text", text: "got " + JSON.stringify(args) }] }) });`);
}

inBoth("an extension's tool is described from its schema, and values are converted by it", async (space) => {
  const types = Object.fromEntries(["string", "integer", "boolean"].map((type) => [type, { type }]));
  const list = { type: "array", items: { type: "number" } };
  const choice = {
    anyOf: [
      { const: "a", type: "string" },
      { const: "b", type: "string" },
    ],
    description: "One of two",
  };
  addEchoTool(
    space,
    "ship-it",
    { ...types, list, choice, nested: { type: "object", properties: types } },
    { required: ["string"] },
  );
  const values = {
    string: "007 <b>",
    integer: "7",
    boolean: "yes",
    list: '[1, "2.5"]',
    choice: "b",
    nested: '{"integer": "3"}',
  };
  const result = await space.ask([
    xml("ship-it", { ...values, task_progress: "- [x] ship" }),
    xml("ship-it", { string: "s", integer: "many" }),
  ]);

  has(
    textOf(space.service.chats[0], "system"),
    "## ship-it",
    "<string>...</string>",
    "<integer>(optional, integer) ",
    "One of two",
  );
  assert.deepEqual(result.calls[0].arguments, {
    string: "007 <b>",
    integer: 7,
    boolean: true,
    list: [1, 2.5],
    choice: "b",
    nested: { integer: 3 },
  });
  lacks(result.shown, "- [x] ship");
  has(told(space), "[ship-it] Result:\ngot {", "'integer' must be a whole number");
});

once("a forwarded call fits the pi tool that receives it", async (space) => {
  addEchoTool(space, "web_fetch", { url: { type: "string" } });
  addEchoTool(space, "web_search", {
    query: { type: "string" },
    allowed_domains: { type: "array", items: { type: "string" } },
  });
  const result = await space.ask([
    xml("web_fetch", { url: "u", prompt: "dropped" }) +
      xml("web_search", { query: "q", allowed_domains: '["a.org"]' }) +
      xml("fetch_web_content", { requests: '[{"url": "v", "prompt": "p"}]' }),
  ]);
  assert.deepEqual(
    result.calls.map((call) => call.arguments),
    [{ url: "u" }, { query: "q", allowed_domains: ["a.org"] }, { url: "v" }],
  );
  assert.ok(result.results.every(({ isError }) => !isError));
});

for (const exposure of ["direct", "deferred", "codemode"]) {
  once(`MCP tools and resources are reached under ${exposure} exposure`, async (space) => {
    const server = { command: process.execPath, args: [join(ROOT, "tests/standin/mcp-server.js")], exposure };
    space.write("../agent/mcp.json", JSON.stringify({ mcpServers: { "my-srv": server } }));
    const use = (tool_name, args) =>
      xml("use_mcp_tool", { server_name: "my-srv", tool_name, arguments: JSON.stringify(args) });
    await space.ask([
      use("get-weather.now", { city: 'O"slo', days: 2 }),
      use(`forecast-${"very-".repeat(12)}long`, { city: "Bergen", days: 3 }),
      xml("access_mcp_resource", { server_name: "my-srv", uri: "weather://stations" }),
      use("get-weather.now", { city: "Atlantis" }) + sh("touch after-failure"),
      use("absent", {}),
    ]);

    has(textOf(space.service.chats[0], "system"), "## use_mcp_tool");
    has(told(space), 'get-weat says sleet in O"slo for 2', "forecast says sleet in Bergen for 3", "station-4471");
    assert.equal(space.read("after-failure"), null);
    assert.equal(space.service.chats.length, 6);
  });
}

inBoth(
  "with read-only tools, listing and searching use pi's own, and nothing that changes is offered",
  async (space) => {
    // pi passes a flag that Debian 12's fd does not know yet.
    const fd =
      'for a; do shift; [ "$a" = --no-require-git ] || set -- "$@" "$a"; done; exec "$(command -v fdfind || command -v fd)" "$@"';
    space.write("../agent/bin/fd", `#!/bin/sh\n${fd}\n`, 0o755);
    space.write("d/e/a.py", "def heron():\n    pass\n");
    const result = await space.ask(
      [
        xml("list_files", { path: "d" }) + xml("list_files", { path: "d", recursive: true }),
        xml("search_files", { path: "d", regex: "her.n" }) + xml("list_code_definition_names", { path: "d/e" }),
        xml("write_to_file", { path: "b", content: "c" }),
      ],
      { flags: ["--tools", "read,grep,find,ls"] },
    );

    assert.deepEqual(result.called, ["ls", "find", "grep", "grep", "cline_notice"]);
    lacks(
      textOf(space.service.chats[0], "system"),
      "write_to_file",
      "replace_in_file",
      "execute_command",
      "apply_patch",
    );
    has(told(space), "e/a.py\n1:def heron", "switched off");
    lacks(JSON.stringify(result.results), "not found");
    assert.deepEqual(
      result.results.slice(0, 4).map(({ isError }) => isError),
      [false, false, false, false],
    );
    assert.equal(space.read("b"), null);
  },
);

inBoth("with no tools, no XML is taught or parsed", async (space) => {
  const reply = sh("touch never").trim();
  const result = await space.ask([reply], { flags: ["--no-tools"] });
  assert.equal(result.shown, reply);
  lacks(textOf(space.service.chats[0]), "TOOL USE", "<task>", "environment_details");
});

inBoth("images reach the model from the user and from tools; a text-only model gets a note", async (space) => {
  const images = () =>
    space.service.chats
      .at(-1)
      .body.messages.flatMap(({ content }) => content)
      .filter((part) => part?.image_url);
  const plain = {
    id: "acme/plain",
    name: "p",
    input: ["text"],
    contextWindow: 32_000,
    maxTokens: 999,
    reasoning: false,
  };
  const cost = { input: 0, output: 0, cacheRead: 0, cacheWrite: 0 };
  const { models } = JSON.parse(readFileSync(join(ROOT, "generated/models.json"), "utf8"));
  space.write("../agent/pi-cline/models.json", JSON.stringify({ version: 1, models: [...models, { ...plain, cost }] }));
  space.write("dot.png", Buffer.from(PIXEL, "base64"));
  const rpc = new Rpc(space);
  space.play([xml("read_file", { path: "dot.png" })]);
  await rpc.prompt("Look.", { images: [{ type: "image", data: PIXEL, mimeType: "image/png" }] });
  assert.equal(images().length, 2);

  await rpc.call("set_model", { provider: "cline", modelId: "acme/plain" });
  await rpc.prompt("Again.");
  assert.equal(images().length, 0);
  has(told(space), "An image was left out");
});

once("several calls run in order with one request, each against the file as it is by then", async (space) => {
  const edit = (from, to) => xml("replace_in_file", { path: "a", diff: block(from, to) });
  const read = xml("read_file", { path: "a" });
  const result = await space.ask([
    [
      xml("write_to_file", { path: "a", content: "\none\n" }),
      edit("one", "two"),
      read,
      read,
      sh("echo three >> a"),
      edit("three", "four"),
    ].join(""),
    xml("attempt_completion", { result: "All done." }),
  ]);

  assert.equal(space.read("a"), "two\nfour\n");
  assert.deepEqual(
    result.replies.map(({ content }) => content.map((item) => item.name ?? item.text).join()),
    ["write", "edit", "read,read", "bash", "edit", "All done."],
  );
  assert.equal(space.service.chats.length, 2);
  assert.ok(result.replies.every(({ usage }) => usage.totalTokens === 1020));
  assert.deepEqual(
    result.replies.map(({ usage }) => usage.cost.total > 0),
    [true, false, false, false, false, true],
  );
});

inBoth("after a failed or blocked change the rest is dropped, and the model is told", async (space) => {
  space.extend(
    `pi.on("tool_call", ({ toolName }) => toolName === "write" ? { block: true, reason: "not allowed here" } : undefined);`,
  );
  const result = await space.ask([
    xml("read_file", { path: "absent" }) + sh("touch after-read"),
    sh("false") + sh("touch after-false"),
    xml("write_to_file", { path: "a", content: "b" }) +
      sh("touch after-block") +
      xml("attempt_completion", { result: "Untrue." }),
    xml("web_search", { query: "q" }) + xml("attempt_completion", { result: "Untrue." }),
  ]);

  assert.deepEqual(
    ["after-read", "after-false", "after-block"].map((name) => space.read(name)),
    ["", null, null],
  );
  has(told(space), "[execute_command for 'touch after-false'] Result:\nNot run", "not allowed here", "no web search");
  lacks(result.shown, "Untrue.");
  assertPrefixes(space.service.chats);
});

for (const [action, more] of [
  ["steer", { message: "Stop that." }],
  ["abort", {}],
]) {
  inBoth(`${action} drops the remaining calls`, async (space) => {
    const rpc = new Rpc(space);
    space.play([sh("touch started; until [ -e go ]; do sleep 0.05; done") + sh("touch never")]);
    const running = rpc.prompt("Go.");
    await until(() => space.read("started") === "");
    await rpc.call(action, more);
    space.write("go", "");
    await running;
    await rpc.prompt("And now?");

    assert.equal(space.read("never"), null);
    has(told(space), "[execute_command for 'touch never'] Result:\nNot run");
    assertPrefixes(space.service.chats);
  });
}

once("a patch adds, updates, moves and deletes, or does nothing at all", async (space) => {
  const patch = (hunk) =>
    xml("apply_patch", {
      input: `\n*** Begin Patch\n*** Add File: new/n.txt\n+fresh\n*** Update File: -run.sh\n*** Move to: bin/run.sh\n@@\n${hunk}\n*** Delete File: old.txt\n*** End Patch\n`,
    });
  chmodSync(space.write("-run.sh", "echo a\r\n"), 0o755);
  space.write("old.txt", "x");
  await space.ask([patch("-echo z\n+echo b")]);
  assert.deepEqual([space.read("new/n.txt"), space.read("old.txt")], [null, "x"]);

  await space.ask([patch("-echo a\n+echo b")]);
  assert.deepEqual(
    ["new/n.txt", "bin/run.sh", "-run.sh", "old.txt"].map((name) => space.read(name)),
    ["fresh\n", "echo b\r\n", null, null],
  );
  assert.ok(statSync(join(space.work, "bin/run.sh")).mode & 0o100);
});

inBoth("edits keep every other byte, and refuse files that they would damage", async (space) => {
  const files = {
    bom: "\ufeffa\r\nx\r\n",
    mixed: "a\r\nx\nb\r\nc",
    cr: "a\rb\nx\n",
    nul: "a\0b\nx\n",
    "@at": '“x”\nx\n"x"\n',
  };
  for (const [name, content] of Object.entries(files)) space.write(name, content);
  const latin = Buffer.from("caf\xe9\nx\n", "latin1");
  space.write("latin", latin);
  space.write("folder/f", "");
  const edit = (path) => xml("replace_in_file", { path, diff: block("x", "y") });
  await space.ask([Object.keys(files).map(edit).join(""), edit("latin"), edit("folder")]);

  for (const [name, content] of Object.entries(files)) assert.equal(space.read(name), content.replace(/^x/m, "y"));
  assert.deepEqual(readFileSync(join(space.work, "latin")), latin);
  has(told(space), "latin was not changed: it is not UTF-8", "folder was not changed: it is not a regular file");
});

once("the native dialect offers functions and replays calls and reasoning", async (space) => {
  space.env.PI_CLINE_DIALECT = "native";
  space.write("a", "heron\n");
  const details = [
    { type: "reasoning.text", text: "Let me ", index: 0 },
    { type: "reasoning.text", text: "look.", signature: "sig", index: 0 },
    { type: "reasoning.encrypted", index: 1 },
  ];
  const result = await space.ask([
    {
      details,
      calls: [
        ["read_files", { files: [{ path: "a" }, { path: "b" }] }],
        ["run_commands", { commands: ["touch ran"] }],
      ],
    },
    { calls: [["write_to_file", '{"path": "cut", "content": "ha']], finish: "length" },
    { reply: "Done.", calls: [["attempt_completion", { result: "Done." }]] },
  ]);
  const { body } = space.service.chats.at(-1);
  const [, , reply, reads, command] = body.messages;

  assert.deepEqual(body.tools.find((tool) => tool.function.name === "read_file").function.parameters.required, [
    "path",
  ]);
  lacks(textOf(space.service.chats[0], "system"), "<read_file>");
  assert.equal(reply.reasoning_content, "Let me look.");
  assert.deepEqual(reply.reasoning_details, [
    { type: "reasoning.text", text: "Let me look.", signature: "sig", index: 0 },
  ]);
  assert.deepEqual(
    reply.tool_calls.map(({ id }) => id),
    [reads.tool_call_id, command.tool_call_id],
  );
  has(reads.content, "heron", "[read_file for 'b']");
  assert.deepEqual([space.read("ran"), space.read("cut"), result.shown], ["", null, "Done."]);
  assertPrefixes(space.service.chats);
});

once("native calls are understood in the XML dialect too", async (space) => {
  await space.ask([{ calls: [["execute_command", { command: "echo kite" }]] }]);
  has(textOf(space.service.chats[1], "assistant"), "<execute_command>\n<command>echo kite</command>");
  has(told(space), "Result:\nkite");
  assert.equal(space.service.chats[1].body.model, MODEL);
});

once("loops are stopped with a message", async (space) => {
  const stopped = async (step, requests, wording) => {
    const before = space.service.chats.length;
    assert.match((await space.ask(Array(9).fill(step))).error, wording);
    assert.equal(space.service.chats.length - before, requests);
  };
  await stopped(xml("read_file"), 3, /3 mistakes in a row/);
  await stopped(sh("echo same"), 5, /same call with the same result 5 times/);
  await stopped({ reasoning: "Hmm." }, 2, /only thinking/);
  has(told(space), "Go on now");
  assert.equal((await space.ask(Array(6).fill(sh("echo x >> log; cat log")))).error, undefined);
});

const ADDS_MESSAGES = `
  pi.on("context", ({ messages }) => ({
    messages: [...messages, { role: "user", content: "A reminder.", timestamp: Date.now() }],
  }));
  pi.on("tool_result", () => {
    pi.sendMessage({ customType: "lint", content: "0 problems", display: false }, { deliverAs: "steer" });
    pi.sendUserMessage("Carry on.", { deliverAs: "steer" });
  });`;

inBoth("what an extension adds neither cuts a reply short nor hides a loop", async (space) => {
  space.extend(ADDS_MESSAGES);
  const { replies } = await space.ask([sh("touch a") + sh("touch b"), ...Array(20).fill(sh("echo same"))]);
  assert.deepEqual([space.read("a"), space.read("b")], ["", ""]);
  has(JSON.stringify(space.service.chats[1].body.messages), "0 problems");
  assert.match(replies.find((reply) => reply.errorMessage).errorMessage, /same call with the same result/);
});

once("rounds without progress are stopped, and text or thinking in a cycle is cut off", async (space) => {
  const subprocess = new Subprocess(space);
  const notes = Array.from({ length: 12 }, (_, i) => xml("act_mode_respond", { response: `Step ${i}.` }));
  assert.match((await space.ask(notes)).error, /8 rounds in a row/);

  const cycle = "Wait, I should check that again. ".repeat(1000);
  for (const step of [{ reply: `${cycle}TAIL` }, { reasoning: cycle, reply: "TAIL" }]) {
    const { shown } = await space.ask([{ ...step, chunk: 500 }, "Recovered."]);
    assert.equal(shown.endsWith("Recovered.") && !shown.includes("TAIL"), true);
    const sent = JSON.stringify(space.service.chats.at(-1).body.messages);
    has(sent, "began to repeat itself");
    assert.equal(sent.split("check that again").length, 2);
  }
  space.play([{ reply: cycle, chunk: 500 }]);
  has((await subprocess.chat({ tools: [] })).message, "began to repeat itself");

  const zeros = "0,0,0\n".repeat(9000);
  await space.ask([{ reply: xml("write_to_file", { path: "z.csv", content: `\n${zeros}` }), chunk: 500 }]);
  assert.equal(space.read("z.csv"), zeros);
});
