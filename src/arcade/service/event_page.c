/* The service menu's pages for events: one to run them, and one for a new contest's rules. */
#include <string.h>

#include "../view/ranking.h"
#include "menu.h"

enum { LONGEST_VALUE = 10 };

static struct phrase translated(const struct arcade *arcade, const char *english)
{
    return phrase_of("%s", translate(arcade_language(arcade), english));
}

static struct phrase shortened(const char *text)
{
    if (span_first(span_of(text), LONGEST_VALUE).length == strlen(text))
        return phrase_of("%s", text);
    return phrase_of("%.*s..", CUT_TO(LONGEST_VALUE - 2, text));
}

static struct phrase name_value(const struct arcade *arcade)
{
    const char *name = arcade->service.contest.name;
    return name[0] ? shortened(name) : translated(arcade, N_("none"));
}

/* Through the modes that a contest allows, with each house level as one of them. */
static void step_mode(struct arcade *arcade, int step)
{
    const struct custom_levels *levels = &arcade->custom_levels;
    struct table_id *table = &arcade->service.contest.table;
    int at = (int)table->mode;
    for (int i = 0; i < levels->count; i++)
        if (table->mode == MODE_CUSTOM && levels->levels[i].id == table->variant &&
            (step > 0 || at < MODE_COUNT)) /* two files may hold the same level */
            at = MODE_COUNT + i;
    do
        at = wrap_int(at + step, MODE_COUNT + levels->count);
    while (at == MODE_CUSTOM || (at < MODE_COUNT && !contest_allows_mode((enum mode_id)at)));
    table->mode = at < MODE_COUNT ? (enum mode_id)at : MODE_CUSTOM;
    table->variant = at < MODE_COUNT ? 0 : levels->levels[at - MODE_COUNT].id;
}

static struct phrase mode_value(const struct arcade *arcade)
{
    struct table_id table = arcade->service.contest.table;
    const char *level =
        table.variant ? custom_levels_name(&arcade->custom_levels, table.variant) : NULL;
    return level ? shortened(level) : translated(arcade, MODES[table.mode].label);
}

static void step_speed(struct arcade *arcade, int step)
{
    enum speed_id *speed = &arcade->service.contest.table.speed;
    *speed = (enum speed_id)wrap_int((int)*speed + step, SPEED_COUNT);
}

static struct phrase speed_value(const struct arcade *arcade)
{
    return translated(arcade, SPEEDS[arcade->service.contest.table.speed].label);
}

static void step_seed(struct arcade *arcade, int step)
{
    (void)step;
    arcade->service.contest.seeded = !arcade->service.contest.seeded;
}

static struct phrase seed_value(const struct arcade *arcade)
{
    return translated(arcade, arcade->service.contest.seeded ? N_("on") : N_("off"));
}

static void step_cap(struct arcade *arcade, int step)
{
    static const int CAPS[] = {0, 30, 45, 60, 90, 120, 180, 300, 600};
    int at = 0;
    while (at + 1 < COUNT_OF(CAPS) && CAPS[at] < arcade->service.contest.seconds)
        at++;
    arcade->service.contest.seconds = CAPS[wrap_int(at + step, COUNT_OF(CAPS))];
}

static struct phrase cap_value(const struct arcade *arcade)
{
    int seconds = arcade->service.contest.seconds;
    return seconds ? phrase_of("%d:%02d", seconds / 60, seconds % 60)
                   : translated(arcade, N_("none"));
}

static void step_pausing(struct arcade *arcade, int step)
{
    (void)step;
    arcade->service.contest.no_pause = !arcade->service.contest.no_pause;
}

static struct phrase pausing_value(const struct arcade *arcade)
{
    return translated(arcade, arcade->service.contest.no_pause ? N_("off") : N_("on"));
}

static void step_signing(struct arcade *arcade, int step)
{
    (void)step;
    arcade->service.contest.tickets = !arcade->service.contest.tickets;
}

static struct phrase signing_value(const struct arcade *arcade)
{
    return translated(arcade, arcade->service.contest.tickets ? N_("Ticket") : N_("Name"));
}

static void begin_contest(struct arcade *arcade)
{
    struct contest *contest = &arcade->requests.contest;
    arcade->requests.event = EVENT_BEGIN;
    *contest = arcade->service.contest;
    contest->seed = contest->seeded ? random_next(&arcade->random) : 0;
    flow_send(arcade, FLOW_RESET);
}

static void ask_to_begin(struct arcade *arcade)
{
    if (!arcade->records.scores.event)
        begin_contest(arcade);
    else
        service_ask(
            arcade,
            translate(arcade_language(arcade), "End the running event, and start this contest?"),
            begin_contest);
}

static const struct menu_row CONTEST_ROWS[] = {
    {N_("Name"), N_("Shown on the title, the ranking and the podium."),
     .scene = &SCENE_EDIT_CONTEST_NAME, .value = name_value},
    {N_("Mode"), N_("The only game that can be played until the contest ends."), .step = step_mode,
     .value = mode_value},
    {N_("Speed"), .step = step_speed, .value = speed_value},
    {N_("Fixed seed"), N_("Every game starts the same, so luck counts for less."),
     .step = step_seed, .value = seed_value},
    {N_("Time cap"), N_("Ends a game after this long, and keeps its score."), .step = step_cap,
     .value = cap_value},
    {N_("Pausing"), N_("A lost controller or display always pauses."), .step = step_pausing,
     .value = pausing_value},
    {N_("Sign with"), N_("A name of up to eight letters, or the number on a ticket."),
     .step = step_signing, .value = signing_value},
    {N_("Start the contest"), .act = ask_to_begin},
};

static const struct menu_page PAGE_CONTEST = {N_("New contest"), CONTEST_ROWS,
                                              COUNT_OF(CONTEST_ROWS)};

static void begin_event(struct arcade *arcade)
{
    arcade->requests.event = EVENT_BEGIN;
}

static void end_event(struct arcade *arcade)
{
    arcade->requests.event = EVENT_END;
}

static bool has_contest(const struct arcade *arcade)
{
    return arcade->records.scores.contest.on;
}

static bool has_past(const struct arcade *arcade)
{
    return arcade->records.last_event > 0;
}

static bool has_podium(const struct arcade *arcade)
{
    return arcade->records.podium.players > 0;
}

static void show_ranking(struct arcade *arcade)
{
    results_open(arcade, RUNNING_EVENT);
}

static void show_past(struct arcade *arcade)
{
    results_open(arcade, arcade->records.last_event);
}

static const struct menu_row ROWS[] = {
    {.page = &PAGE_CONTEST, .help = N_("One game, one ranking and a podium."), .guarded = true},
    {N_("New event"), N_("A fresh top ten for every mode and speed."), .act = begin_event,
     .question =
         N_("Start a fresh table beside the all-time one? The last event's results are kept "
            "in a file."),
     .guarded = true},
    {N_("Ranking"), N_("Watch a player's best game, or remove it."), .act = show_ranking,
     .shown_if = has_contest, .guarded = true},
    {N_("End event"), .act = end_event,
     .question = N_("End the event? Its results are kept in a file."), .guarded = true},
    {N_("Show the podium"), .act = arcade_show_podium, .shown_if = has_podium},
    {N_("Past events"), .act = show_past, .shown_if = has_past},
    {N_("Live scores"), N_("A leaderboard page for phones and TVs."), .page = &PAGE_LEADERBOARD},
};

const struct menu_page PAGE_EVENT = {N_("Event"), ROWS, COUNT_OF(ROWS)};
