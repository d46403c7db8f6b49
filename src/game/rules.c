#include "snake/game/rules.h"

#include "snake/base/report.h"
#include "snake/base/value.h"

struct rule {
    const char *name;
    size_t offset;
    struct value_range range;
};

static const char *const TAILS[] = {"solid", "follow", NULL};
static const char *const REVERSES[] = {"ignore", "fatal", NULL};
static const char *const SCORINGS[] = {"all", "mission", NULL};
static const char *const EDGES[] = {"solid", "wrap", NULL};
static const char *const ENDINGS[] = {"all_dead", "first_death", "last_standing", NULL};
static const char *const WALLS[] = {"fatal", "stall", NULL};
static const char *const CRASHES[] = {"fatal", "bump", NULL};
static const char *const POWER_UPS[] = {"none",      "shield",   "magnet", "drill", "chilli",
                                        "snowflake", "scissors", "all",    NULL};
static const char *const HEAD_ONS[] = {"both", "longer", NULL};
static const char *const TEAMS[] = {"none", "together", "pairs", NULL};
static const char *const TIME_UPS[] = {"ends", "longest", NULL};
const char *const WORLD_NAMES[] = {"garden", "desert", "glacier", "volcano", "neon", NULL};

/* clang-format off */
#define NUMBER(field, from, to) \
    {#field, offsetof(struct rules, field), {.low = (from), .high = (to)}}
#define CHOICE(field, choices) {#field, offsetof(struct rules, field), {.words = (choices)}}

static const struct rule RULES[] = {
    NUMBER(length, 1, 100),
    NUMBER(min_length, 1, 100),
    CHOICE(tail, TAILS),
    CHOICE(reverse, REVERSES),
    CHOICE(edges, EDGES),
    CHOICE(spawn, VALUE_SWITCH),
    NUMBER(apples, 0, 12),
    NUMBER(poisons, 0, 12),
    NUMBER(item_life, 0, 10000),
    NUMBER(gate_life, 0, 10000),
    NUMBER(points, 0, 1000),
    CHOICE(scoring, SCORINGS),
    NUMBER(grace, 0, 30),
    NUMBER(pace, 34, 2000),
    NUMBER(pace_gain, 0, 50),
    NUMBER(pace_span, 1, 10000),
    NUMBER(goal_length, 0, 10000),
    NUMBER(goal_growth, 0, 10000),
    NUMBER(goal_poison, 0, 10000),
    NUMBER(goal_gates, 0, 10000),
    CHOICE(ending, ENDINGS),
    NUMBER(win_points, 0, 10000),
    NUMBER(par, 0, 3600),
    NUMBER(par_points, 0, 1000),
    NUMBER(time_limit, 0, 3600),
    NUMBER(combo, 0, 1000),
    NUMBER(bonus_every, 0, 100),
    NUMBER(close_after, 0, 100000),
    CHOICE(portals, VALUE_SWITCH),
    CHOICE(mirror, VALUE_SWITCH),
    CHOICE(locks, VALUE_SWITCH),
    CHOICE(flee, VALUE_SWITCH),
    CHOICE(poison_twins, VALUE_SWITCH),
    CHOICE(shed, VALUE_SWITCH),
    CHOICE(swap, VALUE_SWITCH),
    CHOICE(bricks, VALUE_SWITCH),
    CHOICE(clear_dead, VALUE_SWITCH),
    NUMBER(format, 1, 2),
    CHOICE(dash, VALUE_SWITCH),
    NUMBER(max_length, 0, 10000),
    CHOICE(walls, WALLS),
    CHOICE(crash, CRASHES),
    NUMBER(crash_seconds, 0, 60),
    NUMBER(chain, 0, 100),
    NUMBER(trails, 0, 4),
    NUMBER(waves, 0, 1000),
    CHOICE(mazes, VALUE_SWITCH),
    NUMBER(enemies, 0, 8),
    NUMBER(respawn, 0, 10000),
    CHOICE(power_ups, POWER_UPS),
    NUMBER(power_up_every, 0, 10000),
    NUMBER(goal_berries, 0, 10000),
    NUMBER(goal_enemies, 0, 10000),
    NUMBER(goal_hits, 0, 100),
    NUMBER(star_time, 0, 3600),
    CHOICE(boxes, VALUE_SWITCH),
    CHOICE(magnet, VALUE_SWITCH),
    CHOICE(gaps, VALUE_SWITCH),
    CHOICE(statues, VALUE_SWITCH),
    CHOICE(arrows, VALUE_SWITCH),
    CHOICE(bridges, VALUE_SWITCH),
    CHOICE(mines, VALUE_SWITCH),
    CHOICE(ice, VALUE_SWITCH),
    CHOICE(vents, VALUE_SWITCH),
    CHOICE(head_on, HEAD_ONS),
    CHOICE(teams, TEAMS),
    CHOICE(time_up, TIME_UPS),
    CHOICE(dead_fruit, VALUE_SWITCH),
    CHOICE(spirits, VALUE_SWITCH),
    NUMBER(bells, 0, 10000),
    NUMBER(sight, 0, 100),
    CHOICE(world, WORLD_NAMES),
};
/* clang-format on */

_Static_assert(COUNT_OF(RULES) * sizeof(int) == sizeof(struct rules), "every rule needs a row");

static int *field_of(struct rules *rules, const struct rule *rule)
{
    return (int *)(void *)((char *)rules + rule->offset);
}

void rules_complete(struct rules *rules)
{
    for (int i = 0; i < COUNT_OF(RULES); i++) {
        int *field = field_of(rules, &RULES[i]);
        *field = max_int(*field, RULES[i].range.low);
    }
}

bool rules_set(struct rules *rules, struct span key, struct span value, const struct lines *lines,
               struct report *report)
{
    for (int i = 0; i < COUNT_OF(RULES); i++) {
        const struct rule *rule = &RULES[i];
        if (!span_is(key, rule->name))
            continue;
        if (value_parse(&rule->range, value, field_of(rules, rule)))
            return true;
        char memory[80];
        struct buffer allowed = BUFFER_OF(memory);
        value_describe(&rule->range, &allowed);
        return report_add(report, lines->number, (int)(value.at - lines->start) + 1,
                          "%s must be %s, not '%.*s'", rule->name, allowed.at, SPAN_ARGS(value));
    }
    struct suggestion suggestion = {0};
    suggestion_consider(&suggestion, key, "name");
    for (int i = 0; i < COUNT_OF(RULES); i++)
        suggestion_consider(&suggestion, key, RULES[i].name);
    return report_add(report, lines->number, (int)(key.at - lines->start) + 1,
                      "there is no rule '%.*s'; the nearest is '%s'", SPAN_ARGS(key),
                      suggestion.word);
}

void rules_format(const struct rules *rules, struct buffer *out)
{
    struct rules copy = *rules;
    for (int i = 0; i < COUNT_OF(RULES); i++) {
        int value = *field_of(&copy, &RULES[i]);
        if (value == RULES[i].range.low)
            continue;
        buffer_print(out, "%s = ", RULES[i].name);
        value_format(&RULES[i].range, value, out);
        buffer_print(out, "\n");
    }
}

bool rules_have_mission(const struct rules *rules)
{
    return rules->goal_length || rules->goal_growth || rules->goal_poison || rules->goal_gates ||
           rules->goal_berries || rules->goal_enemies || rules->goal_hits;
}

bool rules_score_only_mission(const struct rules *rules)
{
    return rules->scoring == SCORING_MISSION && rules_have_mission(rules);
}

bool rules_offer(const struct rules *rules, int power_up)
{
    int left_out = rules->ending == ENDING_LAST_STANDING ? POWER_UPS_SNOWFLAKE : POWER_UPS_SCISSORS;
    return rules->power_up_every > 0 &&
           (rules->power_ups == power_up ||
            (rules->power_ups == POWER_UPS_ALL && power_up != left_out));
}

bool rules_are_partners(const struct rules *rules, int a, int b)
{
    return a != b &&
           (rules->teams == TEAMS_TOGETHER || (rules->teams == TEAMS_PAIRS && a / 2 == b / 2));
}

bool rules_forgive(const struct rules *rules)
{
    return rules->walls == WALLS_STALL || rules->crash == CRASH_BUMP ||
           rules_offer(rules, POWER_UPS_SHIELD);
}

bool rules_have_magnet(const struct rules *rules)
{
    return rules->magnet || rules_offer(rules, POWER_UPS_MAGNET);
}

bool rules_have_fixed_time(const struct rules *rules)
{
    return rules->time_limit && !rules->trails && !rules->waves && !rules->bells &&
           rules->time_up == TIME_UP_ENDS && !rules_offer(rules, POWER_UPS_SNOWFLAKE);
}

int rules_apples_needed(const struct rules *rules)
{
    int final_length = max_int(rules->goal_length, rules->min_length);
    return max_int(rules->goal_growth, final_length - rules->length + rules->goal_poison);
}

void rules_apply(struct rules *rules, const char *text)
{
    struct lines lines = lines_of(span_of(text));
    for (struct span line, key; lines_next(&lines, &line) && span_split(&line, '=', &key);)
        rules_set(rules, span_trim(key), span_trim(line), &lines, NULL);
}
