#include "pace.h"

#include <string.h>

#include "widgets.h"

/* The line is full at a lead of this share of the best score, or of so many apples. */
enum { FULL_SHARE = 8, FULL_APPLES = 5 };

static bool is_racing(const struct arcade *arcade)
{
    return arcade->playback.state == PLAYBACK_READY;
}

bool gauges_add_pace(struct gauges *gauges, const struct arcade *arcade)
{
    const struct match *match = &arcade->match;
    if (!is_racing(arcade))
        return false;
    int lead = match_score(match) - replay_score(&arcade->playback.replay, &arcade->playback.game);
    int full =
        1 + max_int(match->progress.best / FULL_SHARE, FULL_APPLES * match->game.rules.points);
    /* Translators: heads "+120" or "-40", the lead over the best game at the same moment. */
    const char *label = N_("Pace");
    struct gauge *gauge = gauges_add_number(
        gauges, label, SPRITE_ARROW, lead < 0 ? HUE_RED : HUE_GREEN, lead < 0 ? -lead : lead);
    memmove(gauge->value + 1, gauge->value, sizeof gauge->value - 1);
    gauge->value[0] = lead < 0 ? '-' : '+';
    gauge->variant = lead < 0 ? DOWN : UP;
    gauge->is_pace = true;
    gauge_set_meter(gauge, full + lead, 2 * full);
    return true;
}

void draw_pace_line(struct screen *screen, struct rect bar, const struct gauge *gauge)
{
    int middle = bar.x + bar.width / 2, end = bar.x + bar.width * gauge->meter / FULL_METER;
    struct rect lead = {min_int(middle, end), bar.y, max_int(middle, end) - min_int(middle, end),
                        bar.height};
    struct rect mark =
        rect_centred(bar, max_int(screen_across(screen, bar.height) / 2, 1), bar.height * 3 / 2);
    draw_pill(screen, bar, COLOUR(HUE_SLATE, SHADE_DARK));
    if (!rect_is_empty(lead))
        screen_rectangle(screen, lead, 0, COLOUR(gauge->hue, SHADE_MID));
    screen_rectangle(screen, mark, 0, COLOUR(HUE_WHITE, SHADE_LIGHT));
}

const struct game *pace_ghost(const struct arcade *arcade)
{
    bool same_seed = arcade->match.choice.mode == MODE_DAILY;
    bool running = is_racing(arcade) && arcade->playback.replay.state == REPLAY_RUNNING;
    return same_seed && running ? &arcade->playback.game : NULL;
}
