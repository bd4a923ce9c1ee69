/** The model list: read from the cache that the subprocess writes, else from the bundled file. */
import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import type { ProviderModelConfig } from "@earendil-works/pi-coding-agent";
import type { Backend } from "./backend.ts";
import { isBuilt } from "./binary.ts";
import { getAgentDir, PACKAGE_ROOT } from "./pi.ts";

const FRESH_FOR_MS = 60 * 60_000;
const LISTING_WAIT_MS = 3000;

type CachedModel = Extract<ProviderModelConfig, { reasoning: boolean }> & { included?: boolean };

function isModel({ id, name, input, cost, contextWindow, maxTokens }: CachedModel): boolean {
  const numbers = [contextWindow - 1, maxTokens - 1, cost.input, cost.output, cost.cacheRead, cost.cacheWrite];
  return [id, name].every((text) => typeof text === "string") && Array.isArray(input) && numbers.every((n) => n >= 0);
}

function read(path: string): CachedModel[] | undefined {
  try {
    const { version, models } = JSON.parse(readFileSync(path, "utf8"));
    if (version !== 1 || models.length === 0 || !models.every(isModel)) return undefined;
    return models.map((model: CachedModel) => ({ thinkingLevelMap: { xhigh: "xhigh" }, ...model }));
  } catch {
    return undefined; // missing or damaged; the next refresh replaces it
  }
}

export class Catalog {
  models: CachedModel[];
  private readonly cache = join(getAgentDir(), "pi-cline", "models.json");
  private readonly offline = /^(1|true|yes)$/i.test(process.env.PI_OFFLINE ?? "") || process.argv.includes("--offline");
  private readonly backend: Backend;
  private readonly onChange: () => void;
  private fetchedAt: number;

  constructor(backend: Backend, onChange: () => void) {
    const cached = read(this.cache);
    this.backend = backend;
    this.onChange = onChange;
    this.models = cached ?? read(join(PACKAGE_ROOT, "generated", "models.json")) ?? [];
    this.fetchedAt = cached ? statSync(this.cache).mtimeMs : 0;
  }

  /** A free or ClinePass model, which costs no credits. */
  isIncluded(id: string): boolean {
    return this.models.some((model) => model.id === id && model.included);
  }

  reload(): void {
    const cached = read(this.cache);
    if (!cached || JSON.stringify(cached) === JSON.stringify(this.models)) return;
    this.models = cached;
    this.onChange();
  }

  private async fetch(options: { signal?: AbortSignal; background?: boolean }): Promise<void> {
    this.fetchedAt = Date.now();
    try {
      await this.backend.request({ op: "models" }, options);
      this.reload();
    } catch {
      // The last good list stays; /cline models says what is wrong.
    }
  }

  /** Only a first `pi --list-models` waits for the network. */
  async fetchForListing(): Promise<void> {
    if (this.offline || this.fetchedAt || !process.argv.includes("--list-models") || !isBuilt()) return;
    await this.fetch({ signal: AbortSignal.timeout(LISTING_WAIT_MS) });
  }

  /** Nothing is built for somebody who is not using Cline. */
  refreshIfStale(inUse: boolean): void {
    if (this.offline || Math.abs(Date.now() - this.fetchedAt) < FRESH_FOR_MS) return;
    if (inUse || isBuilt()) void this.fetch({ background: true });
  }
}
