/* The algorithms that a route can name, shared by the generator and src/dispatch/. */
#pragma once

/* X(constant, name in the spec, its arguments, the pi tools it may call, what it does) */
#define HANDLERS(X)                                                                                \
    X(LINE_RANGE, line_range, "path first last count", "read",                                     \
      "line range becomes offset and limit")                                                       \
    X(SEARCH_REPLACE, search_replace, "path diff", "edit write",                                   \
      "locates SEARCH/REPLACE blocks in the file")                                                 \
    X(TEXT_EDIT, text_edit, "path old new edits line", "edit write",                               \
      "replaces or inserts text in the file")                                                      \
    X(PATCH, patch, "input", "edit write bash", "checks the whole patch, then applies each file")  \
    X(MCP_LOOKUP, mcp_lookup, "server tool arguments", "", "finds pi's name for the MCP tool")     \
    X(SKILL_LOOKUP, skill_lookup, "name", "read", "finds the skill's file in pi's list")

#define HANDLER_CONSTANT(constant, ...) HANDLER_##constant,
enum handler { HANDLER_NONE, HANDLERS(HANDLER_CONSTANT) };
#undef HANDLER_CONSTANT
