/**
 * Registers Cline as a provider. All the work is done by the pi-cline subprocess. Keep this file's imports small: they
 * load in every pi. core.ts has the rest, and loads when Cline is first used.
 */
import { existsSync } from "node:fs";
import type { Api, AssistantMessageEventStream, Context, Model, SimpleStreamOptions } from "@earendil-works/pi-ai";
import type { ExtensionAPI, ExtensionContext } from "@earendil-works/pi-coding-agent";
import { say, setup } from "../../generated/messages.ts";
import type { Core } from "./core.ts";
import {
  createAssistantMessageEventStream,
  emptyReply,
  KEY_VARIABLE,
  PREBUILT,
  PROVIDER,
  registerApiProvider,
  warn,
} from "./pi.ts";
import { HANDOVER_ENTRY, lastEntry, mayBeInPlan } from "./provider/mode_entry.ts";
import { Catalog } from "./provider/models.ts";
import { Sessions } from "./provider/sessions.ts";
import { mayUseMcp, registerSetup } from "./setup/discover.ts";
import { registerNotice } from "./tools/notice.ts";
import { ToolRows } from "./ui/tool_rows.ts";

const API = "pi-cline";

/** An install from git has no binary, and Windows cannot build one. */
const cannotRun = (): boolean => process.platform === "win32" && !process.env.PI_CLINE_BIN && !existsSync(PREBUILT);

export async function registerExtension(pi: ExtensionAPI): Promise<void> {
  const sessions = new Sessions(pi);
  const catalog = new Catalog(register);
  const importReport = registerSetup(pi, core);
  const rows = new ToolRows(pi);
  let loading: Promise<Core> | undefined;

  function core(): Promise<Core> {
    loading ??= import("./core.ts")
      .then(({ start }) => start(pi, { sessions, catalog, rows, importReport }))
      .catch((error: Error) => {
        loading = undefined;
        throw new Error(say.package_changed({ detail: error.message })); // as after `pi update`
      });
    return loading;
  }

  function streamSimple(
    model: Model<Api>,
    context: Context,
    options: SimpleStreamOptions = {},
  ): AssistantMessageEventStream {
    const stream = createAssistantMessageEventStream();
    const request = { ...context, messages: [...context.messages] };
    core().then(
      (loaded) => loaded.runTurn(stream, model, request, options),
      ({ message }: Error) => {
        stream.push({
          type: "error",
          reason: "error",
          error: { ...emptyReply(model), stopReason: "error", errorMessage: message },
        });
        stream.end();
      },
    );
    return stream;
  }

  function register(): void {
    pi.registerProvider(PROVIDER, {
      name: "Cline",
      api: API,
      baseUrl: "https://api.cline.bot", // pi demands one; the subprocess decides where requests go
      apiKey: `$${KEY_VARIABLE}`,
      models: catalog.models,
      getDefaultModelId: () => catalog.defaultId,
      oauth: {
        name: "Cline",
        login: async (callbacks) => (await core()).login.signIn(callbacks),
        refreshToken: async (credentials) => (await core()).login.refresh(credentials),
        getApiKey: (credentials) => credentials.access,
      },
      streamSimple,
    });
  }

  /** pi-ai's own complete() and stream(), which other extensions call, do not know pi's providers. */
  function registerWithPiAi(): void {
    registerApiProvider({ api: API, stream: streamSimple, streamSimple });
  }

  async function onModel(model: ExtensionContext["model"], ctx: ExtensionContext): Promise<void> {
    if (loading || model?.provider === PROVIDER || mayBeInPlan(ctx)) (await core()).onModel(model, ctx);
  }

  if (catalog.isWantedForListing()) await (await core()).fetchForListing();
  register();
  registerWithPiAi();
  // A subagent in this process may have registered its own copy of us, which ends with it.
  pi.on("tool_execution_end", registerWithPiAi);
  registerNotice(pi);
  pi.registerCommand("cline", {
    description: say.slash_description(),
    getArgumentCompletions(prefix) {
      const matches = (setup.slash_completions ?? []).filter((value) => value.startsWith(prefix));
      return matches.includes(prefix) ? null : matches.map((value) => ({ value, label: value }));
    },
    handler: async (args, ctx) => (await core()).runCommand(args, ctx),
  });
  pi.registerShortcut(setup.mode_shortcut as Parameters<ExtensionAPI["registerShortcut"]>[0], {
    description: say.mode_description(),
    handler: async (ctx) => (await core()).runCommand("mode", ctx),
  });
  pi.on("session_start", async (event, ctx) => {
    if (event.reason === "new" && lastEntry(ctx, HANDOVER_ENTRY)) await (await core()).continueHandover(ctx);
    if (mayUseMcp()) await (await core()).startMcpServers();
  });
  pi.on("session_start", (_event, ctx) =>
    cannotRun() ? warn(ctx, say.windows_needs_package()) : onModel(ctx.model, ctx),
  );
  pi.on("session_tree", (_event, ctx) => onModel(ctx.model, ctx));
  pi.on("model_select", (event, ctx) => onModel(event.model, ctx));
}
