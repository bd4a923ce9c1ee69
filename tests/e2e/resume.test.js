// /cline resume: finding Cline's tasks on disk, and going on with one in pi.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { textOf } from "../standin/service.js";
import { Subprocess } from "../support/drivers.js";
import { has, inBoth, lacks, once } from "../support/suite.js";
import { xml } from "../support/workspace.js";

const DAY = Date.parse("2025-03-01T12:00:00Z");
const DATA = "../home/.cline/data";
const said = (role, text, more) => ({ role, content: [{ type: "text", text }], ...more });
const put = (space, path, value) => space.write(path, `\ufeff${JSON.stringify(value)}`);

function putSession(space, id, messages, manifest) {
  put(space, `${DATA}/sessions/${id}/${id}.json`, { cwd: space.work, started_at: new Date(DAY), ...manifest });
  put(space, `${DATA}/sessions/${id}/${id}.messages.json`, { messages });
}

function putOlderTask(space, storage, id, messages, item) {
  if (item) put(space, `${storage}/state/taskHistory.json`, [{ id, cwdOnTaskInitialization: space.work, ...item }]);
  put(space, `${storage}/tasks/${id}/api_conversation_history.json`, messages);
}

async function resume(space, id = "", cwd = space.work) {
  return JSON.stringify(await new Subprocess(space).request({ op: "command", args: `resume ${id}`, cwd }));
}

once(
  "the list has the repository's tasks from every store, the newest first, and names damaged files",
  async (space) => {
    const storage = (editor) => `../home/${editor}/User/globalStorage/saoudrizwan.claude-dev`;
    const task = [said("user", "<task>\nUnindexed\n</task>"), said("user", "Later")];
    task[0].content.push({ type: "text", text: `# Current Working Directory (${space.work}) Files` });
    space.write(".git/HEAD", "");
    space.write("app/a", "");
    putSession(space, "s", task, { prompt: '<user_input mode="act">Two\n\u001b[2Jlines</user_input>' });
    putSession(space, "foreign", task, { cwd: `${space.work}-other` });
    space.write(`${DATA}/sessions/bad/bad.json`, "{");
    putOlderTask(space, storage(".config/Cursor"), "1", task, { task: "Newest", ts: DAY + 1e8 });
    putOlderTask(space, storage(".vscode-server/data"), `${DAY - 1e8}`, task);

    const list = await resume(space, "", join(space.work, "app"));
    assert.match(list, /bad\.json.*Newest.*2025-03-0\d.*Two .*lines.*Unindexed/);
    lacks(list, "foreign", "u001b", "user_input");
    lacks(await resume(space, "../sessions/s"), "Unindexed");
  },
);

once("what Cline has compacted or cut stays so", async (space) => {
  const read = (path) => said("assistant", xml("read_file", { path }));
  const result = (path) => said("user", `[read_file for '${path}'] Result:\ntext of ${path}`);
  const history = [said("user", "<task>Go</task>"), read("a"), result("a"), read("b"), result("b")];
  putOlderTask(space, DATA, "1", history, { conversationHistoryDeletedRange: [2, 3] });
  const cut = await resume(space, "1");
  lacks(cut, "text of a");
  assert.match(cut, /"isError":true.*"custom".*text of b/);

  putSession(space, "s", [said("user", "Early"), said("assistant", "Yes", { id: "m" }), said("user", "Late")]);
  const compact = (more) =>
    put(space, `${DATA}/sessions/s/s.compaction.json`, { messages: [said("user", "Gist")], ...more });
  compact({ source_message_count: 2, source_last_message_key: "id:m" });
  assert.match(await resume(space, "s"), /"messages":(?!.*Early).*Gist.*Late/);
  for (const stale of [{ source_message_count: 4 }, { source_message_count: 2, source_last_message_key: "id:x" }]) {
    compact(stale);
    lacks(await resume(space, "s"), "Gist");
  }
});

inBoth("a task larger than the window goes on, nothing runs again, and an old read is not fresh", async (space) => {
  const round = (name, params, result) => [
    said("assistant", xml(name, params)),
    said("user", `[${name}] Result:\n${result}`),
  ];
  putOlderTask(space, DATA, `${DAY}`, [
    said("user", "<task>Chart the tides</task>"),
    ...Array.from({ length: 500 }, (_, i) => round("read_file", { path: `f${i}` }, "wave ".repeat(2000))).flat(),
    ...round("read_file", { path: "a.txt" }, "one\ntwo"),
    said("assistant", xml("execute_command", { command: "touch ran" })),
  ]);
  space.write("a.txt", "one\ntwo\nadded overnight\n");
  const write = xml("write_to_file", { path: "a.txt", content: "\none\nthree\n" });
  await space.ask([write], { flags: [`/cline resume ${DAY}`] });

  const sent = textOf(space.service.chats[0]);
  has(sent, "Chart the tides", "f499", "touch ran", "Do the job.");
  lacks(sent, "<path>f0<");
  assert.equal(space.read("ran"), null);
  has(space.read("a.txt"), "added overnight");
  has(readFileSync(space.sessionFile, "utf8"), '"name":"Chart the tides"', '"path":"f0"');
});
