/* Breaking text into lines by width, in a font or in a terminal's columns. */
#ifndef SNAKE_SCREEN_WRAP_H
#define SNAKE_SCREEN_WRAP_H

#include "snake/base/text.h"

enum { ELLIPSIS = 0x2026 };

struct measure {
    int (*width_of)(void *context, int code_point);
    void *context;
};

/* A terminal's. Scenes, which know no font, also judge the width of a text by it. */
extern const struct measure IN_COLUMNS;
int text_columns(const char *text);

struct wrapped_line {
    struct span text;
    int width;
    bool split_word; /* no space came in time */
    bool cut;        /* an ellipsis follows, and counts in the width */
};

/* Takes as many words as fit in `room` off `rest`. The `last` line takes all, and cuts it. */
struct wrapped_line wrap_line(struct span *rest, int room, bool last,
                              const struct measure *measure);

#endif
