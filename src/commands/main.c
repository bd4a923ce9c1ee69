#include <errno.h>
#include <getopt.h>

#include <stdio.h>

#include "base/os.h"
#include "commands/cli.h"
#include "commands/stale_spec.h"
#include "generated/messages.h"

static int print_documents_folder(struct arena *arena, const struct options *options)
{
    (void)options;
    puts(os_documents_folder(arena));
    return STATUS_OK;
}

static const struct command {
    const char *name;
    int (*run)(struct arena *arena, const struct options *options);
    const char *options; /* by their letters in `known` */
} commands[] = {
    { .name = "translate", .run = cli_translate, .options = "ctsef" },
    { .name = "prompt", .run = cli_prompt, .options = "ctsdm" },
    { .name = "tools", .run = cli_tools, .options = "t" },
    { .name = "doctor", .run = cli_doctor, .options = "lm" },
    { .name = "documents", .run = print_documents_folder, .options = "" },
    { .name = "serve", .run = cli_serve, .options = "" },
};

static const struct option known[] = {
    { "cwd", required_argument, NULL, 'c' },
    { "tools", required_argument, NULL, 't' },
    { "system", required_argument, NULL, 's' },
    { "explain", no_argument, NULL, 'e' },
    { "finish", required_argument, NULL, 'f' },
    { "dialect", required_argument, NULL, 'd' },
    { "live", no_argument, NULL, 'l' },
    { "model", required_argument, NULL, 'm' },
    { "help", no_argument, NULL, 'h' },
    { "version", no_argument, NULL, 'V' },
    { 0 },
};

/* Names a short option by `optopt`: inside a group such as -xh, `last_word` is an earlier word. */
static int refuse_option(struct arena *arena, int outcome, const char *last_word)
{
    if (outcome == ':')
        return cli_error(STATUS_USAGE, msg_cli_needs_value(arena, .option = last_word));

    bool is_long = !optopt || (str_starts(str(last_word), "--") && strchr(last_word, '=') &&
                               strchr("elhV", optopt));

    return cli_error(STATUS_USAGE,
                     msg_cli_unknown_option(
                         arena, .option = is_long ? last_word : format(arena, "-%c", optopt)));
}

static int run(struct arena *arena, int argc, char **argv)
{
    const char *given[128] = { 0 };

    for (int letter; (letter = getopt_long(argc, argv, ":hV", known, NULL)) != -1;) {
        if (letter == '?' || letter == ':')
            return refuse_option(arena, letter, argv[optind - 1]);
        given[letter] = optarg ? optarg : "";
    }
    if (given['h'] || given['V']) {
        puts(given['h'] ? msg_cli_usage(arena) : "pi-cline " PI_CLINE_VERSION);
        return STATUS_OK;
    }
    if (optind != argc - 1)
        return optind == argc ? cli_error(STATUS_USAGE, msg_cli_no_command(arena))
                              : cli_error(STATUS_USAGE,
                                          msg_cli_extra_argument(arena, .word = argv[optind + 1]));

    for (const struct command *command = commands; command < commands + COUNT(commands);
         command++) {
        if (!same(command->name, argv[optind]))
            continue;
        for (const struct option *option = known; option->name; option++)
            if (given[option->val] && !strchr(command->options, option->val))
                return cli_error(STATUS_USAGE,
                                 msg_cli_option_not_taken(arena, .command = command->name,
                                                          .option = option->name));
        stale_spec_init(arena, argv[0]);
        return command->run(arena, &(struct options){
                                       .cwd = given['c'],
                                       .tools = given['t'],
                                       .dialect = given['d'],
                                       .finish = given['f'],
                                       .model = given['m'],
                                       .system = given['s'],
                                       .explain = given['e'],
                                       .live = given['l'],
                                   });
    }
    return cli_error(STATUS_USAGE, msg_cli_unknown_command(arena, .name = argv[optind]));
}

int main(int argc, char **argv)
{
    struct arena arena = { 0 };

    os_start(&argc, &argv);

    int status = run(&arena, argc, argv);

    if (fflush(stdout) || ferror(stdout))
        status = cli_error(STATUS_FAILED, msg_cli_cannot_write(&arena, .reason = strerror(errno)));
    arena_release(&arena);
    return status;
}
