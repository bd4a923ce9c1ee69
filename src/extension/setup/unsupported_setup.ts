/** Warns, once for each project, that Cline's hooks and MCP servers are not imported. */
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { say, setup } from "../../../generated/messages.ts";
import { PACKAGE_ROOT, readJson } from "../pi.ts";
import type { Backend } from "../subprocess/backend.ts";
import type { Screen } from "../ui/screen.ts";
import { existing } from "./discover.ts";

function orElse<T>(fallback: T, work: () => T): T {
  try {
    return work();
  } catch {
    return fallback;
  }
}

export function unsupportedSetup(cwd: string): string | undefined {
  const hooks = existing(setup.hooks, cwd).filter((path) => orElse(false, () => readdirSync(path).length > 0));
  // Cline makes this file even for somebody who has no server.
  const servers = existing(setup.mcp_settings, cwd).filter((path) =>
    orElse(true, () => Object.keys(readJson(path).mcpServers ?? {}).length > 0),
  );
  const things = [...hooks.map((path) => say.hooks_found({ path })), ...servers.map((path) => say.mcp_found({ path }))];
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
