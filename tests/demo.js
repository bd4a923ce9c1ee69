// Real pi mends a small program, with the stand-in playing the model. No account is needed.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { block, run, Workspace, xml } from "./support/workspace.js";

const files = {
  "mean.js": "export function mean(values) {\n  return values.reduce((a, b) => a + b, 0) / (values.length - 1);\n}\n",
  "check.js":
    'import { mean } from "./mean.js";\nconst got = mean([2, 4, 6]);\n' +
    'console.log(got === 4 ? "ok" : "wanted 4, got " + got);\nprocess.exit(got === 4 ? 0 : 1);\n',
  "package.json": '{ "type": "module" }\n',
};
const check = xml("execute_command", { command: "node check.js" });
const script = [
  `First I will see it fail.\n${check}`,
  `The mean is too high.\n${xml("read_file", { path: "mean.js" })}`,
  `It divides by one too few.\n${xml("replace_in_file", {
    path: "mean.js",
    diff: block(
      "  return values.reduce((a, b) => a + b, 0) / (values.length - 1);",
      "  return values.reduce((a, b) => a + b, 0) / values.length;",
    ),
  })}${check}`,
  xml("attempt_completion", { result: "mean() now divides by the number of values, and check.js passes." }),
];

function show({ role, content }) {
  for (const item of typeof content === "string" ? [] : content) {
    if (item.type === "toolCall")
      console.log(`  pi runs ${item.name}: ${item.arguments.command ?? item.arguments.path}`);
    else if (role === "assistant") console.log(`\nmodel: ${item.text}`);
    else if (role === "toolResult") console.log(item.text.trim().replace(/^/gm, "    | "));
  }
}

const space = await Workspace.create({ files });
const task = "check.js fails. Please fix it.";
console.log("The model in this demo is scripted: a stand-in on this machine plays Cline's service.");
console.log(`pi, pi-cline and the tool calls are real.\n\nyou: ${task}`);
space.play(script);
const pi = spawn(process.execPath, space.commandLine("--mode", "json", "-p", task), {
  cwd: space.work,
  env: space.env,
  stdio: ["ignore", "pipe", "inherit"],
});
createInterface({ input: pi.stdout }).on("line", (line) => {
  const { type, message } = JSON.parse(line);
  if (type === "message_end") message.errorMessage ? console.error(message.errorMessage) : show(message);
});
await once(pi, "close");

const { status } = await run(process.execPath, ["check.js"], { cwd: space.work });
await space.close();
console.log(
  status === 0 ? "\nThe program is fixed. For real use: npm start" : "\nThe demo failed: check.js still fails.",
);
process.exit(status);
