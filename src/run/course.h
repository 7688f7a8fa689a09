/* A course: one game's levels in order, with the tuning, theme and cast that go with them. It is
 * all in memory; store/course_folder.h reads one from the disk. ricotty-course(5) gives the format.
 */
#ifndef RICOTTY_RUN_COURSE_H
#define RICOTTY_RUN_COURSE_H

#include "rules/game.h"

/* What is built in is this course's tuning, theme and cast. Every other starts from them. */
#define COURSE_CLASSIC "classic"
#define COURSE_ARCADE "arcade"
#define COURSE_VERSUS "versus" /* only for two players */
#define COURSE_DAILY "daily"
#define COURSE_ENDLESS "endless"
#define COURSE_INFO_FILE "course.ini"
#define COURSE_CAST_FOLDER "cast"

/* A saved run holds its whole course, and must fit a replay. */
#define COURSE_MOST_LEVELS 999
#define COURSE_MOST_BYTES ((size_t)4 << 20)
#define COURSE_NAME_SIZE 36

enum course_kind { COURSE_LONE_LEVEL, COURSE_SHIPPED, COURSE_FOLDER };

/* Owned, printable UTF-8, and never NULL in a course that is open. */
struct course_info {
    char *title; /* the course's name if it has none */
    char *author, *description, *license;
    char *base;   /* a shipped course, or "" */
    char *ending; /* its last words, with '\n' between their lines */
};

/* Owns all but its game. Each bundle may be NULL, for an empty one. With only its game set, it
 * needs no opening, and stands for what is built in. */
struct course {
    const struct game *game;
    enum course_kind kind;
    char name[COURSE_NAME_SIZE]; /* from course_set_name(); "" for a lone level */
    struct course_info info;
    struct source *levels;
    size_t count;
    struct source *files; /* course.ini and the INI files that it brings into force */
    struct source *cast;
    bool is_cast_whole; /* it came from a recording, and adds to no other */
    uint64_t edition;   /* of a folder: changes whenever its play could; see run/fingerprint.h */
    /* If it is generated, its `levels` are only names: see course_deal(). */
    enum purpose purpose;
    int32_t day; /* of a daily, which whoever opens it sets; see base/date.h */
};

/* Returns false, with nothing to close, if the game has no such course. It may have no levels. */
bool course_open_shipped(struct course *course, const struct game *game, const char *name);
/* What a newcomer plays: arcade, once the game has levels there. */
const char *course_usual_name(const struct game *game);
/* Copies the level, which may be NULL. */
void course_open_lone(struct course *course, const struct game *game, const struct source *level);
void course_copy(struct course *to, const struct course *from);
void course_close(struct course *course);

/* For whoever fills a zeroed course by hand. The name is made fit for a cell of a table. */
void course_set_name(struct course *course, const char *name);
/* Fills in `info` from the files. A course whose game is not known may name any game's base. */
void course_read_info(struct course *course, struct diagnostics *diag);
/* Gives an open course another name, which is also its title if it has none. */
void course_rename(struct course *course, const char *name);

/* Reports `name` unless the game has a shipped course that is called so. */
bool course_check_base(const struct game *game, const char *name, struct location location,
                       struct diagnostics *diag);
/* "bricks/classic": where a shipped course lies under levels/. */
struct phrase course_shipped_folder(const struct game *game, const char *name);
/* The shipped courses that menus list and that can be a base, in order, up to a NULL. */
extern const char *const course_shipped_names[];

static inline bool course_is_classic(const struct course *course)
{
    return course->kind == COURSE_SHIPPED && text_equals(course->name, COURSE_CLASSIC);
}

/* What a level is known by within its course, wherever it stands there: its file's name. */
static inline const char *course_level_id(const struct source *level)
{
    return source_base_name(level->name);
}

/* The text of a level, for a game with that seed; for source_free(). */
struct source course_deal(const struct course *course, size_t index, uint64_t seed);

/* The daily is the same for everyone, so it has its own seed, whatever is asked. */
static inline uint64_t course_seed(const struct course *course, uint64_t asked)
{
    return course->purpose == PURPOSE_DAILY ? (uint64_t)course->day : asked;
}

/* The game's, except that endless levels make a campaign. */
static inline enum ranking course_ranking(const struct course *course)
{
    bool climbs = course->purpose == PURPOSE_ENDLESS && course->count > 1 && !course->game->match;
    return climbs ? RANKING_CAMPAIGN : course->game->ranking;
}

/* Whether that name is taken by a shipped course of any kind. */
bool course_is_reserved(const char *name);

/* The index of the level with that id, or the course's count. */
size_t course_find_level(const struct course *course, const char *id);
/* What a level mixes into its game's seed, so that the levels of one run draw differently. */
uint64_t course_level_salt(const struct course *course, const char *id);

#endif
