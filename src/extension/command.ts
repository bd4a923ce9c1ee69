/** /cline. The subprocess decides what to say and ask; this shows it. */
import type { ExtensionAPI, ExtensionCommandContext } from "@earendil-works/pi-coding-agent";
import { say } from "../../generated/messages.ts";
import type { Backend } from "./backend.ts";
import type { Login } from "./login.ts";
import type { Catalog } from "./models.ts";
import { PROVIDER } from "./pi.ts";
import type { Event, Exchange } from "./protocol.ts";

const COMPLETIONS = ["org", "dialect", "dialect xml", "dialect native", "models", "doctor", "doctor --live"];

async function credentials(ctx: ExtensionCommandContext): Promise<{ apiKey?: string; headers?: object; env?: object }> {
  const model = ctx.modelRegistry.getAll().find(({ provider }) => provider === PROVIDER);
  const auth = model && (await ctx.modelRegistry.getApiKeyAndHeaders(model));
  return auth?.ok ? { apiKey: auth.apiKey, headers: auth.headers, env: auth.env } : {};
}

export function registerCommand(pi: ExtensionAPI, backend: Backend, catalog: Catalog, login: Login): void {
  pi.registerCommand("cline", {
    description: say.slash_description(),
    getArgumentCompletions(prefix) {
      const matches = COMPLETIONS.filter((value) => value.startsWith(prefix));
      return matches.includes(prefix) ? null : matches.map((value) => ({ value, label: value }));
    },
    async handler(args, ctx) {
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
        const auth = await credentials(ctx);
        const failure = login.takeRefreshFailure(auth.apiKey);
        if (failure) show(failure.message, "error");
        await backend.request({ op: "command", args, model, ...(failure ? {} : auth) }, { onEvent });
        catalog.reload();
      } catch (error) {
        show(error instanceof Error ? error.message : String(error), "error");
      }
    },
  });
}
