#include "fbdev.h"

#include <errno.h>
#include <fcntl.h>
#include <glob.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <sys/sysmacros.h>
#include <unistd.h>

#include "backend.h"
#include "device_node.h"
#include "flusher.h"
#include "kms_route.h"
#include "snake/display/display.h"

enum { MAX_SIDE = 16384 };

struct fbdev {
    struct output output;
    int fd;
    struct fb_var_screeninfo mode;
    struct fb_fix_screeninfo fixed;
    uint8_t *mapping;
    size_t mapped;
    struct flusher flusher;
};

static int explain(int error, struct buffer *why)
{
    if (error == -ENOENT || error == -ENODEV || error == -ENXIO) {
        buffer_print(why, "there is no such framebuffer. Connect a monitor and switch it on, or "
                          "use 'snake-kiosk play' in a terminal.");
        return -ENOENT;
    }
    if (error != -ENOTTY && error != -EISDIR)
        return device_node_explain(error, why);
    buffer_print(why, "it is not a framebuffer. Name a device such as /dev/fb0.");
    return error;
}

static struct channel channel_of(struct fb_bitfield field)
{
    return (struct channel){(int)field.offset, (int)field.length};
}

static bool is_true_colour(const struct fb_fix_screeninfo *fixed,
                           const struct fb_var_screeninfo *mode)
{
    uint32_t depth = mode->bits_per_pixel;
    return fixed->type == FB_TYPE_PACKED_PIXELS && mode->grayscale == 0 &&
           fixed->visual == FB_VISUAL_TRUECOLOR && (depth == 16 || depth == 24 || depth == 32);
}

int fbdev_describe(const struct fb_fix_screeninfo *fixed, const struct fb_var_screeninfo *mode,
                   struct surface *surface, size_t *start, struct buffer *why)
{
    if (!is_true_colour(fixed, mode)) {
        buffer_print(why,
                     "its %u-bit pixels are not 16-, 24- or 32-bit true colour. Change them with "
                     "'fbset -depth 16'.",
                     mode->bits_per_pixel);
        return -ENOTSUP;
    }
    uint64_t bytes = mode->bits_per_pixel / 8, row = mode->xres * bytes;
    /* Some old drivers leave the stride out. */
    uint64_t stride = fixed->line_length ? fixed->line_length : mode->xres_virtual * bytes;
    uint64_t left = mode->xoffset * bytes, last_row = (uint64_t)mode->yoffset + mode->yres - 1;
    if (mode->xres == 0 || mode->xres > MAX_SIDE || mode->yres == 0 || mode->yres > MAX_SIDE ||
        left + row > stride || left + row > fixed->smem_len ||
        last_row > (fixed->smem_len - left - row) / stride) {
        buffer_print(why,
                     "its %u bytes of memory do not hold its %ux%u pixels. Choose a smaller mode "
                     "with 'fbset' or video= on the kernel's command line.",
                     fixed->smem_len, mode->xres, mode->yres);
        return -EOVERFLOW;
    }
    *start = (size_t)(mode->yoffset * stride + left);
    *surface = (struct surface){
        .width = (int)mode->xres,
        .height = (int)mode->yres,
        .stride = (size_t)stride,
        .format = {(int)bytes, channel_of(mode->red), channel_of(mode->green),
                   channel_of(mode->blue)},
    };
    return 0;
}

/* A framebuffer that appears while the console is in graphics mode stays dark until its mode is
 * forced. Drivers may refuse any of these steps and still work, so only EBUSY counts: while a
 * desktop has the display all else succeeds, and only panning tells. */
static int activate(int fd, struct fb_var_screeninfo *mode, struct fb_fix_screeninfo *fixed)
{
    mode->activate = FB_ACTIVATE_NOW | FB_ACTIVATE_FORCE;
    (void)ioctl(fd, FBIOPUT_VSCREENINFO, mode);
    if (ioctl(fd, FBIOGET_VSCREENINFO, mode) < 0 || ioctl(fd, FBIOGET_FSCREENINFO, fixed) < 0)
        return -errno;
    if (ioctl(fd, FBIOPAN_DISPLAY, mode) < 0 && errno == EBUSY)
        return -EBUSY;
    (void)ioctl(fd, FBIOBLANK, FB_BLANK_UNBLANK);
    return 0;
}

/* The N of /dev/fbN, by whatever name it was opened. */
static unsigned number_of(const struct fbdev *fbdev)
{
    struct stat node = {0};
    (void)fstat(fbdev->fd, &node);
    return minor(node.st_rdev);
}

/* A DRM device's framebuffer keeps the size of the first monitor for good, and a smaller one that
 * comes later shows only its top left. Only the DRM device knows. While that is open we may be its
 * master, which stops the framebuffer, so it is closed at once. */
static void clip_to_monitor(const struct fbdev *fbdev, int *width, int *height)
{
    char path[PATH_MAX];
    glob_t cards = {0};
    snprintf(path, sizeof path, "/sys/class/graphics/fb%u/device/drm/card*", number_of(fbdev));
    if (glob(path, 0, NULL, &cards) == 0) {
        snprintf(path, sizeof path, "/dev/dri/%s", basename(cards.gl_pathv[0]));
        int drm_fd = open(path, O_RDONLY | O_CLOEXEC);
        if (drm_fd >= 0) {
            kms_route_clip(drm_fd, width, height);
            close(drm_fd);
        }
    }
    globfree(&cards);
}

static int map(struct fbdev *fbdev, struct buffer *why)
{
    struct surface *surface = &fbdev->output.pages[0];
    if (ioctl(fbdev->fd, FBIOGET_VSCREENINFO, &fbdev->mode) < 0)
        return explain(errno == EINVAL ? -ENOTTY : -errno, why);
    int result = activate(fbdev->fd, &fbdev->mode, &fbdev->fixed);
    if (result < 0)
        return explain(result, why);
    struct display_fault fault =
        display_fault_of(fbdev->output.device, (int)fbdev->mode.xres, (int)fbdev->mode.yres,
                         (int)fbdev->mode.bits_per_pixel, &(struct view){0});
    if (fault.refused && fbdev->mode.xres > 0) {
        buffer_print(why, "%s. To cure it, %s.", fault.cause, fault.cure);
        return fault.error;
    }
    size_t start;
    result = fbdev_describe(&fbdev->fixed, &fbdev->mode, surface, &start, why);
    if (result < 0)
        return result;
    clip_to_monitor(fbdev, &surface->width, &surface->height);

    /* The mapping starts at a page, and the device's memory need not. */
    size_t slack = fbdev->fixed.smem_start % (unsigned long)sysconf(_SC_PAGESIZE);
    fbdev->mapped = slack + fbdev->fixed.smem_len;
    fbdev->mapping = device_node_map(fbdev->fd, fbdev->mapped, 0);
    if (!fbdev->mapping)
        return explain(-errno, why);
    surface->pixels = fbdev->mapping + slack + start;
    fbdev->output.page_count = 1;
    return 0;
}

/* A panel at the end of a bus gets its pixels some 50 ms after they are written, unless they are
 * flushed. No driver says so, and a flush that is not needed would double the wake-ups. */
static bool needs_flushing(const struct fbdev *fbdev)
{
    static const char *const BUSES[] = {"spi", "i2c", "usb", NULL};
    char link[64], bus[PATH_MAX] = "";
    if (strncmp(fbdev->fixed.id, "virtio", strlen("virtio")) == 0)
        return true;
    snprintf(link, sizeof link, "/sys/class/graphics/fb%u/device/subsystem", number_of(fbdev));
    return readlink(link, bus, sizeof bus - 1) > 0 &&
           span_choice(span_of(basename(bus)), BUSES) >= 0;
}

static void flush(void *context)
{
    const struct fbdev *fbdev = context;
    (void)fsync(fbdev->fd);
}

static int fbdev_open(struct output *output, struct buffer *why)
{
    struct fbdev *fbdev = (struct fbdev *)output;
    fbdev->fd = device_node_open(output->device);
    if (fbdev->fd < 0)
        return explain(fbdev->fd, why);
    int result = map(fbdev, why);
    if (result < 0)
        close(fbdev->fd);
    else if (needs_flushing(fbdev))
        (void)flusher_start(&fbdev->flusher, flush, fbdev); /* without it, the picture only lags */
    return result;
}

static void fbdev_close(struct output *output)
{
    struct fbdev *fbdev = (struct fbdev *)output;
    flusher_stop(&fbdev->flusher);
    munmap(fbdev->mapping, fbdev->mapped);
    close(fbdev->fd);
}

static bool same_channel(struct fb_bitfield a, struct fb_bitfield b)
{
    return a.offset == b.offset && a.length == b.length && a.msb_right == b.msb_right;
}

static bool same_picture(const struct fb_var_screeninfo *a, const struct fb_var_screeninfo *b)
{
    return a->xres == b->xres && a->yres == b->yres && a->xres_virtual == b->xres_virtual &&
           a->yres_virtual == b->yres_virtual && a->xoffset == b->xoffset &&
           a->yoffset == b->yoffset && a->bits_per_pixel == b->bits_per_pixel &&
           a->grayscale == b->grayscale && same_channel(a->red, b->red) &&
           same_channel(a->green, b->green) && same_channel(a->blue, b->blue) &&
           same_channel(a->transp, b->transp);
}

/* Writes to a framebuffer that is gone raise no error, and 'fbset' tells nobody. */
static int fbdev_check(struct output *output)
{
    const struct fbdev *fbdev = (struct fbdev *)output;
    struct fb_var_screeninfo mode;
    if (ioctl(fbdev->fd, FBIOGET_VSCREENINFO, &mode) < 0)
        return -errno;
    return same_picture(&mode, &fbdev->mode) ? 0 : -ENODEV;
}

static int fbdev_resume(struct output *output)
{
    const struct fbdev *fbdev = (struct fbdev *)output;
    struct fb_var_screeninfo mode = fbdev->mode;
    struct fb_fix_screeninfo fixed;
    int result = activate(fbdev->fd, &mode, &fixed);
    if (result < 0)
        return result;
    int width = (int)mode.xres, height = (int)mode.yres;
    clip_to_monitor(fbdev, &width, &height);
    bool fits = width == output->pages[0].width && height == output->pages[0].height;
    return fits ? fbdev_check(output) : -ENODEV;
}

static void fbdev_power_down(struct output *output)
{
    (void)ioctl(((struct fbdev *)output)->fd, FBIOBLANK, FB_BLANK_POWERDOWN);
}

static int fbdev_present(struct output *output)
{
    flusher_kick(&((struct fbdev *)output)->flusher);
    return 0;
}

const struct backend BACKEND_FBDEV = {
    .name = "fbdev",
    .size = sizeof(struct fbdev),
    .open = fbdev_open,
    .close = fbdev_close,
    .resume = fbdev_resume,
    .present = fbdev_present,
    .power_down = fbdev_power_down,
    .check = fbdev_check,
};
