/** The dialog that asks the user about a call. Only an explicit yes lets the call run. */
import type { ExtensionContext } from "@earendil-works/pi-coding-agent";
import { say } from "../../../generated/messages.ts";

export interface Answer {
  /** What the model is told, if the call must not run. */
  refusal?: string;
  always?: boolean;
}

/** `always` is the label of the answer that also allows later calls of the kind. Esc stops the run. */
export async function askApproval(ctx: ExtensionContext, question: string, always: string): Promise<Answer> {
  const { ui, signal } = ctx;
  const options = [say.approve_yes(), say.approve_no(), always, say.approve_no_because()];
  const choice = signal?.aborted ? undefined : await ui.select(question, options, { signal });
  if (choice === say.approve_yes() || choice === always) return { always: choice === always };

  const words = choice === say.approve_no_because() ? await ui.input(say.approve_words(), undefined, { signal }) : "";
  if (choice === undefined || words === undefined) ctx.abort();
  return { refusal: words?.trim() ? say.not_approved_because({ words }) : say.not_approved() };
}
