#include "shell/script.h"

#include "shell/parser.h"

struct shell_script shell_parse(struct arena *arena, enum shell shell, struct str text)
{
    struct shell_script script = { 0 };
    struct parser parser = { .arena = arena,
                             .script = &script,
                             .shell = shell,
                             .syntax = shell == SHELL_BASH ? &bash_syntax : &windows_syntax,
                             .rest = text };

    parser_read_list(&parser, NULL);
    return script;
}
