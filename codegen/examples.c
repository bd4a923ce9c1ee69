/* Runs the spec's examples against the tables that are linked in. */
#include "emit.h"
#include "pattern.h"
#include "turn/translate.h"

#define FOLDER "/project"

struct runner {
    struct diag diag;
    struct spec spec;
    size_t passed, failed;
};

/* YAML does not say whether 5 or yes is text, so scalars are compared by what they read as. */
static bool agrees(struct arena *arena, const cJSON *wanted, const cJSON *actual)
{
    bool truth;

    if (!actual)
        return false;
    if (cJSON_IsString(wanted) && cJSON_IsBool(actual))
        return parse_bool(str(wanted->valuestring), &truth) && truth == cJSON_IsTrue(actual);
    if (!cJSON_IsObject(wanted) && !cJSON_IsArray(wanted))
        return same(json_as_text(arena, wanted), json_as_text(arena, actual));
    if (cJSON_IsObject(wanted) != cJSON_IsObject(actual) ||
        cJSON_GetArraySize(wanted) != cJSON_GetArraySize(actual))
        return false;

    const cJSON *next = actual->child;

    JSON_EACH(item, wanted) {
        if (!agrees(arena, item, item->string ? json_get(actual, item->string) : next))
            return false;
        next = next->next;
    }
    return true;
}

static void mismatch(struct diag *diag, const struct node *wanted, const char *relation,
                     const cJSON *actual)
{
    diag_error(diag, wanted->place, "example fails: wanted %s%s, actual %s", relation,
               json_print(diag->arena, node_to_json(diag->arena, wanted)),
               json_print(diag->arena, actual));
}

static void check_call(struct diag *diag, const struct node *wanted, const cJSON *result)
{
    const cJSON *call = json_first(json_get(result, "calls")), *args = json_get(call, "arguments");

    if (!same(node_text(wanted, "tool"), json_get_string(call, "name"))) {
        mismatch(diag, node_get(wanted, "tool"), "a call of ", call ? call : result);
        return;
    }
    if (node_has(wanted, "args") &&
        !agrees(diag->arena, node_to_json(diag->arena, node_get(wanted, "args")), args))
        mismatch(diag, node_get(wanted, "args"), "", args);
    EACH_NODE(part, wanted, "has")
        if (!str_has(str(json_as_text(diag->arena, json_get(args, part->key))), part->text))
            mismatch(diag, part, "text containing ", json_get(args, part->key));
}

/* `wanted` may name a sentence by its id, as in {{no_match}}. */
static void check_told(struct runner *runner, const struct node *wanted, const cJSON *result)
{
    struct diag *diag = &runner->diag;
    const cJSON *notice = json_first(json_get(result, "notices"));
    const char *problem;
    const char *pattern =
        pattern_expand(diag->arena, &runner->spec, str(wanted->text), true, &problem);

    if (!pattern)
        diag_error(diag, wanted->place, "%s", problem);
    else if (!pattern_occurs(diag->arena, str(cJSON_GetStringValue(notice)), pattern))
        mismatch(diag, wanted, "an answer containing ",
                 notice ? notice : json_get(result, "calls"));
}

static struct host make_host(struct arena *arena, const struct node *example)
{
    struct toolset *toolset = NEW(arena, struct toolset);
    struct buf names = buf_new(arena);
    struct host host = {
        .toolset = toolset,
        .workspace = { .cwd = FOLDER,
                       .root = FOLDER,
                       .home = "/home/user",
                       .programs = node_to_json(arena, node_get(example, "programs")),
                       .files = json_object(arena),
                       .no_disk = true },
        .system = node_text(example, "system"),
        .env = node_to_json(arena, node_get(example, "env")),
    };

    /* An example gives the same result on every machine. */
    path_style = same(node_text(example, "os"), "Windows") ? PATHS_WINDOWS : PATHS_POSIX;
    EACH_NODE(name, example, "tools")
        buf_printf(&names, "%s,", name->text);
    if (!node_has(example, "tools")) {
        JSON_EACH(declaration, toolset_declare(arena, NULL))
            buf_printf(&names, "%s,", json_get_string(declaration, "name"));
        buf_puts(&names, node_text(node_get(example, "pi"), "tool"));
    }
    toolset_init(toolset, arena, toolset_declare(arena, names.ptr));
    EACH_NODE(file, example, "files")
        json_add_string(arena, host.workspace.files,
                        path_resolve(&host.workspace, arena, file->key), file->text);
    return host;
}

static void run_example(struct runner *runner, const struct node *example, struct trace *trace)
{
    struct diag *diag = &runner->diag;
    struct arena *arena = diag->arena;
    struct host host = make_host(arena, example);
    const cJSON *result = translate(
        arena, &host,
        &(struct translation_input){ str(node_text(example, "call")), str(""), .trace = trace });
    size_t errors = diag->errors.len;

    if (node_has(example, "pi"))
        check_call(diag, node_get(example, "pi"), result);
    if (node_has(example, "shown") &&
        !same(node_text(example, "shown"), json_get_string(result, "text")))
        mismatch(diag, node_get(example, "shown"), "", json_get(result, "text"));
    if (node_has(example, "told"))
        check_told(runner, node_get(example, "told"), result);
    *(errors == diag->errors.len ? &runner->passed : &runner->failed) += 1;
}

static void note_gap(const struct node *node, const char *what)
{
    fprintf(stderr, "%s:%zu:%zu: warning: this %s has no example\n", node->place.source->path,
            node->place.line, node->place.column, what);
}

/* `number` counts the tool's routes from 0; NOT_FOUND stands for its fallback. */
static bool was_taken(const struct trace *trace, const struct node *tool, size_t number)
{
    const struct tool *linked = spec_tools.at;

    while (linked < &LAST(spec_tools) && !same(linked->name, node_text(tool, "name")))
        linked++;

    const struct route *route = number < linked->routes.len ? &linked->routes.at[number] : NULL;

    EACH(action, trace->actions)
        if (!route           ? action->kind == ACTION_FALLBACK
            : route->forward ? !action->route && same(action->tool, route->tool)
                             : action->route == route)
            return true;
    return false;
}

static void run_tool(struct runner *runner, const struct node *tool)
{
    struct trace trace = { 0 };
    size_t number = 0;

    EACH_NODE(example, tool, "examples")
        run_example(runner, example, &trace);
    EACH_NODE(route, tool, "pi")
        if (!was_taken(&trace, tool, number++))
            note_gap(route, "route");
    if (node_has(tool, "fallback") && !was_taken(&trace, tool, NOT_FOUND))
        note_gap(node_get(tool, "fallback"), "fallback");
}

int main(int argc, char **argv)
{
    struct arena arena = { 0 };
    struct runner runner = { .diag.arena = &arena };

    if (argc != 2) {
        fputs("usage: pi-cline-examples SPEC_FOLDER\n", stderr);
        return 2;
    }
    spec_load(&runner.diag, argv[1], &runner.spec);
    spec_check(&runner.diag, &runner.spec);
    if (!runner.diag.errors.len) {
        EACH(tool, runner.spec.tools)
            run_tool(&runner, *tool);
        EACH_NODE(syntax, runner.spec.parts[PART_SYNTAXES], "syntaxes")
            EACH_NODE(example, syntax, "examples")
                run_example(&runner, example, NULL);
    }
    diag_print(&runner.diag, stderr);
    printf("examples: %zu passed, %zu failed\n", runner.passed, runner.failed);

    bool failed = runner.diag.errors.len;

    arena_release(&arena);
    return failed;
}
