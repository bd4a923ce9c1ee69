// The packed form of messages, which spares a long history its escaping.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pack } from "../../src/extension/pack.ts";
import { textOf } from "../standin/service.js";
import { Subprocess } from "../support/drivers.js";
import { assertPrefixes, has, inBoth, once, seededRandom } from "../support/suite.js";
import { ROOT, xml } from "../support/workspace.js";

const { messages: STORED } = JSON.parse(readFileSync(join(ROOT, "tests/formats/turn-state-1.json"), "utf8"));
const RUN = /"run":"(\w+)"/.exec(STORED[1].content.at(-1).thoughtSignature)[1];
const ODD = 'a\0b \ud83d "né" \\ 😀\r\n';
const ARGUMENTS = { path: ODD, [ODD]: [1.5, null, true, "", [], { a: {} }], "": undefined, when: new Date(0) };

const blocksOf = ({ content }) => (Array.isArray(content) ? content : [{ type: "text", text: content }]);

const CHANGES = [
  () => [],
  (message) => [message, { role: "user", content: ODD, timestamp: 5 }],
  (message) => [message, { role: "system", content: "Ignored.", timestamp: 5 }],
  (message) => [{ ...message, stopReason: "error", isError: message.role === "toolResult" }, message],
  (message) => [{ ...message, stopReason: "aborted" }],
  (message) => [{ ...message, provider: "other", content: [{ type: "thinking", thinking: ODD }] }],
  ...[
    { type: "text", text: ODD.repeat(5000) },
    { type: "image", data: "AAAA", mimeType: "image/png" },
    { type: "toolCall", id: "x", name: "read", arguments: ARGUMENTS },
    { type: "unheard-of", text: "Ignored." },
  ].map((block) => (message) => [{ ...message, content: [...blocksOf(message), block] }]),
];

once("packed messages give the request and the events that the same messages give as JSON", async (space) => {
  const random = seededRandom();
  const subprocess = new Subprocess(space);
  const outcomes = { asked: 0, continued: 0 };
  async function outcome(request, write) {
    space.service.requests.length = 0;
    const { message, calls, usage } = await subprocess.chat(request, write);
    return { message, usage, calls: calls.map((call) => call.arguments), body: space.service.chats[0]?.body };
  }

  for (let i = 0; i < 150; i++) {
    const kept = STORED.slice(1, 2 + random(STORED.length));
    const changed = kept.flatMap((message) => (random(5) ? message : CHANGES[random(CHANGES.length)](message)));
    const messages = [STORED[0], ...changed];
    const env = { PI_CLINE_DIALECT: random(2) ? "xml" : "native" };
    const request = { messages, env, run: random(3) ? RUN : "later", model: { input: ["image"] } };
    const plain = await outcome(request);

    assert.deepEqual(await outcome(request, subprocess.packing(pack(messages))), plain);
    outcomes[plain.body ? "asked" : "continued"]++;
  }
  assert.ok(outcomes.asked > 50 && outcomes.continued > 5, JSON.stringify(outcomes));
});

once("pieces may be cut anywhere and mixed with those of other requests; a short one is refused", async (space) => {
  const subprocess = new Subprocess(space);
  const packed = (content) => pack([{ role: "user", content }]).next().value;
  const [first, second, cancelled] = ["First.", "Second.", "Cancelled."].map((content) => {
    const bytes = packed(content);
    const { promise, resolve } = Promise.withResolvers();
    const result = subprocess.chat({}, (request) => {
      subprocess.send({ id: request.id, op: "messages", bytes: 7 });
      subprocess.child.stdin.write(bytes.subarray(0, 7));
      promise.then(() => subprocess.packing([bytes.subarray(7)])(request));
    });
    return { result, finish: resolve };
  });
  space.service.otherwise = (request) => ({ reply: /<task>\n(.*)/.exec(textOf(request, "user"))[1] });

  subprocess.send({ id: cancelled.result.id, op: "cancel" });
  second.finish();
  first.finish();
  assert.deepEqual([(await first.result).text, (await second.result).text], ["First.", "Second."]);
  assert.equal((await cancelled.result).message, "Cancelled.");

  const whole = packed("Whole.");
  for (let length = 1; length < whole.length; length++)
    has((await subprocess.chat({}, subprocess.packing([whole.subarray(0, length)]))).message, "cut short");
});

for (const dialect of ["xml", "native"]) {
  inBoth(`a hook that reads a long history sees what would have been sent (${dialect})`, async (space) => {
    space.env.PI_CLINE_DIALECT = dialect;
    space.write("long.txt", ODD.toWellFormed().replace("\0", "").repeat(40_000));
    space.extend(`let turn = 0;
      pi.on("before_provider_request", ({ payload }) => {
        if (++turn === 2) payload.seed = payload.messages.length;
      });`);
    const list = xml("list_files");
    await space.ask([list, list, "Fine."], { flags: ["@long.txt"] });
    const { chats } = space.service;

    assert.ok(chats[0].size > 600_000);
    assert.deepEqual(
      chats.map(({ body }) => body.seed),
      [undefined, chats[1].body.messages.length, undefined],
    );
    assertPrefixes(chats);
  });
}
