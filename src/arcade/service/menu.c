#include "menu.h"

#include <string.h>

#include "../view/page.h"
#include "set_up.h"
#include "snake/base/version.h"

enum { MOST_ROWS = 24, LONGEST_VALUE = 12 };

static void go_back(struct arcade *arcade)
{
    if (arcade->service.depth > 0)
        arcade->service.depth--;
    else
        flow_send(arcade, FLOW_BACK);
}

static const struct menu_row BACK = {N_("Back"), .act = go_back},
                             LEAVE = {N_("Back to the game"), .act = go_back};

/* The rows that the open page has now. */
struct shown_rows {
    const struct menu_row *rows[MOST_ROWS];
    int count, cursor;
};

/* If the chosen row has gone, the cursor is on the one after it. */
static struct shown_rows shown_rows(const struct arcade *arcade)
{
    const struct menu_place *place = &arcade->service.path[arcade->service.depth];
    struct shown_rows shown = {0};
    for (int i = 0; i < min_int(place->page->count, MOST_ROWS - 1); i++) {
        const struct menu_row *row = &place->page->rows[i];
        if (row->shown_if && !row->shown_if(arcade))
            continue;
        shown.rows[shown.count++] = row;
        shown.cursor += i < place->row;
    }
    shown.rows[shown.count++] = arcade->service.depth > 0 ? &BACK : &LEAVE;
    return shown;
}

void menu_reset(struct arcade *arcade)
{
    arcade->service.depth = 0;
    arcade->service.path[0] = (struct menu_place){.page = &PAGE_SERVICE};
}

const struct menu_row *menu_chosen_row(const struct arcade *arcade)
{
    struct shown_rows shown = shown_rows(arcade);
    return shown.rows[shown.cursor];
}

const char *menu_row_label(const struct menu_row *row)
{
    if (!row->label && row->page)
        return row->page->title;
    return !row->label && row->setting ? row->setting->label : row->label;
}

static enum setting_id setting_of(const struct menu_row *row)
{
    return (enum setting_id)(row->setting - SETTINGS);
}

static bool sets_code(const struct menu_row *row)
{
    return row->sets_code || (row->setting && row->setting->stick_code);
}

static bool is_guarded(const struct menu_row *row)
{
    return row->guarded || row->sets_code || (row->setting && row->setting->guarded);
}

static bool is_unlocked(const struct arcade *arcade, const struct menu_row *row)
{
    return arcade->service.trusted || (sets_code(row) && set_up_takes_first_code(arcade));
}

static void enter(struct arcade *arcade)
{
    arcade->service.tune = TUNE_NONE;
    arcade->service.in_settings = false;
}

static void choose(struct arcade *arcade, const struct menu_row *row, int step)
{
    struct service *service = &arcade->service;
    if (sets_code(row) ? !service_may_set_code(arcade) : is_guarded(row) && !service_may(arcade))
        return;
    if (row->needs_service && !arcade->host.can_power)
        arcade_refuse(arcade, N_("Only the service can do this"));
    else if (row->setting)
        service_change(arcade, setting_of(row), step);
    else if (row->step)
        row->step(arcade, step);
    else if (row->question)
        service_ask(arcade, translate(arcade_language(arcade), row->question), row->act);
    else if (row->act)
        row->act(arcade);
    else if (row->scene)
        flow_enter(arcade, row->scene);
    else if (service->depth + 1 < MENU_DEPTH)
        service->path[++service->depth] = (struct menu_place){.page = row->page};
}

static void press(struct arcade *arcade, const struct input *input)
{
    struct menu_place *place = &arcade->service.path[arcade->service.depth];
    struct shown_rows shown = shown_rows(arcade);
    int cursor = wrap_int(shown.cursor + input_dy(input), shown.count);
    const struct menu_row *row = shown.rows[cursor];
    place->row = cursor + 1 < shown.count ? (int)(row - place->page->rows) : place->page->count;
    if (input->action == ACTION_BACK)
        go_back(arcade);
    else if (input_accepts(input) || (input_dx(input) && (row->setting || row->step)))
        choose(arcade, row, input_dx(input) < 0 ? -1 : 1);
}

static struct phrase value_of(const struct arcade *arcade, const struct menu_row *row)
{
    if (row->value)
        return row->value(arcade);
    if (!row->setting)
        return (struct phrase){0};
    struct phrase value = service_value(arcade, setting_of(row));
    if (span_first(span_of(value.text), LONGEST_VALUE).length < strlen(value.text))
        return phrase_of("%.*s..", CUT_TO(LONGEST_VALUE - 4, value.text));
    return value;
}

void menu_draw_row(const struct arcade *arcade, struct screen *screen, struct rect box,
                   const struct menu_row *row, bool chosen)
{
    struct rect room = draw_row(screen, box, chosen);
    struct phrase value = value_of(arcade, row);
    bool changed = row->setting &&
                   settings_origin(&arcade->records.settings, setting_of(row)) != ORIGIN_DEFAULT;
    if (is_guarded(row))
        draw_padlock(screen, &room);
    if (*value.text) {
        draw_label(screen, rect_columns(room, 65, 100), ALIGN_RIGHT,
                   changed ? HUE_YELLOW : HUE_WHITE, value.text);
        room = rect_columns(room, 0, 64);
    }
    draw_label(screen, room, ALIGN_LEFT, chosen ? HUE_WHITE : HUE_GREY,
               tr(screen, menu_row_label(row)));
}

static bool has_help(const struct shown_rows *shown)
{
    for (int i = 0; i < shown->count; i++)
        if (shown->rows[i]->help || shown->rows[i]->setting)
            return true;
    return false;
}

static void draw(const struct arcade *arcade, struct screen *screen)
{
    struct shown_rows shown = shown_rows(arcade);
    const struct menu_row *row = shown.rows[shown.cursor];
    const char *title = arcade->service.path[arcade->service.depth].page->title;
    const char *help = row->help ? row->help : row->setting ? row->setting->help : NULL;
    struct page page = page_open(screen, tr(screen, title), HUE_ORANGE);
    if (sets_code(row) && !arcade->service.trusted)
        page_note(&page, 3, HUE_YELLOW,
                  TR_FORMAT(screen,
                            "Without F2, this works only for %d minutes after switching on.",
                            FIRST_CODE_MINUTES));
    else if (has_help(&shown))
        page_note(&page, 3, HUE_CYAN, help ? tr(screen, help) : "");
    else
        page_note(&page, 1, prompt_hue(arcade), PROMPT(arcade, screen, "Press %s to choose"));
    if (is_guarded(row) && !is_unlocked(arcade, row))
        page_hint(&page, tr(screen, "Locked: see Settings, Stick code"));
    else if ((row->setting && !sets_code(row)) || row->step)
        page_hint(&page, tr(screen, "Left/right changes it"));
    else
        page_hint(&page, "snake-kiosk " SNAKE_VERSION);
    struct list list = page_list(&page, shown.count, shown.cursor);
    for (int i = list.first; i < list.end; i++)
        menu_draw_row(arcade, screen, list_row(&list, i), shown.rows[i], i == shown.cursor);
}

const struct scene SCENE_SERVICE_MENU = {
    .name = "service",
    .idle_timeout = SERVICE_IDLE_TIMEOUT,
    .repeats = true,
    .service = true,
    .enter = enter,
    .press = press,
    .draw = draw,
};
