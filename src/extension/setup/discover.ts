/** Looks for the folders of a Cline user's workflows and skills, and loads the code for them only if there are some. */
import type { ExtensionAPI, ExtensionContext } from "@earendil-works/pi-coding-agent";
import { say, setup } from "../../../generated/messages.ts";
import { hasFlag, warn } from "../pi.ts";
import { existingPlaces, projectFolders } from "./places.ts";
import type { Report } from "./report.ts";

function compact(args: string, ctx: ExtensionContext): Promise<void> {
  return new Promise((done) => {
    const onError = (error: Error): void => done(ctx.hasUI ? undefined : warn(ctx, error.message)); // the screen shows it
    ctx.compact({ customInstructions: args || undefined, onComplete: () => done(), onError });
    if (ctx.hasUI) done();
  });
}

/** Returns the reports for /cline on workflows and skills. The array is filled when pi asks for resources. */
export function registerSetup(pi: ExtensionAPI): Report[] {
  const reports: Report[] = [];

  // Register commands in resources_discover: all other commands exist by then, so no name is taken from them.
  pi.on("resources_discover", async ({ cwd }, ctx) => {
    const folders = projectFolders(cwd);
    const workflowPlaces = hasFlag("--no-prompt-templates", "-np") ? [] : existingPlaces(setup.workflows, folders);
    // Of two skills the earlier wins, so the working folder comes before the root.
    const skillPlaces = hasFlag("--no-skills", "-ns") ? [] : existingPlaces(setup.skills, folders.toReversed());
    const taken = pi.getCommands().map(({ name }) => name);
    for (const name of setup.compact_commands.filter((wanted) => !taken.includes(wanted)))
      pi.registerCommand(name, { description: say.compact_description(), handler: compact });
    if (workflowPlaces.length + skillPlaces.length === 0) return;

    const { findSkills, findWorkflows } = await import("./workflows_skills.ts");
    const session = { cwd, trusted: ctx.isProjectTrusted(), commands: pi.getCommands().map(({ name }) => name) };
    const { workflows, report: ofWorkflows } = findWorkflows(workflowPlaces, session);
    const { skills, report: ofSkills } = findSkills(skillPlaces, session);
    new (await import("./cline_import.ts")).ClineImport(pi).addWorkflows(workflows);

    reports.splice(0, Infinity, ofWorkflows, ofSkills);
    const warnings = reports.flatMap((report) => report.warnings);
    if (warnings.length > 0) warn(ctx, (await import("./report.ts")).shortWarning(warnings));
    return { skillPaths: skills.map((skill) => skill.pathForPi) };
  });
  return reports;
}
