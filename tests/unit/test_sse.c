/* Replays each fixture at every chunk size, with each kind of line ending. */
#include "base/limits.h"
#include "base/os.h"
#include "base/utf8.h"
#include "net/sse.h"
#include "support.h"

static bool record(void *log, struct str data)
{
    buf_printf(log, "data %.*s\n", STR_ARG(data));
    return true;
}

static void replay(struct str input, const char *wanted)
{
    for (size_t chunk = 1; chunk <= input.len; chunk++) {
        struct buf log = buf_new(arena);
        struct sse sse;

        sse_init(&sse, arena, 64, record, &log);
        for (size_t at = 0; at < input.len; at += chunk)
            sse_feed(&sse, str_slice(input, at, MIN(at + chunk, input.len)));
        if (sse_finish(&sse) != SSE_OK)
            buf_puts(&log, sse.status == SSE_TRUNCATED ? "error truncated\n" : "error too large\n");
        assert_string_equal(log.ptr, wanted);
    }
}

static void fixture(void **name)
{
    static const char *const endings[] = { "\n", "\r\n", "\r" };
    struct buf file = buf_new(arena);

    assert_int_equal(os_read_file(format(arena, "fixtures/sse/%s.txt", (char *)*name), MIB, &file),
                     0);

    struct str text = buf_str(&file);
    size_t start = str_find(text, str("--- input\n")) + strlen("--- input\n");
    size_t end = str_find(text, str("\n--- events\n"));

    for (size_t i = 0; i < COUNT(endings); i++) {
        struct buf input = buf_new(arena);

        buf_puts(&input, i ? UTF8_BOM : "");
        buf_add_replacing(&input, str_slice(text, start, end), "\n", endings[i]);
        replay(buf_str(&input), text.ptr + end + strlen("\n--- events\n"));
    }
}

#define FIXTURE(name)                                                                              \
    {                                                                                              \
        name, fixture, NULL, release_memory, name                                                  \
    }

int main(void)
{
    const struct CMUnitTest tests[] = { FIXTURE("cut-short"), FIXTURE("fields"),
                                        FIXTURE("too-large") };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
