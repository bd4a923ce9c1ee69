/* A shell command that feeds a program a here-document, as in `cd src && program <<'EOF'`. */
#pragma once

#include "base/str.h"

struct heredoc {
    struct str folder; /* of a leading cd; may be empty */
    struct str program, body;
    bool alone; /* no other step follows it */
};

/* False unless the command starts that way. Nothing is expanded. */
bool heredoc_parse(struct str command, struct heredoc *heredoc);
