#include "hud.h"

#include "briefing.h"
#include "gauges.h"
#include "pace.h"
#include "page.h"
#include "preload.h"
#include "ranking.h"
#include "result.h"
#include "spirits.h"
#include "standings.h"

enum {
    LAST_SECONDS = 10,
    PRELOAD_TICKS = 96,
};

/* A line of the checklist: "3/5" on a card, and what is left to do in a crowded strip. */
static void add_goal(struct gauges *gauges, const char *label, enum sprite icon, enum hue hue,
                     int done, int goal)
{
    if (goal == 0)
        return;
    struct gauge *gauge = gauges_add(gauges, label, (int)icon, hue);
    struct buffer value = BUFFER_OF(gauge->value), brief = BUFFER_OF(gauge->brief);
    gauge->done = done >= goal;
    gauge_set_meter(gauge, done, goal);
    buffer_print(&value, "%d/%d", min_int(done, goal), goal);
    buffer_print(&brief, "%d", max_int(goal - done, 0));
}

static void add_mission(struct gauges *gauges, const struct game *game)
{
    const struct rules *rules = &game->rules;
    struct tally tally = game_tally(game);
    add_goal(gauges, N_("Length"), SPRITE_RULER, HUE_GREEN, tally.length, rules->goal_length);
    add_goal(gauges, N_("Apples"), SPRITE_APPLE, HUE_ORANGE, tally.growth, rules->goal_growth);
    add_goal(gauges, N_("Poison"), SPRITE_POISON, HUE_PURPLE, tally.poison, rules->goal_poison);
    add_goal(gauges, N_("Gates"), SPRITE_GATE, HUE_CYAN, tally.gates, rules->goal_gates);
    add_goal(gauges, N_("Berries"), SPRITE_BERRY, HUE_PINK, tally.berries, rules->goal_berries);
    add_goal(gauges, N_("Enemies"), SPRITE_IMPACT, HUE_RED, tally.enemies, rules->goal_enemies);
    add_goal(gauges, N_("Boss"), SPRITE_CROWN, HUE_RED, tally.hits, rules->goal_hits);
}

static void add_wave(struct gauges *gauges, const struct game *game)
{
    if (game->rules.waves && !rules_have_mission(&game->rules))
        gauge_set_meter(
            gauges_add_number(gauges, N_("Wave"), SPRITE_FLAG, HUE_CYAN, game->wave + 1),
            game->wave_fruit, game->rules.waves);
}

/* Stands for each snake's own power-up, where a preload may name another. */
#define OWN_POWER SQUARE_KINDS

/* What a snake can do: use a power-up, which may be a shield, or else dash. */
struct ability {
    const char *name; /* NULL for nothing */
    enum sprite icon;
    enum hue hue;
    int number; /* of seconds, or of the dashes that it is long enough to pay for */
    bool runs_out, warns;
};

static struct ability ability_of(const struct game *game, int player, enum square_kind power)
{
    const struct snake *snake = &game->snakes[player];
    int dashes = snake->fate == FATE_ALIVE || game->snake_count == 1
                     ? max_int(snake->length - 3, 0) / DASH_COST
                     : 0;
    int seconds = 1 + snake->power_left * game_period(game) / SECONDS(PROGRESS_PER_TICK);
    if (power == OWN_POWER)
        power = snake->power == SQUARE_FLOOR && snake->shield ? SQUARE_SHIELD : snake->power;
    const struct item_look *look = &ITEM_LOOKS[power];
    if (power != SQUARE_FLOOR)
        return (struct ability){look->name, look->sprite, look->hue,
                                power == SQUARE_SHIELD ? 1 : seconds,
                                .runs_out = power != SQUARE_SHIELD};
    if (!game->rules.dash)
        return (struct ability){0};
    return (struct ability){N_("Dash"), SPRITE_BOLT, HUE_YELLOW, dashes,
                            .warns = game->rules.chain && snake->streak && dashes == 1};
}

static void add_ability(struct gauges *gauges, const struct game *game, enum square_kind power)
{
    struct ability ability = ability_of(game, 0, power);
    if (!ability.name)
        return;
    struct gauge *gauge =
        gauges_add_number(gauges, ability.name, (int)ability.icon, ability.hue, ability.number);
    gauge->extra = true;
    gauge->beats = ability.warns;
    if (ability.runs_out)
        gauge_set_meter(gauge, game->snakes[0].power_left, POWER_STEPS);
}

static void set_combo(struct gauge *gauge, const struct rules *rules, const struct snake *snake)
{
    struct buffer value = BUFFER_OF(gauge->value);
    buffer_print(&value, "×%d", 1 + snake->streak);
    gauge_set_meter(gauge, snake->streak_left, rules->combo);
}

/* One card has a partner's multiplier and ability. */
static void add_partner(struct gauges *gauges, const struct match *match, int player,
                        enum square_kind power)
{
    const struct game *game = &match->game;
    struct ability ability = ability_of(game, player, power);
    struct gauge *gauge = gauges_add_player(gauges, match, player);
    if (game->rules.combo)
        set_combo(gauge, &game->rules, &game->snakes[player]);
    gauge->aside.icon = ability.icon;
    gauge->aside.hue = ability.hue;
    gauge->aside.number = ability.number;
    gauge->beats = ability.warns;
}

/* In its last seconds the meter fills again, to run out faster, and the card beats red. */
static void add_clock(struct gauges *gauges, int limit, int left)
{
    int seconds = left / TICKS_PER_SECOND + (left % TICKS_PER_SECOND > 0);
    struct gauge *clock = gauges_add(gauges, N_("Time"), SPRITE_CLOCK, HUE_ORANGE);
    struct buffer value = BUFFER_OF(clock->value);
    buffer_print(&value, "%d:%02d", seconds / 60, seconds % 60);
    gauge_set_meter(clock, seconds, seconds <= LAST_SECONDS ? min_int(LAST_SECONDS, limit) : limit);
    clock->urgent = seconds <= LAST_SECONDS;
    clock->beats = clock->urgent && wrap_int(-left, TICKS_PER_SECOND) < TICKS_PER_SECOND / 3;
}

/* Of the game's own clock and a contest's time cap, it shows the one that runs out first. `capped`
 * is a match that has a cap, or NULL. */
static void add_clocks(struct gauges *gauges, const struct game *game, const struct match *capped)
{
    const struct rules *rules = &game->rules;
    const struct snake *snake = &game->snakes[0];
    if (capped && (!rules->time_limit || match_ticks_left(capped) < game_ticks_left(game))) {
        add_clock(gauges, capped->contest.seconds, match_ticks_left(capped));
    } else if (rules->time_limit) {
        add_clock(gauges, rules->time_limit, game_ticks_left(game));
    } else if (rules->par) {
        int seconds = game_seconds_until(game, rules->par);
        gauge_set_meter(gauges_add_number(gauges, N_("Bonus"), SPRITE_CLOCK, HUE_ORANGE, seconds),
                        seconds, rules->par);
    }
    if (rules->combo && rules->teams == TEAMS_NONE) {
        struct gauge *combo = gauges_add(gauges, N_("Combo"), NO_ICON, HUE_PINK);
        set_combo(combo, rules, snake);
        combo->urgent = snake->streak > 0 && snake->streak_left <= rules->combo / 3;
    }
}

static bool is_overtime(const struct game *game)
{
    return game->rules.time_limit && game->rules.time_up == TIME_UP_LONGEST &&
           game->outcome == OUTCOME_PLAYING && game_ticks_left(game) == 0;
}

static void add_standings(const struct match *match, bool overtime, struct gauges *first,
                          struct gauges *second)
{
    gauges_add_standings(first, match, 0);
    if (match->game.rules.time_limit) {
        add_clock(first, match->game.rules.time_limit, game_ticks_left(&match->game));
        first->list[first->count - 1].label = overtime ? N_("Overtime") : N_("Time");
    }
    gauges_add_standings(second, match, 1);
}

static void add_figures(const struct arcade *arcade, enum square_kind power, struct gauges *first,
                        struct gauges *second)
{
    const struct match *match = &arcade->match;
    const struct game *game = &match->game;
    int score = match_score(match);
    bool mission = rules_have_mission(&game->rules);
    gauges_add_number(first, N_("Score"), NO_ICON, HUE_GREEN, score);
    if (match_progression(match) == PROGRESSION_STAGES)
        gauges_add_number(first, N_("Lives"), SPRITE_HEART, HUE_PINK,
                          match->progress.campaign.lives);
    add_clocks(first, game, match->contest.seconds ? match : NULL);
    add_mission(second, game);
    add_wave(second, game);
    bool partners = match->players > 1 && game->rules.teams == TEAMS_TOGETHER;
    bool racing = gauges_add_pace(second, arcade);
    gauges_add_number(mission ? first : second, N_("Best"), SPRITE_CROWN, HUE_YELLOW,
                      max_int(match->progress.best, score))
        ->extra = mission || racing || game->rules.waves;
    for (int i = 0; partners && i < match->players; i++)
        add_partner(mission || i % 2 ? second : first, match, i, power);
    if (!partners)
        add_ability(second, game, power);
    if (!mission && !game->rules.dash)
        gauges_add_number(second, N_("Length"), SPRITE_RULER, HUE_CYAN, game_tally(game).length)
            ->extra = true;
}

static void read_figures(const struct arcade *arcade, enum square_kind power, struct gauges *sides)
{
    const struct match *match = &arcade->match;
    sides[0].count = sides[1].count = 0;
    if (match_progression(match) == PROGRESSION_ARENAS)
        add_standings(match, power == SQUARE_SHIELD || is_overtime(&match->game), sides, sides + 1);
    else
        add_figures(arcade, power, sides, sides + 1);
}

void hud_tick(struct arcade *arcade, bool busy)
{
    struct gauges sides[2];
    read_figures(arcade, OWN_POWER, sides);
    gauges_follow(&arcade->gauges, sides, !busy);
}

static void draw_figures(const struct arcade *arcade, const struct field *field,
                         enum square_kind power)
{
    struct gauges sides[2];
    read_figures(arcade, power, sides);
    if (power == OWN_POWER && !is_terminal(field->screen))
        gauges_hold_back(sides, &arcade->gauges);
    draw_gauges(field, sides, sides + 1);
}

/* Step 0 has them without a power-up, and the next steps with each that lasts. In the arenas, step
 * 1 has overtime. */
static void preload_figures(const struct arcade *arcade, const struct field *field, int step)
{
    const struct rules *rules = &arcade->match.game.rules;
    int powers =
        rules->power_ups ? SQUARE_SNOWFLAKE - SQUARE_SHIELD + 1 : rules->bells || rules->time_up;
    field->screen->preloading = true;
    if (step >= 0 && step <= powers)
        draw_figures(arcade, field,
                     (enum square_kind)(step ? SQUARE_SHIELD + step - 1 : SQUARE_FLOOR));
    field->screen->preloading = false;
}

static const char *spirit_hint(const struct arcade *arcade, const struct screen *screen)
{
    if (arcade->match.game.rules.teams == TEAMS_TOGETHER)
        return tr(screen, "Fly to your partner");
    return tr(screen, arcade->host.keyboard ? "Your dash key lays an egg" : "Button lays an egg");
}

static bool is_person_s_spirit(const struct match *match, int player)
{
    return match->seats[player] != NO_SEAT && game_is_spirit(&match->game, player) &&
           match->game.outcome == OUTCOME_PLAYING;
}

struct field draw_match(const struct arcade *arcade, struct screen *screen, int ended_for)
{
    const struct match *match = &arcade->match;
    const struct game *ghost = pace_ghost(arcade);
    struct field field = draw_field(
        screen, &match->game,
        (struct field_moment){match->game.ticks, ended_for, &arcade->effects, ghost, false});
    for (int i = 0; i < match->players; i++)
        if (is_person_s_spirit(match, i) &&
            draw_spirit_hint(&field, i, spirit_hint(arcade, screen)))
            break;
    draw_figures(arcade, &field, OWN_POWER);
    if (match->game.interlude > 0)
        preload_figures(arcade, &field, match->game.interlude / PRELOAD_OVERLAP - 1);
    draw_field_caption(&field, caption_of(match, screen->language).text);
    return field;
}

static bool is_near_time_up(const struct game *game)
{
    return game->rules.time_limit && game->rules.time_up == TIME_UP_LONGEST &&
           game_ticks_left(game) <= SECONDS(LAST_SECONDS);
}

void draw_pause_hint(const struct arcade *arcade, const struct field *field)
{
    const struct screen *screen = field->screen;
    bool spirits = false;
    for (int i = 0; i < arcade->match.players; i++)
        spirits |= is_person_s_spirit(&arcade->match, i);
    if (is_near_time_up(field->game))
        draw_field_hint(field, tr(screen, "The longest wins"));
    else if (spirits)
        draw_field_hint(field, spirit_hint(arcade, screen));
    else if (arcade->match.contest.no_pause)
        draw_field_hint(field, tr(screen, "No pausing"));
    else if (!field->game->rules.dash)
        draw_field_hint(field,
                        tr(screen, arcade->host.keyboard ? "P pauses" : "Hold button to pause"));
    else
        draw_field_hint(field, tr(screen, arcade->host.keyboard ? "Space dashes, P pauses"
                                                                : "Tap to dash, hold to pause"));
}

void preload_match(const struct arcade *arcade, const struct field *field, int age)
{
    struct screen *screen = field->screen;
    preload_play(field, age, PRELOAD_TICKS);
    if (field->game->rules.spirits && age / PRELOAD_OVERLAP == PRELOAD_TICKS / PRELOAD_OVERLAP) {
        screen->preloading = true;
        draw_spirit_hint(field, 0, spirit_hint(arcade, screen));
        draw_field_hint(field, spirit_hint(arcade, screen));
        draw_field_hint(field, tr(screen, "The longest wins"));
        screen->preloading = false;
    }
    preload_figures(arcade, field, (age - PRELOAD_TICKS / 2) / PRELOAD_OVERLAP);
}

static struct field draw_level(const struct level *level, struct game *game, struct screen *screen)
{
    struct gauges first = {0}, second = {0};
    game_init(game, level, MAX_PLAYERS, 1);
    game->rules.sight = 0;
    add_clocks(&first, game, NULL);
    add_mission(&second, game);
    struct field field = draw_field(screen, game, (struct field_moment){.ended_for = NOT_ENDED});
    draw_gauges(&field, &first, &second);
    return field;
}

void arcade_draw_level(const struct level *level, struct screen *screen)
{
    struct game game;
    screen_clear(screen);
    struct field field = draw_level(level, &game, screen);
    draw_field_caption(&field, tr(screen, level->name));
}

void preload_mode(struct screen *screen, enum mode_id mode)
{
    struct level level;
    struct game game;
    if (screen->preloading || is_terminal(screen))
        return;
    mode_level(&level, mode, SPEED_NORMAL, 0);
    screen->preloading = true;
    draw_level(&level, &game, screen);
    screen->preloading = false;
}

static struct phrase caption_of_replay(const struct replay *replay, const struct screen *screen)
{
    int mode = mode_named(span_of(replay->mode)), speed = speed_named(span_of(replay->speed));
    if (mode < 0 || speed < 0)
        return phrase_of("%s - %s", replay->mode, replay->speed);
    return mode_and_speed(screen->language, (enum mode_id)mode, (enum speed_id)speed);
}

void draw_playback(const struct arcade *arcade, struct screen *screen)
{
    const struct playback *playback = &arcade->playback;
    const struct game *game = &playback->game;
    if (playback->state != PLAYBACK_READY) {
        struct page page = page_open(screen, tr(screen, "Replay"), HUE_CYAN);
        draw_label(screen, page.room, ALIGN_CENTRE, HUE_WHITE,
                   tr(screen,
                      playback->state == PLAYBACK_LOADING ? "Loading" : "This game has no replay"));
        return;
    }
    struct gauges first = {0}, second = {0};
    gauges_add_number(&first, N_("Score"), NO_ICON, HUE_GREEN,
                      replay_score(&playback->replay, game));
    add_clocks(&first, game, NULL);
    add_wave(&second, game);
    struct buffer rate = BUFFER_OF(gauges_add(&second, N_("Replay"), NO_ICON, HUE_CYAN)->value);
    if (playback->transport.paused || playback->transport.speed < 0)
        buffer_print(&rate, playback->transport.paused ? "II" : "1/2");
    else
        buffer_print(&rate, "×%d", 1 << playback->transport.speed);
    if (playback->score.initials[0]) {
        struct gauge *player = gauges_add(&second, N_("Player"), NO_ICON, HUE_YELLOW);
        span_copy(span_of(signature_of(&playback->score).text), player->value,
                  sizeof player->value);
        player->extra = true;
    }
    /* A replay that is sped up, or opened at its end, skips the first second of a crash. */
    bool sped_up = playback->transport.speed > 0;
    int resting = playback->transport.resting;
    resting += sped_up || resting == 0 ? SECONDS(1) : 0;
    struct field field = draw_field(
        screen, game,
        (struct field_moment){game->ticks, game->outcome == OUTCOME_PLAYING ? NOT_ENDED : resting,
                              &playback->effects, NULL, sped_up});
    draw_gauges(&field, &first, &second);
    draw_field_caption(&field, caption_of_replay(&playback->replay, screen).text);
    draw_interlude(&field);
}
