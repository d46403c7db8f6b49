#include "terminal.h"

#include <curses.h>
#include <errno.h>
#include <langinfo.h>
#include <locale.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "keys.h"
#include "snake/screen/transcript.h"
#include "style.h"

/* Last, and with one macro undone: it defines every capability's name. */
#include <term.h>
#undef columns

#define TRY_TYPE "Try TERM=xterm-256color."

struct size {
    int width, height; /* in characters */
};

struct terminal {
    SCREEN *curses;
    int colours;
    bool utf8, shapes;
    bool gone;           /* and the caller has been told */
    struct size size;    /* at the last terminal_show() */
    struct screen shown; /* has no width while something else is shown */
};

static int count_colours(void)
{
    const char *refused = getenv("NO_COLOR");
    if ((refused && *refused) || !has_colors() || start_color() == ERR)
        return 0;
    return COLORS < 8 ? 0 : COLORS;
}

/* Asked before newterm(), which would write to an unfit terminal, and leaks when it fails. */
static int check_type(const char *type, struct buffer *why)
{
    int status;
    if (!*type || setupterm(type, STDOUT_FILENO, &status) == ERR) {
        buffer_print(why, "cannot use the terminal: TERM='%.40s' is unknown here. " TRY_TYPE, type);
        return -ENOENT;
    }
    bool moves = tigetstr("cup") != NULL;
    del_curterm(cur_term);
    if (!moves)
        buffer_print(why, "cannot use the terminal: TERM='%.40s' cannot move the cursor. " TRY_TYPE,
                     type);
    return moves ? 0 : -ENOTSUP;
}

static int start_curses(struct terminal *terminal, struct buffer *why)
{
    const char *named = getenv("TERM"), *type = named ? named : "";
    (void)setlocale(LC_CTYPE, "");
    int result = check_type(type, why);
    if (result < 0)
        return result;
    terminal->curses = newterm(type, stdout, stdin);
    if (!terminal->curses) {
        buffer_print(why, "cannot use the terminal: ncurses did not start. " TRY_TYPE);
        return -EIO;
    }
    terminal->utf8 = strcmp(nl_langinfo(CODESET), "UTF-8") == 0;
    /* The Linux console speaks UTF-8, but its fonts lack most of the shapes. */
    terminal->shapes = terminal->utf8 && strncmp(type, "linux", 5) != 0;
    terminal->colours = count_colours();
    curs_set(0);
    keys_init();
    return 0;
}

int terminal_open(struct terminal **terminal, struct buffer *why)
{
    if (!isatty(STDIN_FILENO) || !isatty(STDOUT_FILENO)) {
        buffer_print(why,
                     "cannot play here: %s is not a terminal. Run it in one, without pipes; over "
                     "SSH, use 'ssh -t'.",
                     isatty(STDIN_FILENO) ? "the output" : "the input");
        return -ENOTTY;
    }
    struct terminal *opened = calloc(1, sizeof *opened);
    if (!opened) {
        buffer_print(why, "cannot use the terminal: %s", strerror(ENOMEM));
        return -ENOMEM;
    }
    int result = start_curses(opened, why);
    if (result < 0)
        terminal_close(opened);
    else
        *terminal = opened;
    return result;
}

void terminal_close(struct terminal *terminal)
{
    if (terminal && terminal->curses) {
        flushinp(); /* a last turn must not end up at the shell's prompt */
        endwin();
        delscreen(terminal->curses);
    }
    free(terminal);
}

/* Asks the kernel, so that it does not matter who gets SIGWINCH. A serial line has no size. */
static struct size size_now(void)
{
    struct winsize window;
    if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &window) < 0 || window.ws_col == 0 || window.ws_row == 0)
        return (struct size){COLS, LINES};
    return (struct size){window.ws_col, window.ws_row};
}

static bool size_is_enough(struct size size)
{
    return size.width >= TERMINAL_MIN_COLUMNS && size.height >= TERMINAL_MIN_ROWS;
}

bool terminal_viewport(struct viewport *viewport)
{
    struct size size = size_now();
    *viewport =
        viewport_of_characters(clamp_int(size.width, TERMINAL_MIN_COLUMNS, TRANSCRIPT_COLUMNS),
                               clamp_int(size.height, TERMINAL_MIN_ROWS, TRANSCRIPT_ROWS));
    return size_is_enough(size);
}

/* True if the size changed, which leaves the terminal blank. */
static bool follow_size(struct terminal *terminal)
{
    struct size size = size_now();
    if (size.width == terminal->size.width && size.height == terminal->size.height &&
        size.width == COLS && size.height == LINES)
        return false;
    resize_term(size.height, size.width);
    terminal->size = size;
    terminal->shown.viewport.width = 0;
    attr_set(A_NORMAL, 0, NULL);
    clear();
    return true;
}

static void show_too_small(struct size size)
{
    mvprintw(0, 0, "The terminal is too small: %dx%d.\nSnake needs %dx%d. Enlarge it, or press Q.",
             size.width, size.height, TERMINAL_MIN_COLUMNS, TERMINAL_MIN_ROWS);
    refresh();
}

static void use_style(const struct terminal *terminal, struct character character,
                      struct lighting lighting)
{
    struct style style = style_of(character.ink, character.paper, lighting, terminal->colours);
    int pair = terminal->colours ? max_int(alloc_pair(style.ink, style.paper), 0) : 0;
    attr_t attributes = (style.bold ? A_BOLD : 0) | (style.reverse ? A_REVERSE : 0);
    attr_set(attributes, 0, &pair); /* the last argument takes a pair too large for the second */
}

/* ncurses sends only the characters that changed. */
static void show_screen(struct terminal *terminal, const struct screen *screen)
{
    int left = (terminal->size.width - screen->viewport.width) / 2;
    int top = (terminal->size.height - screen->viewport.height) / 2;
    struct transcript transcript;
    if (screen_equal(&terminal->shown, screen))
        return;
    transcript_of(&transcript, screen, terminal->shapes);
    for (int y = 0; y < screen->viewport.height; y++) {
        for (int x = 0; x < screen->viewport.width; x++) {
            const char *text = transcript.rows[y][x].text;
            const char ascii[] = {ascii_of(text), '\0'};
            use_style(terminal, transcript.rows[y][x], screen->lighting);
            mvaddstr(top + y, left + x, terminal->utf8 ? text : ascii);
        }
    }
    refresh();
    screen_copy(&terminal->shown, screen);
}

void terminal_show(struct terminal *terminal, const struct screen *screen)
{
    bool resized = follow_size(terminal);
    if (size_is_enough(terminal->size))
        show_screen(terminal, screen);
    else if (resized)
        show_too_small(terminal->size);
}

/* To ncurses a terminal that is gone looks like one with no key waiting. */
static bool is_hung_up(void)
{
    struct pollfd input = {.fd = STDIN_FILENO};
    return poll(&input, 1, 0) > 0;
}

bool terminal_read(struct terminal *terminal, struct terminal_key *key)
{
    if (keys_read(key))
        return true;
    if (terminal->gone || !is_hung_up())
        return false;
    terminal->gone = true;
    *key = (struct terminal_key){.action = ACTION_NONE, .quit = true};
    return true;
}
