#include "awards.h"

/* Of a count that starts again with each round. */
static int gain(int *seen, int now)
{
    int gained = max_int(now - *seen, 0);
    *seen = now;
    return gained;
}

void feats_count(struct feats *feats, const struct game *game)
{
    static const unsigned EVENTS[FEAT_COUNT] = {
        [FEAT_HEAD_ONS] = EVENT_WON_HEAD_ON,  [FEAT_COMEBACKS] = EVENT_REVIVED,

        [FEAT_NEAR_MISSES] = EVENT_NEAR_MISS, [FEAT_EGGS] = EVENT_LAID,
        [FEAT_DASHES] = EVENT_DASH,           [FEAT_TURNS] = EVENT_TURNED,
        [FEAT_CRASHES] = EVENT_DIED,
    };
    for (int i = 0; i < game->snake_count; i++) {
        const struct snake *snake = &game->snakes[i];
        int *counts = feats->counts[i];
        for (int feat = 0; feat < FEAT_COUNT && snake->events; feat++)
            counts[feat] += (snake->events & EVENTS[feat]) != 0;
        counts[FEAT_KILLS] += gain(&feats->kills_seen[i], snake->kills);
        counts[FEAT_APPLES] += gain(&feats->apples_seen[i], snake->apples);
        counts[FEAT_LENGTH] = max_int(counts[FEAT_LENGTH], snake->length);
        counts[FEAT_TICKS_ALIVE] = add_capped(counts[FEAT_TICKS_ALIVE], snake->fate == FATE_ALIVE);
    }
}

/* In thousandths of the most that anybody has. */
static int share_of(const struct feats *feats, int player, enum feat feat)
{
    int most = 1;
    for (int i = 0; i < MAX_PLAYERS; i++)
        most = max_int(most, feats->counts[i][feat]);
    return (int)((int64_t)feats->counts[player][feat] * 1000 / most);
}

void feats_award(const struct feats *feats, int players, enum feat awards[MAX_PLAYERS])
{
    unsigned awarded = 0, given = 0; /* a bit for each player, and for each feat */
    while (count_bits(awarded) < players) {
        int best_share = -1, best_player = 0;
        enum feat best_feat = 0;
        for (enum feat feat = 0; feat < FEAT_COUNT; feat++) {
            for (int i = 0; i < players && !(given & 1U << feat); i++) {
                if (awarded & 1U << i || share_of(feats, i, feat) <= best_share)
                    continue;
                best_share = share_of(feats, i, feat);
                best_player = i;
                best_feat = feat;
            }
        }
        awards[best_player] = best_feat;
        awarded |= 1U << best_player;
        given |= 1U << best_feat;
    }
}
