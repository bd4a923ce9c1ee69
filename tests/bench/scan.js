// The share of Universal Ctags' functions, classes and methods that the definition scan finds, file by file.
//   node tests/bench/scan.js ENDING=FOLDER...
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { resolve } from "node:path";
import { Workspace, xml } from "../support/workspace.js";

const KINDS = /^(func|function|generator|method|singletonMethod|getter|setter|class|struct|interface|trait)$/;
const MOST_FILES = 100;

/** Ctags calls an object literal a class in JavaScript, and a lambda's parameter a method in Kotlin. */
const isArtefact = (file, kind, line) =>
  file.endsWith(".js")
    ? kind === "class" && !/\b(class|function)\b/.test(line)
    : file.endsWith(".kt") && kind === "method" && !/\bfun\b/.test(line);

function tagsOf(file) {
  const lines = execFileSync("ctags", ["-x", "--_xformat=%K %n %N", file], { encoding: "utf8", stdio: "pipe" }).split(
    "\n",
  );
  const source = readFileSync(file, "utf8").split("\n");
  const wanted = (kind) => KINDS.test(kind) || (kind === "member" && file.endsWith(".py"));
  return lines
    .map((line) => line.split(" "))
    .filter(
      ([kind, line, name]) =>
        wanted(kind) && !isArtefact(file, kind, source[line - 1] ?? "") && !/^(__anon|anonymous|<lambda)/i.test(name),
    );
}

const space = await Workspace.create();
for (const [ending, folder] of process.argv.slice(2).map((argument) => argument.split("="))) {
  const all = readdirSync(folder, { recursive: true })
    .filter((name) => name.endsWith(`.${ending}`))
    .sort();
  const files = all.filter((_, i) => i % Math.ceil(all.length / MOST_FILES) === 0).map((name) => resolve(folder, name));
  const results = await space.resultsOf(files.map((path) => xml("list_code_definition_names", { path })));
  const missed = [];
  let total = 0;
  for (const [i, file] of files.entries()) {
    for (const [, line, name] of tagsOf(file)) {
      total++;
      // Ctags may give the line of an annotation above the name.
      const near = results[i].split("\n").filter((text) => Math.abs(Number.parseInt(text, 10) - line) <= 3);
      if (!near.some((text) => text.includes(name))) missed.push(`${file}:${line} ${name}`);
    }
  }
  const shown = results.join("\n").match(/^\d+:/gm)?.length;
  console.log(
    `${ending} ${((100 * (total - missed.length)) / total).toFixed(1)}% of ${total}, in ${shown} lines of ${files.length} files: ${folder}`,
  );
  if (process.env.MISSED) console.log(missed.join("\n"));
}
await space.close();
