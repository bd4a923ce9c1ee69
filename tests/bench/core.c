/*
 * Times the parts that run without pi. Prints one JSON object
 * of milliseconds, each the best of five.
 */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "../unit/replies.h"
#include "workspace/file_list.h"

#define MB ((size_t)1000 * 1000)

#define BLOCKS 20

static struct arena inputs;

/* Does the work on each of `count` equal parts of `a`, and frees nothing in between. */
static double best_ms(void (*work)(struct arena *, struct str, struct str), struct str a,
                      size_t count, struct str b)
{
    double best = 1e9;

    for (int i = 0; i < 5; i++) {
        struct arena arena = { 0 };
        struct timespec start, end;

        clock_gettime(CLOCK_MONOTONIC, &start);
        for (size_t at = 0; at < a.len; at += a.len / count)
            work(&arena, str_slice(a, at, at + a.len / count), b);
        clock_gettime(CLOCK_MONOTONIC, &end);
        best = MIN(best, (double)(end.tv_sec - start.tv_sec) * 1e3 +
                             (double)(end.tv_nsec - start.tv_nsec) / 1e6);
        arena_release(&arena);
    }
    return best / (double)count;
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

/* The same, with what the user is shown meanwhile. */
static void present(struct arena *arena, struct str text, struct str chunk)
{
    struct host host = memory_host(arena, NULL);

    translate(arena, &host, &(struct translation_input){ text, str(""), .chunk = chunk.len });
}

/* The reply is `piece` over and over, between `head` and `tail`. */
struct parse_case {
    const char *name;
    size_t chunk;
    const char *head, *piece, *tail;
    bool twice; /* the pieces also come before `head`, and the reply is shown as it arrives */
};

#define WRITE "<write_to_file>\n<path>f</path>\n<content>\n"
#define WRITTEN "</content>\n</write_to_file>"
#define CODE "    for (size_t i = 0; i < count; i++)\n        total += weight(items[i]);\n"
#define HTML "<li class=\"row\"><a href=\"/items/12\">An item of the list</a></li>\n"

static const struct parse_case parse_cases[] = {
    { "a body of code", 16384, WRITE, CODE, WRITTEN },
    { "a body of HTML", 16384, WRITE, HTML, WRITTEN },
    { "a body of code, in 16-byte pieces", 16, WRITE, CODE, WRITTEN },
    { "a body of closing tags", 16384, WRITE, "</content>\n", WRITTEN },
    { "nothing but <", 16, "", "<" },
    { "near-miss tags", 16, "", "<write_to_fil<read_file x<invoke name=" },
    { "unclosed writes, each in a fence", 16, "", "```\n" WRITE "```\nx\n" },
    { "unclosed reads in one fence", 16, "```\n", "<read_file><path>a</path>\n" },
    { "an answer that repeats the text before it", 16, "<attempt_completion><result>",
      "A line of the answer.\n", .twice = true },
};

/* Always reads 10 MB in all, or the smaller size would have the processor's cache to itself. */
static double parse_ms(const struct parse_case *kind, size_t size)
{
    const char *head =
        kind->twice ? repeated("", kind->piece, kind->head, size / 2).ptr : kind->head;
    struct str reply = repeated(head, kind->piece, kind->tail, size);
    size_t count = 10 * MB / size;

    return best_ms(kind->twice ? present : parse, repeated("", reply.ptr, "", count * reply.len),
                   count, repeated("", "x", "", kind->chunk));
}

/* From the reply's text to the JSON of pi's call. The list `outcome` must not be empty. */
static void resolve(struct arena *arena, struct str content, struct str reply, const char *outcome)
{
    cJSON *files = json_object(arena);

    json_add_string(arena, files, "f", content.ptr);

    struct host host = memory_host(arena, files);
    const cJSON *result = translate(arena, &host, &(struct translation_input){ reply, str("") });

    json_print(arena, result);
    if (!json_first(json_get(result, outcome)))
        abort();
}

static void apply(struct arena *arena, struct str content, struct str reply)
{
    resolve(arena, content, reply, "calls");
}

static void refuse(struct arena *arena, struct str content, struct str reply)
{
    resolve(arena, content, reply, "notices");
}

/* The forms take a line's number. */
struct diff_case {
    const char *name;
    const char *line, *search;
    const char
        *filler; /* stands for all lines but one for each block, and more of it leads each search */
    const char *last; /* the last block's search; the diff must then fail */
};

#define NUMBERED "    total += weight(item_%zu);"
#define PLAIN "    total += 1;\n"

static const struct diff_case diff_cases[] = {
    { "whole lines", NUMBERED "\n", NUMBERED },
    { "other indentation", NUMBERED "\n", "\ttotal += weight(item_%zu);" },
    { "parts of lines", NUMBERED "\n", "weight(item_%zu)" },
    { "parts of one long line", NUMBERED, "weight(item_%zu)" },
    { "other indentation, among equal lines", NUMBERED "\n", "total += weight(item_%zu);", PLAIN },
    { "failing at the last block", NUMBERED "\n", NUMBERED, .last = "total -= weight(item_%zu);" },
    { "failing, since they fit everywhere", PLAIN, "total += 1;", PLAIN, "total += 1;" },
    { "failing, by half a word everywhere", "abc abc ", "ab", "abc abc ", "ab" },
};

static double diff_ms(const struct diff_case *kind, size_t size)
{
    struct buf content = buf_new(&inputs), reply = buf_new(&inputs);
    size_t apart = size / BLOCKS / strlen(kind->filler ? kind->filler : kind->line);

    for (size_t line = 1; line <= BLOCKS * apart; line++)
        buf_printf(&content, kind->filler && line % apart ? kind->filler : kind->line, line);
    buf_puts(&reply, "<replace_in_file><path>f</path><diff>\n");
    for (size_t block = 1; block <= BLOCKS; block++) {
        buf_puts(&reply, "------- SEARCH\n");
        for (size_t i = 0; i < size / 100000; i++)
            buf_puts(&reply, kind->filler);
        buf_printf(&reply, kind->last && block == BLOCKS ? kind->last : kind->search,
                   block * apart);
        buf_puts(&reply, "\n=======\nchanged\n+++++++ REPLACE\n");
    }
    buf_puts(&reply, "</diff></replace_in_file>");
    return best_ms(kind->last ? refuse : apply, buf_str(&content), 1, buf_str(&reply));
}

static void list_files(struct arena *arena, struct str folder, struct str unused)
{
    struct buf out = buf_new(arena);

    (void)unused;
    file_list_write(&out, &(struct workspace){ .cwd = folder.ptr, .root = folder.ptr, .home = "" });
}

int main(int argc, char **argv)
{
    if (argc != 2)
        return 2;
    putchar('{');
    for (const struct parse_case *kind = parse_cases; kind < parse_cases + COUNT(parse_cases);
         kind++)
        printf("\"parse %s\":[%.3f,%.3f],", kind->name, parse_ms(kind, MB),
               parse_ms(kind, 10 * MB));
    for (const struct diff_case *kind = diff_cases; kind < diff_cases + COUNT(diff_cases); kind++)
        printf("\"diff %s\":[%.3f,%.3f],", kind->name, diff_ms(kind, MB), diff_ms(kind, 10 * MB));
    printf("\"listing\":[%.3f]}\n", best_ms(list_files, str(argv[1]), 1, str("")));
    arena_release(&inputs);
    return 0;
}
