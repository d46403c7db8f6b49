#include "snake/records/records.h"

void records_init(struct records *records)
{
    scores_init(&records->scores);
    records->last_event = 0;
    records->podium = (struct podium){0};
    records->mappings = (struct mappings){0};
    records->credits = (struct credits){0};
    records->takings = (struct takings){0};
    records->coin_switches = (struct coin_switches){0};
    records->audits = (struct audits){0};
    records->stars = (struct stars){0};
    seats_init(&records->seats);
    settings_init(&records->settings);
}

struct input records_route(struct records *records, const struct press *press)
{
    if (coin_switches_find(&records->coin_switches, &records->seats, press))
        return (struct input){NO_SEAT, ACTION_COIN, press->down, *press};
    struct input input = seats_route(&records->seats, &records->mappings, press);
    if (input.action == ACTION_COIN && coin_switches_are_chosen(&records->coin_switches))
        input.action = ACTION_NONE;
    return input;
}

struct sum records_value_of(const struct records *records, int coins)
{
    struct span currency = span_trim(span_of(settings_text(&records->settings, SETTING_CURRENCY)));
    struct sum sum = {.coins = coins,
                      .hundredths =
                          (int64_t)coins * settings_number(&records->settings, SETTING_COIN_VALUE)};
    if (!span_is(currency, "none"))
        span_copy(currency, sum.currency, sizeof sum.currency);
    return sum;
}
