// Signing in, staying signed in, and keeping the credential to ourselves.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { API_KEY, UNAUTHORIZED } from "../standin/account.js";
import { CHAT } from "../standin/service.js";
import { Rpc, Screen, Subprocess } from "../support/drivers.js";
import { has, inAll, inBoth, lacks, once } from "../support/suite.js";
import { ROOT, run, until, xml } from "../support/workspace.js";

const REFRESH = "POST /api/v1/auth/refresh";
const POLL = "POST /user_management/authenticate";
const stored = (space) => JSON.parse(space.read("../agent/auth.json") || "{}").cline;

/** Stores credentials in the released format, by default as if their refresh were due. */
function signIn(space, validForMs, expires = Date.now() - 1) {
  const { accessToken, refreshToken } = space.service.account.issue();
  const { cline } = JSON.parse(readFileSync(join(ROOT, "tests/formats/credentials-1.json"), "utf8"));
  const times = { expires, validUntil: Date.now() + validForMs };
  space.write(
    "../agent/auth.json",
    JSON.stringify({ cline: { ...cline, access: `workos:${accessToken}`, refresh: refreshToken, ...times } }),
  );
  return stored(space);
}

async function openLogin(space) {
  const opener = `#!/bin/sh\necho "$1" > '${space.work}/opened'\n`;
  for (const name of ["xdg-open", "open"]) space.write(`../bin/${name}`, opener, 0o755);
  space.env.PATH = `${space.root}/bin:${space.env.PATH}`;
  space.env.DISPLAY = ":0";
  delete space.env.CLINE_API_KEY;
  space.model = [];
  const screen = new Screen(space);
  await screen.ready();
  await screen.enter("/login");
  await screen.sees("API key");
  screen.press("Enter");
  await screen.sees("Anthropic");
  await screen.enter("Cline");
  await screen.sees("WXYZ-1234", "paste an API key");
  return screen;
}

inAll("/login opens the browser, shows the code and stores the tokens", async (space) => {
  const polls = Array(100).fill("authorization_pending");
  space.service.account.polls = polls;
  const screen = await openLogin(space);
  screen.press("Enter"); // as for pi's own device codes
  await until(() => space.read("opened"));
  polls.length = 0;
  await until(
    () => stored(space),
    () => screen.text,
  );
  assert.equal(space.read("opened"), `${space.service.url}/device?user_code=WXYZ-1234\n`);
  assert.match(stored(space).access, /^workos:access-/);
  assert.ok(Math.abs(stored(space).validUntil - Date.now() - 3_600_000) < 60_000);

  space.play(["Hello, signed-in user."]);
  await screen.sees("Logged in", "claude-sonnet-5.5");
  lacks(screen.text, "no default model");
  await screen.enter("Hi there");
  await screen.sees("Hello, signed-in user.");
  lacks(screen.text, ...space.service.account.secrets);
});

inBoth("/login takes a pasted key", async (space) => {
  space.service.account.polls = Array(100).fill("authorization_pending");
  const screen = await openLogin(space);
  await screen.enter(` ${API_KEY}`);
  await until(
    () => stored(space),
    () => screen.text,
  );
  assert.equal((await space.ask(["By key."])).shown, "By key.");
});

inBoth("/login can be cancelled, and then polls no more", async (space) => {
  space.service.account.polls = Array(100).fill("authorization_pending");
  const screen = await openLogin(space);
  screen.press("Escape");
  await until(() => !screen.text.includes("paste an API key"));
  await sleep(300);
  const polls = space.service.to(POLL).length;
  await sleep(1500);
  assert.equal(space.service.to(POLL).length, polls);
  assert.equal(stored(space), undefined);
});

once("/login explains a denial", async (space) => {
  space.service.account.polls = ["authorization_pending", "access_denied"];
  await (await openLogin(space)).sees("denied in the browser");
});

once("polling follows RFC 8628, and outlasts a passing fault", async (space) => {
  const subprocess = new Subprocess(space);
  const { account, overrides } = space.service;
  const faults = [[503, {}]];
  overrides[POLL] = () => faults.shift();
  account.polls = ["slow_down"];
  assert.equal((await subprocess.request({ op: "login" })).type, "done");
  const times = space.service.to(POLL).map(({ arrived }) => arrived);
  assert.ok(times[1] - times[0] >= 1990 && times[2] - times[1] >= 6990);

  account.polls = ["expired_token"];
  assert.match((await subprocess.request({ op: "login" })).message, /expired/);
  account.polls = Array(9).fill("authorization_pending");
  account.device.expires_in = 1;
  assert.match((await subprocess.request({ op: "login" })).message, /expired/);
  assert.match((await subprocess.request({ op: "key", apiKey: "not-a-real-key" })).message, /did not accept/);
  assert.match((await subprocess.request({ op: "key", apiKey: "a\u001bb" })).message, /control characters/);

  const unsafe = `${space.service.url}/\u001b[2J`;
  account.device = { verification_uri: unsafe, verification_uri_complete: unsafe };
  assert.deepEqual(
    (await subprocess.request({ op: "login" })).events.map(({ type }) => type),
    ["error"],
  );
});

inBoth("two pi processes share one refresh", async (space) => {
  const before = signIn(space, 0);
  space.service.overrides[REFRESH] = () => sleep(500);
  const runs = await Promise.all([space.ask([]), space.ask([])]);

  assert.deepEqual(
    runs.map(({ error }) => error),
    [undefined, undefined],
  );
  assert.equal(space.service.to(REFRESH).length, 1);
  assert.notEqual(stored(space).refresh, before.refresh);
  assert.equal(space.service.chats[1].headers.authorization, `Bearer ${stored(space).access}`);
});

const HOUR = 3_600_000;

inBoth("a token that is refused before its time is renewed once, also by two pis", async (space) => {
  const before = signIn(space, HOUR, Date.now() + HOUR);
  space.service.overrides[CHAT] = async ({ headers }) => {
    if (headers.authorization !== `Bearer ${before.access}`) return;
    await until(() => space.service.chats.length >= 2);
    return UNAUTHORIZED;
  };
  for (const { error } of await Promise.all([space.ask([]), space.ask([])])) assert.equal(error, undefined);
  assert.equal(space.service.to(REFRESH).length, 1);
  assert.deepEqual(
    space.service.chats.slice(2).map(({ headers }) => headers.authorization),
    Array(2).fill(`Bearer ${stored(space).access}`),
  );
});

once("a credential that is always refused ends the turn, and a key is never swapped for the account", async (space) => {
  signIn(space, HOUR, Date.now() + HOUR);
  space.service.overrides[CHAT] = UNAUTHORIZED;
  const counts = () => [space.service.chats.length, space.service.to(REFRESH).length];
  has((await space.ask([], { flags: ["--api-key", API_KEY] })).error, "/login");
  assert.deepEqual(counts(), [1, 0]);
  has((await space.ask([])).error, "/login");
  assert.deepEqual(counts(), [3, 1]);
});

inBoth("a passing fault in a refresh signs nobody out", async (space) => {
  space.service.overrides[REFRESH] = [503, { error: "down" }];
  const usable = signIn(space, 50_000);
  assert.equal((await space.ask(["Still in."])).shown, "Still in.");
  assert.deepEqual(stored(space), usable);

  const expired = signIn(space, 0);
  has((await space.ask([])).error, "could not be renewed");
  assert.deepEqual(stored(space), expired);
  assert.equal(space.service.chats.length, 1);
  delete space.service.overrides[REFRESH];
  assert.equal((await space.ask(["Back."])).shown, "Back.");
});

inBoth("closing the session waits for a refresh that is under way", async (space) => {
  const before = signIn(space, 0);
  space.service.overrides[REFRESH] = () => sleep(1000);
  const rpc = new Rpc(space);
  rpc.send({ type: "prompt", message: "Go." });
  await until(() => space.service.to(REFRESH).length);
  rpc.send({ type: "abort" });
  await rpc.call("new_session");
  await until(() => stored(space).refresh !== before.refresh);
});

inBoth("a hang-up of the terminal during a refresh loses no token", async (space) => {
  const before = signIn(space, 0);
  space.service.overrides[REFRESH] = () => sleep(1000);
  const options = { cwd: space.work, env: space.env, stdio: "ignore", detached: true };
  const pi = spawn(space.program, space.commandLine("-p", "Go."), options);
  await until(() => space.service.to(REFRESH).length);
  process.kill(-pi.pid, "SIGHUP");
  await until(() => stored(space).refresh !== before.refresh);
});

inBoth("a dead token says to run /login", async (space) => {
  space.write("../agent/auth.json", JSON.stringify({ cline: { ...signIn(space, 0), refresh: "already-used" } }));
  has((await space.ask([])).error, "run /login");
  assert.equal(space.service.chats.length, 0);
});

inBoth("without a credential nothing is sent", async (space) => {
  delete space.env.CLINE_API_KEY;
  const { stdout, stderr } = await space.ask([]);
  has(stdout + stderr, "/login");
  assert.equal(space.service.requests.length, 0);
});

inBoth("no log, error, session or command line holds a credential", async (space) => {
  const echo = ({ headers }) => ({
    error: { message: `bad ${headers.authorization}, or ${headers.authorization.split(":").at(-1)}` },
  });
  const seen = [];
  space.env.PI_CLINE_LOG = join(space.root, "debug.log");
  const script = [
    async () => {
      seen.push(
        (await run("ps", ["-A", "-ww", "-o", "args="])).stdout
          .split("\n")
          .filter((line) => line.includes("pi-cline serve")),
      );
      return { reply: xml("list_files") };
    },
    (request) => ({ status: 400, body: echo(request) }),
  ];
  seen.push(await space.ask(script));
  signIn(space, 0);
  seen.push(
    await space.ask(script),
    await space.cli(["doctor"]),
    await new Subprocess(space).request({ op: "login" }).then(({ type }) => type),
  );
  space.service.overrides[REFRESH] = ({ body }) => [500, { error: `no ${body.refreshToken}` }];
  signIn(space, 0);
  seen.push(await space.ask([]));

  const sessions = readdirSync(join(space.agent, "sessions"), { recursive: true }).filter((name) =>
    name.endsWith(".jsonl"),
  );
  const everything = JSON.stringify([
    seen,
    space.read("../debug.log"),
    sessions.map((name) => space.read(`../agent/sessions/${name}`)),
  ]);
  has(everything, "[credential]", "pi-cline serve", '\\"kind\\":\\"request\\"');
  lacks(everything, ...space.service.account.secrets);
  assert.equal(space.service.to(CHAT).length, 4);
});
