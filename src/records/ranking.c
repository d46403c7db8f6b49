/* A contest's ranking: each player once, by their best game. */
#include <string.h>

#include "snake/records/scores.h"

enum { SLOT_BITS = 15, SLOTS = 1 << SLOT_BITS };

_Static_assert((int)SLOTS > MAX_SCORES + 1, "a free slot ends every search");

/* `slots` is a hash table of each player's best score, as its index plus one. */
static uint16_t *slot_of(uint16_t slots[SLOTS], const struct scores *scores, uint64_t id)
{
    size_t at = (size_t)(id * 0x9e3779b97f4a7c15U >> (64 - SLOT_BITS));
    while (slots[at] && player_id(scores->entries[slots[at] - 1].player) != id)
        at = (at + 1) % SLOTS;
    return &slots[at];
}

void scores_rank(struct scores *scores)
{
    scores->players = 0;
    if (!scores->contest.on)
        return;
    uint16_t slots[SLOTS] = {0};
    for (int i = 0; i < scores->count; i++) {
        struct score *score = &scores->entries[i];
        score->rank = score->games = 0;
        if (!score->in_event || !score->player[0])
            continue;
        uint16_t *slot = slot_of(slots, scores, player_id(score->player));
        if (!*slot) {
            *slot = (uint16_t)(i + 1);
            score->rank = (uint16_t)++scores->players;
        }
        scores->entries[*slot - 1].games++;
    }
}

int scores_ranking(const struct scores *scores, int first, int most, const struct score **bests)
{
    int count = 0;
    for (int i = 0; i < scores->count && count < most; i++)
        if (scores->entries[i].rank >= max_int(first, 1))
            bests[count++] = &scores->entries[i];
    return count;
}

const struct score *scores_best_of(const struct scores *scores, const char *player)
{
    uint64_t id = player_id(player);
    for (int i = 0; i < scores->count; i++)
        if (scores->entries[i].rank && player_id(scores->entries[i].player) == id)
            return &scores->entries[i];
    return NULL;
}

struct podium scores_podium(const struct scores *scores)
{
    struct podium podium = {scores->contest, scores->players, .games = scores_event_games(scores)};
    const struct score *bests[PODIUM_PLACES];
    for (int i = 0, count = scores_ranking(scores, 1, PODIUM_PLACES, bests); i < count; i++)
        podium.places[i] = *bests[i];
    return podium;
}

void scores_sign(struct scores *scores, uint32_t sequence, const char *player)
{
    struct score *score = scores_find(scores, sequence);
    const struct score *known = scores_best_of(scores, player);
    if (!score || !score->in_event || !scores->contest.on)
        return;
    if (known != score)
        span_copy(span_of(known ? known->player : player), score->player, sizeof score->player);
    struct span name = span_of(score->player);
    if (player_is_ticket(score->player) && name.length > INITIALS)
        name = span_skip(name, name.length - INITIALS);
    initials_parse(span_first(name, INITIALS), score->initials);
    scores_rank(scores);
}

void scores_remove_player(struct scores *scores, const char *player)
{
    uint64_t id = player_id(player);
    int kept = 0;
    for (int i = 0; i < scores->count; i++)
        if (!id || player_id(scores->entries[i].player) != id)
            scores->entries[kept++] = scores->entries[i];
    scores->count = kept;
    scores_rank(scores);
}
