// Cline's commands, the hand-over to a new session, the models of Plan and Act, and Cline's MCP servers.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { MODEL } from "../standin/catalog.js";
import { textOf } from "../standin/service.js";
import { Rpc, Screen } from "../support/drivers.js";
import { has, inBoth, lacks, once } from "../support/suite.js";
import { ROOT, until, xml } from "../support/workspace.js";

const sample = (name) => readFileSync(join(ROOT, "tests/formats", name), "utf8");
const sent = (space, ...roles) => textOf(space.service.chats.at(-1), ...roles);
const newest = (space) => JSON.stringify(space.service.chats.at(-1).body.messages.at(-1));
const modelOf = async (rpc) => (await rpc.call("get_state")).model.id;
const OTHER_MODEL = "cline-pass/coder";
const CACHE = "../agent/pi-cline/models.json";

once(
  "a skill, a workflow and Cline's own commands run by any spelling of their name",
  async (space) => {
    space.extend('pi.registerCommand("newrule", { handler: async (_, ctx) => ctx.ui.notify("theirs ran") });');
    const rpc = new Rpc(space);
    for (const [typed, ...parts] of [
      ["/ship-it now", "body-1", "now"],
      ["/SHIP-it\nnow", "body-1", "now"],
      ["/ship-it.md later", "body-1", "later"],
      ["/smol", "body-4"],
      ["/Tidy the shed", "body-2", "the shed"],
      ["/shared up", "body-3", "up"],
      ["/deep-planning tides", "implementation_plan.md", "tides"],
      ["/ship/it is a path", "/ship/it is a path"],
    ]) {
      await rpc.prompt(typed);
      has(newest(space), ...parts);
    }
    lacks(sent(space, "user"), "not-1");
    await rpc.call("prompt", { message: "/newrule" });
    await rpc.call("prompt", { message: "/cline list" });
    has(JSON.stringify(rpc.events), "theirs ran", "/tidy from", "/skill:compact from");
  },
  {
    files: {
      ".cline/workflows/Ship & It!.md": "body-1",
      ".cline/workflows/tidy.md": "not-1",
      ".cline/workflows/smol.md": "body-4",
      ".cline/skills/compact/SKILL.md": "not-1",
      ".cline/skills/tidy/SKILL.md": "body-2",
      "../home/.agents/skills/shared/SKILL.md": "---\nname: shared\ndescription: Shared\n---\nbody-3",
    },
  },
);

inBoth("a workflow shows by name, and a hand-over keeps the model and the mode", async (space) => {
  space.write(".cline/workflows/ship.md", "---\ndescription: Send it out\n---\nThe long text.");
  await space.ask([], { prompt: "/cline models" });
  await space.ask(["Shipped."], { prompt: "/ship to Oslo" });
  has(sent(space, "user"), "The long text.", "to Oslo");

  space.play([xml("new_task", { context: "context-1" }), "context-2", "Fresh start."]);
  const screen = new Screen(space, "-c");
  await screen.ready();
  await screen.sees("/ship to Oslo", "Shipped.");
  screen.press("-l", "/shi");
  await screen.sees("Send it out");
  screen.press("C-u");
  await screen.enter(`/cline plan-model ${OTHER_MODEL}`);
  await screen.sees("plan model: ");
  screen.press("C-M-a");
  await screen.sees("Cline mode: plan");

  await screen.enter("Go on");
  await screen.sees("context-1", "Start the new session");
  screen.press("Escape");
  await screen.sees("/cline handover");
  await screen.enter("/newtask for the tests");
  await screen.sees("context-2", "Start the new session");
  has(sent(space, "user"), "The long text.", "no new session was started", "for the tests");
  lacks(screen.text, "The long text.", "opening message");
  screen.press("Enter");
  await screen.sees("Fresh start.", "Cline mode: plan");
  has(sent(space, "user"), "context-2", "PLAN");
  lacks(sent(space, "user", "assistant"), "The long text.", "context-1");
  assert.equal(space.service.chats.at(-1).body.model, OTHER_MODEL);
});

once("pi -p shows the context of a new task, and goes on", async (space) => {
  space.play([xml("new_task", { context: "context-1" }), "Went on."]);
  const { stdout, stderr } = await space.pi(space.commandLine("-p", "Go"));
  assert.deepEqual([stderr, stdout], ["context-1\n", "Went on.\n"]);
});

inBoth("a mode's model comes and goes with the mode, and pi's default stays", async (space) => {
  await space.ask([], { prompt: "/cline models" });
  assert.ok(space.read(CACHE));
  space.write("../agent/pi-cline/settings.json", sample("settings-1-models.json"));
  const settings = space.read("../agent/settings.json");
  const rpc = new Rpc(space);
  const run = (message) => rpc.call("prompt", { message });
  for (const [command, model] of [
    ["/cline plan", OTHER_MODEL],
    ["/cline plan", OTHER_MODEL],
    ["/cline act", MODEL],
    ["/cline act-model nobody/knows", MODEL],
    ["/cline act-model cline-pass/novel", "cline-pass/novel"],
    ["/cline mode", OTHER_MODEL],
  ]) {
    await run(command);
    assert.equal(await modelOf(rpc), model, command);
  }

  space.play([xml("plan_mode_respond", { response: "A plan." }), "Done."]);
  await rpc.prompt("Plan it");
  const { id, options } = await until(() => rpc.events.find(({ method }) => method === "select"), "the picker");
  rpc.send({ type: "extension_ui_response", id, value: options[0] });
  await until(() => space.service.chats.length === 2, "the plan's approval");
  assert.deepEqual(
    space.service.chats.map(({ body }) => body.model),
    [OTHER_MODEL, "cline-pass/novel"],
  );
  assert.equal(space.read("../agent/settings.json"), settings);
});

inBoth("Cline's MCP servers are offered once, and serve once they are switched on", async (space) => {
  const name = "github.com/modelcontextprotocol/servers/tree/main/src/weather";
  const env = { RUN: "!touch ran", TOKEN: "secret-1$HOME$$" };
  const start = ['echo "$RUN $TOKEN" > started; exec "$@"', "sh", process.execPath];
  const transport = { type: "stdio", command: "sh", args: ["-c", ...start, join(ROOT, "tests/standin/mcp-server.js")] };
  const mcpServers = { [name]: { transport: { ...transport, env } }, old: { url: "http://127.0.0.1:1/?secret-2" } };
  const use = xml("use_mcp_tool", { server_name: name, tool_name: "get_weather_now", arguments: '{"city": "Oslo"}' });
  space.write("../home/.cline/data/settings/cline_mcp_settings.json", JSON.stringify({ mcpServers }));
  space.env.PI_CLINE_LOG = join(space.work, "log");
  has((await space.ask([])).stderr, "/cline mcp on");

  const rpc = new Rpc(space);
  await rpc.prompt("Hello");
  assert.equal(space.read("started"), null);
  lacks(JSON.stringify(rpc.events), "/cline mcp on");
  await rpc.call("prompt", { message: "/cline mcp on" });
  await until(() => space.read("started"), "the server's start");
  assert.equal(space.read("started"), `${env.RUN} ${env.TOKEN}\n`);
  await rpc.call("prompt", { message: "/cline mcp off" });
  await rpc.prompt("Hello");
  lacks(sent(space, "system"), "get_weather_now");
  await rpc.call("prompt", { message: "/cline mcp on" });

  const { stderr } = await space.ask([use, "Done."]);
  has(sent(space, "user"), "sleet in Oslo");
  has(stderr, "server old is left out");
  lacks(stderr + JSON.stringify(rpc.events) + space.read("log") + readFileSync(space.sessionFile, "utf8"), "secret-");
});
