/* The parts of the playtest. A new one has a file of its own, and a row in main.c. */
#ifndef SNAKE_TESTS_PLAYTEST_PARTS_H
#define SNAKE_TESTS_PLAYTEST_PARTS_H

#include "figures.h"

/* part_modes.c */
void measure_classic(struct figures *figures);
void measure_arcade(struct figures *figures);
void measure_kids(struct figures *figures);
void measure_twists(struct figures *figures);
void list_stages(struct figures *figures);

/* part_stalling.c */
void measure_stalling(struct figures *figures);

/* part_together.c */
void measure_versus(struct figures *figures);
void measure_seats(struct figures *figures);
void measure_champion(struct figures *figures);
void measure_partners(struct figures *figures);

#endif
