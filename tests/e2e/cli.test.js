// The binary's commands for people.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { API_KEY } from "../standin/account.js";
import { MODEL } from "../standin/catalog.js";
import { has, lacks, once } from "../support/suite.js";
import { block, ROOT, xml } from "../support/workspace.js";

once("help, version and exit codes follow convention", async (space) => {
  const { version } = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8"));
  assert.deepEqual(await space.cli(["--version"]), { stdout: `pi-cline ${version}\n`, stderr: "", status: 0 });
  has((await space.cli(["translate", "--help"])).stdout, "usage: pi-cline");
  for (const args of [
    [],
    ["nope"],
    ["--nope"],
    ["tools", "--explain"],
    ["prompt", "--dialect", "x"],
    ["prompt", "--cwd"],
    ["doctor", "--live"],
  ]) {
    const { stdout, stderr, status } = await space.cli(args);
    assert.deepEqual([stdout, status], ["", 2], args.join(" "));
    has(stderr, "--help");
  }
  for (const [word, named] of [
    ["-xh", "-x"],
    ["--nope", "--nope"],
    ["--live=1", "--live=1"],
  ]) {
    has((await space.cli(["doctor", word])).stderr, `unknown option ${named};`);
  }
  assert.equal((await space.cli(["translate", "--cwd", "absent"])).status, 1);
});

once("translate shows the effect of a reply and changes nothing", async (space) => {
  space.write("sub/a", "  one\n");
  const edit = (from, to) => xml("replace_in_file", { file_path: "a", diff: block(from, to) });
  const reply = `Editing.\n${edit("one", "two")}${edit("  two", "  three")}<invoke name="ls"></invoke>`;
  const { stdout } = await space.cli(["translate", "--explain", "--cwd", "sub", "--tools", "write,ls"], reply);
  const { text, calls, explain } = JSON.parse(stdout);

  assert.equal(text, "Editing.");
  assert.deepEqual(
    calls.map((call) => call.arguments.content ?? call.name),
    ["  two\n", "  three\n", "ls"],
  );
  has(explain.join("\n"), "ls, in the invoke syntax, an alias of list_files", "route 1 (edit): pi does not declare it");
  has(explain.join("\n"), "change 1: whole lines, at line 1", "route 2 (write): taken");
  assert.equal(space.read("sub/a"), "  one\n");
});

once("translate names the leniencies that it used", async (space) => {
  const reply = "<calls><read_file><args><path><![CDATA[a]]></file_path></args></read_file></calls>";
  const { stdout } = await space.cli(["translate", "--explain"], reply);
  has(stdout, "read leniently: unknown_wrapper, outer_wrapper, wrapped_value, other_closer");
  lacks((await space.cli(["translate", "--explain"], xml("read_file", { path: "a" }))).stdout, "leniently");
});

once("prompt and tools print what the model is offered", async (space) => {
  const { stdout, stderr } = await space.cli(["prompt", "--tools", "read"]);
  has(stdout, "## read_file");
  lacks(stdout, "## write_to_file");
  has(stderr, `${Buffer.byteLength(stdout) - 1} bytes`);
  assert.match((await space.cli(["tools"])).stdout, /^read_file +yes +read, else the fallback$/m);
});

once("a debug log can be replayed", async (space) => {
  space.env.PI_CLINE_LOG = join(space.root, "debug.log");
  await space.ask([xml("read_file", { path: "a" }), { calls: [["execute_command", { command: "true" }]] }, "Done."]);
  const lines = (await space.cli(["translate"], space.read("../debug.log"))).stdout.trim().split("\n").map(JSON.parse);
  assert.deepEqual(
    lines.map(({ calls, text }) => calls[0]?.name ?? text),
    ["read", "bash", "Done."],
  );
});

once("the doctor passes a good setup, and prints a fix for each failure", async (space) => {
  const doctor = async (change, ...parts) => {
    const saved = space.env;
    space.env = { ...saved, ...change };
    const { stdout, status } = await space.cli(["doctor"]);
    space.env = saved;
    has(stdout, ...parts);
    return status;
  };
  assert.equal(
    await doctor({}, "ok    build", "ok    rg", "ok    service", "ok    credential", "catalog: 6 models"),
    0,
  );
  assert.equal(await doctor({ PATH: space.work }, "install ripgrep"), 0);
  assert.equal(await doctor({ CLINE_API_KEY: "" }, "ok    service", "FAIL  credential", "/login"), 1);
  assert.equal(await doctor({ CLINE_API_KEY: "wrong-key" }, "did not accept"), 1);
  assert.equal(await doctor({ SSL_CERT_FILE: "absent" }, "SSL_CERT_FILE names nothing readable"), 1);
  assert.equal(await doctor({ HTTPS_PROXY: "http://[" }, "HTTPS_PROXY is not a URL"), 1);
  space.write("../agent/auth.json", JSON.stringify({ cline: { type: "api_key", key: API_KEY } }));
  assert.equal(await doctor({ CLINE_API_KEY: "" }, "credential: accepted"), 0);
  assert.equal(space.service.chats.length, 0);
  space.service.close();
  assert.equal(await doctor({}, "FAIL  service", "check your network"), 1);
});

once("the live check tries each dialect on files in memory", async (space) => {
  const steps = [
    ["read_file", { path: "greeting.txt" }],
    ["replace_in_file", { path: "greeting.txt", diff: block("Hello, wrold!", "Hello, world!") }],
    ["attempt_completion", { result: "Done." }],
  ];
  const live = () => space.cli(["doctor", "--live", "--model", MODEL]);
  space.play([...steps.map((step) => xml(...step)), ...steps.map((step) => ({ calls: [step] })), "OK"]);
  space.service.truths[MODEL] = { efforts: ["low"] };
  const good = await live();

  assert.match(
    good.stdout,
    /spends credits.*\nok +live: .*xml dialect: read, edit, answer.*\nok +live: .*native dialect: read, edit, answer/,
  );
  assert.match(good.stdout, /\nnote +live: .*mended: the thinking level is left.*\nok +live: .*thinking off: answer/);
  assert.equal(space.service.refusals.splice(0).length, 1);
  delete space.service.truths[MODEL];
  assert.deepEqual([good.status, readdirSync(space.work)], [0, []]);
  assert.deepEqual(
    space.service.chats.map(({ body }) => "tools" in body),
    [false, false, false, true, true, true, false, false],
  );

  space.play(["I would rather not.", { status: 402, body: {} }]);
  const bad = await live();
  has(bad.stdout, 'The file ended as "Hello, wrold!"', "out of credits");
  assert.equal(bad.status, 1);
});
