/** Registers Cline as a provider. All the work is done by the pi-cline subprocess. */
import type { ExtensionAPI } from "@earendil-works/pi-coding-agent";
import { Backend } from "./extension/backend.ts";
import { registerCommand } from "./extension/command.ts";
import { createLogin, KEY_VARIABLE } from "./extension/login.ts";
import { Catalog } from "./extension/models.ts";
import { registerNotice } from "./extension/notice.ts";
import { isOldPi, PROVIDER } from "./extension/pi.ts";
import { Sessions } from "./extension/sessions.ts";
import { createStream } from "./extension/stream.ts";

export default async function (pi: ExtensionAPI): Promise<void> {
  const sessions = new Sessions(pi);
  const backend = new Backend((text) => sessions.announce(text));
  const login = createLogin(backend, () => catalog.refreshIfStale(true));
  const catalog = new Catalog(backend, register);
  const streamSimple = createStream({ backend, sessions, login, catalog });

  function register(): void {
    pi.registerProvider(PROVIDER, {
      name: "Cline",
      api: "pi-cline",
      baseUrl: "https://api.cline.bot", // pi demands one; the subprocess decides where requests go
      // Old pi reads a bare name as a variable, but sends it as the key when that is unset.
      apiKey: isOldPi ? process.env[KEY_VARIABLE] && KEY_VARIABLE : `$${KEY_VARIABLE}`,
      models: catalog.models,
      oauth: login.oauth,
      streamSimple,
    });
  }

  await catalog.fetchForListing();
  register();
  registerNotice(pi);
  registerCommand(pi, backend, catalog, login);
  pi.on("session_start", (_event, ctx) => catalog.refreshIfStale(ctx.model?.provider === PROVIDER));
  pi.on("model_select", (event) => catalog.refreshIfStale(event.model.provider === PROVIDER));
  pi.on("session_shutdown", () => login.idle().then(() => backend.stop()));
}
