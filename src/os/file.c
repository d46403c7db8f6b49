#include "snake/os/file.h"

#include <errno.h>
#include <fcntl.h>
#include <iconv.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "snake/os/log.h"

/* Windows' Notepad and spreadsheets call it "Unicode text". */
static int convert_utf16(struct buffer *text)
{
    if (text->length < 2 ||
        (memcmp(text->at, "\xff\xfe", 2) != 0 && memcmp(text->at, "\xfe\xff", 2) != 0))
        return 0;
    iconv_t converter = iconv_open("UTF-8", "UTF-16");
    if ((intptr_t)converter == -1)
        return -ENOMEM; /* every C library has this pair */
    char *copy = malloc(text->length), *from = copy, *to = text->at;
    size_t left = text->length, room = text->size - 1;
    int result = -ENOMEM;
    if (copy) {
        memcpy(copy, text->at, left);
        result = iconv(converter, &from, &left, &to, &room) != (size_t)-1 ? 0
                 : errno == E2BIG                                         ? -EFBIG
                                                                          : -EILSEQ;
        text->length = (size_t)(to - text->at);
    }
    free(copy);
    iconv_close(converter);
    return result;
}

int file_read_fd(int fd, struct buffer *out)
{
    *out = buffer_over(out->at, out->size);
    for (;;) {
        ssize_t got = read(fd, out->at + out->length, out->size - out->length);
        if (got == 0)
            break;
        if (got < 0 && errno == EINTR)
            continue;
        if (got < 0 || out->length + (size_t)got == out->size) {
            out->length = got < 0 ? out->length : out->size - 1;
            out->at[out->length] = '\0';
            return got < 0 ? -errno : -EFBIG;
        }
        out->length += (size_t)got;
    }
    int result = convert_utf16(out);
    out->at[out->length] = '\0';
    return result;
}

int file_read_at(int folder, const char *path, struct buffer *out)
{
    int fd = openat(folder, path, O_RDONLY | O_CLOEXEC | O_NOCTTY);
    if (fd < 0)
        return -errno;
    int result = file_read_fd(fd, out);
    close(fd);
    return result;
}

int file_read_named(const char *path, const char *what, struct buffer *out)
{
    bool is_stdin = strcmp(path, "-") == 0;
    int result = is_stdin ? file_read_fd(STDIN_FILENO, out) : file_read_at(AT_FDCWD, path, out);
    const char *name = is_stdin ? "the input" : path;
    if (result == -EFBIG)
        log_error("%s is too large: %s is at most %zu KiB", name, what, out->size / 1024);
    else if (result == -EILSEQ)
        log_error("%s: " NOT_UTF8, name);
    else if (result < 0)
        log_error("cannot read %s: %s", name, strerror(-result));
    return result;
}
