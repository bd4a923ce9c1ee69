/** The model list: read from the cache that the subprocess writes, else from the bundled file. */
import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import type { Api, Model, ThinkingLevelMap } from "@earendil-works/pi-ai";
import type { ProviderModelConfig } from "@earendil-works/pi-coding-agent";
import { getAgentDir, hasFlag, KEY_VARIABLE, openRouterEntry, PACKAGE_ROOT, PROVIDER, readJson } from "../pi.ts";
import type { Backend, RequestOptions } from "../subprocess/backend.ts";

const FRESH_FOR_MS = 60 * 60_000;

type CachedModel = Extract<ProviderModelConfig, { reasoning: boolean }> & {
  included?: boolean;
  maxOutput?: number;
  row?: string;
  specLevels?: ThinkingLevelMap;
};

interface ModelFile {
  models: CachedModel[];
  mostOutput?: number;
}

function isModel({ id, name, input, cost, contextWindow, maxTokens }: CachedModel): boolean {
  const numbers = [contextWindow - 1, maxTokens - 1, cost.input, cost.output, cost.cacheRead, cost.cacheWrite];
  return [id, name].every((text) => typeof text === "string") && Array.isArray(input) && numbers.every((n) => n >= 0);
}

function read(path: string): ModelFile | undefined {
  try {
    const file = JSON.parse(readFileSync(path, "utf8"));
    return file.version === 1 && file.models.length > 0 && file.models.every(isModel) ? file : undefined;
  } catch {
    return undefined; // missing or damaged; the next refresh replaces it
  }
}

/** Thinking levels come from the catalog's row, else from pi's own list, else from the spec. */
function complete(model: CachedModel, bundled: ModelFile): CachedModel {
  const thinkingLevelMap: ThinkingLevelMap = {
    xhigh: "xhigh",
    ...bundled.models.find(({ id }) => id === model.id)?.specLevels,
    ...openRouterEntry(model.row ?? model.id)?.thinkingLevelMap,
    ...model.thinkingLevelMap,
  };
  // A cache written by an early 0.1.0 has no maxOutput, and has the catalog's ceiling in maxTokens.
  const maxTokens = Math.min(model.maxTokens, bundled.mostOutput ?? Infinity);
  return { maxOutput: model.maxTokens, ...model, thinkingLevelMap, maxTokens };
}

function hasCredential(): boolean {
  try {
    return Boolean(process.env[KEY_VARIABLE] || readJson(join(getAgentDir(), "auth.json"))[PROVIDER]);
  } catch {
    return false;
  }
}

export class Catalog {
  models: CachedModel[];
  private readonly cache = join(getAgentDir(), "pi-cline", "models.json");
  readonly offline = /^(1|true|yes)$/i.test(process.env.PI_OFFLINE ?? "") || hasFlag("--offline");
  private readonly bundled = read(join(PACKAGE_ROOT, "generated", "models.json")) ?? { models: [] };
  private readonly onChange: () => void;
  private fetchedAt: number;

  constructor(onChange: () => void) {
    const cached = read(this.cache);
    this.onChange = onChange;
    this.models = (cached ?? this.bundled).models.map((model) => complete(model, this.bundled));
    this.fetchedAt = cached ? statSync(this.cache).mtimeMs : 0;
  }

  /** The `model` of a request: pi's fields, which the user may override, plus `included` and `maxOutput` from the catalog. */
  describe({ id, contextWindow, maxTokens, reasoning, input, cost, thinkingLevelMap }: Model<Api>): object {
    const { included, maxOutput } = this.models.find((model) => model.id === id) ?? {};
    return { id, contextWindow, maxTokens, reasoning, input, cost, thinkingLevelMap, included, maxOutput };
  }

  reload(): void {
    const cached = read(this.cache)?.models.map((model) => complete(model, this.bundled));
    if (!cached || JSON.stringify(cached) === JSON.stringify(this.models)) return;
    this.models = cached;
    this.onChange();
  }

  async fetch(backend: Backend, options: RequestOptions): Promise<void> {
    this.fetchedAt = Date.now();
    try {
      await backend.request({ op: "models" }, options);
      this.reload();
    } catch {
      // The last good list stays; /cline models says what is wrong.
    }
  }

  /** Only a first `pi --list-models` waits for the network, and only for somebody who has signed in. */
  isWantedForListing(): boolean {
    return !this.offline && !this.fetchedAt && hasFlag("--list-models") && hasCredential();
  }

  refreshIfStale(backend: Backend): void {
    if (!this.offline && Math.abs(Date.now() - this.fetchedAt) >= FRESH_FOR_MS)
      void this.fetch(backend, { background: true });
  }
}
