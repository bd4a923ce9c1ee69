// What a user sees in pi's interactive screen.
import assert from "node:assert/strict";
import { Screen } from "../support/drivers.js";
import { inBoth, lacks } from "../support/suite.js";
import { block, xml } from "../support/workspace.js";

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

  await screen.enter("The second");
  await screen.sees("Thinking aloud.", "Receiving replace_in_file");
  screen.press("Escape");
  await screen.sees("aborted");
  await space.service.chats.at(-1).closed;

  await screen.enter("/cline");
  await screen.sees("Balance: $2.50", "Switch organization");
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
