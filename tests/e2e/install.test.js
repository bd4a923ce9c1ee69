// Installing as a pi user does, outside the checkout, and which binary then runs.
import assert from "node:assert/strict";
import * as fs from "node:fs";
import { join } from "node:path";
import { API_KEY } from "../standin/account.js";
import { assertTurnWorks, copyProject, install, installTarball, must, serve, ship } from "../support/install.js";
import { has, inBoth, lacks, once } from "../support/suite.js";
import { BINARY, ROOT } from "../support/workspace.js";

const doctor = async (space) => (await space.ask([], { prompt: "/cline doctor" })).stderr;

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
  if (space.host === "old") space.env.PI_CLINE_BIN = BINARY; // one build is enough
  has(await assertTurnWorks(space), ...(space.host === "old" ? [] : ["Building pi-cline", "50%"]));
});

inBoth("pi install of the npm package, which needs no compiler, no tests and no dependencies", async (space) => {
  const copy = await copyProject(space);
  ship(copy, { "pi-cline": fs.readFileSync(BINARY) });
  const [packed] = Object.values(JSON.parse(await must("npm", ["pack", "--json"], { cwd: copy })));
  const manifest = await installTarball(space, join(copy, packed.filename));

  lacks(await assertTurnWorks(space), "Building");
  has(await doctor(space), "prebuilt", "(shipped");
  lacks(JSON.stringify(packed.files), '"tests/');
  assert.deepEqual([manifest.dependencies, manifest.keywords.includes("pi-package")], [undefined, true]);
});

once("the first binary is taken that is current and starts", async (space) => {
  const copy = await copyProject(space);
  const good = fs.readFileSync(BINARY);
  const noLibcurl = "#!/bin/sh\necho 'error while loading shared libraries: libcurl.so.4' >&2; exit 127\n";
  await install(space, copy);
  fs.writeFileSync(join(space.limitPath([]), "dnf"), "", { mode: 0o755 });

  ship(copy, { "pi-cline": noLibcurl, "pi-cline-gnutls": noLibcurl });
  has((await space.ask([])).error, "needs libcurl", "dnf install -y libcurl");
  ship(copy, { "pi-cline-gnutls": good });
  fs.mkdirSync(join(copy, "build"));
  for (const damaged of ["", good.subarray(0, 20_000)]) {
    fs.writeFileSync(join(copy, "build/pi-cline"), damaged, { mode: 0o755 });
    has(await doctor(space), "pi-cline-gnutls (shipped", "build/pi-cline does not start");
  }
  fs.writeFileSync(join(copy, "build/pi-cline"), good);
  has(await doctor(space), "build/pi-cline (built here");
  fs.appendFileSync(join(copy, "meson.build"), "# An edit.\n");
  has((await space.ask([])).error, "built from source and needs");
});

once("a build survives a full disk, and an update under it", async (space) => {
  const copy = await copyProject(space);
  await install(space, copy);
  const folder = space.limitPath(["cc", "ninja", "pkg-config", "cp", "mkdir", "rm"]);
  const meson = (script) => fs.writeFileSync(join(folder, "meson"), `#!/bin/sh\n${script}\n`, { mode: 0o755 });

  meson("echo 'cc: No space left on device'; exit 1");
  has((await space.ask([])).error, "the disk is full");
  fs.symlinkSync("/dev/full", join(copy, "build/pi-cline.log"));
  meson("echo failed; exit 1");
  has((await space.ask([])).error, "the disk is full");

  // The first compile sees the sources change and its folder go, as `pi update` does it.
  meson(`[ "$1" = compile ] || exit 0
    if [ -e '${copy}/updated' ]; then mkdir -p "$3"; cp '${BINARY}' "$3"; exit; fi
    : > '${copy}/updated'; echo >> '${copy}/src/base/str.c'; rm -r '${copy}/build'; echo gone; exit 1`);
  await assertTurnWorks(space);
});

once("on Windows a copy without pi-cline.exe says at once how to get it", async (space) => {
  delete space.env.PI_CLINE_BIN;
  space.extensions.unshift(
    space.write(
      "../windows.ts",
      'export default (pi) => pi.on("session_start", () => { Object.defineProperty(process, "platform", { value: "win32" }); });',
    ),
  );
  const { stderr, error } = await space.ask([]);
  for (const text of [stderr, error]) has(text, "pi install npm:pi-cline");
  lacks(stderr, "Building");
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

inBoth("a binary that is missing, or of another version, is named as such", async (space) => {
  space.env.PI_CLINE_BIN = join(space.root, "absent");
  has((await space.ask([])).error, "Cannot start", "PI_CLINE_BIN");
  space.env.PI_CLINE_BIN = space.write(
    "../other",
    `#!/bin/sh\necho '{"type":"hello","protocol":1,"version":"0.1.0"}'\nexec cat\n`,
    0o755,
  );
  has((await space.ask([])).error, "is version 0.1.0", "unset PI_CLINE_BIN");
});

once("a pi that is too old gets one sentence", async (space) => {
  const former = "node_modules/@mariozechner/pi-coding-agent";
  space.write(`${former}/index.js`, 'exports.VERSION = "0.73.1";');
  space.write("package.json", '{"type":"module"}');
  for (const name of ["src/index.ts", "generated/messages.ts"]) space.write(name, fs.readFileSync(join(ROOT, name)));
  space.write("pi.js", 'await (await import("./src/index.ts")).default({ on() {} });');

  const { status, stderr } = await space.pi(["--no-warnings", "pi.js"]);
  assert.equal(status, 0);
  assert.match(stderr, /^[^\n]*0\.73\.1[^\n]*\n$/);
});

once("meson dist and meson install work", async (space) => {
  const copy = await copyProject(space);
  const unpacked = join(space.root, "unpacked");
  const setup = ["setup", "--prefix", join(space.root, "prefix"), "-Doptimization=0", "-Ddebug=false", "build"];
  await must("meson", setup, { cwd: copy });
  await must("meson", ["dist", "-C", "build", "--formats", "gztar", "--no-tests"], { cwd: copy });
  const tarball = fs.readdirSync(join(copy, "build/meson-dist")).find((name) => name.endsWith(".tar.gz"));
  fs.mkdirSync(unpacked);
  await must("tar", ["-xzf", join(copy, "build/meson-dist", tarball), "--strip-components=1"], { cwd: unpacked });
  await must("meson", setup, { cwd: unpacked });
  await must("meson", ["install", "-C", "build"], { cwd: unpacked });
  space.env.PI_CLINE_BIN = join(space.root, "prefix/bin/pi-cline");
  await assertTurnWorks(space);
});
