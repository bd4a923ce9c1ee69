/** Looks for what a Cline user has set up. With none of it, that costs a few failed look-ups. */
import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { resolve } from "node:path";
import type { ExtensionAPI, ExtensionContext } from "@earendil-works/pi-coding-agent";
import { say, setup } from "../../generated/messages.ts";
import { hasFlag, warn } from "./pi.ts";

/** Those of the spec's places that exist. */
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

/** Gives the lines that say what was loaded, once pi has asked for resources. */
export function registerSetup(pi: ExtensionAPI): string[] {
  const report: string[] = [];

  // By now pi and every extension have their commands, and those keep their names.
  pi.on("resources_discover", async ({ cwd }, ctx) => {
    const workflows = hasFlag("--no-prompt-templates", "-np") ? [] : existing(setup.workflows, cwd);
    const skills = hasFlag("--no-skills", "-ns") ? [] : existing(setup.skills, cwd);
    const taken = pi.getCommands().map(({ name }) => name);
    for (const name of setup.compact_commands.filter((wanted) => !taken.includes(wanted)))
      pi.registerCommand(name, { description: say.compact_description(), handler: compact });
    if (workflows.length + skills.length === 0) return;

    const carried = new (await import("./carry.ts")).Carried(pi);
    carried.addWorkflows(workflows);
    const skillPaths = carried.findSkills(skills);
    report.splice(0, Infinity, ...carried.report, ...carried.problems);
    if (carried.problems.length > 0) warn(ctx, carried.problems.join("\n"));
    return { skillPaths };
  });
  return report;
}
