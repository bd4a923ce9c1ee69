#include "base/log.h"

#include <stdio.h>

#include "base/os.h"

/* Shorter secrets are not redacted, since they would also match ordinary words. */
#define SHORTEST_SECRET 6

static struct arena secret_memory;
static char *secrets[32];
static size_t secrets_seen;

void secret_add(const char *secret)
{
    struct str text = str_trim(str(secret));

    if (text.len < SHORTEST_SECRET)
        return;
    for (size_t i = 0; i < COUNT(secrets); i++)
        if (str_is(text, secrets[i]))
            return;

    char **slot = &secrets[secrets_seen++ % COUNT(secrets)];

    *slot = arena_resize(&secret_memory, *slot, text.len + 1);
    memcpy(*slot, text.ptr, text.len);
    (*slot)[text.len] = '\0';
}

const char *secret_redact(struct arena *arena, struct str text)
{
    for (size_t i = 0; i < COUNT(secrets); i++)
        if (secrets[i] && str_has(text, secrets[i]))
            text = str_replace(arena, text, secrets[i], "[credential]");
    return str_dup(arena, text);
}

static int log_fd(void)
{
    static bool opened;
    static int fd = -1;
    const char *path = opened ? NULL : os_variable("PI_CLINE_LOG");
    int error = path ? os_open_log(path, &fd) : 0;

    opened = true;
    if (error)
        fprintf(stderr, "pi-cline: cannot open PI_CLINE_LOG (%s): %s\n", path, strerror(error));
    return fd;
}

void log_record(const char *kind, const cJSON *data)
{
    struct arena scratch = { 0 };
    struct buf line = buf_new(&scratch);
    int64_t seconds = os_time_ms() / 1000;

    if (log_fd() < 0)
        return;

    cJSON *record = json_member(&scratch, "log", json_number(&scratch, 1));

    json_add_number(&scratch, record, "time", (double)seconds);
    json_add_string(&scratch, record, "kind", kind);
    json_add(&scratch, record, "data", data);
    json_write(&line, record);
    buf_putc(&line, '\n');
    /* Ignore a write error: the log must not fail the turn. */
    (void)os_write_all(log_fd(), str(secret_redact(&scratch, buf_str(&line))));
    arena_release(&scratch);
}
