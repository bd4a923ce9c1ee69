// Compares pi-cline with pi's built-in openai-completions provider, in one run and on one stand-in.
import { execFileSync } from "node:child_process";
import * as fs from "node:fs";
import { cpus } from "node:os";
import { join } from "node:path";
import { ROOT, Workspace } from "../support/workspace.js";
import { bill } from "./bill.js";
import { compare } from "./compare.js";
import { endure } from "./endure.js";
import { history } from "./history.js";

const growths = [];
const row = (work, measured) => console.log(`| ${work} | ${measured} |`);
const ratio = (work, [ours, builtIn]) =>
  row(work, `${(ours / builtIn).toFixed(2)}× (${ours.toFixed(2)} s against ${builtIn.toFixed(2)})`);

/** Notes what ten times the work costs. Only the worst is shown. */
const growth = (work, small, large) => growths.push({ work, factor: large / small });

async function core() {
  const space = await Workspace.create();
  for (let i = 0; i < 200_000; i++) {
    const folder = join(space.work, i % 2 ? "flat" : `tree/${i % 1000}`);
    if (i < 1000) fs.mkdirSync(folder, { recursive: true });
    fs.closeSync(fs.openSync(join(folder, `file-${i}.c`), "w"));
  }
  space.write(".gitignore", Array.from({ length: 100 }, (_, i) => `**/generated-${i}/*.o\n`).join(""));
  const times = JSON.parse(execFileSync(join(ROOT, "build/tests/bench-core"), [space.work]));
  await space.close();

  for (const [name, [small, large]] of Object.entries(times)) if (large) growth(name, small, large);
  const slowest = Math.max(
    ...Object.entries(times).flatMap(([name, [small]]) => (name.startsWith("diff") ? small : [])),
  );
  row("An edit of 20 blocks on 1 MB, at worst", `${slowest.toFixed(0)} ms`);
  row("The first file list, among 200,000 files", `${times.listing[0].toFixed(0)} ms`);
}

const parts = { bill, compare, history, endure, core };
console.log(`${cpus().length} × ${cpus()[0].model}, Node ${process.versions.node}\n`);
console.log("| Work | Measured |\n|---|---|");
for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(parts))
  await parts[name]({ row, ratio, growth });
const [worst] = growths.toSorted((a, b) => b.factor - a.factor);
if (worst)
  row(`Ten times the input, the worst of ${growths.length} kinds`, `${worst.factor.toFixed(1)}× (${worst.work})`);
