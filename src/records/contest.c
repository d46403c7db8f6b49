#include "snake/records/contest.h"

#include <string.h>

struct contest contest_default(void)
{
    return (struct contest){.on = true, .table = {MODE_ARCADE, SPEED_NORMAL, 0}};
}

bool contest_allows_mode(enum mode_id mode)
{
    return MODES[mode].most_players == 1 && mode != MODE_REMIX && mode != MODE_DAILY &&
           mode != MODE_KIDS;
}

bool contest_set_name(struct contest *contest, struct span name)
{
    char copy[sizeof contest->name];
    name = span_trim(name);
    span_copy(span_first(name, CONTEST_NAME_LENGTH), copy, sizeof copy);
    if (strlen(copy) != name.length || memcmp(copy, name.at, name.length) != 0)
        return false;
    memcpy(contest->name, copy, name.length + 1);
    return true;
}

static bool is_digit(char letter)
{
    return letter >= '0' && letter <= '9';
}

bool player_parse(struct span text, char player[PLAYER_LENGTH + 1])
{
    if (text.length == 0 || text.length > PLAYER_LENGTH)
        return false;
    for (size_t i = 0; i < text.length; i++) {
        player[i] = letter_capital(text.at[i]);
        if (!is_digit(player[i]) && (player[i] < 'A' || player[i] > 'Z'))
            return false;
    }
    player[text.length] = '\0';
    return true;
}

bool player_is_ticket(const char *player)
{
    return player[0] && !player[strspn(player, "0123456789")];
}

uint64_t player_id(const char *player)
{
    uint64_t id = 0;
    while (player[0] == '0' && player_is_ticket(player + 1))
        player++;
    for (; *player; player++)
        id = id << 8 | (unsigned char)*player;
    return id;
}
