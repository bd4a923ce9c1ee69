/** Looks for the folders of a Cline user's workflows and skills, and loads the code for them only if there are some. */
import { join } from "node:path";
import type { ExtensionAPI, ExtensionContext } from "@earendil-works/pi-coding-agent";
import { say, setup } from "../../../generated/messages.ts";
import { getAgentDir, hasFlag, PROVIDER, readJson, warn } from "../pi.ts";
import { Commands, workflowText } from "./commands.ts";
import { existingPlaces, orElse, projectFolders } from "./places.ts";
import type { Report } from "./report.ts";

/** Whether to ask the subprocess for MCP servers. It judges the value, but must not start for somebody who has none. */
export function mayUseMcp(): boolean {
  const saved = (): unknown => readJson(join(getAgentDir(), "pi-cline", "settings.json")).mcp;
  const value = process.env.PI_CLINE_MCP || orElse(undefined, saved) || "off";
  return String(value).trim().toLowerCase() !== "off";
}

function compact(args: string, ctx: ExtensionContext): Promise<void> {
  return new Promise((done) => {
    const onError = (error: Error): void => done(ctx.hasUI ? undefined : warn(ctx, error.message)); // the screen shows it
    ctx.compact({ customInstructions: args || undefined, onComplete: () => done(), onError });
    if (ctx.hasUI) done();
  });
}

/**
 * Returns the reports for /cline on workflows and skills. The array is filled when pi asks for resources. `loadCore`
 * loads the code that offers a new session.
 */
export function registerSetup(pi: ExtensionAPI, loadCore: () => Promise<unknown>): Report[] {
  const reports: Report[] = [];
  const commands = new Commands(pi);

  /** Adds the commands of the user's workflows and skills, and returns the skills' paths. */
  async function importFiles(cwd: string, ctx: ExtensionContext): Promise<string[]> {
    const folders = projectFolders(cwd);
    const inUse = ctx.model?.provider === PROVIDER;
    const workflowPlaces = hasFlag("--no-prompt-templates", "-np")
      ? []
      : existingPlaces(setup.workflows, folders, inUse);
    // Of two skills the earlier wins, so the working folder comes before the root.
    const skillPlaces = hasFlag("--no-skills", "-ns") ? [] : existingPlaces(setup.skills, folders.toReversed(), inUse);
    if (workflowPlaces.length + skillPlaces.length === 0) return [];

    const { findSkills, findWorkflows, skillCommand, workflowCommand } = await import("./workflows_skills.ts");
    const session = () => ({
      cwd,
      trusted: ctx.isProjectTrusted(),
      commands: pi.getCommands().map(({ name }) => name),
    });
    // Skills come first: as in Cline, a skill wins over a workflow of its name.
    const { skills, report: ofSkills } = findSkills(skillPlaces, session());
    commands.add(skills.map(skillCommand));
    const { workflows, report: ofWorkflows } = findWorkflows(workflowPlaces, session());
    commands.add(workflows.map(workflowCommand));

    reports.splice(0, Infinity, ofWorkflows, ofSkills);
    const warnings = reports.flatMap((report) => report.warnings);
    if (warnings.length > 0) warn(ctx, (await import("./report.ts")).shortWarning(warnings));
    return skills.map((skill) => skill.pathForPi);
  }

  // Register commands in resources_discover: all other commands exist by then, so no name is taken from them.
  pi.on("resources_discover", async ({ cwd }, ctx) => {
    const skillPaths = await importFiles(cwd, ctx);
    const taken = pi.getCommands().map(({ name }) => name);
    for (const name of setup.compact_commands.filter((wanted) => !taken.includes(wanted)))
      pi.registerCommand(name, { description: say.compact_description(), handler: compact });
    commands.add(
      (setup.commands ?? []).map(({ name, description, prompt, new_session }) => ({
        name,
        description,
        text: () => workflowText(name, prompt),
        prepare: new_session ? loadCore : undefined,
      })),
    );
    return { skillPaths };
  });
  return reports;
}
