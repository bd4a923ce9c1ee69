// As much of the Mach-O format as it takes to check a binary that cannot be run here.
import { createHash } from "node:crypto";

const LOAD_DYLIB = 0xc;
const SYMTAB = 0x2;
const CODE_SIGNATURE = 0x1d;
const CODE_DIRECTORY = 0xfade0c02;

const textAt = (bytes, at) => bytes.toString("latin1", at, bytes.indexOf(0, at));

function* commandsOf(bytes) {
  for (let i = 0, at = 32; i < bytes.readUInt32LE(16); i++, at += bytes.readUInt32LE(at + 4))
    yield { kind: bytes.readUInt32LE(at), at };
}

/** Whether every page has the hash that the signature gives it. */
function signatureHolds(bytes, start) {
  const blobs = Array.from(
    { length: bytes.readUInt32BE(start + 8) },
    (_, i) => start + bytes.readUInt32BE(start + 16 + 8 * i),
  );
  const directory = blobs.find((at) => bytes.readUInt32BE(at) === CODE_DIRECTORY);
  const [hashes, pages, limit] = [16, 28, 32].map((field) => bytes.readUInt32BE(directory + field));
  const size = 2 ** bytes[directory + 39];
  const holds = (_, page) => {
    const hash = createHash("sha256").update(bytes.subarray(page * size, Math.min((page + 1) * size, limit)));
    return hash.digest().equals(bytes.subarray(directory + hashes + 32 * page).subarray(0, 32));
  };
  return limit === start && pages === Math.ceil(limit / size) && Array.from({ length: pages }).every(holds);
}

export function readMachO(bytes) {
  const result = { cpu: bytes.readUInt32LE(4), libraries: [], imports: [] };
  for (const { kind, at } of commandsOf(bytes)) {
    const [first, second, third] = [8, 12, 16].map((field) => bytes.readUInt32LE(at + field));
    if (kind === LOAD_DYLIB) result.libraries.push(textAt(bytes, at + first));
    if (kind === CODE_SIGNATURE) result.signed = signatureHolds(bytes, first);
    for (let symbol = first; kind === SYMTAB && symbol < first + 16 * second; symbol += 16)
      if (bytes[symbol + 4] === 1) result.imports.push(textAt(bytes, third + bytes.readUInt32LE(symbol)));
  }
  return result;
}
