/** The session entry that records a choice of Plan or Act. It lies on a branch, so forks and /tree follow it. */
import type { ExtensionContext } from "@earendil-works/pi-coding-agent";
import { PROVIDER } from "../pi.ts";

export const MODE_ENTRY = "pi-cline-mode";
/** Starts a session to which another has handed over. */
export const HANDOVER_ENTRY = "pi-cline-handover";

/** The data of the branch's last entry of `customType`. */
export function lastEntry<Data>(ctx: ExtensionContext, customType: string): Data | undefined {
  const entry = ctx.sessionManager
    .getBranch()
    .findLast((item) => item.type === "custom" && item.customType === customType);
  return entry?.type === "custom" ? (entry.data as Data) : undefined;
}

export const chosenMode = (ctx: ExtensionContext): string | undefined =>
  lastEntry<{ mode?: string }>(ctx, MODE_ENTRY)?.mode;

/** Whether to ask the subprocess about another provider's calls. The variable counts once Cline has answered here. */
export function mayBeInPlan(ctx: ExtensionContext): boolean {
  if (chosenMode(ctx) === "plan") return true;
  if (!process.env.PI_CLINE_MODE) return false;
  return ctx.sessionManager
    .getBranch()
    .some((item) => item.type === "message" && item.message.role === "assistant" && item.message.provider === PROVIDER);
}
