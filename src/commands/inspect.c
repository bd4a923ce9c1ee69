/* The commands that show the spec's effect without pi or an account. */
#include <errno.h>
#include <stdio.h>

#include "base/limits.h"
#include "base/os.h"
#include "base/utf8.h"
#include "cline/completion.h"
#include "commands/cli.h"
#include "config/config.h"
#include "generated/messages.h"
#include "request/functions.h"
#include "request/system.h"
#include "route/routes.h"
#include "spec/wording.h"
#include "turn/translate.h"

#define LOG_LEAD "{\"log\":"
#define MAX_LOG_BYTES (1024 * MIB)

/* The options win over a log's `record`, which may be NULL. Returns an exit status. */
static int make_host(struct arena *arena, const struct options *options, const cJSON *record,
                     struct host *host)
{
    struct toolset *toolset = NEW(arena, struct toolset);
    const char *cwd = options->cwd ? options->cwd : json_get_string(record, "cwd");
    struct buf system = buf_new(arena);
    int error = options->system ? os_read_file(options->system, MAX_REQUEST_BYTES, &system) : 0;

    toolset_init(toolset, arena,
                 record && !options->tools ? json_get(record, "tools")
                                           : toolset_declare(arena, options->tools));
    *host = (struct host){
        .toolset = toolset,
        .workspace = workspace_new(arena, &(struct config){ 0 }, os_current_folder(arena)),
        .model = options->model,
        .system = utf8_repaired(arena, buf_str(&system)).ptr,
    };
    workspace_set_cwd(&host->workspace, arena,
                      path_resolve(&host->workspace, arena, cwd ? cwd : "."));
    if (error)
        return cli_error(STATUS_FAILED, msg_cli_cannot_read(arena, .path = options->system,
                                                            .reason = strerror(error)));
    if (options->cwd && (error = os_stat(path_join(arena, host->workspace.cwd, ".")).error))
        return cli_error(STATUS_FAILED,
                         msg_cli_bad_cwd(arena, .path = options->cwd, .reason = strerror(error)));
    return STATUS_OK;
}

static int print_translation(struct arena *arena, const struct options *options,
                             const cJSON *record)
{
    struct translation_input input = {
        .text = str(json_get_string(record, "text")),
        .reasoning = str(json_get_string(record, "reasoning")),
        .native_calls = json_get(record, "nativeCalls"),
        .cut_short =
            finish_is_cut(options->finish ? options->finish : json_get_string(record, "finish")),
        .explain = options->explain,
    };
    struct host host;
    int status = make_host(arena, options, json_get(record, "tools") ? record : NULL, &host);

    if (!status)
        puts(json_print(arena, translate(arena, &host, &input)));
    return status;
}

/* Prints a line for each reply in a PI_CLINE_LOG file. */
static int replay_log(struct arena *outer, const struct options *options, struct str log)
{
    size_t replies = 0, number = 0;
    int status = STATUS_OK;

    for (struct str line; !status && str_split(&log, '\n', &line);) {
        struct arena arena = { 0 };
        const cJSON *record = json_parse(&arena, line);

        number++;
        if (same(json_get_string(record, "kind"), "reply")) {
            status = print_translation(&arena, options, json_get(record, "data"));
            replies++;
        } else if (!record && !str_is_blank(line)) {
            cli_error(STATUS_OK,
                      msg_cli_log_line_skipped(&arena, .flaw = word_json_refusal(&arena, line),
                                               .line = number));
        }
        arena_release(&arena);
    }
    return replies ? status : cli_error(STATUS_FAILED, msg_cli_log_without_reply(outer));
}

int cli_translate(struct arena *arena, const struct options *options)
{
    struct buf input = buf_new(arena), text = buf_new(arena);
    cJSON *record = json_object(arena);

    if (options->finish && !same(options->finish, "stop") && !same(options->finish, "length"))
        return cli_error(STATUS_USAGE, msg_cli_bad_finish(arena));

    int error = os_read_all(OS_STDIN, MAX_REPLY_BYTES, &input);
    bool is_log = str_starts(buf_str(&input), LOG_LEAD);

    if (error == EFBIG && is_log)
        error = os_read_all(OS_STDIN, MAX_LOG_BYTES, &input);
    if (error)
        return cli_error(STATUS_FAILED,
                         error == EFBIG
                             ? msg_cli_input_too_large(arena, .reply_mib = MAX_REPLY_BYTES / MIB,
                                                       .log_mib = MAX_LOG_BYTES / MIB)
                             : msg_cli_cannot_read_input(arena, .reason = strerror(error)));
    if (is_log)
        return replay_log(arena, options, buf_str(&input));
    utf8_add_repaired(&text, utf8_without_bom(buf_str(&input)));
    json_add_string(arena, record, "text", text.ptr);
    return print_translation(arena, options, record);
}

int cli_prompt(struct arena *arena, const struct options *options)
{
    bool native = same(options->dialect, "native");
    struct host host;

    if (options->dialect && !native && !same(options->dialect, "xml"))
        return cli_error(STATUS_USAGE, msg_cli_bad_dialect(arena));

    int status = make_host(arena, options, NULL, &host);

    if (status)
        return status;

    const char *prompt = system_prompt(arena, &host, native);

    puts(prompt);
    if (native)
        printf("\n%s\n", json_print(arena, request_functions(arena, &host)));
    fflush(stdout);
    fprintf(stderr, "%s\n",
            options->system ? msg_cli_prompt_size(arena, .bytes = strlen(prompt))
                            : msg_cli_own_prompt_size(arena, .bytes = strlen(prompt)));
    return STATUS_OK;
}

static const char *describe_routes(struct arena *arena, const struct tool *tool)
{
    struct buf text = buf_new(arena);

    if (tool->show.len)
        return tool->ends_turn ? msg_cli_shown_ends(arena) : msg_cli_shown_goes_on(arena);
    EACH(route, tool->routes)
        if (route == tool->routes.at || !same(route->tool, route[-1].tool))
            buf_printf(&text, "%s, ", route->tool);
    return text.len ? msg_cli_else_fallback(arena, .tools = text.ptr) : msg_cli_fallback(arena);
}

int cli_tools(struct arena *arena, const struct options *options)
{
    struct host host;
    int status = make_host(arena, options, NULL, &host);

    if (status)
        return status;
    puts(msg_cli_tools_heading(arena));
    EACH(tool, spec_tools)
        if (toolset_find(host.toolset, str(tool->name)) == tool)
            printf("%-28s %-8s %s\n", tool->name,
                   !host.toolset->empty && routes_offer(&host, tool) ? "yes" : "no",
                   describe_routes(arena, tool));
    EACH(tool, host.toolset->foreign)
        printf("%-28s %-8s %s\n", tool->name, "yes", msg_cli_pis_own_tool(arena));
    return STATUS_OK;
}
