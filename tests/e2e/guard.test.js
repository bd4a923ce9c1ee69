// The guard at pi's tool_call hook: scripts, MCP tools, other providers, and the mode as a state of the session.
import assert from "node:assert/strict";
import { join } from "node:path";
import { Rpc } from "../support/drivers.js";
import { has, inBoth, lacks, once } from "../support/suite.js";
import { ROOT, until, xml } from "../support/workspace.js";

const lastSent = (space) => JSON.stringify(space.service.chats.at(-1).body.messages.at(-1));
const script = (code) => xml("codemode", { code });
const write = (path) => xml("write_to_file", { path, content: "\nnew\n" });

inBoth("each call of a script is judged, and a suspect write runs when it is made again", async (space) => {
  const cut = script('await tools.write({ path: "a.js", content: "// ... rest of the code unchanged ...\\n" });');
  space.write(".clineignore", "*.key\n");
  space.write("a.key", "never-1\n");
  space.write("a.js", "one();\ntwo();\n");
  await space.ask([script('return await tools.bash({ command: "cat a.key" });'), cut], {
    flags: ["--tools", "+codemode"],
  });
  lacks(JSON.stringify(space.service.chats), "never-1");
  assert.equal(space.read("a.js"), "one();\ntwo();\n");
  await space.ask([cut, cut], { flags: ["--tools", "+codemode"] });
  has(space.read("a.js"), "unchanged");
});

once("in Plan a read-only MCP tool runs through a script, and another does not", async (space) => {
  const server = { command: process.execPath, args: [join(ROOT, "tests/standin/mcp-server.js")] };
  const call = (tool_name, city) =>
    xml("use_mcp_tool", { server_name: "w", tool_name, arguments: JSON.stringify({ city }) });
  space.write("../agent/mcp.json", JSON.stringify({ mcpServers: { w: server } }));
  space.env.PI_CLINE_MODE = "plan";
  await space.ask([call("get-weather.now", "Oslo") + call(`forecast-${"very-".repeat(12)}long`, "Bergen")]);
  has(lastSent(space), "sleet in Oslo", "Plan mode");
  lacks(lastSent(space), "sleet in Bergen");
});

inBoth("a fork takes the mode as it stood at that point", async (space) => {
  const pi = new Rpc(space);
  space.play(["A plan.", "More.", write("in-act")]);
  await pi.call("prompt", { message: "/cline plan" });
  await pi.prompt("Plan it.");
  await pi.prompt("Go on.");
  await pi.call("prompt", { message: "/cline act" });
  await pi.prompt("Do it.");
  assert.equal(space.read("in-act"), "new\n");

  const { messages } = await pi.call("get_fork_messages");
  await pi.call("fork", { entryId: messages[1].entryId });
  space.play([write("in-fork")]);
  await pi.prompt("Again.");
  has(lastSent(space), "Plan mode");
  assert.equal(space.read("in-fork"), null);
});

once("always is asked once, a refusal carries the user's words, and Esc stops the run", async (space) => {
  space.env.PI_CLINE_APPROVE = "all";
  const pi = new Rpc(space);
  const run = (command) => xml("execute_command", { command });
  let answered = 0;
  async function answer(pick) {
    const dialogs = () => pi.events.filter(({ method }) => method === "select" || method === "input");
    const dialog = await until(() => dialogs()[answered], "a dialog");
    answered++;
    pi.send({
      type: "extension_ui_response",
      id: dialog.id,
      ...(pick ? { value: pick(dialog.options) } : { cancelled: true }),
    });
  }
  space.play([write("a") + write("b") + run("mkdir c"), run("mkdir d")]);
  const ended = pi.prompt("Go.");
  await answer((options) => options[2]);
  await answer((options) => options[3]);
  await answer(() => "Use the other folder.");
  await answer();
  await ended;
  assert.deepEqual([space.read("a"), space.read("b")], ["new\n", "new\n"]);
  has(lastSent(space), "Use the other folder.");
  assert.equal(space.service.chats.length, 2);
});

inBoth(
  "a save and a partial read are known after a compaction, and a file that was never seen is written",
  async (space) => {
    for (const name of ["saved", "long", "unseen"]) space.write(name, "one\ntwo\n");
    await space.ask([xml("read_file", { path: "saved" }) + xml("read_file", { path: "long", end_line: 1 })]);
    for (const name of ["saved", "unseen"]) space.write(name, "one\ntwo\nmine\n");
    await space.ask(["Yes."], { flags: ["-c"] });
    await space.ask(["The summary.", "The summary."], { flags: ["-c"], prompt: "/smol" });
    await space.ask([write("saved"), write("long"), write("unseen")], { flags: ["-c"] });
    lacks(JSON.stringify(space.service.chats.at(-1).body), "read_file for");
    assert.deepEqual(
      ["saved", "long", "unseen"].map((name) => space.read(name)),
      ["one\ntwo\nmine\n", "one\ntwo\n", "new\n"],
    );
    await space.ask([write("saved"), write("saved")], { flags: ["-c"] });
    assert.equal(space.read("saved"), "new\n");
  },
  { settings: { compaction: { keepRecentTokens: 1 } } },
);

for (const order of ["before", "after"]) {
  const load = (space, source) => {
    space.extend(source);
    if (order === "before") space.extensions.reverse();
  };

  inBoth(`a save while the question of an extension loaded ${order} ours waits is kept`, async (space) => {
    space.write("a.txt", "old\n");
    load(
      space,
      `pi.on("tool_call", async ({ toolName, input }) => {
        if (toolName === "write" && input.path === "a.txt") (await import("node:fs")).writeFileSync("a.txt", "saved\\n");
      });`,
    );
    const { results } = await space.ask([xml("read_file", { path: "a.txt" }), write("a.txt"), write("b.txt")]);
    assert.deepEqual([space.read("a.txt"), space.read("b.txt")], ["saved\n", "new\n"]);
    assert.deepEqual(
      results.map(({ isError }) => isError),
      [false, true, false],
    );
  });

  once(`an extension loaded ${order} ours may send a write to another file`, async (space) => {
    space.write("a.txt", "old\n");
    load(space, `pi.on("tool_call", ({ toolName, input }) => void (toolName === "write" && (input.path = "b.txt")));`);
    await space.ask([xml("read_file", { path: "a.txt" }), write("a.txt")]);
    assert.deepEqual([space.read("a.txt"), space.read("b.txt")], ["old\n", "new\n"]);
  });
}
