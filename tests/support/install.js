// Installing as a pi user does, outside the checkout.
import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { once as emitted } from "node:events";
import * as fs from "node:fs";
import http from "node:http";
import { join } from "node:path";
import { hashOfSources } from "../../src/extension/subprocess/sources.ts";
import { HOSTS, ROOT, run, xml } from "./workspace.js";

export async function must(command, args, options) {
  const result = await run(command, args, { timeout: 280_000, ...options });
  assert.equal(result.status, 0, result.stdout + result.stderr);
  return result.stdout;
}

/** A repository of the working tree, which need not be committed or even be a checkout. */
export async function copyProject(space) {
  const copy = join(space.root, "pi-cline");
  const filter = (path) => !/^(build|node_modules|\.git$)/.test(path.slice(ROOT.length));
  const identity = ["-c", "user.name=test", "-c", "user.email=test@example.com"];
  fs.cpSync(ROOT, copy, { recursive: true, filter });
  for (const args of [
    ["init", "-q"],
    ["add", "."],
    [...identity, "commit", "-qm", "Copy"],
  ])
    await must("git", args, { cwd: copy });
  return copy;
}

export async function serve(space, handler) {
  const server = http.createServer(handler);
  await emitted(server.listen(0, "127.0.0.1"), "listening");
  space.cleanups.push(() => server.close());
  return `http://127.0.0.1:${server.address().port}`;
}

export async function install(space, source) {
  space.extensions = [];
  delete space.env.PI_CLINE_BIN;
  Object.assign(space.env, {
    npm_config_prefix: join(space.root, "global"),
    npm_config_audit: "false",
    npm_config_update_notifier: "false",
  });
  space.env.npm_config_registry ??= space.service.url; // nothing may be needed from a registry
  await must(process.execPath, [HOSTS[space.host] ?? HOSTS.new, "install", source], {
    cwd: space.work,
    env: space.env,
  });
}

export async function assertTurnWorks(space) {
  const result = await space.ask([xml("write_to_file", { path: "made", content: "yes" })]);
  assert.equal(space.read("made"), "yes", result.stderr + result.error);
  fs.rmSync(join(space.work, "made"));
  return result.stderr;
}

/** From a registry on loopback that has only this tarball. No install script runs. */
export async function installTarball(space, tarball) {
  const bytes = fs.readFileSync(tarball);
  const manifest = JSON.parse(await must("tar", ["-xzOf", tarball, "package/package.json"]));
  const integrity = `sha512-${createHash("sha512").update(bytes).digest("base64")}`;
  space.env.npm_config_ignore_scripts = "true";
  space.env.npm_config_registry = await serve(space, ({ url }, response) => {
    const dist = { tarball: `${space.env.npm_config_registry}/package.tgz`, integrity };
    const listing = {
      name: "pi-cline",
      "dist-tags": { latest: manifest.version },
      versions: { [manifest.version]: { ...manifest, dist } },
    };
    if (url === "/package.tgz") response.end(bytes);
    else
      response
        .writeHead(url === "/pi-cline" ? 200 : 404, { "Content-Type": "application/json" })
        .end(JSON.stringify(listing));
  });
  await install(space, "npm:pi-cline");
  return manifest;
}

/** Gives `copy` a shipped binary for this machine, that matches its sources. */
export function ship(copy, binaries) {
  const folder = join(copy, "prebuilt", `${process.platform}-${process.arch}`);
  fs.mkdirSync(folder, { recursive: true });
  for (const [name, content] of Object.entries(binaries)) fs.writeFileSync(join(folder, name), content);
  fs.writeFileSync(join(copy, "prebuilt/sources.sha256"), hashOfSources(copy));
}
