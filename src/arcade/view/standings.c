#include "standings.h"

#include "result.h"
#include "widgets.h"

enum { LENGTH_COLUMNS = 2 };

struct gauge *gauges_add_player(struct gauges *gauges, const struct match *match, int player)
{
    struct gauge *gauge =
        gauges_add(gauges, player_name(match, player), SPRITE_PORTRAIT, player_hue(player));
    gauge->variant = player;
    gauge->is_spirit = game_is_spirit(&match->game, player);
    return gauge;
}

static int living_length(const struct game *game, int player)
{
    bool alive = player < game->snake_count && game->snakes[player].fate == FATE_ALIVE;
    return alive ? game->snakes[player].length : 0;
}

static void set_length(struct gauge *gauge, int length)
{
    gauge->columns = LENGTH_COLUMNS;
    if (length > 0)
        gauge_set_number(gauge, length);
    else
        gauge->value[0] = '-';
}

static void set_wins(struct gauge *gauge, const struct match *match, int player)
{
    gauge->stars = match->progress.series.wins[player];
    gauge->star_places = ROUNDS_TO_WIN;
}

void gauges_add_standings(struct gauges *gauges, const struct match *match, int half)
{
    const struct game *game = &match->game;
    bool pairs = game->rules.teams == TEAMS_PAIRS;
    int share = pairs ? 2 : (match->players + 1) / 2, first = half * share;
    if (pairs) {
        struct gauge *team = gauges_add(gauges, team_name(half), SPRITE_TEAM, team_hue(half));
        team->variant = half;
        set_length(team, living_length(game, first) + living_length(game, first + 1));
        set_wins(team, match, first);
    }
    for (int i = first; i < min_int(first + share, match->players); i++) {
        struct gauge *gauge = gauges_add_player(gauges, match, i);
        set_length(gauge, living_length(game, i));
        if (!pairs)
            set_wins(gauge, match, i);
    }
}
