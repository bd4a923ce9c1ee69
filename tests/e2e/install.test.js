// Installing as a pi user does, outside the checkout, with the binary built on first use.
import assert from "node:assert/strict";
import { once as emitted } from "node:events";
import * as fs from "node:fs";
import http from "node:http";
import { dirname, join } from "node:path";
import { API_KEY } from "../standin/account.js";
import { has, inBoth, lacks, once } from "../support/suite.js";
import { HOSTS, ROOT, run, xml } from "../support/workspace.js";

async function must(command, args, options) {
  const result = await run(command, args, { timeout: 280_000, ...options });
  assert.equal(result.status, 0, result.stdout + result.stderr);
  return result.stdout;
}

/** A repository of the working tree, which need not be committed or even be a checkout. */
async function copyProject(space) {
  const copy = join(space.root, "pi-cline");
  const filter = (path) => !/^(build|node_modules|\.git$)/.test(path.slice(ROOT.length));
  const identity = ["-c", "user.name=test", "-c", "user.email=test@example.com"];
  fs.cpSync(ROOT, copy, { recursive: true, filter });
  for (const args of [
    ["init", "-q"],
    ["add", "."],
    [...identity, "commit", "-qm", "Copy"],
  ])
    await must("git", args, { cwd: copy });
  return copy;
}

async function serve(space, handler) {
  const server = http.createServer(handler);
  await emitted(server.listen(0, "127.0.0.1"), "listening");
  space.cleanups.push(() => server.close());
  return `http://127.0.0.1:${server.address().port}`;
}

async function install(space, source) {
  space.extensions = [];
  delete space.env.PI_CLINE_BIN;
  Object.assign(space.env, {
    npm_config_prefix: join(space.root, "global"),
    npm_config_audit: "false",
    npm_config_update_notifier: "false",
  });
  space.env.npm_config_registry ??= space.service.url; // nothing may be needed from a registry
  await must(process.execPath, [HOSTS[space.host], "install", source], { cwd: space.work, env: space.env });
}

async function assertTurnWorks(space) {
  const result = await space.ask([xml("write_to_file", { path: "made", content: "yes" })]);
  assert.equal(space.read("made"), "yes", result.stderr + result.error);
  fs.rmSync(join(space.work, "made"));
  return result.stderr;
}

inBoth("pi install of a git URL", async (space) => {
  const bare = join(space.root, "served/owner/pi-cline.git");
  await must("git", ["clone", "-q", "--bare", await copyProject(space), bare]);
  await must("git", ["update-server-info"], { cwd: bare });
  const origin = await serve(space, ({ url }, response) =>
    fs.readFile(join(space.root, "served", url.split("?")[0]), (error, data) =>
      response.writeHead(error ? 404 : 200).end(data),
    ),
  );
  await install(space, `${origin}/owner/pi-cline.git`);
  has(await assertTurnWorks(space), "Building pi-cline", "50%");
});

inBoth("pi install of the npm package, which has no tests and no dependencies", async (space) => {
  const copy = await copyProject(space);
  const [packed] = Object.values(JSON.parse(await must("npm", ["pack", "--json"], { cwd: copy })));
  const manifest = JSON.parse(fs.readFileSync(join(copy, "package.json"), "utf8"));
  space.env.npm_config_registry = await serve(space, ({ url }, response) => {
    const dist = { tarball: `${space.env.npm_config_registry}/package.tgz`, integrity: packed.integrity };
    const listing = {
      name: "pi-cline",
      "dist-tags": { latest: manifest.version },
      versions: { [manifest.version]: { ...manifest, dist } },
    };
    if (url === "/package.tgz") response.end(fs.readFileSync(join(copy, packed.filename)));
    else
      response
        .writeHead(url === "/pi-cline" ? 200 : 404, { "Content-Type": "application/json" })
        .end(JSON.stringify(listing));
  });
  await install(space, "npm:pi-cline");

  await assertTurnWorks(space);
  assert.deepEqual(
    packed.files.filter(({ path }) => path.startsWith("tests/")),
    [],
  );
  assert.deepEqual([manifest.dependencies, manifest.keywords.includes("pi-package")], [undefined, true]);
});

once(
  "a local folder is built once by two racing processes, again when stale, and never for another provider",
  async (space) => {
    const copy = await copyProject(space);
    const other = {
      baseUrl: `${space.service.url}/api/v1`,
      api: "openai-completions",
      apiKey: API_KEY,
      models: [{ id: "acme/other" }],
    };
    const cline = space.model;
    await install(space, copy);
    space.write("../agent/models.json", JSON.stringify({ providers: { other } }));
    space.model = ["--provider", "other", "--model", "acme/other"];
    assert.equal((await space.ask(["Not Cline."])).shown, "Not Cline.");
    assert.equal(fs.existsSync(join(copy, "build")), false);

    space.model = cline;
    fs.mkdirSync(join(copy, "build"));
    fs.symlinkSync(String(2 ** 22 + 1), join(copy, "build/pi-cline.lock")); // left by a process that died
    const runs = await Promise.all([space.ask([]), space.ask([])]);
    assert.deepEqual(
      runs.map(({ error }) => error),
      [undefined, undefined],
    );
    assert.equal(runs.filter(({ stderr }) => stderr.includes("Building")).length, 1);
    space.host = "old";
    lacks(await assertTurnWorks(space), "Building");

    const source = join(copy, "src/commands/main.c");
    fs.appendFileSync(source, "not C\n");
    fs.utimesSync(source, new Date("1985-10-26"), new Date("1985-10-26"));
    has((await space.ask([])).error, "could not be built", "pi-cline.log");
  },
);

once("a read-only package is built into the cache", async (space) => {
  const copy = await copyProject(space);
  await install(space, copy);
  fs.chmodSync(copy, 0o555);
  space.cleanups.push(() => fs.chmodSync(copy, 0o755));
  has(await assertTurnWorks(space), "Building");
  lacks(await assertTurnWorks(space), "Building");
  assert.deepEqual(
    [fs.existsSync(join(copy, "build")), fs.readdirSync(join(space.home, ".cache/pi-cline")).length],
    [false, 1],
  );
});

once("a missing prerequisite gives the system's own command, and nothing is installed", async (space) => {
  await install(space, await copyProject(space));
  for (const [manager, command] of [
    ["apt-get", "apt-get install -y meson"],
    ["dnf", "dnf install -y meson"],
    ["pacman", "pacman -S --needed --noconfirm meson"],
    ["brew", "brew install meson"],
  ]) {
    const folder = space.limitPath(["cc", "ninja", "pkg-config"]);
    fs.writeFileSync(join(folder, manager), `#!/bin/sh\n: > '${space.work}/installed'\n`, { mode: 0o755 });
    const { error, replies } = await space.ask([]);
    has(error, "needs meson", command);
    assert.equal(replies.length, 1);
  }
  assert.equal(space.read("installed"), null);
});

inBoth("a binary that is missing, or of another protocol version, is named as such", async (space) => {
  space.env.PI_CLINE_BIN = join(space.root, "absent");
  has((await space.ask([])).error, "Cannot start", "PI_CLINE_BIN");
  space.env.PI_CLINE_BIN = space.write(
    "../other",
    `#!/bin/sh\necho '{"type":"hello","protocol":2}'\nexec cat\n`,
    0o755,
  );
  has((await space.ask([])).error, "does not speak protocol version 1");
});

once("meson dist and meson install work", async (space) => {
  const copy = await copyProject(space);
  await must("meson", ["setup", "--prefix", join(space.root, "prefix"), "-Doptimization=0", "build"], { cwd: copy });
  await must("meson", ["dist", "-C", "build", "--formats", "gztar"], { cwd: copy });
  await must("meson", ["install", "-C", "build"], { cwd: copy });
  space.env.PI_CLINE_BIN = join(space.root, "prefix/bin/pi-cline");
  await assertTurnWorks(space);
  assert.ok(fs.readdirSync(join(dirname(copy), "pi-cline/build/meson-dist")).some((name) => name.endsWith(".tar.gz")));
});
