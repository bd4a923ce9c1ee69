#include "plan/bind.h"

#include "base/limits.h"
#include "base/utf8.h"
#include "generated/messages.h"
#include "plan/convert.h"

#define LONGEST_SUBJECT 160

struct binder {
    struct arena *arena;
    const struct call *call;
    struct bound_call bound;
};

/* Sets the call's refusal, unless it has one already. */
static void refuse(struct binder *binder, const char *refusal)
{
    if (!binder->bound.refusal)
        binder->bound.refusal = refusal;
}

static const char *word_doubt(struct arena *arena, const struct call *call, const char *tool)
{
    switch (call->doubt) {
    case DOUBT_FENCED:
    case DOUBT_QUOTED:
        return msg_mistake_quoted(arena, .tool = tool);
    case DOUBT_THINKING:
        return msg_mistake_in_thinking(arena, .tool = tool);
    case DOUBT_OPEN_ENDED:
    case DOUBT_CUT:
        return msg_mistake_cut(arena, .tool = tool);
    case DOUBT_UNCLOSED:
        return msg_mistake_unclosed(arena, .tool = tool, .param = call->culprit);
    case DOUBT_MALFORMED:
        return msg_mistake_malformed(arena, .tool = tool, .problem = call->culprit);
    case DOUBT_UNREAD:
        return msg_unread(arena);
    case DOUBT_NONE:
        break;
    }
    return NULL;
}

static void refuse_doubt(struct binder *binder)
{
    const struct call *call = binder->call;
    bool shown_anyway = call->tool && call->tool->show.len && call->args;
    bool runs_anyway = call->tool && call->tool->read_only && call->doubt < DOUBT_CUT;

    /* Report an unknown tool rather than the doubt, unless the call was cut off. */
    binder->bound.doubted = call->doubt && !shown_anyway && !runs_anyway &&
                            (call->tool || call->doubt >= DOUBT_OPEN_ENDED);
    if (binder->bound.doubted)
        refuse(binder, word_doubt(binder->arena, call, binder->bound.name));
}

static void bind_value(struct binder *binder, const struct param *param, const cJSON *value)
{
    const struct tool *tool = binder->bound.tool;
    const char *expected = NULL;
    bool may_be_escaped = binder->call->from_markup && !call_has_attribute(binder->call, value);

    /* A value for a tool that pi declares is converted later, by that tool's JSON Schema. */
    if (!tool->schema || param->type != TYPE_SNIPPET)
        value = convert_value(binder->arena, param, value, &expected);
    if (value && param->type == TYPE_COMMAND && may_be_escaped) {
        value = json_string(binder->arena, decode_command(binder->arena, value->valuestring));
        if (!value && !is_harmless(tool))
            refuse(binder, msg_mistake_half_escaped(binder->arena, .tool = binder->bound.name,
                                                    .param = param->name));
    }
    if (expected && !param->advisory &&
        (param->required || !is_harmless(tool) || TRAITS(param).body || param->type == TYPE_PATH ||
         param->type == TYPE_ENUM))
        refuse(binder, msg_mistake_bad_value(binder->arena, .tool = binder->bound.name,
                                             .param = param->name, .expected = expected));

    if (param->unsupported && value && !cJSON_IsFalse(value))
        refuse(binder, msg_mistake_unsupported(binder->arena, .tool = binder->bound.name,
                                               .param = param->name));

    const cJSON *earlier = json_get(binder->bound.values, param->name);

    if (!earlier)
        json_add(binder->arena, binder->bound.values, param->name, value);
    else if (value && !param->advisory && !cJSON_Compare(earlier, value, true))
        refuse(binder, msg_mistake_repeated(binder->arena, .tool = binder->bound.name,
                                            .param = param->name));
}

static void finish(struct binder *binder, struct bound_calls *out)
{
    const struct tool *tool = binder->bound.tool;

    EACH(param, tool->params)
        if (param->required && !json_get(binder->bound.values, param->name))
            refuse(binder, msg_mistake_missing(binder->arena, .tool = binder->bound.name,
                                               .param = param->name));
    PUSH(binder->arena, *out, binder->bound);
}

/* Whether a second value for the main parameter starts a second call. If not, it is refused. */
static bool may_list_subjects(const struct call *call)
{
    EACH(param, call->tool->params)
        if (param->type == TYPE_BATCH && call->from_markup && !same(call->name, call->tool->name))
            return true;
    return call->tool->read_only;
}

/*
 * Accepts an object or array as the content of a JSON file, as in {"path": "a.json", "content":
 * {"b": 1}}, and returns it as text. Any other value is returned as it is.
 */
static const cJSON *as_file_text(const struct binder *binder, const struct param *param,
                                 const cJSON *value, const cJSON *args)
{
    JSON_EACH(arg, cJSON_IsObject(value) || cJSON_IsArray(value) ? args : NULL) {
        const struct param *other = tool_param(binder->bound.tool, str(arg->string));

        if (other && other->type == TYPE_PATH &&
            path_ends_in(cJSON_GetStringValue(arg), param->json_for)) {
            struct buf text = buf_new(binder->arena);

            json_write_indented(&text, value);
            return json_string(binder->arena, text.ptr);
        }
    }
    return value;
}

/*
 * Binds the members of `args`; if `args` is no object, binds it as the main parameter. Returns the
 * member that is a batch, if there is one.
 */
static const cJSON *bind_members(struct binder *binder, const cJSON *args, struct bound_calls *out)
{
    const struct tool *tool = binder->bound.tool;
    const struct param *main = tool_main_param(tool);
    const cJSON *batch = NULL;

    if (!cJSON_IsObject(args)) {
        if (main)
            bind_value(binder, main, args);
        return NULL;
    }
    JSON_EACH(arg, args) {
        const struct param *param = tool_param(tool, str(arg->string));

        if (param && param == main && may_list_subjects(binder->call) &&
            json_get(binder->bound.values, param->name) && out->len <= MAX_CALLS_PER_REPLY) {
            finish(binder, out);
            binder->bound.values = json_object(binder->arena);
        }
        if (param && param->repeats && json_get(binder->bound.values, param->name) &&
            out->len <= MAX_CALLS_PER_REPLY) {
            finish(binder, out);
            binder->bound.values =
                json_with(binder->arena, binder->bound.values, param->name, NULL);
        }
        if (param && param->type == TYPE_BATCH)
            batch = arg;
        else if (param)
            bind_value(binder, param, as_file_text(binder, param, arg, args));
        else if (tool->schema)
            json_add(binder->arena, binder->bound.values, arg->string, arg);
    }
    return batch;
}

static void bind_batch(struct binder *binder, const cJSON *batch, struct bound_calls *out)
{
    const char *expected = NULL;
    const cJSON *items =
        convert_value(binder->arena, &(struct param){ .type = TYPE_BATCH }, batch, &expected);
    const struct param *main = tool_main_param(binder->bound.tool);

    if (expected)
        refuse(binder, msg_mistake_bad_value(binder->arena, .tool = binder->bound.name,
                                             .param = batch->string, .expected = expected));
    if (json_first(items) && main && json_get(binder->bound.values, main->name))
        refuse(binder, msg_mistake_repeated(binder->arena, .tool = binder->bound.name,
                                            .param = main->name));
    if (binder->bound.refusal || !json_first(items)) {
        finish(binder, out);
        return;
    }
    JSON_EACH(item, items) {
        struct binder one = *binder;

        one.bound.values = json_object(binder->arena);
        bind_members(&one, item, out);
        JSON_EACH(common, binder->bound.values)
            if (!json_get(one.bound.values, common->string))
                json_add(binder->arena, one.bound.values, common->string, common);
        finish(&one, out);
        if (out->len > MAX_CALLS_PER_REPLY)
            break;
    }
}

void bind_call(struct arena *arena, const struct call *call, size_t origin, struct bound_calls *out)
{
    const char *name = call->tool ? call->tool->name : utf8_one_line(arena, str(call->name), 64);
    struct binder binder = {
        arena,
        call,
        { call->tool, *name ? name : msg_the_call(arena), json_object(arena), .origin = origin },
    };

    refuse_doubt(&binder);
    if (!call->tool)
        refuse(&binder, msg_mistake_unknown_tool(binder.arena, .tool = binder.bound.name));
    if (!call->tool || !call->args) {
        PUSH(arena, *out, binder.bound);
        return;
    }

    const cJSON *batch =
        cJSON_IsArray(call->args) ? call->args : bind_members(&binder, call->args, out);

    if (batch)
        bind_batch(&binder, batch, out);
    else
        finish(&binder, out);
}

struct strings subject_params(const struct tool *tool)
{
    if (!tool)
        return (struct strings){ 0 };

    const struct param *first = tool->params.at;

    if (!tool->subject.len && !tool->show.len && first &&
        (!TRAITS(first).body || first->type == TYPE_COMMAND))
        return (struct strings){ &first->name, 1 };
    return tool->subject;
}

const char *bound_header(struct arena *arena, const struct bound_call *bound)
{
    struct strings names = subject_params(bound->tool);
    const char *call = bound->name;

    EACH(name, names) {
        const char *value = json_get_string(bound->values, *name);
        const char *subject = utf8_one_line(arena, str(value), LONGEST_SUBJECT);

        if (value && call == bound->name)
            call = msg_call_for(arena, .call = call, .subject = subject);
        else if (value)
            call = msg_call_in(arena, .call = call, .subject = subject);
    }
    return format(arena, "[%s]", call);
}
