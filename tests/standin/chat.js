// The chat endpoint of the stand-in: what it refuses, and how it streams a scripted step.
import { setTimeout as sleep } from "node:timers/promises";

const USAGE = { prompt_tokens: 1000, completion_tokens: 20, total_tokens: 1020 };

const partsOf = ({ content }) => (typeof content === "string" ? [{ type: "text", text: content }] : (content ?? []));

function messageProblem(message, model) {
  if (!["system", "user", "assistant", "tool"].includes(message.role)) return `unknown role ${message.role}`;
  if (message.role === "tool" && typeof message.content !== "string") return "a tool result must be a string";
  if (partsOf(message).length === 0 && !message.tool_calls?.length) return "a message is empty";
  if (message.reasoning_details?.length === 0) return "reasoning_details is empty";
  if (message.reasoning_details?.some((d) => d.type === "reasoning.encrypted" && !d.data)) return "no encrypted data";
  for (const part of partsOf(message)) {
    if (part.type === "text" && !part.text.trim()) return "a text part is empty";
    if (part.type === "text" && !part.text.isWellFormed()) return "a text part holds a lone surrogate";
    if (part.type === "image_url" && !/^data:image\/\w+;base64,./.test(part.image_url.url)) return "bad image";
    if (part.type === "image_url" && model?.architecture.input_modalities.includes("image") === false) {
      return "the model takes no images";
    }
  }
}

function pairingProblem(messages) {
  const seen = new Set();
  let open = [];
  for (const message of messages) {
    if (message.role === "tool" && !open.includes(message.tool_call_id)) return "a tool message answers no call";
    if (message.role !== "tool" && open.length) return "a tool call has no result";
    open = open.filter((id) => id !== message.tool_call_id);
    for (const { id, function: called } of message.tool_calls ?? []) {
      if (seen.has(id) || !/^[\w-]{1,64}$/.test(id)) return `bad or repeated call id ${id}`;
      if (!called.arguments.trim().startsWith("{")) return "arguments must be an object";
      seen.add(id);
      open.push(id);
    }
  }
  if (open.length) return "a tool call has no result";
}

/** Why the service would answer 400 whatever the model; or undefined. */
export function problemWith(body, model) {
  if (!/^[^/]+\/./.test(body?.model ?? "")) return "model must be vendor/name";
  if (!Array.isArray(body.messages) || body.messages.length === 0) return "messages is required";
  if (body.messages.at(-1).role === "assistant") return "the conversation must end with a user message";
  if (body.tools?.length === 0) return "tools is empty";
  if (!body.tools && body.messages.some((message) => message.tool_calls)) return "tool_calls without tools";
  const marks = body.messages.flatMap(partsOf).filter((part) => part.cache_control).length;
  if (marks + (body.cache_control ? 1 : 0) > 4) return "more than 4 cache breakpoints";
  return body.messages.map((message) => messageProblem(message, model)).find(Boolean) ?? pairingProblem(body.messages);
}

function pieces(text = "", size) {
  const characters = [...text];
  return Array.from({ length: Math.ceil(characters.length / size) }, (_, i) =>
    characters.slice(i * size, (i + 1) * size).join(""),
  );
}

export const event = (data) => `data: ${JSON.stringify(data)}\n\n`;

export const chunk = (delta, finish_reason = null, more = {}) =>
  event({ id: "gen_1", object: "chat.completion.chunk", choices: [{ index: 0, delta, finish_reason }], ...more });

let callCount = 0;

/**
 * A step has `reply`, `reasoning`, `details` and `calls` ([name, arguments] pairs), sent `size` characters at a
 * time; then `finish` and `usage`, unless `ending` says how the stream breaks off. `events` or `raw`
 * replaces all that.
 */
export function eventsOf(step) {
  if (step.events || step.raw) return step.events ?? [step.raw];
  const size = step.size ?? 7;
  const calls = (step.calls ?? []).flatMap(([name, args], index) => [
    { index, id: `toolu_${++callCount}`, type: "function", function: { name, arguments: "" } },
    ...pieces(typeof args === "string" ? args : JSON.stringify(args), size).map((piece) => ({
      index,
      function: { arguments: piece },
    })),
  ]);
  const events = [
    chunk({ role: "assistant" }),
    ...pieces(step.reasoning, size).map((reasoning) => chunk({ reasoning })),
    ...(step.details ?? []).map((detail) => chunk({ reasoning_details: [detail] })),
    ...pieces(step.reply, size).map((content) => chunk({ content })),
    ...calls.map((call) => chunk({ tool_calls: [call] })),
  ];
  if (step.ending) return events;
  const finish = step.finish ?? (calls.length ? "tool_calls" : "stop");
  return [...events, chunk({}, finish, { usage: step.usage ?? USAGE }), "data: [DONE]\n\n"];
}

/** An event may be a function, which is awaited in its place. `pace` is a delay after each event. */
export async function stream(step, response) {
  response.writeHead(200, { "Content-Type": "text/event-stream", ...step.headers });
  response.flushHeaders();
  for (const next of eventsOf(step)) {
    if (response.destroyed) return;
    if (typeof next === "function") await next(response);
    else if (!response.write(next)) await new Promise((resolve) => response.write("", resolve));
    if (step.pace) await sleep(step.pace);
  }
  if (step.ending === "reset") setTimeout(() => response.socket?.resetAndDestroy(), 20);
  else if (step.ending !== "hang") response.end();
}
