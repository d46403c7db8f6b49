#include "snake/os/owner_file.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>

#include "snake/base/ini.h"
#include "snake/os/file.h"

enum { MAX_COPIES = 8, MAX_TEMPLATE_BYTES = 64 * 1024 };

void owner_file_explain(int error, const struct buffer *text, struct report *report)
{
    if (error == -EFBIG)
        report_add(report, 0, 0, "this is too large: the limit is %zu KiB", text->size / 1024);
    else if (error == -EILSEQ)
        report_add(report, 0, 0, NOT_UTF8);
    else
        report_add(report, 0, 0, "this cannot be read: %s", strerror(-error));
}

int owner_file_read(const char *path, struct buffer *text, struct report *report)
{
    struct stat status;
    /* Opening a pipe would wait for ever. */
    if (stat(path, &status) == 0 && !S_ISREG(status.st_mode)) {
        report_add(report, 0, 0, "this is not a regular file");
        return -EINVAL;
    }
    int result = file_read_at(AT_FDCWD, path, text);
    if (result < 0 && result != -ENOENT && result != -ENOTDIR)
        owner_file_explain(result, text, report);
    return result;
}

static bool is_named_like(const char *name, const char *usual)
{
    const char *own = strrchr(usual, '.');
    if (!own)
        return strcasecmp(name, usual) == 0;
    size_t stem = (size_t)(own - usual);
    bool is_text = strcmp(own, ".txt") == 0;
    if (strncasecmp(name, usual, stem) != 0)
        return false;
    const char *ending = name + stem;
    if (strncasecmp(ending, own, strlen(own)) == 0)
        ending += strlen(own);
    else if (!is_text)
        return false;
    return !*ending || strcasecmp(ending, own) == 0 || strcasecmp(ending, ".txt") == 0 ||
           strcasecmp(ending, ".rtf") == 0;
}

/* "Save as" leaves the template beside the file that was filled in. */
static bool is_template(const char *path)
{
    char memory[MAX_TEMPLATE_BYTES];
    struct buffer text = BUFFER_OF(memory);
    if (owner_file_read(path, &text, NULL) < 0)
        return false;
    struct lines lines = lines_of(buffer_span(&text));
    for (struct ini_line line; ini_next(&lines, &line);)
        if (line.kind != INI_SECTION)
            return false;
    return true;
}

/* The usual name comes first, if it is there, and the others by the alphabet. */
static int list_copies(const char *usual, struct owner_file copies[MAX_COPIES])
{
    const char *name = basename(usual);
    int prefix = (int)(name - usual), count = 0;
    struct owner_file folder;
    struct dirent **entries = NULL;
    snprintf(folder.path, sizeof folder.path, "%.*s.", prefix, usual);
    int total = scandir(folder.path, &entries, NULL, alphasort);
    for (int exact = 1; exact >= 0; exact--)
        for (int i = 0; i < total && count < MAX_COPIES; i++)
            if (is_named_like(entries[i]->d_name, name) &&
                (strcmp(entries[i]->d_name, name) == 0) == exact)
                snprintf(copies[count++].path, PATH_MAX, "%.*s%s", prefix, usual,
                         entries[i]->d_name);
    for (int i = 0; i < total; i++)
        free(entries[i]);
    free(entries);
    return count;
}

struct owner_file owner_file_find(const char *usual, struct mistakes *mistakes)
{
    struct owner_file copies[MAX_COPIES];
    snprintf(copies[0].path, PATH_MAX, "%s", usual);
    int count = list_copies(usual, copies), chosen = -1;
    for (int i = 0; i < count && count > 1; i++) {
        struct report report = {0};
        if (is_template(copies[i].path))
            continue;
        if (chosen < 0)
            chosen = i;
        else
            report_add(&report, 0, 0, "this is not used, because %s is there too; remove one",
                       basename(copies[chosen].path));
        mistakes_add(mistakes, copies[i].path, &report);
    }
    return copies[max_int(chosen, 0)];
}
