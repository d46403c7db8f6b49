/* Draws the leaderboard page's pictures with the game's own art: page_art FOLDER */
#include <stdio.h>
#include <stdlib.h>

#include "arcade/view/widgets.h"
#include "render/rasterise.h"
#include "snake/render/png.h"
#include "snake/store/paths.h"

static bool save_backdrop(struct path path)
{
    struct picture *picture = picture_open(1920, 1080, &(struct view){0});
    if (!picture)
        return false;
    draw_backdrop(&picture->screen, WORLD_GARDEN);
    bool saved = picture_save(picture, path.text) == 0;
    picture_close(picture);
    return saved;
}

/* On a clear ground, which a painter does not have. */
static bool save_sprite(struct path path, enum sprite sprite, int variant, int side)
{
    struct rasteriser rasteriser = {.layout = layout_of(side, side, &(struct view){0})};
    struct image image;
    if (!rasterise(&rasteriser, (struct sprite_key){sprite, variant, side, side}, &image))
        return false;
    cairo_surface_t *surface = cairo_image_surface_create_for_data(
        (unsigned char *)pixman_image_get_data(image.pixels), CAIRO_FORMAT_ARGB32, image.ink.width,
        image.ink.height, pixman_image_get_stride(image.pixels));
    bool saved = cairo_surface_write_to_png(surface, path.text) == CAIRO_STATUS_SUCCESS;
    cairo_surface_destroy(surface);
    pixman_image_unref(image.pixels);
    return saved;
}

int main(int argc, char **argv)
{
    if (argc == 2 && save_backdrop(path_in(argv[1], "backdrop.png")) &&
        save_sprite(path_in(argv[1], "mascot.png"), SPRITE_MASCOT, FACE_CALM, 420) &&
        save_sprite(path_in(argv[1], "crown.png"), SPRITE_CROWN, 0, 160))
        return EXIT_SUCCESS;
    fprintf(stderr, "usage: page_art FOLDER, which must be writable\n");
    return EXIT_FAILURE;
}
