// The routes for PowerShell, run by PowerShell for Linux. pi's own tool starts only on Windows, so this has its own.
import assert from "node:assert/strict";
import * as fs from "node:fs";
import { join } from "node:path";
import { must } from "../support/install.js";
import { has, lacks, once } from "../support/suite.js";
import { ROOT, xml } from "../support/workspace.js";

const PWSH = process.env.PWSH ?? join(ROOT, "build-release/powershell/bin/pwsh");
const FLAGS = ["--tools", "read,edit,write,powershell,cline_notice"];
const FOLDER = "it's ’a‘ [b] $(ni pwned) `n;";
const LINE = `say("it's ’$(ni pwned)") /api/users \\`;
const FILES = {
  [`${FOLDER}/[id].py`]: `def first():\r\n    ${LINE}\r\n    last\r\n`,
  [`${FOLDER}/sub/.hidden`]: "x\n",
  "node_modules/a.py": `${LINE}\n`,
  "secrets/key.py": `gannet ${LINE}\n`,
  ".clineignore": "secrets/\n",
};

/** The mode Legacy passes arguments to programs as Windows PowerShell 5.1 does. */
function addPowerShell(space, path) {
  const source = `
    import { spawnSync } from "node:child_process";
    import { createPowerShellToolDefinition } from "@earendil-works/pi-coding-agent";
    async function exec(command, cwd, { onData }) {
      const script = '$PSNativeCommandArgumentPassing = "Legacy"\\n' + command;
      const env = { ...process.env, POWERSHELL_TELEMETRY_OPTOUT: "1", DOTNET_SYSTEM_GLOBALIZATION_INVARIANT: "1" };
      const done = spawnSync(${JSON.stringify(PWSH)}, ["-NoProfile", "-NonInteractive", "-Command", script], { cwd, env });
      onData(Buffer.concat([done.stdout, done.stderr]));
      return { exitCode: done.status };
    }
    export default (pi) => pi.registerTool(createPowerShellToolDefinition(process.cwd(), { operations: { exec } }));`;
  space.extensions.push(space.write("../powershell.ts", source));
  if (path) space.env.PATH = path;
}

/** A PATH with all of the system's programs but rg. */
function pathWithoutRipgrep(space) {
  const bin = join(space.root, "bin");
  fs.mkdirSync(bin, { recursive: true });
  for (const name of fs.readdirSync("/usr/bin")) if (name !== "rg") fs.symlinkSync(`/usr/bin/${name}`, join(bin, name));
  return bin;
}

for (const program of ["rg -e", "Select-String"]) {
  once(
    `PowerShell searches with ${program}`,
    async (space) => {
      addPowerShell(space, program === "Select-String" && pathWithoutRipgrep(space));
      const results = await space.resultsOf(
        [
          xml("search_files", {
            path: ".",
            regex: `"it's ’\\$\\(ni pwned\\)"\\) /api/users \\\\`,
            file_pattern: "*.py",
          }),
          xml("search_files", { path: `${FOLDER}/[id].py`, regex: "last$" }),
          xml("search_files", { path: ".", regex: "--%" }),
          xml("search_files", { path: ".", regex: "a(" }),
          xml("list_code_definition_names", { path: FOLDER }),
        ],
        { flags: FLAGS },
      );
      const [quoted, atEnd, none, invalid, definitions] = results;
      has(JSON.stringify(results.made[0]), program);
      has(quoted, `${FOLDER}/[id].py`, LINE, "def first");
      lacks(quoted, "gannet", "node_modules/");
      has(atEnd, "    last");
      lacks(none, "<error>", "exited");
      has(invalid, "a(");
      has(definitions, "def first");
      assert.equal(space.read("pwned"), null);
    },
    { files: FILES },
  );
}

once(
  "PowerShell lists, runs, moves and deletes, and a move never overwrites",
  async (space) => {
    addPowerShell(space);
    const patch = (text) => xml("apply_patch", { input: `*** Begin Patch\n${text}\n*** End Patch` });
    const [flat, deep, missing, ran] = await space.resultsOf(
      [
        xml("list_files", { path: FOLDER }),
        xml("list_files", { path: ".", recursive: "true" }),
        xml("list_files", { path: "nowhere" }),
        xml("execute_command", {
          command: "Write-Output (Split-Path -Leaf $PWD)",
          cwd: FOLDER,
          args: '["’; ni pwned"]',
        }),
        patch(`*** Update File: ${FOLDER}/sub/.hidden\n*** Move to: new [x]/’b\n*** Delete File: ~[a]`),
        patch("*** Update File: ~a\n*** Move to: .clineignore.old"),
      ],
      { flags: FLAGS },
    );
    has(flat, "[id].py", "sub/");
    lacks(flat, ".hidden");
    has(deep, `${FOLDER}/sub/`);
    lacks(deep, "key.py", "a.py");
    has(missing, "Cannot find path");
    has(ran, FOLDER, "’; ni pwned");
    assert.deepEqual(
      ["new [x]/’b", `${FOLDER}/sub/.hidden`, "~[a]", "~a", ".clineignore.old", "pwned"].map((path) =>
        space.read(path),
      ),
      ["x\n", null, null, "a\n", "old\n", null],
    );
    const system = JSON.stringify(space.service.chats[0].body.messages[0]);
    has(system, "Default Shell: PowerShell");
    lacks(system, "## powershell");
  },
  { files: { ...FILES, "~[a]": "", "~a": "a\n", ".clineignore.old": "old\n" } },
);

once(
  "PowerShell shows git's changes and a commit, without ignored files",
  async (space) => {
    const git = (...words) => must("git", ["-c", "user.name=a", "-c", "user.email=a@b", ...words], { cwd: space.work });
    await git("init", "-q");
    await git("add", ".");
    await git("commit", "-qm", "moor");
    space.write("a.txt", "dunlin\n");
    space.write("secrets/key.txt", "gannet again\n");
    addPowerShell(space);

    const prompt = `See @git-changes, @${(await git("rev-parse", "HEAD")).trim()} and @deadbeef.`;
    await space.ask([xml("generate_explanation", { from_ref: "HEAD" })], { flags: FLAGS, prompt });
    const [mentioned, explained] = space.service.chats.map(({ body }) => JSON.stringify(body.messages.at(-1)));
    has(mentioned, "+dunlin", "M a.txt", "+plover", "moor");
    has(explained, "+dunlin");
    lacks(mentioned + explained, "gannet", "<error", 'hash=\\"deadbeef');
  },
  { files: { ".clineignore": "secrets/\n", "secrets/key.txt": "gannet\n", "a.txt": "plover\n" } },
);
