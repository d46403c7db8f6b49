#include "mistake.h"

#include "snake/screen/wrap.h"

enum { TURN_TICKS = SECONDS(10), CARD_LINES = 6, CARD_LINES_ACROSS = 28, TERMINAL_COLUMNS = 76 };

int mistakes_kept(const struct arcade *arcade)
{
    return min_int(arcade->mistakes.count, MISTAKES_KEPT);
}

static void draw_place(struct screen *screen, struct rect row, const struct mistake *mistake)
{
    /* Translators: a file's name, and the number of a line in it. */
    struct phrase place =
        phrase_of(mistake->line ? tr(screen, "%s, line %d") : "%s", mistake->file, mistake->line);
    draw_label(screen, row, ALIGN_LEFT, HUE_YELLOW,
               mistake->times > 1 ? FORMAT("%s (%d×)", place.text, mistake->times) : place.text);
}

void draw_mistake(struct screen *screen, struct rect box, const struct mistake *mistake)
{
    int line = line_height(screen);
    draw_place(screen, rect_cut_top(&box, line * 3 / 2), mistake);
    /* A text stands in the middle of its box, which is therefore no higher than it needs. */
    int letters =
        is_terminal(screen) ? box.width : screen_down(screen, box.width) * 2 / text_size(line);
    box.height =
        min_int(box.height, (2 + text_columns(mistake->text) / max_int(letters, 1)) * line);
    draw_label(screen, box, ALIGN_LEFT, HUE_WHITE, mistake->text);
}

void draw_mistake_card(const struct arcade *arcade, struct screen *screen, struct rect *room)
{
    int line = line_height(screen), count = arcade->mistakes.count;
    int turn = arcade->controls.unattended / TURN_TICKS % mistakes_kept(arcade);
    int width =
        is_terminal(screen) ? TERMINAL_COLUMNS : screen_across(screen, CARD_LINES_ACROSS * line);
    struct rect card = rect_cut_bottom(room, CARD_LINES * line + is_terminal(screen));
    card = rect_centred(card, min_int(width, card.width - line / 2), card.height);
    draw_card(screen, card, COLOUR(HUE_RED, SHADE_MID));
    card = is_terminal(screen) ? rect_inset(card, 2, 1)
                               : rect_inset(card, screen_across(screen, line / 2), line / 3);
    struct rect top = rect_cut_top(&card, line);
    if (screen_down(screen, top.width) >= CARD_LINES_ACROSS * line / 2)
        draw_label(screen, rect_cut_right(&top, top.width * 3 / 10), ALIGN_RIGHT, HUE_ORANGE,
                   TR_FORMAT(screen, "Mistake %d/%d", turn + 1, count));
    draw_place(screen, top, &arcade->mistakes.list[turn]);
    draw_label(screen, card, ALIGN_LEFT, HUE_WHITE, arcade->mistakes.list[turn].text);
}
