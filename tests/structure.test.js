// The shape of src/: which folder may use which, and that no files depend on each other in a circle.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { ROOT } from "./support/workspace.js";

const read = (name) => readFileSync(join(ROOT, name), "utf8");
const sources = readdirSync(join(ROOT, "src"), { recursive: true }).filter((name) => /\.[ch]$/.test(name));
const includesOf = (name) =>
  [...read(`src/${name}`).matchAll(/^#include "(?!generated)(.*)"/gm)].map((match) => match[1]);

/** Some circle in a map from each node to those that it uses, or undefined. */
function findCircle(uses) {
  const cleared = new Set();
  function visit(node, path) {
    if (path.includes(node)) return [...path.slice(path.indexOf(node)), node];
    if (cleared.has(node)) return undefined;
    for (const next of uses.get(node) ?? []) {
      const circle = next !== node && visit(next, [...path, node]);
      if (circle) return circle;
    }
    cleared.add(node);
  }
  return [...uses.keys()].map((node) => visit(node, [])).find(Boolean);
}

test("a circle is found where there is one", () => {
  assert.deepEqual(findCircle(new Map(Object.entries({ a: ["b"], b: ["c"], c: ["b"] }))), ["b", "c", "b"]);
});

test("each folder includes only those above it in the manual's table", () => {
  const order = [...read("docs/architecture.md").matchAll(/^\| `(\w+)\/` \|/gm)].map((match) => match[1]);
  const rank = (name) => order.indexOf(name.split("/")[0]);
  for (const name of sources) {
    assert.ok(rank(name) >= 0, `${name} is in no folder of the table`);
    for (const header of includesOf(name)) assert.ok(rank(header) <= rank(name), `${name} includes ${header}`);
  }
});

test("no headers include each other, and no files call each other, in a circle", () => {
  const build = join(ROOT, "build-strict/src");
  const objects = readdirSync(build, { recursive: true }).filter((name) => name.endsWith(".c.o"));
  const symbols = new Map();
  for (const name of sources.filter((source) => source.endsWith(".c"))) {
    const object = objects.find((path) => path.endsWith(`/${name.replace("/", "_")}.o`));
    if (object) symbols.set(name, execFileSync("nm", ["-gP", join(build, object)], { encoding: "utf8" }).split("\n"));
  }
  const named = (lines, used) =>
    lines.map((line) => line.split(" ")).flatMap(([name, kind]) => (kind && (kind === "U") === used ? name : []));
  const homes = new Map([...symbols].flatMap(([file, lines]) => named(lines, false).map((name) => [name, file])));

  assert.ok(symbols.size > 50);
  assert.equal(findCircle(new Map(sources.map((name) => [name, includesOf(name)]))), undefined);
  assert.equal(
    findCircle(
      new Map([...symbols].map(([file, lines]) => [file, named(lines, true).flatMap((name) => homes.get(name) ?? [])])),
    ),
    undefined,
  );
});

const ISO_HEADERS =
  "assert ctype errno float inttypes limits math stdarg stdbool stddef stdint stdio stdlib string time"
    .split(" ")
    .map((name) => `${name}.h`);
// Each is there on Windows too: getopt.h from mingw-w64, and regex.h from musl.
const LIBRARY_HEADERS = ["cJSON.h", "curl/curl.h", "yaml.h", "getopt.h", "regex.h"];
// A leading underscore marks what the compiler or a macro of the C library put in.
const LIBRARY_SYMBOL = /^(_|cJSON_|curl_|yaml_|getopt_long$|opt(arg|ind|opt)$|reg(comp|exec|free)$|bcmp$)/;
const isOsLayer = (name) => /base[/_]os_\w+\.c/.test(name);

test("only the os layer includes a system header", () => {
  const generator = readdirSync(join(ROOT, "codegen")).filter((name) => /\.[ch]$/.test(name));
  for (const name of [...sources.map((name) => `src/${name}`), ...generator.map((name) => `codegen/${name}`)]) {
    if (isOsLayer(name)) continue;
    for (const [, header] of read(name).matchAll(/^\s*#\s*include\s*<(.*)>/gm))
      assert.ok([...ISO_HEADERS, ...LIBRARY_HEADERS].includes(header), `${name} includes <${header}>; use base/os.h`);
  }
});

test("only the os layer calls getenv, or a function outside ISO C and our libraries", () => {
  const input = ISO_HEADERS.map((header) => `#include <${header}>\n`).join("");
  const iso = execFileSync("cc", ["-std=c11", "-E", "-P", "-"], { input, encoding: "utf8" });
  const allowed = new Set(iso.match(/\w+/g).filter((name) => name !== "getenv"));
  // The build folder keeps the objects of deleted sources, so ask meson for the current ones.
  const objects = JSON.parse(read("build-strict/compile_commands.json"))
    .filter(({ file }) => /^\.\.\/(src|codegen|generated)\//.test(file))
    .map(({ output }) => join(ROOT, "build-strict", output))
    .filter(existsSync);
  const lines = execFileSync("nm", ["-AgP", ...objects], { encoding: "utf8", maxBuffer: 1 << 26 });
  const symbols = [...lines.matchAll(/^(.*): (\S+) (\w)/gm)].map(([, object, name, kind]) => ({ object, name, kind }));
  for (const { name, kind } of symbols) if (kind !== "U") allowed.add(name);
  const outside = symbols.filter(({ name }) => !allowed.has(name) && !LIBRARY_SYMBOL.test(name));

  assert.ok(outside.some(({ object }) => isOsLayer(object)) || process.platform === "darwin");
  assert.deepEqual(
    outside.filter(({ object }) => !isOsLayer(object)),
    [],
  );
});

test("the code names none of Cline's tools", () => {
  const tools = readdirSync(join(ROOT, "spec/tools"))
    .map((name) => name.replace(".yaml", ""))
    .filter((name) => name.includes("_"));
  for (const name of sources) {
    const code = read(`src/${name}`).replace(/\/\*.*?\*\//gs, "");
    for (const tool of tools) assert.ok(!code.includes(`"${tool}"`), `${name} names ${tool}`);
  }
});
