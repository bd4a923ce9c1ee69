// pi-cline.exe of the tarball that RELEASE names, under wine. Each start of pi takes seconds, so a test covers much.
import assert from "node:assert/strict";
import * as fs from "node:fs";
import { join } from "node:path";
import { overHttps } from "../support/certificate.js";
import { must } from "../support/install.js";
import { assertPrefixes, has, lacks } from "../support/suite.js";
import { block, run, xml } from "../support/workspace.js";
import { compile, installRipgrep, installTaskkill, onWindows, useMsysBash, windowsPath } from "./wine.js";

const lastSent = (space) => JSON.stringify(space.service.chats.at(-1).body.messages.at(-1));

onWindows("an unknown certificate is refused, and a known one carries a turn that edits a CRLF file", async (space) => {
  const ca = await overHttps(space);
  has((await space.ask([])).error, "TLS certificate could not be verified");
  assert.equal(space.service.chats.length, 0);

  space.env.NODE_EXTRA_CA_CERTS = windowsPath(ca);
  const file = space.write("src/grüße.txt", "one\r\n  two\r\nthree\r\n");
  const { error } = await space.ask([
    xml("read_file", { path: "src\\grüße.txt" }),
    // The indentation is wrong, so this edit lands only if the subprocess has read the file.
    xml("replace_in_file", { path: windowsPath(file), diff: block("one\n\ttwo", "one\n\t2") }),
  ]);
  assert.equal(space.read("src/grüße.txt"), "one\r\n  2\r\nthree\r\n", error);
  has(space.service.chats[0].body.messages[0].content[0].text, "Windows");
});

onWindows(
  "a search and the guard keep to .clineignore, and the stored session goes on",
  async (space) => {
    const flags = ["--tools", "read,edit,write,grep,ls,cline_notice"];
    await installRipgrep(space);
    await space.ask(
      [
        xml("search_files", { path: ".", regex: "/api/users" }),
        xml("read_file", { path: "secrets\\key.txt" }),
        xml("write_to_file", { path: windowsPath(join(space.work, "secrets/new.txt")), content: "x" }),
      ],
      { flags },
    );
    const [, searched, refused] = space.service.chats.map(({ body }) => JSON.stringify(body.messages.at(-1)));
    has(searched, "src/routes.js", "get('/api/users')");
    has(refused, ".clineignore");
    lacks(JSON.stringify(space.service.chats.at(-1).body), "gannet");
    assert.equal(space.read("secrets/new.txt"), null);

    await space.ask([], { flags: [...flags, "--continue"], prompt: "And again." });
    has(lastSent(space), "And again.");
    assertPrefixes(space.service.chats);
  },
  {
    files: {
      ".clineignore": "secrets/\r\n",
      "secrets/key.txt": "/api/users gannet\r\n",
      "src/routes.js": "app.get('/api/users')\r\n",
    },
  },
);

onWindows(
  "Git Bash finds a pattern that looks like a path, at the end of a CRLF line, and Plan mode may discard output",
  async (space) => {
    await installRipgrep(space);
    useMsysBash(space);
    space.env.PI_CLINE_MODE = "plan";
    const results = await space.resultsOf([
      xml("search_files", { path: ".", regex: "/api/users$" }),
      xml("search_files", { path: windowsPath(join(space.work, "SRC")), regex: "/api/users", file_pattern: "*.TXT" }),
      xml("execute_command", { command: "echo $OSTYPE 2>/dev/null" }),
    ]);
    const [relative, absolute, looked] = results;
    assert.deepEqual(
      results.made.map(({ name }) => name),
      ["bash", "bash", "bash"],
    );
    has(relative, "src/日本/routes.txt", "GET /api/users");
    lacks(relative, "gannet");
    has(absolute, "日本/routes.txt", "GET /api/users");
    assert.match(looked, /msys|cygwin/);
    has(space.service.chats[0].body.messages[0].content[0].text, "Git Bash");
  },
  {
    files: {
      ".clineignore": "Secrets/\r\n",
      "secrets/key.txt": "gannet /api/users\r\n",
      "src/日本/routes.txt": "GET /api/users\r\nPUT /b\r\n",
    },
  },
);

// PowerShell does not start under wine, so a program of its name plays the server.
onWindows(
  "without a bash, a server runs in pi's powershell tool, lets the turn go on, and ends with pi",
  async (space) => {
    const source = `#include <stdio.h>
    #include <windows.h>
    int main(void) { puts("Listening on port 3000"); fflush(stdout); Sleep(60000); fopen("survived", "w"); }`;
    await compile(space, "../home/PowerShell/7/pwsh.exe", source);
    await installTaskkill(space);
    const results = await space.resultsOf([xml("execute_command", { command: "npm.cmd run dev" })], {
      flags: ["--tools", "read,bash,powershell,cline_notice"],
    });
    assert.equal(results.made[0].name, "powershell");
    has(results[0], "Listening on port 3000", "Set-Content");
    has(space.service.chats[0].body.messages[0].content[0].text, "PowerShell");
    assert.equal(space.read("survived"), null);
    lacks((await run("ps", ["-eo", "args"])).stdout, "7\\pwsh.exe");
  },
);

onWindows(
  "Cline's rules, a task in VS Code's storage and a mention come along, from a subfolder",
  async (space) => {
    const storage = "../home/Code/User/globalStorage/saoudrizwan.claude-dev";
    const said = (role, text) => ({ role, content: [{ type: "text", text }] });
    // VS Code spells the drive in lower case.
    const task = { id: "7", task: "Moor", ts: 7, cwdOnTaskInitialization: `c${windowsPath(space.work).slice(1)}` };
    space.write(`${storage}/state/taskHistory.json`, JSON.stringify([task]));
    space.write(
      `${storage}/tasks/7/api_conversation_history.json`,
      JSON.stringify([said("user", "<task>Moor</task>"), said("assistant", "Dunlin seen.")]),
    );
    space.write("../home/Documents/Cline/Rules/own.md", "Answer in Frisian.\r\n");
    const cwd = join(space.work, "app");

    const listed = await space.ask([], { prompt: "/cline resume", cwd });
    has(listed.stdout + listed.stderr, "Moor");
    await space.pi(space.commandLine("-p", "/cline resume 7", "See @/LIB\\a.txt."), { cwd });
    has(JSON.stringify(space.service.chats.at(-1).body), "Dunlin seen.", "Frisian", "Indent by tabs.", "plover");
  },
  {
    files: {
      ".git/HEAD": "",
      ".clinerules/règle.md": "\ufeffIndent by tabs.\r\n",
      "app/b.txt": "",
      "lib/a.txt": "plover\r\n",
    },
  },
);

onWindows(
  "a short name, a stream and a device are no way round .clineignore, and a closing dot makes no second file",
  async (space) => {
    const { stdout } = await space.pi(["-p", "String(child_process.execSync('dir /x'))"]);
    const short = stdout.match(/CONF\S*~\S+/)?.[0];
    assert.ok(short, stdout);
    const { error } = await space.ask([
      xml("read_file", { path: `${short}\\key.txt` }),
      xml("read_file", { path: "K.ENV::$DATA" }),
      xml("write_to_file", { path: "new.\\a.txt.", content: "x" }),
      xml("write_to_file", { path: "nul", content: "x" }),
    ]);
    assert.equal(space.service.chats.length, 5, error);
    const [, byShortName, byStream, , device] = space.service.chats.map(({ body }) =>
      JSON.stringify(body.messages.at(-1)),
    );
    has(byShortName, ".clineignore");
    has(byStream, ".clineignore");
    has(device, "not a plain file");
    lacks(JSON.stringify(space.service.chats.at(-1).body), "gannet");
    has(space.read("new/a.txt"), "x");
    has((await space.cli(["documents"])).stdout, "C:/", "/Documents");
  },
  { files: { ".clineignore": "/confidential/\n*.env\n", "confidential/key.txt": "gannet", "k.env": "gannet" } },
);

onWindows("the command line works without pi, in any script and beyond 260 characters", async (space) => {
  const deep = Array(12).fill("a folder of 25 characters").join("/");
  space.write(`${deep}/règle.md`, "\tone\r\n");
  const edit = xml("replace_in_file", { path: `${deep}/RÈGLE.md`, diff: block("  one", "  two") });
  has((await space.cli(["translate"], edit)).stdout, "\\ttwo");

  const { stdout } = await space.cli(["translate"], `\x1a${xml("read_file", { path: "日本.txt" })}`);
  has(stdout, "日本.txt");
  lacks(stdout, "\r");

  space.env.NODE_EXTRA_CA_CERTS = windowsPath(await overHttps(space));
  space.write("../agent/bin/rg.exe", "");
  const doctor = await space.cli(["doctor"]);
  assert.equal(doctor.status, 0, doctor.stdout);
  has(doctor.stdout, "Schannel", "ok    rg");
  lacks(doctor.stdout, "spec:");
  has(space.read("../agent/pi-cline/models.json"), '"version"');
});

onWindows("the subprocess takes a long line, saves a setting twice, and exits when its input ends", async (space) => {
  const lines = [
    { id: 1, op: "command", args: "approve all", padding: "x".repeat(3_000_000) },
    { id: 2, op: "command", args: "approve risky" },
  ];
  const { stdout, status } = await space.cli(["serve"], lines.map((line) => `${JSON.stringify(line)}\n`).join(""));
  assert.equal(status, 0);
  assert.equal(stdout.match(/"type":"done"/g)?.length, 2, stdout);
  has(space.read("../agent/pi-cline/settings.json"), "risky");
});

onWindows("pi-cline.exe needs only Windows's own libraries", async (space) => {
  const libraries = (await must("objdump", ["-p", space.exe])).match(/(?<=DLL Name: ).*/g);
  const own = /^(api-ms-win-crt-.*|kernel32|advapi32|shell32|ole32|ws2_32|iphlpapi|crypt32|bcrypt|secur32)\.dll$/i;
  assert.deepEqual(
    libraries.filter((name) => !own.test(name)),
    [],
  );
  assert.ok(!fs.readdirSync(join(space.exe, "..")).some((name) => name !== "pi-cline.exe"));
});
