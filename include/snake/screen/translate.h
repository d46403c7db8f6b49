/* Text in a screen's language. The .po files are compiled into tables, so this needs no I/O. */
#ifndef SNAKE_SCREEN_TRANSLATE_H
#define SNAKE_SCREEN_TRANSLATE_H

#include "snake/screen/screen.h"

struct message {
    const char *english, *translated;
};

struct catalogue {
    const struct message *messages; /* sorted by strcmp() of the English */
    int count;
};

const struct catalogue *catalogue_of(enum language language);

/* `english` itself where there is no translation. */
__attribute__((format_arg(2))) const char *translate(enum language language, const char *english);

/* What is said in place of a text that names a stick or a button. The last row is NULLs. */
extern const struct touch_wording {
    const char *usual, *touch;
} TOUCH_WORDINGS[];

/* `english` itself where it suits a touch screen. */
__attribute__((format_arg(1))) const char *touch_wording_of(const char *english);

__attribute__((format_arg(2))) static inline const char *tr(const struct screen *screen,
                                                            const char *english)
{
    return translate(screen->language, screen->touch ? touch_wording_of(english) : english);
}

struct phrase {
    char text[400];
};

struct phrase phrase_of(const char *format, ...) PRINTF_LIKE(1, 2);

/* Formatted text, which lasts to the end of the statement. */
#define FORMAT(...) (phrase_of(__VA_ARGS__).text)
#define TR_FORMAT(screen, format, ...) FORMAT(tr(screen, format), __VA_ARGS__)

#endif
