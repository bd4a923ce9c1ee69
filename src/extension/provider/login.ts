/** /login and token refresh. pi stores the credentials and holds the lock around a refresh. */
import { setTimeout as sleep } from "node:timers/promises";
import type { OAuthCredentials, OAuthLoginCallbacks } from "@earendil-works/pi-ai";
import type { ExtensionContext } from "@earendil-works/pi-coding-agent";
import { say } from "../../../generated/messages.ts";
import { ModelRuntime, PROVIDER } from "../pi.ts";
import type { Backend, RequestOptions } from "../subprocess/backend.ts";

const TIME_TO_STORE_MS = 50;

export interface Login {
  signIn(callbacks: OAuthLoginCallbacks): Promise<OAuthCredentials>;
  refresh(credentials: OAuthCredentials): Promise<OAuthCredentials>;
  /** Renews the stored token before its time, unless another pi has. Undefined if there is no other token. */
  renew(refused: string, signal?: AbortSignal): Promise<string | undefined>;
  /** Settles when no refresh is under way. */
  idle(): Promise<unknown>;
}

/** Gets the credentials for a request outside a turn, where pi does not pass them. */
export async function credentialsFor(
  ctx: ExtensionContext,
): Promise<{ apiKey?: string; headers?: object; env?: object; error?: string }> {
  const model = ctx.modelRegistry.getAll().find(({ provider }) => provider === PROVIDER);
  const auth = model && (await ctx.modelRegistry.getApiKeyAndHeaders(model));
  return auth?.ok ? { apiKey: auth.apiKey, headers: auth.headers, env: auth.env } : { error: auth?.error };
}

export function createLogin(backend: Backend, onSignedIn: (callbacks: OAuthLoginCallbacks) => Promise<void>): Login {
  let refreshing: Promise<unknown> = Promise.resolve();

  async function obtain(request: object, options?: RequestOptions): Promise<OAuthCredentials> {
    const { credentials } = await backend.request(request, options);
    if (!credentials) throw new Error(say.binary_no_credentials());
    return credentials;
  }

  /** Waits for the browser sign-in and for a pasted key at once; the first to finish wins. */
  function signIn(callbacks: OAuthLoginCallbacks, signal: AbortSignal): Promise<OAuthCredentials> {
    return new Promise((resolve, reject) => {
      let opened = false;

      async function pastedKey(message: string, onEmpty?: () => void): Promise<OAuthCredentials> {
        const apiKey = await callbacks.onPrompt({ message });
        if (!apiKey.trim()) {
          onEmpty?.();
          return pastedKey(message, onEmpty);
        }
        callbacks.onProgress?.(say.login_checking_key());
        return obtain({ op: "key", apiKey }, { signal });
      }

      const onEvent: RequestOptions["onEvent"] = (event) => {
        if (event.type !== "open") return;
        opened = true;
        const openBrowser = (): void => callbacks.onAuth({ url: event.url, instructions: event.instructions });
        callbacks.onDeviceCode({ userCode: event.code, verificationUri: event.url });
        pastedKey(say.login_open_or_paste(), openBrowser).then(resolve, reject);
      };
      callbacks.onProgress?.(say.login_starting());
      obtain({ op: "login" }, { onEvent, signal })
        .catch((error: Error) => {
          if (opened || signal.aborted) throw error;
          return pastedKey(say.login_paste_instead({ fault: error.message }));
        })
        .then(resolve, reject);
    });
  }

  async function login(callbacks: OAuthLoginCallbacks): Promise<OAuthCredentials> {
    const over = new AbortController();
    const signal = AbortSignal.any([over.signal, callbacks.signal ?? over.signal]);
    try {
      const credentials = await signIn(callbacks, signal);
      over.abort();
      await onSignedIn(callbacks);
      return credentials;
    } catch (error) {
      throw callbacks.signal?.aborted ? new Error("Login cancelled") : error; // pi matches this exact text
    } finally {
      over.abort();
    }
  }

  /** A refresh is never cancelled: the old token works only once, so the new one must not be lost. */
  function refreshToken(credentials: OAuthCredentials): Promise<OAuthCredentials> {
    const result = obtain({ op: "refresh", credentials, env: credentials.env });
    refreshing = result.then(() => sleep(TIME_TO_STORE_MS)).catch(() => {});
    return result;
  }

  /**
   * pi refreshes, under its lock, only a token that expires sooner than its caller wants. So ask a runtime of our own for
   * a token that never expires: it refreshes and stores, and then rejects the new token too.
   */
  async function renew(refused: string, signal?: AbortSignal): Promise<string | undefined> {
    let token = refused;
    const runtime = await ModelRuntime.create({ refreshOnCreate: false, modelsPath: null });
    runtime.registerProvider(PROVIDER, {
      oauth: {
        name: PROVIDER,
        login,
        getApiKey: ({ access }) => access,
        async refreshToken(stored) {
          const current = stored.access === refused ? await refreshToken(stored) : stored;
          token = current.access;
          return current;
        },
      },
    });
    await runtime.getAuth(PROVIDER, { minOAuthValidityMs: Infinity, signal }).catch(() => {});
    return token === refused ? undefined : token;
  }

  return {
    signIn: login,
    renew,
    refresh: refreshToken,
    idle: () => refreshing,
  };
}
