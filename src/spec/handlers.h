/* The algorithms that a route can name, shared by the generator and src/dispatch/. */
#pragma once

/*
 * X(constant, name in the spec, required arguments, optional arguments, the pi tools that it may
 *   call, what it does)
 *
 * The generator makes sure that each required argument is always given, and is a string.
 *
 * A handler that changes part of a file calls pi's edit if its route has `tool: edit`, and pi's
 * write, with the whole file, if the route has `tool: write`.
 */
#define HANDLERS(X)                                                                                \
    X(LINE_RANGE, line_range, "path", "first last count range", "read",                            \
      "line range becomes offset and limit")                                                       \
    X(WHOLE_FILE, whole_file, "path content", "", "write",                                         \
      "judged against the old file, whose BOM and CRLF are kept")                                  \
    X(SEARCH_REPLACE, search_replace, "path diff", "", "edit write",                               \
      "an entry for each SEARCH/REPLACE block, or a write where edit cannot carry them")           \
    X(TEXT_EDIT, text_edit, "path", "old new all edits line append", "edit write",                 \
      "an entry for each replacement, or a write where edit cannot carry them")                    \
    X(PATCH, patch, "input", "", "edit write bash powershell",                                     \
      "checked whole; then an entry for each hunk, or a write where edit cannot carry them")       \
    X(PATCH_COMMAND, patch_command, "command programs", "cwd", "edit write bash powershell",       \
      "a patch in a here-document is applied as a patch")                                          \
    X(MCP_LOOKUP, mcp_lookup, "tool", "server arguments", "", "finds pi's name for the MCP tool")  \
    X(MCP_PROXY, mcp_proxy, "server tool", "args", "", "calls the one tool of that MCP server")    \
    X(SKILL_LOOKUP, skill_lookup, "name", "", "read", "finds the skill's file in pi's list")

#define HANDLER_CONSTANT(constant, ...) HANDLER_##constant,
enum handler { HANDLER_NONE, HANDLERS(HANDLER_CONSTANT) };
#undef HANDLER_CONSTANT
