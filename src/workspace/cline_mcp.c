#include "workspace/cline_mcp.h"

#include "base/os.h"
#include "base/utf8.h"
#include "generated/messages.h"
#include "spec/string_list.h"
#include "workspace/cline_folders.h"

/* pi cuts "mcp__server__tool" at 64 characters, so a long server name leaves none for the tool. */
#define LONGEST_NAME 28
#define HASH_DIGITS 6
#define LONGEST_SHOWN 100
#define VARIABLE_START "${env:"

/* `name` with "_" for each byte that is not of a word, or in `kept`. */
static const char *with_underscores(struct arena *arena, const char *name, const char *kept)
{
    char *copy = str_dup(arena, str(name));

    for (char *c = copy; *c; c++)
        if (!is_word(*c) && !strchr(kept, *c))
            *c = '_';
    return copy;
}

static const char *plain_name(struct arena *arena, const char *name)
{
    return with_underscores(arena, name, "-");
}

static const char *namespace_of(struct arena *arena, const char *name)
{
    return format(arena, "mcp__%s", with_underscores(arena, name, ""));
}

/* The end of `name`, which in a repository's address says the most, and a hash of the whole. */
static const char *unique_name(struct arena *arena, const char *name)
{
    struct str plain = str(plain_name(arena, name));
    const char *end = plain.ptr + plain.len - MIN(plain.len, LONGEST_NAME - HASH_DIGITS - 1);

    return format(arena, "%s_%.*s", end + strspn(end, "_-"), HASH_DIGITS,
                  str_hash_hex(arena, str_hash(str(name), 0)));
}

/* A name that pi takes stays, so that a server of that name in mcp.json wins. */
static const char *name_for_pi(struct arena *arena, const cJSON *entries, const char *name)
{
    const char *plain = plain_name(arena, name), *namespace = namespace_of(arena, name);

    if (!*name || (!same(plain, name) && strlen(name) > LONGEST_NAME))
        return unique_name(arena, name);
    if (same(with_underscores(arena, name, ""), name))
        return name;
    JSON_EACH(other, entries)
        if (!same(other->string, name) && same(namespace_of(arena, other->string), namespace))
            return unique_name(arena, name);
    return plain;
}

const char *cline_mcp_find(struct arena *arena, const cJSON *namespaces, const char *name)
{
    const char *unique = unique_name(arena, name), *plain = plain_name(arena, name);

    if (json_get(namespaces, namespace_of(arena, unique)))
        return unique;
    return json_get(namespaces, namespace_of(arena, plain)) ? plain : name;
}

/* As in Cline's extension, ${env:NAME} stands for that variable, if it is set. */
static char *with_variables(struct arena *arena, const struct config *config, struct str text)
{
    struct buf out = buf_new(arena);

    for (size_t end; (end = str_find(text, str("}"))) != NOT_FOUND;
         text = str_from(text, end + 1)) {
        size_t start = MIN(str_find(text, str(VARIABLE_START)), end);
        struct str name = str_without_prefix(str_slice(text, start, end), VARIABLE_START);
        const char *value = config_env(config, str_dup(arena, str_trim(name)));

        buf_add(&out, str_slice(text, 0, value ? start : end + 1));
        buf_add(&out, str(value));
    }
    buf_add(&out, text);
    return out.ptr;
}

static void expand_variables(struct arena *arena, const struct config *config, cJSON *item)
{
    if (cJSON_IsString(item))
        item->valuestring = with_variables(arena, config, str(item->valuestring));
    JSON_EACH(member, item)
        expand_variables(arena, config, member);
}

/* In env and headers pi expands $NAME, and runs a value that starts with "!". "$" escapes both. */
static void add_escaped(struct arena *arena, cJSON *server, const cJSON *transport, const char *key)
{
    const cJSON *values = json_get(transport, key);
    cJSON *escaped = json_add_object(arena, server, key);

    JSON_EACH(value, cJSON_IsObject(values) ? values : NULL) {
        struct str text = str_replace(arena, str(json_as_text(arena, value)), "$", "$$");

        json_add_string(arena, escaped, value->string,
                        format(arena, "%s%s", str_starts(text, "!") ? "$" : "", text.ptr));
    }
}

/* Fills in `server` from an entry of either shape. The failure is a reason. */
static failure_t convert(struct arena *arena, const cJSON *entry, cJSON *server)
{
    const cJSON *nested = json_get(entry, "transport");
    const cJSON *transport = cJSON_IsObject(nested) ? nested : entry;
    const char *type = json_get_string(transport, "type");
    const char *command = json_get_string(transport, "command");
    const char *url = json_get_string(transport, "url");

    if (!type)
        type = json_get_string(transport, "transportType");
    if (json_get_number(entry, "timeout", 0) > 0)
        json_add(arena, server, "timeout", json_get(entry, "timeout"));

    if (command && (!type || same(type, "stdio"))) {
        json_add_string(arena, server, "command", command);
        json_add(arena, server, "args", json_get(transport, "args"));
        json_add_string(arena, server, "cwd", json_get_string(transport, "cwd"));
        add_escaped(arena, server, transport, "env");
        return NULL;
    }
    if (!url)
        return msg_mcp_without_transport(arena);
    if (!strings_have(spec_setup.mcp_http_types, str(type)))
        return msg_mcp_not_streamable(arena);
    json_add_string(arena, server, "url", url);
    add_escaped(arena, server, transport, "headers");
    return NULL;
}

static void add_server(struct arena *arena, struct cline_mcp *mcp, const cJSON *entries,
                       const cJSON *entry)
{
    const char *name = utf8_one_line(arena, str(entry->string), LONGEST_SHOWN);
    cJSON *server = json_object(arena);
    failure_t reason = convert(arena, entry, server);

    if (reason) {
        buf_add_item(&mcp->warnings, "\n", msg_mcp_left_out(arena, .name = name, .reason = reason));
        return;
    }
    if (json_first(json_get(entry, "oauth")) || json_first(json_get(entry, "oauthClient")))
        buf_add_item(&mcp->warnings, "\n", msg_mcp_needs_sign_in(arena, .name = name));
    json_add(arena, mcp->servers, name_for_pi(arena, entries, entry->string), server);
}

/* NULL if the file is missing or damaged. A damaged one is named in `warnings`. */
static const cJSON *read_file(struct arena *arena, const char *path, struct buf *warnings)
{
    const cJSON *file = NULL;
    failure_t failure = path ? cline_file_read(arena, path, cJSON_Object, &file) : NULL;

    if (failure)
        buf_add_item(warnings, "\n", failure);
    return file;
}

/* Adds the file's entries to `entries`, except those whose name is there already. */
static void read_entries(struct arena *arena, const char *path, cJSON *entries,
                         struct buf *warnings)
{
    const cJSON *listed = json_get(read_file(arena, path, warnings), "mcpServers");

    if (listed && !cJSON_IsObject(listed)) {
        buf_add_item(warnings, "\n",
                     msg_cline_file_skipped(arena,
                                            .path = utf8_one_line(arena, str(path), SIZE_MAX),
                                            .reason = msg_cline_file_damaged(arena)));
        return;
    }
    JSON_EACH(entry, listed)
        if (!json_get(entries, entry->string))
            json_add(arena, entries, entry->string, entry);
}

/* Whether Cline has merged the older file `path` into today's, and so reads it no more. */
static bool is_merged(const cJSON *state, const char *path)
{
    JSON_EACH(source, json_get(json_get(state, spec_setup.mcp_merge_key), "sources")) {
        const char *merged = json_get_string(source, "path");

        if (path && merged && os_same_file(merged, path))
            return true;
    }
    return false;
}

/* The entries of today's file, and then those of each older file that Cline has not merged. */
static cJSON *all_entries(struct arena *arena, const struct workspace *workspace,
                          struct buf *warnings)
{
    struct strings editors = cline_editor_folders(arena, workspace);
    const char *oldest = cline_place(arena, workspace, spec_setup.mcp_older_settings);
    const cJSON *state =
        read_file(arena, cline_place(arena, workspace, spec_setup.mcp_merge_file), warnings);
    cJSON *entries = json_object(arena);

    read_entries(arena, cline_place(arena, workspace, spec_setup.mcp_settings), entries, warnings);
    EACH(editor, editors) {
        const char *path = path_join(arena, *editor, str(spec_setup.mcp_editor_settings).ptr);

        if (!is_merged(state, path))
            read_entries(arena, path, entries, warnings);
    }
    if (!is_merged(state, oldest))
        read_entries(arena, oldest, entries, warnings);
    return entries;
}

/* A server marked "true" or 1 by hand stays off too. */
static bool is_disabled(struct arena *arena, const cJSON *entry)
{
    const cJSON *mark = json_get(entry, "disabled");
    bool disabled;

    return mark && parse_bool(str(json_as_text(arena, mark)), &disabled) && disabled;
}

struct cline_mcp cline_mcp_read(struct arena *arena, const struct workspace *workspace)
{
    struct cline_mcp mcp = { .servers = json_object(arena), .warnings = buf_new(arena) };
    struct config config = { .env = workspace->env };
    cJSON *entries = json_copy(arena, all_entries(arena, workspace, &mcp.warnings));

    expand_variables(arena, &config, entries);
    JSON_EACH(entry, entries)
        if (!is_disabled(arena, entry))
            add_server(arena, &mcp, entries, entry);
    return mcp;
}
