#include "snake/records/records.h"

void records_init(struct records *records)
{
    scores_init(&records->scores);
    records->last_event = 0;
    records->podium = (struct podium){0};
    records->mappings = (struct mappings){0};
    records->credits = (struct credits){0};
    records->audits = (struct audits){0};
    records->stars = (struct stars){0};
    seats_init(&records->seats);
    settings_init(&records->settings);
}
