/** Makes commands of Cline's workflows, which serve every provider. Loaded only where one of their folders exists. */
import { basename } from "node:path";
import type { ExtensionAPI, ExtensionCommandContext } from "@earendil-works/pi-coding-agent";
import { say } from "../../../generated/messages.ts";
import { oneLine } from "./front_matter.ts";
import type { Found } from "./workflows_skills.ts";

const START_WAIT_MS = 10_000;

export class ClineImport {
  private readonly pi: ExtensionAPI;
  private readonly running = new Set<(ended: boolean) => void>();

  constructor(pi: ExtensionAPI) {
    this.pi = pi;
  }

  /** Under `pi -p`, pi exits when a command returns, so the command waits for the run that it starts. */
  private async send(text: string, ctx: ExtensionCommandContext): Promise<void> {
    const over = new Promise<void>((resolve) => {
      const neverStarted = setTimeout(resolve, ctx.hasUI ? 0 : START_WAIT_MS);
      const listener = (ended: boolean): void => {
        clearTimeout(neverStarted);
        if (ended && this.running.delete(listener)) resolve();
      };
      this.running.add(listener);
    });
    this.pi.sendUserMessage(text, { deliverAs: "followUp" });
    await over;
    if (!ctx.hasUI) await ctx.waitForIdle();
  }

  /** Registers each workflow as a command. In a prompt template of pi's, `$1` and `$@` would be replaced. */
  addWorkflows(workflows: Found[]): void {
    const texts = new Map<string, (rest: string) => string>();
    for (const { name, path, description, text: body } of workflows) {
      const text = (rest: string): string => [body(), rest].filter(Boolean).join("\n\n");
      texts.set(`/${basename(path)}`, text);
      this.pi.registerCommand(name, {
        description: description || oneLine(say.workflow_description({ path })),
        handler: (rest, ctx) => this.send(text(rest), ctx),
      });
    }
    for (const listen of ["agent_start", "agent_end"] as const) {
      this.pi.on(listen as "agent_end", () => {
        for (const listener of this.running) listener(listen === "agent_end");
      });
    }
    // Older Cline spells a workflow with its file's ending.
    this.pi.on("input", (event) => {
      const [, command = "", rest = ""] = /^(\S+)\s*(.*)$/s.exec(event.text) ?? [];
      const text = texts.get(command);
      return text ? { action: "transform", text: text(rest) } : { action: "continue" };
    });
  }
}
