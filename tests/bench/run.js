// Compares pi-cline with pi's built-in openai-completions provider, in one run and on one stand-in.
import { execFileSync } from "node:child_process";
import * as fs from "node:fs";
import { cpus } from "node:os";
import { join } from "node:path";
import { ROOT, Workspace } from "../support/workspace.js";
import { compare } from "./compare.js";
import { endure } from "./endure.js";
import { history } from "./history.js";

function row(work, measured, target, met) {
  console.log(`| ${work} | ${measured} | ${target} | ${met ? "met" : "MISSED"} |`);
}

function ratio(work, [ours, builtIn], most) {
  const measured = `${(ours / builtIn).toFixed(2)}× (${ours.toFixed(2)} s against ${builtIn.toFixed(2)})`;
  row(work, measured, `at most ${most}×`, ours / builtIn <= most);
}

/** Ten times the work should cost about ten times as much; twenty is where "about" ends. */
function growth(work, small, large) {
  row(work, `${(large / small).toFixed(1)}× for 10×`, "about 10×", large / small < 20);
}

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

  for (const [name, [small, large]] of Object.entries(times)) {
    const what = name.replace(/^\w+ /, "").replace("<", "`<`");
    const linear = large / small < 20;
    const scaling = `${(large / small).toFixed(1)}× for 10×`;
    const isBody = /code$|HTML/.test(name);
    if (name === "snapshot") row("Snapshot of 200,000 files", `${small.toFixed(1)} ms`, "under 50 ms", small < 50);
    else if (name.startsWith("diff"))
      row(
        `100 blocks on 5 MB: ${what}`,
        `${large.toFixed(0)} ms; ${scaling}`,
        "under 100 ms, linear",
        large < 100 && linear,
      );
    else
      row(
        `Parser: ${what}`,
        `${(10_000 / large).toFixed(0)} MB/s; ${scaling}`,
        isBody ? "500 MB/s, linear" : "linear",
        linear && (!isBody || large <= 20),
      );
  }
}

const parts = { compare, history, endure, core };
console.log(`${cpus().length} × ${cpus()[0].model}, Node ${process.versions.node}\n`);
console.log("| Work | Measured | Target | |\n|---|---|---|---|");
for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(parts))
  await parts[name]({ row, ratio, growth });
