#include "commands/serve.h"

#include "base/os.h"
#include "cline/account.h"
#include "cline/auth.h"
#include "cline/catalog.h"
#include "cline/web.h"
#include "commands/cli.h"
#include "commands/slash.h"
#include "commands/stale_spec.h"
#include "commands/user_state.h"
#include "generated/messages.h"
#include "net/proxy_tls.h"
#include "turn/chat.h"
#include "turn/running_command.h"
#include "turn/tool_call.h"
#include "turn/tool_result.h"

/* The warning comes with a chat, so that someone who uses another provider never sees it. */
static void start_chat(struct job *job, const cJSON *request)
{
    static bool warned;

    if (!warned && spec_is_stale(&job->arena)) {
        warned = true;
        job_say(job, msg_spec_stale(&job->arena));
    }
    chat_start(job, request);
}

static void take_roots(struct job *job, const cJSON *request)
{
    proxy_tls_set_roots(json_get_string(request, "pem"));
    job_done(job, NULL, NULL);
}

const struct operation served_operations[] = {
    { "chat", start_chat },
    { "guard", tool_call_judge },
    { "prepare", command_prepare },
    { "watch", command_watch },
    { "shape", tool_result_shape },
    { "login", auth_login },
    { "key", auth_key },
    { "refresh", auth_refresh },
    { "models", catalog_refresh },
    { "command", slash_start },
    { "status", account_status },
    { "search", web_search },
    { "fetch", web_fetch },
    { "settings", user_state_settings },
    { "notice", user_state_notice },
    { "mcp", user_state_mcp },
    { "mcpOffer", user_state_mcp_offer },
    { "roots", take_roots },
    { 0 },
};

int cli_serve(struct arena *arena, const struct options *options)
{
    (void)arena;
    (void)options;

    /*
     * Ctrl-C and a hang-up of the terminal are pi's to handle; we leave when it closes
     * our input. Leaving in the middle of a refresh would lose the new token.
     */
    os_ignore_interrupts();
    server_run(served_operations);
    return STATUS_OK;
}
