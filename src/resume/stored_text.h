/* Telling what the user typed, and what a tool gave, from the text that Cline put around it. */
#pragma once

#include "base/buf.h"

struct stored_text {
    struct str typed; /* from inside one of spec_resume.user_tags */
    struct str rest;  /* what else is worth keeping, such as a mentioned file */
    bool wrapped;     /* the text has such a tag, or is Cline's own */
};

/*
 * A tag counts only where Cline writes one, so that a file or a command's output never passes for
 * the user's words. With `is_answer`, the text is known to be the user's turn, and any tag counts.
 */
struct stored_text stored_text_split(struct arena *arena, struct str text, bool is_answer);

/* `text` without the spec's `notes` at its start and end. */
struct str without_notes(struct str text);

struct str without_echoes(struct arena *arena, struct str text);

/* The lines of a read without their "12 | ", if they are numbered from `first` on. */
struct str without_line_numbers(struct arena *arena, struct str text, size_t first);

/* If `text` starts with the header of a result, moves past it and gives the tool's name. */
bool take_result_header(struct str *text, struct str *tool);
