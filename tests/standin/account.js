// The stand-in's sign-in and account endpoints. Each handler returns [status, body].
import { randomBytes } from "node:crypto";

const CLIENT_ID = "client_01K3A541FN8TA3EPPHTD2325AR";
const secret = (kind) => `${kind}-${randomBytes(12).toString("hex")}`;
const ok = (data) => [200, { success: true, data }];

export const API_KEY = "standin-key-8c1f27d94b";
export const UNAUTHORIZED = [401, { error: "Unauthorized: Please make sure you're using the latest version." }];

export class Account {
  /** What the next polls are answered with, before the sign-in succeeds. */
  polls = ["authorization_pending"];
  device = { interval: 1, expires_in: 300 };
  tokenLifeMs = 3_600_000;
  activeOrganization = null;
  /** Every credential that has been handed out. */
  secrets = [API_KEY];
  #access = new Set();
  #refresh = new Set();
  #deviceCode = `${secret("device")}+/=`;
  #workos = { access_token: secret("workos-access"), refresh_token: secret("workos-refresh") };

  /** An API key must come bare, and an account token with its prefix. */
  accepts(authorization = "") {
    return (
      authorization === `Bearer ${API_KEY}` || [...this.#access].some((t) => authorization === `Bearer workos:${t}`)
    );
  }

  issue() {
    const tokens = { accessToken: secret("access"), refreshToken: secret("refresh") };
    this.#access.add(tokens.accessToken);
    this.#refresh.add(tokens.refreshToken);
    this.secrets.push(...Object.values(tokens), ...Object.values(this.#workos));
    const expiresAt = new Date(Date.now() + this.tokenLifeMs).toISOString().replace("Z", "456789Z");
    return { ...tokens, tokenType: "Bearer", expiresAt, userInfo: { subject: null, accounts: null } };
  }

  publicRoutes = {
    "POST /user_management/authorize/device": ({ form }, origin) => {
      if (form.get("client_id") !== CLIENT_ID) return [400, { error: "invalid_client" }];
      const verification_uri = `${origin}/device`;
      const verification_uri_complete = `${verification_uri}?user_code=WXYZ-1234`;
      const codes = { device_code: this.#deviceCode, user_code: "WXYZ-1234" };
      return [200, { ...codes, verification_uri, verification_uri_complete, ...this.device }];
    },
    "POST /user_management/authenticate": ({ form }) => {
      const known =
        form.get("grant_type") === "urn:ietf:params:oauth:grant-type:device_code" &&
        form.get("device_code") === this.#deviceCode &&
        form.get("client_id") === CLIENT_ID;
      const error = known ? this.polls.shift() : "invalid_grant";
      return error ? [400, { error, error_description: `described: ${error}` }] : [200, this.#workos];
    },
    "POST /api/v1/auth/register": ({ body, headers }) =>
      body?.accessToken === this.#workos.access_token &&
      body.refreshToken === this.#workos.refresh_token &&
      !headers.authorization
        ? ok(this.issue())
        : [400, { success: false, error: "bad registration" }],
    "POST /api/v1/auth/refresh": ({ body, headers }) => {
      if (body?.grantType !== "refresh_token" || headers.authorization) return [422, { error: "bad request" }];
      if (this.#refresh.delete(body.refreshToken)) return ok(this.issue());
      return [400, { data: "", error: "failed to refresh token: invalid_grant", success: false }];
    },
  };

  privateRoutes = {
    "GET /api/v1/users/me": () => {
      const active = this.activeOrganization === "org-1";
      const organizations = [{ organizationId: "org-1", name: "Example Org", roles: ["member"], active }];
      return ok({ id: "usr-1", email: "user@example.com", displayName: "Test User", organizations });
    },
    "PUT /api/v1/users/active-account": ({ body }) => {
      if (![null, "org-1"].includes(body?.organizationId)) return [400, { success: false, error: "no such account" }];
      this.activeOrganization = body.organizationId;
      return ok(null);
    },
    "GET /api/v1/users/usr-1/balance": () => ok({ userId: "usr-1", balance: 2_500_000 }),
    "GET /api/v1/organizations/org-1/balance": () => ok({ organizationId: "org-1", balance: -750_000 }),
    "POST /api/v1/search/websearch": ({ body }) => {
      const lists = [body.allowed_domains, body.blocked_domains].filter(Boolean);
      if (lists.length > 1 || lists[0]?.length === 0) return [400, { error: "bad domain lists" }];
      if (body.query === "costly") return [402, { error: { code: "insufficient_credits", current_balance: 0 } }];
      return ok({ results: [{ title: `About ${body.query}`, url: "https://example.com/a" }] });
    },
    "POST /api/v1/search/webfetch": ({ body }) =>
      body.Url && body.Prompt
        ? ok({ bytes: 9, fetchStatus: 200, result: `Page at ${body.Url}` })
        : [400, { error: "bad request" }],
    "GET /api/v1/users/me/plan/usage-limits": () =>
      ok({ limits: [{ type: "five_hour", percentUsed: 40, resetsAt: "2030-01-01T05:00:00Z" }] }),
  };
}
