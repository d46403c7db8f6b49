#include "snake/records/records.h"

#include <string.h>

void records_init(struct records *records)
{
    memset(records, 0, sizeof *records);
    seats_init(&records->seats);
    settings_init(&records->settings);
}
