/* The service menu's page for events. */
#include "menu.h"

static void begin_event(struct arcade *arcade)
{
    arcade->requests.event = EVENT_BEGIN;
}

static void end_event(struct arcade *arcade)
{
    arcade->requests.event = EVENT_END;
}

static const struct menu_row ROWS[] = {
    {N_("New event"), .act = begin_event,
     .question =
         N_("Start a fresh table beside the all-time one? The last event's results are kept "
            "in a file."),
     .guarded = true},
    {N_("End event"), .act = end_event,
     .question = N_("End the event? Its results are kept in a file."), .guarded = true},
    {N_("Live scores"), N_("A leaderboard page for phones and TVs."), .page = &PAGE_LEADERBOARD},
};

const struct menu_page PAGE_EVENT = {N_("Event"), ROWS, COUNT_OF(ROWS)};
