// Beside other extensions: pi-ai's own functions, a pruned context, and MCP servers.
import assert from "node:assert/strict";
import { join } from "node:path";
import { textOf } from "../standin/service.js";
import { Rpc } from "../support/drivers.js";
import { assertPrefixes, has, inBoth, lacks, once } from "../support/suite.js";
import { block, PIXEL, ROOT, until, xml } from "../support/workspace.js";

const sh = (command) => xml("execute_command", { command });
const append = (word) => sh(`echo ${word} >> ran; echo ${word}-$((6*7))`);
const sent = (space) => JSON.stringify(space.service.chats.at(-1).body.messages.slice(1));
const NEVER_RAN = ["Not run", "interrupted", "not run"];

inBoth("pi-ai's complete() and stream() reach a Cline model, also after /reload", async (space) => {
  space.extend(`
    pi.registerCommand("again", { handler: (_, ctx) => ctx.reload() });
    pi.registerCommand("sum", { async handler(text, ctx) {
      const { complete, stream } = await import("@earendil-works/pi-ai");
      const auth = await ctx.modelRegistry.getApiKeyAndHeaders(ctx.model);
      const context = { systemPrompt: "Be brief.", messages: [{ role: "user", content: text, timestamp: 1 }] };
      const replies = [await complete(ctx.model, context, auth), await stream(ctx.model, context, auth).result()];
      ctx.ui.notify(replies.map((reply) => reply.errorMessage ?? reply.content[0].text).join());
    } });`);
  space.play(["one", "two", "three", "four"]);
  const rpc = new Rpc(space);
  const notes = () => rpc.events.filter(({ method }) => method === "notify").map(({ message }) => message);
  for (const message of ["/sum a", "/again", "/sum b"]) await rpc.call("prompt", { message });
  await until(() => notes().length === 2, "both summaries");

  assert.deepEqual(notes(), ["one,two", "three,four"]);
  assert.equal(textOf(space.service.chats[3], "system"), "Be brief.");
});

/** `edit` gets each message, and gives what stands in its place. */
const prune = (space, edit) =>
  space.extend(`const calls = (m) => m.role === "assistant" ? m.content.filter((b) => b.type === "toolCall") : [];
    const about = (m, word) => JSON.stringify(m.role === "toolResult" ? m.content : calls(m).map((b) => b.arguments)).includes(word);
    pi.on("context", ({ messages }) => ({ messages: messages.flatMap(${edit}) }));`);

const PRUNERS = {
  results: {
    edit: `(m) => m.role === "toolResult" ? [] : m`,
    gone: ["a-42", "b-42", "c-42"],
    kept: ["BIG", "echo a", "echo c", "The call was made"],
  },
  "the text of results": {
    edit: `(m) => m.role === "toolResult" ? { ...m, content: [{ type: "text", text: "(stub)" }] } : m`,
    gone: ["a-42", "c-42"],
    kept: ["BIG", "echo a", "(stub)"],
  },
  "a call with its result": {
    edit: `(m) => m.role === "toolResult" ? (about(m, "wrote") ? [] : m)
      : about(m, "BIG") ? { ...m, content: m.content.filter((b) => b.type !== "toolCall") } : m`,
    gone: ["BIG"],
    kept: ["On it.", "a-42", "c-42"],
  },
  "a message in the middle of a reply": {
    edit: `(m) => about(m, "echo b") || about(m, "b-42") ? [] : m`,
    gone: ["echo b", "b-42"],
    kept: ["BIG", "a-42", "c-42"],
  },
  "large arguments": {
    edit: `(m) => { for (const call of calls(m)) if (call.arguments.content) call.arguments.content = "(stub)"; return m }`,
    gone: ["BIG"],
    kept: ["(stub)", "a-42", "c-42"],
  },
};

for (const [what, { edit, gone, kept }] of Object.entries(PRUNERS)) {
  for (const dialect of ["xml", "native"]) {
    once(`a reply runs once and to its end while an extension prunes ${what} (${dialect})`, async (space) => {
      space.env.PI_CLINE_DIALECT = dialect;
      prune(space, edit);
      const write = xml("write_to_file", { path: "n.txt", content: "\nBIG\n" });
      await space.ask([`On it.\n${write}${append("a")}${append("b")}${append("c")}`, sh("true"), "Done."]);

      assert.deepEqual([space.read("n.txt"), space.read("ran")], ["BIG\n", "a\nb\nc\n"]);
      has(sent(space), ...kept);
      lacks(sent(space), ...gone, ...NEVER_RAN);
      assertPrefixes(space.service.chats);
    });
  }
}

inBoth("a pruned failure still blocks later calls, and a pruned read still guards its file", async (space) => {
  prune(space, PRUNERS.results.edit);
  space.write("a.txt", "one\ntwo\n");
  const rewrite = xml("write_to_file", { path: "a.txt", content: "\none\nTWO\n" });
  await space.ask([xml("read_file", { path: "a.txt" }), rewrite + sh("exit 3") + append("a"), "Done."]);

  assert.deepEqual([space.read("a.txt"), space.read("ran")], ["one\nTWO\n", null]);
  has(sent(space), "The tool failed", "Not run");
});

once("beside a pruner that drops details and an old reply, a search and a refusal stay as they were", async (space) => {
  prune(space, `({ details, ...m }) => about(m, "old-") || about(m, "echo old") ? [] : m`);
  space.write("a.txt", "heron\n");
  const miss = xml("replace_in_file", { path: "a.txt", diff: block("absent", "x") });
  await space.ask([xml("search_files", { path: ".", regex: "her.n" }) + miss, append("old"), sh("true"), "Done."]);

  assertPrefixes([space.service.chats[1], space.service.chats[3]]);
  has(sent(space), "1:heron");
  lacks(sent(space), "echo old");
});

once("calls that a crash cut short are still reported so beside a pruner", async (space) => {
  prune(space, PRUNERS.results.edit);
  await space.ask([append("a") + sh("kill -9 $PPID") + append("c")]);
  await space.ask(["Done."], { flags: ["--continue"] });

  assert.equal(space.read("ran"), "a\n");
  assert.match(sent(space), /echo a[^\]]*\] Result:\\nThe call was made.*may not have run.*Not run/);
});

const ADD_IDS = `(m) => m.role === "assistant" ? { ...m, content: [...m.content, { type: "text", text: "[id]" }] } : m`;

once("the model hears of Act though an extension has edited its last message", async (space) => {
  prune(space, ADD_IDS);
  space.play([xml("read_file", { path: "a.txt" }) + xml("ask_followup_question", { question: "Shall I?" }), "Done."]);
  space.write("a.txt", "heron\n");
  const rpc = new Rpc(space);
  await rpc.call("prompt", { message: "/cline plan" });
  await rpc.prompt("Look.");
  await rpc.call("prompt", { message: "/cline act" });
  await rpc.prompt("Go.");

  has(sent(space), "ACT MODE");
});

once("a damaged image costs no other though an extension has edited the replies", async (space) => {
  prune(space, ADD_IDS);
  space.play(["One.", { status: 400, body: { error: { message: "Could not process image" } } }, "Two."]);
  const rpc = new Rpc(space);
  for (const message of ["First.", "Second."])
    await rpc.prompt(message, { images: [{ type: "image", mimeType: "image/png", data: PIXEL }] });

  assert.match(sent(space), /First.*image_url.*Second.*An image was left out/);
});

const connect = (space, exposure) => {
  const server = { command: process.execPath, args: [join(ROOT, "tests/standin/mcp-server.js")], exposure };
  space.write("../agent/mcp.json", JSON.stringify({ mcpServers: { "my-srv": server } }));
};

for (const [exposure, lookup] of [
  ["codemode", "api("],
  ["deferred", "load the tool with tool_search"],
]) {
  inBoth(`the prompt names the MCP tools of ${exposure} exposure, and stays as it is`, async (space) => {
    connect(space, exposure);
    const use = { server_name: "mcp__my_srv", tool_name: "get_weather_now", arguments: '{"city": "Oslo"}' };
    await space.ask([sh("true"), xml("use_mcp_tool", use), "Done."]);

    has(textOf(space.service.chats[0], "system"), "Server my_srv:", "- get_weather_now: The weather", lookup);
    assertPrefixes(space.service.chats.slice(0, 2));
    has(sent(space), "sleet in Oslo");
  });
}

once("scripts alone teach no MCP tool", async (space) => {
  await space.ask(["Done."], { flags: ["--tools", "read,codemode"] });
  has(textOf(space.service.chats[0], "system"), "## codemode");
  lacks(textOf(space.service.chats[0], "system"), "use_mcp_tool", "access_mcp_resource", "MCP TOOLS");
});

once("hundreds of MCP tools take a bounded part of the prompt, and every server has a share", async (space) => {
  space.extend(`for (const [server, count] of [["big", 900], ["small", 2]]) for (let i = 0; i < count; i++)
    pi.registerTool({ name: \`mcp__\${server}__tool_number_\${i}\`, label: "x", description: "Does a thing", exposure: "deferred",
      namespace: { name: "mcp__" + server }, parameters: { type: "object" }, execute: async () => ({ content: [] }) });`);
  space.write("../agent/settings.json", JSON.stringify({ defaultTools: ["+codemode"] }));
  await space.ask(["Done."]);

  const list = textOf(space.service.chats[0], "system")
    .split("====")
    .find((part) => part.includes("MCP TOOLS"));
  has(list, "Server big: tool_number_0, ", " more", "Server small:\n- tool_number_0: Does a thing");
  assert.ok(list.length < 6500, `${list.length} bytes`);
});
