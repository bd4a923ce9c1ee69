// A scripted task on real code: a copy of the `yaml` package, in which two faults are planted, found and fixed.
import { cpSync } from "node:fs";
import { join } from "node:path";
import { block, ROOT } from "../support/workspace.js";

// A call is [name, arguments], once for Cline's tools and once for pi's.
const bash = (command) => ["bash", { command }];
const run = (command) => ({ cline: ["execute_command", { command }], pi: bash(command) });
const list = (path) => ({ cline: ["list_files", { path }], pi: bash(`ls ${path}`) });
const search = (regex) => ({ cline: ["search_files", { path: "lib", regex }], pi: bash(`rg -n '${regex}' lib`) });
const read = (path) => ({ cline: ["read_file", { path }], pi: ["read", { path }] });
const write = (path, content) => ({ cline: ["write_to_file", { path, content }], pi: ["write", { path, content }] });
const edit = ({ path, wrong, right }) => ({
  cline: ["replace_in_file", { path, diff: block(wrong, right) }],
  pi: ["edit", { path, edits: [{ oldText: wrong, newText: right }] }],
});

const CORE = {
  path: "lib/schema/core/float.js",
  right: "            node.minFractionDigits = str.length - dot - 1;",
  wrong: "            node.minFractionDigits = str.length - dot;",
};
const OLD = {
  path: "lib/schema/yaml-1.1/float.js",
  right: "                node.minFractionDigits = f.length;",
  wrong: "                node.minFractionDigits = f.length + 1;",
};

const suiteOf = (values) => `const assert = require("node:assert");
const { test } = require("node:test");
const { parseDocument } = require("../lib");

for (const version of ["1.1", "1.2"]) {
  for (const value of ${values}) {
    test(\`YAML \${version} keeps \${value}\`, () => {
      assert.equal(String(parseDocument(\`price: \${value}\`, { version })), \`price: \${value}\\n\`);
    });
  }
}
`;

export const PROMPT = "A price of 2.50 comes back as 2.500. Find out why, fix it, and add a test.";

/** The names of the tests that fail at first. The model must be told of both. */
export const FAILURES = ["YAML 1.1 keeps 2.50", "YAML 1.2 keeps 2.50"];

export function plantProject(space) {
  cpSync(join(ROOT, "node_modules/yaml/dist"), join(space.work, "lib"), {
    recursive: true,
    filter: (path) => !path.endsWith(".ts"),
  });
  for (const { path, right, wrong } of [CORE, OLD]) space.write(path, space.read(path).replace(right, wrong));
  space.write("package.json", '{ "name": "yaml", "main": "lib/index.js" }\n');
  space.write("test/numbers.js", suiteOf('Array.from({ length: 120 }, (_, i) => (i === 40 ? "2.50" : i + ".25"))'));
}

/** The model's replies, each as [words, ...calls]. A noisy test run prints all 240 tests, a quiet one only failures. */
export function roundsOf(noisy) {
  const test = run(`node --test --test-reporter=${noisy ? "tap" : "dot"}`);
  return [
    ["I'll run the tests first.", test],
    ["One fails for each version of YAML.", read("test/numbers.js"), read("package.json")],
    ["", read("lib/public-api.js")],
    ["", read("lib/doc/Document.js")],
    ["The value is printed in stringify/.", list("lib/stringify")],
    ["", read("lib/stringify/stringify.js"), read("lib/stringify/stringifyNumber.js")],
    ["The padding looks right. Who sets its width?", search("minFractionDigits")],
    ["", read(CORE.path)],
    ["", read("lib/compose/compose-scalar.js"), read("lib/nodes/Scalar.js")],
    ["The dot is counted as a digit.", edit(CORE)],
    ["", test],
    ["YAML 1.1 has a schema of its own.", list("lib/schema/yaml-1.1")],
    ["", read(OLD.path)],
    ["", edit(OLD)],
    ["Other tags print numbers too.", search("stringifyNumber\\(")],
    ["", read("lib/schema/yaml-1.1/timestamp.js"), read("lib/schema/core/int.js")],
    ["They set no width. Now a test.", write("test/zeros.js", suiteOf('["1.0", "1.10", "0.500", "-3.00"]'))],
    ["", test],
    ["Both float schemas counted one digit too many. I fixed them and added test/zeros.js; all tests pass."],
  ];
}
