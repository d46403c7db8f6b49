#include "effects.h"

#include "snake/base/cue.h"

enum { LAST_SECONDS = 10, CLOSING_WARNING = 8 };

static const struct {
    unsigned event;
    enum cue cue;
    enum effect_kind effect;
} REACTIONS[] = {
    {EVENT_TURNED, CUE_TURN, EFFECT_NONE},
    {EVENT_GREW, CUE_EAT, EFFECT_POINTS},
    {EVENT_BONUS, CUE_BONUS, EFFECT_BONUS},
    {EVENT_POISONED, CUE_POISON, EFFECT_POISON},
    {EVENT_GATE, CUE_GATE, EFFECT_GATE},
    {EVENT_KEY, CUE_KEY, EFFECT_GATE},
    {EVENT_NEAR_MISS, CUE_NEAR_MISS, EFFECT_NEAR_MISS},
    {EVENT_DIED, CUE_CRASH, EFFECT_CRASH},
};

void effects_add(struct effects *effects, enum effect_kind kind, const struct game *game,
                 int player)
{
    static const int FREEZES[EFFECT_KINDS] = {
        [EFFECT_BONUS] = 4, [EFFECT_RECORD] = 6, [EFFECT_CRASH] = 8};
    const struct snake *snake = &game->snakes[player];
    effects->list[effects->next] =
        (struct effect){kind, snake_head(snake), snake->heading, player, 0, snake->last_points};
    effects->next = (effects->next + 1) % MAX_EFFECTS;
    effects->freeze = max_int(effects->freeze, FREEZES[kind]);
}

static bool needs_warning(const struct game *game, bool stepped)
{
    int limit = game->rules.time_limit;
    if (limit && game->ticks % TICKS_PER_SECOND == 0 &&
        game_seconds_until(game, limit) <= LAST_SECONDS)
        return true;
    return stepped && game_closing(game).steps_until == CLOSING_WARNING;
}

unsigned effects_tick(struct effects *effects, const struct game *game)
{
    unsigned cues = 0, events = 0;
    int rings = game_closing(game).rings;
    effects->ring_age = rings == effects->rings + 1 ? 0 : add_capped(effects->ring_age, 1);
    effects->rings = rings;
    for (struct effect *effect = effects->list; effect < effects->list + MAX_EFFECTS; effect++)
        if (effect->kind != EFFECT_NONE &&
            ++effect->age == (effect->kind == EFFECT_CRASH ? CRASH_LIFE : EFFECT_LIFE))
            effect->kind = EFFECT_NONE;
    for (const struct snake *snake = game->snakes; snake < game->snakes + game->snake_count;
         snake++) {
        events |= snake->events;
        for (int i = 0; snake->events && i < COUNT_OF(REACTIONS); i++) {
            if (!(snake->events & REACTIONS[i].event))
                continue;
            cues |= 1U << REACTIONS[i].cue;
            if (REACTIONS[i].effect != EFFECT_NONE)
                effects_add(effects, REACTIONS[i].effect, game, (int)(snake - game->snakes));
        }
    }
    return cues | (needs_warning(game, events != 0) ? 1U << CUE_WARNING : 0);
}
