// pi's shell tool as pi-cline wraps it: background jobs, git's editor, and the user's settings.
import assert from "node:assert/strict";
import { readFileSync, statSync } from "node:fs";
import { Rpc } from "../support/drivers.js";
import { has, inBoth, lacks, once } from "../support/suite.js";
import { until, xml } from "../support/workspace.js";

const run = (command) => xml("execute_command", { command });
const lastSent = (space) => JSON.stringify(space.service.chats.at(-1).body.messages.at(-1));
const SLOW = "sleep 60 & echo $! > pid; until [ -e go ]; do sleep 0.1; done; echo later; wait";

function isGone(space) {
  try {
    return !process.kill(Number(space.read("pid")), 0);
  } catch {
    return true;
  }
}

/** Starts SLOW, and types while it runs. */
async function leaveJob(space) {
  const pi = new Rpc(space);
  space.play([run(SLOW) + run("touch blind"), "Going on."]);
  const ended = pi.prompt("Go.");
  await until(() => space.read("pid"), "the command");
  await pi.call("prompt", { message: "Meanwhile.", streamingBehavior: "steer" });
  await ended;
  return pi;
}

inBoth("typing releases a command, which logs on until the model stops it", async (space) => {
  const pi = await leaveJob(space);
  const [stop, folder] = /echo stop > '([^']*)\/stop'; sleep 1/.exec(lastSent(space));
  has(lastSent(space), "Meanwhile.");
  assert.equal(space.read("blind"), null);

  await pi.call("abort");
  space.write("go", "");
  await until(() => readFileSync(`${folder}/log`, "utf8") === "later\n", "the log");
  assert.equal(statSync(`${folder}/log`).mode & 0o777, 0o600);

  space.play([run(stop)]);
  await pi.prompt("Stop it.");
  await until(() => isGone(space), "the end of the job");
  has(lastSent(space), `${folder}/log`);
});

once("a job outlasts a new session, where /cline jobs stops it", async (space) => {
  const pi = await leaveJob(space);
  const footer = () => pi.events.findLast(({ statusKey }) => statusKey === "pi-cline-jobs").statusText;
  await pi.call("new_session");
  assert.ok(!isGone(space));
  has(footer(), "1");
  await pi.call("prompt", { message: "/cline jobs stop" });
  await until(() => isGone(space) && !footer(), "the end of the job");
});

once("a job ends when pi is terminated", async (space) => {
  (await leaveJob(space)).child.kill("SIGTERM");
  await until(() => isGone(space), "the end of the job");
});

inBoth(
  "git opens no editor unless the command names one, and the user's shell settings hold",
  async (space) => {
    space.env.GIT_EDITOR = "touch opened";
    await space.ask([
      run("git init -q; git config core.editor 'touch opened'; git config user.name a; git config user.email a@b"),
      run("git commit --allow-empty -qm first; git commit --allow-empty --amend || echo refused-$?"),
      run("git -c core.editor='echo second >' commit -q --allow-empty --amend; git -p log --format=%s-$MARK-$0"),
    ]);
    has(JSON.stringify(space.service.chats.at(-2).body), "refused-1");
    has(lastSent(space), "second-set-/bin/sh");
    lacks(lastSent(space), "first");
    assert.equal(space.read("opened"), null);
  },
  { settings: { shellPath: "/bin/sh", shellCommandPrefix: "MARK=set" } },
);

inBoth("the log of a command that times out keeps its first error", async (space) => {
  space.write("build.sh", "seq 2000; echo 'a.c:1:1: error: plover'; seq 100000 140000; sleep 60\n");
  const { results } = await space.ask([xml("execute_command", { command: "sh build.sh", timeout: 2 })]);
  has(lastSent(space), "error: plover", "140000", "timed out");
  assert.equal(results[0].isError, true);
  assert.ok(results[0].content[0].text.length < 10_000);
});
