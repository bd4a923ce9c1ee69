/** Finds out whether an extension has pruned the context, by comparing it with the session. */
import { isDeepStrictEqual } from "node:util";
import type { Message } from "@earendil-works/pi-ai";
import type { ExtensionContext } from "@earendil-works/pi-coding-agent";
import { convertToLlm, sessionEntryToContextMessages } from "../pi.ts";

/** Enough of a picture's data to tell it from another. */
const PICTURE_TAIL = 256;

/** pi itself leaves a failed attempt out of the context when it retries. */
const isKept = (message: Message): boolean => message.role !== "assistant" || message.stopReason !== "error";

const repliesAndResults = (messages: Message[]): unknown[] =>
  messages
    .filter((message) => (message.role === "assistant" || message.role === "toolResult") && isKept(message))
    .map((message) => message.content);

function withShortPictures(message: Message): Message {
  if (typeof message.content === "string") return message;
  const content = message.content.map((block) =>
    block.type === "image" ? { ...block, data: block.data.slice(-PICTURE_TAIL) } : block,
  );
  return { ...message, content } as Message;
}

/** The session's messages since its last compaction; undefined if `context` has all their replies and results. */
export function unprunedMessages(
  session: ExtensionContext["sessionManager"],
  context: Message[],
): Message[] | undefined {
  const stored = convertToLlm(session.buildContextEntries().flatMap(sessionEntryToContextMessages));
  if (isDeepStrictEqual(repliesAndResults(stored), repliesAndResults(context))) return undefined;
  return stored.filter(isKept).map(withShortPictures);
}
