#include "touch_tour.h"

#include <stdlib.h>
#include <string.h>

#include "rig.h"

enum { MAX_TOUCH_WORDINGS = 64 };

static bool touch_wording_seen[MAX_TOUCH_WORDINGS];

static void set_touch(struct arcade *arcade, bool touch)
{
    for (int id = 0; id < MAX_CONTROLLERS; id++)
        arcade->records.seats.plugged[id].controller.touch = touch;
}

static bool shows_new_touch_wording(struct arcade *arcade, enum language language)
{
    static struct screen screen;
    bool any = false;
    screen_init(&screen, (struct viewport){800, 480, .stretch = SQUARE_PIXELS});
    arcade_draw(arcade, &screen);
    for (int row = 0; TOUCH_WORDINGS[row].usual; row++) {
        if (row == MAX_TOUCH_WORDINGS)
            abort();
        const char *words = translate(language, TOUCH_WORDINGS[row].touch);
        const char *value = strstr(words, "%s");
        for (int i = 0; i < screen.count && !touch_wording_seen[row]; i++) {
            const char *text = screen_text_of(&screen, &screen.commands[i]);
            touch_wording_seen[row] =
                !rect_is_empty(screen.commands[i].clip) &&
                (value ? strstr(text, value + 2) != NULL : !strcmp(text, words));
            any |= touch_wording_seen[row];
        }
    }
    return any;
}

void touch_tour_begin(void)
{
    memset(touch_wording_seen, 0, sizeof touch_wording_seen);
}

void touch_tour_look(struct arcade *arcade, enum language language,
                     void (*look)(struct arcade *arcade))
{
    set_touch(arcade, true);
    if (shows_new_touch_wording(arcade, language))
        look(arcade);
    set_touch(arcade, false);
}
