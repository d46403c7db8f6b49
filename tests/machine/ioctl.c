/* What the kernel answers for a framebuffer and for the console. */
#include <errno.h>
#include <linux/fb.h>
#include <linux/kd.h>
#include <stdarg.h>
#include <stdio.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "machine.h"

static struct fb_var_screeninfo mode_of(const struct device *device)
{
    bool shallow = device->depth == 16;
    return (struct fb_var_screeninfo){
        .xres = (uint32_t)device->width,
        .yres = (uint32_t)device->height,
        .bits_per_pixel = (uint32_t)device->depth,
        .red = {shallow ? 11 : 16, shallow ? 5 : 8, 0},
        .green = {shallow ? 5 : 8, shallow ? 6 : 8, 0},
        .blue = {0, shallow ? 5 : 8, 0},
    };
}

/* What was painted before a mode is forced is lost. */
static int force_mode(int fd, struct device *device)
{
    off_t size = lseek(fd, 0, SEEK_END);
    device->lit = !device->busy;
    return ftruncate(fd, 0) < 0 || ftruncate(fd, size) < 0 ? errno : 0;
}

static int ask_framebuffer(int fd, struct device *device, unsigned long request, void *argument)
{
    struct fb_var_screeninfo *mode = argument;
    struct fb_fix_screeninfo *fixed = argument;
    switch (request) {
    case FBIOGET_VSCREENINFO:
        *mode = mode_of(device);
        return 0;
    case FBIOPUT_VSCREENINFO:
        return mode->activate & FB_ACTIVATE_FORCE ? force_mode(fd, device) : 0;
    case FBIOGET_FSCREENINFO:
        *fixed = (struct fb_fix_screeninfo){
            .visual = FB_VISUAL_TRUECOLOR,
            .smem_len = (uint32_t)machine_page_size(device),
            .line_length = (uint32_t)(device->width * device->depth / 8),
        };
        snprintf(fixed->id, sizeof fixed->id, "%s", device->deferred ? "virtio_gpu" : "simple");
        return 0;
    case FBIOBLANK:
        device->lit &= (intptr_t)argument == FB_BLANK_UNBLANK;
        return 0;
    case FBIOPAN_DISPLAY:
        return device->busy ? EBUSY : 0;
    default:
        return ENOTTY;
    }
}

static int ask_console(unsigned long request, void *argument)
{
    int number = (int)(intptr_t)argument;
    switch (request) {
    case TIOCGDEV:
        *(unsigned *)argument = 0x400; /* tty0, so that the restorer finds it again */
        return 0;
    case KDGKBMODE:
        *(int *)argument = machine->console.keyboard;
        return 0;
    case KDSKBMODE:
        machine->console.keyboard = number;
        return 0;
    case KDGETMODE:
        *(int *)argument = machine->console.mode;
        return 0;
    case KDSETMODE:
        machine->console.mode = number;
        return 0;
    case VT_GETMODE:
        *(struct vt_mode *)argument = machine->console.switching;
        return 0;
    case VT_SETMODE:
        machine->console.switching = *(struct vt_mode *)argument;
        return 0;
    case VT_ACTIVATE:
        machine->console.shown = number;
        return 0;
    case VT_RELDISP:
        machine->console.answer = number;
        return 0;
    default:
        return ENOTTY;
    }
}

int ioctl(int fd, unsigned long request, ...)
{
    va_list rest;
    va_start(rest, request);
    void *argument = va_arg(rest, void *);
    va_end(rest);
    struct device *device = machine_device(fd);
    if (!device)
        return -1;
    errno = device == &machine->devices[NODE_TTY] ? ask_console(request, argument)
                                                  : ask_framebuffer(fd, device, request, argument);
    return errno ? -1 : 0;
}

int fsync(int fd)
{
    struct device *device = machine_device(fd);
    if (device)
        device->flushes++;
    while (device && device->bus_is_stuck)
        usleep(1000);
    return 0;
}
