// Our provider and the built-in one, each in a workspace of its own.
import { join } from "node:path";
import { API_KEY } from "../standin/account.js";
import { MODEL } from "../standin/catalog.js";
import { ROOT, Workspace } from "../support/workspace.js";

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** The built-in provider is registered by an extension too, as other Cline extensions do it. */
export async function workspaceFor(ours) {
  const space = await Workspace.create({ settings: { compaction: { enabled: false } } });
  const cost = { input: 0, output: 0, cacheRead: 0, cacheWrite: 0 };
  const models = [
    { id: MODEL, name: "m", reasoning: false, input: ["text"], contextWindow: 200_000, maxTokens: 64_000, cost },
  ];
  const provider = { baseUrl: `${space.service.url}/api/v1`, api: "openai-completions", apiKey: API_KEY, models };
  delete space.env.PI_CLINE_BIN;
  if (!ours) {
    space.extensions = [];
    space.extend(`pi.registerProvider("cline", ${JSON.stringify(provider)});`);
  }
  return Object.assign(space, { ours });
}

export class Pair {
  static async create() {
    return Object.assign(new Pair(), { ours: await workspaceFor(true), builtIn: await workspaceFor(false) });
  }

  /** Lists of samples for ours and the built-in, taken in turn so that both meet the same load. */
  async samples(rounds, measure) {
    const samples = [[], []];
    for (let i = 0; i < rounds * 2; i++) samples[i % 2].push(await measure(i % 2 ? this.builtIn : this.ours));
    return samples;
  }

  async medians(rounds, measure) {
    return (await this.samples(rounds, measure)).map(median);
  }

  close() {
    return Promise.all([this.ours.close(), this.builtIn.close()]);
  }
}

/** Runs `pi -p` with probe.ts beside the provider, and returns its notes. */
export async function probe(space, script, variables, prompts = ["Go."]) {
  space.play(script);
  const line = space.commandLine("-e", join(ROOT, "tests/bench/probe.ts"), "--no-session", "-p", ...prompts);
  const { stderr } = await space.pi(line, { env: { ...space.env, ...variables } });
  if (stderr || space.service.script.length) throw new Error(`the run failed: ${stderr}`);
  return JSON.parse(space.read("probe.json"));
}
