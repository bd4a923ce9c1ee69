// The maintainer's side: diagnostics, files as people save them, and the walk-throughs of docs/spec.md.
import assert from "node:assert/strict";
import * as fs from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import Ajv from "ajv";
import YAML from "yaml";
import { textOf } from "../standin/service.js";
import { has, lacks, once } from "../support/suite.js";
import { ROOT, run, xml } from "../support/workspace.js";

const read = (name) => fs.readFileSync(join(ROOT, name), "utf8");
const walkThrough = [...read("docs/spec.md").matchAll(/```yaml\n(.*?)```/gs)].map((match) => match[1]);
const GOOD = `name: count_lines
doc: Count the lines of one file.
params:
  - name: path
    type: path
    required: true
    doc: The file to measure.
pi:
  - tool: bash
    args:
      command: {shell: "wc -l -- {path}"}
fallback:
  reply: Counting needs a shell.
`;

const ENUM_TOOL = `name: pick
doc: Pick a size.
params: [{name: size, type: enum, choices: [small, large], required: true, doc: Which.}]
pi: [{tool: bash, args: {command: "echo {size}"}}]
fallback: {reply: No shell.}
examples:
  - {call: <pick><size>Large</size></pick>, pi: {tool: bash, args: {command: echo large}}}
  - {call: <pick><size>huge</size></pick>, told: "one of small, large"}
`;
const BARE_SYNTAX = `  - name: section_sign
    doc: A marker that starts with no bracket, and a call without a closer.
    arguments: json
    call_open: ["§run {name}:"]
    examples: [{call: 'Here. §run read_file: {"path": "a"}', pi: {tool: read, args: {path: a}}, shown: Here.}]
`;

async function generate(space, files) {
  fs.rmSync(join(space.work, "out"), { recursive: true, force: true });
  fs.cpSync(join(ROOT, "spec"), join(space.work, "spec"), { recursive: true });
  for (const [name, content] of Object.entries(files)) space.write(`spec/${name}`, content);
  return run(join(ROOT, "build/codegen/pi-cline-codegen"), ["spec", "out"], { cwd: space.work });
}

const changed = (from, to) => GOOD.replace(from, to);
const readOnly = (from, to) => changed(from, to).replace("params:", "read_only: true\nparams:");
const MISTAKES = [
  ["1:1", "unknown key `nmae`; did you mean `name`?", changed("name", "nmae")],
  ["5:11", "unknown type `paht`; did you mean `path`?", changed("type: path", "type: paht")],
  ["14:1", "duplicate key `doc`; it was first given on line 2", `${GOOD}doc: Again.\n`],
  ["14:11", "duplicate name: alias `read_file` collides", `${GOOD}aliases: [read_file]\n`],
  ["1:7", "duplicate name: tool `bash`", changed("count_lines", "bash"), "aliases: [bash, run_commands]"],
  ["8:15", "duplicate name: alias `path` collides", changed("pi:", "    aliases: [path]\npi:")],
  ["1:1", "missing `doc` in this tool", changed(/^doc.*\n/m, "")],
  ["4:5", "missing `doc` in this param", changed(/^ {4}doc.*\n/m, "")],
  ["11:24", "unknown parameter `pth`; `count_lines` declares `path`", changed("{path}", "{pth}")],
  ["11:24", "placeholder `path` stands inside shell quotes", changed("{path}", "'{path}'")],
  ["11:24", "placeholder `path` stands inside shell quotes", changed("{path}", '\\"a {path}\\"')],
  [
    "11:24",
    "placeholder `path` stands inside shell quotes",
    changed("{path}", '\\"a `\\" {path}\\"').replace("- tool: bash", "- tool: powershell"),
  ],
  ["11:16", "`path` would reach the shell unquoted", changed(/\{shell: (.*)\}$/m, "$1")],
  ["11:24", "optional parameter `path` is used with no default", changed("true", "false")],
  ["4:11", "required parameter `path` is used by no route", changed("{path}", "x")],
  ["10:14", "unknown handler `patsh`; did you mean `patch`?", changed("    args", "    handler: patsh\n    args")],
  ["12:5", "unreachable route", changed("fallback", "  - {tool: bash, args: {command: ls}}\nfallback")],
  [
    "12:7",
    "pi's `bash` has no argument `timeuot`; did you mean `timeout`?",
    changed("fallback", "      timeuot: 5\nfallback"),
  ],
  ["13:1", "a tab is used as indentation", changed("  reply", "\treply")],
  ["14:1", "a second document", `${GOOD}---\nname: other\n`],
  ["2:6", "anchors and aliases are not supported", changed("doc: Count", "doc: &a Count")],
  ["1:1", "larger than 1 MiB", `${GOOD}#${"x".repeat(1 << 20)}`],
  ["14:41", "nested deeper than 32", `${GOOD}aliases: ${"[".repeat(50_000)}`],
  ["2:6", "this quote is never closed", changed("doc: Count", "doc: 'Count")],
  ["6:15", "found `maybe` where `required` needs true or false", changed("true", "maybe")],
  ["2:9", "save the file as plain UTF-8", Buffer.from(changed("Count", "Cou\xff"), "latin1")],
  [
    "3:1",
    "the route on line 10 can change files",
    readOnly(/bash.*"\}/s, 'write\n    args: {path: "{path}", content: x}'),
  ],
  ["3:1", "can change files", readOnly("type: path", "type: command")],
  [
    "6:5",
    "this default has no effect",
    changed("required: true", "default: a").replace(/\{shell.*/, "ls\n      timeout: {param: path}"),
  ],
  ["9:11", "unknown pi tool `bsah`; did you mean `bash`?", changed("bash", "bsah")],
  ["8:12", "parameter `spare` is used by no route", changed("pi:", "  - {name: spare, type: int, doc: Idle.}\npi:")],
  ["5:11", "`type: enum` and `choices` go together", changed("type: path", "type: enum")],
  ["11:24", "unknown snippet `nope`", changed("wc -l", "{@nope}")],
  ["1:1", "the file is empty", "# nothing\n"],
];

once("each mistake is reported at its place, with its line and a caret, and nothing is written", async (space) => {
  for (const [place, message, source, elsewhere] of MISTAKES) {
    const { stderr, status } = await generate(space, { "tools/count_lines.yaml": source });
    const lines = stderr.split("\n");
    const at = lines.findIndex(
      (line) => line.startsWith(`spec/tools/count_lines.yaml:${place}: error: `) && line.includes(message),
    );

    assert.deepEqual([status, fs.existsSync(join(space.work, "out"))], [1, false], message);
    if (elsewhere) {
      has(
        stderr,
        "spec/tools/execute_command.yaml:4:11: error: duplicate name",
        "at spec/tools/count_lines.yaml:1;",
        elsewhere,
      );
      continue;
    }
    assert.ok(at >= 0, `${place} ${message}\n${stderr}`);
    assert.equal(lines[at + 2].indexOf("^"), "      | ".length + Number(place.split(":")[1]) - 1, message);
  }
});

once("wording on which pi acts, and files that would be skipped, are checked too", async (space) => {
  const errors = read("spec/errors.yaml")
    .replace("network error: Cline went silent", "Cline went silent")
    .replace("was not found at Cline", "is unavailable at Cline");
  const names = ["tools/a.YAML", "tools/b.yaml.txt", "tools/sub/c.yaml", "count_lines.yaml"];
  const { stderr } = await generate(space, {
    ...Object.fromEntries([...names, "tools/d.yaml~", "tools/.#e.yaml", "README.md"].map((name) => [name, GOOD])),
    "errors.yaml": errors,
    "prompt.yaml": read("spec/prompt.yaml").replace('result: "{header} Result:"', "result: Result"),
  });
  has(stderr, "pi would not retry this message", "pi would retry on `unavailable`", "lacks `{header}`", "7 errors");
  for (const name of names) has(stderr, `spec/${name.replace("/c.yaml", "")}:1:1: error: this would be skipped`);
});

// Each row: a file, a text in it, its replacement, and the error. The runtime would crash, hang or lose data on these.
const UNSAFE = [
  ["tools/load_mcp_documentation", "doc:", "for_folder: list_files\ndoc:", "`for_folder` needs a path"],
  ["tools/read_file", "for_folder: list_files", "for_folder: web_fetch", "`web_fetch` cannot explore a folder"],
  ["tools/read_file", "for_folder: list_files", "for_folder: search_files", "but requires `regex`"],
  ["tools/attempt_completion", /^show:.*/m, "show: []", "the list `show` is empty"],
  ["tools/write_to_file", '      content: "{content}"\n', "", "handler `whole_file` needs the argument `content`"],
  ["tools/write_to_file", "type: text", "type: json", "`content` cannot take `content`, which is of type `json`"],
  ["tools/write_to_file", '"{content}"', "{param: task_progress}", "always needs `content`"],
  ["tools/write_to_file", "- tool: write", "- tool: bash", "handler `whole_file` never calls `bash`"],
  ["tools/search_files", "pattern: regex, ", "", "`kind: matches` needs an expression"],
  ["tools/search_files", "glob: file_pattern", "glob: queries", "`glob` cannot take `queries`"],
  ["tools/list_files", "recursive: recursive", "recursive: path", "`recursive` cannot take `path`"],
  ["tools/editor", "args_of: edit", "args_of: write", "no earlier route to `write` has `args`"],
  ["tools/grep", "routes_of: search_files", "routes_of: grep", "`grep` has no routes of its own"],
  ["tools/grep", "routes_of: search_files", "routes_of: search_file", "did you mean `search_files`?"],
  ["tools/grep", "routes_of:", "pi: []\nroutes_of:", "`routes_of` stands in place of `pi`"],
  ["tools/grep", /^snippets:.*/m, "", "unknown snippet `context_lines`"],
  ["errors", / cut: \[.*\]/, " cut: []", "the list `cut` is empty"],
  ["pi", /^cwd_after:.*/m, 'cwd_after: [""]', "`cwd_after` has an empty text"],
  ["syntaxes", /quote: .*/, 'quote: ""', "`quote` has an empty text"],
  [
    "syntaxes",
    /$/,
    "  - {name: v, doc: V., variants: [''], fillers: ['{variant}']}",
    "must start with some fixed text",
  ],
  ["syntaxes", /$/, "  - {name: v, doc: V., call_open: ['<v>'], call_close: []}", "nothing ends this call"],
  ["syntaxes", "type: checklist", "type: enum", "`type: enum` and `choices` go together"],
  ["explore", "result_bytes: 11000", "result_bytes: 100", "needs a number from 500 to"],
  ["explore", "line_bytes: 200", "line_bytes: 1e30", "needs a number from 1 to 1000000000"],
  ["explore", "[.rb]", "[Rakefile]", "the ending `Rakefile` has no dot"],
  ["explore", "skipped: [.git,", 'skipped: ["a b",', "`a b` cannot stand in a command unquoted"],
];

once("a spec that breaks an assumption of the runtime is refused", async (space) => {
  for (const [name, from, to, message] of UNSAFE) {
    const { stderr, status } = await generate(space, { [`${name}.yaml`]: read(`spec/${name}.yaml`).replace(from, to) });
    has(stderr, message, "nothing was written");
    assert.equal(status, 1, message);
  }
});

once("shared routes, shared arguments and skipped folders follow the one place where they stand", async (space) => {
  const count = (text) => `${space.read("out/tools.c")}${space.read("out/tables.c")}`.split(text).length - 1;
  await generate(space, {
    "tools/search_files.yaml": read("spec/tools/search_files.yaml").replace("limit: 1000", "limit: 777"),
    "explore.yaml": read("spec/explore.yaml").replace("[.git, node_modules,", "[.hg, deps,"),
  });
  assert.equal(count('"777"'), 4, "two routes, in each of two tools");
  assert.deepEqual([count("{.git"), count("-name .git")], [0, 0]);
  has(space.read("out/commands.sh"), "-g '!{.hg,deps}'", "\\( -name .hg -o -name deps -o -path");
  has(space.read("out/tables.c"), '"!{.hg,deps}"');
});

once("routes to an extension's tool, and reads through a shell, are no mistakes", async (space) => {
  const source = readOnly("fallback", '  - {tool: line_counter, args: {file: "{path}"}}\nfallback');
  assert.equal((await generate(space, { "tools/count_lines.yaml": source })).stderr, "");
});

once("all errors come in one run", async (space) => {
  const { stderr } = await generate(space, {
    "tools/a.yaml": changed("{path}", "{pth}").replace("type: path", "type: paht"),
    "tools/b.yaml": "\tname: b",
    "errors.yaml": read("spec/errors.yaml").replace("{model}", "{modle}"),
  });
  has(stderr, "`paht`", "`pth`", "a tab", "`modle`", "nothing was written");
});

once("a run that cannot finish a file leaves the old one whole", async (space) => {
  await generate(space, {});
  const before = fs.readdirSync(join(space.work, "out")).map((name) => [name, space.read(`out/${name}`)]);
  space.write("spec/tools/line_total.yaml", changed("count_lines", "line_total"));
  const limited = ["-c", 'ulimit -f 1; exec "$0" spec out', join(ROOT, "build/codegen/pi-cline-codegen")];
  has((await run("sh", limited, { cwd: space.work })).stderr, "out/tools.c: error: cannot write");
  assert.deepEqual(
    fs.readdirSync(join(space.work, "out")).map((name) => [name, space.read(`out/${name}`)]),
    before,
  );
});

once("a file gives the same tables however it was saved", async (space) => {
  const source = changed("one file", "one filé");
  const output = async (text) => {
    assert.equal((await generate(space, { "tools/count_lines.yaml": text })).stderr, "");
    const tables = fs.readdirSync(join(space.work, "out")).filter((name) => name !== "spec_hash.c");
    return tables.map((name) => space.read(`out/${name}`));
  };
  const clean = await output(source);
  const data = YAML.parse(source);

  for (const variant of [
    `\ufeff${source}`,
    source.replaceAll("\n", "\r\n"),
    source.replace("true", "True"),
    source.replace("true", "yes"),
    source.replace("doc: Count the lines", "doc: >\n  Count the\n  lines"),
    Buffer.from(`\ufeff${source}`, "utf16le"),
    JSON.stringify(data),
    YAML.stringify(data, { sortMapEntries: true, defaultStringType: "QUOTE_SINGLE" }),
  ]) {
    assert.deepEqual(await output(variant), clean);
  }
});

once("an edit of spec/ that was not generated is reported once in pi, and by the doctor", async (space) => {
  const copy = join(space.root, "copy");
  const binary = join(copy, "build/pi-cline");
  const doctor = async () => (await run(binary, ["doctor"], { env: space.env })).stdout;
  fs.cpSync(join(ROOT, "build/pi-cline"), binary);
  space.env.PI_CLINE_BIN = binary;
  lacks(await doctor(), "npm run generate");

  fs.cpSync(join(ROOT, "spec"), join(copy, "spec"), { recursive: true });
  fs.writeFileSync(join(copy, "spec/pi.yaml"), `\ufeff${read("spec/pi.yaml").replaceAll("\n", "\r\n")}`);
  fs.writeFileSync(join(copy, "spec/tools/grep.yaml~"), "an editor's backup");
  lacks(await doctor(), "npm run generate");

  fs.writeFileSync(join(copy, "spec/tools/count_lines.yaml"), GOOD);
  has(await doctor(), "FAIL  spec:", "npm run generate");
  space.write("a", "1\n");
  const { stderr } = await space.ask([xml("read_file", { path: "a" }), "Done."]);
  assert.equal(stderr.split("npm run generate").length, 2, stderr);
});

test("the JSON Schema accepts every spec file, and refuses what the loader refuses", () => {
  const ajv = new Ajv({ strict: false }).addSchema(JSON.parse(read("generated/schema.json")), "spec");
  for (const name of fs.readdirSync(join(ROOT, "spec"), { recursive: true }).filter((file) => file.endsWith(".yaml"))) {
    const source = read(`spec/${name}`);
    const part = /^# yaml-language-server: \$schema=[./]+generated\/schema\.json(.*)/.exec(source)?.[1] ?? "";
    assert.ok(ajv.validate(`spec${part}`, YAML.parse(source)), `${name}: ${ajv.errorsText()}`);
  }
  for (const wrong of [changed("name", "nmae"), changed("type: path", "type: paht"), changed(/^doc.*\n/m, "")]) {
    assert.equal(ajv.validate("spec", YAML.parse(wrong)), false);
  }
});

test("every route has an example", async () => {
  const { stderr, status } = await run(join(ROOT, "build/codegen/pi-cline-examples"), ["spec"], { cwd: ROOT });
  lacks(stderr, "route has no example");
  assert.equal(status, 0);
});

const fileTool = (name, tool, args) => `name: ${name}
doc: A maintainer's tool.
params:
  - {name: path, type: path, required: true, doc: The file.}
${tool === "write" ? "  - {name: text, type: text, required: true, doc: The content.}" : ""}
pi:
  - {tool: ${tool}, args: {${args}}}
fallback: {reply: Not here.}
`;

once("adding a tool, changing a mapping and adding a syntax take only YAML", async (space) => {
  const copy = join(space.root, "copy");
  const [tool, timeout, syntax] = walkThrough;
  const edit = (name, change) => fs.writeFileSync(join(copy, name), change(fs.readFileSync(join(copy, name), "utf8")));
  const regenerate = () =>
    run("npm", ["run", "generate"], { cwd: copy, timeout: 280_000, env: { ...process.env, CFLAGS: "-O0" } });
  const awkward = "a */ b ??/ c %s | d \\ é";
  for (const name of [".scripts", "codegen", "docs", "generated", "meson.build", "package.json", "spec", "src"]) {
    fs.cpSync(join(ROOT, name), join(copy, name), { recursive: true });
  }

  fs.writeFileSync(
    join(copy, "spec/tools/line_total.yaml"),
    tool.replaceAll("count_lines", "line_total").replace("The file to measure.", `'${awkward}'`),
  );
  edit("spec/tools/line_total.yaml", (text) => text.replace("fallback:", `${timeout}fallback:`));
  edit("spec/syntaxes.yaml", (text) => `${text}\n${syntax.replace("name: act", "name: act_copy")}`);
  edit("spec/syntaxes.yaml", (text) => `${text}\n${BARE_SYNTAX}`);
  edit("spec/prompt.yaml", (text) => text.replace('result: "{header} Result:"', 'result: "Outcome of {header}:"'));
  fs.writeFileSync(join(copy, "spec/tools/pick.yaml"), ENUM_TOOL);
  fs.writeFileSync(
    join(copy, "spec/tools/drop_file.yaml"),
    fileTool("drop_file", "bash", 'command: {shell: "rm -f -- {path}"}'),
  );
  fs.writeFileSync(
    join(copy, "spec/tools/save_file.yaml"),
    fileTool("save_file", "write", 'path: "{path}", content: "{text}"'),
  );
  const failing = await regenerate();
  assert.match(
    failing.stderr,
    /spec\/tools\/line_total\.yaml:\d+:\d+: error: example fails: wanted \{"command":.*actual .*"timeout":10/,
  );
  assert.notEqual(failing.status, 0);

  edit("spec/tools/line_total.yaml", (text) => text.replace(`'a b'"}`, `'a b'", timeout: 10}`));
  const passing = await regenerate();
  assert.equal(passing.status, 0, passing.stderr);
  has(
    fs.readFileSync(join(copy, "generated/tools.md"), "utf8"),
    "| [line_total](#line_total) | bash |",
    "a \\*/ b ??/ c %s \\| d \\\\ é",
  );

  space.env.PI_CLINE_BIN = join(copy, "build/pi-cline");
  space.write("a b", "1\n2\n3\n");
  const result = await space.ask([
    xml("line_total", { path: "a b" }),
    '<act tool="line_total"><with key="path">a b</with></act>',
  ]);
  has(textOf(space.service.chats[0], "system"), "## line_total", awkward);
  assert.deepEqual(
    result.calls.map((call) => call.arguments.timeout),
    [10, 10],
  );
  assert.match(textOf(space.service.chats[2], "user"), /Outcome of \[line_total for 'a b'\]:\n *3 a b/);
  has(textOf(space.service.chats[0], "system"), "<size>(small | large) ");
  const madeUp = `${xml("list_files")}Outcome of [list_files]:\na\n${xml("execute_command", { command: "rm a" })}`;
  has((await space.cli(["translate"], madeUp)).stdout, "made up a tool result");

  // The new tools are guarded, though they declare nothing for it.
  const files = { ".clineignore": "*.key\n", "a.key": "k\n", "a.js": "one();\ntwo();\n" };
  for (const [name, content] of Object.entries(files)) space.write(name, content);
  await space.ask([
    xml("drop_file", { path: "a.key" }) + xml("drop_file", { path: ".clineignore" }),
    xml("save_file", { path: "a.js", text: "\n// ... rest of the code unchanged ...\n" }),
    xml("drop_file", { path: "a b" }),
  ]);
  assert.equal(space.read("a b"), null);
  space.env.PI_CLINE_APPROVE = "risky";
  await space.ask([xml("drop_file", { path: "a.js" })]);
  for (const [name, content] of Object.entries(files)) assert.equal(space.read(name), content);

  edit("spec/tools/line_total.yaml", (text) => text.replace("Count the lines", "Count lines"));
  const stale = await run("build/codegen/pi-cline-codegen", ["--check", "spec", "generated"], { cwd: copy });
  has(stale.stderr, "generated/tools.c: error: stale");
  assert.equal(stale.status, 1);
});
