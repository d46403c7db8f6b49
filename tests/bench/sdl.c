/* The usual way to draw: every tile and sprite of every frame, by SDL2's software blitter. It is
 * given every advantage: tiles are scaled and converted beforehand, the screens are ready made,
 * and nothing is presented. */
#include <SDL.h>

#include "bench.h"

enum { SAMPLES = 60, MAX_TILES = 2048 };

struct blit {
    SDL_Surface *tile;
    SDL_Rect to;
};

struct sdl_baseline {
    struct canvas *reference;
    SDL_Surface *target;
    int tile_count;
    struct cell cells[MAX_TILES];
    SDL_Surface *tiles[MAX_TILES];
    int blit_count;
    struct blit blits[SAMPLES * (SCREEN_MAX * SCREEN_MAX + MAX_SPRITES)];
};

static SDL_Surface *scaled_tile(struct sdl_baseline *sdl, struct cell cell, int size)
{
    for (int i = 0; i < sdl->tile_count; i++)
        if (memcmp(&sdl->cells[i], &cell, sizeof cell) == 0)
            return sdl->tiles[i];
    const SDL_PixelFormat *format = sdl->target->format;
    /* With rows of a round length SDL writes past the cache, which is far slower for short ones. */
    SDL_Surface *tile =
        SDL_CreateRGBSurfaceWithFormat(0, size + 1, size, format->BitsPerPixel, format->format);
    require(tile && sdl->tile_count < MAX_TILES, "there is room for a tile");
    uint8_t pixels[TILE_PIXELS];
    tile_render(cell, 0, pixels);
    for (int i = 0, dot = size / TILE_SIZE; i < TILE_PIXELS; i++) {
        uint32_t rgb = pixels[i] == CLEAR ? 0xff00ff : palette_rgb(pixels[i], (struct lighting){0});
        SDL_FillRect(tile, &(SDL_Rect){i % TILE_SIZE * dot, i / TILE_SIZE * dot, dot, dot},
                     SDL_MapRGB(format, (Uint8)(rgb >> 16), (Uint8)(rgb >> 8), (Uint8)rgb));
    }
    if (cell.paper == CLEAR)
        SDL_SetColorKey(tile, SDL_TRUE, SDL_MapRGB(format, 0xff, 0, 0xff));
    sdl->cells[sdl->tile_count] = cell;
    return sdl->tiles[sdl->tile_count++] = tile;
}

static void add_picture(struct sdl_baseline *sdl)
{
    const struct screen *screen = &sdl->reference->screen;
    const struct layout *layout = painter_layout(sdl->reference->painter);
    int size = layout->cell_width, dot = size / TILE_SIZE;
    for (int i = 0; i < screen->columns * screen->rows; i++)
        sdl->blits[sdl->blit_count++] =
            (struct blit){scaled_tile(sdl, screen->cells[i], size),
                          {layout->left + i % screen->columns * size,
                           layout->top + i / screen->columns * size, size, size}};
    for (const struct sprite *sprite = screen->sprites;
         sprite < screen->sprites + screen->sprite_count; sprite++)
        sdl->blits[sdl->blit_count++] = (struct blit){
            scaled_tile(sdl, sprite->cell, size),
            {layout->left + sprite->x * dot, layout->top + sprite->y * dot, size, size}};
}

/* The two round a colour differently, so a channel may be one step apart. */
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
            if (abs(rgb[0][i] - rgb[1][i]) > 9)
                return false;
    }
    return true;
}

double sdl_measure(struct sdl_baseline *sdl)
{
    int64_t start = clock_nanoseconds();
    for (int i = 0; i < sdl->blit_count; i++) {
        SDL_Rect to = sdl->blits[i].to;
        SDL_BlitSurface(sdl->blits[i].tile, &(SDL_Rect){0, 0, to.w, to.h}, sdl->target, &to);
    }
    return (double)(clock_nanoseconds() - start) / SAMPLES;
}

struct sdl_baseline *sdl_open(int bytes)
{
    struct sdl_baseline *sdl = calloc(1, sizeof *sdl);
    require(sdl, "there is memory");
    sdl->reference = canvas_open(WIDTH, HEIGHT, bytes, (struct view){0});
    sdl->target = SDL_CreateRGBSurfaceWithFormat(
        0, WIDTH, HEIGHT, 8 * bytes, bytes == 2 ? SDL_PIXELFORMAT_RGB565 : SDL_PIXELFORMAT_RGB888);
    require(sdl->target, "SDL makes a surface");
    bench_game_begin(&bench_game, &arcade);
    for (int tick = 0, taken = 0; taken < SAMPLES; tick++) {
        bench_game_tick(&bench_game, &arcade, tick);
        if (tick % (bench_game.ticks / SAMPLES) == 0) {
            canvas_show(sdl->reference);
            add_picture(sdl);
            taken++;
        }
    }
    sdl_measure(sdl);
    require(shows_the_same(sdl), "SDL draws the same picture");
    return sdl;
}

void sdl_close(struct sdl_baseline *sdl)
{
    for (int i = 0; i < sdl->tile_count; i++)
        SDL_FreeSurface(sdl->tiles[i]);
    SDL_FreeSurface(sdl->target);
    canvas_close(sdl->reference);
    free(sdl);
}
