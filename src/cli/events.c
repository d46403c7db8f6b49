#include "events.h"

#include <stdlib.h>
#include <unistd.h>

#include "snake/store/change.h"
#include "snake/store/level_folder.h"
#include "snake/store/paths.h"
#include "snake/store/score_format.h"
#include "state.h"

static bool refuse(const struct arguments *arguments, const char *flag, const char *expected)
{
    usage_error(arguments->command, "--%s must be %s, not '%.*s'", flag, expected,
                SPAN_ARGS(span_of(flag_text(arguments, flag))));
    return false;
}

static bool read_mode(const struct arguments *arguments, struct table_id *table)
{
    const char *name = flag_text(arguments, "mode"), *allowed[MODE_COUNT + 1] = {0};
    char memory[200];
    struct buffer expected = BUFFER_OF(memory);
    for (int mode = 0, count = 0; name && mode < MODE_COUNT; mode++) {
        if (!contest_allows_mode((enum mode_id)mode) || mode == MODE_CUSTOM)
            continue;
        allowed[count++] = MODES[mode].name;
        if (mode == mode_named(span_of(name))) {
            table->mode = (enum mode_id)mode;
            return true;
        }
    }
    buffer_list(&expected, allowed);
    return !name || refuse(arguments, "mode", expected.at);
}

static bool read_level(const struct arguments *arguments, struct table_id *table)
{
    static struct custom_levels levels;
    struct level_folder folder = {0};
    const char *name = flag_text(arguments, "level");
    if (!name)
        return true;
    if (flag_text(arguments, "mode")) {
        usage_error(arguments->command, "give --mode or --level, not both");
        return false;
    }
    level_folder_load(&folder, flag_text(arguments, "config"), &levels, NULL);
    for (int i = 0; i < levels.count && !table->variant; i++)
        if (span_is(span_of(name), levels.levels[i].name))
            *table = (struct table_id){MODE_CUSTOM, table->speed, levels.levels[i].id};
    level_folder_free(&folder);
    return table->variant ||
           refuse(arguments, "level", "the name of a house level, as the menu shows it");
}

static bool read_rules(const struct arguments *arguments, struct contest *contest)
{
    const char *name = flag_text(arguments, "name"), *speed = flag_text(arguments, "speed");
    if (name && !contest_set_name(contest, span_of(name)))
        return refuse(arguments, "name", "one line of at most 24 characters, in UTF-8");
    if (speed && speed_named(span_of(speed)) < 0)
        return refuse(arguments, "speed", "gentle, slow, normal or fast");
    if (speed)
        contest->table.speed = (enum speed_id)speed_named(span_of(speed));
    contest->seeded = flag_text(arguments, "seed");
    contest->no_pause = flag_text(arguments, "no-pause");
    contest->tickets = flag_text(arguments, "tickets");
    return read_mode(arguments, &contest->table) && read_level(arguments, &contest->table) &&
           flag_seed(arguments, &contest->seed) &&
           flag_int(arguments, "time-cap", MIN_CONTEST_SECONDS, MAX_CONTEST_SECONDS,
                    &contest->seconds);
}

_Static_assert(CONTEST_NAME_LENGTH == 24, "a message names this limit");

int events_begin(const struct arguments *arguments)
{
    char line[EVENT_CHANGE_BYTES];
    struct buffer change = BUFFER_OF(line);
    struct contest contest = contest_default();
    if (!read_rules(arguments, &contest))
        return EXIT_USAGE;
    if (flag_among(arguments, CONTEST_FLAGS))
        change_write_contest(&contest, &change);
    else
        change_write_event(true, &change);
    return state_change(arguments, buffer_span(&change));
}

int events_end(const struct arguments *arguments)
{
    char line[EVENT_CHANGE_BYTES];
    struct buffer change = BUFFER_OF(line);
    change_write_event(false, &change);
    return state_change(arguments, buffer_span(&change));
}

static void set_contest(json_object *object, const struct scores *scores)
{
    const struct contest *contest = &scores->contest;
    json_object *rules = json_set(object, "contest", json_object_new_object());
    json_set_text(rules, "name", contest->name);
    json_set_text(rules, "mode", MODES[contest->table.mode].name);
    json_set_text(rules, "speed", SPEEDS[contest->table.speed].name);
    if (contest->table.variant)
        json_set_text(rules, "table", variant_name(MODE_CUSTOM, contest->table.variant).text);
    if (contest->seeded)
        json_set_int(rules, "seed", contest->seed);
    if (contest->seconds)
        json_set_int(rules, "time_cap", contest->seconds);
    json_set(rules, "pausing", json_object_new_boolean(!contest->no_pause));
    json_set(rules, "tickets", json_object_new_boolean(contest->tickets));
    json_set_int(rules, "players", scores->players);
    json_set_int(rules, "games", scores_event_games(scores));
}

static void show_player(const struct score *best, json_object *ranking)
{
    if (!ranking) {
        printf("%4d  %-8s %8d  best of %-4d game %lu\n", best->rank, best->player, best->points,
               best->games, (unsigned long)best->sequence);
        return;
    }
    json_object *entry = json_append(ranking, json_object_new_object());
    json_set_int(entry, "rank", best->rank);
    json_set_text(entry, "player", best->player);
    json_set_int(entry, "score", best->points);
    json_set_int(entry, "length", best->length);
    json_set_int(entry, "games", best->games);
    json_set_int(entry, "game", best->sequence);
}

void events_show_contest(const struct scores *scores, json_object *object)
{
    json_object *ranking = NULL;
    if (object) {
        set_contest(object, scores);
        ranking = json_set(object, "ranking", json_object_new_array());
    } else {
        printf("contest: %s\n", contest_describe(&scores->contest).text);
    }
    for (int i = 0; i < scores->count; i++)
        if (scores->entries[i].rank)
            show_player(&scores->entries[i], ranking);
}

/* Adds it to `list`, and prints it unless that will be. */
static void list_event(const struct scores *scores, int number, const char *path, json_object *list,
                       bool json)
{
    struct podium podium = scores_podium(scores);
    json_object *entry = json_append(list, json_object_new_object());
    json_set_int(entry, "event", number);
    json_set_int(entry, "games", scores->count);
    json_set_text(entry, "file", path);
    if (scores->contest.on)
        set_contest(entry, scores);
    if (podium.players > 0)
        json_set_text(entry, "winner", podium.places[0].player);
    if (json)
        return;
    printf("event %d: %d %s, in %s\n", number, scores->count, scores->count == 1 ? "game" : "games",
           path);
    if (scores->contest.on)
        printf("  %s\n", contest_describe(&scores->contest).text);
    if (podium.players > 0)
        printf("  won by %s with %d\n", podium.places[0].player, podium.places[0].points);
}

int events_list(const struct arguments *arguments)
{
    static struct scores scores; /* too large for the stack */
    struct path folder = path_of_cabinet_state(flag_text(arguments, "state"));
    json_object *all = json_object_new_object(),
                *list = json_set(all, "events", json_object_new_array());
    bool json = flag_text(arguments, "json"), whole = true;
    for (int number = 1, last = store_last_event(folder.text); number <= last; number++) {
        char path[PATH_MAX + 32];
        snprintf(path, sizeof path, "%s/" EVENT_PATH, folder.text, number);
        if (access(path, F_OK) < 0) /* the owner has removed it */
            continue;
        if (store_peek_event(folder.text, number, &scores))
            list_event(&scores, number, path, list, json);
        else
            whole = false;
    }
    if (json)
        puts(json_text(all));
    else if (whole && json_object_array_length(list) == 0)
        printf("No event has ended yet in %s.\n", folder.text);
    json_object_put(all);
    return whole ? EXIT_SUCCESS : EXIT_FAILURE;
}
