#include "keys.h"

#include <curses.h>

/* Esc also starts every arrow's sequence. This is how long the rest may take to come. */
enum { ESCAPE_DELAY_MS = 25 };
enum { ESCAPE = 0x1b, DELETE = 0x7f };

/* clang-format off */
static const struct {
    int code;
    enum action action;
    int key_set;
} KEYS[] = {
    {KEY_UP, ACTION_UP, 0},        {'k', ACTION_UP, 0},       {'w', ACTION_UP, 1},
    {KEY_RIGHT, ACTION_RIGHT, 0},  {'l', ACTION_RIGHT, 0},    {'d', ACTION_RIGHT, 1},
    {KEY_DOWN, ACTION_DOWN, 0},    {'j', ACTION_DOWN, 0},     {'s', ACTION_DOWN, 1},
    {KEY_LEFT, ACTION_LEFT, 0},    {'h', ACTION_LEFT, 0},     {'a', ACTION_LEFT, 1},
    {'\n', ACTION_CONFIRM, 0},     {'\r', ACTION_CONFIRM, 0}, {KEY_ENTER, ACTION_CONFIRM, 0},
    {' ', ACTION_CONFIRM, 0},      {'e', ACTION_CONFIRM, 1},  {'\t', ACTION_CONFIRM, 1},
    {ESCAPE, ACTION_BACK, 0},      {DELETE, ACTION_BACK, 0},  {'\b', ACTION_BACK, 0},
    {KEY_BACKSPACE, ACTION_BACK, 0},
    {'p', ACTION_START, 0},        {'5', ACTION_COIN, 0},     {KEY_F(2), ACTION_SERVICE, 0},
};

/* Terminals send either form, whichever their description promises. */
static const struct {
    const char *sequence;
    int code;
} SEQUENCES[] = {
    {"\033[A", KEY_UP},    {"\033OA", KEY_UP},
    {"\033[B", KEY_DOWN},  {"\033OB", KEY_DOWN},
    {"\033[C", KEY_RIGHT}, {"\033OC", KEY_RIGHT},
    {"\033[D", KEY_LEFT},  {"\033OD", KEY_LEFT},
    {"\033OQ", KEY_F(2)},  {"\033[12~", KEY_F(2)},
};
/* clang-format on */

void keys_init(void)
{
    cbreak();
    noecho();
    nodelay(stdscr, TRUE);
    keypad(stdscr, TRUE);
    set_escdelay(ESCAPE_DELAY_MS);
    for (int i = 0; i < COUNT_OF(SEQUENCES); i++)
        if (key_defined(SEQUENCES[i].sequence) == 0)
            define_key(SEQUENCES[i].sequence, SEQUENCES[i].code);
}

/* After an Esc: drops the rest of a sequence that ncurses does not know, whose letters would
 * otherwise steer or quit. False if the Esc was a key of its own. */
static bool skip_sequence(void)
{
    int code = getch();
    if (code != '[' && code != 'O') {
        if (code != ERR)
            ungetch(code);
        return false;
    }
    do
        code = getch();
    while ((code >= ' ' && code < '@') || code == '[');
    return true;
}

static bool translate(int code, struct terminal_key *key)
{
    if (code >= 'A' && code <= 'Z')
        code += 'a' - 'A';
    *key = (struct terminal_key){.action = ACTION_NONE, .quit = code == 'q'};
    for (int i = 0; i < COUNT_OF(KEYS); i++)
        if (KEYS[i].code == code)
            *key = (struct terminal_key){.action = KEYS[i].action, .key_set = KEYS[i].key_set};
    if (code >= 'a' && code <= 'z')
        key->letter = (char)(code - 'a' + 'A');
    else if (code >= '0' && code <= '9')
        key->letter = (char)code;
    return key->letter || key->action != ACTION_NONE;
}

bool keys_read(struct terminal_key *key)
{
    for (int code = getch(); code != ERR; code = getch())
        if (!(code == ESCAPE && skip_sequence()) && translate(code, key))
            return true;
    return false;
}
