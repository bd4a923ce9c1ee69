/** Changes the session's model. pi's saved default stays as it is. */
import type { Api, Model } from "@earendil-works/pi-ai";
import type { ExtensionAPI, ExtensionContext } from "@earendil-works/pi-coding-agent";
import { say } from "../../../generated/messages.ts";
import { warn } from "../pi.ts";

export const modelName = (model?: Model<Api>): string | undefined => model && `${model.provider}/${model.id}`;

/** `name` is "provider/id". */
export async function switchModel(pi: ExtensionAPI, ctx: ExtensionContext, name?: string): Promise<void> {
  if (!name || name === modelName(ctx.model)) return;
  const model = ctx.modelRegistry.getAll().find((known) => modelName(known) === name);
  const switched = model && (await pi.setModel(model).catch(() => false));
  if (!switched) warn(ctx, say.model_unavailable({ model: name }));
}
