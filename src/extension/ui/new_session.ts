/** Hands the work over to a fresh session, after /newtask or when the model asks for it. */
import type { ExtensionAPI, ExtensionCommandContext, ExtensionContext } from "@earendil-works/pi-coding-agent";
import { say, setup } from "../../../generated/messages.ts";
import { textOf, warn } from "../pi.ts";
import { HANDOVER_ENTRY, lastEntry, MODE_ENTRY } from "../provider/mode_entry.ts";
import { modelName, switchModel } from "../provider/switch_model.ts";
import { workflowName } from "../setup/commands.ts";

interface Handover {
  model?: string;
  thinking: ReturnType<ExtensionAPI["getThinkingLevel"]>;
}

/** The last reply's text, if it is the whole answer to a command that asks for a new session's context. */
export function requestedContext(ctx: ExtensionContext): string | undefined {
  const messages = ctx.sessionManager.getBranch().flatMap((entry) => (entry.type === "message" ? [entry.message] : []));
  const request = messages.findLast((message) => message.role === "user");
  const reply = messages.at(-1);
  if (!request || reply?.role !== "assistant" || reply.stopReason !== "stop") return;
  const name = workflowName(textOf(request.content));
  const command = setup.commands?.find((own) => own.name === name && textOf(request.content).includes(own.prompt));
  return command?.new_session ? textOf(reply.content).trim() : undefined;
}

export async function startNewSession(pi: ExtensionAPI, ctx: ExtensionCommandContext, context?: string): Promise<void> {
  if (!context) return warn(ctx, say.new_session_none());
  await ctx.waitForIdle();
  const mode = lastEntry(ctx, MODE_ENTRY);
  const handover: Handover = { model: modelName(ctx.model), thinking: pi.getThinkingLevel() };

  await ctx.newSession({
    parentSession: ctx.sessionManager.getSessionFile(),
    async setup(session) {
      session.appendCustomEntry(HANDOVER_ENTRY, { version: 1, ...handover });
      if (mode) session.appendCustomEntry(MODE_ENTRY, mode);
    },
    withSession: (fresh) => fresh.sendUserMessage(context),
  });
}

/** pi starts a session with its default model, which only the new session's copy of the extension can change. */
export async function continueHandover(pi: ExtensionAPI, ctx: ExtensionContext): Promise<void> {
  const handover = lastEntry<Handover>(ctx, HANDOVER_ENTRY);
  if (!handover) return;
  await switchModel(pi, ctx, handover.model);
  pi.setThinkingLevel(handover.thinking);
}
