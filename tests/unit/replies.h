/* Running a reply through translate(), on files in memory. */
#pragma once

#include "parse/reply.h"
#include "turn/translate.h"

static inline struct host memory_host(struct arena *memory, const cJSON *files)
{
    struct toolset *toolset = NEW(memory, struct toolset);
    struct host host = {
        toolset,
        { .cwd = "/project",
          .root = "/project",
          .home = "/home/user",
          .programs = json_array(memory),
          .files = json_object(memory),
          .no_disk = true },
    };

    toolset_init(toolset, memory, toolset_declare(memory, NULL));
    JSON_EACH(file, files)
        json_add(memory, host.workspace.files, path_resolve(&host.workspace, memory, file->string),
                 file);
    return host;
}

static inline const cJSON *translate_text(struct arena *memory, struct str text, bool cut_short,
                                          size_t chunk)
{
    struct host host = memory_host(memory, NULL);

    return translate(
        memory, &host,
        &(struct translation_input){ text, str(""), .cut_short = cut_short, .chunk = chunk });
}
