/*
 * The programs that a command line starts, by spec/commands.yaml. A runner such as `sudo`, `xargs`
 * or `sh -c` is one call, and what it runs is another.
 */
#pragma once

#include "shell/script.h"
#include "spec/spec.h"
#include "workspace/paths.h"

struct shell_option {
    const char *name; /* "-n" of "-rn5", or "--lines" of "--lines=5" */
    const char *word; /* all of the word that it stands in */
    struct shell_word value;
};

struct shell_call {
    const char *name;                    /* with its subcommand; NULL if there is none to read */
    const char *path;                    /* of the program, if the command gives one */
    const struct program *program;       /* never NULL; empty for one that is not listed */
    const struct shell_command *command; /* NULL for find's -exec, and for unreadable text */
    enum shell shell;                    /* that reads it */
    const char *cwd, *shell_cwd;         /* the first after options such as git -C; may be NULL */
    struct shell_words words, operands;  /* after the name, with globs expanded */
    VEC(struct shell_option) options;
    size_t dashes_at;      /* how many operands stand before "--", or NOT_FOUND */
    bool is_cmdlet;        /* PowerShell or cmd has it built in */
    bool is_inner;         /* a runner in the same command starts it */
    bool hides_option;     /* an expansion may add to `options` */
    bool has_other_option; /* one that leads a command or subcommand, and is not listed */
    bool uncertain;        /* it may do more than `program` says */
};

struct shell_calls {
    struct shell_call *at;
    size_t len, cap;
};

struct shell_calls shell_calls(struct arena *arena, const struct workspace *workspace,
                               enum shell shell, const char *command);

/* The same without a look at the disk, so globs stay as they are. */
struct shell_calls shell_calls_as_written(struct arena *arena, enum shell shell,
                                          const char *command);

/* The call's name and words, each followed by a space. */
const char *shell_call_text(struct arena *arena, const struct shell_call *call);

/* Whether the call, such as `env make` or `sh -c make`, only starts others of the same list. */
bool shell_only_starts(const struct shell_call *call);

/* Whether the call has one of the options `names`, in full. */
bool shell_has_option(const struct shell_call *call, struct strings names);

/* The option among `names` that `name` is, or else abbreviates; NULL if there is none. */
const char *shell_full_option(struct str name, struct strings names);

/* The absolute path that `word` names in the folder `cwd`, or NULL if it is not known. */
const char *shell_path(struct arena *arena, const struct workspace *workspace, const char *cwd,
                       struct shell_word word);
