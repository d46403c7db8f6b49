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
#include "snake/render/grid.h"
#include "snake/screen/transcript.h"
#include "style.h"

/* Last, and with one macro undone: it defines every capability's name. */
#include <term.h>
#undef columns

#define TRY_TYPE "Try TERM=xterm-256color."

enum { MAX_COLUMNS = 48, MAX_ROWS = 27 }; /* in cells: what a wide monitor shows */

struct size {
    int width, height; /* in characters */
};

struct terminal {
    SCREEN *curses;
    int colours;
    bool unicode;
    bool gone;           /* and the caller has been told */
    struct size size;    /* at the last terminal_show() */
    struct screen shown; /* has no columns while something else is shown */
};

static int count_colours(void)
{
    const char *refused = getenv("NO_COLOR");
    if ((refused && *refused) || !has_colors() || start_color() == ERR)
        return 0;
    return COLORS < 8 ? 0 : COLORS;
}

/* The Linux console speaks UTF-8, but its fonts lack most of the shapes. */
static bool has_unicode(const char *type)
{
    return strcmp(nl_langinfo(CODESET), "UTF-8") == 0 && strncmp(type, "linux", 5) != 0;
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
    terminal->unicode = has_unicode(type);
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

bool terminal_size(const struct terminal *terminal, int *columns, int *rows)
{
    (void)terminal;
    struct size size = size_now();
    *columns = clamp_int(size.width / 2, TERMINAL_MIN_COLUMNS / 2, MAX_COLUMNS);
    *rows = clamp_int(size.height, TERMINAL_MIN_ROWS, MAX_ROWS);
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
    terminal->shown.columns = 0;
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

static void draw_row(const struct terminal *terminal, const struct screen *screen, int row)
{
    struct character characters[2 * SCREEN_MAX];
    transcript_row(screen, row, terminal->unicode, characters);
    int left = (terminal->size.width - 2 * screen->columns) / 2;
    int top = (terminal->size.height - screen->rows) / 2;
    for (int x = 0; x < 2 * screen->columns; x++) {
        use_style(terminal, characters[x], screen->lighting);
        mvaddstr(top + row, left + x, characters[x].text); /* does nothing outside the window */
    }
}

static bool row_differs(const struct screen *a, const struct screen *b, int row)
{
    int first = row * a->columns;
    return memcmp(&a->cells[first], &b->cells[first], (size_t)a->columns * sizeof *a->cells) != 0;
}

static void show_screen(struct terminal *terminal, const struct screen *screen)
{
    struct screen *shown = &terminal->shown;
    bool afresh = shown->columns != screen->columns || shown->rows != screen->rows ||
                  !lighting_equal(shown->lighting, screen->lighting);
    bool changed = false;
    if (afresh)
        erase();
    for (int row = 0; row < screen->rows; row++) {
        if (afresh || row_differs(shown, screen, row)) {
            draw_row(terminal, screen, row);
            changed = true;
        }
    }
    if (changed) {
        refresh();
        *shown = *screen;
    }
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
