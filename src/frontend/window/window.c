#include "window.h"

#include <errno.h>
#include <stdlib.h>

#include "snake/os/log.h"

static bool is_full_screen(const struct window *window)
{
    return SDL_GetWindowFlags(window->handle) & SDL_WINDOW_FULLSCREEN;
}

static void set_full_screen(struct window *window, bool full)
{
    if (SDL_SetWindowFullscreen(window->handle, full ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0) < 0)
        log_error("cannot change to or from the full screen: %s", SDL_GetError());
    SDL_ShowCursor(is_full_screen(window) ? SDL_DISABLE : SDL_ENABLE);
}

static int open_display(void)
{
    /* Left to itself, SDL falls back on a driver that shows nothing. */
    const char *chosen = getenv("SDL_VIDEODRIVER");
    if (!chosen || !*chosen)
        SDL_SetHintWithPriority("SDL_VIDEODRIVER", "x11,wayland", SDL_HINT_OVERRIDE);
    /* Or a desktop would lose its effects for as long as the game is open. */
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    if (SDL_InitSubSystem(SDL_INIT_VIDEO) == 0)
        return 0;
    log_error("cannot open a window: there is no display (%s). Start it from a desktop, or play in "
              "this terminal with 'snake-kiosk play'.",
              SDL_GetError());
    return -ENODEV;
}

int window_open(struct window *window, struct window_options options)
{
    *window = (struct window){0};
    int result = open_display();
    if (result < 0)
        return result;
    window->handle =
        SDL_CreateWindow("Snake", SDL_WINDOWPOS_UNDEFINED, SDL_WINDOWPOS_UNDEFINED, options.width,
                         options.height, SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
    if (window->handle)
        window->renderer = SDL_CreateRenderer(window->handle, -1, 0);
    if (!window->renderer) {
        log_error("cannot open a window: %s", SDL_GetError());
        return -EIO;
    }
    SDL_SetWindowMinimumSize(window->handle, MIN_VIEWPORT, MIN_VIEWPORT);
    if (options.full_screen)
        set_full_screen(window, true);
    return 0;
}

static void drop_picture(struct window *window)
{
    painter_close(window->painter);
    free(window->surface.pixels);
    if (window->texture)
        SDL_DestroyTexture(window->texture);
    window->painter = NULL;
    window->surface = (struct surface){0};
    window->texture = NULL;
}

void window_close(struct window *window)
{
    drop_picture(window);
    if (window->renderer)
        SDL_DestroyRenderer(window->renderer);
    if (window->handle)
        SDL_DestroyWindow(window->handle);
}

static int make_picture(struct window *window, int width, int height, struct buffer *why)
{
    size_t stride = (size_t)width * PIXELS_XRGB8888.bytes;
    window->surface =
        (struct surface){calloc((size_t)height, stride), width, height, stride, PIXELS_XRGB8888};
    /* BGRA32 names the bytes in memory, in the order that the painter writes them. */
    window->texture = SDL_CreateTexture(window->renderer, SDL_PIXELFORMAT_BGRA32,
                                        SDL_TEXTUREACCESS_STREAMING, width, height);
    if (window->surface.pixels && window->texture)
        return painter_open(&window->painter, &window->surface, 1, &window->view, why);
    buffer_print(why, "%s", window->texture ? strerror(ENOMEM) : SDL_GetError());
    return -ENOMEM;
}

int window_fit(struct window *window, const struct view *view, bool *refitted)
{
    int width = 0, height = 0;
    SDL_GetRendererOutputSize(window->renderer, &width, &height);
    width = max_int(width, 1);
    height = max_int(height, 1);
    *refitted = !window->painter || width != window->surface.width ||
                height != window->surface.height || !view_equal(view, &window->view);
    if (!*refitted)
        return 0;
    char memory[PATH_MAX + 200];
    struct buffer why = BUFFER_OF(memory);
    drop_picture(window);
    window->view = *view;
    int result = make_picture(window, width, height, &why);
    if (result < 0)
        log_error("cannot draw in a window of %dx%d: %s", width, height, why.at);
    return result;
}

static bool is_full_screen_key(SDL_Keysym key)
{
    bool enter = key.sym == SDLK_RETURN || key.sym == SDLK_KP_ENTER;
    return key.sym == SDLK_F11 || (enter && key.mod & KMOD_ALT);
}

bool window_take(struct window *window, const SDL_Event *event)
{
    if (event->type == SDL_WINDOWEVENT)
        window->exposed = true;
    if (event->type == SDL_RENDER_DEVICE_RESET) /* the texture is lost */
        drop_picture(window);
    if (event->type != SDL_KEYDOWN || !is_full_screen_key(event->key.keysym))
        return false;
    if (!event->key.repeat)
        set_full_screen(window, !is_full_screen(window));
    return true;
}

void window_show(struct window *window, const struct screen *screen)
{
    bool changed = painter_show(window->painter, 0, screen) > 0;
    if (changed)
        SDL_UpdateTexture(window->texture, NULL, window->surface.pixels,
                          (int)window->surface.stride);
    if (changed || window->exposed) {
        SDL_RenderCopy(window->renderer, window->texture, NULL, NULL);
        SDL_RenderPresent(window->renderer);
    }
    window->exposed = false;
}
