/* Three, two, one: before a round, with what to do in it, and before it goes on after a pause. */
#include "../view/briefing.h"
#include "../view/field.h"
#include "../view/hud.h"
#include "../view/page.h"
#include "../view/result.h"
#include "scene.h"

enum { BEAT = 36, BEATS = 3, READING_TIME = 40 /* for each line past the first */ };

static int length_of(const struct arcade *arcade)
{
    int lines = arcade->match.game.ticks == 0 ? briefing_of(arcade, LANGUAGE_ENGLISH).count : 1;
    return BEAT * BEATS + READING_TIME * (lines - 1);
}

static void enter(struct arcade *arcade)
{
    if (seats_missing(&arcade->records.seats) != NO_SEAT)
        arcade_interrupt(arcade);
}

/* A turn made just before the start is kept. Earlier ones are a player trying the stick. */
static void press(struct arcade *arcade, const struct input *input)
{
    int player = match_player(&arcade->match, input->seat);
    if (!action_is_direction(input->action) || arcade->current.age < length_of(arcade) - BEAT / 2)
        return;
    enum direction direction = (enum direction)input->action;
    if (game_is_spirit(&arcade->match.game, player) ||
        direction != direction_opposite(snake_intent(&arcade->match.game.snakes[player])))
        match_press(&arcade->match, player, direction);
}

static void tick(struct arcade *arcade)
{
    int left = length_of(arcade) - arcade->current.age;
    if (left <= 0) {
        arcade_cue(arcade, CUE_GO);
        flow_send(arcade, FLOW_DONE);
    } else if (left < BEAT * BEATS && left % BEAT == BEAT - 1) {
        arcade_cue(arcade, CUE_COUNT_DOWN);
    }
}

static void mark_people(const struct match *match, const struct field *field)
{
    struct screen *screen = field->screen;
    int line = line_height(screen);
    for (int i = 0; i < match->players && match->players > 1; i++) {
        const struct snake *snake = &match->game.snakes[i];
        struct rect head = field_cell(field, game_is_spirit(&match->game, i) ? snake->spirit.at
                                                                             : snake_head(snake));
        struct rect label = rect_centred(head, screen_across(screen, 2 * line), line);
        /* Beside its path, which leaves the body and the way ahead in view. */
        if (direction_dy(snake_intent(snake)))
            label.x = rect_right(head);
        else
            label.y = head.y - line;
        if (match->seats[i] != NO_SEAT)
            draw_caption(screen, label, player_hue(i), tr(screen, player_name(match, i)));
    }
}

static void draw_briefing(const struct arcade *arcade, const struct field *field, struct rect avoid)
{
    struct screen *screen = field->screen;
    struct briefing briefing = briefing_of(arcade, screen->language);
    struct page page = dialog_open(screen, field->squares, avoid, 2 + briefing.count, SECONDS(1));
    page_headline(&page, HUE_RED, "3");
    for (int i = 0; i < briefing.count; i++) {
        const struct briefing_line *line = &briefing.lines[i];
        struct rect row = page_top(&page, 1);
        bool has_icon = line->icon != SPRITE_COUNT;
        if (has_icon) {
            row = row_around(screen, row, line->phrase.text, 4);
            screen_sprite(screen, cut_icon(screen, &row), (enum sprite)line->icon, 0, HUE_CYAN);
        }
        draw_label(screen, row, has_icon ? ALIGN_LEFT : ALIGN_CENTRE, i ? HUE_CYAN : HUE_WHITE,
                   line->phrase.text);
    }
}

static void draw_digit(const struct field *field, struct rect avoid, int beat)
{
    struct rect half = field->squares;
    int height = is_terminal(field->screen) ? 1 : half.height / 3;
    if (!rect_is_empty(avoid))
        (avoid.y < half.y + half.height / 2 ? rect_cut_top : rect_cut_bottom)(&half,
                                                                              half.height / 2);
    draw_headline(field->screen, rect_centred(half, screen_across(field->screen, height), height),
                  beat ? HUE_YELLOW : HUE_GREEN, FORMAT("%d", beat + 1));
}

static void draw(const struct arcade *arcade, struct screen *screen)
{
    int beat = (length_of(arcade) - arcade->current.age - 1) / BEAT;
    struct field field = draw_match(arcade, screen, NOT_ENDED);
    struct rect avoid = arcade->match.players > 1 ? (struct rect){0} : focus_of(&field);
    draw_pause_hint(arcade, &field);
    mark_people(&arcade->match, &field);
    /* The last two beats leave the board in view; all do, where somebody may just have joined. */
    if (beat >= BEATS - 1 && (arcade->match.players == 1 || arcade->match.game.ticks == 0))
        draw_briefing(arcade, &field, avoid);
    else
        draw_digit(&field, avoid, beat);
    screen->preloading = true;
    if (beat > 0 && arcade->current.age > 0)
        draw_digit(&field, avoid, min_int(beat - 1, 1));
    screen->preloading = false;
    preload_match(arcade, &field, arcade->current.age);
}

const struct scene SCENE_COUNTDOWN = {
    .name = "countdown",
    .in_match = true,
    .running = true,
    .enter = enter,
    .press = press,
    .tick = tick,
    .draw = draw,
};
