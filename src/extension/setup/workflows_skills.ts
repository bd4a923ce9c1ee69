/** Finds Cline's workflows and skills. commands.ts runs them. */
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { say, setup } from "../../../generated/messages.ts";
import { getAgentDir, parseFrontmatter } from "../pi.ts";
import { type Command, commandName, workflowText } from "./commands.ts";
import { fieldText, isYes, oneLine, type Page } from "./front_matter.ts";
import { orElse, type Place } from "./places.ts";
import { Reader, withoutEnding } from "./reader.ts";
import { Report } from "./report.ts";

const LONGEST_DESCRIPTION = 200;
const SKILL_FILE = "SKILL.md";

export interface Found {
  name: string;
  /** What the user types after the slash. */
  command: string;
  path: string;
  /** `path` as the user is shown it. */
  shown: string;
  /** Empty if the file gives none. */
  description: string;
  /** The body as it is now, or as it was found if the file can no longer be used. */
  text(): string;
}

export interface Skill extends Found {
  /** The SKILL.md to give pi. */
  pathForPi: string;
}

interface Session {
  cwd: string;
  trusted: boolean;
  /** The commands of pi's skills, prompt templates and extensions. */
  commands: string[];
}

/** pi does not check what an extension adds, so a declined project's places are dropped here. */
function trustedPlaces(places: Place[], { trusted }: Session, report: Report): Place[] {
  if (trusted) return places;
  for (const { path } of places.filter((place) => place.project)) report.leaveOut(path, say.project_declined());
  return places.filter((place) => !place.project);
}

/** Reads `files`, of which the first of each name wins. A name in `taken` belongs to pi or another extension. */
function readNamed(reader: Reader, files: [Place, string][], taken: string[], report: Report): (Found & Page)[] {
  const owners = new Map(taken.map((name) => [name.toLowerCase(), ""]));
  return files.flatMap(([place, path]) => {
    const fallbackName = basename(path) === SKILL_FILE ? basename(dirname(path)) : withoutEnding(basename(path));
    const page = reader.read(place, path, fallbackName);
    if (!page) return [];
    const name = oneLine(page.name).replaceAll(" ", "-");
    const command = commandName(name) || name;
    const shown = reader.shown(place, path);
    const other = owners.get(command);
    if (other !== undefined) {
      report.leaveOut(shown, other ? say.name_taken_by({ other }) : say.name_taken());
      return [];
    }
    owners.set(command, shown);
    const text = (): string => reader.read(place, path, fallbackName)?.body ?? page.body;
    return { ...page, name, command, path, shown, description: fieldText(page.fields.description), text };
  });
}

export function findWorkflows(places: Place[], session: Session): { workflows: Found[]; report: Report } {
  const report = new Report(say.title_workflows());
  const reader = new Reader(session.cwd, setup.workflow_toggles ?? [], report);
  const files = trustedPlaces(places, session, report)
    .toReversed()
    .flatMap((place) => reader.list(place).map((path): [Place, string] => [place, path]));
  const workflows = readNamed(reader, files, [...setup.pi_commands, ...session.commands], report);
  report.loaded.push(...workflows.map(({ command, shown }) => say.command_loaded({ name: command, path: shown })));
  return { workflows, report };
}

/** pi drops a skill without a description or with invalid YAML. It then gets a SKILL.md that points to the original. */
function pathForPi({ name, path, description, body, fields }: Found & Page): string {
  const forPi = orElse({}, () => parseFrontmatter(readFileSync(path, "utf8")).frontmatter) as Page["fields"];
  if (description && typeof forPi.description === "string") return path;

  const id = createHash("sha256").update(path).digest("hex").slice(0, 16);
  const pointer = join(getAgentDir(), "pi-cline", "skills", id, basename(dirname(path)), SKILL_FILE);
  const head = {
    name,
    description: description || oneLine(body.replace(/^#+/gm, "")).slice(0, LONGEST_DESCRIPTION),
    "disable-model-invocation": isYes(fields["disable-model-invocation"]),
  };
  mkdirSync(dirname(pointer), { recursive: true });
  writeFileSync(pointer, `---\n${JSON.stringify(head)}\n---\n${say.skill_pointer({ path })}\n`);
  return pointer;
}

function skillFiles(reader: Reader, place: Place, report: Report): [Place, string][] {
  return reader.entries(place, place.path).flatMap(({ name }): [Place, string][] => {
    const path = join(place.path, name, name === SKILL_FILE ? "" : SKILL_FILE);
    if (name.startsWith(".")) return [];
    if (existsSync(path)) return [[place, path]];
    report.leaveOut(reader.shown(place, dirname(path)), say.skill_without_file());
    return [];
  });
}

export function findSkills(places: Place[], session: Session): { skills: Skill[]; report: Report } {
  const report = new Report(say.title_skills());
  const reader = new Reader(session.cwd, setup.skill_toggles ?? [], report);
  const files = trustedPlaces(places, session, report).flatMap((place) => skillFiles(reader, place, report));
  const taken = session.commands.flatMap((command) => /^skill:(.*)/.exec(command)?.[1] ?? []);
  const skills = readNamed(reader, files, taken, report).flatMap((skill) => {
    try {
      return { ...skill, pathForPi: pathForPi(skill) };
    } catch (error) {
      report.fail(skill.shown, (error as Error).message);
      return [];
    }
  });
  // A skill whose name is another command's runs only as pi's /skill:name.
  const others = [...setup.pi_commands, ...session.commands].map((name) => name.toLowerCase());
  for (const { command, name, shown } of skills)
    report.loaded.push(say.command_loaded({ name: others.includes(command) ? `skill:${name}` : command, path: shown }));
  return { skills, report };
}

export function workflowCommand({ command, path, shown, description, text }: Found): Command {
  return {
    name: command,
    description: description || oneLine(say.workflow_description({ path: shown })),
    fileName: basename(path),
    text: () => workflowText(command, text()),
  };
}

/** The text has the form of pi's own /skill:name, which pi's screen folds. */
export function skillCommand({ command, path, shown, description, text }: Found): Command {
  const head = `<skill name="${command}" location="${path}">\n${say.skill_folder({ folder: dirname(path) })}`;
  return {
    name: command,
    description: description || oneLine(say.skill_description({ path: shown })),
    text: () => `${head}\n\n${text()}\n</skill>`,
  };
}
