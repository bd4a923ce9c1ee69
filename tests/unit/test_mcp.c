/* Cline's MCP settings, as pi gets them. */
#include "../rig/rig.h"
#include "support.h"
#include "workspace/cline_mcp.h"

#define SETTINGS "data/settings/cline_mcp_settings.json"
#define EDITOR                                                                                     \
    "config/Code/User/globalStorage/saoudrizwan.claude-dev/settings/cline_mcp_settings.json"

static struct rig rig;

static int open_folder(void **state)
{
    (void)state;
    rig_open(&rig, arena);
    return 0;
}

static int remove_folder(void **state)
{
    rig_close(&rig);
    return release_memory(state);
}

#define ON_DISK(name) cmocka_unit_test_setup_teardown(name, open_folder, remove_folder)

/* ' stands for ". */
static const char *quoted(const char *text)
{
    return str_replace(arena, str(text), "'", "\"").ptr;
}

static void put(const char *path, const char *servers)
{
    rig_write(&rig, path, format(arena, "{\"mcpServers\": %s}", quoted(servers)));
}

static void mark_as_merged(const char *path)
{
    rig_write(
        &rig, "data/globalState.json",
        quoted(format(
            arena, "{'__vscodeLegacyMcpSettingsMigration': {'sources': {'s': {'path': '%s/%s'}}}}",
            rig.work, path)));
}

static struct cline_mcp read_servers(void)
{
    struct config config = {
        .env = json_parse(
            arena,
            str(quoted("{'CLINE_DATA_DIR': 'data', 'XDG_CONFIG_HOME': 'config', 'T': '!$t'}")))
    };
    struct workspace workspace = workspace_new(arena, &config, rig.work);

    return cline_mcp_read(arena, &workspace);
}

TEST(both_shapes_are_converted_and_values_stay_text)
{
    put(SETTINGS,
        "{'a': {'transport': {'type': 'stdio', 'command': 'x', 'env': {'K': '!a$B!', 'N': 1}},"
        "       'timeout': 5, 'autoApprove': ['t']},"
        " 'b-c': {'transportType': 'http', 'url': 'u', 'headers': {'H': '${T}'}}}");
    assert_string_equal(json_print(arena, read_servers().servers),
                        quoted("{'a':{'timeout':5,'command':'x','env':{'K':'$!a$$B!','N':'1'}},"
                               "'b-c':{'url':'u','headers':{'H':'$${T}'}}}"));
}

TEST(what_pi_cannot_serve_is_named_without_its_secrets)
{
    put(SETTINGS,
        "{'no-type': {'url': 'secret'}, 'legacy': {'transport': {'type': 'sse', 'url': 'secret'}},"
        " 'empty': 3, 'signed': {'type': 'streamableHttp', 'url': 'u', 'oauth': {'tokens': "
        "'secret'}}}");
    put(EDITOR, "{'secret");

    struct cline_mcp mcp = read_servers();

    assert_string_equal(json_print(arena, mcp.servers),
                        quoted("{'signed':{'url':'u','headers':{}}}"));
    assert_has(mcp.warnings.ptr, "no-type");
    assert_has(mcp.warnings.ptr, "legacy");
    assert_has(mcp.warnings.ptr, "empty");
    assert_has(mcp.warnings.ptr, "signed");
    assert_has(mcp.warnings.ptr, EDITOR);
    assert_false(str_has(buf_str(&mcp.warnings), "secret"));
}

TEST(an_older_file_adds_servers_but_enables_none)
{
    put(SETTINGS, "{'a': {'command': 'x', 'disabled': true}}");
    put(EDITOR, "{'a': {'command': 'x'}, 'b': {'command': 'y'}}");
    assert_string_equal(json_print(arena, read_servers().servers),
                        quoted("{'b':{'command':'y','env':{}}}"));
}

TEST(a_server_that_was_deleted_after_the_merge_does_not_start)
{
    put(SETTINGS, "{}");
    put(EDITOR, "{'b': {'command': 'y'}}");
    mark_as_merged(SETTINGS);
    assert_non_null(json_get(read_servers().servers, "b"));
    mark_as_merged(EDITOR);
    assert_string_equal(json_print(arena, read_servers().servers), "{}");
}

TEST(a_server_that_was_disabled_by_hand_stays_off)
{
    put(SETTINGS,
        "{'a': {'command': 'x', 'disabled': 'true'}, 'b': {'command': 'x', 'disabled': 1},"
        " 'c': {'command': 'x', 'disabled': 'false'}}");
    assert_string_equal(json_print(arena, read_servers().servers),
                        quoted("{'c':{'command':'x','env':{}}}"));
}

TEST(a_variable_in_clines_syntax_is_expanded_once)
{
    put(SETTINGS,
        "{'a': {'command': 'x', 'args': ['{}${env:T}/${env: T }', '${env:NO_SUCH}${env:T'],"
        "       'env': {'K': '${env:T}'}}}");
    assert_string_equal(json_print(arena, read_servers().servers),
                        quoted("{'a':{'command':'x','args':['{}!$t/!$t','${env:NO_SUCH}${env:T'],"
                               "'env':{'K':'$!$$t'}}}"));
}

TEST(each_of_clines_names_leads_to_its_own_server)
{
    const char *names[] = { "a.b",
                            "a/b",
                            "a-b",
                            "a_b",
                            "github.com/x/y",
                            "天气",
                            "地图",
                            "",
                            "github.com/one/servers/tree/main/src/filesystem",
                            "github.com/two/servers/tree/main/src/filesystem" };
    cJSON *entries = json_object(arena), *namespaces = json_object(arena);

    for (size_t i = 0; i < COUNT(names); i++)
        json_add_string(arena, json_add_object(arena, entries, names[i]), "command", names[i]);
    put(SETTINGS, json_print(arena, entries));

    const cJSON *servers = read_servers().servers;

    JSON_EACH(server, servers) {
        const char *name = str_replace(arena, str(server->string), "-", "_").ptr;

        assert_in_range(strlen(name), 1, 28);
        assert_null(json_get(namespaces, format(arena, "mcp__%s", name)));
        json_add_object(arena, namespaces, format(arena, "mcp__%s", name));
    }
    for (size_t i = 0; i < COUNT(names); i++) {
        const cJSON *server = json_get(servers, cline_mcp_find(arena, namespaces, names[i]));

        assert_string_equal(json_get_string(server, "command"), names[i]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        ON_DISK(both_shapes_are_converted_and_values_stay_text),
        ON_DISK(what_pi_cannot_serve_is_named_without_its_secrets),
        ON_DISK(an_older_file_adds_servers_but_enables_none),
        ON_DISK(a_server_that_was_deleted_after_the_merge_does_not_start),
        ON_DISK(a_server_that_was_disabled_by_hand_stays_off),
        ON_DISK(a_variable_in_clines_syntax_is_expanded_once),
        ON_DISK(each_of_clines_names_leads_to_its_own_server),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
