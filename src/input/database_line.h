/* One line of SDL's gamecontrollerdb.txt: "GUID,name,a:b0,dpup:h0.1,leftx:a0,platform:Linux,". */
#ifndef SNAKE_INPUT_DATABASE_LINE_H
#define SNAKE_INPUT_DATABASE_LINE_H

#include "binding.h"
#include "snake/base/report.h"

enum { GUID_BYTES = 16 };

enum element_kind { ELEMENT_BUTTON, ELEMENT_AXIS, ELEMENT_HAT, ELEMENT_KINDS };

/* A control as SDL counts them, and what the line has it do. */
struct element {
    uint8_t kind, index;
    bool vertical; /* which of a hat's two axes */
    bool high;     /* which end of an axis */
    uint8_t action;
};

struct database_line {
    int number;
    uint8_t guid[GUID_BYTES];
    uint16_t name_crc;        /* 0 if any name will do */
    int needs[ELEMENT_KINDS]; /* how many of each a device must have, for all that the line names */
    int count;
    struct element elements[MAX_BINDINGS];
};

/* False for a comment, a line for another platform, and a mistake, which is reported. */
bool database_line_parse(struct database_line *line, struct span text, int number,
                         struct report *report);

#endif
