/* An SD card that fails on demand. A program that links with this has it in place of the C
 * library's file calls, so the store is tested as it is shipped. It is mounted at "/". */
#ifndef SNAKE_TESTS_SD_CARD_SD_CARD_H
#define SNAKE_TESTS_SD_CARD_SD_CARD_H

#include "disk.h"

struct sd_card_faults {
    int failing_call; /* from 1: this call gives EIO */
    bool for_good;    /* and so does every later one */
    bool spare_main;  /* calls_from_main neither fail nor count */
    bool full, read_only;
    bool lying;    /* syncing a file succeeds, and does nothing */
    int held_sync; /* from 1: this sync waits until the faults are set again */
};

/* Since the faults were last set. */
struct sd_card_counts {
    int calls, changes;
    int calls_from_main; /* the thread that set them */
    bool holding;        /* a sync waits now */
};

/* The disk after each call that changed it. */
struct sd_card_history {
    int count;
    struct disk moments[48];
};

void sd_card_insert(const struct disk *inserted);
void sd_card_copy(struct disk *to);
void sd_card_set_faults(struct sd_card_faults wanted);
struct sd_card_counts sd_card_counts(void);
/* Starts a history with the disk as it is now. NULL ends it. */
void sd_card_record(struct sd_card_history *wanted);

#endif
