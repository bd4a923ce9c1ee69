// Rewording the spec's sentences must fail no C test and no example. This rewords them all in a copy of the project.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import YAML from "yaml";

const ROOT = join(import.meta.dirname, "../..");
const SOURCES = ["codegen", "docs", "generated", "meson.build", "package.json", "spec", "src", "tests"];

// Where each file has its sentences. The rest are names, and words to look for.
const SENTENCES = {
  messages: /^messages\.\w+(\.say)?$/,
  errors: /\.say$/,
  prompt: /^(sections|tool_words|turns|mistakes)\.\w+$|^rules\.text$/,
};

// What a rewording keeps: placeholders, tags, JSON keys, and the words on which pi retries or compacts.
const pi = YAML.parse(readFileSync(join(ROOT, "spec/pi.yaml"), "utf8"));
const KEPT = [/\{\w+\}|<\/?\w+>|"\w+":/.source, ...pi.sure_retry_words, "context_length_exceeded"].join("|");

function reword(sentence) {
  return sentence.replace(new RegExp(`(${KEPT})|[a-z]+`, "gi"), (word, kept) => kept ?? word.replace(/./g, "q"));
}

function rewordFile(path, sentences) {
  const document = YAML.parseDocument(readFileSync(path, "utf8"));
  let count = 0;
  YAML.visit(document, {
    Pair(_, { key, value }, parents) {
      const keys = [...parents.filter(YAML.isPair).map((pair) => pair.key), key].join(".");
      if (key.value === "texts" || key.value === "numbers") value.items.reverse();
      if (!YAML.isScalar(value) || !sentences.test(keys)) return;
      value.value = reword(value.value);
      count++;
    },
  });
  assert.ok(count > 0, `no sentence was found in ${path}`);
  writeFileSync(path, document.toString({ lineWidth: 0 }));
}

test("rewording every sentence fails no C test and no example", (t) => {
  const copy = mkdtempSync(join(tmpdir(), "pi-cline-reworded-"));
  t.after(() => rmSync(copy, { recursive: true }));
  const run = (program, ...args) => {
    const { status, stdout, stderr } = spawnSync(program, args, { cwd: copy, encoding: "utf8" });
    assert.equal(status, 0, `${stdout}${stderr}`.replace(/^\[\d+\/\d+\].*\n/gm, "")); // less ninja's progress
  };

  for (const name of SOURCES) cpSync(join(ROOT, name), join(copy, name), { recursive: true });
  for (const [name, sentences] of Object.entries(SENTENCES)) rewordFile(join(copy, `spec/${name}.yaml`), sentences);
  run("meson", "setup", "-Doptimization=0", "build");
  run("meson", "compile", "-C", "build", "pi-cline-codegen");
  run("build/codegen/pi-cline-codegen", "spec", "generated", "docs/troubleshooting.md");
  run("meson", "test", "-C", "build", "--print-errorlogs");
});
