/* Any text as a spec file is either refused with diagnostics or can be emitted. */
#include "emit.h"
#include "shared_routes.h"
#include "snippets.h"
#include "target.h"

static void try_as(struct arena *arena, struct str bytes, const struct shape *shape)
{
    static FILE *nowhere;
    struct diag diag = { .arena = arena };
    struct buf out = buf_new(arena);
    struct spec spec = { 0 };
    struct node *root = spec_parse(&diag, "fuzz.yaml", bytes, shape);

    nowhere = nowhere ? nowhere : fopen("/dev/null", "w");
    if (root && shape == &tool_shape)
        PUSH(arena, spec.tools, root);
    else
        spec.parts[PART_SYNTAXES] = root;
    shared_routes_copy(&diag, &spec);
    snippets_expand(&diag, &spec);
    spec_check(&diag, &spec);
    diag_print(&diag, nowhere);
    require(root || diag.errors.len);
    if (!diag.errors.len) {
        emit_tools(&out, &spec);
        emit_parts(&out, &spec);
        emit_automaton(&out, &spec);
        emit_tools_doc(&out, &spec);
    }
}

static void fuzz(struct arena *arena, struct str bytes)
{
    try_as(arena, bytes, &tool_shape);
    try_as(arena, bytes, part_files[PART_SYNTAXES].shape);
}
