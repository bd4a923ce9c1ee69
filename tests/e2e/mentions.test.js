// Mentions, as far as they depend on pi: its hooks, its queues, Esc and the screen.
import assert from "node:assert/strict";
import { textOf } from "../standin/service.js";
import { Rpc, Screen } from "../support/drivers.js";
import { assertPrefixes, has, inBoth, lacks, once } from "../support/suite.js";
import { PIXEL, until, xml } from "../support/workspace.js";

const files = { "d/a.txt": "plover gannet\n", "b.txt": "dunlin\n", "c.txt": "knot\n", ".git/HEAD": "" };
const sent = (space) => textOf(space.service.chats.at(-1), "user", "tool");

once(
  "mentions pass a redactor, bring images, and are repeated after a resume from a subfolder",
  async (space) => {
    space.env.PI_CLINE_DIALECT = "native";
    space.write("p.png", Buffer.from(PIXEL, "base64"));
    space.extend(`
      pi.on("before_agent_start", () => ({ message: { customType: "x", content: "Log: @/c.txt", display: false } }));
      pi.on("tool_result", ({ content }) => ({
        content: content.map((part) => part.text ? { ...part, text: part.text.replace("gannet", "***") } : part) }));`);
    const cwd = `${space.work}/d`;
    await space.ask(["Seen."], { prompt: "See @/d/a.txt, @/b.txt and @/p.png", cwd });
    space.write("b.txt", "heron\n");
    await space.ask(["Yes."], { prompt: "Go on.", flags: ["-c"], cwd });

    assert.equal(space.service.chats.length, 2);
    assertPrefixes(space.service.chats);
    has(sent(space), '<file_content path="a.txt">\nplover ***', "dunlin");
    has(JSON.stringify(space.service.chats[0].body), "data:image/png");
    lacks(sent(space), "gannet", "heron", "knot");
  },
  { files },
);

inBoth(
  "mentions are fetched after Esc, in queued messages and in a workflow",
  async (space) => {
    space.write(".clinerules/workflows/ship.md", "Ship @/e.txt");
    space.write("e.txt", "stint\n");
    space.extend(`let first = true;
      pi.on("tool_call", async (_, { signal }) => {
        if (first && !signal.aborted) await new Promise((done) => signal.addEventListener("abort", done));
        first = false;
      });`);
    const rpc = new Rpc(space);
    const started = (name) =>
      rpc.events.some((event) => event.type === "tool_execution_start" && event.toolName === name);
    space.play([xml("execute_command", { command: "until [ -e go ]; do sleep 0.05; done" }), "A.", "B.", "C."]);
    await rpc.call("prompt", { message: "See @/d/a.txt" });
    await until(() => started("read"));
    await rpc.call("abort");
    assert.equal(space.service.chats.length, 0);

    const run = rpc.prompt("Go on.");
    await until(() => started("bash"));
    await rpc.call("steer", { message: "And @/b.txt" });
    await rpc.call("follow_up", { message: "Then @/c.txt" });
    space.write("go", "");
    await run;
    await rpc.prompt("/ship");

    assertPrefixes(space.service.chats);
    assert.deepEqual(
      space.service.chats.map((chat) =>
        textOf(chat, "user")
          .match(/plover|dunlin|knot|stint/g)
          .join(),
      ),
      ["plover", "plover,dunlin", "plover,dunlin,knot", "plover,dunlin,knot,stint"],
    );
  },
  { files },
);

once(
  "the screen shows what a mention fetched, and what it did not",
  async (space) => {
    space.play(["Seen."]);
    const screen = new Screen(space);
    await screen.ready();
    await screen.enter("Compare @/b.txt and @/gone.txt please");
    await screen.sees("read b.txt", "Seen.");
    assert.equal(screen.text.split("gone.txt").length, 3);
    has(sent(space), "dunlin");
  },
  { files },
);

inBoth(
  "pi's picker inserts mentions, and takes @/ for the top of the repository",
  async (space) => {
    space.write("lib/my notes.md", "stint\n");
    space.work = `${space.work}/d`;
    space.play(["Seen."]);
    const screen = new Screen(space);
    await screen.ready();
    for (const [typed, picked] of [
      ["See @/lib/my", "/lib/my notes.md"],
      ["and @a.t", "./a.txt"],
    ]) {
      screen.press("-l", typed);
      await screen.sees(typed, picked);
      screen.press("Tab");
      await until(() => !screen.text.includes("→"), "the picker to close");
    }
    screen.press("-l", "and @/b.tx");
    await screen.sees("/b.txt");
    screen.press("t");
    await until(() => !screen.text.includes("→"), "the picker to close");
    screen.press("Enter");
    await screen.sees("Seen.");
    has(sent(space), 'See @"/lib/my notes.md" and @./a.txt and @/b.txt', "stint", "plover", "dunlin");
  },
  { files },
);
