/*
 * The tools of one request: those of the spec, and every tool that pi declares
 * beyond its built-in ones. The latter are described by their JSON Schema and
 * win over a spec tool of the same name, so nothing a user set up is shadowed.
 */
#pragma once

#include "base/json.h"
#include "spec/string_list.h"

/* The tool that the extension registers to carry our own answers to the model as tool results. */
#define NOTICE_TOOL "cline_notice"

struct tool_name {
    struct str name;
    const struct tool *tool;
};

struct toolset {
    const cJSON *declared;       /* pi's list of {name, description, parameters}; borrowed */
    VEC(struct tool) foreign;    /* built from `declared` */
    VEC(struct tool_name) names; /* aliases included */
    bool empty;                  /* pi declares nothing that the model could use */
    bool external; /* another extension's request: every tool is foreign, and none is the spec's */
};

void toolset_init(struct toolset *toolset, struct arena *arena, const cJSON *declared);
void toolset_init_external(struct toolset *toolset, struct arena *arena, const cJSON *declared);

/* Whether `declared` holds one of pi's built-in tools, or NOTICE_TOOL. */
bool declares_pi_tool(const cJSON *declared);

/* By name or alias; NULL if there is none. */
const struct tool *toolset_find(const struct toolset *toolset, struct str name);

/* Like toolset_find(), but ignores case, "_" and "-". NULL if that fits two tools. */
const struct tool *toolset_find_any_case(const struct toolset *toolset, struct str name);

/* Like toolset_find_any_case(), but also drops a prefix or suffix, as in "functions.read:0". */
const struct tool *toolset_find_loosely(const struct toolset *toolset, struct str name);

bool toolset_has_foreign_param(const struct toolset *toolset, struct str name);

/*
 * pi's declaration of `name`, in which a final * stands for any ending. NULL if
 * there is none, or if an extension gave a built-in's name other arguments.
 */
const cJSON *toolset_declaration(const struct toolset *toolset, const char *name);

/* Declarations for the tools in the comma-separated `names`, or for pi's default ones if NULL. */
cJSON *toolset_declare(struct arena *arena, const char *names);

/* By name or alias, shared parameters included; NULL if there is none. */
const struct param *tool_param(const struct tool *tool, struct str name);

/* The parameter that a value without a name is for: the first required one. May be NULL. */
const struct param *tool_main_param(const struct tool *tool);

/* The first parameter of that type, or NULL. */
const struct param *tool_param_of_type(const struct tool *tool, enum type type);

/* `name` as every provider takes a function's: up to 64 letters, digits, "_" and "-". */
const char *tool_name_portable(struct arena *arena, const char *name);

/* pi's built-in tool of that name, or NULL. */
const struct builtin *builtin_named(struct str name);

/* The language of the commands of pi's tool `name`; SHELL_NONE if it takes none. */
enum shell shell_of_tool(const char *name);

/* The tool of pi's that gets the model's commands, or NULL. */
const struct builtin *toolset_shell_tool(const struct toolset *toolset);

/* The language of that tool, or SHELL_NONE. */
static inline enum shell toolset_shell(const struct toolset *toolset)
{
    const struct builtin *tool = toolset_shell_tool(toolset);

    return tool ? tool->shell : SHELL_NONE;
}

/* Whether `tool` changes nothing: it is read-only, or only shows text. */
static inline bool is_harmless(const struct tool *tool)
{
    return tool->read_only || tool->show.len;
}
