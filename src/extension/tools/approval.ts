/** Asks the user before pi runs a call that the subprocess marked with `ask`. Only an explicit yes lets it run. */
import type { ExtensionAPI } from "@earendil-works/pi-coding-agent";
import { say } from "../../../generated/messages.ts";

/** Returns the map of questions by call id, which stream.ts fills. */
export function registerApproval(pi: ExtensionAPI): Map<string, string> {
  const questions = new Map<string, string>();

  pi.on("tool_call", async ({ toolCallId }, ctx) => {
    const question = questions.get(toolCallId);
    if (!question) return;
    questions.delete(toolCallId);
    const options = [say.approve_yes(), say.approve_no()];
    const answer = ctx.hasUI ? await ctx.ui.select(question, options, { signal: ctx.signal }) : undefined;
    return answer === say.approve_yes() ? undefined : { block: true, reason: say.not_approved() };
  });
  return questions;
}
