#include "database_line.h"

#include <string.h>

enum { HAT_UP = 1, HAT_RIGHT = 2, HAT_DOWN = 4, HAT_LEFT = 8 };

/* SDL's names for what the game uses. A stick's axis has an action at each end. */
/* clang-format off */
static const struct target {
    const char *name;
    enum action high, low;
} TARGETS[] = {
    {"a", ACTION_CONFIRM, ACTION_NONE}, {"b", ACTION_BACK, ACTION_NONE},
    {"start", ACTION_START, ACTION_NONE}, {"back", ACTION_SELECT, ACTION_NONE},
    {"dpup", ACTION_UP, ACTION_NONE}, {"dpdown", ACTION_DOWN, ACTION_NONE},
    {"dpleft", ACTION_LEFT, ACTION_NONE}, {"dpright", ACTION_RIGHT, ACTION_NONE},
    {"leftx", ACTION_RIGHT, ACTION_LEFT}, {"lefty", ACTION_DOWN, ACTION_UP},
    {"+leftx", ACTION_RIGHT, ACTION_NONE}, {"-leftx", ACTION_LEFT, ACTION_NONE},
    {"+lefty", ACTION_DOWN, ACTION_NONE}, {"-lefty", ACTION_UP, ACTION_NONE},
};
/* clang-format on */

static bool parse_hex(struct span text, uint8_t *bytes, size_t count)
{
    static const char DIGITS[16] = {'0', '1', '2', '3', '4', '5', '6', '7',
                                    '8', '9', 'A', 'B', 'C', 'D', 'E', 'F'};
    if (text.length != 2 * count)
        return false;
    for (size_t i = 0; i < text.length; i++) {
        const char *digit = memchr(DIGITS, letter_capital(text.at[i]), sizeof DIGITS);
        if (!digit)
            return false;
        bytes[i / 2] = (uint8_t)((i % 2 ? bytes[i / 2] << 4 : 0) | (digit - DIGITS));
    }
    return true;
}

static bool take_prefix(struct span *text, char letter)
{
    bool found = text->length > 0 && letter_capital(text->at[0]) == letter;
    if (found)
        *text = span_skip(*text, 1);
    return found;
}

/* "b3", "h0.4", "a1", half an axis as "+a1" or "-a1", or an inverted one as "a1~". */
static bool parse_element(struct span text, struct element *element, bool *whole_axis)
{
    bool low = take_prefix(&text, '-'), half = low || take_prefix(&text, '+');
    bool inverted = text.length > 0 && text.at[text.length - 1] == '~';
    text.length -= inverted;
    struct span digits = span_skip(text, text.length > 0);
    int index, mask;
    if (take_prefix(&text, 'A')) {
        *element = (struct element){.kind = ELEMENT_AXIS, .high = low == inverted};
    } else if (take_prefix(&text, 'B')) {
        *element = (struct element){.kind = ELEMENT_BUTTON};
    } else if (take_prefix(&text, 'H') && span_split(&text, '.', &digits) &&
               span_to_int(text, HAT_UP, HAT_LEFT, &mask) && (mask & (mask - 1)) == 0) {
        *element = (struct element){.kind = ELEMENT_HAT,
                                    .vertical = mask & (HAT_UP | HAT_DOWN),
                                    .high = mask & (HAT_RIGHT | HAT_DOWN)};
    } else {
        return false;
    }
    if (!span_to_int(digits, 0, UINT8_MAX, &index))
        return false;
    element->index = (uint8_t)index;
    *whole_axis = element->kind == ELEMENT_AXIS && !half;
    return true;
}

static bool add(struct database_line *line, struct element element, enum action action)
{
    if (line->count == MAX_BINDINGS)
        return false;
    element.action = (uint8_t)action;
    line->elements[line->count++] = element;
    return true;
}

static bool parse_field(struct database_line *line, struct span key, struct span value,
                        struct report *report)
{
    const struct target *target = NULL;
    for (int i = 0; i < COUNT_OF(TARGETS); i++)
        if (span_is(key, TARGETS[i].name))
            target = &TARGETS[i];
    struct element element;
    bool whole_axis;
    if (!parse_element(value, &element, &whole_axis))
        return !target || value.length == 0 ||
               report_add(report, line->number, 0,
                          "'%s' is given '%.*s', which is no control; write it as b0, a1 or h0.4",
                          target->name, SPAN_ARGS(value));
    line->needs[element.kind] = max_int(line->needs[element.kind], element.index + 1);
    if (!target)
        return true;
    bool fits = add(line, element, target->high);
    element.high = !element.high;
    if (whole_axis && target->low != ACTION_NONE)
        fits = add(line, element, target->low);
    return fits || report_add(report, line->number, 0,
                              "it names the same controls again; give each pad a line of its own");
}

/* "NAME:=1" is a condition with its default, and "!NAME:=1" its opposite. Nintendo's pads have a
 * line by label and one by place, and the game goes by place. */
static bool hint_holds(struct span hint)
{
    struct span name;
    bool negated = take_prefix(&hint, '!');
    span_split(&hint, ':', &name);
    bool set = span_is(hint, "=1") && !span_is(name, "SDL_GAMECONTROLLER_USE_BUTTON_LABELS");
    return set != negated;
}

static bool next_field(struct span *rest, struct span *key, struct span *value)
{
    if (rest->length == 0)
        return false;
    span_split(rest, ',', value);
    span_split(value, ':', key);
    *key = span_trim(*key);
    *value = span_trim(*value);
    return true;
}

static bool applies_here(struct span fields)
{
    for (struct span key, value; next_field(&fields, &key, &value);)
        if ((span_is(key, "platform") && !span_is(value, "Linux")) ||
            (span_is(key, "hint") && !hint_holds(value)))
            return false;
    return true;
}

bool database_line_parse(struct database_line *line, struct span text, int number,
                         struct report *report)
{
    struct span guid, name;
    if (span_starts_with(text, "#"))
        return false;
    span_split(&text, ',', &guid);
    span_split(&text, ',', &name);
    guid = span_trim(guid);
    if (!applies_here(text) || span_is(guid, "xinput") || span_is(guid, "default") ||
        span_is(guid, "hidapi"))
        return false;
    *line = (struct database_line){.number = number};
    if (!parse_hex(guid, line->guid, GUID_BYTES))
        return report_add(report, number, 0,
                          "'%.*s' is no GUID; a line starts with 32 hex digits and a comma",
                          SPAN_ARGS(guid));
    line->name_crc = (uint16_t)(line->guid[2] | line->guid[3] << 8);
    for (struct span key, value; next_field(&text, &key, &value);) {
        uint8_t crc[2];
        if (!span_is(key, "crc")) {
            if (!parse_field(line, key, value, report))
                return false;
        } else if (parse_hex(value, crc, sizeof crc)) {
            line->name_crc = (uint16_t)(crc[0] << 8 | crc[1]);
        } else {
            return report_add(report, number, 0, "'crc' takes four hex digits, not '%.*s'",
                              SPAN_ARGS(value));
        }
    }
    return line->count > 0 ||
           report_add(report, number, 0,
                      "it names no control that the game uses; expected GUID,name,a:b0,b:b1,...");
}
