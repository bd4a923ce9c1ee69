/** Registers the MCP servers that the subprocess has read from Cline's settings. */
import type { ExtensionAPI } from "@earendil-works/pi-coding-agent";
import { say } from "../../../generated/messages.ts";
import { PROVIDER } from "../pi.ts";
import type { Backend } from "../subprocess/backend.ts";
import type { Event } from "../subprocess/protocol.ts";
import type { Screen } from "../ui/screen.ts";

export class McpServers {
  private readonly registered = new Set<string>();
  private readonly pi: ExtensionAPI;
  private readonly backend: Backend;
  private readonly screen: Screen;

  constructor(pi: ExtensionAPI, backend: Backend, screen: Screen) {
    this.pi = pi;
    this.backend = backend;
    this.screen = screen;

    // The offer waits for a turn of Cline's, which starts the subprocess anyway.
    let offered = false;
    pi.on("agent_start", (_event, ctx) => {
      if (offered || ctx.model?.provider !== PROVIDER) return;
      offered = true;
      const onEvent = (event: Event): unknown => event.type === "say" && screen.warn(event.text);
      backend.request({ op: "mcpOffer" }, { onEvent }).catch(() => {}); // the turn says why
    });
  }

  get summary(): string {
    return this.registered.size > 0 ? say.mcp_in_use({ names: [...this.registered].join(", ") }) : say.mcp_none();
  }

  /** Makes pi's servers follow the setting and Cline's files. pi leaves an unchanged server running. */
  async update(warn = (text: string): void => this.screen.warn(text)): Promise<void> {
    const done = await this.backend
      .request({ op: "mcp" }, { onEvent: (event) => event.type === "say" && warn(event.text) })
      .catch((error: Error) => warn(error.message));
    const servers = new Map(Object.entries(done?.servers ?? {}));

    for (const name of this.registered) if (!servers.has(name)) this.pi.unregisterMcpServer(name);
    this.registered.clear();
    for (const [name, config] of servers) {
      try {
        this.pi.registerMcpServer(name, config);
        this.registered.add(name);
      } catch (error) {
        warn(say.mcp_refused({ name, reason: (error as Error).message }));
      }
    }
  }
}
