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
  /** Absent from the bundled list, whose models all take tools, and from a cache of 0.1.0. */
  tools?: boolean;
  specLevels?: ThinkingLevelMap;
};

interface ModelFile {
  models: CachedModel[];
  defaultModel?: string;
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
  models: CachedModel[] = [];
  /** Cline's first recommended model. */
  defaultId?: string;
  private readonly cache = join(getAgentDir(), "pi-cline", "models.json");
  readonly offline = /^(1|true|yes)$/i.test(process.env.PI_OFFLINE ?? "") || hasFlag("--offline");
  private readonly bundled = read(join(PACKAGE_ROOT, "generated", "models.json")) ?? { models: [] };
  private readonly onChange: () => void;
  private fetchedAt: number;

  constructor(onChange: () => void) {
    const cached = read(this.cache);
    this.onChange = onChange;
    this.take(cached ?? this.bundled);
    this.fetchedAt = cached ? statSync(this.cache).mtimeMs : 0;
  }

  private take({ models, defaultModel }: ModelFile): void {
    this.defaultId = defaultModel ?? models[0]?.id;
    this.models = models.map((model) => complete(model, this.bundled));
    // pi 1.10 starts a new user on the first model. With --model, an unlisted id gets its limits, so the order stays.
    if (!hasFlag("--model"))
      this.models.sort((a, b) => Number(b.id === this.defaultId) - Number(a.id === this.defaultId));
  }

  private find(id: string): CachedModel | undefined {
    return this.models.find((model) => model.id === id);
  }

  /** The `model` of a request: pi's fields, which the user may override, plus the catalog's. */
  describe({ id, contextWindow, maxTokens, reasoning, input, cost, thinkingLevelMap }: Model<Api>): object {
    const { included, maxOutput } = this.find(id) ?? {};
    const listed = this.find(id) ?? this.find(id.replace(/:\w+$/, "")); // a variant such as :free may be unlisted
    const tools = listed && listed.tools !== false;
    return { id, contextWindow, maxTokens, reasoning, input, cost, thinkingLevelMap, included, maxOutput, tools };
  }

  reload(): void {
    const cached = read(this.cache);
    const before = JSON.stringify(this.models);
    if (cached) this.take(cached);
    if (JSON.stringify(this.models) !== before) this.onChange();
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

  isStale(): boolean {
    return !this.offline && Math.abs(Date.now() - this.fetchedAt) >= FRESH_FOR_MS;
  }
}
