#include <linux/input.h>
#include <stdio.h>

#include "snake/base/ini.h"
#include "snake/input/gpio.h"

enum { MAX_BYTES = 32 * 1024, NO_PLAYER = -1 };

static const char *const BUTTONS[] = {"up",    "down", "left",    "right",  "confirm", "back",
                                      "start", "coin", "service", "credit", NULL};

/* Each player's keys in keymap.c, in the order of BUTTONS. */
static const int KEYS[MAX_PLAYERS][COUNT_OF(BUTTONS) - 1] = {
    {KEY_UP, KEY_DOWN, KEY_LEFT, KEY_RIGHT, KEY_SPACE, KEY_LEFTALT, KEY_1, KEY_5, KEY_F2, KEY_9},
    {KEY_R, KEY_F, KEY_D, KEY_G, KEY_A, KEY_S, KEY_2, KEY_6, KEY_F2, KEY_9},
    {KEY_I, KEY_K, KEY_J, KEY_L, KEY_RIGHTCTRL, KEY_RIGHTSHIFT, KEY_3, KEY_7, KEY_F2, KEY_9},
    {KEY_KP8, KEY_KP2, KEY_KP4, KEY_KP6, KEY_KP0, KEY_E, KEY_4, KEY_8, KEY_F2, KEY_9},
};

static struct span without_prefix(struct span text, const char *prefix)
{
    struct span start = span_first(text, (int)span_of(prefix).length);
    return span_is(start, prefix) ? span_trim(span_skip(text, start.length)) : text;
}

static int player_of(const struct ini_line *section, int line, struct report *report)
{
    int number;
    if (span_to_int(without_prefix(section->name, "player"), 1, MAX_PLAYERS, &number) &&
        ini_value(section->rest).value.length == 0)
        return number - 1;
    report_add(report, line, 0,
               "expected [player 1] to [player %d], on a line of its own; the pins below are "
               "not used",
               MAX_PLAYERS);
    return NO_PLAYER;
}

static bool read_button(struct pin *pin, struct span name, struct report *report)
{
    char memory[100];
    struct buffer known = BUFFER_OF(memory);
    int button = span_choice(name, BUTTONS);
    if (button >= 0) {
        pin->button = BUTTONS[button];
        pin->key = KEYS[pin->player][button];
        return true;
    }
    buffer_list(&known, BUTTONS);
    return report_add(report, pin->line, 0, "there is no button '%.*s'; use %s", SPAN_ARGS(name),
                      known.at);
}

static bool read_pin(struct pin *pin, struct span value, struct report *report)
{
    struct span rest = without_prefix(value, "gpio"), number = span_word(&rest);
    rest = span_trim(rest);
    pin->high = span_is(rest, "high");
    if (!span_to_int(number, 0, INT32_MAX, &pin->number) ||
        (rest.length > 0 && !pin->high && !span_is(rest, "low")))
        return report_add(report, pin->line, 0,
                          "expected one GPIO number, as in '17' or '17 high', not '%.*s'",
                          SPAN_ARGS(value));
    return pin->number < HEADER_PINS ||
           report_add(report, pin->line, 0,
                      "there is no GPIO %d; give the GPIO number, from 0 to %d, and not the place "
                      "on the header",
                      pin->number, HEADER_PINS - 1);
}

static bool is_new(const struct pin_list *list, const struct pin *pin, struct report *report)
{
    for (const struct pin *other = list->pins; other < list->pins + list->count; other++) {
        if (other->number == pin->number)
            return report_add(report, pin->line, 0,
                              "GPIO %d is used in line %d already; each button needs its own pin",
                              pin->number, other->line);
        if (other->key == pin->key)
            return report_add(report, pin->line, 0,
                              "this button has a pin in line %d already; another player's go "
                              "under a line such as [player 2]",
                              other->line);
    }
    return true;
}

void pin_list_parse(struct pin_list *list, struct span text, struct report *report)
{
    struct lines lines = lines_of(text);
    int player = 0;
    list->count = 0;
    for (struct ini_line line; ini_next(&lines, &line);) {
        struct pin pin = {.player = player, .line = lines.number};
        if (line.kind == INI_SECTION)
            player = player_of(&line, pin.line, report);
        else if (line.kind == INI_NONSENSE)
            report_add(report, pin.line, 0, "expected a line such as 'up = 17', not '%.*s'",
                       SPAN_ARGS(line.name));
        else if (player != NO_PLAYER && read_button(&pin, line.name, report) &&
                 read_pin(&pin, ini_value(line.rest).value, report) && is_new(list, &pin, report))
            list->pins[list->count++] = pin;
    }
    report_foreign_format(report, text);
}

struct owner_file pin_list_load(struct pin_list *list, const char *folder,
                                struct mistakes *mistakes)
{
    char memory[MAX_BYTES + 1], usual[PATH_MAX];
    struct buffer text = BUFFER_OF(memory);
    struct report report = {0};
    snprintf(usual, sizeof usual, "%sgpio.txt", folder);
    struct owner_file file = owner_file_find(usual, mistakes);
    list->count = 0;
    if (owner_file_read(file.path, &text, &report) == 0)
        pin_list_parse(list, buffer_span(&text), &report);
    mistakes_add(mistakes, file.path, &report);
    return file;
}
