#include "answer.h"

#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "snake/leaderboard/folder.h"

/* The assembler takes a file of page/ into the program, as the bytes from NAME to NAME_END. */
#define EMBED(name, file)                                                                        \
    __asm__(".pushsection .rodata\n" #name ": .incbin \"src/leaderboard/page/" file "\"\n" #name \
            "_END:\n.popsection");                                                               \
    extern const char name[] __attribute__((visibility("hidden"))), /* NOLINT(*-parentheses) */  \
        name##_END[] __attribute__((visibility("hidden")))

EMBED(MARKUP, "index.html");
EMBED(STYLE, "page.css");
EMBED(SCRIPT, "page.js");
EMBED(BACKDROP, "backdrop.png");
EMBED(MASCOT, "mascot.png");
EMBED(CROWN, "crown.png");

static const struct resource {
    const char *path, *type;
    const char *start, *end; /* in the program; or else */
    const char *file;        /* in the game's folder, unless it begins with a slash */
} RESOURCES[] = {
    {"/", "text/html; charset=utf-8", MARKUP, MARKUP_END, NULL},
    {"/page.css", "text/css; charset=utf-8", STYLE, STYLE_END, NULL},
    {"/page.js", "text/javascript; charset=utf-8", SCRIPT, SCRIPT_END, NULL},
    {"/backdrop.png", "image/png", BACKDROP, BACKDROP_END, NULL},
    {"/mascot.png", "image/png", MASCOT, MASCOT_END, NULL},
    {"/crown.png", "image/png", CROWN, CROWN_END, NULL},
    {"/font.ttf", "font/ttf", .file = LATIN_FONT},
    {"/scores.json", "application/json", .file = SCORES_FILE},
};

static const char *const HEADERS[][2] = {
    {"Content-Security-Policy",
     "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; font-src 'self'; "
     "connect-src 'self'; base-uri 'none'; form-action 'none'; require-trusted-types-for 'script'"},
    {"X-Content-Type-Options", "nosniff"},
    {"Referrer-Policy", "no-referrer"},
    {"Cache-Control", "no-cache"},
    {"Allow", "GET, HEAD"},
};

/* Frees the response, which may be NULL for want of memory. */
static enum MHD_Result send_response(struct MHD_Connection *connection, unsigned status,
                                     const char *type, struct MHD_Response *response)
{
    if (!response)
        return MHD_NO;
    bool whole = MHD_add_response_header(response, MHD_HTTP_HEADER_CONTENT_TYPE, type) == MHD_YES;
    for (int i = 0; i < COUNT_OF(HEADERS); i++)
        whole &= MHD_add_response_header(response, HEADERS[i][0], HEADERS[i][1]) == MHD_YES;
    enum MHD_Result result = whole ? MHD_queue_response(connection, status, response) : MHD_NO;
    MHD_destroy_response(response);
    return result;
}

static struct MHD_Response *response_of(struct span constant)
{
    return MHD_create_response_from_buffer(constant.length, (void *)constant.at,
                                           MHD_RESPMEM_PERSISTENT);
}

static enum MHD_Result refuse(struct MHD_Connection *connection, unsigned status)
{
    return send_response(connection, status, "text/plain",
                         response_of(span_of(MHD_get_reason_phrase_for(status))));
}

/* The page asks every second, and mostly hears only that nothing has changed. */
static enum MHD_Result send_file(struct MHD_Connection *connection, int folder,
                                 const struct resource *resource)
{
    struct stat file;
    struct MHD_Response *response = NULL;
    int fd = openat(folder, resource->file, O_RDONLY | O_CLOEXEC);
    if (fd >= 0 && fstat(fd, &file) == 0)
        response = MHD_create_response_from_fd64(file.st_size, fd);
    if (!response) {
        if (fd >= 0)
            close(fd);
        return refuse(connection, MHD_HTTP_SERVICE_UNAVAILABLE);
    }
    char tag[80];
    snprintf(tag, sizeof tag, "\"%jx-%jx-%jx-%lx\"", (uintmax_t)file.st_ino,
             (uintmax_t)file.st_size, (uintmax_t)file.st_mtim.tv_sec, (long)file.st_mtim.tv_nsec);
    (void)MHD_add_response_header(response, MHD_HTTP_HEADER_ETAG, tag);
    const char *known =
        MHD_lookup_connection_value(connection, MHD_HEADER_KIND, MHD_HTTP_HEADER_IF_NONE_MATCH);
    bool same = known && strcmp(known, tag) == 0;
    return send_response(connection, same ? MHD_HTTP_NOT_MODIFIED : MHD_HTTP_OK, resource->type,
                         response);
}

enum MHD_Result answer_request(void *folder, struct MHD_Connection *connection, const char *path,
                               const char *method, const char *version, const char *upload,
                               size_t *upload_size, /* NOLINT(readability-non-const-parameter) */
                               void **seen)
{
    (void)version, (void)upload;
    if (strcmp(method, MHD_HTTP_METHOD_GET) != 0 && strcmp(method, MHD_HTTP_METHOD_HEAD) != 0)
        return refuse(connection, MHD_HTTP_METHOD_NOT_ALLOWED);
    if (*upload_size > 0)
        return MHD_NO;
    /* An answer at the first call, before the request has ended, would close the connection. */
    if (!*seen) {
        *seen = connection;
        return MHD_YES;
    }
    for (const struct resource *each = RESOURCES; each < RESOURCES + COUNT_OF(RESOURCES); each++) {
        if (strcmp(path, each->path) != 0)
            continue;
        if (each->file)
            return send_file(connection, *(const int *)folder, each);
        struct span bytes = {each->start, (uintptr_t)each->end - (uintptr_t)each->start};
        return send_response(connection, MHD_HTTP_OK, each->type, response_of(bytes));
    }
    return refuse(connection, MHD_HTTP_NOT_FOUND);
}
