/* The kernel's framebuffer device as a back end: one page, which is always on the panel. */
#ifndef SNAKE_DISPLAY_FBDEV_H
#define SNAKE_DISPLAY_FBDEV_H

#include <linux/fb.h>

#include "snake/base/text.h"
#include "snake/render/surface.h"

/* The surface that a driver's figures describe, without its pixels, and where those start in the
 * device's memory. Returns 0, or a negative errno with a sentence in `why`. */
int fbdev_describe(const struct fb_fix_screeninfo *fixed, const struct fb_var_screeninfo *mode,
                   struct surface *surface, size_t *start, struct buffer *why);

#endif
