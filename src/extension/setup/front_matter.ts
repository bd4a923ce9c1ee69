/** Splits a rule, workflow or skill into its YAML front matter and its body. */
import { setup } from "../../../generated/messages.ts";
import { parseFrontmatter } from "../pi.ts";
import { orElse } from "./places.ts";

type Fields = Record<string, unknown>;

/** Keys that people give a value that YAML forbids, such as `globs: *.ts` or `description: Use when: testing`. */
const FREE_TEXT = ["description", "globs", "paths"];
const SETTINGS = ["name", "disabled", "enabled"];

export interface Page {
  fields: Fields;
  body: string;
  /** A part of the front matter could not be read. */
  damaged?: boolean;
}

/** Undefined if `yaml` is invalid, or no mapping. */
function parseMapping(yaml: string): Fields | undefined {
  if (yaml.includes("\n---")) return; // pi would stop reading there
  const value: unknown = orElse(undefined, () => parseFrontmatter(`---\n${yaml}\n---`).frontmatter);
  return value?.constructor === Object ? (value as Fields) : undefined;
}

/** Reads invalid YAML one top-level entry at a time, so that one slip does not lose `disabled: true`. */
function parseEntries(yaml: string): Omit<Page, "body"> {
  const fields: Fields = {};
  let damaged = false;
  for (const entry of yaml.split(/\n(?=[^\s#\]-])/)) {
    const [, key = "", text = ""] = /^([\w-]+) *:(.*)/s.exec(entry) ?? [];
    const parsed = parseMapping(entry);
    if (parsed) Object.assign(fields, parsed);
    else if (FREE_TEXT.includes(key)) fields[key] = text.split(/\n\s*- /);
    else if (!key || SETTINGS.includes(key)) damaged = true;
  }
  return { fields, damaged };
}

function hasKnownKey(yaml: string): boolean {
  const known = [...FREE_TEXT, ...SETTINGS, ...(setup.other_front_matter ?? [])];
  const indent = " ".repeat(yaml.search(/[^ ]/));
  return new RegExp(`^${indent}(\\{ *)?["']?(${known.join("|")})["']? *:`, "m").test(yaml);
}

/** Front matter has a known key. Anything else between two `---` lines is text between horizontal rules. */
export function splitFrontMatter(file: string): Page {
  const text = file.replace(/\r\n?/g, "\n").trim();
  const [head = "", yaml = ""] = /^---[ \t]*\n((?:[^\n]*\n)*?)---[ \t]*(?:\n|$)/.exec(text) ?? [];
  if (yaml.trim() && !hasKnownKey(yaml)) return { fields: {}, body: text };

  const valid = parseMapping(yaml);
  const { fields, damaged } = valid ? { fields: valid, damaged: false } : parseEntries(yaml);
  // What could not be read may be instructions, so it stays in the body.
  return { fields, damaged, body: damaged ? text : text.slice(head.length).trim() };
}

export const oneLine = (text: string): string => text.replace(/[\p{Cc}\s]+/gu, " ").trim();

/** A field's text, number or list as one line; empty for anything else. */
export function fieldText(value: unknown): string {
  const items = [value].flat().filter((item) => item !== null && item !== undefined && typeof item !== "object");
  return items
    .map((item) => oneLine(String(item)))
    .filter(Boolean)
    .join(", ");
}

export const isYes = (value: unknown): boolean => /^(true|yes|on|1)$/i.test(fieldText(value));
export const isNo = (value: unknown): boolean => /^(false|no|off|0)$/i.test(fieldText(value));
