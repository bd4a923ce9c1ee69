/** The session entry that records a choice of Plan or Act. It lies on a branch, so forks and /tree follow it. */
import type { ExtensionContext } from "@earendil-works/pi-coding-agent";
import { PROVIDER } from "../pi.ts";

export const MODE_ENTRY = "pi-cline-mode";

export function chosenMode(ctx: ExtensionContext): string | undefined {
  const entry = ctx.sessionManager
    .getBranch()
    .findLast((item) => item.type === "custom" && item.customType === MODE_ENTRY);
  return entry?.type === "custom" ? (entry.data as { mode?: string })?.mode : undefined;
}

/** Whether to ask the subprocess about another provider's calls. The variable counts once Cline has answered here. */
export function mayBeInPlan(ctx: ExtensionContext): boolean {
  if (chosenMode(ctx) === "plan") return true;
  if (!process.env.PI_CLINE_MODE) return false;
  return ctx.sessionManager
    .getBranch()
    .some((item) => item.type === "message" && item.message.role === "assistant" && item.message.provider === PROVIDER);
}
