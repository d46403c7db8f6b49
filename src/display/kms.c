/* A DRM device as a back end, through KMS. One page is painted while the other is shown, and a
 * page flip swaps them at the vblank, so nothing tears. The flip event waits in the descriptor
 * until a frame wants a page, so it wakes nobody unless that frame came too soon. */
#include <errno.h>
#include <glob.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>
#include <xf86drm.h>

#include "backend.h"
#include "device_node.h"
#include "flusher.h"
#include "kms_route.h"
#include "snake/display/display.h"

enum { FLIP_TIMEOUT = SECONDS(1) };

struct kms {
    struct output output;
    int drm_fd;
    struct kms_route route;
    uint32_t framebuffers[MAX_PAGES];
    size_t page_size;
    int front; /* the page that is shown, or will be when the flip is done */
    bool flipping;
    int frames_waited;
    struct flusher flusher; /* for a DRM device that cannot flip */
};

static int explain(int error, struct buffer *why)
{
    if (error == -ENOENT || error == -ENODEV || error == -ENXIO) {
        buffer_print(why, "there is no such card with a monitor. Connect one and switch it on, or "
                          "use 'snake-kiosk play' in a terminal.");
        return -ENOENT;
    }
    if (error != -ENOTTY && error != -EISDIR)
        return device_node_explain(error, why);
    buffer_print(why, "it is not a card that drives monitors. Name kms, which finds one.");
    return error;
}

/* Whoever opens a DRM device without a master becomes it. Only a master's questions reach the
 * monitor. */
static int open_device(struct kms *kms, const char *path)
{
    kms->drm_fd = device_node_open(path);
    if (kms->drm_fd < 0)
        return kms->drm_fd;
    int result = kms_route_find(&kms->route, kms->drm_fd);
    if (result == 0 && !drmIsMaster(kms->drm_fd))
        result = -EBUSY;
    if (result < 0)
        close(kms->drm_fd);
    return result;
}

/* Numbers swap between boots, and some DRM devices only render. Of several failures, one that says
 * more than "no monitor" is reported. */
static int open_any_device(struct kms *kms)
{
    glob_t devices = {0};
    int result = -ENODEV;
    (void)glob(DRM_DIR_NAME "/card*", 0, NULL, &devices);
    for (size_t i = 0; i < devices.gl_pathc && result < 0; i++) {
        int tried = open_device(kms, devices.gl_pathv[i]);
        if (tried == 0)
            span_copy(span_of(devices.gl_pathv[i]), kms->output.device, sizeof kms->output.device);
        if (tried != -ENODEV && tried != -ENOTTY)
            result = tried;
    }
    globfree(&devices);
    return result;
}

/* The DRM device frees what this makes when it is closed. */
static int add_page(struct kms *kms, bool shallow)
{
    int page = kms->output.page_count;
    struct drm_mode_create_dumb dumb = {.width = kms->route.mode.hdisplay,
                                        .height = kms->route.mode.vdisplay,
                                        .bpp = shallow ? 16 : 32};
    if (drmIoctl(kms->drm_fd, DRM_IOCTL_MODE_CREATE_DUMB, &dumb) < 0)
        return -errno;
    struct drm_mode_map_dumb mapping = {.handle = dumb.handle};
    if (drmIoctl(kms->drm_fd, DRM_IOCTL_MODE_MAP_DUMB, &mapping) < 0 ||
        drmModeAddFB(kms->drm_fd, dumb.width, dumb.height, shallow ? 16 : 24, (uint8_t)dumb.bpp,
                     dumb.pitch, dumb.handle, &kms->framebuffers[page]) < 0)
        return -errno;
    kms->page_size = (size_t)dumb.size;
    uint8_t *pixels = device_node_map(kms->drm_fd, kms->page_size, (off_t)mapping.offset);
    if (!pixels)
        return -errno;
    kms->output.pages[kms->output.page_count++] =
        (struct surface){pixels, (int)dumb.width, (int)dumb.height, dumb.pitch,
                         shallow ? PIXELS_RGB565 : PIXELS_XRGB8888};
    return 0;
}

static void keep_pages(struct kms *kms, int count)
{
    while (kms->output.page_count > count)
        munmap(kms->output.pages[--kms->output.page_count].pixels, kms->page_size);
}

static int set_mode(struct kms *kms)
{
    return drmModeSetCrtc(kms->drm_fd, kms->route.crtc, kms->framebuffers[kms->front], 0, 0,
                          &kms->route.connector, 1, &kms->route.mode);
}

static int flip_to(struct kms *kms, int page)
{
    int result = drmModePageFlip(kms->drm_fd, kms->route.crtc, kms->framebuffers[page],
                                 DRM_MODE_PAGE_FLIP_EVENT, kms);
    if (result < 0)
        return result == -EBUSY ? -EAGAIN : result;
    kms->front = page;
    kms->flipping = true;
    kms->frames_waited = 0;
    return 0;
}

/* A DRM device that scans memory out by itself answers ENOSYS. Any other may block while it
 * copies. */
static void flush(void *context)
{
    const struct kms *kms = context;
    (void)drmModeDirtyFB(kms->drm_fd, kms->framebuffers[0], NULL, 0);
}

/* A flip sends the whole page. A DRM device that cannot flip, or has no room for a second page, is
 * painted where it shows, and told of each change. */
static int start(struct kms *kms)
{
    uint64_t depth = 0;
    (void)drmGetCap(kms->drm_fd, DRM_CAP_DUMB_PREFERRED_DEPTH, &depth);
    int result = add_page(kms, depth == 16);
    if (result == 0)
        result = set_mode(kms);
    if (result < 0)
        return result;
    result = add_page(kms, depth == 16);
    if (result == 0)
        result = flip_to(kms, 1);
    if (result == 0 || result == -EAGAIN)
        return 0;
    keep_pages(kms, 1);
    return flusher_start(&kms->flusher, flush, kms);
}

static void kms_close(struct output *output)
{
    struct kms *kms = (struct kms *)output;
    flusher_stop(&kms->flusher);
    keep_pages(kms, 0);
    close(kms->drm_fd);
}

static int kms_open(struct output *output, struct buffer *why)
{
    struct kms *kms = (struct kms *)output;
    int result = strcmp(output->device, DISPLAY_ANY_DRM_DEVICE) == 0
                     ? open_any_device(kms)
                     : open_device(kms, output->device);
    if (result < 0)
        return explain(result, why);
    output->refresh_hz = (int)kms->route.mode.vrefresh;
    result = start(kms);
    if (result == 0)
        return 0;
    kms_close(output);
    return device_node_explain(result, why);
}

static void on_flip(int drm_fd, unsigned vblank, unsigned seconds, unsigned microseconds,
                    void *context)
{
    (void)drm_fd, (void)vblank, (void)seconds, (void)microseconds;
    struct kms *kms = context;
    kms->flipping = false;
}

static int back_page(const struct kms *kms)
{
    return (kms->front + 1) % kms->output.page_count;
}

static int kms_next_page(struct output *output)
{
    struct kms *kms = (struct kms *)output;
    if (kms->flipping)
        (void)drmHandleEvent(kms->drm_fd,
                             &(drmEventContext){.version = 2, .page_flip_handler = on_flip});
    if (kms->flipping)
        return ++kms->frames_waited > FLIP_TIMEOUT ? -ETIMEDOUT : -EAGAIN;
    return back_page(kms);
}

static int kms_page_fd(const struct output *output)
{
    const struct kms *kms = (const struct kms *)output;
    return kms->flipping ? kms->drm_fd : -1;
}

static int kms_present(struct output *output)
{
    struct kms *kms = (struct kms *)output;
    flusher_kick(&kms->flusher);
    return output->page_count > 1 ? flip_to(kms, back_page(kms)) : 0;
}

static void kms_suspend(struct output *output)
{
    (void)drmDropMaster(((struct kms *)output)->drm_fd);
}

static void kms_power_down(struct output *output)
{
    const struct kms *kms = (struct kms *)output;
    (void)drmModeSetCrtc(kms->drm_fd, kms->route.crtc, 0, 0, 0, NULL, 0, NULL);
}

static int kms_resume(struct output *output)
{
    struct kms *kms = (struct kms *)output;
    if (drmSetMaster(kms->drm_fd) < 0)
        return errno == ENODEV ? -ENODEV : -EBUSY;
    return kms_route_holds(&kms->route, kms->drm_fd) ? set_mode(kms) : -ENODEV;
}

static bool kms_claims(const char *device)
{
    return strcmp(device, DISPLAY_ANY_DRM_DEVICE) == 0 || strstr(device, "/dri/");
}

const struct backend BACKEND_KMS = {
    .name = "kms",
    .size = sizeof(struct kms),
    .claims = kms_claims,
    .open = kms_open,
    .close = kms_close,
    .resume = kms_resume,
    .present = kms_present,
    .next_page = kms_next_page,
    .page_fd = kms_page_fd,
    .suspend = kms_suspend,
    .power_down = kms_power_down,
};
