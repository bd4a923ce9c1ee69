// Finding a Cline user's rules, workflows, skills and hooks, tested without running pi.
import assert from "node:assert/strict";
import { mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, relative } from "node:path";
import { after, test } from "node:test";
import { say, setup } from "../generated/messages.ts";
import { splitFrontMatter } from "../src/extension/setup/front_matter.ts";
import { findHooks } from "../src/extension/setup/hooks.ts";
import { existingPlaces, projectFolders } from "../src/extension/setup/places.ts";
import { findRules } from "../src/extension/setup/rules.ts";
import { findSkills, findWorkflows } from "../src/extension/setup/workflows_skills.ts";

const scratch = realpathSync(mkdtempSync(join(tmpdir(), "pi-cline-")));
after(() => rmSync(scratch, { recursive: true }));
let repo;

/** Adds files to the repository. `{ link }` makes a symbolic link. */
function write(files) {
  for (const [name, content] of Object.entries(files)) {
    const path = join(repo, name);
    mkdirSync(dirname(path), { recursive: true });
    if (typeof content.link === "string") symlinkSync(content.link, path);
    else writeFileSync(path, content);
  }
}

/** Starts a new repository, with the home folder beside it. */
function arrange(files) {
  repo = join(mkdtempSync(join(scratch, "case-")), "caf\u00e9-\u{1f980}");
  for (const name of ["CLINE_DIR", "CLINE_DATA_DIR", "WORKSPACE_STORAGE_DIR"]) delete process.env[name];
  process.env.HOME = join(repo, "../home");
  process.env.PI_CODING_AGENT_DIR = join(repo, "../agent");
  write({ ".git/HEAD": "", ...files });
}

const texts = (folder = "", system = "") => findRules(join(repo, folder), system).rules.map(({ text }) => text);
const leftOut = (path, reason) => say.file_left_out({ path, reason });
const skill = (name, description = name) => `---\nname: ${name}\ndescription: ${description}\n---\nBody.`;

function found(find, places, { folder = "", trusted = true, commands = [] } = {}) {
  const cwd = join(repo, folder);
  return find(existingPlaces(places, projectFolders(cwd)), { cwd, trusted, commands });
}

test("rules come from the user, the root, each folder down to pi's, and the organization, in that order", () => {
  arrange({
    "../home/.cline/rules/own.md": "1",
    ".windsurfrules": "2",
    ".cursorrules": "3",
    ".cursor/rules/hooks/style.mdc": "4",
    ".clinerules/back/hooks/style.md": "5",
    ".clinerules/rules.md": "6",
    ".clinerules/style.md": "7",
    "apps/.clinerules": "8",
    "apps/web/.clinerules/style.md": "9",
    ".cline/org/rules.md": "10",
    ".cline/org/managed.json": "{}",
    ".cline/unmanaged/rules.md": "no",
    "../.clinerules": "above the repository",
    "other/.clinerules": "beside pi's folder",
    ".cursor/rules/README.md": "no",
    ".clinerules/workflows/deep/a.md": "no",
    ".clinerules/skills/a/SKILL.md": "no",
    ".clinerules/hooks/README.md": "no",
  });
  assert.deepEqual(texts("apps/web"), ["1", "2", "3", "4", "5", "6", "7", "8", "9", "10"]);
  rmSync(join(repo, ".git"), { recursive: true });
  assert.deepEqual(texts("apps/web"), ["1", "9"]);
});

test("each rule that is not sent is reported, and only a fault is a warning", () => {
  arrange({
    "../home/.cline/rules/style.md": "Outranked.",
    ".cursorrules": "Tabs.\r\n",
    ".clinerules/agents.md": "Test first.\nThen ship.",
    ".clinerules/big.md": "x".repeat(131073),
    ".clinerules/empty.md": "---\nname: e\n---\n",
    ".clinerules/latin.md": Buffer.from("Caf\u00e9.", "latin1"),
    ".clinerules/off.md": "---\nenabled: no\n---\nOff.",
    ".clinerules/part.md": "ship.",
    ".clinerules/plan.pdf": "x",
    ".clinerules/style.md": "Tabs.",
    ".clinerules/wide.md": Buffer.from("\ufeffWide.", "utf16le"),
  });
  const { rules, report } = findRules(repo, "<file>\r\nTest first. \r\nThen ship.\r\n</file>");
  assert.deepEqual(
    rules.map(({ text }) => text),
    ["Caf\ufffd.", "ship.", "Tabs."],
  );
  assert.deepEqual(report.switchedOff, [say.file_disabled({ path: ".clinerules/off.md" })]);
  assert.equal(report.leftOut.length, 7);
  assert.deepEqual(report.warnings, [
    leftOut(".clinerules/wide.md", say.file_not_utf8()),
    say.file_other_encoding({ path: ".clinerules/latin.md" }),
    leftOut(".clinerules/big.md", say.file_over_limit({ limit: 128 })),
  ]);
});

test("a changed rule is read again, and the weakest rules give way to the limit on all", () => {
  arrange({ "../home/.cline/rules/own.md": "o".repeat(100_000) });
  assert.equal(texts()[0][0], "o");
  write({ "../home/.cline/rules/own.md": "p".repeat(100_001) });
  assert.equal(texts()[0][0], "p");
  for (const name of "abcde") write({ [`.clinerules/${name}.md`]: name.repeat(100_000) });
  assert.equal(
    texts()
      .map((text) => text[0])
      .join(""),
    "abcde",
  );
});

test("links lead to shared rules, but not to credentials or notes, nor in circles", () => {
  arrange({
    "../credentials": "secret",
    "../notes/a.txt": "secret",
    "../team.md": "1",
    NOTES: "2",
    "../team/rules/deep/a.md": "3",
    "../home/own": "0",
    "../home/.cline/rules/a.md": { link: "../../own" },
    ".clinerules/b.md": { link: "../../team.md" },
    ".clinerules/c.md": { link: "../NOTES" },
    ".cline/rules": { link: "../../team/rules" },
    ".clinerules/keys.md": { link: "../../credentials" },
    ".cursorrules": { link: "../credentials" },
    ".clinerules/notes": { link: "../../notes" },
    ".clinerules/broken.md": { link: "nowhere" },
    ".clinerules/self.md": { link: "self.md" },
    ".clinerules/up": { link: ".." },
    ".clinerules/x/y": { link: "../y" },
    ".clinerules/y/x": { link: "../x" },
  });
  assert.deepEqual(texts(), ["0", "1", "2", "3"]);
  assert.equal(findRules(repo, "").report.warnings.length, 5);
});

test("a link within the project does not lead to its secrets", () => {
  arrange({
    ".env.LOCAL": "secret",
    ".git/config": "secret",
    ".env.example": "1",
    ".clinerules/a.md": { link: "../.env.LOCAL" },
    ".clinerules/b.md": { link: "../.git/config" },
    ".clinerules/c.md": { link: "../.env.example" },
    ".clinerules/id_rsa-policy.md": "2",
  });
  assert.deepEqual(texts(), ["1", "2"]);
  assert.deepEqual(
    findRules(repo, "").report.warnings.toSorted(),
    ["a", "b"].map((name) => leftOut(`.clinerules/${name}.md`, say.file_links_to_secret())),
  );
});

test("a huge folder is read in part, shallow files first, and says so", () => {
  arrange({ ".clinerules/z.md": "Kept." });
  for (let i = 0; i < 2100; i++) write({ [`.clinerules/a/${i}.js`]: "" });
  assert.deepEqual(texts(), ["Kept."]);
  assert.deepEqual(findRules(repo, "").report.warnings, [
    leftOut(".clinerules/a", say.folder_too_large({ limit: 2000 })),
  ]);
});

test("front matter is read as people write it", () => {
  const globs = (yaml) => {
    arrange({ ".clinerules/a.md": `\ufeff\r\n--- \r\n${yaml}\r\n---\r\nBody.\r\n` });
    return findRules(repo, "").rules.map((rule) => `${rule.globs}|${rule.text}`)[0];
  };
  assert.equal(globs("paths:\n  - \"src/**\"\n  - '*.{c,h}' # and headers"), "src/**, *.{c,h}|Body.");
  assert.equal(
    globs("description: Use when: testing\nglobs: *.ts,**/*.tsx\nalwaysApply: false"),
    "*.ts,**/*.tsx|Body.",
  );
  assert.equal(globs("paths:\n- *.ts\n- *.js"), "*.ts, *.js|Body.");
  assert.equal(globs("paths: [*.ts, *.js]"), "*.ts, *.js|Body.");
  assert.equal(globs("globs: *.ts\nalwaysApply: true"), "|Body.");
  assert.equal(globs("description: |\n  disabled: true\nmetadata:\n  enabled: false"), "|Body.");
  assert.equal(globs("globs: *.ts\ndisabled: True # for now"), undefined);
  assert.equal(globs('{"disabled": true}'), undefined);
});

test("text between two horizontal rules is kept, and so is front matter that cannot be read", () => {
  for (const between of [
    "Never push.",
    "Note: never push.",
    "# Title",
    "- one\n- two",
    "*Bold*: [x",
    "Steps:\n  name: it",
  ]) {
    const text = `---\n${between}\n---\nBody.`;
    assert.deepEqual(splitFrontMatter(text), { fields: {}, body: text });
  }
  const text = "---\nname: a\nNever push.\n---\nBody.";
  assert.deepEqual(splitFrontMatter(text), { fields: { name: "a" }, body: text, damaged: true });
});

test("Cline's toggles hold for rules, workflows and skills, wherever its variables put them", () => {
  arrange({
    ".clinerules/on.md": "On.",
    ".clinerules/off.md": "Off.",
    ".cursorrules": "Off too.",
    ".cline/workflows/off.md": "Off.",
    ".cline/org/managed.json": "{}",
    ".cline/org/workflows/theirs.md": "Off.",
    "../moved/skills/off/SKILL.md": skill("off"),
    "../alias": { link: "caf\u00e9-\u{1f980}" },
    "app/a": "",
  });
  const off = (path) => ({ [join(repo, path)]: false });
  const units = Buffer.from(repo, "utf16le");
  const hash = [...Array(units.length / 2).keys()].reduce(
    (sum, i) => sum * 31n + BigInt(units.readUInt16LE(2 * i)),
    0n,
  );
  const state = `../data/workspaces/${BigInt.asIntN(32, hash).toString(16).replace("-", "")}/workspaceState.json`;
  write({
    "../data/globalState.json": JSON.stringify({
      globalSkillsToggles: off("../moved/skills/off/SKILL.md"),
      remoteWorkflowToggles: { theirs: false },
    }),
    [state]: JSON.stringify({
      localClineRulesToggles: { ...off("../alias/.clinerules/off.md"), [join(repo, ".clinerules/on.md")]: true },
      workflowToggles: off(".cline/workflows/off.md"),
    }),
    "../idea/workspaceState.json": JSON.stringify({ localCursorRulesToggles: off(".cursorrules") }),
  });
  process.env.CLINE_DIR = join(repo, "../moved");
  process.env.CLINE_DATA_DIR = join(repo, "../data");
  process.env.WORKSPACE_STORAGE_DIR = join(repo, "../idea");
  assert.deepEqual(texts("app"), ["On."]);
  assert.equal(found(findWorkflows, setup.workflows).report.switchedOff.length, 2);
  assert.equal(found(findSkills, setup.skills).report.switchedOff.length, 1);

  write({ [state]: '{"localCl' });
  assert.deepEqual(findRules(repo, "").report.warnings, [say.toggles_damaged({ path: join(repo, state) })]);
});

test("the user's skill wins in any case, pi's names stay pi's, and a declined project gives none", () => {
  arrange({
    "../home/.cline/skills/tidy/SKILL.md": skill("tidy"),
    ".cline/skills/tidy/SKILL.md": skill("Tidy"),
    ".cline/skills/pis/SKILL.md": skill("pis"),
    ".cline/skills/loose/SKILL.md": skill("loose", "Use when: testing"),
    ".cline/skills/none/README.md": "",
    "app/a": "",
  });
  const { skills, report } = found(findSkills, setup.skills, { folder: "app", commands: ["skill:pis"] });
  assert.deepEqual(
    skills.map(({ path }) => relative(repo, path)),
    ["../home/.cline/skills/tidy/SKILL.md", ".cline/skills/loose/SKILL.md"],
  );
  assert.equal(skills[0].pathForPi, skills[0].path);
  assert.match(readFileSync(skills[1].pathForPi, "utf8"), /"description":"Use when: testing"/);
  assert.equal(report.leftOut.length, 3);
  assert.deepEqual(
    found(findSkills, setup.skills, { trusted: false }).skills.map(({ name }) => name),
    ["tidy"],
  );
});

test("only a file that is named for an event is a hook", () => {
  const hooks = ["pretooluse.py", "TaskStart"];
  const others = ["README.md", ".gitkeep", "PostToolUse.example", "TaskCancel/a", "lib.sh"];
  arrange(Object.fromEntries([...hooks, ...others].map((name) => [`.clinerules/hooks/${name}`, ""])));
  assert.deepEqual(
    findHooks(repo)
      .map((path) => path.split("/").at(-1))
      .sort(),
    hooks.sort(),
  );
});
