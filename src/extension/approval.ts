/** Puts to the user the calls that the subprocess has marked, just before pi runs them. */
import type { ExtensionAPI } from "@earendil-works/pi-coding-agent";
import { say } from "../../generated/messages.ts";

/** Gives the questions by call id, for the stream to fill. */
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
