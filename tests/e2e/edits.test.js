// Edits with another writer, another disk or a guard in the way.
import assert from "node:assert/strict";
import * as fs from "node:fs";
import { join } from "node:path";
import { textOf } from "../standin/service.js";
import { Screen } from "../support/drivers.js";
import { assertPrefixes, has, inBoth, lacks, once } from "../support/suite.js";
import { block, xml } from "../support/workspace.js";

const FOUR = "one\ntwo\nthree\nfour\n";
const read = (path) => xml("read_file", { path });
const write = (path, content) => xml("write_to_file", { path, content: `\n${content}` });
const diff = (path, ...pairs) => xml("replace_in_file", { path, diff: pairs.map((pair) => block(...pair)).join("") });
const patch = (text) => xml("apply_patch", { input: `\n*** Begin Patch\n${text}\n*** End Patch\n` });
const told = (space, index = -1) => textOf(space.service.chats.at(index), "user");
const numbered = (count) =>
  Array.from({ length: count }, (_, i) => `const value${i + 1} = compute(${i + 1});\n`).join("");

/** Replaces pi's tools with ones that work in another folder, as its ssh example does. */
function moveToolsElsewhere(space, files) {
  for (const [name, content] of Object.entries(files)) space.write(`../other/${name}`, content);
  space.extensions.push(
    space.write(
      "../elsewhere.ts",
      `import * as agent from "@earendil-works/pi-coding-agent";
       export default (pi) => {
         for (const name of ["Read", "Write", "Edit", "Bash"]) {
           const tool = agent["create" + name + "Tool"](${JSON.stringify(join(space.root, "other"))});
           pi.registerTool({ ...tool, execute: (...args) => tool.execute(...args.slice(0, 4)) });
         }
       };`,
    ),
  );
}

inBoth("three blocks are drawn as a diff, and the model hears which lines changed", async (space) => {
  space.write("a.ts", numbered(60));
  space.play([diff("a.ts", ...[5, 30, 55].map((n) => [`const value${n} = compute(${n});`, `const value${n} = 0;`]))]);
  const screen = new Screen(space);
  await screen.ready();
  await screen.enter("Go on");
  await screen.sees("edit a.ts", "The script has ended.");

  for (const n of [5, 30, 55]) {
    assert.match(screen.text, new RegExp(`- ?${n} const value${n} = compute.*\\n.*\\+ ?${n} const value${n} = 0;`));
  }
  lacks(screen.text, "value18 ");
  has(told(space), "Changed: lines 5, 30, 55.");
});

inBoth("what is saved while a call waits for permission survives an edit and a move", async (space) => {
  space.write("a.txt", FOUR);
  space.write("b.txt", "B\n");
  space.extend(`pi.on("tool_call", async ({ toolName }) => {
    (await import("node:fs")).appendFileSync(toolName === "edit" ? "a.txt" : "c.txt", "mine\\n");
  });`);
  await space.ask([diff("a.txt", ["one", "1"], ["four", "4"]), patch("*** Update File: b.txt\n*** Move to: c.txt")]);

  assert.deepEqual(["a.txt", "b.txt", "c.txt"].map(space.read, space), ["1\ntwo\nthree\n4\nmine\n", "B\n", "mine\n"]);
  has(told(space), "c.txt exists already");
});

once("a delete takes its path by the text, as pi's file tools do", async (space) => {
  for (const name of ["b", "pkg/b", "pkg/lib/z"]) space.write(name, name);
  fs.symlinkSync("pkg/lib", join(space.work, "link"));
  await space.ask([patch("*** Delete File: link/../b")]);
  assert.deepEqual([space.read("b"), space.read("pkg/b")], [null, "pkg/b"]);
});

once("a rewrite that would undo the user's change is refused once, and one that keeps it is not", async (space) => {
  const meanwhile = (name, reply) => () => {
    space.write(name, FOUR.replace("three", "mine"));
    return { reply };
  };
  space.write("a.txt", FOUR);
  space.write("b.txt", FOUR);
  const undoing = write("a.txt", FOUR.replace("one", "1"));
  const run = await space.ask([
    read("a.txt") + read("b.txt"),
    meanwhile("b.txt", write("b.txt", "1\ntwo\nmine\nfour\n")),
    meanwhile("a.txt", undoing),
    undoing,
    diff("a.txt", ["two", "2"]),
    write("a.txt", "all new\n"),
  ]);

  assert.deepEqual(run.called, ["read", "read", "write", "cline_notice", "write", "edit", "write"]);
  has(told(space), "a.txt was not changed: it has changed since you last saw it, at line 3");
  assertPrefixes(space.service.chats);
});

once("a file in another encoding is rewritten only if the call is sent again", async (space) => {
  const bytes = Buffer.from("caf\xe9 = 1\n", "latin1");
  space.write("a.ini", bytes);
  space.write("b.ini", bytes);
  await space.ask([write("a.ini", "caf\ufffd = 2\n"), write("b.ini", "café = 2\n"), write("b.ini", "café = 2\n")]);

  assert.deepEqual(fs.readFileSync(join(space.work, "a.ini")), bytes);
  assert.equal(space.read("b.ini"), "café = 2\n");
  has(JSON.stringify(space.service.chats), "UTF-8");
});

inBoth("the closest lines of a miss pass through pi's guards", async (space) => {
  space.write("a.ts", numbered(300));
  space.write(".env", "KEY=hunter2\nPORT=1\n");
  space.write("denied", "KEY=swordfish\n");
  space.extend(`
    pi.on("tool_call", ({ toolName, input }) => ({ block: toolName === "read" && input.path === "denied" }));
    pi.on("tool_result", ({ content }) => ({
      content: content.map((part) => ({ ...part, text: part.text.replace("hunter2", "***") })),
    }));`);
  const run = await space.ask([
    diff("a.ts", ["const value200 = computed(200);", "x"]),
    diff(".env", ["KEY=old", "KEY=new"]),
    diff("denied", ["KEY=old", "KEY=new"]),
  ]);

  has(told(space, 1), "const value200 = compute(200);");
  has(told(space, 2), "KEY=***");
  lacks(told(space), "value20 ", "hunter2", "swordfish");
  has(run.error, "3 mistakes in a row"); // those reads are no progress
});

once("on another disk a notebook and a document are read there, and not overwritten", async (space) => {
  const notebook = (code) => JSON.stringify({ "image/png": "A".repeat(90_000), source: code }, null, 1);
  const files = { "t.ipynb": notebook("theirs"), "a.docx": "PK\x03\x04".padEnd(90_000, "\0\0\0\n") };
  space.write("t.ipynb", notebook("ours-1"));
  moveToolsElsewhere(space, files);
  await space.ask([read("t.ipynb") + read("a.docx"), write("t.ipynb", "{}"), write("a.docx", "x")]);
  has(told(space), "theirs", "a Word document");
  lacks(told(space), "ours-1", "AAAA");
  for (const [name, content] of Object.entries(files)) assert.equal(space.read(`../other/${name}`), content);
});

inBoth("on another disk nothing is written from our copy", async (space) => {
  const theirs = `${FOUR}theirs\n`;
  const remote = (name) => space.read(`../other/${name}`);
  space.write("both", FOUR);
  space.write("crlf", "a\r\nb\r\n");
  moveToolsElsewhere(space, { both: theirs, only: "  x = 1\n", taken: theirs, crlf: "a\nb\n", long: numbered(3000) });
  await space.ask([
    diff("both", ["one", "1"], ["four", "4"]),
    diff("only", ["x = 1", "x = 2"]),
    patch("*** Add File: taken\n+new"),
    patch("*** Add File: fresh\n+new\n*** Update File: only\n*** Move to: moved"),
    write("crlf", "c\nd\n"),
    diff("long", ["const value2900 = compute(2900);", "// gone"]),
  ]);

  assert.deepEqual(["both", "moved", "taken", "fresh", "crlf"].map(remote), [
    "1\ntwo\nthree\n4\ntheirs\n",
    "  x = 2\n",
    theirs,
    "new\n",
    "c\nd\n",
  ]);
  has(remote("long"), "(2899);\n// gone\nconst");
  assert.equal(space.read("both"), FOUR);
  has(told(space), "taken was not changed: it exists already");
  lacks(told(space), "theirs", "value17 ");
  assertPrefixes(space.service.chats);
});

once("a subagent's edit is resolved in its own folder", async (space) => {
  space.write("a.txt", "something else\n");
  space.write("../tree/a.txt", "\tone\n\ttwo\n");
  space.extensions.push(
    space.write(
      "../delegate.ts",
      `import * as agent from "@earendil-works/pi-coding-agent";
       export default (pi) => pi.registerTool({
         name: "delegate", label: "d", description: "Runs a job", parameters: { type: "object", properties: {} },
         async execute(_id, _args, _signal, _update, { model, modelRegistry }) {
           const cwd = ${JSON.stringify(join(space.root, "tree"))};
           const resourceLoader = new agent.DefaultResourceLoader({ cwd, agentDir: agent.getAgentDir(), noExtensions: true });
           await resourceLoader.reload();
           const { session } = await agent.createAgentSession({ cwd, model, modelRegistry, resourceLoader,
             modelRuntime: modelRegistry.runtime, sessionManager: agent.SessionManager.inMemory() });
           await session.prompt("Edit.");
           return { content: [{ type: "text", text: "done" }] };
         },
       });`,
    ),
  );
  await space.ask([xml("delegate"), diff("a.txt", ["one\ntwo", "1\n2"])]);

  assert.deepEqual([space.read("../tree/a.txt"), space.read("a.txt")], ["\t1\n\t2\n", "something else\n"]);
  has(told(space, 1), join(space.root, "tree"));
});

once("PI_CLINE_MULTI_BLOCK chooses the route, and a wrong value is named", async (space) => {
  space.write("a.txt", FOUR);
  space.env.PI_CLINE_MULTI_BLOCK = " Write";
  assert.deepEqual((await space.ask([diff("a.txt", ["one", "1"], ["four", "4"])])).called, ["write"]);
  space.env.PI_CLINE_MULTI_BLOCK = "rewrite";
  has((await space.ask([])).error, "PI_CLINE_MULTI_BLOCK must be edit or write");
});
