/* One program's call, with its words sorted into options and operands by spec/commands.yaml. */
#pragma once

#include "shell/word_paths.h"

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
    VEC(struct shell_words) execs; /* each -exec of find, with the words of its command */
    size_t dashes_at;              /* how many operands stand before "--", or NOT_FOUND */
    bool is_cmdlet;                /* PowerShell or cmd has it built in */
    bool is_inner;                 /* a runner in the same command starts it */
    bool hides_option;             /* an expansion may add to `options` */
    bool has_other_option;         /* one that leads a command or subcommand, and is not listed */
    bool uncertain;                /* it may do more than `program` says */
};

/* Sorts the call's words into options and operands. If `leading`, the first operand ends that. */
void shell_read_arguments(struct arena *arena, const struct workspace *workspace,
                          struct shell_call *call, bool leading);

/* The same for a cmdlet. Its files become operands in their usual order, even if named. */
void shell_read_cmdlet_arguments(struct glob_expander *globs, struct shell_call *call);

/* Whether the call has one of the options `names`, in full. */
bool shell_has_option(const struct shell_call *call, struct strings names);

/* The option among `names` that `name` is, or else abbreviates; NULL if there is none. */
const char *shell_full_option(struct str name, struct strings names);
