#include "page.h"

enum {
    ROOMY_LINES = 18,
    PAGE_LINES_ACROSS = 22,
    PAGE_LINES_DOWN = 26,
    DIALOG_LINES_ACROSS = 17,
    TERMINAL_COLUMNS = 60,
    POP_TICKS = 6,
};

static struct page page_for(struct screen *screen)
{
    int line = line_height(screen);
    int room = min_int(screen->viewport.height, screen_down(screen, screen->viewport.width));
    return (struct page){screen, .line = line, .small = room < ROOMY_LINES * line};
}

static int width_of(const struct page *page, int lines, int most)
{
    int width = is_terminal(page->screen) ? TERMINAL_COLUMNS - (PAGE_LINES_ACROSS - lines) / 2 * 2
                                          : screen_across(page->screen, lines * page->line);
    return min_int(width, most - (page->small ? 0 : page->line / 2));
}

static struct rect padding_of(const struct page *page)
{
    if (is_terminal(page->screen))
        return (struct rect){2, 1, 0, 0};
    int across = page->small ? 3 : screen_across(page->screen, page->line * 2 / 3);
    return (struct rect){across, page->small ? 2 : page->line * 2 / 5, 0, 0};
}

static void fill_card(struct page *page, struct rect card)
{
    struct rect padding = padding_of(page);
    page->room = rect_inset(card, padding.x, padding.y);
}

/* It stands beside the card, or beneath it on an upright screen. */
static void draw_mascot(struct screen *screen, struct rect card)
{
    int line = line_height(screen), bottom = screen->viewport.height - line / 2;
    int beside = screen_down(screen, card.x), below = bottom - rect_bottom(card) - line;
    int size = min_int(max_int(beside, below), 8 * line);
    struct rect box = {0, bottom - size, beside > below ? card.x : screen->viewport.width, size};
    if (size >= 4 * line && !is_terminal(screen))
        screen_sprite(screen, rect_centred(box, screen_across(screen, size), size), SPRITE_MASCOT,
                      FACE_CALM, HUE_GREEN);
}

struct page page_open(struct screen *screen, const char *heading, enum hue hue)
{
    return page_open_in(screen, WORLD_GARDEN, heading, hue);
}

struct page page_open_in(struct screen *screen, enum world world, const char *heading, enum hue hue)
{
    struct page page = page_for(screen);
    struct rect all = screen_bounds(screen);
    struct rect card = rect_centred(all, width_of(&page, PAGE_LINES_ACROSS, all.width),
                                    min_int(all.height, PAGE_LINES_DOWN * page.line));
    draw_backdrop(screen, world);
    if (!page.small) {
        rect_cut_top(&card, (page.line * 3 + 3) / 4); /* for the banner */
        page.hint = rect_cut_bottom(&card, page.line * 5 / 4);
    }
    draw_headline(screen, rect_cut_top(&card, page.line * (page.small ? 13 : 18) / 10), hue,
                  heading);
    draw_mascot(screen, card);
    draw_card(screen, card, COLOUR(HUE_SLATE, SHADE_MID));
    fill_card(&page, card);
    return page;
}

struct page dialog_open(struct screen *screen, struct rect over, struct rect avoid, int lines,
                        int age)
{
    struct page page = page_for(screen);
    struct rect all = screen_bounds(screen);
    int height = min_int(lines * page.line + 2 * padding_of(&page).y, all.height);
    struct rect card = rect_centred(over, width_of(&page, DIALOG_LINES_ACROSS, all.width), height);
    int gap = clamp_int((over.height / 2 - height) / 2, 0, page.line);
    if (!rect_is_empty(avoid))
        card.y = avoid.y + avoid.height / 2 < over.y + over.height / 2
                     ? rect_bottom(over) - gap - height
                     : over.y + gap;
    if (age < POP_TICKS && !screen->plain && !is_terminal(screen))
        card.y += (POP_TICKS - age) / 2 * page.line / 4;
    card.x = clamp_int(card.x, 0, all.width - card.width);
    card.y = clamp_int(card.y, 0, all.height - card.height);
    draw_card(screen, card, COLOUR(HUE_WHITE, SHADE_MID));
    fill_card(&page, card);
    return page;
}

struct rect page_top(struct page *page, int lines)
{
    return rect_cut_top(&page->room, lines * page->line);
}

struct rect page_bottom(struct page *page, int lines)
{
    return rect_cut_bottom(&page->room, lines * page->line);
}

void page_gap(struct page *page)
{
    rect_cut_top(&page->room, page->small ? 0 : (page->line + 1) / 2);
}

void page_bottom_gap(struct page *page)
{
    rect_cut_bottom(&page->room, page->small ? 0 : (page->line + 1) / 2);
}

static int lines_for(const struct page *page, int lines)
{
    return page->small && lines > 1 ? 2 * lines - 1 : lines;
}

void page_text(struct page *page, int lines, enum hue hue, const char *text)
{
    draw_label(page->screen, page_top(page, lines_for(page, lines)), ALIGN_CENTRE, hue, text);
}

void page_bottom_text(struct page *page, int lines, enum hue hue, const char *text)
{
    draw_label(page->screen, page_bottom(page, lines_for(page, lines)), ALIGN_CENTRE, hue, text);
}

void page_note(struct page *page, int lines, enum hue hue, const char *text)
{
    if (!page->small)
        page_bottom_text(page, lines, hue, text);
}

void page_headline(struct page *page, enum hue hue, const char *text)
{
    struct rect box = page_top(page, 2);
    draw_headline(page->screen, page->small ? rect_inset(box, 0, page->line / 4) : box, hue, text);
}

void page_hint(const struct page *page, const char *text)
{
    if (!rect_is_empty(page->hint))
        draw_bar(page->screen, rect_inset(page->hint, 0, page->line / 12), COLOUR_OUTLINE, HUE_GREY,
                 text);
}

void page_bottom_option(struct page *page, const char *text, int below_cursor)
{
    struct rect row = page_bottom(page, 1);
    draw_option(page->screen, page_narrow(page, row), text, below_cursor == 0);
    screen_add_target(page->screen, (struct target){row, below_cursor, .confirms = true});
}

void page_prompt(struct page *page, const struct arcade *arcade, const char *text)
{
    draw_label(page->screen, page_bottom(page, 1 + page->small), ALIGN_CENTRE, prompt_hue(arcade),
               text);
}

static void draw_scroll_bar(struct page *page, int first, int shown, int count)
{
    int width = max_int(screen_across(page->screen, page->line) / 6, 1);
    struct rect track = rect_cut_right(&page->room, width);
    rect_cut_right(&page->room, width);
    screen_rectangle(page->screen, track, page->line / 12, COLOUR(HUE_SLATE, SHADE_DARK));
    track.y += track.height * first / count;
    track.height = track.height * shown / count;
    screen_rectangle(page->screen, track, page->line / 12, COLOUR(HUE_SLATE, SHADE_LIGHT));
}

struct list page_rows(struct page *page, int count, int cursor)
{
    int shown = clamp_int(page->room.height / page->line, 1, max_int(count, 1));
    int first = first_shown(cursor, count, shown);
    int height = clamp_int(page->room.height / shown, page->line, page->line * 3 / 2);
    if (shown < count)
        draw_scroll_bar(page, first, shown, count);
    struct rect rows = rect_centred(page->room, page->room.width, shown * height);
    page->room.height = 0;
    return (struct list){first, min_int(first + shown, count), rect_cut_top(&rows, height)};
}

void list_add_targets(const struct list *list, struct screen *screen, int count, int cursor)
{
    for (int i = list->first; i < min_int(list->end, count); i++)
        screen_add_target(screen, (struct target){list_row(list, i), i - cursor, .confirms = true});
}

struct list page_list(struct page *page, int count, int cursor)
{
    struct list list = page_rows(page, count, cursor);
    list_add_targets(&list, page->screen, count, cursor);
    return list;
}

void page_answers(struct page *page, const char *no, const char *yes, int cursor)
{
    struct list list = page_list(page, 2, cursor);
    for (int i = list.first; i < list.end; i++)
        draw_option(page->screen, page_narrow(page, list_row(&list, i)),
                    tr(page->screen, i == 0 ? no : yes), i == cursor);
}
