#include "snake/records/audits.h"

const int DURATION_LIMITS[DURATION_CLASSES] = {15, 30, 60, 120, 300, 600, 0};

void audits_add_play(struct audits *audits, enum mode_id mode, int seconds)
{
    int duration = 0;
    while (DURATION_LIMITS[duration] && seconds >= DURATION_LIMITS[duration])
        duration++;
    audits->plays[mode] = add_capped(audits->plays[mode], 1);
    audits->durations[duration] = add_capped(audits->durations[duration], 1);
    audits->seconds = add_capped(audits->seconds, seconds);
}

void audits_add_boot(struct audits *audits)
{
    audits->boots = add_capped(audits->boots, 1);
    audits->unclean_stops = add_capped(audits->unclean_stops, audits->running);
    audits->running = 1;
}

int audits_total_plays(const struct audits *audits)
{
    int total = 0;
    for (int mode = 0; mode < MODE_COUNT; mode++)
        total = add_capped(total, audits->plays[mode]);
    return total;
}
