// Tests that get a workspace, and checks that hold for every conversation.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Workspace } from "./workspace.js";

function define(name, options, body) {
  test(name, { timeout: 300_000 }, async (t) => {
    const space = await Workspace.create(options);
    t.after(() => space.close());
    await body(space, t);
    assert.deepEqual(space.service.refusals, [], "the stand-in refused a request");
  });
}

/** A test that needs no pi, or only the newer one. */
export const once = (name, body, options = {}) => define(name, options, body);

export function inBoth(name, body, options = {}) {
  for (const host of ["new", "old"]) define(`${name} (${host} pi)`, { ...options, host }, body);
}

/** In pi's standalone binary too, which runs on Bun. */
export function inAll(name, body, options = {}) {
  inBoth(name, body, options);
  define(`${name} (standalone pi)`, { ...options, host: "bun" }, body);
}

export function has(text, ...parts) {
  for (const part of parts) assert.ok(text?.includes(part), `${JSON.stringify(part)} is not in:\n${text}`);
}

export function lacks(text, ...parts) {
  for (const part of parts) assert.ok(!text.includes(part), `${JSON.stringify(part)} is in:\n${text}`);
}

export const withoutCacheMarks = (messages) =>
  JSON.parse(JSON.stringify(messages, (key, value) => (key === "cache_control" ? undefined : value)));

/** Each request starts with all the messages of the one before. */
export function assertPrefixes(chats) {
  assert.ok(chats.length > 1, "there is nothing to compare");
  for (let i = 1; i < chats.length; i++) {
    const before = withoutCacheMarks(chats[i - 1].body.messages);
    assert.deepEqual(withoutCacheMarks(chats[i].body.messages).slice(0, before.length), before);
  }
}

/** Gives a function that picks a whole number below its argument, the same ones in every run. */
export function seededRandom() {
  let seed = 20261225;
  return (limit) => {
    seed = (seed * 48271) % 2147483647;
    return seed % limit;
  };
}
