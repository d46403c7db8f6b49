#include "snake/game/recorder.h"

#include <inttypes.h>

enum { PRESSES_PER_LINE = 20 };

static struct buffer resume(struct recorder *recorder)
{
    return (struct buffer){recorder->text, sizeof recorder->text, recorder->length,
                           recorder->overflowed};
}

static void keep(struct recorder *recorder, const struct buffer *out)
{
    recorder->length = out->length;
    recorder->overflowed = out->overflowed || recorder->ticks > REPLAY_MAX_TICKS;
}

void recorder_init(struct recorder *recorder)
{
    recorder->length = 0;
    recorder->overflowed = false;
    recorder->last_tick = recorder->on_line = recorder->ticks = 0;
}

void recorder_begin(struct recorder *recorder, const char *mode, const char *speed)
{
    struct buffer out = BUFFER_OF(recorder->text);
    recorder_init(recorder);
    buffer_print(&out, "mode %s\nspeed %s\nrandom " REPLAY_RANDOM "\n", mode, speed);
    keep(recorder, &out);
}

void recorder_begin_round(struct recorder *recorder, const struct level *level, int players,
                          uint32_t seed)
{
    struct buffer out = resume(recorder);
    buffer_print(&out, "round %d %" PRIu32 "\n", players, seed);
    level_format(level, &out);
    buffer_print(&out, "[presses]");
    recorder->last_tick = recorder->on_line = 0;
    keep(recorder, &out);
}

static void write_press(struct recorder *recorder, const struct game *game, int player, char letter)
{
    struct buffer out = resume(recorder);
    buffer_print(&out, "%c%d%c", recorder->on_line == 0 ? '\n' : ' ',
                 game->ticks - recorder->last_tick, letter);
    if (player > 0)
        buffer_print(&out, "%d", player + 1);
    recorder->on_line = (recorder->on_line + 1) % PRESSES_PER_LINE;
    recorder->last_tick = game->ticks;
    keep(recorder, &out);
}

bool recorder_press(struct recorder *recorder, struct game *game, int player,
                    enum direction direction)
{
    bool taken = game_press(game, player, direction);
    if (taken)
        write_press(recorder, game, player, "urdl"[direction]);
    return taken;
}

bool recorder_dash(struct recorder *recorder, struct game *game, int player)
{
    bool taken = game_dash(game, player);
    if (taken)
        write_press(recorder, game, player, REPLAY_DASH);
    return taken;
}

void recorder_end_round(struct recorder *recorder, const struct game *game)
{
    struct buffer out = resume(recorder);
    buffer_print(&out, "\nend %d %d", game->ticks, game->steps);
    for (int i = 0; i < game->snake_count; i++)
        buffer_print(&out, " %d", game->snakes[i].score);
    buffer_print(&out, "\n");
    recorder->ticks = add_capped(recorder->ticks, game->ticks);
    keep(recorder, &out);
}

void recorder_end(struct recorder *recorder, int score, unsigned scorers)
{
    struct buffer out = resume(recorder);
    buffer_print(&out, "score %d", score);
    for (int i = 0; i < MAX_PLAYERS; i++)
        if (scorers & 1U << i)
            buffer_print(&out, " %d", i + 1);
    buffer_print(&out, "\n");
    keep(recorder, &out);
}
