#include <stdlib.h>

#include "command.h"
#include "snake/game/mode.h"
#include "snake/game/remix.h"
#include "snake/os/json.h"

static void load_stage(int stage, struct level *level)
{
    struct rules rules = mode_rules(MODE_STAGES, SPEED_NORMAL);
    level_parse(level, stage_text(stage), &rules, NULL);
}

static void list_modes(json_object *list)
{
    for (const struct mode *mode = MODES; mode < MODES + MODE_COUNT; mode++) {
        json_object *entry = json_append(list, json_object_new_object());
        json_set_text(entry, "name", mode->name);
        json_set_text(entry, "about", mode->about);
        json_set_int(entry, "players", mode->most_players);
    }
}

static void list_stages(json_object *list)
{
    for (int i = 0; i < STAGE_COUNT; i++) {
        json_object *entry = json_append(list, json_object_new_object());
        struct level level;
        load_stage(i, &level);
        json_set_int(entry, "number", i + 1);
        json_set_text(entry, "name", level.name);
        json_set_text(entry, "world", WORLD_NAMES[i / STAGES_PER_WORLD]);
        json_object *mission = json_set(entry, "mission", json_object_new_object());
        json_set_int(mission, "length", level.rules.goal_length);
        json_set_int(mission, "growth", level.rules.goal_growth);
        json_set_int(mission, "poison", level.rules.goal_poison);
        json_set_int(mission, "gates", level.rules.goal_gates);
        json_set_int(mission, "berries", level.rules.goal_berries);
        json_set_int(mission, "enemies", level.rules.goal_enemies);
        json_set_int(mission, "hits", level.rules.goal_hits);
    }
}

static void list_twists(json_object *list)
{
    for (int i = 0; i < TWIST_COUNT; i++) {
        json_object *entry = json_append(list, json_object_new_object());
        json_set_text(entry, "name", TWISTS[i].name);
        json_set_text(entry, "about", TWISTS[i].about);
    }
}

static void print_all(void)
{
    puts("Modes");
    for (const struct mode *mode = MODES; mode < MODES + MODE_COUNT; mode++)
        printf("  %-12s %s\n", mode->name, mode->about);
    puts("\nStages");
    for (int i = 0; i < STAGE_COUNT; i++) {
        struct level level;
        load_stage(i, &level);
        printf("  %d-%d %-8s %s\n", i / STAGES_PER_WORLD + 1, i % STAGES_PER_WORLD + 1,
               WORLD_NAMES[i / STAGES_PER_WORLD], level.name);
    }
    puts("\nTwists");
    for (int i = 0; i < TWIST_COUNT; i++)
        printf("  %-12s %s\n", TWISTS[i].name, TWISTS[i].about);
}

static int run(const struct arguments *arguments)
{
    if (!flag_text(arguments, "json")) {
        print_all();
        return EXIT_SUCCESS;
    }
    json_object *all = json_object_new_object();
    list_modes(json_set(all, "modes", json_object_new_array()));
    list_stages(json_set(all, "stages", json_object_new_array()));
    list_twists(json_set(all, "twists", json_object_new_array()));
    json_print(all);
    return EXIT_SUCCESS;
}

const struct command COMMAND_MODES = {
    .name = "modes",
    .summary = "List the modes, stages and twists",
    .flags = {FLAG_JSON},
    .run = run,
};
