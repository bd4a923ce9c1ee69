/* A command line of bash, PowerShell or cmd as a flat list of commands. Nothing is expanded. */
#pragma once

#include "base/buf.h"
#include "spec/spec.h"

#define SHELL_MAX_DEPTH 16

struct shell_word {
    const char *text;    /* without quotes; "$()" stands for a substitution */
    const char *pattern; /* for os_fnmatch(), if it has an unquoted wildcard or a leading ~ */
    bool quoted;         /* in any part */
    bool expands;        /* the program gets something other than `text` */
    bool splits;         /* and that may be several words, each with any start */
    bool backslashes;    /* in a path, they separate names */
};

struct shell_words {
    struct shell_word *at;
    size_t len, cap;
};

static inline struct shell_words shell_words_from(struct shell_words words, size_t start)
{
    return (struct shell_words){ .at = words.at + start, .len = words.len - start };
}

struct shell_redirect {
    enum { SHELL_FROM_FILE, SHELL_TO_FILE, SHELL_FROM_TEXT } kind;
    struct shell_word word; /* the file, or the text of a here-document or here-string */
    bool strips_tabs;
};

enum shell_join { SHELL_THEN, SHELL_AND, SHELL_OR, SHELL_PIPE, SHELL_BACKGROUND };

/* The head of a `for` or `case` is a command too. A group's redirections are one without words. */
struct shell_command {
    struct shell_words words; /* with leading assignments */
    VEC(struct shell_redirect *) redirects;
    bool captured;        /* its output goes to a file or a substitution */
    enum shell_join join; /* to the next command */
    size_t inherits;      /* the command, counted from 1, whose working folder it starts in; or 0 */
};

struct shell_script {
    struct shell_command *at; /* a substitution comes before the command that holds it */
    size_t len, cap;
    bool unreadable; /* it may do more than its commands show */
};

struct shell_script shell_parse(struct arena *arena, enum shell shell, struct str text);
