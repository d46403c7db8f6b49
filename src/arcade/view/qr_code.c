#include "qr_code.h"

/* In modules. A reader needs light all round the code. */
enum { QUIET_ZONE = 4, WHOLE_SIDE = QR_SIDE + 2 * QUIET_ZONE };

/* `first` is the row's first module. Dark ones that touch are one rectangle. */
static void draw_modules(struct screen *screen, struct rect first, uint32_t row)
{
    for (int x = 0, run = 0; x <= QR_SIDE; x++) {
        if (row >> x & 1) {
            run++;
        } else if (run > 0) {
            struct rect box = rect_moved(first, (x - run) * first.width, 0);
            box.width *= run;
            screen_rectangle(screen, box, 0, COLOUR_BLACK);
            run = 0;
        }
    }
}

void draw_web_address(struct page *page, const struct web_address *address)
{
    struct screen *screen = page->screen;
    page_bottom_text(page, 1, HUE_CYAN, address->text);
    int down = min_int(page->room.height, screen_down(screen, page->room.width)) / WHOLE_SIDE;
    int across = min_int(screen_across(screen, down), page->room.width / WHOLE_SIDE);
    if (is_terminal(screen) || min_int(across, down) < 1)
        return;
    struct rect paper = rect_centred(page->room, WHOLE_SIDE * across, WHOLE_SIDE * down);
    struct rect code = rect_inset(paper, QUIET_ZONE * across, QUIET_ZONE * down);
    screen_rectangle(screen, paper, 2 * down, COLOUR(HUE_WHITE, SHADE_LIGHT));
    for (int y = 0; y < QR_SIDE; y++)
        draw_modules(screen, (struct rect){code.x, code.y + y * down, across, down},
                     address->qr[y]);
}
