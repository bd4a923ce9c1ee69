// Reads tests/turns/ for the Node tests, as fixture.c and codegen/pattern.c do for the C tests.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import YAML from "yaml";

const ROOT = join(import.meta.dirname, "../..");
const GAP = "\x1f";
const NO_NEWLINE = "{{no newline}}";
const CHARACTERS = { "": "", BOM: "\ufeff", BRACE: "{", CR: "\r", ELLIPSIS: "…", LF: "\n", NBSP: "\u00a0" };
const HEADING = /^(not told|not shown|shown once|pi calls|\S+) ?(.*)$/;

const read = (...path) => readFileSync(join(ROOT, ...path), "utf8");
const specFiles = {};

/** `id` is a message's id, or a path such as prompt.turns.shown. */
function findSentence(id) {
  const [file, ...keys] = (id.includes(".") ? id : `messages.messages.${id}`).split(".");
  specFiles[file] ??= YAML.parse(read("spec", `${file}.yaml`));
  let node = specFiles[file];
  for (const key of keys) node = Array.isArray(node) ? node.find(({ name }) => name === key) : node?.[key];
  if (!node) throw new Error(`the spec has no sentence ${id}`);
  return (node.say ?? node).trimEnd();
}

function expandReference(reference) {
  if (Object.hasOwn(CHARACTERS, reference)) return CHARACTERS[reference];
  const [, firstLine, rest] = /^(first line of )?(.*)$/s.exec(reference);
  const [id, ...fields] = rest.split(/ (?=\w+=)/);
  const values = Object.fromEntries(fields.map((field) => /^(\w+)=(.*)$/s.exec(field).slice(1)));
  const text = findSentence(id).replace(/\{(\w+)\}/g, (_, name) => values[name] ?? GAP);
  return firstLine ? text.split("\n")[0] : text;
}

/** `text` with each {{...}} replaced by the sentence or character that it names. */
export function expand(text) {
  const open = [""]; // the text so far, and then that of each reference that is not closed yet
  for (const piece of text.split(/(\{\{|\}\})/)) {
    if (piece === "{{") {
      open.push("");
      continue;
    }
    const addition = piece === "}}" && open.length > 1 ? expandReference(open.pop()) : piece;
    open[open.length - 1] += addition;
  }
  if (open.length > 1) throw new Error(`a {{ is not closed in: ${text}`);
  return open[0];
}

/** The same for a body that is a whole file: it ends in a line break, unless it says otherwise. */
export function expandFile(body) {
  if (body.endsWith(NO_NEWLINE)) return expand(body.slice(0, -NO_NEWLINE.length));
  return body ? `${expand(body)}\n` : "";
}

/** A regular expression for all of an expected text, in which an ellipsis stands for anything. */
export function patternOf(body, expandBody = expand) {
  const pieces = expandBody(body.replaceAll("…", GAP)).split(GAP);
  return new RegExp(`^${pieces.map((piece) => piece.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&")).join(".*")}$`, "s");
}

/** The stand-in's steps for the sections that script the service. */
export function stepsOf(sections) {
  const steps = [];
  for (const { kind, argument, body } of sections) {
    const last = steps.at(-1);
    if (kind === "reasoning") {
      steps.push({ reasoning: expand(body) });
    } else if (kind === "reply") {
      if (last?.reasoning === undefined || last.reply !== undefined) steps.push({});
      Object.assign(steps.at(-1), { reply: expand(body), finish: argument || undefined });
    } else if (kind === "call") {
      last.calls = [...(last.calls ?? []), [argument, expand(body)]];
    } else if (kind === "usage") {
      last.usage = JSON.parse(body);
    } else if (kind === "http") {
      steps.push({ raw: expandFile(body).replace(/\n$/, "\n\n") });
    }
  }
  return steps;
}

function parseSection(text) {
  const [heading, ...lines] = text.split("\n");
  const [, kind, argument] = HEADING.exec(heading);
  return { kind, argument, body: lines.join("\n").replace(/\n+$/, "") };
}

/** Every fixture, as its `name` and its `sections`, each with `kind`, `argument` and the `body` as written. */
export function readFixtures() {
  return readdirSync(join(ROOT, "tests/turns"))
    .filter((file) => file.endsWith(".txt"))
    .flatMap((file) => `\n${read("tests/turns", file)}`.split("\n=== ").slice(1))
    .map((text) => {
      const [head, ...sections] = text.split("\n--- ");
      return { name: head.split("\n")[0], sections: sections.map(parseSection) };
    });
}
