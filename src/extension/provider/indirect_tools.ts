/** Lists the tools that pi has but may not declare, such as an MCP server's, which scripts and tool_search reach. */
import { setTimeout as sleep } from "node:timers/promises";
import type { ExtensionAPI } from "@earendil-works/pi-coding-agent";

/** By namespace, or by the name of a tool that has none: the description of each tool that is not declared. */
type Listing = Record<string, Record<string, string>>;

/** Until how long after Cline was loaded a request waits for servers that are connecting. */
const CONNECT_MS = 2000;
const POLL_MS = 25;

/** A line of pi's prompt that lists a server, which it does before the server has connected. */
const SERVER_LINE = /^- (mcp__\w+)(?=$|:| \()/gm;

export class IndirectTools {
  /** It stays for a whole run, like pi's own prompt: a change would break the upstream cache. */
  private listing?: Listing;
  private readonly waitUntil = performance.now() + CONNECT_MS;
  private readonly pi: ExtensionAPI;

  constructor(pi: ExtensionAPI) {
    this.pi = pi;
    pi.on("before_agent_start", () => {
      this.listing = undefined;
    });
  }

  private connecting(system: string): string[] {
    const known = new Set(this.pi.getAllTools().flatMap(({ name, namespace }) => [name, namespace?.name]));
    return [...system.matchAll(SERVER_LINE)].map(([, name = ""]) => name).filter((name) => !known.has(name));
  }

  async list(system = ""): Promise<Listing> {
    if (this.listing) return this.listing;
    while (this.connecting(system).length > 0 && performance.now() < this.waitUntil) await sleep(POLL_MS);

    const listing: Listing = {};
    for (const { name, namespace, description, exposure } of this.pi
      .getAllTools()
      .sort((a, b) => (a.name < b.name ? -1 : 1))) {
      const key = namespace?.name ?? name;
      if (exposure !== "hidden") listing[key] ??= {};
      // pi's own prompt names the tools of any other exposure.
      if (exposure === "deferred") Object.assign(listing[key] ?? {}, { [name]: description });
    }
    // A server that is still connecting may turn out to have resources.
    for (const name of this.connecting(system)) Object.assign(listing, { [name]: {}, read_mcp_resource: {} });
    this.listing = listing;
    return listing;
  }
}
