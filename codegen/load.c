#include "load.h"

#include <errno.h>
#include <stdlib.h>

#include "base/os.h"
#include "base/path.h"
#include "base/utf8.h"
#include "shared_routes.h"
#include "snippets.h"
#include "spec/files.h"

static struct source *new_source(struct diag *diag, const char *path, struct str text)
{
    struct source *source = NEW(diag->arena, struct source);

    source->path = path;
    source->text = utf8_without_bom(text);
    return source;
}

static struct place start_of(struct diag *diag, const char *path)
{
    return source_place(new_source(diag, path, str("")), 0);
}

struct node *spec_parse(struct diag *diag, const char *path, struct str text,
                        const struct shape *shape)
{
    struct node *root = node_parse(diag, new_source(diag, path, text));

    if (root)
        conform(diag, root, shape);
    return root && root->kind == NODE_MAP ? root : NULL;
}

static struct node *load_file(struct diag *diag, const char *path, const struct shape *shape)
{
    struct buf text = buf_new(diag->arena);
    int error = os_read_file(path, MAX_SPEC_FILE_BYTES, &text);

    if (error == EFBIG)
        diag_error(diag, start_of(diag, path), "the file is larger than 1 MiB; shorten it");
    else if (error)
        diag_error(diag, start_of(diag, path), "cannot read the file: %s", strerror(error));
    return error ? NULL : spec_parse(diag, path, buf_str(&text), shape);
}

static int by_name(const void *left, const void *right)
{
    const struct node *a = *(const struct node *const *)left;
    const struct node *b = *(const struct node *const *)right;
    int order = strcmp(str(node_text(a, "name")).ptr, str(node_text(b, "name")).ptr);

    return order ? order : strcmp(a->place.source->path, b->place.source->path);
}

static void report_strays(struct diag *diag, const char *folder)
{
    struct buf known = buf_new(diag->arena);
    struct os_listing listing = os_list_folder(diag->arena, folder, SIZE_MAX);

    for (size_t i = 0; i < PART_COUNT; i++)
        buf_printf(&known, "%s.yaml ", part_files[i].name);
    EACH(entry, listing)
        if (!spec_ignores_file(entry->name) && !same(entry->name, "tools") &&
            !has_word(known.ptr, str(entry->name)))
            diag_error(diag, start_of(diag, path_join(diag->arena, folder, entry->name)),
                       "this would be skipped; move a tool into tools/, or else %s",
                       diag_suggest(diag, entry->name, known.ptr));
}

static void load_tools(struct diag *diag, const char *folder, struct spec *spec)
{
    struct os_listing listing = os_list_folder(diag->arena, folder, SIZE_MAX);

    if (listing.error) {
        diag_error(diag, start_of(diag, folder), "cannot read the folder: %s",
                   strerror(listing.error));
        return;
    }
    EACH(entry, listing) {
        const char *path = path_join(diag->arena, folder, entry->name);
        struct node *tool = NULL;

        if (spec_ignores_file(entry->name))
            continue;
        if (str_ends(str(path), ".yaml"))
            tool = load_file(diag, path, &tool_shape);
        else
            diag_error(diag, start_of(diag, path),
                       "this would be skipped; give it the ending .yaml, or move it out of %s",
                       folder);
        if (tool)
            PUSH(diag->arena, spec->tools, tool);
    }
    if (spec->tools.len)
        qsort(spec->tools.at, spec->tools.len, sizeof(struct node *), by_name);
    else
        diag_error(diag, start_of(diag, folder), "there is no tool; add a .yaml file here");
}

void spec_load(struct diag *diag, const char *folder, struct spec *spec)
{
    *spec = (struct spec){ .hash = spec_hash_folder(diag->arena, folder) };
    load_tools(diag, path_join(diag->arena, folder, "tools"), spec);
    for (size_t i = 0; i < PART_COUNT; i++)
        spec->parts[i] = load_file(
            diag,
            path_join(diag->arena, folder, format(diag->arena, "%s.yaml", part_files[i].name)),
            part_files[i].shape);
    report_strays(diag, folder);
    shared_routes_copy(diag, spec);
    snippets_expand(diag, spec);
}

bool spec_route_is_powershell(const struct spec *spec, const struct node *route)
{
    const struct node *tools = node_get(spec->parts[PART_PI], "tools");

    return same(node_text(node_named(tools, node_text(route, "tool")), "shell"), "powershell");
}
