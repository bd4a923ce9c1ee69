/** The cline_notice tool. It shows an answer that pi-cline itself gives to the model, and keeps pi's loop going. */
import type { ExtensionAPI, ToolDefinition } from "@earendil-works/pi-coding-agent";
import { say } from "../../../generated/messages.ts";
import { PROVIDER, setActive, Text } from "../pi.ts";

const NAME = "cline_notice";

interface Notice {
  summary?: string;
  failed?: boolean;
}

const resultOf = ({ summary }: Notice) => [{ type: "text" as const, text: summary || say.notice_carry_on() }];

const look: Pick<ToolDefinition, "renderShell" | "renderCall" | "renderResult"> = {
  renderShell: "self",
  renderCall(args, theme) {
    const { summary, failed } = args as Notice;
    return new Text(summary ? theme.fg(failed ? "warning" : "muted", summary) : "", 1, 0);
  },
  renderResult: () => new Text("", 0, 0),
};

export function registerNotice(pi: ExtensionAPI): void {
  pi.registerTool({
    name: NAME,
    label: "Cline",
    description: say.notice_description(),
    parameters: { type: "object", properties: { summary: { type: "string" }, failed: { type: "boolean" } } },
    exposure: "model-only",
    async execute(_id, args) {
      const notice = args as Notice;
      if (notice.failed) throw new Error(notice.summary);
      return { content: resultOf(notice), details: undefined };
    },
    ...look,
  });

  const offerTo = (provider: string | undefined): void => setActive(pi, [NAME], provider === PROVIDER);
  pi.on("session_start", (_event, ctx) => offerTo(ctx.model?.provider));
  pi.on("before_agent_start", (_event, ctx) => offerTo(ctx.model?.provider));
  pi.on("model_select", (event) => offerTo(event.model.provider));

  // Replace pi's "not found" result with the notice: under --tools, cline_notice is not registered.
  const notices = new Map<string, Notice>();
  pi.registerToolRenderer((name, next) => (name === NAME ? look : next()));
  pi.on("tool_execution_start", (event) => {
    if (event.toolName === NAME) notices.set(event.toolCallId, event.args);
  });
  pi.on("tool_execution_end", (event) => {
    const notice = notices.get(event.toolCallId);
    if (notice) event.result.content.splice(0, Infinity, ...resultOf(notice));
    notices.delete(event.toolCallId);
  });
}
