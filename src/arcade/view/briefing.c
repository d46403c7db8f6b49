#include "briefing.h"

#include "snake/game/mode.h"
#include "snake/game/remix.h"

void caption_of(const struct match *match, struct buffer *out)
{
    if (match_progression(match) == PROGRESSION_STAGES)
        buffer_print(out, "%d-%d %.*s", match->progress.stage / STAGES_PER_WORLD + 1,
                     match->progress.stage % STAGES_PER_WORLD + 1, CUT_TO(24, match->level_name));
    else if (match_progression(match) == PROGRESSION_ARENAS)
        buffer_print(out, "ROUND %d OF %d", match->progress.round + 1, BEST_OF);
    else if (match_progression(match) == PROGRESSION_CUSTOM && match->level_name[0])
        buffer_print(out, "%.*s", CUT_TO(28, match->level_name));
    else
        buffer_print(out, "%s - %s", MODES[match->choice.mode].label,
                     SPEEDS[match->choice.speed].name);
}

/* When the briefing is full, its last line is written over. */
static struct buffer next_line(struct briefing *briefing)
{
    briefing->count = min_int(briefing->count + 1, BRIEFING_LINES);
    return BUFFER_OF(briefing->lines[briefing->count - 1]);
}

static void add_goal(struct briefing *briefing, const char *before, int count, const char *one,
                     const char *many)
{
    if (count == 0)
        return;
    struct buffer line = next_line(briefing);
    buffer_print(&line, "%s %d%s", before, count, count == 1 ? one : many);
}

static void add_text(struct briefing *briefing, const char *text)
{
    struct buffer line = next_line(briefing);
    buffer_add(&line, span_of(text));
}

struct briefing briefing_of(const struct arcade *arcade)
{
    const struct match *match = &arcade->match;
    const struct rules *rules = &match->game.rules;
    struct briefing briefing = {0};
    if (match_progression(match) > PROGRESSION_REMIX) {
        struct buffer line = next_line(&briefing);
        caption_of(match, &line);
    }
    add_goal(&briefing, "GROW TO LENGTH", rules->goal_length, "", "");
    add_goal(&briefing, "EAT", rules->goal_growth, " APPLE", " APPLES");
    add_goal(&briefing, "EAT", rules->goal_poison, " POISON", " POISONS");
    add_goal(&briefing, "PASS", rules->goal_gates, " GATE", " GATES");
    for (int i = 0; i < TWIST_COUNT && match_progression(match) == PROGRESSION_REMIX; i++)
        if (match->choice.twists & 1U << i)
            add_text(&briefing, briefing.count < BRIEFING_LINES ? TWISTS[i].about : "AND MORE");
    if (briefing.count == 0)
        add_text(&briefing, arcade->host.terminal ? "THE ARROW KEYS STEER" : "THE STICK STEERS");
    return briefing;
}
