/* The owner's logo, from a PNG file. */
#ifndef SNAKE_RENDER_LOGO_H
#define SNAKE_RENDER_LOGO_H

#include <cairo.h>

/* No larger than `longest` pixels either way. NULL if there is no such file, or after logging why
 * it cannot be used. */
cairo_surface_t *logo_load(const char *path, int longest);

#endif
