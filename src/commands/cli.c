#include "commands/cli.h"

#include <stdio.h>

#include "generated/messages.h"

int cli_error(int status, const char *message)
{
    struct arena scratch = { 0 };

    fprintf(stderr, "pi-cline: %s\n",
            status == STATUS_USAGE ? msg_cli_see_help(&scratch, .fault = message) : message);
    arena_release(&scratch);
    return status;
}
