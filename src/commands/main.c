#include <errno.h>
#include <getopt.h>
#include <signal.h>
#include <stdio.h>
#include <unistd.h>

#include "commands/cli.h"
#include "protocol/server.h"

static const char usage[] =
    "usage: pi-cline COMMAND [OPTION...]\n"
    "\n"
    "Commands:\n"
    "  translate  read a model's reply, or a PI_CLINE_LOG file, on stdin and print\n"
    "             the text and the pi calls as JSON; nothing is run or changed\n"
    "  prompt     print the system prompt, and its size on stderr\n"
    "  tools      print which pi tool each Cline tool goes to\n"
    "  doctor     check the setup and print a fix for each failure\n"
    "  serve      speak JSON Lines on stdin and stdout, for pi's extension\n"
    "\n"
    "Options:\n"
    "  --cwd DIR        translate, prompt: the working directory\n"
    "  --tools A,B      translate, prompt, tools: the tools that pi declares\n"
    "                   (default: read,write,edit,bash)\n"
    "  --system FILE    translate, prompt: pi's own system prompt\n"
    "  --explain        translate: say which syntax, route and match were taken\n"
    "  --finish REASON  translate: stop (default) or length\n"
    "  --dialect NAME   prompt: xml (default) or native\n"
    "  --live --model ID\n"
    "                   doctor: also try a small task with a model; spends credits\n"
    "  --protocol N     serve: fail unless this protocol version is spoken\n"
    "  -h, --help       print this help\n"
    "  -V, --version    print the version\n"
    "\n"
    "Exit status: 0 on success, 1 on failure, 2 for a wrong command line.\n";

int cli_error(int status, const char *format, ...)
{
    va_list args;

    va_start(args, format);
    fputs("pi-cline: ", stderr);
    vfprintf(stderr, format, args);
    fputs(status == STATUS_USAGE ? "; see pi-cline --help\n" : "\n", stderr);
    va_end(args);
    return status;
}

static int serve(struct arena *arena, const struct options *options)
{
    if (options->protocol && !same(options->protocol, format(arena, "%d", PROTOCOL_VERSION)))
        return cli_error(
            STATUS_FAILED,
            "this binary speaks protocol version %d, not %s; rebuild it, or unset PI_CLINE_BIN",
            PROTOCOL_VERSION, options->protocol);

    /*
     * Ctrl-C and a hang-up of the terminal are pi's to handle; we leave when it closes
     * our input. Leaving in the middle of a refresh would lose the new token.
     */
    signal(SIGINT, SIG_IGN);
    signal(SIGHUP, SIG_IGN);
    signal(SIGPIPE, SIG_IGN);
    server_run(STDIN_FILENO, STDOUT_FILENO);
    return STATUS_OK;
}

static const struct command {
    const char *name;
    int (*run)(struct arena *arena, const struct options *options);
    const char *options; /* by their letters in `known` */
} commands[] = {
    { "translate", cli_translate, "ctsef" },
    { "prompt", cli_prompt, "ctsd" },
    { "tools", cli_tools, "t" },
    { "doctor", cli_doctor, "lm" },
    { "serve", serve, "p" },
};

static const struct option known[] = {
    { "cwd", required_argument, NULL, 'c' },      { "tools", required_argument, NULL, 't' },
    { "system", required_argument, NULL, 's' },   { "explain", no_argument, NULL, 'e' },
    { "finish", required_argument, NULL, 'f' },   { "dialect", required_argument, NULL, 'd' },
    { "live", no_argument, NULL, 'l' },           { "model", required_argument, NULL, 'm' },
    { "protocol", required_argument, NULL, 'p' }, { "help", no_argument, NULL, 'h' },
    { "version", no_argument, NULL, 'V' },        { 0 },
};

static int run(struct arena *arena, int argc, char **argv)
{
    const char *given[128] = { 0 };

    for (int letter; (letter = getopt_long(argc, argv, ":hV", known, NULL)) != -1;) {
        if (letter == '?' || letter == ':')
            return cli_error(STATUS_USAGE, letter == '?' ? "unknown option %s" : "%s needs a value",
                             argv[optind - 1]);
        given[letter] = optarg ? optarg : "";
    }
    if (given['h'] || given['V']) {
        fputs(given['h'] ? usage : "pi-cline " PI_CLINE_VERSION "\n", stdout);
        return STATUS_OK;
    }
    if (optind != argc - 1)
        return optind == argc ? cli_error(STATUS_USAGE, "no command given")
                              : cli_error(STATUS_USAGE, "unexpected argument %s", argv[optind + 1]);

    for (const struct command *command = commands; command < commands + COUNT(commands);
         command++) {
        if (!same(command->name, argv[optind]))
            continue;
        for (const struct option *option = known; option->name; option++)
            if (given[option->val] && !strchr(command->options, option->val))
                return cli_error(STATUS_USAGE, "%s does not take --%s", command->name,
                                 option->name);
        return command->run(arena, &(struct options){
                                       .cwd = given['c'],
                                       .tools = given['t'],
                                       .dialect = given['d'],
                                       .finish = given['f'],
                                       .model = given['m'],
                                       .protocol = given['p'],
                                       .system = given['s'],
                                       .explain = given['e'],
                                       .live = given['l'],
                                   });
    }
    return cli_error(STATUS_USAGE, "unknown command %s", argv[optind]);
}

int main(int argc, char **argv)
{
    struct arena arena = { 0 };
    int status = run(&arena, argc, argv);

    arena_release(&arena);
    if (fflush(stdout) || ferror(stdout))
        return cli_error(STATUS_FAILED, "cannot write the output: %s", strerror(errno));
    return status;
}
