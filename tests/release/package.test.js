// The tarball that RELEASE names, as a user gets it. `npm run release` runs this.
import assert from "node:assert/strict";
import * as fs from "node:fs";
import { join } from "node:path";
import { overHttps } from "../support/certificate.js";
import { assertTurnWorks, installTarball, must } from "../support/install.js";
import { has, inAll, lacks, once } from "../support/suite.js";
import { ROOT } from "../support/workspace.js";
import { readMachO } from "./macho.js";

const { RELEASE } = process.env;
const OLDEST_GLIBC = 17;

async function unpack(space) {
  await must("tar", ["-xzf", RELEASE, "-C", space.root]);
  return join(space.root, "package/prebuilt");
}

inAll("installed with no compiler and no install script, a tool turn over HTTPS works", async (space) => {
  const { version } = await installTarball(space, RELEASE);
  space.env.SSL_CERT_FILE = await overHttps(space);
  space.limitPath(["sh", "env", "node", "npm"]);
  lacks(await assertTurnWorks(space), "Building");
  has((await space.ask([], { prompt: "/cline doctor" })).stderr, "linux-x64/pi-cline (shipped", `pi-cline ${version}`);
});

for (const name of ["linux-x64/pi-cline-gnutls", "linux-arm64/pi-cline", "linux-arm64/pi-cline-gnutls"]) {
  once(`${name} refuses an unknown certificate, and makes a tool turn with a known one`, async (space) => {
    const emulator = name.includes("arm64") ? `qemu-aarch64-static -L '${join(ROOT, "build-release/arm64")}'` : "";
    const binary = join(await unpack(space), name);
    space.env.PI_CLINE_BIN = space.write("../run", `#!/bin/sh\nexec ${emulator} '${binary}' "$@"\n`, 0o755);
    const ca = await overHttps(space);
    has((await space.ask([])).error, "TLS certificate could not be verified");
    space.env.NODE_EXTRA_CA_CERTS = ca;
    await assertTurnWorks(space);
  });
}

once("the Linux binaries ask only for libcurl and an old glibc", async (space) => {
  const prebuilt = await unpack(space);
  for (const name of ["x64", "arm64"].flatMap((cpu) => [`linux-${cpu}/pi-cline`, `linux-${cpu}/pi-cline-gnutls`])) {
    const text = await must("readelf", ["-dV", join(prebuilt, name)]);
    const needed = [...text.matchAll(/Shared library: \[(.*)\]/g)].map((match) => match[1]);
    assert.deepEqual(
      needed.filter((library) => !/^(lib(c|m|pthread|dl|rt)\.so|ld-linux)/.test(library)),
      [name.endsWith("gnutls") ? "libcurl-gnutls.so.4" : "libcurl.so.4"],
    );
    assert.equal(Math.max(...[...text.matchAll(/GLIBC_2\.(\d+)/g)].map((match) => Number(match[1]))), OLDEST_GLIBC);
    lacks(text, "CURL_", "RUNPATH", "RPATH");
  }
  for (const holder of ["cJSON", "zig", "glibc", "curl", "musl", "TRE", "mingw-w64"])
    assert.match(fs.readFileSync(join(prebuilt, `LICENSE.${holder}`), "utf8"), /Copyright/);
});

once("the macOS binaries import only what the system has, and the arm64 one is signed", async (space) => {
  const prebuilt = await unpack(space);
  const linux = await must("readelf", ["--dyn-syms", "-W", join(prebuilt, "linux-x64/pi-cline")]);
  for (const [cpu, type] of Object.entries({ arm64: 0x100000c, x64: 0x1000007 })) {
    const bytes = fs.readFileSync(join(prebuilt, `darwin-${cpu}/pi-cline`));
    const binary = readMachO(bytes);
    assert.equal(binary.cpu, type);
    assert.deepEqual(binary.libraries.sort(), ["/usr/lib/libSystem.B.dylib", "/usr/lib/libcurl.4.dylib"]);
    assert.deepEqual(
      binary.imports.flatMap((name) => (name.startsWith("_curl_") ? name.slice(1) : [])).sort(),
      [...new Set(linux.match(/curl_\w+/g))].sort(),
    );

    // macOS runs an unsigned program only on Intel.
    if (cpu === "x64") continue;
    assert.equal(binary.signed, true);
    bytes[20_000] ^= 1;
    assert.equal(readMachO(bytes).signed, false);
  }
});
