#include "offer.h"

static const enum mode_id MENU_ORDER[] = {
    MODE_ARCADE, MODE_STAGES,     MODE_CLASSIC, MODE_VERSUS, MODE_KIDS,
    MODE_DAILY,  MODE_ARCADE_DUO, MODE_COOP,    MODE_TEAMS,  MODE_TIME_ATTACK,
    MODE_REMIX,  MODE_STRICT,     MODE_CUSTOM,
};

_Static_assert(COUNT_OF(MENU_ORDER) == MODE_COUNT, "each mode has a place on the menu");
_Static_assert(SETTING_OFFER_ARCADE_DUO - SETTING_OFFER_CLASSIC == MODE_COUNT - 1,
               "a setting offers each mode");

static bool can_be_played(const struct arcade *arcade, enum mode_id mode)
{
    if (mode == MODE_DAILY)
        return arcade->today != NO_DAY;
    return MODES[mode].progression != PROGRESSION_CUSTOM || arcade->custom_levels.count > 0;
}

static void consider(struct offer *offer, const struct arcade *arcade, enum mode_id mode)
{
    if (arcade_setting(arcade, (enum setting_id)(SETTING_OFFER_CLASSIC + mode)) &&
        can_be_played(arcade, mode) && offer_find(offer, mode) < 0)
        offer->modes[offer->count++] = mode;
}

struct offer offer_of(const struct arcade *arcade)
{
    struct offer offer = {0};
    consider(&offer, arcade, (enum mode_id)arcade_setting(arcade, SETTING_FIRST_MODE));
    for (int i = 0; i < MODE_COUNT; i++)
        consider(&offer, arcade, MENU_ORDER[i]);
    if (offer.count == 0)
        offer.modes[offer.count++] = MODE_CLASSIC;
    return offer;
}

int offer_find(const struct offer *offer, enum mode_id mode)
{
    for (int i = 0; i < offer->count; i++)
        if (offer->modes[i] == mode)
            return i;
    return -1;
}

struct table_id offer_table_id(const struct arcade *arcade, enum mode_id mode, enum speed_id speed,
                               int level)
{
    struct table_id id = {.mode = mode, .speed = speed};
    if (mode == MODE_DAILY)
        id.variant = (uint64_t)arcade->today;
    else if (mode == MODE_CUSTOM && level < arcade->custom_levels.count)
        id.variant = arcade->custom_levels.levels[level].id;
    return id;
}

void offer_reset_choice(struct arcade *arcade)
{
    arcade->choice.mode = offer_of(arcade).modes[0];
    arcade->choice.speed = (enum speed_id)arcade_setting(arcade, SETTING_SPEED);
    arcade->choice.level = 0;
}
