/** Finds a Cline user's workflows and skills, and loads cline_import.ts only if there are some. */
import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { resolve } from "node:path";
import type { ExtensionAPI, ExtensionContext } from "@earendil-works/pi-coding-agent";
import { say, setup } from "../../../generated/messages.ts";
import { hasFlag, warn } from "../pi.ts";

/** Resolves `places` of spec/setup.yaml, and returns the paths that exist. */
export function existing(places: string[], cwd: string): string[] {
  const { CLINE_DIR } = process.env;
  const moved = (place: string): string =>
    CLINE_DIR && place.startsWith(setup.cline_folder) ? CLINE_DIR + place.slice(setup.cline_folder.length) : place;
  const paths = places.map((place) => resolve(cwd, moved(place).replace(/^~(?=\/)/, homedir)));
  return [...new Set(paths)].filter(existsSync);
}

function compact(args: string, ctx: ExtensionContext): Promise<void> {
  return new Promise((done) => {
    const onError = (error: Error): void => done(ctx.hasUI ? undefined : warn(ctx, error.message)); // the screen shows it
    ctx.compact({ customInstructions: args || undefined, onComplete: () => done(), onError });
    if (ctx.hasUI) done();
  });
}

/** Returns the report for /cline of what was loaded. The array is filled when pi asks for resources. */
export function registerSetup(pi: ExtensionAPI): string[] {
  const report: string[] = [];

  // Register commands in resources_discover: all other commands exist by then, so no name is taken from them.
  pi.on("resources_discover", async ({ cwd }, ctx) => {
    // pi does not check what an extension adds, so a declined project's places are dropped here.
    const trusted = (place: string): boolean => place.startsWith("~") || ctx.isProjectTrusted();
    const workflows = hasFlag("--no-prompt-templates", "-np") ? [] : existing(setup.workflows.filter(trusted), cwd);
    const skills = hasFlag("--no-skills", "-ns") ? [] : existing(setup.skills.filter(trusted), cwd);
    const taken = pi.getCommands().map(({ name }) => name);
    for (const name of setup.compact_commands.filter((wanted) => !taken.includes(wanted)))
      pi.registerCommand(name, { description: say.compact_description(), handler: compact });
    if (workflows.length + skills.length === 0) return;

    const imported = new (await import("./cline_import.ts")).ClineImport(pi, cwd);
    imported.addWorkflows(workflows);
    const skillPaths = imported.findSkills(skills);
    report.splice(0, Infinity, ...imported.report, ...imported.problems);
    if (imported.problems.length > 0) warn(ctx, imported.problems.join("\n"));
    return { skillPaths };
  });
  return report;
}
