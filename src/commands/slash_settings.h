/* The subcommands of /cline that save a choice. */
#pragma once

#include "net/job.h"

void choose_dialect(struct job *job);
void choose_approval(struct job *job);
void choose_web(struct job *job);
void choose_mcp(struct job *job);

/* Says which choices hold, and how many rules, workflows, skills and hooks there are. */
void tell_setup(struct job *job);
