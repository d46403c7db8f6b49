#include "particles.h"

#include "field.h"
#include "snake/screen/wrap.h"
#include "snakes.h"
#include "widgets.h"

enum {
    SIZES = 4,  /* that a particle shrinks through, since each is a picture of its own */
    BANG = 10,  /* ticks for which an impact is at its largest */
    SHAKE = 21, /* ticks */
    FLASH = 6,
    CONFETTI = 36,
    MOST_WORDS = 2,   /* at once */
    SHORT_BURST = 16, /* ticks */
};

static const enum hue PARTY[] = {HUE_YELLOW, HUE_PINK, HUE_CYAN, HUE_GREEN, HUE_ORANGE};

int sine(int angle)
{
    static const int QUARTER[] = {0,   25,  50,  74,  98,  121, 142, 162, 181,
                                  198, 213, 226, 237, 245, 251, 255, 256};
    int step = angle & 31, size = QUARTER[min_int(step, 32 - step)];
    return angle & 32 ? -size : size;
}

static bool is_decorated(const struct screen *screen)
{
    return !screen->plain && !is_terminal(screen);
}

struct burst {
    enum sprite sprite;
    enum hue hues[2];
    int count, life;
    int reach, size; /* in sixteenths of a cell; the size is a multiple of SIZES */
};

/* How far it has flown: fast at first, and then slowing. */
static int flown(int reach, int age, int life)
{
    return reach * age * (2 * life - age) / (life * life);
}

static void draw_burst(const struct field *field, struct point at, const struct burst *burst,
                       int age)
{
    if (age < 0 || age >= burst->life || !is_decorated(field->screen))
        return;
    for (int i = 0; i < burst->count; i++) {
        /* The particles of a long burst move in turns, so that a frame paints half of them. */
        int own_age = burst->life > SHORT_BURST ? max_int(age - (age + i) % 2, 0) : age;
        int size = burst->size * (SIZES - own_age * SIZES / burst->life) / SIZES;
        int angle = i * 64 / burst->count + 3 * at.row + 5 * at.column;
        int distance = 8 + flown(burst->reach * (i % 2 ? 7 : 8) / 8, own_age, burst->life);
        struct rect box = field_box(field, at, sine(angle) * distance / 256,
                                    sine(angle + 16) * distance / 256, size);
        if (field->screen->preloading || field_is_clear(field, box))
            screen_sprite(field->screen, box, burst->sprite, 0, burst->hues[i % 2]);
    }
}

struct words {
    enum hue hue;
    int size; /* in sixteenths of a cell */
    int lift; /* further than others, so that words of one moment do not cover each other */
};

static bool covers_words(const struct screen *screen, struct rect box)
{
    box = rect_inset(box, box.height / 4, box.height / 3);
    for (int i = screen->count - 1; i >= 0 && screen->commands[i].kind == DRAW_TEXT; i--)
        if (rect_overlaps(box, screen->commands[i].box))
            return true;
    return false;
}

/* It drifts back the way that the snake came, which is the one way that it cannot go. */
static void draw_float(const struct field *field, const struct effect *effect, struct words words,
                       const char *text)
{
    struct screen *screen = field->screen;
    int size = max_int(field->first_cell.height * words.size / 16, 9);
    int age = screen->plain ? 0 : min_int(effect->age, EFFECT_LIFE);
    int width = screen_across(screen, size * (2 * text_columns(text) + 1) / 3);
    int dx = direction_dx(effect->heading), dy = direction_dy(effect->heading);
    int drift = flown(14, age / 2 * 2, EFFECT_LIFE) + words.lift;
    int rise = effect->at.row > 3 ? -8 - drift : 8 + drift;
    struct rect box = field_box(field, effect->at, -26 * dx, dy ? -dy * (36 + drift) : rise, 16);
    box = rect_centred(rect_moved(box, -dx * width / 2, 0), width, size * 4 / 3);
    box.x = max_int(min_int(box.x, rect_right(field->frame) - width), field->frame.x);
    box.y = max_int(min_int(box.y, rect_bottom(field->frame) - box.height), field->frame.y);
    if (!is_terminal(screen) &&
        (screen->preloading || (field_is_clear(field, box) && !covers_words(screen, box))))
        screen_text(screen, box, size, ALIGN_CENTRE, words.hue, text)->outlined = true;
}

static void draw_words(const struct field *field, const struct effect *effect)
{
    enum { SMALL = 14, LARGE = 22 };
    static const char *const CRIES[EFFECT_KINDS] = {
        [EFFECT_SNIP] = N_("Scissors"),    [EFFECT_CUT] = N_("Snip!"),
        [EFFECT_HEAD_ON] = N_("Longer!"),  [EFFECT_HATCH] = N_("Hatched!"),
        [EFFECT_REVIVAL] = N_("Revived!"), [EFFECT_RING] = N_("Ding!"),
        [EFFECT_BELLS] = N_("Shields!")};
    const struct screen *screen = field->screen;
    enum effect_kind kind = effect->kind;
    int value = effect->value;
    if (CRIES[kind])
        draw_float(field, effect, (struct words){HUE_WHITE, SMALL, 4}, tr(screen, CRIES[kind]));
    if (kind == EFFECT_POISON)
        draw_float(field, effect, (struct words){HUE_PURPLE, SMALL, 0}, tr(screen, "Yuck"));
    else if (kind == EFFECT_NEAR_MISS)
        draw_float(field, effect, (struct words){HUE_CYAN, SMALL, 0}, tr(screen, "Phew"));
    else if (kind == EFFECT_RECORD)
        draw_float(field, effect, (struct words){HUE_GREEN, SMALL, 20}, tr(screen, "Record!"));
    else if (kind == EFFECT_MULTIPLIER)
        draw_float(field, effect, (struct words){HUE_PINK, LARGE, 4}, FORMAT("×%d", value));
    else if (kind == EFFECT_SPENT)
        draw_float(field, effect, (struct words){HUE_RED, LARGE, 4}, "×1");
    else if (kind == EFFECT_POWER_UP)
        draw_float(field, effect, (struct words){HUE_WHITE, SMALL, 0},
                   tr(screen, ITEM_LOOKS[value].name));
    else if (kind == EFFECT_TRAIL && value)
        draw_float(field, effect, (struct words){HUE_GREEN, SMALL, 16}, FORMAT("%+d s", value));
    else if ((kind == EFFECT_WAVE || kind == EFFECT_BELLS || kind == EFFECT_BUMP) && value)
        draw_float(field, effect, (struct words){value < 0 ? HUE_RED : HUE_GREEN, LARGE, 24},
                   FORMAT("%+d s", value));
    else if (value > 0 && (kind <= EFFECT_BONUS || kind == EFFECT_BURST || kind == EFFECT_BOSS_HIT))
        draw_float(field, effect, (struct words){HUE_YELLOW, SMALL, 0}, FORMAT("+%d", value));
}

/* The fruit flies to where the head is now. */
static void draw_pulled(const struct field *field, const struct effect *effect)
{
    struct rect from = field_cell(field, effect->at);
    struct rect to = field_cell(field, snake_head(&field->game->snakes[effect->player]));
    const struct item_look *look = &ITEM_LOOKS[effect->value];
    int share = effect->age * effect->age, whole = SHORT_LIFE * SHORT_LIFE;
    struct rect box =
        rect_moved(from, (to.x - from.x) * share / whole, (to.y - from.y) * share / whole);
    if (is_decorated(field->screen) && !rect_overlaps(box, to))
        screen_sprite(field->screen, box, look->sprite, 0, look->hue);
}

static void draw_particles(const struct field *field, const struct effect *effect)
{
    static const struct burst BURSTS[EFFECT_KINDS] = {
        [EFFECT_POINTS] = {SPRITE_STAR, {HUE_YELLOW, HUE_WHITE}, 10, 16, 26, 12},
        [EFFECT_BONUS] = {SPRITE_STAR, {HUE_YELLOW, HUE_WHITE}, 12, 24, 44, 12},
        [EFFECT_POISON] = {SPRITE_DISC, {HUE_PURPLE, HUE_GREEN}, 10, 24, 24, 8},
        [EFFECT_GATE] = {SPRITE_STAR, {HUE_CYAN, HUE_WHITE}, 8, 16, 22, 8},
        [EFFECT_RECORD] = {SPRITE_STAR, {HUE_GREEN, HUE_YELLOW}, 16, 30, 70, 12},
        [EFFECT_BERRY] = {SPRITE_DISC, {HUE_PINK, HUE_WHITE}, 5, SHORT_LIFE, 12, 4},
        [EFFECT_DASH] = {SPRITE_DISC, {HUE_WHITE, HUE_WHITE}, 8, 14, 14, 8},
        [EFFECT_BUMP] = {SPRITE_STAR, {HUE_RED, HUE_YELLOW}, 10, 24, 36, 12},
        [EFFECT_POWER_UP] = {SPRITE_STAR, {HUE_CYAN, HUE_WHITE}, 12, 20, 36, 12},
        [EFFECT_STAR] = {SPRITE_STAR, {HUE_YELLOW, HUE_ORANGE}, 14, 30, 56, 12},
        [EFFECT_BURST] = {SPRITE_DISC, {HUE_ORANGE, HUE_WHITE}, 12, 22, 36, 12},
        [EFFECT_STUN] = {SPRITE_STAR, {HUE_WHITE, HUE_YELLOW}, 10, 20, 44, 12},
        [EFFECT_BOSS_HIT] = {SPRITE_STAR, {HUE_ORANGE, HUE_WHITE}, 20, 40, 100, 12},
        [EFFECT_BOX] = {SPRITE_DISC, {HUE_BROWN, HUE_SAND}, 8, 16, 20, 8},
        [EFFECT_WAVE] = {SPRITE_STAR, {HUE_GREEN, HUE_WHITE}, 12, 44, 150, 12},
        [EFFECT_SNIP] = {SPRITE_STAR, {HUE_RED, HUE_WHITE}, 12, 20, 36, 12},
        [EFFECT_CUT] = {SPRITE_DISC, {HUE_RED, HUE_WHITE}, 12, 24, 36, 8},
        [EFFECT_HEAD_ON] = {SPRITE_STAR, {HUE_WHITE, HUE_CYAN}, 12, 20, 80, 12},
        [EFFECT_HATCH] = {SPRITE_SHELL, {HUE_WHITE, HUE_WHITE}, 8, 36, 48, 16},
        [EFFECT_REVIVAL] = {SPRITE_HEART, {HUE_PINK, HUE_PINK}, 8, 36, 48, 16},
        [EFFECT_RING] = {SPRITE_STAR, {HUE_YELLOW, HUE_WHITE}, 12, 24, 44, 12},
        [EFFECT_BELLS] = {SPRITE_STAR, {HUE_CYAN, HUE_YELLOW}, 20, 44, 150, 16},
    };
    draw_burst(field, effect->at, &BURSTS[effect->kind], effect->age);
    if (effect->kind == EFFECT_PULL)
        draw_pulled(field, effect);
}

/* Words come last, and the newest first, since those that would cover others are left out. */
void draw_effects(const struct field *field, const struct effects *effects)
{
    const struct effect *live[MAX_EFFECTS];
    int count = 0;
    for (const struct effect *effect = effects->list; effect < effects->list + MAX_EFFECTS;
         effect++) {
        if (effect->kind == EFFECT_NONE || (effect->age == 0 && effects->fresh))
            continue;
        draw_particles(field, effect);
        int at = count++;
        for (; at > 0 && live[at - 1]->age > effect->age; at--)
            live[at] = live[at - 1];
        live[at] = effect;
    }
    for (int i = 0, first = field->screen->count;
         i < count && field->screen->count < first + MOST_WORDS; i++)
        draw_words(field, live[i]);
}

/* Between the head and what it hit, and never off the board. */
static struct rect impact_box(const struct field *field, const struct snake *snake, int size)
{
    struct point head = snake->died_at;
    if (is_terminal(field->screen))
        return field_cell(field, snake->hit);
    if (point_distance(head, snake->hit) != 1)
        return field_box(field, head, 0, 0, size);
    return field_box(field, head, 9 * (snake->hit.column - head.column),
                     9 * (snake->hit.row - head.row), size);
}

void draw_impact(const struct field *field, const struct snake *snake, int age)
{
    int size = (age < BANG ? 4 : 2) * (field->game->outcome != OUTCOME_PLAYING ? 30 : 14);
    if (age < 2 * BANG && !is_terminal(field->screen))
        screen_sprite(field->screen, impact_box(field, snake, size), SPRITE_IMPACT, age >= BANG,
                      HUE_YELLOW);
}

/* The body bursts at the place where it is turning ashen, or into fruit. */
static void draw_puffs(const struct field *field, int player, int age)
{
    const struct snake *snake = &field->game->snakes[player];
    const struct burst puff = {SPRITE_DISC, {player_hue(player), HUE_WHITE}, 4, 16, 22, 8};
    if (field->game->rules.dead_fruit && field->game->outcome == OUTCOME_PLAYING) {
        if (snake->length > 0)
            draw_burst(field, snake_head(snake), &puff, field->game->progress / PROGRESS_PER_TICK);
        return;
    }
    for (int since = age % 2; since < puff.life; since += 2) {
        int index = ashen_length(snake, age - since);
        if (index > ashen_length(snake, age - since - 2))
            draw_burst(field, snake_part(snake, index - 1), &puff, since);
    }
}

static bool was_rammed(const struct game *game, const struct snake *snake)
{
    for (const struct snake *other = game->snakes; other < game->snakes + game->snake_count;
         other++)
        if (other->events & EVENT_WON_HEAD_ON &&
            point_distance(snake_head(other), snake->died_at) <= 1)
            return true;
    return false;
}

void draw_crash(const struct field *field, int player, int age)
{
    const struct snake *snake = &field->game->snakes[player];
    bool ended = field->game->outcome != OUTCOME_PLAYING;
    struct burst stars = {SPRITE_STAR, {HUE_YELLOW, player_hue(player)}, 12, 28, 56, 12};
    if (ended)
        stars = (struct burst){SPRITE_STAR, {HUE_YELLOW, player_hue(player)}, 20, 40, 150, 24};
    if (age < CRASH_LIFE) {
        draw_burst(field, snake->died_at, &stars, age - BANG / 2);
        draw_puffs(field, player, age);
    }
    if (!ended || !(snake->events & EVENT_DIED))
        return;
    if ((age >= 2 * BANG || is_terminal(field->screen)) && !was_rammed(field->game, snake))
        screen_sprite(field->screen, impact_box(field, snake, 16), SPRITE_IMPACT, 0, HUE_YELLOW);
    for (int i = 0; i < 3 && age >= 2 * BANG && is_decorated(field->screen); i++) {
        int angle = age % 64 + i * 64 / 3;
        screen_sprite(field->screen,
                      field_box(field, snake_head(snake), sine(angle) * 14 / 256,
                                sine(angle + 16) * 5 / 256 - 12, 8),
                      SPRITE_STAR, 0, HUE_YELLOW);
    }
}

void shake_field(struct field *field, int age)
{
    static const int JOLTS[][2] = {{0, 0}, {0, 0}, {-5, 3}, {4, -2}, {-3, -2}, {2, 1}, {-1, 0}};
    if (age >= SHAKE || !is_decorated(field->screen))
        return;
    int dx = JOLTS[age / 3][0] * field->first_cell.width / 16;
    int dy = JOLTS[age / 3][1] * field->first_cell.height / 16;
    field->first_cell = rect_moved(field->first_cell, dx, dy);
    field->squares = rect_moved(field->squares, dx, dy);
    field->frame = rect_moved(field->frame, dx, dy);
}

void draw_crash_flash(const struct field *field, int age)
{
    if (age < FLASH && is_decorated(field->screen))
        screen_rectangle(field->screen, field->squares, 0, COLOUR(HUE_RED, SHADE_DARK));
}

void draw_crown(const struct field *field, struct point at, int age)
{
    int drop = 60 - flown(60, min_int(age, BANG), BANG), bob = sine(age / 4 * 8) / 128;
    if (!is_terminal(field->screen))
        screen_sprite(field->screen, field_box(field, at, 0, -17 - drop + bob, 22), SPRITE_CROWN, 0,
                      HUE_YELLOW);
}

static void draw_firework(struct screen *screen, int time, int number)
{
    enum { LIFE = 48, SPARKS = 14 };
    struct random random = random_seeded((uint32_t)(time / LIFE * 7 + number));
    int line = line_height(screen), age = time % LIFE;
    int size = max_int(line * (SIZES - age * SIZES / LIFE) / (SIZES - 1), 2);
    struct rect centre = {random_below(&random, screen->viewport.width),
                          random_below(&random, screen->viewport.height), 0, 0};
    enum hue hue = PARTY[random_below(&random, COUNT_OF(PARTY))];
    for (int i = 0; i < SPARKS; i++) {
        int angle = i * 64 / SPARKS, distance = flown(line * (i % 2 ? 3 : 5), age, LIFE);
        struct rect at = rect_moved(centre, screen_across(screen, sine(angle) * distance / 256),
                                    sine(angle + 16) * distance / 256);
        screen_sprite(screen, rect_centred(at, screen_across(screen, size), size), SPRITE_STAR, 0,
                      i % 2 ? HUE_WHITE : hue);
    }
}

static void draw_confetti(struct screen *screen, int time, int number)
{
    struct random random = random_seeded((uint32_t)number);
    struct rect all = screen_bounds(screen);
    int line = line_height(screen), fall = SECONDS(3) + random_below(&random, SECONDS(2));
    int since = time - random_below(&random, SECONDS(2)), phase = since + 9 * number;
    int size = max_int(line / 2, 2);
    struct rect box = {random_below(&random, all.width) + sine(phase) * line / 256,
                       since % fall * all.height / fall, screen_across(screen, size),
                       1 + size * (256 + sine(2 * phase)) / 512};
    if (since >= 0)
        screen_rectangle(screen, box, 0, COLOUR(PARTY[number % COUNT_OF(PARTY)], SHADE_MID));
}

void draw_celebration(struct screen *screen, int age)
{
    enum { FIREWORKS = 3 };
    if (!is_decorated(screen))
        return;
    for (int i = 0; i < CONFETTI; i++)
        draw_confetti(screen, age % SECONDS(3600), i);
    for (int i = 0; i < FIREWORKS; i++)
        draw_firework(screen, age % SECONDS(3600) + i * 16, i);
}

/* Between them, the samples have every digit and sign, and every power-up's name. */
static int sample_value(enum effect_kind kind, int sample)
{
    if (kind == EFFECT_POWER_UP || kind == EFFECT_PULL)
        return SQUARE_SHIELD + sample % (SQUARE_SNOWFLAKE - SQUARE_SHIELD + 1);
    return (sample % 2 ? 12345 : 67890) * (kind == EFFECT_BUMP ? -1 : 1);
}

void draw_effect_pictures(const struct field *field, int part, int of)
{
    const struct rules *rules = &field->game->rules;
    bool lively = rules->dash || rules->trails || rules->power_ups || rules->boxes ||
                  rules->magnet || rules->enemies || rules->format > 1 || rules->crash ||
                  rules->walls || rules->chain || rules->waves || rules->spirits || rules->bells ||
                  rules->head_on;
    bool company = field->game->snake_count > 1 || rules_offer(rules, POWER_UPS_SCISSORS);
    enum effect_kind end = !lively ? EFFECT_CRASH : company ? EFFECT_KINDS : EFFECT_SNIP;
    for (int age = part; age < CRASH_LIFE; age += of) {
        for (enum effect_kind kind = EFFECT_NONE + 1; kind < end; kind++) {
            struct effect sample = {.kind = kind, .age = age, .value = sample_value(kind, age / 4)};
            if (age % 4 == (int)kind % 4 || kind == EFFECT_BERRY) {
                draw_particles(field, &sample);
                /* One new cry at a time, since the first parts are already full. */
                if (kind < EFFECT_SNIP || age / 4 > (int)kind - EFFECT_SNIP + 2)
                    draw_words(field, &sample);
            }
        }
        draw_impact(field, &field->game->snakes[0], age);
    }
}
