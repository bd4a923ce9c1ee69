/** /login and token refresh. pi stores the credentials and holds the lock around a refresh. */
import type { OAuthCredentials, OAuthLoginCallbacks } from "@earendil-works/pi-ai";
import type { ProviderConfig } from "@earendil-works/pi-coding-agent";
import type { Backend, RequestOptions } from "./backend.ts";

export const KEY_VARIABLE = "CLINE_API_KEY";

export interface Login {
  oauth: ProviderConfig["oauth"];
  /** Old pi swallows the reason, and goes on without a key. */
  throwIfRefreshFailed(): void;
}

export function createLogin(backend: Backend, onSignedIn: () => void): Login {
  let refreshFailure: unknown;

  async function obtain(request: object, options?: RequestOptions): Promise<OAuthCredentials> {
    const { credentials } = await backend.request(request, options);
    if (!credentials) throw new Error("The pi-cline binary returned no credentials; rebuild it.");
    refreshFailure = undefined;
    return credentials;
  }

  /** The browser and a pasted key race, since old pi has no other place to paste one. */
  function login(callbacks: OAuthLoginCallbacks): Promise<OAuthCredentials> {
    const over = new AbortController();
    const signal = AbortSignal.any([over.signal, callbacks.signal ?? over.signal]);

    async function pastedKey(): Promise<OAuthCredentials> {
      let apiKey = "";
      while (!apiKey.trim()) apiKey = await callbacks.onPrompt({ message: "Or paste an API key:" });
      return obtain({ op: "key", apiKey }, { signal });
    }

    return new Promise<OAuthCredentials>((resolve, reject) => {
      const onEvent: RequestOptions["onEvent"] = (event) => {
        if (event.type !== "open") return;
        callbacks.onAuth({ url: event.url, instructions: event.instructions });
        pastedKey().then(resolve, reject);
      };
      obtain({ op: "login" }, { onEvent, signal }).then(resolve, reject);
    })
      .then(
        (credentials) => {
          onSignedIn();
          return credentials;
        },
        (error) => {
          throw signal.aborted ? new Error("Login cancelled") : error; // words that pi knows
        },
      )
      .finally(() => over.abort());
  }

  /** Never cancelled: a refresh token is good for one use, so its successor must not be lost. */
  function refreshToken(credentials: OAuthCredentials): Promise<OAuthCredentials> {
    return obtain({ op: "refresh", credentials, env: credentials.env }).catch((error) => {
      refreshFailure = error;
      throw error;
    });
  }

  return {
    oauth: { name: "Cline", login, refreshToken, getApiKey: (credentials) => credentials.access },
    throwIfRefreshFailed() {
      const failure = refreshFailure;
      refreshFailure = undefined;
      if (failure) throw failure;
    },
  };
}
