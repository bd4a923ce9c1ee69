/*
 * Times the parts that run without pi. Prints one JSON object
 * of milliseconds, each the best of five.
 */
#include <stdio.h>
#include <time.h>

#include "../unit/replies.h"
#include "edit/diff.h"
#include "prompt/snapshot.h"

#define MB ((size_t)1000 * 1000)

static struct arena inputs;

static double best_ms(void (*work)(struct arena *, struct str, struct str), struct str a,
                      struct str b)
{
    double best = 1e9;

    for (int i = 0; i < 5; i++) {
        struct arena arena = { 0 };
        struct timespec start, end;

        clock_gettime(CLOCK_MONOTONIC, &start);
        work(&arena, a, b);
        clock_gettime(CLOCK_MONOTONIC, &end);
        best = MIN(best, (double)(end.tv_sec - start.tv_sec) * 1e3 +
                             (double)(end.tv_nsec - start.tv_nsec) / 1e6);
        arena_release(&arena);
    }
    return best;
}

static struct str repeated(const char *head, const char *piece, const char *tail, size_t size)
{
    struct buf text = buf_new(&inputs);

    for (buf_puts(&text, head); text.len < size;)
        buf_puts(&text, piece);
    buf_puts(&text, tail);
    return buf_str(&text);
}

/* Fed as many bytes at a time as `chunk` has. */
static void parse(struct arena *arena, struct str text, struct str chunk)
{
    struct host host = memory_host(arena, NULL);
    struct reply reply;

    reply_init(&reply, arena, host.toolset);
    for (size_t at = 0; at < text.len; at += chunk.len)
        reply_feed(&reply, str_slice(text, at, MIN(at + chunk.len, text.len)));
    reply_finish(&reply, false);
}

static void time_parser(const char *name, const char *head, const char *piece, size_t chunk)
{
    const char *tail = *head ? "</content>\n</write_to_file>" : "";
    struct str step = repeated("", "x", "", chunk);

    printf("\"parse %s\":[%.3f,%.3f],", name, best_ms(parse, repeated(head, piece, tail, MB), step),
           best_ms(parse, repeated(head, piece, tail, 10 * MB), step));
}

static void apply(struct arena *arena, struct str content, struct str diff)
{
    struct document doc;

    doc_init(&doc, arena, content);

    struct edit edit = edit_new(&doc);

    if (edit_add_diff(&edit, diff) && edit_settle(&edit, "block"))
        doc_apply(&doc, &edit.splices);
}

/*
 * Each of 100 blocks searches for `form` with a line's number
 * in it; `last`, if given, ends the diff.
 */
static void time_diff(const char *name, const char *form, const char *last)
{
    printf("\"diff %s\":[", name);
    for (size_t size = MB / 2; size <= 5 * MB; size *= 10) {
        struct buf content = buf_new(&inputs), diff = buf_new(&inputs);
        size_t lines = 0;

        while (content.len < size)
            buf_printf(&content, "    total += weight(item_%zu);\n", lines++);
        for (size_t i = 0; i < 100; i++) {
            buf_puts(&diff, "------- SEARCH\n");
            buf_printf(&diff, last && i == 99 ? last : form, i * (lines / 100));
            buf_puts(&diff, "\n=======\nchanged\n+++++++ REPLACE\n");
        }
        printf("%.3f%s", best_ms(apply, buf_str(&content), buf_str(&diff)), size < MB ? "," : "],");
    }
}

static void snapshot(struct arena *arena, struct str folder, struct str unused)
{
    struct buf out = buf_new(arena);

    (void)unused;
    snapshot_write(&out, folder.ptr);
}

int main(int argc, char **argv)
{
    const char *write = "<write_to_file>\n<path>f</path>\n<content>\n";

    if (argc != 2)
        return 2;
    putchar('{');
    time_parser("a body of code", write,
                "    for (size_t i = 0; i < count; i++)\n        total += weight(items[i]);\n",
                16384);
    time_parser("a body of code, in 16-byte pieces", write,
                "    for (size_t i = 0; i < count; i++)\n        total += weight(items[i]);\n", 16);
    time_parser("a body of HTML", write,
                "<li class=\"row\"><a href=\"/items/12\">An item of the list</a></li>\n", 16384);
    time_parser("a body of closing tags", write, "</content>\n", 16384);
    time_parser("nothing but <", "", "<", 16);
    time_parser("near-miss tags", "", "<write_to_fil<read_file x<invoke name=", 16);
    time_parser("unclosed calls in fences", "",
                "```\n<write_to_file><path>a</path><content>\n```\nx\n", 16);
    time_diff("whole lines", "    total += weight(item_%zu);", NULL);
    time_diff("other indentation", "\ttotal += weight(item_%zu);", NULL);
    time_diff("parts of lines", "weight(item_%zu)", NULL);
    time_diff("the last block failing", "    total += weight(item_%zu);",
              "    total -= weight(item_%zu);");
    printf("\"snapshot\":[%.3f]}\n", best_ms(snapshot, str(argv[1]), str("")));
    arena_release(&inputs);
    return 0;
}
