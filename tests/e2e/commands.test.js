// The generated shell commands, run for real.
import assert from "node:assert/strict";
import { has, lacks, once } from "../support/suite.js";
import { run, xml } from "../support/workspace.js";

const BASICS = ["bash", "find", "awk", "cut", "sort", "grep", "printf", "ls"];

async function call(space, tool, params) {
  const { calls } = JSON.parse((await space.cli(["translate"], xml(tool, params))).stdout);
  const { stdout, stderr, status } = await run("bash", ["-c", calls[0].arguments.command], {
    cwd: space.work,
    env: space.env,
  });
  return { text: stdout + stderr, status };
}

once("a listing is shallow first, skips dependencies and says when it is cut", async (space) => {
  for (const name of ["z.txt", "a/b/deep.txt", "a/mid.txt", ".git/config", "a/node_modules/p/i.js"])
    space.write(name, "");
  assert.equal(
    (await call(space, "list_files", { recursive: true })).text,
    "a/\nz.txt\na/b/\na/mid.txt\na/b/deep.txt\n",
  );
  assert.equal((await call(space, "list_files", { path: "a" })).text, "b/\nmid.txt\nnode_modules/\n");

  for (let i = 0; i < 250; i++) space.write(`a/b/c/${i}`, "");
  for (const params of [{ recursive: true }, { path: "a/b/c" }]) {
    const lines = (await call(space, "list_files", params)).text.trimEnd().split("\n");
    assert.equal(lines.length, 201);
    has(lines[200], "cut at 200 entries");
  }
  assert.notEqual((await call(space, "list_files", { path: "absent", recursive: true })).status, 0);
});

for (const searcher of ["rg", "grep"]) {
  const limit = (space) => space.limitPath([...BASICS, searcher]);

  once(`odd paths stay paths (${searcher})`, async (space) => {
    limit(space);
    for (const path of ["-x", "@x", "it's $(printf x >hit)", "!", "(", "a b", "*", "-"]) {
      space.write(`${path}/kite.py`, "def soar():\n    pass\n");
      has((await call(space, "list_files", { path })).text, "kite.py");
      has((await call(space, "list_files", { path, recursive: true })).text, "kite.py");
      has((await call(space, "search_files", { path, regex: "soar" })).text, "kite.py:1:def soar");
      has((await call(space, "list_code_definition_names", { path })).text, "kite.py:1:def soar");
      has((await call(space, "find", { path, pattern: "**/*.py" })).text, "kite.py");
    }
    assert.equal(space.read("hit"), null);
  });

  once(
    `a search has line numbers and context; no match is a result and a bad regex an error (${searcher})`,
    async (space) => {
      limit(space);
      space.write("s/a.ts", "before\nowl42\nafter\n");
      space.write("s/b.tsx", "owl7\n");
      space.write("s/c.md", "owl1\n");
      space.write("node_modules/d.ts", "owl2\n");
      const found = await call(space, "search_files", { regex: "owl\\d+", file_pattern: "**/*.{ts,tsx}" });

      has(found.text, "a.ts-1-before", "a.ts:2:owl42", "b.tsx:1:owl7");
      lacks(found.text, "c.md", "d.ts");
      assert.deepEqual(await call(space, "search_files", { regex: "absent" }), { text: "No matches.\n", status: 0 });
      assert.equal((await call(space, "search_files", { regex: "(" })).status === 0, false);
      has((await call(space, "grep", { pattern: "OWL4", ignoreCase: true })).text, "a.ts:2:owl42");
      space.write("many.txt", "hit\n".repeat(1000));
      has((await call(space, "search_files", { regex: "hit" })).text, "cut at 400 lines of 1000");
    },
  );

  once(`definitions are found in each of Cline's languages (${searcher})`, async (space) => {
    limit(space);
    const sources = {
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
    for (const [ending, source] of Object.entries(sources)) space.write(`m/f.${ending}`, source);
    const { text } = await call(space, "list_code_definition_names", { path: "m" });

    for (let i = 1; i <= 33; i++) assert.match(text, new RegExp(`want${i}\\b`));
    lacks(text, "body");
    has((await call(space, "list_code_definition_names", { path: "m/f.rb" })).text, "want25");
    assert.equal((await call(space, "list_code_definition_names", { path: "." })).text, "No definitions found.\n");
  });
}
