/** What the subprocess must be told to find the file that pi opens for a path. See workspace/paths.h. */
import { VERSION } from "../pi.ts";

/** Node's table for NFD: each character, its parts and a space. The subprocess works out Hangul itself. */
function decompositions(): string {
  const letters: string[] = [];
  for (const [first, last] of [
    [0xc0, 0x30ff],
    [0xf900, 0xfb4f],
  ] as const)
    for (let code = first; code <= last; code++) letters.push(String.fromCharCode(code));
  const parts = letters.join(" ").normalize("NFD").split(" ");
  return letters.map((letter, i) => (letter === parts[i] ? "" : `${letter}${parts[i]} `)).join("");
}

export const pathVariables = (): NodeJS.ProcessEnv => ({
  PI_CLINE_REWRITES_PATHS: VERSION.startsWith("1.10.") ? "1" : "",
  PI_CLINE_DECOMPOSITIONS: decompositions(),
});
