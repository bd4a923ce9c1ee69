/** Loads the extension if pi is new enough. Import nothing of pi statically here: an old pi could not resolve it. */
import type { ExtensionAPI } from "@earendil-works/pi-coding-agent";
import { say } from "../generated/messages.ts";

const OLDEST_PI = "1.10.0";

/** pi's former package name is tried first: in a pi that knows only that one, the new name could find another install. */
async function versionOfPi(): Promise<string> {
  const formerName = "@mariozechner/pi-coding-agent";
  return (await import(formerName).catch(() => import("@earendil-works/pi-coding-agent"))).VERSION;
}

/** Shows `text` on pi's screen, or on stderr if pi exits without one. Throwing would stop pi for other providers too. */
function warnOnce(pi: ExtensionAPI, text: string): void {
  const print = (): void => console.error(text);
  process.once("exit", print);
  pi.on("session_start", (_event, ctx) => {
    if (!ctx.hasUI) return;
    process.off("exit", print);
    ctx.ui.notify(text, "warning");
  });
}

export default async function (pi: ExtensionAPI): Promise<void> {
  const found = await versionOfPi();
  if (found.localeCompare(OLDEST_PI, "en", { numeric: true }) < 0)
    warnOnce(pi, say.pi_too_old({ found, oldest: OLDEST_PI }));
  else await (await import("./extension/register.ts")).registerExtension(pi);
}
