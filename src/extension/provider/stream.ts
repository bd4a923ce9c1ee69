/** pi's stream function: relays one turn to the subprocess, and its events and hooks back. */
import type { Api, AssistantMessageEventStream, Context, Model, SimpleStreamOptions } from "@earendil-works/pi-ai";
import type { Parts } from "../core.ts";
import { clampThinkingLevel, promptAndTools } from "../pi.ts";
import { type Answer, type Event, wireMessage } from "../subprocess/protocol.ts";
import { bashPath } from "../tools/shell.ts";
import { MessageBuilder } from "./message.ts";
import { unprunedMessages } from "./pruning.ts";

async function chatRequest(
  parts: Parts,
  model: Model<Api>,
  context: Context,
  options: SimpleStreamOptions,
): Promise<object> {
  const { system, tools } = promptAndTools(context);
  const ofLevel = model.samplingParamsByThinkingLevel?.[clampThinkingLevel(model, options.reasoning ?? "off")];
  // pi's own sessions pass sessionId and onPayload; a request without them is another extension's.
  const direct = !options.sessionId || !options.onPayload;
  const session = direct ? undefined : parts.sessions.managers.get(options.sessionId ?? "");
  return {
    op: "chat",
    model: parts.catalog.describe(model),
    ...parts.sessions.get(options.sessionId),
    direct,
    toolChoice: options.toolChoice,
    apiKey: options.apiKey,
    headers: { ...model.headers, ...options.headers },
    env: options.env,
    sessionId: options.sessionId,
    reasoning: options.reasoning,
    maxTokens: options.maxTokens,
    temperature: options.temperature,
    samplingParams: { ...model.samplingParams, ...ofLevel, ...options.samplingParams },
    cacheRetention: options.cacheRetention,
    timeoutMs: options.timeoutMs,
    maxRetryDelayMs: options.maxRetryDelayMs,
    hooks: ["rules", options.onPayload && "payload", options.onProviderStreamEvent && "events"],
    mode: parts.mode.chosen,
    // Only the session on the screen is sure to have guard.ts's tool_call hook.
    canAsk: Boolean(parts.sessions.ui) && parts.sessions.isOnScreen(options.sessionId),
    remembered: parts.guard.remembered,
    system,
    tools: tools?.map(({ name, description, parameters }) => ({ name, description, parameters })),
    bashPath: session && bashPath(parts.pi),
    indirectTools: session && (await parts.indirectTools.list(system)),
    messages: context.messages.map(wireMessage),
    unpruned: session && unprunedMessages(session, context.messages)?.map(wireMessage),
  };
}

type Turn = [stream: AssistantMessageEventStream, model: Model<Api>, context: Context, options: SimpleStreamOptions];
export type RunTurn = (...turn: Turn) => Promise<void>;

export async function runTurn(parts: Parts, ...[stream, model, context, options]: Turn): Promise<void> {
  const message = new MessageBuilder(stream, model);
  // Draw no widgets for a subagent's turn or another extension's request.
  const screen = options.onPayload && parts.sessions.isOnScreen(options.sessionId) ? parts.screen : undefined;
  let progressShown = false;

  async function onEvent(event: Event, answer: Answer): Promise<unknown> {
    switch (event.type) {
      case "text":
      case "thinking":
        return message.addDelta(event.type, event.delta);
      case "draft":
        return message.startDraft(event);
      case "draftDelta":
        return message.growDraft(event.delta);
      case "say":
        return parts.screen.warn(event.text);
      case "call":
        parts.guard.expect(event.callId, event.guard);
        if (event.label) parts.rows.add(event.callId, { label: event.label });
        return message.addCall(event);
      case "state":
        message.state = event.state;
        return;
      case "usage":
        // pi compacts when a reply is cut below the model's limit, so it must know of a lower one.
        model.maxTokens = Math.min(model.maxTokens, event.maxTokens ?? Infinity);
        model.contextWindow = Math.min(model.contextWindow, event.contextWindow ?? Infinity);
        return message.setUsage(event);
      case "progress":
        progressShown = true;
        return parts.screen.showProgress(event.text);
      case "upcoming":
        return screen?.showUpcoming(event.lines);
      case "checklist":
        return screen?.showChecklist(event.lines);
      case "options":
        return screen?.offer(event.options);
      case "rules":
        return answer(parts.overview.rules(event.cwd, promptAndTools(context).system ?? ""));
      case "payload": {
        const payload = JSON.parse(event.body);
        const body = JSON.stringify((await options.onPayload?.(payload, model)) ?? payload);
        return answer(body === event.body ? undefined : body);
      }
      case "response":
        return options.onResponse?.({ status: event.status, headers: event.headers }, model);
      case "events":
        for (const chunk of JSON.parse(event.chunks)) await options.onProviderStreamEvent?.(chunk, model);
    }
  }

  try {
    const request = await chatRequest(parts, model, context, options);
    const done = await parts.backend.request(request, { onEvent, signal: options.signal });
    if (done.offerAct) screen?.offerAct();
    if (done.newSession) screen?.offerNewSession(done.newSession);
    message.finish(done.stopReason ?? "stop");
  } catch (error) {
    message.fail(options.signal?.aborted ? "aborted" : "error", error instanceof Error ? error.message : String(error));
  }
  if (progressShown) parts.screen.showProgress();
}
