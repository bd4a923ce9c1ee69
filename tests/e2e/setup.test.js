// What a person brings along from Cline, where it takes pi itself.
import assert from "node:assert/strict";
import { appendFileSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { textOf } from "../standin/service.js";
import { Rpc, Screen } from "../support/drivers.js";
import { assertPrefixes, has, inBoth, lacks, once } from "../support/suite.js";
import { block, ROOT, until, xml } from "../support/workspace.js";

const sample = (name) => readFileSync(join(ROOT, "tests/formats", name), "utf8");
const sent = (space, ...roles) => textOf(space.service.chats.at(-1), ...roles);
const skill = (name, more = "") => `---\nname: ${name}\ndescription: About ${name}\n${more}---\nBody.\n`;

inBoth(
  "workflows are commands and skills join pi's, and neither displaces anything",
  async (space) => {
    space.extend('pi.registerCommand("mine", { handler: async () => console.error("mine ran") });');
    const { stderr } = await space.ask([xml("read_file", { path: ".clineignore" })], { prompt: "/ship to $2" });
    has(sent(space, "user"), 'Run `echo "$@" $1`.\n', "\n\nto $2");
    assert.equal(space.service.chats.length, 2);
    has(sent(space, "system"), "About one", "Without front matter", "A global rule");
    lacks(sent(space, "system"), "About two");
    has(stderr, "wide.md is left out: it seems to be UTF-16", "does not run Cline's hooks in");
    lacks(stderr, "MCP");

    const again = await space.ask([], { prompt: "/ship.md old" });
    has(sent(space, "user"), "$1`.\n", "\n\nold");
    lacks(again.stderr, "hooks");
    const rpc = new Rpc(space);
    await rpc.call("new_session");
    await rpc.prompt("/ship again");
    has(sent(space, "system", "user"), "About one", "$1`.\n", "\n\nagain");

    has((await space.ask([], { prompt: "/mine" })).stderr, "mine ran");
    const { stderr: list } = await space.ask([], { prompt: "/cline list" });
    has(list, "/ship from ", "/one from ", "~/.cline/rules/g.md", "model.md is left out: its name is taken");
  },
  {
    files: {
      ".clinerules/workflows/ship.md": '\ufeff---\r\ndescription: Ship it\r\n---\r\nRun `echo "$@" $1`.\r\n',
      "../home/Documents/Cline/Workflows/other.md": "Other.",
      ".clinerules/workflows/mine.md": "Not mine.",
      ".clinerules/workflows/model.md": "Not pi's.",
      ".clinerules/wide.md": Buffer.from("\ufeffWide.", "utf16le"),
      ".clinerules/hooks/PreToolUse": "#!/bin/sh\n",
      ".cline/skills/one/SKILL.md": skill("one"),
      ".cline/skills/two/SKILL.md": skill("two", "disabled: true\n"),
      ".claude/skills/bare/SKILL.md": "# Without front matter\nDo it.\n",
      "../home/.cline/rules/g.md": "A global rule.",
      "../home/.cline/data/settings/cline_mcp_settings.json": '{"mcpServers": {}}',
    },
  },
);

once("/cline fits 24 lines in a large project, and its menu sets the mode and lists the files", async (space) => {
  for (let i = 0; i < 300; i++) space.write(`.clinerules/part${i % 9}/r${i}.md`, `Rule ${i}.`);
  for (let i = 0; i < 100; i++)
    space.write(`.cline/skills/s${i}/SKILL.md`, skill(`s${i}`, i ? "" : "disabled: true\n"));
  space.write(".cline/workflows/ship.md", "Ship.");
  space.write(".clinerules/hooks/README.md", "No hook.");
  const screen = new Screen(space);
  screen.tmux("resize-window", "-x", "80", "-y", "24");
  await screen.ready();
  await screen.enter("/cline");
  await screen.sees("More: ");
  const visible = screen.tmux("capture-pane", "-p").replace(/\s+/g, " ");
  has(visible, "Signed in as", "Rules: 300 loaded", "Skills: 99 loaded, 1 off", "Plan: ", "Act: ");
  lacks(screen.text, "ooks");
  screen.press("Enter");
  await screen.sees("Cline mode: plan");
  await screen.enter("/cline list OFF");
  await screen.sees("s0/SKILL.md is switched off");
  lacks(screen.text, "r299.md");
});

inBoth(
  "a project gives no skill or workflow if it is declined, and none that links to credentials",
  async (space) => {
    symlinkSync("../../../home/credentials", join(space.work, ".cline/workflows/keys.md"));
    symlinkSync("../../../home/team.md", join(space.work, ".cline/workflows/team.md"));
    const { stderr } = await space.ask([], { prompt: "/team" });
    has(stderr, "keys.md is left out");
    has(sent(space, "system", "user"), "About theirs", "Shared steps");

    await space.ask([], { prompt: "/team", flags: ["--no-approve"] });
    has(sent(space, "system"), "About mine");
    lacks(sent(space, "system", "user"), "About theirs", "Shared steps");
  },
  {
    files: {
      ".cline/workflows/ship.md": "Ship.",
      ".cline/skills/theirs/SKILL.md": skill("theirs"),
      "../home/.cline/skills/mine/SKILL.md": skill("mine"),
      "../home/credentials": "key = 1",
      "../home/team.md": "Shared steps.",
    },
  },
);

inBoth(
  ".clineignore holds for the spelling that pi opens",
  async (space) => {
    const paths = ["caf\u00e9", "caf\u00e8", "a\u3000b"];
    await space.ask([paths.map((path) => xml("read_file", { path })).join("")]);
    has(sent(space, "user"), "shown-1");
    lacks(sent(space, "user"), "never-");
  },
  {
    files: { ".clineignore": "cafe\u0301\na b\n", "cafe\u0301": "never-1", "cafe\u0300": "shown-1", "a b": "never-2" },
  },
);

inBoth("from a plan to an approved change, on the screen", async (space) => {
  const edit = (to) => xml("replace_in_file", { path: "a.py", diff: block("x = 1", to) });
  space.write("a.py", "x = 1\n");
  space.write(".cline/workflows/shipping.md", "Ship.");
  space.play([
    edit("x = 9"),
    xml("plan_mode_respond", { response: "Raise x." }),
    edit("x = 3"),
    edit("x = 2"),
    "It is 2.",
  ]);
  const screen = new Screen(space);
  await screen.ready();
  screen.press("-l", "/shipp");
  await screen.sees("Cline workflow from");
  screen.press("C-u");
  await screen.enter("/cline approve all");
  await screen.sees("approve: all");
  screen.press("C-M-a");
  await screen.sees("Cline mode: plan");

  await screen.enter("Raise it");
  await screen.sees("this is Plan mode", "Raise x.", "Carry it out in Act mode");
  screen.press("Enter");
  await screen.sees("Cline mode: act", "Allow replace_in_file?", "x = 3");
  screen.press("Down", "Enter");
  await until(() => space.service.chats.length === 4);
  has(sent(space, "user"), "did not approve");
  await screen.sees("Allow replace_in_file?", "x = 2");
  assert.equal(space.read("a.py"), "x = 1\n");
  screen.press("Enter");
  await screen.sees("It is 2.");
  assert.equal(space.read("a.py"), "x = 2\n");
  assertPrefixes(space.service.chats);
});

inBoth(
  "/smol compacts",
  async (space) => {
    await space.ask(["A long answer. ".repeat(50)]);
    await space.ask(["Another."], { flags: ["-c"] });
    await space.ask(["The summary.", "The summary."], { flags: ["-c"], prompt: "/smol" });
    has(readFileSync(space.sessionFile, "utf8"), '"type":"compaction"');
  },
  { settings: { compaction: { keepRecentTokens: 1 } } },
);

once("stored choices, entries and notices of version 1 are read", async (space) => {
  space.write(".clinerules/hooks/TaskStart", "");
  space.write("../agent/pi-cline/noticed.json", sample("noticed-1.json").replace("/project", space.work));
  space.write("../agent/pi-cline/settings.json", sample("settings-1-choices.json"));
  lacks((await space.ask([])).stderr, "hooks");
  has(sent(space, "system"), "requires_approval", "## web_search");

  let parentId = JSON.parse(readFileSync(space.sessionFile, "utf8").trim().split("\n").at(-1)).id;
  for (const entry of JSON.parse(sample("entries-1.json"))) {
    appendFileSync(space.sessionFile, `${JSON.stringify({ ...entry, id: entry.customType, parentId })}\n`);
    parentId = entry.customType;
  }
  await new Screen(space, "-c").sees("Cline mode: plan", "A stored step");
});

inBoth("the web goes to Cline while it is on, and another extension's tool wins", async (space) => {
  const search = (query, more) => xml("web_search", { query, ...more });
  space.env.PI_CLINE_WEB = "on";
  const results = await space.resultsOf([
    search("eels", { allowed_domains: '["a.org"]', blocked_domains: '["b.org"]' }),
    search("costly"),
    xml("web_fetch", { url: "https://example.com/a" }),
  ]);
  has(results[0], "About eels", "https://example.com/a");
  has(results[1], "<error>", "credits");
  has(results[2], "Page at https://example.com/a");

  space.extend(`pi.registerTool({ name: "web_search", label: "", description: "Theirs.",
    parameters: { type: "object", properties: { query: { type: "string" } } },
    execute: async () => ({ content: [{ type: "text", text: "their result" }] }) });`);
  has((await space.resultsOf([search("eels")]))[0], "their result");
});
