/* The usual way to draw: the background and then every sprite, in every frame, by SDL2's software
 * blitter. It is given every advantage: the backdrop, border and floor are one picture in the
 * display's format; sprites and whole runs of text are ready made, trimmed and run-length encoded;
 * the game does not run; and nothing is presented. */
#include <SDL.h>

#include "bench.h"

enum { SAMPLES = 60 };

struct blit {
    SDL_Surface *picture;
    SDL_Rect to;
    uint64_t hash; /* of its pixels, so that blits of one picture share it */
    bool owns;
};

struct sdl_baseline {
    struct canvas *reference;
    struct canvas *grounds[2]; /* black and white, from which a sprite's alpha is worked out */
    SDL_Surface *target, *background;
    int blit_count, ends[SAMPLES];
    struct blit blits[SAMPLES * MAX_DRAW_COMMANDS];
};

static uint32_t pixel_at(const struct canvas *canvas, int x, int y)
{
    uint32_t pixel = 0;
    const struct surface *surface = &canvas->surface;
    memcpy(&pixel,
           surface->pixels + (size_t)y * surface->stride + (size_t)(x * surface->format.bytes),
           (size_t)surface->format.bytes);
    return pixel;
}

/* With straight alpha, as SDL takes it. */
static uint32_t sprite_pixel(const struct sdl_baseline *sdl, int x, int y)
{
    uint32_t black = pixel_at(sdl->grounds[0], x, y), white = pixel_at(sdl->grounds[1], x, y);
    uint32_t alpha = 255 - ((white & 255) - (black & 255)), pixel = alpha << 24;
    for (int shift = 0; shift < 24 && alpha > 0; shift += 8)
        pixel |= (uint32_t)min_int((int)((black >> shift & 255) * 255 / alpha), 255) << shift;
    return pixel;
}

/* Paints one command alone, and returns the rectangle around its ink. */
static struct rect isolate(struct sdl_baseline *sdl, const struct draw_command *command)
{
    struct rect ink = {0}, all = {0, 0, WIDTH, HEIGHT},
                clip = rect_intersection(command->clip, all);
    for (int i = 0; i < 2; i++) {
        struct screen *screen = &sdl->grounds[i]->screen;
        screen_copy(screen, &sdl->reference->screen);
        screen->count = 0;
        screen_rectangle(screen, all, 0, i ? COLOUR(HUE_WHITE, SHADE_LIGHT) : COLOUR_BLACK);
        screen->commands[screen->count++] = *command;
        painter_show(sdl->grounds[i]->painter, 0, screen);
    }
    for (int y = clip.y; y < rect_bottom(clip); y++)
        for (int x = clip.x; x < rect_right(clip); x++)
            if (sprite_pixel(sdl, x, y))
                ink = rect_union(rect_is_empty(ink) ? (struct rect){x, y, 1, 1} : ink,
                                 (struct rect){x, y, 1, 1});
    return ink;
}

static void add_blit(struct sdl_baseline *sdl, const struct draw_command *command)
{
    struct rect ink = isolate(sdl, command);
    if (rect_is_empty(ink))
        return;
    struct blit blit = {
        SDL_CreateRGBSurfaceWithFormat(0, ink.width, ink.height, 32, SDL_PIXELFORMAT_ARGB8888),
        {ink.x, ink.y, ink.width, ink.height},
        (uint64_t)ink.width,
        true};
    require(blit.picture, "SDL makes a sprite");
    for (int i = 0; i < ink.width * ink.height; i++) {
        uint32_t pixel = sprite_pixel(sdl, ink.x + i % ink.width, ink.y + i / ink.width);
        ((uint32_t *)blit.picture->pixels)[i] = pixel;
        blit.hash = (blit.hash ^ pixel) * 0x100000001b3U;
    }
    SDL_SetSurfaceRLE(blit.picture, true);
    for (int i = 0; i < sdl->blit_count && blit.owns; i++) {
        if (sdl->blits[i].hash == blit.hash) {
            SDL_FreeSurface(blit.picture);
            blit.picture = sdl->blits[i].picture;
            blit.owns = false;
        }
    }
    sdl->blits[sdl->blit_count++] = blit;
}

/* Everything up to the floor is the background. */
static void add_frame(struct sdl_baseline *sdl)
{
    static struct screen ground;
    const struct screen *screen = &sdl->reference->screen;
    screen_copy(&ground, screen);
    for (ground.count = 1; ground.commands[ground.count - 1].sprite != SPRITE_FLOOR;)
        ground.count++;
    painter_show(sdl->reference->painter, 0, &ground);
    for (int y = 0; y < HEIGHT; y++)
        memcpy((uint8_t *)sdl->background->pixels + (size_t)y * (size_t)sdl->background->pitch,
               sdl->reference->surface.pixels + (size_t)y * sdl->reference->surface.stride,
               sdl->reference->surface.stride);
    for (int i = ground.count; i < screen->count; i++)
        add_blit(sdl, &screen->commands[i]);
    painter_show(sdl->reference->painter, 0, screen);
}

/* The two blend with different rounding, so a channel may be a few steps apart. */
static bool shows_the_same(const struct sdl_baseline *sdl)
{
    const SDL_PixelFormat *format = sdl->target->format;
    for (size_t at = 0; at < canvas_size(sdl->reference); at += format->BytesPerPixel) {
        uint32_t pixels[2] = {0};
        Uint8 rgb[2][3];
        memcpy(&pixels[0], (const uint8_t *)sdl->target->pixels + at, format->BytesPerPixel);
        memcpy(&pixels[1], sdl->reference->surface.pixels + at, format->BytesPerPixel);
        for (int i = 0; i < 2; i++)
            SDL_GetRGB(pixels[i], format, &rgb[i][0], &rgb[i][1], &rgb[i][2]);
        for (int i = 0; i < 3; i++)
            if (abs(rgb[0][i] - rgb[1][i]) > 25)
                return false;
    }
    return true;
}

double sdl_measure(struct sdl_baseline *sdl)
{
    int64_t start = cpu_nanoseconds();
    for (int sample = 0, i = 0; sample < SAMPLES; sample++) {
        SDL_BlitSurface(sdl->background, &(SDL_Rect){0, 0, WIDTH, HEIGHT}, sdl->target, NULL);
        for (; i < sdl->ends[sample]; i++) {
            SDL_Rect to = sdl->blits[i].to;
            SDL_BlitSurface(sdl->blits[i].picture, NULL, sdl->target, &to);
        }
    }
    return (double)(cpu_nanoseconds() - start) / SAMPLES;
}

struct sdl_baseline *sdl_open(const struct workload *workload, int bytes)
{
    Uint32 format = bytes == 2 ? SDL_PIXELFORMAT_RGB565 : SDL_PIXELFORMAT_RGB888;
    struct sdl_baseline *sdl = calloc(1, sizeof *sdl);
    require(sdl, "there is memory");
    sdl->reference = canvas_open(WIDTH, HEIGHT, bytes, &(struct view){0});
    for (int i = 0; i < 2; i++)
        sdl->grounds[i] = canvas_open(WIDTH, HEIGHT, 4, &(struct view){0});
    sdl->target = SDL_CreateRGBSurfaceWithFormat(0, WIDTH, HEIGHT, 8 * bytes, format);
    /* With rows of a round length SDL writes past the cache, which is slower here. */
    sdl->background = SDL_CreateRGBSurfaceWithFormat(0, WIDTH + 2, HEIGHT, 8 * bytes, format);
    require(sdl->target && sdl->background, "SDL makes a surface");
    workload->begin();
    for (int tick = 0, taken = 0; taken < SAMPLES; tick++) {
        workload->tick(tick);
        if (tick % (workload->frames / SAMPLES - 1) == 0) {
            arcade_draw(&arcade, &sdl->reference->screen);
            add_frame(sdl);
            sdl->ends[taken++] = sdl->blit_count;
        }
    }
    sdl_measure(sdl);
    require(shows_the_same(sdl), "SDL draws the same picture");
    return sdl;
}

void sdl_close(struct sdl_baseline *sdl)
{
    for (int i = 0; i < sdl->blit_count; i++)
        if (sdl->blits[i].owns)
            SDL_FreeSurface(sdl->blits[i].picture);
    SDL_FreeSurface(sdl->target);
    SDL_FreeSurface(sdl->background);
    for (int i = 0; i < 2; i++)
        canvas_close(sdl->grounds[i]);
    canvas_close(sdl->reference);
    free(sdl);
}
