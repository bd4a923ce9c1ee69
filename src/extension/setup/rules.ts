/** Finds Cline's rules, for the system prompt of Cline models. */
import { basename, dirname, join, relative } from "node:path";
import { say, setup } from "../../../generated/messages.ts";
import { NO_CONTEXT_FILES } from "../pi.ts";
import { fieldText, isYes, oneLine, type Page } from "./front_matter.ts";
import { existingPlaces, type Place, projectFolders } from "./places.ts";
import { Reader, withoutEnding } from "./reader.ts";
import { Report } from "./report.ts";

export interface Rule {
  path: string;
  /** The files that the rule is for, with commas between them; empty if it holds everywhere. */
  globs: string;
  text: string;
}

const trimmedLines = (text: string): string[] => text.split("\n").map((line) => line.trim());

/** Returns a test of whether `prompt` has a text as whole lines, however they are padded. */
function searchIn(prompt: string): (text: string) => boolean {
  const lines = trimmedLines(prompt);
  const known = new Set(lines);
  const joined = `\n${lines.join("\n")}\n`;
  return (text) =>
    known.has(text.slice(text.lastIndexOf("\n") + 1).trim()) && joined.includes(`\n${trimmedLines(text).join("\n")}\n`);
}

function globsOf({ fields }: Page): string {
  const globs = isYes(fields.alwaysApply) ? "" : fieldText([fields.paths, fields.globs].flat());
  return globs.replace(/^\[(.*)\]$/, "$1");
}

/** Strongest first: an organization's, then a subfolder's, the root's and the user's own. */
function rulePlaces(cwd: string): Place[] {
  const strength = (place: Place): number => (place.managed ? Number.MAX_SAFE_INTEGER : (place.project?.length ?? 0));
  const places = NO_CONTEXT_FILES ? [] : existingPlaces(setup.rules, projectFolders(cwd));
  return places.sort((a, b) => strength(a) - strength(b)).reverse();
}

/** The files of `place`, less the folders of workflows, skills and hooks at the top of one of Cline's own. */
function ruleFiles(reader: Reader, place: Place, report: Report): string[] {
  const others = [...setup.workflows, ...setup.skills, ...setup.hooks];
  return reader.list(place, (folder) => {
    const named = others.filter((other) => basename(other) === basename(folder));
    if (dirname(folder) !== place.path || place.ending || named.length === 0) return true;
    if (!named.some((other) => join(place.project ?? "", other) === folder))
      report.leaveOut(reader.shown(place, folder), say.folder_not_rules());
    return false;
  });
}

/** The rules for `cwd`, weakest first. One whose text is in pi's prompt `system` already is not repeated. */
export function findRules(cwd: string, system: string): { rules: Rule[]; report: Report } {
  const report = new Report(say.title_rules());
  const places = rulePlaces(cwd);
  if (places.length === 0) return { rules: [], report };

  const reader = new Reader(cwd, setup.rule_toggles ?? [], report);
  const isInPrompt = searchIn(system);
  const byText = new Map<string, Rule>();
  const byName = new Map<string, { place: Place; path: string }[]>();
  const rules: Rule[] = [];
  let room = Number(setup.all_rules_bytes);

  for (const place of places) {
    for (const file of ruleFiles(reader, place, report).reverse()) {
      const page = reader.read(place, file, withoutEnding(relative(place.path, file)), room);
      if (!page) continue;
      const rule = { path: oneLine(reader.shown(place, file)), globs: globsOf(page), text: page.body };
      // Only the files in Cline's own folders have names. A subfolder's rule adds to the root's of that name.
      const name = file === place.path || place.ending ? file : page.name;
      const namesakes = byName.get(name) ?? [];
      const stronger = namesakes.find(
        (other) => other.place !== place && (!place.project || other.place.project === place.project),
      );
      const copy = byText.get(rule.text);

      if (copy?.globs === rule.globs) report.leaveOut(rule.path, say.rule_is_copy({ other: copy.path }));
      else if (stronger) report.leaveOut(rule.path, say.name_taken_by({ other: stronger.path }));
      else if (isInPrompt(rule.text)) report.leaveOut(rule.path, say.rule_in_prompt());
      else {
        rules.unshift(rule);
        byText.set(rule.text, rule);
        byName.set(name, [...namesakes, { place, path: rule.path }]);
        room -= Buffer.byteLength(rule.text);
      }
    }
  }
  report.loaded.push(...rules.map(({ path }) => path));
  return { rules, report };
}
