/* When a cabinet counts as new, and for how long. */
#include "set_up.h"

/* Every release has counted its starts. The rest tells an old cabinet whose counts were lost. */
static bool is_new(const struct records *records)
{
    for (enum setting_id id = 0; id < SETTING_COUNT; id++)
        if (records->settings.layers[ORIGIN_MENU].values[id].set)
            return false;
    return records->audits.boots == 0 && records->scores.last_sequence == 0;
}

void set_up_note_start(struct arcade *arcade)
{
    bool decided = settings_origin(&arcade->records.settings, SETTING_SET_UP) != ORIGIN_DEFAULT;
    arcade->service.first_code_ticks = SECONDS(60 * FIRST_CODE_MINUTES);
    if (arcade->host.can_power && is_new(&arcade->records) && !decided && !service_has_code(arcade))
        service_set(arcade, SETTING_SET_UP, "on");
}

bool set_up_takes_first_code(const struct arcade *arcade)
{
    return arcade->service.first_code_ticks > 0 && !service_has_code(arcade);
}

bool set_up_is_offered(const struct arcade *arcade)
{
    return arcade_setting(arcade, SETTING_SET_UP) && set_up_takes_first_code(arcade) &&
           audits_total_plays(&arcade->records.audits) < SET_UP_OFFER_GAMES;
}

void set_up_end_offer(struct arcade *arcade)
{
    if (arcade_setting(arcade, SETTING_SET_UP))
        service_set(arcade, SETTING_SET_UP, "off");
}
