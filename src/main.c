/* The command line. */
#include "daemon.h"
#include "shop.h"

#include "shopd/core/clock.h"
#include "shopd/core/log.h"
#include "shopd/login/token.h"
#include "shopd/ops/audit.h"

#include <getopt.h>
#include <stdio.h>
#include <stdlib.h>

enum { EXIT_DIFFERENCES = 1, EXIT_TROUBLE = 2 };

static const char USAGE[] =
    "Usage: shopd [--config FILE] COMMAND\n"
    "\n"
    "Commands:\n"
    "  serve          apply pending migrations, then serve\n"
    "  audit          check that stock, seats and money balance; exit 1 with the differences\n"
    "  token USER     print a buyer token that lasts a day\n"
    "  check-config   check the settings, without connecting to anything\n"
    "  openapi        print the API's description\n"
    "\n"
    "Options:\n"
    "  -c, --config FILE   read settings from an INI file; SHOPD_<KEY> overrides each\n"
    "  -h, --help\n"
    "  -V, --version\n";

struct invocation {
    struct arena *arena;
    struct config config;
    char **arguments;
};

static int trouble(const char *message)
{
    fprintf(stderr, "shopd: %s\n", message);
    return EXIT_TROUBLE;
}

static int serve(struct invocation *invocation)
{
    const char *error = daemon_serve(invocation->arena, &invocation->config);
    return error ? trouble(error) : EXIT_SUCCESS;
}

static const struct problem *collect_differences(struct db *db, void *context)
{
    struct list *differences = context;
    differences->count = 0;
    audit_run(db, differences);
    return NULL;
}

static int audit(struct invocation *invocation)
{
    struct list differences = {.arena = invocation->arena};
    struct db *db = db_open((struct db_options){invocation->config.postgres_url, .statement_ms = HOUR_MS});
    bool failed = db_run(db, collect_differences, &differences);
    db_close(db);
    if (failed)
        return trouble("the audit could not read the database; see the line above");
    LIST_EACH (const char, difference, &differences)
        puts(difference);
    if (!differences.count)
        puts("Stock, seats and money balance.");
    return differences.count ? EXIT_DIFFERENCES : EXIT_SUCCESS;
}

static int print_token(struct invocation *invocation)
{
    const char *user_id = invocation->arguments[0];
    if (!json_in_arena(invocation->arena, json_string(user_id)))
        return trouble("the user id must be UTF-8");
    if (check_subject(user_id))
        return trouble(arena_format(invocation->arena, "the user id %s", check_subject(user_id)));
    puts(token_issue(invocation->arena, invocation->config.jwt_secret, user_id, clock_now_ms() + DAY_MS));
    return EXIT_SUCCESS;
}

static int confirm_config(struct invocation *invocation)
{
    const char *error;
    if (!shop_new(invocation->arena, &invocation->config, &error))
        return trouble(error);
    puts("The settings are valid.");
    return EXIT_SUCCESS;
}

static int print_openapi(struct invocation *invocation)
{
    char *document = shop_describe(invocation->arena);
    puts(document);
    free(document);
    return EXIT_SUCCESS;
}

static const struct command {
    const char *name;
    int (*run)(struct invocation *invocation);
    int argument_count;
    const char *needed_settings[5];
} COMMANDS[] = {
    {"serve", serve, 0, {"postgres_url", "redis_url", "jwt_secret", "admin_key"}},
    {"check-config", confirm_config, 0, {"postgres_url", "redis_url", "jwt_secret", "admin_key"}},
    {"audit", audit, 0, {"postgres_url"}},
    {"token", print_token, 1, {"jwt_secret"}},
    {"openapi", print_openapi, 0, {NULL}},
};

static int run(const struct command *command, const char *config_path, char **arguments)
{
    struct invocation invocation = {.arena = arena_new(), .arguments = arguments};
    const char *error =
        config_load(invocation.arena, config_path, command->needed_settings, &invocation.config);
    if (!error)
        log_set_level(word_index(LOG_LEVELS, invocation.config.log_level));
    int status = error ? trouble(error) : command->run(&invocation);
    arena_free(invocation.arena);
    return status;
}

int main(int argc, char **argv)
{
    static const struct option OPTIONS[] = {
        {"config", required_argument, NULL, 'c'}, {"help", 0, NULL, 'h'}, {"version", 0, NULL, 'V'}, {0}};
    json_object_seed(0);
    const char *config_path = NULL;
    for (int option; (option = getopt_long(argc, argv, "c:hV", OPTIONS, NULL)) != -1;) {
        if (option == '?')
            return trouble("see shopd --help");
        if (option != 'c')
            return fputs(option == 'h' ? USAGE : "shopd " SHOPD_VERSION "\n", stdout) < 0;
        config_path = optarg;
    }
    for (const struct command *command = COMMANDS; optind < argc && command < COMMANDS + COUNT_OF(COMMANDS);
         command++)
        if (strcmp(command->name, argv[optind]) == 0 && argc - optind - 1 == command->argument_count)
            return run(command, config_path, argv + optind + 1);
    fputs(USAGE, stderr);
    return EXIT_TROUBLE;
}
