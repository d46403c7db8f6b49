#include "result.h"

#include "../match_control.h"

struct rect focus_of(const struct field *field)
{
    const struct game *game = field->game;
    for (int i = 0; i < game->snake_count; i++)
        if (game->snakes[i].events & EVENT_DIED)
            return field_cell(field, snake_head(&game->snakes[i]));
    return field_cell(field, snake_head(&game->snakes[0]));
}

static const char *cause_without_crash(const struct game *game)
{
    if (game->outcome == OUTCOME_WON)
        return rules_have_mission(&game->rules) ? N_("Mission complete") : N_("The board is full");
    return game->outcome == OUTCOME_TIME_UP ? N_("Time is up") : N_("You ended the game");
}

/* A bit for each snake that has just died or, if none has, for each that is dead. */
static unsigned last_to_die(const struct game *game)
{
    unsigned dead = 0, just_now = 0;
    for (int i = 0; i < game->snake_count; i++) {
        dead |= (unsigned)(game->snakes[i].fate != FATE_ALIVE) << i;
        just_now |= (unsigned)((game->snakes[i].events & EVENT_DIED) != 0) << i;
    }
    return just_now ? just_now : dead;
}

struct phrase cause_of(const struct match *match, const struct screen *screen)
{
    static const char *const ALONE[] = {
        [FATE_WALL] = N_("You hit the wall"),    [FATE_SELF] = N_("You bit yourself"),
        [FATE_OTHER] = N_("You hit a snake"),    [FATE_REVERSED] = N_("You turned back"),
        [FATE_POISONED] = N_("Too much poison"), [FATE_ENEMY] = N_("An enemy got you"),
        [FATE_BURNT] = N_("You got burnt"),      [FATE_MINE] = N_("You hit a mine"),
    };
    const struct game *game = &match->game;
    int dead = first_of(last_to_die(game));
    if (game->snakes[dead].fate == FATE_ALIVE || game->outcome == OUTCOME_WON)
        return phrase_of("%s", tr(screen, cause_without_crash(game)));
    enum fate fate = game->snakes[dead].fate;
    if (match->players == 1)
        return phrase_of("%s", tr(screen, ALONE[fate]));
    return phrase_of(tr(screen, fate == FATE_WALL       ? "%s hit the wall"
                                : fate == FATE_SELF     ? "%s bit itself"
                                : fate == FATE_OTHER    ? "%s hit a snake"
                                : fate >= FATE_ENEMY    ? "%s was caught"
                                : fate == FATE_REVERSED ? "%s turned back"
                                                        : "%s was poisoned"),
                     tr(screen, player_name(match, dead)));
}

int first_of(unsigned snakes)
{
    for (int i = 0; i < MAX_PLAYERS; i++)
        if (snakes & 1U << i)
            return i;
    return 0;
}

struct phrase winners_of(const struct match *match, unsigned winners, const struct screen *screen)
{
    int first = first_of(winners);
    if (count_bits(winners) == 1)
        return phrase_of(tr(screen, "%s wins!"), tr(screen, player_name(match, first)));
    return phrase_of("%s", tr(screen, first < TEAM_SIZE ? "The Suns win!" : "The Moons win!"));
}

struct phrase play_again_prompt(const struct arcade *arcade, const struct screen *screen)
{
    if (arcade->records.credits.credits < arcade_price(arcade))
        return phrase_of("%s", tr(screen, "Insert coin"));
    return phrase_of(tr(screen, "Press %s to play again"), button_name(arcade, screen));
}

const char *team_name(int team)
{
    return team ? N_("Moons") : N_("Suns");
}

enum hue team_hue(int team)
{
    return team ? HUE_PURPLE : HUE_ORANGE;
}

const char *player_name(const struct match *match, int player)
{
    static const char *const COLOURS[MAX_PLAYERS] = {N_("Green"), N_("Yellow"), N_("Blue"),
                                                     N_("Pink")};
    return match->seats[player] == NO_SEAT ? COLOURS[player] : seat_name(match->seats[player]);
}
