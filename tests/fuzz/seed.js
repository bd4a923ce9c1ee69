// Writes a starting corpus for each fuzz target into the folder given, from the fixtures and the spec.
import * as fs from "node:fs";
import { join } from "node:path";
import YAML from "yaml";
import { expandFile, readFixtures, stepsOf } from "../rig/fixtures.js";
import { eventsOf } from "../standin/chat.js";

const read = (path) => fs.readFileSync(path, "utf8");
const cases = readFixtures().flatMap(({ sections }) => {
  const file = expandFile(sections.find(({ kind }) => kind === "file")?.body ?? "");
  return stepsOf(sections).flatMap(({ reply }) => (reply ? { file, reply } : []));
});
const edits = (tag) =>
  cases.flatMap(({ file, reply }) => {
    const body = new RegExp(`<${tag}>\n(.*)</${tag}>`, "s").exec(reply)?.[1];
    return body ? `${file}\f${body}` : [];
  });
const { messages } = JSON.parse(read("tests/formats/turn-state-1.json"));
const properties = { n: { anyOf: [{ type: "integer" }, { $ref: "#" }] }, list: { type: "array", items: {} } };
const tools = [
  { name: "extra", parameters: { type: "object", properties } },
  { name: "bash", parameters: { required: ["command"], properties: { command: {} } } },
];
const chat = (count, dialect) => ({
  id: 1,
  op: "chat",
  model: { id: "a/claude", input: ["image"] },
  cwd: "/none",
  files: {},
  apiKey: "k",
  hooks: ["payload"],
  tools,
  env: { PI_CLINE_DIALECT: dialect },
  sessionOpenId: /"run":"(\w+)"/.exec(JSON.stringify(messages).replaceAll("\\", ""))[1],
  messages: messages.slice(0, count),
});

const session = (request) =>
  [request, { op: "answer", value: 1 }, { op: "cancel" }]
    .map((message) => `${JSON.stringify({ id: 1, ...message })}\n`)
    .join("");

const corpora = {
  sse: [
    {
      reply: "né",
      reasoning: "r",
      calls: [["read", { path: "a" }]],
      details: [{ type: "reasoning.text", text: "t", index: 0 }],
    },
    {
      events: [
        'data: {"error":{"code":429,"message":"request failed with status 400: {\\"error\\":\\"resets in 2d\\"}"}}\n\n',
      ],
    },
  ].map((step) => eventsOf(step).join("")),
  reply: [
    ...cases.map(({ reply }) => reply),
    ...YAML.parse(read("spec/syntaxes.yaml")).syntaxes.flatMap(({ examples }) => examples.map(({ call }) => call)),
  ],
  search: [
    "./a.py\n1:def f():\n2-x\n--\n\n./b/c.js\n7:x\n",
    "./a-1-b:2:x\n./a-1-b-3-y\n",
    "./a:3\n./b/\n[Showing lines 1]\n",
  ],
  shell: [
    ...read("generated/commands.sh").split("\n\n"),
    ...Object.values(YAML.parse(read("spec/shell.yaml")).snippets),
  ],
  log: fs.readdirSync("tests/fixtures/logs").map((name) => read(`tests/fixtures/logs/${name}`)),
  resume: fs.readdirSync("tests/fixtures/tasks").map((name) => read(`tests/fixtures/tasks/${name}`)),
  diff: edits("diff"),
  patch: edits("input"),
  protocol: [
    ...[1, 3, 5, 99].flatMap((count) => [chat(count, "xml"), chat(count, "native")]),
    ...["login", "key", "refresh", "models"].map((op) => ({
      id: 1,
      op,
      credentials: { refresh: "r" },
      headers: { a: "b" },
    })),
    ...["", "org", "dialect", "doctor --live"].map((args) => ({ id: 1, op: "command", args, model: { id: "a/b" } })),
  ].map(session),
  spec: ["syntaxes.yaml", ...fs.readdirSync("spec/tools").map((name) => `tools/${name}`)].map((name) =>
    read(`spec/${name}`),
  ),
};

for (const [target, seeds] of Object.entries(corpora)) {
  fs.mkdirSync(join(process.argv[2], target), { recursive: true });
  for (const [i, seed] of seeds.entries()) fs.writeFileSync(join(process.argv[2], target, `seed-${i}`), seed);
}
