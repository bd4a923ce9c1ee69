/** Lists and hashes the binary's source files. The release reads this file too, so it imports nothing of pi. */
import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

/** The names have forward slashes on every system. */
export function sourcesIn(root: string): string[] {
  const within = (folder: string): string[] =>
    readdirSync(join(root, folder), { withFileTypes: true }).flatMap((entry) =>
      entry.isDirectory() ? within(`${folder}/${entry.name}`) : `${folder}/${entry.name}`,
    );
  return ["meson.build", ...within("src"), ...within("generated")]
    .filter((name) => /\.[ch]$|meson\.build$/.test(name))
    .sort();
}

/** Matches a shipped or cached binary to the sources. File times cannot, since unpacking resets them. */
export function hashOfSources(root: string): string {
  const hash = createHash("sha256").update(JSON.parse(readFileSync(join(root, "package.json"), "utf8")).version);
  for (const name of sourcesIn(root))
    hash.update(`\0${name}\0${readFileSync(join(root, name), "utf8").replaceAll("\r\n", "\n")}`);
  return hash.digest("hex");
}
