/** Cline's workflows and skills, which serve every provider. Loaded only where one of their folders exists. */
import { createHash } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, realpathSync, statSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { basename, extname, join, sep } from "node:path";
import type { ExtensionAPI, ExtensionCommandContext } from "@earendil-works/pi-coding-agent";
import { say, setup } from "../../../generated/messages.ts";
import { getAgentDir, parseFrontmatter } from "../pi.ts";

const LONGEST_DESCRIPTION = 200;
const START_WAIT_MS = 10_000;

interface Page {
  name?: string;
  description?: string;
  body: string;
}

function namesIn(folder: string): string[] {
  return statSync(folder).isDirectory()
    ? readdirSync(folder)
        .filter((name) => !name.startsWith("."))
        .sort()
    : [];
}

const hasEnding = (path: string): boolean => setup.endings.includes(extname(path).toLowerCase());
const isInside = (folder: string, path: string): boolean => join(path, sep).startsWith(join(folder, sep));

/** As for rules in workspace/rule_files.c: a cloned project must not have the user's credentials sent. */
function linksOutOfProject(path: string, cwd: string): boolean {
  const real = realpathSync(path);
  const staysInside = isInside(realpathSync(cwd), real) && !isInside(cwd, homedir());
  return isInside(cwd, path) && !staysInside && !hasEnding(real);
}

/** Returns undefined for a file that is absent, disabled or empty. Throws the reason if it cannot be used. */
function readPage(path: string, cwd: string): Page | undefined {
  const stat = statSync(path, { throwIfNoEntry: false });
  if (!stat?.isFile()) return;
  if (linksOutOfProject(path, cwd)) throw new Error(say.file_links_out());
  if (stat.size > Number(setup.rule_bytes))
    throw new Error(say.file_over_limit({ limit: Number(setup.rule_bytes) / 1024 }));
  const text = new TextDecoder().decode(readFileSync(path));
  if (text.includes("\0")) throw new Error(say.file_not_utf8());
  const { frontmatter, body } = parseFrontmatter(text);
  const field = (value: unknown): string | undefined => (typeof value === "string" && oneLine(value)) || undefined;
  if (frontmatter.disabled === true || frontmatter.enabled === false || !body.trim()) return;
  return { name: field(frontmatter.name), description: field(frontmatter.description), body };
}

const oneLine = (text: string): string => text.replace(/[\p{Cc}\s]+/gu, " ").trim();

export class ClineImport {
  /** What was loaded or left out, for /cline. */
  readonly report: string[] = [];
  readonly problems: string[] = [];
  private readonly pi: ExtensionAPI;
  private readonly cwd: string;
  private readonly taken: Set<string>;
  private readonly running = new Set<(ended: boolean) => void>();

  constructor(pi: ExtensionAPI, cwd: string) {
    this.pi = pi;
    this.cwd = cwd;
    this.taken = new Set([...setup.pi_commands, ...pi.getCommands().map(({ name }) => name)]);
  }

  private attempt<T>(path: string, read: (path: string) => T): T | undefined {
    try {
      return read(path);
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code === "ENOTDIR") return;
      this.problems.push(oneLine(say.file_left_out({ path, reason: (error as Error).message.split("\n")[0] ?? "" })));
    }
  }

  private page(path: string): Page | undefined {
    return this.attempt(path, () => readPage(path, this.cwd));
  }

  private claim(name: string, path: string): boolean {
    if (this.taken.has(name)) this.report.push(oneLine(say.name_taken({ path })));
    return !this.taken.has(name) && Boolean(this.taken.add(name));
  }

  /** Under `pi -p`, pi exits when a command returns, so the command waits for the run that it starts. */
  private async send(text: string, ctx: ExtensionCommandContext): Promise<void> {
    const over = new Promise<void>((resolve) => {
      const neverStarted = setTimeout(resolve, ctx.hasUI ? 0 : START_WAIT_MS);
      const listener = (ended: boolean): void => {
        clearTimeout(neverStarted);
        if (ended && this.running.delete(listener)) resolve();
      };
      this.running.add(listener);
    });
    this.pi.sendUserMessage(text, { deliverAs: "followUp" });
    await over;
    if (!ctx.hasUI) await ctx.waitForIdle();
  }

  /** Registers each workflow as a command. In a prompt template of pi's, `$1` and `$@` would be replaced. */
  addWorkflows(folders: string[]): void {
    const texts = new Map<string, (rest: string) => string>();
    for (const folder of folders.toReversed()) {
      for (const file of this.attempt(folder, namesIn) ?? []) {
        const path = join(folder, file);
        const page = hasEnding(file) ? this.page(path) : undefined;
        const name = oneLine(page?.name ?? basename(file, extname(file))).replaceAll(" ", "-");
        if (!page || !this.claim(name, path)) continue;
        const text = (rest: string): string => [this.page(path)?.body ?? page.body, rest].filter(Boolean).join("\n\n");
        texts.set(`/${file}`, text);
        this.report.push(oneLine(say.workflow_loaded({ name, path })));
        this.pi.registerCommand(name, {
          description: page.description ?? oneLine(say.workflow_description({ path })),
          handler: (rest, ctx) => this.send(text(rest), ctx),
        });
      }
    }
    for (const listen of ["agent_start", "agent_end"] as const) {
      this.pi.on(listen as "agent_end", () => {
        for (const listener of this.running) listener(listen === "agent_end");
      });
    }
    // Older Cline spells a workflow with its file's ending.
    this.pi.on("input", (event) => {
      const [, command = "", rest = ""] = /^(\S+)\s*(.*)$/s.exec(event.text) ?? [];
      const text = this.taken.has(command.slice(1)) ? undefined : texts.get(command);
      return text ? { action: "transform", text: text(rest) } : { action: "continue" };
    });
  }

  /** pi drops a skill without a description, so write a SKILL.md that has one and points to the original. */
  private describe(name: string, path: string, page: Page): string {
    const id = createHash("sha256").update(path).digest("hex").slice(0, 16);
    const folder = join(getAgentDir(), "pi-cline", "skills", id, basename(name));
    const description = oneLine(page.body.replace(/^#+/gm, "")).slice(0, LONGEST_DESCRIPTION);
    mkdirSync(folder, { recursive: true });
    writeFileSync(
      join(folder, "SKILL.md"),
      `---\n${JSON.stringify({ name, description })}\n---\n${say.skill_pointer({ path })}\n`,
    );
    return join(folder, "SKILL.md");
  }

  findSkills(folders: string[]): string[] {
    return folders.flatMap((folder) =>
      (this.attempt(folder, namesIn) ?? []).flatMap((entry) => {
        const path = join(folder, entry, "SKILL.md");
        const page = this.page(path);
        const name = page?.name ?? entry;
        if (!page || !this.claim(`skill:${name}`, path)) return [];
        this.report.push(oneLine(say.skill_loaded({ name, path })));
        return page.description ? path : (this.attempt(path, () => this.describe(name, path, page)) ?? []);
      }),
    );
  }
}
