#include "workspace/rule_files.h"

#include <errno.h>

#include "base/os.h"
#include "base/utf8.h"
#include "generated/messages.h"
#include "spec/string_list.h"

/* A YAML scalar, less its quotes or a comment. */
static struct str scalar(struct str text)
{
    text = str_trim(text);
    if (text.len > 1 && strchr("\"'", text.ptr[0])) {
        struct str rest = str_from(text, 1), inside = rest;

        str_split(&rest, text.ptr[0], &inside);
        return inside;
    }
    return str_trim(str_slice(text, 0, MIN(text.len, str_find(text, str(" #")))));
}

static void add_globs(struct buf *globs, struct str value)
{
    value = str_trim(value);
    if (str_starts(value, "[") && str_ends(value, "]"))
        value = str_replace(globs->arena,
                            str_replace(globs->arena, str_slice(value, 1, value.len - 1), "\"", ""),
                            "'", "");
    value = scalar(value);
    if (value.len) {
        buf_separate(globs, ", ");
        buf_add(globs, value);
    }
}

/* The four keys that matter are read line by line, since the runtime has no YAML parser. */
static void take_front_matter(struct arena *arena, struct rule_file *rule)
{
    struct str rest = rule->body, line = str(""), key = line;
    struct rule_file read = *rule;
    struct buf globs = buf_new(arena);
    bool truth;

    if (!str_split(&rest, '\n', &line) || !str_is(str_trim_end(line), "---"))
        return;
    while (str_split(&rest, '\n', &line)) {
        if (str_is(str_trim_end(line), "---")) {
            *rule = read;
            rule->body = rest;
            rule->applies = globs.ptr;
            return;
        }
        if (str_starts(str_trim(line), "- "))
            line = str_from(str_trim(line), 2);
        else if (!line.len || !is_word(line.ptr[0]) || !str_split(&line, ':', &key))
            continue;
        if (str_is(key, "paths"))
            add_globs(&globs, line);
        else if (str_is(key, "name") && scalar(line).len)
            read.name = str_dup(arena, scalar(line));
        else if ((str_is(key, "disabled") || str_is(key, "enabled")) &&
                 parse_bool(scalar(line), &truth))
            read.disabled |= truth == str_is(key, "disabled");
    }
}

/* A cloned project could otherwise have any file of the user's sent, such as their credentials. */
static bool links_out_of_project(struct arena *arena, const struct workspace *workspace,
                                 const char *absolute)
{
    const char *real = path_real(workspace, arena, absolute);
    const char *project = path_real(workspace, arena, workspace->root);

    /* A project that holds the home folder, as for dotfiles, holds the credentials too. */
    if (path_inside(project, real) && !path_inside(workspace->root, workspace->home))
        return false;
    return !path_ends_in(real, spec_setup.endings) && !same(path_name(real), path_name(absolute));
}

static void add_file(struct arena *arena, const struct workspace *workspace,
                     struct rule_files *rules, const char *absolute, const char *place,
                     const char *path)
{
    struct buf bytes = buf_new(arena);
    int error = os_read_file(absolute, (size_t)spec_setup.rule_bytes, &bytes);
    const char *name = path_name(absolute), *dot = strrchr(name + 1, '.');
    struct rule_file rule = { .place = place,
                              .path = path,
                              .name = dot ? str_dup(arena, (struct str){ name, dot - name }) : name,
                              .applies = "" };
    size_t kept = 0;

    if (error == ENOENT || error == ENOTDIR || error == EISDIR || error == EINVAL)
        return;
    if (path_is_relative(place) && links_out_of_project(arena, workspace, absolute))
        rule.failure = msg_rule_links_out(arena);
    else if (error)
        rule.failure =
            error == EFBIG
                ? msg_rule_too_large(arena, .limit = (size_t)spec_setup.rule_bytes / 1024)
                : strerror(error);
    else if (memchr(bytes.ptr, '\0', bytes.len))
        rule.failure = msg_not_utf8(arena);
    rule.body = rule.failure ? str("") : utf8_without_bom(utf8_repaired(arena, buf_str(&bytes)));
    rule.body = str_replace(arena, rule.body, "\r\n", "\n");
    take_front_matter(arena, &rule);
    rule.body = str_trim(rule.body);
    if (!rule.failure && (rule.disabled || !rule.body.len))
        return;

    /* A rule replaces an earlier one of its name, unless both are in one folder (a.md, a.txt). */
    EACH(earlier, *rules)
        if (rule.failure || !same(earlier->name, rule.name) || earlier->place == place)
            rules->at[kept++] = *earlier;
    rules->len = kept;
    PUSH(arena, *rules, rule);
}

static void add_place(struct arena *arena, const struct workspace *workspace,
                      struct rule_files *rules, const char *absolute, const char *place)
{
    struct os_listing listing = os_list_folder(arena, absolute, SIZE_MAX);

    if (listing.error)
        add_file(arena, workspace, rules, absolute, place, place);
    EACH(entry, listing)
        if (entry->name[0] != '.' && path_ends_in(entry->name, spec_setup.endings))
            add_file(arena, workspace, rules, path_join(arena, absolute, entry->name), place,
                     path_join(arena, place, entry->name));
}

struct rule_files rule_files_load(struct arena *arena, const struct workspace *workspace)
{
    struct rule_files rules = { 0 };
    size_t total = 0;

    EACH(listed, spec_setup.rules) {
        const char *place =
            workspace->cline_dir && str_starts(str(*listed), spec_setup.cline_folder)
                ? format(arena, "%s%s", workspace->cline_dir,
                         *listed + strlen(spec_setup.cline_folder))
                : *listed;

        if (!workspace->no_disk)
            add_place(arena, workspace, &rules, path_resolve(workspace, arena, place), place);
    }
    for (size_t i = rules.len; i--;)
        if ((double)(total += rules.at[i].body.len) > spec_setup.all_rules_bytes)
            rules.at[i].failure =
                msg_rules_too_large(arena, .limit = (size_t)spec_setup.all_rules_bytes / 1024);
    return rules;
}
