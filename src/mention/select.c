#include "mention/select.h"

#include "base/utf8.h"
#include "generated/messages.h"
#include "search/file_globs.h"
#include "workspace/disk.h"
#include "workspace/walk.h"

#define LONGEST_NAME_LIST 600

struct selection {
    struct arena *arena;
    const struct workspace *workspace;
    struct mentions named; /* what the user has named, as far as it fits */
    size_t room;           /* in bytes */
    size_t folder_files;
};

static bool take_room(struct selection *selection, size_t bytes)
{
    if (bytes > selection->room)
        return false;
    selection->room -= bytes;
    return true;
}

static size_t expected_bytes(const struct selection *selection, const struct mention *mention)
{
    const struct workspace *workspace = selection->workspace;

    if (mention->left_out)
        return 0;
    if (mention->kind->form == FORM_FOLDER)
        return (size_t)spec_mentions.listing_bytes;

    struct os_stat stat =
        disk_stat(workspace, path_resolve(workspace, selection->arena, mention->subject));

    if (mention->kind->form == FORM_FILE && stat.is_file)
        return MIN(stat.size, (size_t)spec_mentions.file_bytes);
    return (size_t)spec_mentions.unknown_bytes;
}

static bool is_text(const struct workspace *workspace, const char *path)
{
    struct arena scratch = { 0 };
    struct str text;
    bool is_text = !disk_read(workspace, &scratch, path, &text) && !str_has(text, UTF8_NUL);

    arena_release(&scratch);
    return is_text;
}

/* A link is not followed and a key is not read, since the user has not named them. */
static bool take_folder_file(struct selection *selection, const struct walk_entry *entry)
{
    struct os_stat stat = os_lstat(entry->path);

    return selection->folder_files < (size_t)spec_mentions.most_folder_files && stat.is_file &&
           stat.size <= (size_t)spec_mentions.file_bytes && !file_is_secret(entry->name) &&
           is_text(selection->workspace, entry->path) && take_room(selection, stat.size);
}

/* Adds one mention that stands for all `names`, if there are any. */
static void add_left_out(struct arena *arena, struct mentions *out, const struct buf *names,
                         struct mention mention)
{
    mention.kind = mention_kind_of(FORM_FILE);
    mention.subject = utf8_one_line(arena, buf_str(names), LONGEST_NAME_LIST);
    if (names->len)
        PUSH(arena, *out, mention);
}

static void add_folder_files(struct selection *selection, const char *folder, struct mentions *out)
{
    struct arena *arena = selection->arena;
    const struct workspace *workspace = selection->workspace;
    struct walk walk = walk_folder(arena, workspace, path_resolve(workspace, arena, folder),
                                   (size_t)spec_explore.listed_entries, NULL);
    struct buf others = buf_new(arena);

    EACH(entry, walk.kept) {
        struct mention file = {
            .kind = mention_kind_of(FORM_FILE),
            .subject = format(arena, "%s%s", same(folder, "./") ? "" : folder, entry->name),
            .tentative = true,
            .in_folder = true,
        };

        if (entry->is_folder || mentions_have(selection->named, &file))
            continue;
        if (take_folder_file(selection, entry)) {
            selection->folder_files++;
            PUSH(arena, *out, file);
        } else {
            buf_add_item(&others, ", ", entry->name);
        }
    }
    add_left_out(arena, out, &others,
                 (struct mention){ .in_folder = true, .left_out = msg_mention_not_taken(arena) });
}

struct mentions mentions_select(struct arena *arena, const struct workspace *workspace,
                                struct mentions found, size_t window)
{
    size_t all_bytes = (size_t)spec_mentions.all_bytes;

    /* One byte for each token of the window fills about a third of it. */
    struct selection selection = { arena, workspace,
                                   .room = window ? MIN(window, all_bytes) : all_bytes };
    struct buf others = buf_new(arena);
    struct mentions selected = { 0 };

    /* What the user has named goes before the files of a folder. The first always fits. */
    EACH(mention, found) {
        if (selection.named.len < (size_t)spec_mentions.most_mentions &&
            (take_room(&selection, expected_bytes(&selection, mention)) || mention == found.at))
            PUSH(arena, selection.named, *mention);
        else if (!mention->tentative)
            buf_add_item(&others, ", ", mention->subject);
    }
    EACH(mention, selection.named) {
        PUSH(arena, selected, *mention);
        if (mention->kind->form == FORM_FOLDER && !mention->left_out)
            add_folder_files(&selection, mention->subject, &selected);
    }
    add_left_out(arena, &selected, &others,
                 (struct mention){ .left_out = msg_mention_over_limit(arena) });
    return selected;
}
