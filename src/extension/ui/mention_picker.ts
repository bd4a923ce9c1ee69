/**
 * Makes pi's picker of files insert mentions, while a Cline model is in use. Left alone, pi takes `@/` for the disk's
 * root, and inserts a path that is no mention.
 */
import { existsSync } from "node:fs";
import { resolve } from "node:path";
import type { ExtensionContext } from "@earendil-works/pi-coding-agent";
import type { AutocompleteItem, AutocompleteProvider } from "@earendil-works/pi-tui";
import { PROVIDER } from "../pi.ts";
import { projectFolders } from "../setup/places.ts";

/** The word before the cursor: its opening, and its path so far. */
const TYPED = /(?<=^|[\s([{<`])(?:(@")([^"]*)|(@)([^\s"]*))$/;
const ITEM = /^(@"?)([^"]*)("?)$/;
const HAS_LEAD = /^(\.\.?|~|\w:)?[\\/]/;

/** `root` is the start of the item's path that stands for `/`. An item that is no file, such as an agent, stays as it is. */
function asMention(item: AutocompleteItem, cwd: string, root?: string): AutocompleteItem {
  const [, opening, path = "", closing] = ITEM.exec(item.value) ?? [];
  if (!opening || !(HAS_LEAD.test(path) || existsSync(resolve(cwd, path)))) return item;
  const led = HAS_LEAD.test(path) ? path : `./${path}`;
  const mention = root && led.startsWith(root) ? `/${led.slice(root.length)}` : led;
  // Without the item's `trigger`, pi's editor keeps the "@".
  return { label: item.label, description: mention, value: `${opening}${mention}${closing}` };
}

function withMentions(theirs: AutocompleteProvider, ctx: ExtensionContext): AutocompleteProvider {
  return {
    triggerCharacters: theirs.triggerCharacters,
    applyCompletion: theirs.applyCompletion.bind(theirs),
    shouldTriggerFileCompletion: theirs.shouldTriggerFileCompletion?.bind(theirs),
    async getSuggestions(lines, row, column, options) {
      const [typed, ...groups] = TYPED.exec(lines[row]?.slice(0, column) ?? "") ?? [];
      if (!typed || ctx.model?.provider !== PROVIDER) return await theirs.getSuggestions(lines, row, column, options);

      const [opening, path = ""] = groups.filter((group) => group !== undefined);
      const top = "../".repeat(projectFolders(ctx.cwd).length - 1) || "./";
      const isInProject = path.startsWith("/") && existsSync(resolve(ctx.cwd, top + path.replace(/[^/]*$/, "")));
      const asked = `${opening}${top}${path.slice(1)}`;
      const found = await (isInProject
        ? theirs.getSuggestions([asked], 0, asked.length, options)
        : theirs.getSuggestions(lines, row, column, options));
      if (!found) return null;

      const items = found.items.map((item) => asMention(item, ctx.cwd, isInProject ? top : undefined));
      // Close the picker once a mention is whole, so that Enter sends the message.
      if (items.some(({ value }) => value === typed)) return null;
      return { items, prefix: isInProject ? typed : found.prefix };
    },
  };
}

export function completeMentions(ctx: ExtensionContext): void {
  if (ctx.hasUI) ctx.ui.addAutocompleteProvider((theirs) => withMentions(theirs, ctx));
}
