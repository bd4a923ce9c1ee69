/** Makes commands of workflows, skills and Cline's own prompts. They serve every provider. */
import type { ExtensionAPI, ExtensionCommandContext } from "@earendil-works/pi-coding-agent";
import { setup } from "../../../generated/messages.ts";
import { PROVIDER } from "../pi.ts";

const START_WAIT_MS = 10_000;
const WORKFLOW = /^<workflow name="([^"\n]+)">\n.*\n<\/workflow>(?:\n\n(.*))?$/s;

export interface Command {
  name: string;
  description: string;
  /** The name of a workflow's file, which older Cline takes as its command. */
  fileName?: string;
  /** What the model gets, before the words that follow the name. */
  text(): string;
  /** Awaited before the text is sent. */
  prepare?(): Promise<unknown>;
}

/** As in Cline, case does not count in a name, and spaces and symbols are hyphens. */
export function commandName(name: string): string {
  const words = name
    .normalize()
    .toLowerCase()
    .match(/[\p{L}\p{M}\p{N}_]+/gu);
  return words?.join("-") ?? "";
}

/** The tags let the screen show the name alone, in any later session too. */
export const workflowText = (name: string, body: string): string => `<workflow name="${name}">\n${body}\n</workflow>`;

export const workflowName = (text: string): string | undefined => WORKFLOW.exec(text)?.[1];

async function expand(command: Command, rest: string): Promise<string> {
  await command.prepare?.();
  return [command.text(), rest.trim()].filter(Boolean).join("\n\n");
}

export class Commands {
  private readonly pi: ExtensionAPI;
  private readonly added: Command[] = [];
  /** Hears the start and the end of the run that a command waits for. */
  private onRun?: (ended: boolean) => void;

  constructor(pi: ExtensionAPI) {
    this.pi = pi;
    pi.registerMarkdownTransformer((text) => text.replace(WORKFLOW, "/$1 $2"), { messageTypes: ["user"] });
    pi.on("agent_start", () => this.onRun?.(false));
    pi.on("agent_end", () => this.onRun?.(true));
    pi.on("input", async (event, ctx) => {
      const text = await this.expandOtherSpelling(event.text, ctx.model?.provider === PROVIDER);
      return text ? { action: "transform", text } : { action: "continue" };
    });
  }

  /** pi runs a command only by its exact name, with a space after it. Any other spelling arrives as input. */
  private async expandOtherSpelling(input: string, usesCline: boolean): Promise<string | undefined> {
    const [, word = "", rest = ""] = /^\/([^\s/]+)(?:\s(.*))?$/s.exec(input) ?? [];
    if (!word) return;
    const known = this.pi.getCommands().map(({ name }) => name);
    const isOurs = this.added.some(({ name }) => name === word);
    if ([...known, ...setup.pi_commands].includes(word) && !isOurs) return;

    const wanted = commandName(word);
    const command =
      this.added.find(({ fileName }) => fileName && word.includes(".") && commandName(fileName) === wanted) ??
      this.added.find(({ name }) => name === wanted);
    if (command) return await expand(command, rest);
    // Cline also knows the skills in .agents/skills, which pi loads itself.
    const skill = known.find((name) => name.startsWith("skill:") && commandName(name) === `skill-${wanted}`);
    return usesCline && skill ? `/${skill} ${rest}` : undefined;
  }

  /** Under `pi -p`, pi exits when a command returns, so the command waits for the run that it starts. */
  private async send(text: string, ctx: ExtensionCommandContext): Promise<void> {
    this.pi.sendUserMessage(text, { deliverAs: "followUp" });
    if (ctx.hasUI) return;
    await new Promise<void>((resolve) => {
      const neverStarted = setTimeout(resolve, START_WAIT_MS);
      this.onRun = (ended) => (ended ? resolve() : clearTimeout(neverStarted));
    });
    await ctx.waitForIdle();
  }

  /** Registers those whose name is free. In a prompt template of pi's, `$1` and `$@` would be replaced. */
  add(commands: Command[]): void {
    const taken = new Set([...setup.pi_commands, ...this.pi.getCommands().map(({ name }) => name.toLowerCase())]);
    for (const command of commands) {
      if (taken.has(command.name)) continue;
      taken.add(command.name);
      this.added.push(command);
      this.pi.registerCommand(command.name, {
        description: command.description,
        handler: async (rest, ctx) => this.send(await expand(command, rest), ctx),
      });
    }
  }
}
