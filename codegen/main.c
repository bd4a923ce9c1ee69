/* The generator: load, check, emit. Nothing is written unless the whole spec is sound. */

#include "base/limits.h"
#include "base/os.h"
#include "base/path.h"
#include "emit.h"

static const char usage[] = "usage: pi-cline-codegen [--check] SPEC_FOLDER OUTPUT_FOLDER [PAGE]\n"
                            "  PAGE     the manual's page whose table of errors is rewritten\n"
                            "  --check  write nothing; fail if the output is stale\n";

static const struct output {
    const char *name;
    void (*emit)(struct buf *out, const struct spec *spec);
} outputs[] = {
    { "automaton.c", emit_automaton }, { "tools.c", emit_tools },
    { "tables.c", emit_parts },        { "tools.md", emit_tools_doc },
    { "keys.md", emit_keys_doc },      { "schema.json", emit_schema },
    { "models.json", emit_models },    { "messages.h", emit_message_header },
    { "messages.c", emit_messages },   { "messages.ts", emit_extension_messages },
    { "commands.sh", emit_shell },
};

/* A file that is already right is left alone, so that nothing is rebuilt for it. */
static bool update(const char *path, struct buf *wanted, bool check_only)
{
    struct buf present = buf_new(wanted->arena);

    if (!os_read_file(path, wanted->len, &present) && str_eq(buf_str(&present), buf_str(wanted)))
        return true;
    if (check_only) {
        fprintf(stderr, "%s: error: stale; run `npm run generate`\n", path);
        return false;
    }

    int error = os_replace_file(path, buf_str(wanted));

    if (error)
        fprintf(stderr, "%s: error: cannot write: %s\n", path, strerror(error));
    else
        printf("wrote %s\n", path);
    return !error;
}

static bool update_page(struct arena *arena, const struct spec *spec, const char *path,
                        bool check_only)
{
    struct buf present = buf_new(arena), wanted = buf_new(arena);
    int error = os_read_file(path, MIB, &present);

    if (!error && emit_error_table(&wanted, spec, buf_str(&present)))
        return update(path, &wanted, check_only);
    fprintf(stderr, "%s: error: %s\n", path,
            error ? strerror(error) : "the marks around the table are gone; restore them");
    return false;
}

int main(int argc, char **argv)
{
    bool check_only = argc > 1 && same(argv[1], "--check");
    struct arena arena = { 0 };
    struct diag diag = { .arena = &arena };
    struct spec spec;

    if (argc == 2 && same(argv[1], "--help"))
        return fputs(usage, stdout) < 0;
    argc -= check_only;
    argv += check_only;
    if (argc < 3 || argc > 4 || argv[1][0] == '-') {
        fputs(usage, stderr);
        return 2;
    }
    spec_load(&diag, argv[1], &spec);
    spec_check(&diag, &spec);
    diag_print(&diag, stderr);

    bool ok = !diag.errors.len;

    /* Block signals while writing, since an interruption would leave files that disagree. */
    os_block_signals();

    for (size_t i = 0; i < COUNT(outputs) && !diag.errors.len; i++) {
        struct buf text = buf_new(&arena);

        outputs[i].emit(&text, &spec);
        ok &= update(path_join(&arena, argv[2], outputs[i].name), &text, check_only);
    }
    /* The hash says that the other files match the spec, so it is written only if they do. */
    if (ok) {
        struct buf text = buf_new(&arena);

        emit_hash(&text, &spec);
        ok = update(path_join(&arena, argv[2], "spec_hash.c"), &text, check_only);
    }
    if (argc == 4 && !diag.errors.len)
        ok &= update_page(&arena, &spec, argv[3], check_only);
    if (diag.errors.len)
        fprintf(stderr, "%zu error%s; nothing was written\n", diag.errors.len,
                diag.errors.len == 1 ? "" : "s");
    arena_release(&arena);
    return !ok;
}
