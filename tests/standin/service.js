// A stand-in for Cline's API and WorkOS, on loopback. It is written from Cline's documentation and client source.
import { once } from "node:events";
import http from "node:http";
import https from "node:https";
import { Account, UNAUTHORIZED } from "./account.js";
import { FEATURED, ROWS } from "./catalog.js";
import { problemWith, stream } from "./chat.js";
import { TRUTHS, upstream, upstreamProblem } from "./upstream.js";

export const CHAT = "POST /api/v1/chat/completions";
export const LAST_WORDS = "The script has ended.";

function parse(bytes) {
  try {
    return JSON.parse(new TextDecoder("utf-8", { fatal: true }).decode(bytes));
  } catch {
    return undefined;
  }
}

/** All message text of a chat request, optionally of some roles only. */
export function textOf(request, ...roles) {
  return request.body.messages
    .filter(({ role }) => roles.length === 0 || roles.includes(role))
    .flatMap(({ content }) => (typeof content === "string" ? content : (content ?? []).map((part) => part.text ?? "")))
    .join("\n");
}

export class StandIn {
  account = new Account();
  /** Steps for chat requests, in order (see chat.js); a step with `status` and `body` is an HTTP error. */
  script = [];
  /** Answers that replace a route's own, by "METHOD /path": [status, body, headers], or a function giving one. */
  overrides = {};
  truths = { ...TRUTHS };
  requests = [];
  /** What was wrong with each chat request that was refused as malformed. */
  refusals = [];
  /** Takes any chat request, such as one that repeats call ids. */
  lenient = false;
  connections = 0;

  /** With `tls` ({key, cert}) it speaks HTTPS. */
  static async start(tls) {
    const service = new StandIn();
    const handle = (request, response) => service.#handle(request, response).catch(() => response.destroy());
    service.server = tls ? https.createServer(tls, handle) : http.createServer({ noDelay: true }, handle);
    service.server.keepAliveTimeout = 60_000;
    service.server.on("connection", () => service.connections++);
    await once(service.server.listen(0, "127.0.0.1"), "listening");
    service.url = `${tls ? "https" : "http"}://127.0.0.1:${service.server.address().port}`;
    return service;
  }

  close() {
    this.server.closeAllConnections();
    this.server.close();
  }

  to(route) {
    return this.requests.filter((request) => request.route === route);
  }

  get chats() {
    return this.to(CHAT);
  }

  async #handle(incoming, response) {
    const pieces = await incoming.toArray();
    const arrived = performance.now();
    const bytes = Buffer.concat(pieces);
    const type = incoming.headers["content-type"];
    const request = {
      route: `${incoming.method} ${incoming.url}`,
      headers: incoming.headers,
      size: bytes.length,
      arrived,
      body: type === "application/json" ? parse(bytes) : undefined,
      form: new URLSearchParams(type === "application/x-www-form-urlencoded" ? bytes.toString() : ""),
      closed: once(response, "close"),
    };
    this.requests.push(request);

    const override = this.overrides[request.route];
    const answer =
      (typeof override === "function" ? await override(request) : override) ?? (await this.#route(request));
    if (!Array.isArray(answer)) return stream(answer, response);

    const [status, body, headers] = answer;
    response.writeHead(status, {
      "Content-Type": typeof body === "string" ? "text/html" : "application/json",
      ...headers,
    });
    response.end(typeof body === "string" ? body : JSON.stringify(body));
  }

  #route(request) {
    const { route, headers } = request;
    const { publicRoutes, privateRoutes } = this.account;
    if (route === "GET /api/v1/ai/cline/recommended-models") return [200, FEATURED];
    if (route === "GET /api/v1/ai/cline/models") return [200, { data: ROWS }];
    if (publicRoutes[route]) return publicRoutes[route](request, this.url);
    if (route !== CHAT && !privateRoutes[route]) return [404, { error: "Not Found", success: false }];
    if (!this.account.accepts(headers.authorization)) return UNAUTHORIZED;
    return route === CHAT ? this.#chat(request) : privateRoutes[route](request);
  }

  async #chat(request) {
    const model = ROWS.find(({ id }) => id === request.body?.model);
    const problem = !this.lenient && problemWith(request.body, model);
    if (problem) {
      this.refusals.push(problem);
      return [400, { error: { code: 400, message: problem } }];
    }
    const refusal = !this.lenient && upstreamProblem(request.body, this.truths[request.body.model]);
    if (refusal) {
      this.refusals.push(refusal);
      return upstream(400, refusal);
    }
    const next = this.script.shift() ?? this.otherwise ?? { reply: LAST_WORDS };
    const step = typeof next === "function" ? await next(request) : next;
    return step.status ? [step.status, step.body, step.headers] : step;
  }
}
