#include "cline/web.h"

#include "base/utf8.h"
#include "cline/api.h"
#include "generated/messages.h"

/* The limit of a result, the same as that of pi's own tools. */
#define MOST_BYTES ((size_t)50 * 1024)

static void post(struct job *job, const char *path, const cJSON *body,
                 void (*on_http)(struct job *job))
{
    api_request(job,
                &(struct api_request){
                    .path = path, .body = str(json_print(&job->arena, body)), .authorized = true },
                on_http);
}

/* The response's data if it has `member`; otherwise fails the job and returns NULL. */
static const cJSON *data_with(struct job *job, const char *member)
{
    const cJSON *data = api_result(&job->http);

    if (!json_get(data, member))
        api_fail(job);
    return json_get(data, member) ? data : NULL;
}

static void end_with(struct job *job, struct str text)
{
    struct buf out = buf_new(&job->arena);

    utf8_add_printable(&out, utf8_cut(text, MOST_BYTES));
    if (text.len > MOST_BYTES)
        buf_printf(&out, "\n%s", msg_web_cut(&job->arena, .limit = MOST_BYTES / 1024));
    job_done(job, out.ptr, NULL);
}

static void on_results(struct job *job)
{
    const cJSON *data = data_with(job, "results");
    struct buf list = buf_new(&job->arena);

    JSON_EACH(result, json_get(data, "results")) {
        buf_separate(&list, "\n");
        buf_printf(&list, "- %s\n  %s",
                   utf8_one_line(&job->arena, str(json_get_string(result, "title")), 300),
                   str(json_get_string(result, "url")).ptr);
    }
    if (data)
        end_with(job, list.len ? buf_str(&list) : str(msg_web_no_results(&job->arena)));
}

void web_search(struct job *job, const cJSON *request)
{
    /* The service takes neither both lists nor an empty one. */
    const char *list =
        json_first(json_get(request, "allowed_domains")) ? "allowed_domains" : "blocked_domains";
    cJSON *body = json_object(&job->arena);

    json_add(&job->arena, body, "query", json_get(request, "query"));
    if (json_first(json_get(request, list)))
        json_add(&job->arena, body, list, json_get(request, list));
    post(job, "/api/v1/search/websearch", body, on_results);
}

static void on_page(struct job *job)
{
    const cJSON *data = data_with(job, "result");
    size_t status = json_get_count(data, "fetchStatus");
    const char *text = str(json_get_string(data, "result")).ptr;

    if (data)
        end_with(job, str(status >= 400
                              ? msg_web_page_status(&job->arena, .text = text, .status = status)
                              : text));
}

void web_fetch(struct job *job, const cJSON *request)
{
    const char *prompt = json_get_string(request, "prompt");
    cJSON *body = json_object(&job->arena);

    json_add(&job->arena, body, "Url", json_get(request, "url"));
    json_add_string(&job->arena, body, "Prompt",
                    prompt ? prompt : msg_web_default_prompt(&job->arena));
    post(job, "/api/v1/search/webfetch", body, on_page);
}

/* Adds a tool with one required string, and returns the `properties` of its schema. */
static cJSON *add_tool(struct arena *arena, cJSON *tools, const char *op, const char *required)
{
    cJSON *tool = json_add_object(arena, tools, NULL);
    cJSON *schema = json_add_object(arena, tool, "parameters");
    cJSON *properties = json_add_object(arena, schema, "properties");

    /* The prefix keeps these from replacing another extension's tools for the web. */
    json_add_string(arena, tool, "name", format(arena, "cline_web_%s", op));
    json_add_string(arena, tool, "op", op);
    json_add_string(arena, schema, "type", "object");
    json_add_string(arena, json_add_array(arena, schema, "required"), NULL, required);
    json_add_string(arena, json_add_object(arena, properties, required), "type", "string");
    return properties;
}

cJSON *web_tools(struct arena *arena)
{
    const cJSON *list =
        json_parse(arena, str("{\"type\":\"array\",\"items\":{\"type\":\"string\"}}"));
    cJSON *tools = json_array(arena);
    cJSON *search = add_tool(arena, tools, "search", "query");
    cJSON *fetch = add_tool(arena, tools, "fetch", "url");

    json_add(arena, search, "allowed_domains", list);
    json_add(arena, search, "blocked_domains", list);
    json_add_string(arena, json_add_object(arena, fetch, "prompt"), "type", "string");
    return tools;
}
