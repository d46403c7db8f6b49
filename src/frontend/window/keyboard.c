#include "keyboard.h"

_Static_assert((int)SDL_NUM_SCANCODES <= (int)CONTROL_STICK, "a scancode serves as a control");

/* clang-format off */
static const struct {
    SDL_Keycode code;
    enum action action;
    int key_set;
} KEYS[] = {
    {SDLK_UP, ACTION_UP, 0},          {'k', ACTION_UP, 0},      {'w', ACTION_UP, 1},
    {SDLK_RIGHT, ACTION_RIGHT, 0},    {'l', ACTION_RIGHT, 0},   {'d', ACTION_RIGHT, 1},
    {SDLK_DOWN, ACTION_DOWN, 0},      {'j', ACTION_DOWN, 0},    {'s', ACTION_DOWN, 1},
    {SDLK_LEFT, ACTION_LEFT, 0},      {'h', ACTION_LEFT, 0},    {'a', ACTION_LEFT, 1},
    {SDLK_RETURN, ACTION_CONFIRM, 0}, {SDLK_KP_ENTER, ACTION_CONFIRM, 0},
    {' ', ACTION_CONFIRM, 0},         {'e', ACTION_CONFIRM, 1}, {SDLK_TAB, ACTION_CONFIRM, 1},
    {SDLK_ESCAPE, ACTION_BACK, 0},    {SDLK_BACKSPACE, ACTION_BACK, 0},
    {'p', ACTION_START, 0},           {'5', ACTION_COIN, 0},    {SDLK_F2, ACTION_SERVICE, 0},
};
/* clang-format on */

void keyboard_open(struct keyboard *keyboard, struct session *session)
{
    static const struct controller KEYBOARD = {
        .name = "keyboard", .model = "window", .keys = true, .has_coin = true};
    *keyboard = (struct keyboard){.session = session};
    SDL_StopTextInput(); /* an input method would keep the letters for itself */
    arcade_plug(session->arcade, 0, &KEYBOARD);
}

/* A layout without Latin letters, or with its digits under Shift, gets those of a US keyboard. */
static SDL_Keycode code_of(SDL_Keysym key)
{
    if (key.scancode >= SDL_SCANCODE_1 && key.scancode <= SDL_SCANCODE_0)
        return "1234567890"[key.scancode - SDL_SCANCODE_1];
    if (key.scancode >= SDL_SCANCODE_A && key.scancode <= SDL_SCANCODE_Z && key.sym > SDLK_DELETE &&
        !(key.sym & SDLK_SCANCODE_MASK))
        return 'a' + (int)(key.scancode - SDL_SCANCODE_A);
    return key.sym;
}

/* Alt+Tab, for one, must not press the second player's button. */
static bool is_for_desktop(SDL_Keysym key)
{
    return key.mod & (KMOD_CTRL | KMOD_ALT | KMOD_GUI) || key.scancode >= SDL_SCANCODE_LCTRL;
}

static void press_key(struct keyboard *keyboard, SDL_Keysym key)
{
    struct arcade *arcade = keyboard->session->arcade;
    SDL_Keycode code = code_of(key);
    bool types = (code >= 'a' && code <= 'z') || (code >= '0' && code <= '9');
    if (types && arcade_type(arcade, letter_capital((char)code)))
        return;
    if (code == 'q') {
        keyboard->session->pending.quit = true;
        return;
    }
    struct press *press = &keyboard->held[key.scancode];
    *press = (struct press){.down = true, .action = ACTION_NONE, .control = (uint16_t)key.scancode};
    for (int i = 0; i < COUNT_OF(KEYS); i++) {
        if (KEYS[i].code != code)
            continue;
        press->action = KEYS[i].action;
        /* WASD steers player 1 too, unless a second player can use it. */
        press->key_set = (uint8_t)(arcade_seats_several(arcade) ? KEYS[i].key_set : 0);
    }
    arcade_press(arcade, press);
}

void keyboard_take(struct keyboard *keyboard, const SDL_Event *event)
{
    if ((event->type != SDL_KEYDOWN && event->type != SDL_KEYUP) || event->key.repeat)
        return;
    SDL_Keysym key = event->key.keysym;
    struct press *held = &keyboard->held[key.scancode];
    if (event->type == SDL_KEYUP && held->down) {
        held->down = false;
        arcade_press(keyboard->session->arcade, held);
    } else if (event->type == SDL_KEYDOWN && !is_for_desktop(key)) {
        press_key(keyboard, key);
    }
}
