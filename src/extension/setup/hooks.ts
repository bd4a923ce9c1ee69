/** Finds Cline's hooks, and warns once for each project that they do not run. */
import { readdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { say, setup } from "../../../generated/messages.ts";
import { PACKAGE_ROOT } from "../pi.ts";
import type { Backend } from "../subprocess/backend.ts";
import type { Screen } from "../ui/screen.ts";
import { existingPlaces, orElse, projectFolders } from "./places.ts";

/** The programs in Cline's folders of hooks that are named for an event. */
export function findHooks(cwd: string): string[] {
  const isHook = new RegExp(`^(${setup.hook_events?.join("|")})(\\.(${setup.hook_endings?.join("|")}))?$`, "i");
  return existingPlaces(setup.hooks, projectFolders(cwd)).flatMap(({ path }) =>
    orElse([], () => readdirSync(path, { withFileTypes: true }))
      .filter((entry) => isHook.test(entry.name) && !entry.isDirectory())
      .map((entry) => join(path, entry.name)),
  );
}

export async function warnOfHooks(backend: Backend, screen: Screen, cwd: string): Promise<void> {
  const folders = [...new Set(findHooks(cwd).map(dirname))].join(", ");
  if (!folders) return;
  // The request fails if the session closes first. The warning then waits for the next session.
  const done = await backend.request({ op: "notice", cwd }).catch(() => undefined);
  if (done?.firstNotice) screen.warn(say.hooks_found({ folders, manual: join(PACKAGE_ROOT, "docs", "from-cline.md") }));
}
