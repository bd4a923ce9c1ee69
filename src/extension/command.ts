/** /cline. The subprocess decides what to say and ask; this shows it. */
import type { ExtensionCommandContext } from "@earendil-works/pi-coding-agent";
import type { Parts } from "./core.ts";
import { credentialsFor } from "./login.ts";
import { PROVIDER } from "./pi.ts";
import type { Event, Exchange } from "./protocol.ts";

export async function runCommand(parts: Parts, args: string, ctx: ExtensionCommandContext): Promise<void> {
  const { backend, catalog, login, footer } = parts;
  let said: string[] = [];

  function show(text: string, level: "info" | "error"): void {
    if (level === "info") said.push(text);
    // pi's screen replaces one notice with the next, so each repeats those before it.
    if (ctx.hasUI) ctx.ui.notify(level === "info" ? said.join("\n") : text, level);
    else process.stderr.write(`${text}\n`);
  }

  async function onEvent(event: Event, exchange: Exchange): Promise<void> {
    if (event.type === "say") show(event.text, "info");
    if (event.type !== "select") return;
    const chosen = ctx.hasUI ? await ctx.ui.select(event.title, event.options) : undefined;
    said = [];
    exchange.answer(event.options.indexOf(chosen ?? ""));
  }

  try {
    const model = ctx.model?.provider === PROVIDER ? catalog.describe(ctx.model) : undefined;
    const auth = await credentialsFor(ctx);
    const failure = login.takeRefreshFailure(auth.apiKey);
    if (failure) show(failure.message, "error");
    await backend.request({ op: "command", args, model, ...(failure ? {} : auth) }, { onEvent });
    catalog.reload();
    footer.onModel(ctx.model, ctx);
  } catch (error) {
    show(error instanceof Error ? error.message : String(error), "error");
  }
}
