/** Puts our wrappers in the place of pi's own tools, once a Cline model is used. */
import type { ExtensionAPI, ExtensionContext } from "@earendil-works/pi-coding-agent";
import type { Parts } from "../core.ts";
import { createWriteToolDefinition, PROVIDER } from "../pi.ts";

/** Has `register` register the wrapper of `name`, unless another extension provides that tool. */
export function wrapBuiltin({ pi, sessions }: Parts, name: string, register: (cwd: string) => void): void {
  const sourceOf = () => pi.getAllTools().find((tool) => tool.name === name)?.sourceInfo;

  function wrap({ cwd }: ExtensionContext): void {
    if (sourceOf()?.source !== "builtin") return;
    const active = pi.getActiveTools();
    register(cwd);
    // Registering a tool switches on again all that --tools names.
    pi.setActiveTools(active);
    sessions.ownPath = sourceOf()?.path;
  }

  // Register late, so that another extension's tool of this name is there first.
  pi.on("before_agent_start", (_event, ctx) => {
    if (ctx.model?.provider === PROVIDER) wrap(ctx);
  });
  // A virtual model, or a switch within a run, shows only in the message.
  pi.on("message_end", ({ message }, ctx) => {
    if (message.role === "assistant" && message.provider === PROVIDER) wrap(ctx);
  });
}

/** Another extension's approval may wait after our hook has run, and the user may save the file meanwhile. */
export function wrapWrite(pi: ExtensionAPI, parts: Parts): void {
  wrapBuiltin(parts, "write", (cwd) => {
    const write = createWriteToolDefinition(cwd);
    pi.registerTool({
      ...write,
      async execute(callId, input, signal, onUpdate, ctx) {
        await parts.guard.checkAgain({ type: "tool_call", toolCallId: callId, toolName: "write", input }, ctx);
        return write.execute(callId, input, signal, onUpdate, ctx);
      },
    });
  });
}
