/** Creates and connects the parts that are loaded only once Cline is used. */
import { setTimeout as sleep } from "node:timers/promises";
import type { ExtensionAPI, ExtensionContext } from "@earendil-works/pi-coding-agent";
import { say } from "../../generated/messages.ts";
import { PROVIDER } from "./pi.ts";
import { selectFirstModel } from "./provider/first_model.ts";
import { IndirectTools } from "./provider/indirect_tools.ts";
import { createLogin, type Login } from "./provider/login.ts";
import type { Catalog } from "./provider/models.ts";
import type { Sessions } from "./provider/sessions.ts";
import { type RunTurn, runTurn } from "./provider/stream.ts";
import { warnOfHooks } from "./setup/hooks.ts";
import { McpServers } from "./setup/mcp_servers.ts";
import { Overview } from "./setup/overview.ts";
import type { Report } from "./setup/report.ts";
import { Backend } from "./subprocess/backend.ts";
import { isBuilt } from "./subprocess/binary.ts";
import { Guard } from "./tools/guard.ts";
import { Jobs } from "./tools/jobs.ts";
import { registerResults } from "./tools/results.ts";
import { wrapShells } from "./tools/shell.ts";
import { registerWeb } from "./tools/web.ts";
import { wrapWrite } from "./tools/wrap.ts";
import { runCommand } from "./ui/command.ts";
import { Footer } from "./ui/footer.ts";
import { completeMentions } from "./ui/mention_picker.ts";
import { Mode } from "./ui/mode.ts";
import { continueHandover } from "./ui/new_session.ts";
import { Screen } from "./ui/screen.ts";
import type { ToolRows } from "./ui/tool_rows.ts";

const LISTING_WAIT_MS = 3000;

export interface Parts {
  pi: ExtensionAPI;
  backend: Backend;
  sessions: Sessions;
  login: Login;
  catalog: Catalog;
  screen: Screen;
  footer: Footer;
  mode: Mode;
  guard: Guard;
  indirectTools: IndirectTools;
  jobs: Jobs;
  rows: ToolRows;
  /** What became of the workflows and skills. */
  importReport: Report[];
  overview: Overview;
  mcpServers: McpServers;
}

export interface Core {
  login: Login;
  runTurn: RunTurn;
  runCommand(args: string, ctx: ExtensionContext): Promise<void>;
  /** A session has started with this model, or has changed to it. */
  onModel(model: ExtensionContext["model"], ctx: ExtensionContext): void;
  startMcpServers(): Promise<void>;
  continueHandover(ctx: ExtensionContext): Promise<void>;
  fetchForListing(): Promise<void>;
}

export function start(pi: ExtensionAPI, early: Pick<Parts, "sessions" | "catalog" | "rows" | "importReport">): Core {
  const { sessions, catalog, rows } = early;
  const backend = new Backend((text) => screen.announce(text));
  const mode = new Mode(pi, sessions, backend);
  const screen: Screen = new Screen(pi, sessions, mode);
  const login = createLogin(backend, async ({ onProgress }) => {
    if (catalog.isStale()) {
      onProgress?.(say.login_fetching_models());
      await Promise.race([catalog.fetch(backend, { background: true }), sleep(LISTING_WAIT_MS)]);
    }
    selectFirstModel(pi, sessions.context, catalog.defaultId).catch(() => {}); // the session may have closed
  });
  backend.renewToken = login.renew;
  const footer = new Footer(pi, sessions, backend, catalog.offline);
  const guard = new Guard(pi, sessions, backend, rows);
  const jobs = new Jobs(pi, sessions);
  const overview = new Overview(early.importReport, screen);
  const indirectTools = new IndirectTools(pi);
  const mcpServers = new McpServers(pi, backend, screen);
  const parts: Parts = {
    ...early,
    pi,
    mcpServers,
    backend,
    login,
    screen,
    footer,
    mode,
    guard,
    jobs,
    indirectTools,
    overview,
  };

  let completesMentions = false;

  registerWeb(pi, backend);
  registerResults(pi, parts);
  wrapShells(pi, parts);
  wrapWrite(pi, parts);
  pi.on("session_shutdown", () => login.idle().then(() => backend.stop()));
  return {
    login,
    runTurn: (...turn) => runTurn(parts, ...turn),
    runCommand: (args, ctx) => runCommand(parts, args, ctx),
    onModel(model, ctx) {
      const inUse = model?.provider === PROVIDER;
      if (inUse && catalog.isStale()) void catalog.fetch(backend, { background: true });
      if (inUse) void warnOfHooks(backend, screen, ctx.cwd);
      if (inUse && !completesMentions) completeMentions(ctx);
      completesMentions ||= inUse;
      mode.restore(ctx, inUse);
      screen.restore(ctx, inUse);
      footer.onModel(model, ctx);
    },
    startMcpServers: () => mcpServers.update(),
    continueHandover: (ctx) => continueHandover(pi, ctx),
    async fetchForListing() {
      if (isBuilt()) await catalog.fetch(backend, { signal: AbortSignal.timeout(LISTING_WAIT_MS) });
    },
  };
}
