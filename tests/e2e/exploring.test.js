// Searches, listings and scans, by each of their routes.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { has, inBoth, lacks, once } from "../support/suite.js";
import { ROOT, xml } from "../support/workspace.js";

const PROGRAMS = ["find", "grep", "ls"];
const ODD_PATHS = ["-x", "@x", "it's $(printf x >hit)", "!", "(", "a b", "*", "-", "12-b"];
const BROAD = "packages/agent/src/modes/interactive";

const SOURCES = {
  js: "export async function want1() {\n  if (body) {\n    body(1);\n  }\n}\nclass want2 {\n  want3(a) {\n  }\n}\n",
  jsx: "const want4 = () => 1;\nconst body = 2;\n",
  ts: "export interface want5 {}\ntype want6 = 1;\nclass A {\n  private async want7(a: B): Promise<C> {\n  }\n}\n",
  tsx: "export default function want8() {}\n",
  py: "class want9:\n    async def want10(self):\n        body()\n",
  rs: "pub(crate) struct want11;\nimpl<T> want12 {\n    pub async fn want13() {\n        let body = 1;\n    }\n}\n",
  go: "func (r *R) want14() {\n\tbody()\n}\ntype want15 struct{}\n",
  c: "static int\nwant16(void)\n{\n\treturn body(1);\n}\nstruct want17 {\n};\n",
  h: "int want18(int a);\n",
  cpp: "void A::want19() {\n  body();\n}\n",
  hpp: "class want20 {\n  int want21() const {\n  }\n};\n",
  cs: "public sealed class want22 {\n  public void want23() {\n    body();\n  }\n}\n",
  rb: "module want24\n  def want25\n    body\n  end\nend\n",
  java: "public interface want26 {\n  private static int want27(int a) {\n    int x = body();\n  }\n}\n",
  php: "<?php\nfinal class want28 {\n  public function want29() { }\n}\n",
  swift: "public struct want30 {\n  mutating func want31() {\n    body()\n  }\n}\n",
  kt: "data class want32(val a: Int)\nsuspend fun want33() {\n    body()\n}\n",
};

const FILES = {
  ".gitignore": ".env\nout/\n*.min.js\n",
  ".env": "owl=secret\n",
  ".git/config": "owl\n",
  ".github/ci.yml": "owl: 1\n",
  "node_modules/d.ts": "owl2\n",
  "s/a-01-x.ts": "before:7:x\nowl42\nafter\n",
  "s/deep/b.tsx": "owl7\n",
  "s/c.md": "owl1\n",
  "s/z.min.js": "owl3\n",
  "s/out/built.ts": "owl4\n",
  ...Object.fromEntries(Object.entries(SOURCES).map(([ending, source]) => [`m/f.${ending}`, source])),
  ...Object.fromEntries(ODD_PATHS.map((path) => [`${path}/kite.py`, "def soar():\n    pass\n"])),
  ...Object.fromEntries(Array.from({ length: 250 }, (_, i) => [`wide/a/${i}`, ""])),
  ...Object.fromEntries(
    Array.from({ length: 45 }, (_, i) => [`${BROAD}/part-${i}.ts`, "use(widget);\n\n\n\n".repeat(40)]),
  ),
};

const search = (regex, more) => xml("search_files", { regex, ...more });
const list = (path, recursive = false) => xml("list_files", { path, recursive });
const scan = (path) => xml("list_code_definition_names", { path });

/** Each call with a check of its result. */
const CHECKS = [
  [
    search("owl\\d+", { file_pattern: "**/*.{ts,tsx}" }),
    "s/a-01-x.ts\n1-before:7:x\n2:owl42\n3-after\ns/deep/b.tsx\n1:owl7",
  ],
  [search("owl", { path: "s", file_pattern: "deep/*" }), "s/deep/b.tsx\n1:owl7"],
  [search("(?i)OWL[\\d\\-]", { path: "s/c.md" }), "s/c.md\n1:owl1"],
  [search("owl", { file_pattern: "*.js, .env" }), "No matches."],
  [search("owl", { path: "s/out" }), "s/out/built.ts\n1:owl4"],
  [search("owl", { file_pattern: "!s/**" }), ".github/ci.yml\n1:owl: 1"],
  [search("a("), (text) => has(text, "<error>", "regex")],
  [search("a", { path: "absent" }), (text) => has(text, "<error>", "absent")],
  [xml("grep", { pattern: "OWL4", ignoreCase: true }), "s/a-01-x.ts\n2:owl42"],
  [list("s", true), "a-01-x.ts\nc.md\ndeep/\ndeep/b.tsx"],
  [list("s"), "a-01-x.ts\nc.md\ndeep/\n(Ignored entries left out: 2)"],
  [xml("read_file", { path: "s/deep" }), "b.tsx"],
  [list("wide", true), (text) => has(text, "a/\na/0\n", "the 200 shallowest")],
  [list("absent", true), (text) => has(text, "<error>")],
  [xml("find", { pattern: "s/**/*.ts*" }), "s/a-01-x.ts\ns/deep/b.tsx"],
  [
    scan("m"),
    (text) => {
      for (let i = 1; i <= 33; i++) assert.match(text, new RegExp(`want${i}\\b`));
      lacks(text, "body");
    },
  ],
  [scan("m/f.rb"), "m/f.rb\n1:module want24\n2:  def want25"],
  [scan("."), "No definitions found."],
  ...ODD_PATHS.flatMap((path) => [
    [list(path), "kite.py"],
    [list(path, true), "kite.py"],
    [search("soar", { path }), `${path}/kite.py\n1:def soar():\n2-    pass`],
    [scan(path), "kite.py\n1:def soar():"],
  ]),
  // The slow search runs alone: pi drops a command's last output if other results keep it busy for 100 ms.
  [xml("execute_command", { command: "ls s/deep" }), (text) => has(text, "b.tsx")],
  [
    search("widget"),
    (text, { name }) => {
      if (name === "grep") return has(text, "at least"); // pi's grep stops at its limit
      for (let i = 0; i < 45; i++)
        assert.match(text, new RegExp(`part-${i}.ts( \\((\\d+ of )?40\\)|(\\n\\d+:.*){40})`));
      has(text, "1800 matches in 45 files", "file_pattern");
      assert.ok(text.length < 12_000);
    },
  ],
];

async function explore(space, flags) {
  const results = await space.resultsOf(
    CHECKS.map(([call]) => call),
    { flags },
  );
  for (const [i, [call, wanted]] of CHECKS.entries()) {
    if (typeof wanted === "string") assert.equal(results[i], wanted, `${call}gave\n${results[i]}`);
    else wanted(results[i], results.made[i]);
  }
  assert.equal(space.read("hit"), null);
  lacks(JSON.stringify(space.service.chats) + readFileSync(space.sessionFile, "utf8"), "owl=secret");
  return results.made;
}

const options = { files: FILES };

once(
  "exploring with rg takes commands of one short line",
  async (space) => {
    space.limitPath(["bash", "rg", ...PROGRAMS]);
    for (const call of await explore(space))
      assert.match(call.arguments.command, /^(?!.*(-exec|\|\| ))(rg|find|ls) .{1,200}$/);
  },
  options,
);

once(
  "exploring with grep",
  async (space) => {
    space.limitPath(["bash", ...PROGRAMS]);
    await explore(space);
  },
  options,
);

once(
  "exploring with BusyBox",
  async (space) => {
    const folder = space.limitPath(["bash"]);
    const busybox = execFileSync("sh", ["-c", "command -v busybox"], { encoding: "utf8" }).trim();
    for (const name of PROGRAMS) symlinkSync(busybox, join(folder, name));
    await explore(space);
  },
  options,
);

inBoth(
  "exploring with pi's own tools, where they are active",
  async (space) => {
    space.limitPath(["bash", "rg", ...PROGRAMS]);
    const made = await explore(space, ["--tools", "read,bash,grep,find,ls"]);
    assert.deepEqual(new Set(made.map(({ name }) => name)), new Set(["grep", "ls", "bash"]));
  },
  options,
);

once(
  "results and hints keep the model's own names when the start of their reply has been compacted away",
  async (space) => {
    space.write("a.txt", "heron\n".repeat(5));
    space.extend(
      `pi.on("context", ({ messages }) => ({ messages: messages.length > 4 ? messages.toSpliced(1, 2) : messages }));`,
    );
    await space.ask([
      xml("execute_command", { command: "true" }) + search("her.n") + xml("read_file", { path: "a.txt", end_line: 2 }),
    ]);
    const sent = JSON.stringify(space.service.chats.at(-1).body.messages.slice(1));
    has(sent, "<regex>her.n</regex>", "[search_files for 'her.n'] Result:\\na.txt\\n1:heron", "Use start_line=3");
    lacks(sent, "rg -e", "offset", "<command>");
  },
);

const replacing = (expression) =>
  `pi.on("tool_result", ({ content: [{ text }] }) => ({ content: [{ type: "text", text: ${expression} }] }));`;

inBoth("the session holds what the model gets, marked as in the stored sample", async (space) => {
  const sample = JSON.parse(readFileSync(join(ROOT, "tests/formats/shaped-1.json"), "utf8"));
  space.write("a.txt", `heron ${"x".repeat(100)}\n`.repeat(12_000)); // more than the 1 MiB that pi passes on
  const { results } = await space.ask([search("heron"), search("absent")]);
  const [{ content, details }, noMatch] = results;

  has(content[0].text, "12000 matches in 1 files", details.piCline.advice);
  has(space.service.chats[1].body.messages.at(-1).content[0].text, content[0].text);
  assert.deepEqual(Object.keys(details), Object.keys(sample.details));
  assert.equal(details.piCline.version, sample.details.piCline.version);
  assert.equal(noMatch.isError, false);
});

once("what an earlier extension has redacted stays so, and what it has cut is called cut", async (space) => {
  space.write("a.txt", "heron gannet\n".repeat(3000));
  space.write("b.txt", "egret gannet\n");
  space.write("c.txt", "stork\n".repeat(5));
  space.extend(replacing(`text.replaceAll("gannet", "***").replace("3:stork\\n", "")`));
  space.extensions.reverse();
  const [long, whole, cut] = await space.resultsOf([search("heron"), search("egret"), search("stork")]);

  lacks(long, "gannet", "pi-bash");
  has(long, "3000");
  assert.equal(whole, "b.txt\n1:egret ***");
  has(cut, "has cut");
});

for (const shell of ["pi's", "another extension's"]) {
  once(`an earlier redactor that acts only on a match sees all that is kept of ${shell} shell`, async (space) => {
    space.write("a.txt", `heron gannet\n${"heron\n".repeat(3000)}`);
    space.write("build.sh", "echo error: gannet; seq 30000; exit 1");
    space.extend(`pi.on("tool_result", ({ content: [{ text }] }) =>
      text.includes("gannet") ? { content: [{ type: "text", text: text.replaceAll("gannet", "***") }] } : undefined);`);
    if (shell !== "pi's") {
      const source = `import { createBashToolDefinition } from "@earendil-works/pi-coding-agent";
        export default (pi) => pi.registerTool(createBashToolDefinition(process.cwd()));`;
      space.extensions.push(space.write("../shell.ts", source));
    }
    space.extensions.reverse();
    const [found, log] = await space.resultsOf([search("heron"), xml("execute_command", { command: "sh build.sh" })]);

    lacks(found + log, "gannet");
    if (shell === "pi's") has(found + log, "1:heron ***", "error: ***");
    else has(found, "at least");
  });
}

once("a redaction that edits the content in place stays too", async (space) => {
  space.write("a.txt", "heron gannet\n");
  space.extend(`pi.on("tool_result", ({ content: [part] }) => { part.text = part.text.replace("gannet", "***"); });`);
  space.extensions.reverse();
  assert.equal((await space.resultsOf([search("heron")]))[0], "a.txt\n1:heron ***");
});

once("a search is withheld if it cannot be shaped, and other output is kept", async (space) => {
  const relay = `#!/bin/sh\nsed -u 's/"op":"shape"/"op":"absent"/' | exec '${space.env.PI_CLINE_BIN}' "$@"\n`;
  space.env.PI_CLINE_BIN = space.write("../relay", relay, 0o755);
  space.write("a.txt", "heron-1\n");
  const [found, read] = await space.resultsOf([search("heron"), xml("read_file", { path: "a.txt" })]);

  has(found, "withheld");
  lacks(found, "heron-1");
  has(read, "heron-1");
});

inBoth("a script gets a search in its raw form, less the lines of listed files", async (space) => {
  space.write(".clineignore", "prod.cfg\n");
  space.write("s/prod.cfg", "before\nheron=gannet\n");
  space.write("s/a.txt", "heron=1\n");
  const code = `
    const bash = async (command) => (await tools.bash({ command })).output;
    return [await tools.grep({ pattern: "heron", path: "s", context: 1 }), await tools.ls({ path: "s" }),
            await bash("cd s && grep -rn heron ."), await bash("rg -n --heading heron"), await bash("cat .clineignore")].join("|");`;
  const [result] = await space.resultsOf([xml("codemode", { code })], { flags: ["--tools", "+codemode,+grep,+ls"] });

  has(result, "a.txt:1: heron=1", "./a.txt:1:heron=1\n|", "s/a.txt\n1:heron=1", "|prod.cfg");
  lacks(result.replace("|prod.cfg", ""), "gannet", "before", "prod.cfg");
});
