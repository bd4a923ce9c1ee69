// One task from end to end: the prompt, the stream, and what happens when a part of it fails.
import assert from "node:assert/strict";
import { chunk } from "../standin/chat.js";
import { LAST_WORDS, textOf } from "../standin/service.js";
import { Rpc } from "../support/drivers.js";
import { assertPrefixes, has, inAll, inBoth, lacks, once } from "../support/suite.js";
import { block, ROOT, run, until, xml } from "../support/workspace.js";

const updates = (events, type) =>
  events.flatMap((event) => event.assistantMessageEvent ?? []).filter((e) => e.type === type);

once("the demo mends its program", async () => {
  const { stdout, status } = await run(process.execPath, ["tests/demo.js"], { cwd: ROOT });
  has(stdout, "scripted", "wanted 4, got 6", "pi runs edit", "The program is fixed");
  assert.equal(status, 0);
});

inAll(
  "a task reads, edits and runs, over one connection and with a stable prefix",
  async (space) => {
    const first = `Looking.\n${xml("read_file", { path: "a.sh" })}`;
    const result = await space.ask([
      { reasoning: "I should look.", reply: first },
      xml("replace_in_file", { path: "a.sh", diff: block("echo old", "echo new") }),
      xml("execute_command", { command: "sh a.sh" }),
      xml("attempt_completion", { result: "It says new." }),
    ]);
    const { chats, connections } = space.service;

    assert.deepEqual(result.called, ["read", "edit", "bash"]);
    assert.equal(result.shown, "Looking.\nIt says new.");
    assert.equal(result.thinking, "I should look.");
    assert.equal(chats[1].body.messages[2].content, first);
    has(textOf(chats[3], "user"), "<task>\nDo the job.\n</task>", "[execute_command for 'sh a.sh'] Result:\nnew");
    assertPrefixes(chats);
    assert.equal(connections, 1);
    assert.deepEqual(
      chats[3].body.messages.map((message) => JSON.stringify(message).includes("cache_control")),
      [true, false, false, false, false, true, false, true],
    );
    assert.match(chats[0].headers["user-agent"], /^pi-cline\/\d/);
    assert.deepEqual([chats[0].headers["x-title"], chats[0].headers["x-client-type"]], ["pi-cline", "pi-cline"]);
  },
  { files: { "a.sh": "echo old\n" } },
);

inBoth("the prompt keeps what is the user's and drops pi's tool list", async (space) => {
  space.write("AGENTS.md", "Always say heron.\n<tools>\nAvailable tools: a hammer\n</tools>\n");
  space.write("../agent/skills/review/SKILL.md", "---\nname: review\ndescription: Reviews code\n---\nLook for owls.\n");
  space.extend(`pi.registerTool({ name: "extra", label: "x", description: "d", promptSnippet: "s",
    promptGuidelines: ["Feed the extra tool well"], parameters: { type: "object", properties: {} }, execute() {} });`);
  await space.ask([xml("use_skill", { skill_name: "nope" }), xml("use_skill", { skill_name: "review" })], {
    flags: ["--append-system-prompt", "Appended wren."],
  });
  const system = textOf(space.service.chats[0], "system");

  has(system, "Always say heron.\n<tools>\nAvailable tools: a hammer\n</tools>", "Appended wren.", "Reviews code");
  has(
    system,
    "Feed the extra tool well",
    "SYSTEM INFORMATION",
    `Current Working Directory: ${space.work}`,
    "## use_skill",
  );
  lacks(system, "- bash:", "edits[]", "inside pi, a coding agent harness", "## web_search", "## use_mcp_tool");
  has(textOf(space.service.chats[2], "user"), "The skills are: review", "Look for owls.");

  await space.ask([], { flags: ["--system-prompt", "Only a custom kite."] });
  has(textOf(space.service.chats.at(-1), "system"), "Only a custom kite.", "## read_file");
});

inBoth("the default system prompt fits in 6,500 bytes", async (space) => {
  await space.ask([]);
  // pi names its own folder three times, and the folder's length depends on the clone.
  const system = textOf(space.service.chats[0], "system").replaceAll(/\S*node_modules\//g, "/usr/lib/node_modules/");
  assert.ok(Buffer.byteLength(system) <= 6500, `it has ${Buffer.byteLength(system)}`);
});

once("the first environment details survey the workspace, and a result comes without any", async (space) => {
  for (const name of ["kept.c", "build/out.o", "sub/deep.c", "sub/x.log", "sub/keep.log", "node_modules/p/i.js"]) {
    space.write(name, "");
  }
  space.write(".gitignore", "/build/\n*.log\n");
  space.write("sub/.gitignore", "!keep.log\n");
  await space.ask([xml("read_file", { path: "kept.c" })]);
  const [first, second] = space.service.chats.map(({ body }) => body.messages.at(-1).content.at(-1).text);

  has(
    first,
    `# Current Working Directory (${space.work}) Files`,
    "./: .gitignore kept.c node_modules/ sub/\nsub/: .gitignore deep.c keep.log\n",
    "# Current Time",
  );
  assert.match(first, /# Detected CLI Tools\n.*git/);
  lacks(first, "out.o", "x.log", "i.js");
  lacks(second, "environment_details");
});

inBoth("text, an answer and a long write reach pi while the stream is still open", async (space) => {
  const rpc = new Rpc(space);
  const seen = (type, text) => () =>
    until(() => updates(rpc.events, type).some(({ delta }) => delta.includes(text)), text);
  const say = (content) => chunk({ content });
  const end = [chunk({}, "stop"), "data: [DONE]\n\n"];
  const body = `${"a line of the file\n".repeat(40)}marker\n`;
  space.play([
    {
      events: [
        ...[
          chunk({ reasoning: "Hmm." }),
          seen("thinking_delta", "Hmm."),
          say("Writing now.\n<write_to"),
          seen("text_delta", "now."),
        ],
        ...[say(`_file>\n<path>a</path>\n<content>\n${body}`), seen("toolcall_delta", "marker")],
        ...[say("end\n</content>\n</write_to_file>"), ...end],
      ],
    },
    {
      events: [
        say("<attempt_completion><result>Half"),
        seen("text_delta", "Half"),
        say(" done</result></attempt_completion>"),
        ...end,
      ],
    },
  ]);
  const result = await rpc.prompt("Go.");

  assert.equal(space.read("a"), `${body}end\n`);
  assert.equal(result.shown, "Writing now.\nHalf done");
  assert.deepEqual(
    JSON.parse(
      updates(rpc.events, "toolcall_delta")
        .map(({ delta }) => delta)
        .join(""),
    ),
    result.calls[0].arguments,
  );
  lacks(
    updates(rpc.events, "text_delta")
      .map(({ delta }) => delta)
      .join(""),
    "<",
  );
});

once("mistakes change nothing and go back to the model", async (space) => {
  space.write("a.txt", "one\ntwo\n");
  const result = await space.ask([
    xml("write_to_file", { path: "a.txt" }),
    { reply: `<write_to_file>\n<path>a.txt</path>\n<content>\n${"half\n".repeat(100)}`, finish: "length", pace: 1 },
    xml("read_file", { path: "a.txt" }),
    xml("replace_in_file", { path: "a.txt", diff: block("twoo", "2") }),
  ]);

  assert.equal(space.read("a.txt"), "one\ntwo\n");
  assert.deepEqual(result.called, ["cline_notice", "cline_notice", "read", "cline_notice", "read"]);
  has(
    textOf(space.service.chats.at(-1), "user"),
    "lacks the parameter 'content'",
    "cut off",
    "block 1 does not match",
    "a read from there follows",
  );
  has(result.shown, LAST_WORDS);
});

inAll("an abort closes the request at once, and the next turn works", async (space) => {
  const rpc = new Rpc(space);
  space.play([
    { reply: `Started.\n<write_to_file><path>a</path><content>${"x".repeat(400)}`, ending: "hang" },
    "Again.",
  ]);
  const running = rpc.prompt("Go.");
  await until(() => updates(rpc.events, "toolcall_delta").length);
  await rpc.call("abort");
  const aborted = await running;
  await space.service.chats[0].closed;

  assert.equal(aborted.replies[0].stopReason, "aborted");
  assert.deepEqual(aborted.called, []);
  assert.equal((await rpc.prompt("Once more.")).shown, "Again.");
  assertPrefixes(space.service.chats);
});

inBoth(
  "a dead subprocess is reported, and the next turn starts another",
  async (space) => {
    const rpc = new Rpc(space);
    space.play([{ reply: "Star", ending: "hang" }, "Alive."]);
    const running = rpc.prompt("Go.");
    await until(() => updates(rpc.events, "text_delta").length);
    process.kill(rpc.subprocess.pid, "SIGKILL");

    assert.match((await running).error, /subprocess terminated \(SIGKILL\)/);
    assert.equal((await rpc.prompt("Again.")).shown, "Alive.");
    assertPrefixes(space.service.chats);
  },
  { settings: { retry: { enabled: false } } },
);

once("the subprocess starts on first use and leaves with pi", async (space) => {
  const rpc = new Rpc(space);
  await rpc.call("get_state");
  assert.equal(rpc.subprocess, undefined);
  await rpc.prompt("Go.");
  const { pid } = rpc.subprocess;
  rpc.child.kill("SIGKILL");
  await until(async () => !/^[^Z]/.test((await run("ps", ["-o", "stat=", "-p", String(pid)])).stdout.trim()));
});

once("control characters from the model never reach the screen", async (space) => {
  const result = await space.ask([{ reasoning: "a\u001b[2Jb", reply: "c\u001b]0;x\u0007d\u009be\r\nf" }]);
  assert.deepEqual([result.thinking, result.shown], ["a[2Jb", "c]0;xde\nf"]);
});

inBoth("pi's hooks see the request, the response and the stream, and may replace the request", async (space) => {
  space.extend(`const note = (text) => process.stderr.write(text + "\\n");
    let turn = 0;
    pi.on("before_provider_request", ({ payload }) => {
      if (turn++ === 0) payload.temperature = 0.25;
      else return { ...payload, messages: [...payload.messages, { role: "user", content: "from the hook" }] };
    });
    pi.on("after_provider_response", ({ status, headers }) => note("response " + status + " " + headers["x-request-id"]));
    pi.on("provider_stream_event", ({ data }) => note("event " + data.choices[0].delta.content));`);
  const { stderr } = await space.ask([{ reply: xml("list_files"), headers: { "X-Request-Id": "r-7" } }, "Fine."]);
  const [first, second] = space.service.chats;

  assert.equal(first.body.temperature, 0.25);
  assert.equal(second.body.messages.at(-1).content, "from the hook");
  has(stderr, "response 200 r-7", "event Fine.");
});
