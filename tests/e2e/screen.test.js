// What a user sees in pi's interactive screen.
import assert from "node:assert/strict";
import { basename, join } from "node:path";
import { Screen } from "../support/drivers.js";
import { has, inBoth, lacks } from "../support/suite.js";
import { block, ROOT, until, xml } from "../support/workspace.js";

inBoth("a task reads well from start to end", async (space) => {
  const edit = (search) => xml("replace_in_file", { path: "a.py", diff: block(search, "x = 2") });
  space.write("a.py", "x = 1\n");
  space.play([
    `Looking.\n${xml("read_file", { path: "a.py", task_progress: "- [x] read\n- [ ] mend" })}`,
    edit("y = 1"),
    xml("web_search", { query: "q" }),
    { reply: `<write_to_file>\n<path>big.txt</path>\n<content>\n${"a line\n".repeat(60)}`, finish: "length", pace: 2 },
    edit("x = 1") + xml("execute_command", { command: "echo checked-$((6 * 7))" }),
    xml("ask_followup_question", { question: "Which port?", options: '["80", "8443"]' }),
    { reply: `Thinking aloud.\n<replace_in_file><path>a.py</path><diff>${"x\n".repeat(300)}`, ending: "hang" },
  ]);
  const screen = new Screen(space);
  await screen.ready();
  await screen.enter("Mend it");
  await screen.sees("[ ] mend", "block 1 does not match", "no web search", "cut off", "checked-42", "2. 8443");

  await screen.sees("Pick an answer", "Cline $2.50");

  await screen.enter("The second");
  await screen.sees("Thinking aloud.", "Receiving replace_in_file");
  screen.press("Escape");
  await screen.sees("aborted");
  await space.service.chats.at(-1).closed;

  await screen.enter("/cline");
  await screen.sees("Balance: $2.50", "More: ");
  screen.press("Down", "Down", "Down", "Down", "Down", "Enter");
  await screen.sees("Switch organization");
  screen.press("Enter");
  await screen.sees("Personal (active)");
  screen.press("Down", "Enter");
  await screen.sees("Organization: Example Org");
  await screen.enter("/cline doctor");
  await screen.sees("build: pi-cline", "credential: accepted", "catalog: 6 models");
  await screen.enter("/model");
  await screen.sees("cline-pass/coder");

  lacks(screen.text, "not found", "cline_notice", "</", "<path>");
  assert.equal(space.read("a.py"), "x = 2\n");
});

inBoth("a notice is readable where pi has removed the helper tool", async (space) => {
  space.play([xml("execute_command", { command: "ls" }), "Understood."]);
  const screen = new Screen(space, "--tools", "read,grep,find,ls");
  await screen.ready();
  await screen.enter("Go on");
  await screen.sees("Running commands is switched off", "Understood.");
  lacks(screen.text, "not found");
});

inBoth("calls show while they arrive, the checklist stays in one place, and an answer can be picked", async (space) => {
  const progress = (box) => ({ task_progress: `- [x] Look\n- [${box}] Mend it all` });
  const arriving = `${xml("read_file", { path: "a.py" })}${xml("execute_command", { command: "touch first" })}`;
  space.extensions = [join(ROOT, "index.ts")];
  space.service.account.activeOrganization = "org-1";
  space.play([
    { reply: `${arriving}<execute_command>\n<command>touch sec`, ending: "hang" },
    xml("execute_command", { command: "true", ...progress(" ") }),
    xml("ask_followup_question", { question: "Which port?", options: '["80", "8443"]', ...progress("x") }),
    "Port noted.",
  ]);
  const screen = new Screen(space);
  await screen.ready();
  assert.match(screen.text, new RegExp(`\\[Extensions\\]\\s+${basename(ROOT)}\\s`));
  await screen.enter("Go");
  await screen.sees("▸ read_file a.py", "▸ execute_command touch first", "▸ execute_command touch sec");
  screen.press("Escape");
  await until(() => !screen.text.includes("▸"));
  assert.equal(space.read("first"), null);

  await screen.enter("Again");
  await screen.sees("[x] Mend it all", "Pick an answer", "Cline -$0.75, running low");
  assert.equal(screen.text.split("Mend it all").length, 2);
  screen.press("Down", "Enter");
  await screen.sees("Port noted.");
  has(JSON.stringify(space.service.chats.at(-1).body.messages.at(-1)), "<answer>\\n8443\\n");
  lacks(screen.text, "Mend it all");
});
