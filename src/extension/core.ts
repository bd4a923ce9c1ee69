/** All that only a user of Cline needs. */
import type { ExtensionAPI, ExtensionContext } from "@earendil-works/pi-coding-agent";
import { registerApproval } from "./approval.ts";
import { Backend } from "./backend.ts";
import { isBuilt } from "./binary.ts";
import { runCommand } from "./command.ts";
import { Footer } from "./footer.ts";
import { tellOnce } from "./left_behind.ts";
import { createLogin, type Login } from "./login.ts";
import { Mode } from "./mode.ts";
import type { Catalog } from "./models.ts";
import { PROVIDER } from "./pi.ts";
import { Screen } from "./screen.ts";
import type { Sessions } from "./sessions.ts";
import { type RunTurn, runTurn } from "./stream.ts";
import { registerWeb } from "./web.ts";

const LISTING_WAIT_MS = 3000;

export interface Parts {
  backend: Backend;
  sessions: Sessions;
  login: Login;
  catalog: Catalog;
  screen: Screen;
  footer: Footer;
  mode: Mode;
  /** What the user must approve, by call id. */
  questions: Map<string, string>;
  /** The lines that say which workflows and skills were loaded. */
  carried: string[];
}

export interface Core {
  login: Login;
  runTurn: RunTurn;
  runCommand(args: string, ctx: ExtensionContext): Promise<void>;
  /** A session has started with this model, or has changed to it. */
  onModel(model: ExtensionContext["model"], ctx: ExtensionContext): void;
  fetchForListing(): Promise<void>;
}

export function start(pi: ExtensionAPI, sessions: Sessions, catalog: Catalog, carried: string[]): Core {
  const mode = new Mode(pi);
  const screen = new Screen(pi, sessions, mode);
  const backend = new Backend((text) => screen.announce(text));
  const login = createLogin(backend, () => catalog.refreshIfStale(backend));
  const footer = new Footer(pi, sessions, backend, catalog.offline);
  const parts: Parts = {
    backend,
    sessions,
    login,
    catalog,
    screen,
    footer,
    mode,
    carried,
    questions: registerApproval(pi),
  };

  registerWeb(pi, backend);
  pi.on("session_shutdown", () => login.idle().then(() => backend.stop()));
  return {
    login,
    runTurn: (...turn) => runTurn(parts, ...turn),
    runCommand: (args, ctx) => runCommand(parts, args, ctx),
    onModel(model, ctx) {
      const inUse = model?.provider === PROVIDER;
      if (inUse) catalog.refreshIfStale(backend);
      if (inUse) tellOnce(ctx);
      mode.restore(model, ctx);
      screen.restore(ctx, inUse);
      footer.onModel(model, ctx);
    },
    async fetchForListing() {
      if (isBuilt()) await catalog.fetch(backend, { signal: AbortSignal.timeout(LISTING_WAIT_MS) });
    },
  };
}
