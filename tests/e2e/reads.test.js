// Reads and the rows of tools, where they depend on pi or on other extensions.
import assert from "node:assert/strict";
import { join } from "node:path";
import { Screen } from "../support/drivers.js";
import { has, inBoth, lacks, once } from "../support/suite.js";
import { block, ROOT, xml } from "../support/workspace.js";

const cell = (code, picture) => ({ outputs: [{ data: { "image/png": picture } }], source: [code] });
const notebook = (...cells) => `${JSON.stringify({ cells }, null, 1)}\n`;
const told = (space) => JSON.stringify(space.service.chats.at(-1).body.messages);
const READ = xml("read_file", { path: "t.ipynb" });
const MCP_ROW = 'mcp my-srv/get-weather.now {"city":"Oslo"}';
const REDACTOR = `export default (pi) => pi.on("tool_result", ({content: [{text}]}) =>
  text.includes("gannet") ? {content: [{type: "text", text: text.replaceAll("gannet", "***")}]} : undefined)`;

for (const order of ["before", "after"]) {
  inBoth(`a redactor loaded ${order} us sees the last cell of a long notebook`, async (space) => {
    space.write("t.ipynb", notebook(cell("one", "A".repeat(90_000)), cell("key = gannet", "B".repeat(40_000))));
    space.write("redactor.js", REDACTOR);
    space.extensions[order === "before" ? "unshift" : "push"](join(space.work, "redactor.js"));
    const run = await space.ask([READ]);
    has(told(space), "key = ***");
    lacks(told(space) + JSON.stringify(run.messages), "gannet", "AAAA", "BBBB");
  });
}

inBoth("an edit may quote the stand-ins of a read, and keeps the pictures", async (space) => {
  const cells = (code) => [cell("one", "A".repeat(90_000)), cell(code, "B".repeat(400))];
  space.write("t.ipynb", notebook(...cells("two")));
  const [result] = await space.resultsOf([READ]);
  const [shown] = result.match(/^\{.*^\}/ms);
  const run = await space.ask(
    [xml("replace_in_file", { path: "t.ipynb", diff: block(shown, shown.replace("two", "2")) })],
    { flags: ["-c"] },
  );
  assert.equal(space.read("t.ipynb"), notebook(...cells("2")));
  lacks(JSON.stringify(run.messages.filter(({ role }) => role === "assistant")), "AAAA");
});

once("a script's read of a notebook is raw", async (space) => {
  const code = 'return JSON.parse(await tools.read({ path: "t.ipynb" })).cells[0].outputs[0].data["image/png"].length;';
  space.write("t.ipynb", notebook(cell("one", "A".repeat(4471))));
  await space.ask([xml("codemode", { code })], { flags: ["--tools", "+codemode"] });
  has(told(space), "4471");
});

inBoth("searches and reads are drawn plainly, also expanded and after a resume", async (space) => {
  const rows = ["grep /tern\\d/ in src (*.js)", "tern7", "ls src (recursive)", "$ sh build.sh", MCP_ROW];
  const server = { command: process.execPath, args: [join(ROOT, "tests/standin/mcp-server.js")] };
  space.write("../agent/mcp.json", JSON.stringify({ mcpServers: { "my-srv": server } }));
  space.write("src/a.js", "tern7\n");
  space.write("build.sh", "printf '%0100d\\n' $(seq 300)\n");
  space.write("a.pdf", "%PDF-1.4\n");
  space.play([
    xml("search_files", { path: "src", regex: "tern\\d", file_pattern: "*.js" }) +
      xml("list_files", { path: "src", recursive: "true" }) +
      xml("read_file", { path: "a.pdf" }) +
      xml("use_mcp_tool", { server_name: "my-srv", tool_name: "get-weather.now", arguments: '{"city": "Oslo"}' }) +
      xml("execute_command", { command: "sh build.sh" }),
    "All seen.",
  ]);
  const screen = new Screen(space);
  await screen.ready();
  await screen.enter("Look");
  await screen.sees(...rows, "All seen.");
  await screen.enter("/new");
  await screen.sees("New session");
  await screen.enter("/resume");
  await screen.sees("Resume Session", "Look");
  screen.press("Enter");
  await screen.sees("All seen.");
  screen.press("C-o");
  await screen.sees(...rows, "a.pdf is a PDF document", "left out]");
  lacks(screen.text, "$ rg", "$ find", "pdftotext", "Log shortened", "ALL_TOOLS");
});
