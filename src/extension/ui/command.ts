/** /cline. The subprocess decides what to say and ask; this file shows it. */
import type { ExtensionCommandContext, ExtensionContext } from "@earendil-works/pi-coding-agent";
import type { Parts } from "../core.ts";
import { PROVIDER, tell } from "../pi.ts";
import { credentialsFor } from "../provider/login.ts";
import { modelName } from "../provider/switch_model.ts";
import { openTask } from "../setup/resume.ts";
import type { Answer, Event } from "../subprocess/protocol.ts";
import { startNewSession } from "./new_session.ts";

export async function runCommand(parts: Parts, args: string, ctx: ExtensionContext): Promise<void> {
  const { backend, catalog, footer, jobs, mode, overview } = parts;
  const word = args.trim();
  if (["plan", "act", "mode"].includes(word)) return mode.choose(ctx, word === "mode" ? undefined : word);
  if (word === "handover") return startNewSession(parts.pi, ctx as ExtensionCommandContext, parts.screen.lastContext);
  if (/^list(\s|$)/.test(word)) return tell(parts.sessions, overview.list(ctx, word.replace(/^list\s*/, "")), "info");
  let said: string[] = [];

  function show(text: string, level: "info" | "error"): void {
    if (level === "info") said.push(text);
    // pi's screen replaces one notice with the next, so each repeats those before it.
    if (ctx.hasUI) ctx.ui.notify(level === "info" ? said.join("\n") : text, level);
    else process.stderr.write(`${text}\n`);
  }

  async function onEvent(event: Event, answer: Answer): Promise<void> {
    if (event.type === "say") show(event.text, "info");
    if (event.type !== "select") return;
    const chosen = ctx.hasUI ? await ctx.ui.select(event.title, event.options) : undefined;
    said = [];
    answer(event.options.indexOf(chosen ?? ""));
  }

  try {
    const model = ctx.model?.provider === PROVIDER ? catalog.describe(ctx.model) : undefined;
    const auth = await credentialsFor(ctx);
    if (auth.error) show(auth.error, "error");
    const session = { cwd: ctx.cwd, mode: mode.chosen, jobs: jobs.records, counts: word ? [] : overview.counts(ctx) };
    const view = { hasScreen: ctx.hasUI, contextWindow: ctx.model?.contextWindow };
    const models = { modelInUse: modelName(ctx.model), available: ctx.modelRegistry.getAvailable().map(modelName) };
    const done = await backend.request(
      { op: "command", args, model, ...session, ...view, ...models, ...auth },
      { onEvent },
    );
    if (done.task) return await openTask(ctx as ExtensionCommandContext, done.task, said);
    jobs.stop(done.stopJobs ?? []);
    if (done.chosen) await runCommand(parts, done.chosen, ctx);
    if (done.saved === (mode.chosen ?? "act")) await mode.choose(ctx, done.saved);
    if (done.saved === "mcp") {
      await parts.mcpServers.update((text) => show(text, "info"));
      show(parts.mcpServers.summary, "info");
    }
    catalog.reload();
    footer.onModel(ctx.model, ctx);
  } catch (error) {
    show(error instanceof Error ? error.message : String(error), "error");
  }
}
