/** Warns, once for each project, that Cline's hooks do not run. */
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

function unsupportedSetup(cwd: string): string | undefined {
  const hooks = [...new Set(findHooks(cwd).map(dirname))];
  const things = hooks.map((path) => say.hooks_found({ path }));
  return things.length > 0
    ? say.not_carried({ things: things.join(", "), manual: join(PACKAGE_ROOT, "docs", "from-cline.md") })
    : undefined;
}

export async function warnOfUnsupportedSetup(backend: Backend, screen: Screen, cwd: string): Promise<void> {
  const notice = unsupportedSetup(cwd);
  if (!notice) return;
  // The request fails if the session closes first. The warning then waits for the next session.
  const done = await backend.request({ op: "notice", cwd }).catch(() => undefined);
  if (done?.firstNotice) screen.warn(notice);
}
