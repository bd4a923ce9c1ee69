// What the makers behind the service refuse, in the words that they are reported to use.
import { createHash } from "node:crypto";

const EFFORTS = ["none", "minimal", "low", "medium", "high", "xhigh"];
const ABOVE_MINIMAL = ["low", "medium", "high", "xhigh", "max"];

/** What is true of a model, whatever the catalog says. Without "none" in `efforts`, reasoning is mandatory. */
export const TRUTHS = {
  "anthropic/claude-sonnet-4.6": { efforts: ["none", "low", "medium", "high", "max"], output: 64_000 },
  "anthropic/claude-sonnet-5.5": { efforts: ABOVE_MINIMAL, output: 128_000 },
  "google/gemini-4-argon": { efforts: ["low", "medium", "high"], output: 65_536 },
  "openai/gpt-6-astra": { efforts: ABOVE_MINIMAL, output: 128_000 },
  "cline-pass/glm-5.3": { efforts: ["low", "high", "max"], output: 131_072 },
};

const withoutCacheMarks = (key, value) => (key === "cache_control" ? undefined : value);

/** A Claude signature is bound to the tools and to the first `count` messages. */
export const signatureOf = ({ tools, messages }, count = messages.length) =>
  `bound-${createHash("sha1")
    .update(JSON.stringify([tools, messages.slice(0, count)], withoutCacheMarks))
    .digest("hex")}`;

function thinkingProblem(body, { efforts = EFFORTS }) {
  const effort = body.reasoning?.enabled === false ? "none" : body.reasoning_effort;
  if (body.reasoning && body.reasoning_effort) return 'Only one of "reasoning" and "reasoning_effort" may be given';
  if (effort === undefined || efforts.includes(effort)) return undefined;
  if (effort === "none") return "Reasoning is mandatory for this endpoint and cannot be disabled.";
  return `reasoning_effort: Invalid option: expected one of ${efforts.map((name) => `"${name}"`).join("|")}`;
}

function limitProblem(body, { output = Infinity, window = Infinity }) {
  const limit = body.max_tokens ?? body.max_completion_tokens ?? 0;
  const input = Math.ceil(JSON.stringify(body.messages).length / 4);
  if (/gpt-[5-9]/.test(body.model) && "max_tokens" in body) {
    return "Unsupported parameter: 'max_tokens' is not supported with this model. Use 'max_completion_tokens' instead.";
  }
  if (limit > output) return `max_tokens: ${limit} > ${output}, which is the maximum allowed number of output tokens`;
  if (input + limit <= window) return undefined;
  return `This endpoint's maximum context length is ${window} tokens. However, you requested about ${input + limit} tokens.`;
}

function historyProblem(body, message, index) {
  const { signature } = message.reasoning_details?.find((detail) => detail.signature?.startsWith("bound-")) ?? {};
  if (signature && signature !== signatureOf(body, index)) {
    return `messages.${index}.content.0: Invalid \`signature\` in \`thinking\` block`;
  }
  if (/deepseek/.test(body.model) && message.tool_calls && !message.reasoning_content) {
    return "The reasoning_content in the thinking mode must be passed back to the API.";
  }
  if (!/mistral/.test(body.model)) return undefined;
  if (message.role === "user" && body.messages[index - 1]?.role === "tool")
    return "Unexpected role 'user' after role 'tool'";
  const { id } = message.tool_calls?.find((call) => !/^[a-zA-Z0-9]{9}$/.test(call.id)) ?? {};
  return id && `Tool call id was ${id} but must be a-z, A-Z, 0-9, with a length of 9.`;
}

/** Why the maker would answer 400; or undefined. */
export function upstreamProblem(body, truth = {}) {
  return (
    thinkingProblem(body, truth) ??
    limitProblem(body, truth) ??
    body.messages.map((message, index) => historyProblem(body, message, index)).find(Boolean)
  );
}

/** A step that is the maker's refusal, as the service wraps it in a stream. */
export function upstream(status, message, more) {
  const inner = JSON.stringify({ error: { message, ...more } });
  const error = {
    code: "stream_initialization_failed",
    type: "stream_error",
    request_id: "q1",
    message: `Failed to create stream: request failed with status ${status}: ${inner}`,
  };
  return { events: [`data: ${JSON.stringify({ error })}\n\n`, "data: [DONE]\n\n"] };
}
