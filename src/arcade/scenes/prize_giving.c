/* The podium of a contest that has ended. The places are called from the third up, and then it
 * stays for the prizes and the photographs: a stray press does not end it. */
#include "../view/particles.h"
#include "../view/ranking.h"
#include "../view/snakes.h"
#include "scene.h"

enum {
    CALL_EVERY = SECONDS(5),
    DRUM_TICKS = SECONDS(2),
    RISE_TICKS = 40,
    HOLD_TO_LEAVE = SECONDS(2),
    SNAKE_LENGTH = 3,
};

static int places_of(const struct arcade *arcade)
{
    return min_int(arcade->podium.players, PODIUM_PLACES);
}

/* Ticks since a rank was called; negative before. */
static int since_call(const struct arcade *arcade, int rank)
{
    return arcade->current.age - (places_of(arcade) + 1 - rank) * CALL_EVERY;
}

/* A terminal cannot tell that a key is held. */
static void press(struct arcade *arcade, const struct input *input)
{
    if (arcade->host.keyboard && action_is_button(input->action) && since_call(arcade, 1) > 0)
        flow_send(arcade, FLOW_DONE);
}

static void tick(struct arcade *arcade)
{
    const struct hold *hold = &arcade->current.hold;
    for (int rank = 1; rank <= places_of(arcade); rank++) {
        int since = since_call(arcade, rank), beat = since < -DRUM_TICKS / 2 ? 10 : 5;
        if (since == 0)
            arcade_cue(arcade, rank == 1 ? CUE_RECORD : CUE_CLEAR);
        else if (since < 0 && since >= -DRUM_TICKS && since % beat == 0)
            arcade_cue(arcade, CUE_KICK);
    }
    arcade->controls.unattended = 0;
    if (hold->active && action_is_button(hold->input.action) && hold->ticks == HOLD_TO_LEAVE)
        flow_send(arcade, FLOW_DONE);
}

bool prize_giving_is_in_suspense(const struct arcade *arcade)
{
    return since_call(arcade, 1) < SECONDS(2);
}

/* It grows out of its step. The winner's wears the crown, and jumps. */
static void draw_medallist(const struct arcade *arcade, struct screen *screen, struct rect above,
                           int rank, int size)
{
    static const int SKINS[PODIUM_PLACES] = {1, 2, 3};
    int since = since_call(arcade, rank), grown = min_int(since, RISE_TICKS);
    int hop = rank == 1 && since > RISE_TICKS ? max_int(sine(since - RISE_TICKS), 0) : 0;
    struct rect cell =
        rect_centred(rect_cut_bottom(&above, size), screen_across(screen, size), size);
    cell.y -= hop * size / 1024;
    draw_snake_path(screen, &(struct snake_path){cell, "U", SNAKE_LENGTH, SKINS[rank - 1],
                                                 16 * (SNAKE_LENGTH - 1) * grown / RISE_TICKS,
                                                 rank == 1 ? FACE_GULPING : FACE_CALM});
    if (rank == 1 && since >= RISE_TICKS)
        screen_sprite(screen, rect_moved(cell, 0, size / 5 - SNAKE_LENGTH * size), SPRITE_CROWN, 0,
                      HUE_YELLOW);
}

static void draw_step(struct screen *screen, struct rect step, enum hue metal)
{
    int edge = line_height(screen) / 3;
    if (is_terminal(screen)) {
        draw_card(screen, step, COLOUR(metal, SHADE_MID));
        return;
    }
    screen_rectangle(screen, step, edge, COLOUR(metal, SHADE_DARK));
    screen_rectangle(screen, rect_cut_top(&step, edge), edge / 2, COLOUR(metal, SHADE_LIGHT));
}

static void draw_place(const struct arcade *arcade, struct screen *screen, struct rect column,
                       int rank)
{
    static const enum hue METALS[PODIUM_PLACES] = {HUE_YELLOW, HUE_GREY, HUE_ORANGE};
    const struct score *score = &arcade->podium.places[rank - 1];
    int line = line_height(screen), since = since_call(arcade, rank);
    int text = clamp_int(screen_down(screen, column.width) / 6, line, 2 * line);
    text = is_terminal(screen) ? 1 : min_int(text, column.height / 6);
    int rise = max_int(column.height / 14, 1), lowest = 3 * text + 2 * is_terminal(screen);
    int size = clamp_int((column.height - lowest - 2 * rise) * 2 / (2 * SNAKE_LENGTH + 3), 1,
                         is_terminal(screen) ? 1 : screen_down(screen, column.width) / 3);
    struct rect step = rect_inset(rect_cut_bottom(&column, lowest + (PODIUM_PLACES - rank) * rise),
                                  max_int(line / 10, 1), 0);
    if (since >= 0)
        draw_medallist(arcade, screen, column, rank, size);
    draw_step(screen, step, since >= 0 ? METALS[rank - 1] : HUE_SLATE);
    step = rect_centred(rect_inset(step, line / 4, 0), step.width - line / 2,
                        text * 11 / 4 + is_terminal(screen));
    draw_headline(screen, rect_cut_top(&step, text), since >= 0 ? HUE_WHITE : HUE_GREY,
                  FORMAT("%d", rank));
    if (since < 0) {
        draw_headline(screen, rect_cut_top(&step, text),
                      since >= -DRUM_TICKS ? HUE_YELLOW : HUE_GREY, "?");
        return;
    }
    draw_headline(screen, rect_cut_top(&step, text), HUE_WHITE, player_label(score->player).text);
    draw_headline(
        screen, step, HUE_WHITE,
        FORMAT("%d", (int)((int64_t)score->points * min_int(since, RISE_TICKS) / RISE_TICKS)));
}

static struct phrase announcement(const struct arcade *arcade, const struct screen *screen)
{
    static const char *const CALLS[PODIUM_PLACES] = {
        N_("And the winner is..."), N_("In second place..."), N_("In third place...")};
    int rank = places_of(arcade);
    while (rank > 1 && since_call(arcade, rank) >= CALL_EVERY - DRUM_TICKS - SECONDS(1) / 2)
        rank--;
    struct phrase name = player_label(arcade->podium.places[rank - 1].player);
    if (since_call(arcade, rank) < 0)
        return phrase_of("%s", tr(screen, CALLS[rank - 1]));
    return rank == 1 ? phrase_of(tr(screen, "%s wins!"), name.text) : name;
}

static void draw(const struct arcade *arcade, struct screen *screen)
{
    static const int RANKS[PODIUM_PLACES] = {2, 1, 3};
    const struct podium *podium = &arcade->podium;
    struct rect room = screen_bounds(screen);
    int line = line_height(screen), won = since_call(arcade, 1);
    bool small = room.height < 16 * line;
    draw_backdrop(screen, WORLD_NEON);
    if (won >= 0 && !is_terminal(screen))
        draw_celebration(screen, won);
    room = rect_centred(room, min_int(room.width - line / 2, screen_across(screen, 28 * line)),
                        min_int(room.height, 26 * line));
    rect_cut_top(&room, small ? 0 : line / 2);
    draw_headline(screen, rect_cut_top(&room, line * (small ? 2 : 3) / 2), HUE_PINK,
                  contest_title(&podium->contest, screen));
    draw_headline(screen, rect_cut_top(&room, line * (small ? 3 : 5) / 2),
                  won >= 0 ? HUE_YELLOW : HUE_WHITE, announcement(arcade, screen).text);
    struct rect foot = rect_cut_bottom(&room, line * (small ? 2 : 3) / 2);
    bool hints = arcade->current.idle < SECONDS(3) && arcade->current.idle < arcade->current.age;
    draw_bar(screen, rect_centred(foot, foot.width, line), COLOUR_PANEL, HUE_WHITE,
             hints && !arcade->host.keyboard
                 ? tr(screen, "Hold a button to leave")
                 : TR_FORMAT(screen, "Players: %d - games: %d", podium->players, podium->games));
    for (int i = 0, width = room.width / PODIUM_PLACES; i < PODIUM_PLACES; i++) {
        struct rect column = rect_cut_left(&room, width);
        if (RANKS[i] <= places_of(arcade))
            draw_place(arcade, screen, column, RANKS[i]);
    }
}

const struct scene SCENE_PRIZE_GIVING = {
    .name = "prize_giving",
    .idle_timeout = SECONDS(10 * 60),
    .uses_top_row = true,
    .press = press,
    .tick = tick,
    .draw = draw,
};
