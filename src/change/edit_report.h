/* Words for the errors and suspicions of edit/, from spec/messages.yaml. None quotes the file. */
#pragma once

#include "edit/change.h"
#include "edit/suspect.h"

/* Such as "lines 3, 7-9". `lines` is not empty. */
const char *report_lines(struct arena *arena, struct spans lines);

/* Each of these continues "was not changed:". */
const char *report_unreadable(struct arena *arena, int error);
const char *report_edit_error(struct arena *arena, const struct edit_error *error);

/* The reasons why a change is suspect; NULL if there are none. */
const char *report_suspicions(struct arena *arena, const struct suspicions *suspicions);

/* A line that says which lines changed and which leniencies were used. It follows pi's result. */
const char *report_change(struct arena *arena, struct spans lines, unsigned leniencies);
