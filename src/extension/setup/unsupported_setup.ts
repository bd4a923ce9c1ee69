/** Warns, once for each project, that Cline's hooks and MCP servers are not imported. */
import { mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import type { ExtensionContext } from "@earendil-works/pi-coding-agent";
import { say, setup } from "../../../generated/messages.ts";
import { getAgentDir, PACKAGE_ROOT, readJson, warn } from "../pi.ts";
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

export function warnOfUnsupportedSetup(ctx: ExtensionContext): void {
  const notice = unsupportedSetup(ctx.cwd);
  const path = join(getAgentDir(), "pi-cline", "noticed.json");
  const projects: string[] = notice ? orElse([], () => [...(readJson(path).projects as string[])]) : [];
  if (!notice || projects.includes(ctx.cwd)) return;
  warn(ctx, notice);
  // If noticed.json cannot be saved, the warning comes again next time.
  orElse(undefined, () => {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, `${JSON.stringify({ version: 1, projects: [...projects, ctx.cwd] })}\n`);
  });
}
