// Every fault, judged by what real pi then does.
import assert from "node:assert/strict";
import { once as emitted } from "node:events";
import http from "node:http";
import http2 from "node:http2";
import net from "node:net";
import { API_KEY } from "../standin/account.js";
import { chunk, event } from "../standin/chat.js";
import { StandIn, textOf } from "../standin/service.js";
import { upstream } from "../standin/upstream.js";
import { makeCertificate } from "../support/certificate.js";
import { Rpc, Subprocess } from "../support/drivers.js";
import { has, inBoth, lacks, once } from "../support/suite.js";
import { until, xml } from "../support/workspace.js";

const error = (status, code, message, more) => ({ status, body: { error: { code, message, ...more } } });
const inStream = (data) => ({ events: [event(data), "data: [DONE]\n\n"] });
const write = xml("write_to_file", { path: "never", content: "x" });

const RETRIED = {
  500: { status: 500, body: { error: "billing backend: quota exceeded", success: false } },
  529: error(529, 529, "busy"),
  "a 503 with a routine quota header": { ...error(503, 503, "m"), headers: { "x-ratelimit-reset": "3600" } },
  "a plain 429": error(429, 429, "too many tokens per minute"),
  "a gateway's page": { status: 502, body: "<html><title>Bad Gateway</title></html>" },
  "a reset": { reply: write, ending: "reset" },
  "an early end": { reply: write, ending: "close" },
  "a stall": { reply: write, ending: "hang" },
  "an empty reply": { reply: "" },
  "an unreadable event": { events: [chunk({ content: write }), "data: {oops\n\n", chunk({}, "stop")] },
  "finish_reason error": { events: [chunk({ content: write }), chunk({}, "error")] },
  "an error in a choice": inStream({
    choices: [{ finish_reason: "error", error: { code: "rate_limit", message: "m" } }],
  }),
  "an unwrapped error": inStream({ code: "server_error", message: "m" }),
  "finish_reason network_error": { reply: write, finish: "network_error" },
  "an unknown finish_reason": { reply: write, finish: "gremlins" },
  "no finish_reason": { events: [chunk({ content: write }), "data: [DONE]\n\n"] },
  "throttling that sounds like an overflow": upstream(400, "Too many tokens, please wait before trying again."),
  "an upstream 503": upstream(503, "try later"),
};

const FINAL = {
  "no credits": [error(402, "insufficient_credits", "m", { current_balance: -500.25 }), /out of credits.*25/],
  "a bare 402": [{ status: 402, body: "" }, /out of credits/],
  "the daily cap": [
    error(429, "INFERENCE_CAP_ERROR", "Error 429: free limit reached on model x. Try again in 3h 20m"),
    /resets in 3h 20m/,
  ],
  "the daily cap in a stream": [
    inStream({ error: { message: "Daily free limit reached on model x, try again in 5m" } }),
    /in 5m/,
  ],
  "the ClinePass cap": [
    error(429, "INFERENCE_CAP_ERROR", "You have reached your weekly ClinePass limit. It resets in 2d."),
    /ClinePass.*2d/,
  ],
  "the spend cap": [
    error(429, "SPEND_LIMIT_EXCEEDED", "m", { limit_usd: 500, resets_at: "2030-01-01T00:00:00.500Z" }),
    /spend limit.*2030-01-01/,
  ],
  "a 429 marked no-retry": [{ ...error(429, 429, "m"), headers: { "no-retry": "true" } }, /usage cap/],
  "a reserved model": [
    error(403, "API_REQUEST_ERROR_CODE", "x is only available via Cline product surfaces"),
    /its own apps.*\/model/,
  ],
  "no ClinePass": [error(403, "ENTITLEMENT_ERROR", "not subscribed to required model plan"), /needs a ClinePass/],
  "ClinePass in an organization": [
    error(403, "ENTITLEMENT_ERROR", "organization accounts cannot use individual plans"),
    /personal account/,
  ],
  401: [
    { status: 401, body: { error: "Unauthorized" }, headers: { "x-request-id": "abc-1" } },
    /\/login.*\[request abc-1\]$/,
  ],
  "an id that pi would misread": [
    { status: 401, body: {}, headers: { "x-request-id": "a-503-b" } },
    /CLINE_API_KEY\.$/,
  ],
  404: [{ status: 404, body: { error: "model not found" } }, /not found.*\/model/],
  "a content filter": [{ reply: write, finish: "content_filter" }, /content filter/],
  "a proxy's page": [{ status: 403, body: "<!DOCTYPE html><title>Timeout policy 504</title>" }, /HTML page/],
  "a page with status 200": [{ status: 200, body: "<html>Sign in to the hotel</html>" }, /HTML page/],
  "a 400 full of trigger words": [
    error(400, 400, "bad timeout at byte 15003, overloaded; rate-limit"),
    /refused the request, HTTP 400/,
  ],
  "Cline's own upstream account": [upstream(402, "insufficient_credits"), /not yours/],
  "a maker's own reason": [
    upstream(400, "Provider returned error", { metadata: { raw: '{"error":{"message":"image exceeds 5 MB"}}' } }),
    /image exceeds 5 MB/,
  ],
  "a maker's reason in plain text": [
    error(400, 400, "Provider returned error", { metadata: { raw: "no such field" } }),
    /no such field/,
  ],
  moderation: [upstream(403, "x requires moderation. Your input was flagged."), /moderation for .*was flagged/],
  "a region block": [upstream(403, "Country, region, or territory not supported"), /not offered in this region/],
  "another refusal of the maker": [upstream(403, "Key is disabled"), /maker of .*Key is disabled/],
  "a model's refusal": [{ events: [chunk({ refusal: "I will " }), chunk({ refusal: "not." }, "stop")] }, /I will not/],
  "finish_reason sensitive": [{ reply: write, finish: "sensitive" }, /content filter/],
  "a bad request without a status": [inStream({ error: { type: "invalid_request_error", message: "m" } }), /refused/],
  "a long Retry-After": [{ ...error(429, 429, "m"), headers: { "Retry-After": "5000" } }, /longer than pi waits/],
};

inBoth(
  "passing faults are retried, and no half-received call runs",
  async (space) => {
    const rpc = new Rpc(space);
    for (const [name, step] of Object.entries(RETRIED)) {
      const before = space.service.chats.length;
      const reply = `Recovered from ${name}.`;
      space.play([step, reply]);
      await rpc.call("prompt", { message: "Go." });
      await until(
        () => rpc.events.some((e) => e.type === "message_end" && e.message.content[0]?.text === reply),
        name,
        10_000,
      );
      await until(async () => !(await rpc.call("get_state")).isStreaming);
      assert.equal(space.service.chats.length, before + 2, name);
    }
    assert.equal(space.read("never"), null);
  },
  { settings: { retry: { baseDelayMs: 10, provider: { timeoutMs: 1500 } } } },
);

inBoth("final faults are named and not retried", async (space) => {
  const rpc = new Rpc(space);
  for (const [name, [step, wording]] of Object.entries(FINAL)) {
    space.play([step]);
    const result = await rpc.prompt("Go.");
    assert.match(result.error, wording, name);
    assert.doesNotMatch(result.error, /429|50[0234]|\n/, name);
  }
  assert.equal(space.service.chats.length, Object.keys(FINAL).length);
  assert.deepEqual(
    rpc.events.filter(({ type }) => /retry|compaction/.test(type)),
    [],
  );
  assert.equal(space.read("never"), null);
});

once("overflow is recognised in any wording, but not beside a rate limit", async (space) => {
  const subprocess = new Subprocess(space);
  const overflows = [
    error(400, "context_length_exceeded", "m"),
    error(400, 400, "This endpoint's maximum context length is 200000 tokens"),
    error(400, 400, "prompt token count of 9 exceeds the limit of 8"),
    upstream(400, "model_context_window_exceeded"),
    error(422, 422, "Input is too long for requested model"),
    error(400, 400, "Requested input length 9 exceeds the maximum input length 8"),
    { reply: "Hal", finish: "model_context_window_exceeded" },
    { status: 413, body: "<html>Too Large</html>" },
    upstream(400, "prompt is too long: 250000 tokens > 200000"),
    inStream({ choices: [{ finish_reason: "error", error: { code: "context_length_exceeded", message: "m" } }] }),
  ];
  for (const step of overflows) {
    space.play([step]);
    assert.match((await subprocess.chat()).message, /^context_length_exceeded/);
  }
  space.play([upstream(429, "too many tokens, context window busy")]);
  assert.match((await subprocess.chat()).message, /^Cline's rate limit/);
});

inBoth(
  "an overflow makes pi compact, without XML, and go on",
  async (space) => {
    const rpc = new Rpc(space);
    const summarizing = (request) => !JSON.stringify(request.body.messages[0]).includes("TOOL USE");
    space.play(["One.".repeat(200), "Two.".repeat(200), upstream(400, "prompt is too long")]);
    space.service.otherwise = (request) => ({ reply: summarizing(request) ? `Summary ${write}` : "Went on." });
    await rpc.prompt("First.");
    await rpc.prompt("Second.");
    await rpc.call("prompt", { message: "Third." });
    await until(() => rpc.events.some((e) => e.type === "message_end" && e.message.content[0]?.text === "Went on."));

    lacks(JSON.stringify(space.service.chats.find(summarizing).body), "<task>", "environment_details");
    has(JSON.stringify(space.service.chats.at(-1).body), "Summary <write_to_file>", "Current Working Directory (");
    assert.equal(space.read("never"), null);
  },
  { settings: { compaction: { keepRecentTokens: 50 } } },
);

once(
  "Plan mode is told again after a compaction amid a turn",
  async (space) => {
    const reads = ["a", "b"].map((path) => space.write(path, `${path} `.repeat(500)) && xml("read_file", { path }));
    space.env.PI_CLINE_MODE = "plan";
    await space.ask([...reads, upstream(400, "prompt is too long"), "A summary.", "Went on."]);
    const last = textOf(space.service.chats.at(-1), "user");

    has(last, "A summary.", "b b b", "PLAN MODE");
    lacks(last, "a a a");
  },
  { settings: { compaction: { keepRecentTokens: 50 } } },
);

inBoth("Retry-After is waited for", async (space) => {
  const result = await space.ask([{ ...error(429, 429, "m"), headers: { "Retry-After": "1" } }, "Fine."]);
  const [first, second] = space.service.chats;
  assert.ok(second.arrived - first.arrived >= 990);
  assert.equal(result.shown.trim(), "Fine.");
});

inBoth("a refused connection is retried", async (space) => {
  space.service.close();
  const result = await space.ask([]);
  assert.match(result.error, /^network error/);
  assert.ok(result.replies.length > 1);
});

once("keep-alive comments hold a slow stream open", async (space) => {
  space.play([{ events: [...Array(8).fill(": ping\n\n"), chunk({ content: "Late." }, "stop")], pace: 150 }]);
  assert.equal((await new Subprocess(space).chat({ timeoutMs: 800 })).text, "Late.");
});

once("wrapped chunks, a whole JSON reply and a split surrogate pair are understood", async (space) => {
  const subprocess = new Subprocess(space);
  const choice = (key, content) => ({ choices: [{ [key]: { content }, finish_reason: "stop" }] });
  space.play([
    inStream({ success: true, data: choice("delta", "wrapped") }),
    { status: 200, body: { success: true, data: choice("message", "whole") } },
    { events: [chunk({ content: "a\ud83d" }), chunk({ content: "\ude00b" }, "stop")] },
    { events: [chunk({ content: "left open" }, "stop"), "data: [DONE]\n\n"], ending: "hang" },
  ]);
  for (const wanted of ["wrapped", "whole", "a😀b", "left open"]) assert.equal((await subprocess.chat()).text, wanted);
});

once("a redirect is not followed", async (space, t) => {
  const elsewhere = await StandIn.start();
  t.after(() => elsewhere.close());
  space.play([{ status: 307, body: "", headers: { Location: `${elsewhere.url}/api/v1/chat/completions` } }]);
  assert.match((await new Subprocess(space).chat()).message, /redirect/);
  assert.equal(elsewhere.connections, 0);
});

once("keys are trimmed, and bad keys, headers and origins send nothing", async (space) => {
  const subprocess = new Subprocess(space);
  const refusal = async (more) => (await subprocess.chat(more)).message;
  const { port } = space.service.server.address();

  assert.match(await refusal({ apiKey: undefined }), /\/login.*CLINE_API_KEY/);
  assert.match(await refusal({ apiKey: `${API_KEY}\r\nX-Evil: 1` }), /control characters/);
  assert.match(await refusal({ headers: { "X-A": "b\r\nX-Evil: 1" } }), /control characters/);
  assert.match(await refusal({ env: { PI_CLINE_DIALECT: "json" } }), /xml or native/);
  for (const url of [`http://user:pw@127.0.0.1:${port}`, `ftp://127.0.0.1:${port}`, "nonsense"]) {
    assert.match(await refusal({ env: { CLINE_API_BASE_URL: url } }), /^CLINE_API_BASE_URL must be/);
  }
  assert.equal(space.service.connections, 0);

  await subprocess.chat({
    apiKey: ` ${API_KEY}\n`,
    headers: { "X-Team": "a", "User-Agent": "other/1", "X-Client-Type": "other" },
  });
  const { headers } = space.service.chats[0];
  assert.deepEqual(
    [headers.authorization, headers["x-team"], headers["x-client-type"]],
    [`Bearer ${API_KEY}`, "a", "pi-cline"],
  );
  assert.match(headers["user-agent"], /^pi-cline/);
});

once("pi's configured headers and scoped environment are used", async (space) => {
  const env = { CLINE_API_BASE_URL: space.service.url, PI_CLINE_DIALECT: "native" };
  space.write("../agent/auth.json", JSON.stringify({ cline: { type: "api_key", key: API_KEY, env } }));
  space.write("../agent/models.json", JSON.stringify({ providers: { cline: { headers: { "X-Team": "owls" } } } }));
  space.env.CLINE_API_KEY = "the-stored-key-wins";
  await space.ask([]);
  assert.equal(space.service.chats[0].headers["x-team"], "owls");
  assert.ok(space.service.chats[0].body.tools.length > 0);
});

once("an HTTP/2 connection that has gone silent is not used again", async (space, t) => {
  const { pem, ca } = makeCertificate(space);
  const sessions = [];
  const server = http2.createSecureServer({ key: pem, cert: pem }, (request, response) => {
    request
      .resume()
      .on("end", () => request.stream.session !== sessions[0] && response.end(chunk({ content: "Fresh." }, "stop")));
  });
  server.on("session", (session) => sessions.push(session));
  await emitted(server.listen(0, "127.0.0.1"), "listening");
  t.after(() => server.close());
  const subprocess = new Subprocess(space);
  const env = { CLINE_API_BASE_URL: `https://127.0.0.1:${server.address().port}`, SSL_CERT_FILE: ca };

  assert.match((await subprocess.chat({ env, timeoutMs: 1500 })).message, /went silent/);
  for (let i = 0; i < 2; i++) assert.equal((await subprocess.chat({ env, timeoutMs: 5000 })).text, "Fresh.");
  assert.equal(sessions.length, 2);
});

once("TLS is verified, and CA and proxy variables are honoured", async (space, t) => {
  const { pem, ca } = makeCertificate(space);
  const secure = await StandIn.start({ key: pem, cert: pem });
  const tunnels = [];
  const proxy = http.createServer().on("connect", (request, client) => {
    const server = net.connect(secure.server.address().port, "127.0.0.1", () =>
      client.write("HTTP/1.1 200 OK\r\n\r\n"),
    );
    tunnels.push(request.url);
    for (const socket of [client, server]) socket.on("error", () => {}).unref();
    client.pipe(server).pipe(client);
  });
  await emitted(proxy.listen(0, "127.0.0.1"), "listening");
  t.after(() => [secure.close(), proxy.close()]);
  const HTTPS_PROXY = `http://127.0.0.1:${proxy.address().port}`;
  const chat = (env) => new Subprocess(space).chat({ env: { CLINE_API_BASE_URL: secure.url, ...env } });

  assert.match((await chat({})).message, /^The TLS certificate could not be verified/);
  assert.match(
    (await chat({ SSL_CERT_FILE: ca, CLINE_API_BASE_URL: secure.url.replace("127.0.0.1", "localhost") })).message,
    /TLS/,
  );
  assert.match((await chat({ SSL_CERT_FILE: `${ca}.absent` })).message, /^SSL_CERT_FILE names/);
  assert.equal(secure.requests.length, 0);
  for (const name of ["SSL_CERT_FILE", "CURL_CA_BUNDLE", "NODE_EXTRA_CA_CERTS"])
    assert.equal((await chat({ [name]: ca })).type, "done");
  const other = makeCertificate(space, "other").ca;
  assert.equal((await chat({ SSL_CERT_FILE: other, NODE_EXTRA_CA_CERTS: ca })).type, "done");
  assert.equal((await chat({ SSL_CERT_FILE: ca, NODE_EXTRA_CA_CERTS: other })).type, "done");
  assert.match((await chat({ NODE_EXTRA_CA_CERTS: other })).message, /TLS/);

  assert.equal((await chat({ SSL_CERT_FILE: ca, HTTPS_PROXY, NO_PROXY: new URL(secure.url).host })).type, "done");
  assert.equal(
    (await chat({ HTTPS_PROXY, ALL_PROXY: HTTPS_PROXY, CLINE_API_BASE_URL: space.service.url })).type,
    "done",
  );
  assert.deepEqual(tunnels, []);
  assert.equal((await chat({ SSL_CERT_FILE: ca, HTTPS_PROXY })).type, "done");
  assert.equal((await chat({ SSL_CERT_FILE: ca, HTTP_PROXY: HTTPS_PROXY })).type, "done");
  assert.deepEqual(tunnels, Array(2).fill(secure.url.replace("https://", "")));
});
