/** Selects a model after the first /login under pi 1.10. Later versions ask getDefaultModelId() and do it themselves. */
import { setTimeout as sleep } from "node:timers/promises";
import type { ExtensionAPI, ExtensionContext } from "@earendil-works/pi-coding-agent";
import { PROVIDER, VERSION } from "../pi.ts";

const TRIES = 50;
const PAUSE_MS = 100;

/** Call it before the sign-in returns to pi. */
export async function selectFirstModel(pi: ExtensionAPI, ctx: ExtensionContext | undefined, id = ""): Promise<void> {
  const placeholder = ctx?.model;
  const model = ctx?.modelRegistry.find(PROVIDER, id);
  if (!VERSION.startsWith("1.10.") || placeholder?.provider !== "unknown" || !model) return;

  // pi reports a missing default model if its placeholder is still all "unknown" when the sign-in returns.
  placeholder.api = model.api;
  // setModel() declines until pi has stored the credential.
  for (let tried = 0; tried < TRIES && !(await pi.setModel(model)); tried++) await sleep(PAUSE_MS);
}
