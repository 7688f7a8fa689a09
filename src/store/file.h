/* Whole files and folders. Failures are reported with the path and the system's reason. */
#ifndef RICOTTY_STORE_FILE_H
#define RICOTTY_STORE_FILE_H

#include "data/source.h"
#include "store/paths.h"

/* Reports that the path could not be used for `doing`, with errno's reason. Returns false. */
bool file_fail(const char *path, const char *doing, struct diagnostics *diag);

enum file_status { FILE_READ, FILE_MISSING, FILE_FAILED };

/* Reads a file of at most `limit` bytes into a source for source_free(). A file that does not
 * exist, or whose folder cannot be entered, is missing and is not reported. */
enum file_status file_read_if_present(const char *path, size_t limit, struct source *source,
                                      struct diagnostics *diag);

/* The same, where a missing file is an error. */
bool file_read(const char *path, size_t limit, struct source *source, struct diagnostics *diag);

/* Who may use a new file. */
enum file_access {
    FILE_BY_UMASK,  /* for one that the user names */
    FILE_AS_FOLDER, /* whoever may use its folder, whatever the umask and the maker's group */
};

/* As open(), for a file that is not there yet. */
int file_create(const char *path, int flags, enum file_access access);

/* Writes the text under another name and renames it, so that nobody ever sees half a file. A path
 * that is not a regular file, such as a pipe, is written in place. */
bool file_replace(const char *path, const struct buffer *text, enum file_access access,
                  struct diagnostics *diag);

/* The steps of that, for a file that stays open for adding to. */
struct draft {
    char *path;
    int file;
};

/* Writes the text beside `path`. Close the draft even on failure. */
bool draft_write(struct draft *draft, const char *path, const struct buffer *text,
                 enum file_access access, struct diagnostics *diag);
/* Renames it. Returns its descriptor, which is then the caller's, or -1. */
int draft_publish(struct draft *draft, const char *path, struct diagnostics *diag);
/* Removes it, unless it was published. */
void draft_close(struct draft *draft);

/* Whether some process still has the descriptor of the draft that this file was. */
bool file_is_held(const char *path);
/* Whether the path still leads to this open file. */
bool file_is_at(int descriptor, const char *path);
/* -1 is harmless. */
void file_close(int descriptor);
/* Removes the half-written files that killed processes left in the folder. */
void file_sweep_drafts(const char *folder);

/* Returns how many bytes were written. If not all, the reason is left in errno. */
size_t file_write_some(int descriptor, const struct buffer *text);
/* Waits until the disk has it. A file system that cannot do that is no failure; others are left in
 * errno. */
bool file_sync(int descriptor);
/* Adds all of the text at the end of an open file, or none of it. Failure is left in errno. */
bool file_append(int descriptor, const struct buffer *text);
#define FILE_MODE_OF_PARENT 0U
/* Creates the folder and those above it, with these permissions less the umask, or each as open as
 * the one that it lies in. */
bool file_make_folder(const char *path, unsigned mode, struct diagnostics *diag);

bool file_exists(const char *path);
bool file_is_folder(const char *path);

/* "folder/name", to be freed. */
char *file_join(const char *folder, const char *name);

/* The folder that the path lies in, with its slash, or "" for the current one; to be freed. */
char *file_folder_of(const char *path);

/* Adds the files under `folder` whose names end in one of `endings`, sorted by path. Hidden files
 * are left out. `endings` ends with NULL. */
void file_list(const char *folder, const char *const *endings, struct paths *paths,
               struct diagnostics *diag);

/* The same, without the folders inside it. */
void file_list_top(const char *folder, const char *const *endings, struct paths *paths,
                   struct diagnostics *diag);

/* Told of one thing in a folder, and of what any link leads to. For a folder, it returns whether to
 * go in. */
struct stat;
typedef bool file_visitor(void *context, const char *path, const struct stat *status);
/* All that is under `folder`, hidden or not, and each folder before what is in it. It never goes
 * through a link to a folder. */
void file_walk(const char *folder, file_visitor *visit, void *context, struct diagnostics *diag);
/* The bytes of all the files under it. */
uint64_t file_measure_folder(const char *folder);

#endif
