/** Opens a task of Cline's, which the subprocess has converted, as a new session. */
import type { ExtensionCommandContext } from "@earendil-works/pi-coding-agent";
import { emptyReply, PROVIDER } from "../pi.ts";
import type { ResumedTask } from "../subprocess/protocol.ts";

/** `warnings` are shown again, since the new session clears the screen. */
export async function openTask(ctx: ExtensionCommandContext, task: ResumedTask, warnings: string[]): Promise<void> {
  // With an `api` of its own, no provider takes a reply for one of its own and expects signed thinking.
  const reply = emptyReply({ api: "cline-task", provider: PROVIDER, id: "unknown" });

  await ctx.newSession({
    async setup(session) {
      const { model } = session.buildSessionContext();
      const ids = task.messages.map((message) =>
        session.appendMessage(message.role === "assistant" ? { ...reply, ...message } : message),
      );
      const cut = task.compaction;
      if (cut) session.appendCompaction(cut.summary, ids[cut.firstKept] ?? null, cut.tokensBefore);
      // pi reopens a session with the model of its last reply, unless a choice follows that.
      if (model) session.appendModelChange(model.provider, model.modelId);
      session.appendSessionInfo(task.name);
    },
    async withSession({ hasUI, ui }) {
      if (hasUI && warnings.length) ui.notify(warnings.join("\n"), "warning");
    },
  });
}
