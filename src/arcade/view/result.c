#include "result.h"

#include "field.h"
#include "widgets.h"

int crash_row(const struct game *game)
{
    for (int i = 0; i < game->snake_count; i++)
        if (game->snakes[i].events & EVENT_DIED)
            return game->snakes[i].hit.row;
    return snake_head(&game->snakes[0]).row;
}

static const char *cause_without_crash(const struct game *game)
{
    if (game->outcome == OUTCOME_WON)
        return rules_have_mission(&game->rules) ? "MISSION COMPLETE" : "THE BOARD IS FULL";
    return game->outcome == OUTCOME_TIME_UP ? "TIME IS UP" : "YOU ENDED THE GAME";
}

void draw_cause(const struct match *match, struct screen *screen, int y)
{
    static const struct {
        const char *alone, *after_name;
    } CRASHES[] = {
        [FATE_WALL] = {"YOU HIT THE WALL", "HIT THE WALL"},
        [FATE_SELF] = {"YOU BIT YOURSELF", "BIT ITSELF"},
        [FATE_OTHER] = {"YOU HIT A SNAKE", "HIT A SNAKE"},
        [FATE_REVERSED] = {"YOU TURNED BACK", "TURNED BACK"},
        [FATE_POISONED] = {"TOO MUCH POISON", "WAS POISONED"},
    };
    const struct game *game = &match->game;
    int dead = 0;
    while (dead < game->snake_count && game->snakes[dead].fate == FATE_ALIVE)
        dead++;
    if (dead == game->snake_count || game->outcome == OUTCOME_WON)
        screen_centre(screen, y, HUE_GREY, cause_without_crash(game));
    else if (match->players == 1)
        screen_centre(screen, y, HUE_GREY, CRASHES[game->snakes[dead].fate].alone);
    else
        screen_print(screen, SAFE_MIDDLE, y, ALIGN_CENTRE, HUE_GREY, "%s %s",
                     player_name(match, dead), CRASHES[game->snakes[dead].fate].after_name);
}

const char *player_name(const struct match *match, int player)
{
    static const char *const PEOPLE[MAX_PLAYERS] = {"P1", "P2", "P3", "P4"};
    static const char *const COLOURS[MAX_PLAYERS] = {"GREEN", "YELLOW", "BLUE", "PINK"};
    return match->seats[player] == NO_SEAT ? COLOURS[player] : PEOPLE[match->seats[player]];
}

int panel_clear_of(const struct game *game, int row, int height)
{
    return field_area(game).y + row < SAFE_ROWS / 2 ? HINT_ROW - 1 - height : 2;
}
