/* `ricotty new`: a small level to start from, and the files that go with it. */
#include <stdio.h>
#include <stdlib.h>

#include "cli/cli.h"
#include "data/shipped.h"
#include "edit/template.h"
#include "store/course_folder.h"

static void write_new(struct arguments *arguments, const char *name, struct buffer *text)
{
    char *path = file_join(arguments->into_path, name);
    char *folder = file_folder_of(path);
    if (file_exists(path))
        diag_warn(&arguments->diag, (struct location){.file = path},
                  "it exists, and is left as it is");
    else if (!arguments->diag.errors && file_make_folder(folder, 0777, &arguments->diag))
        file_replace(path, text, FILE_BY_UMASK, &arguments->diag);
    free(folder);
    free(path);
    buffer_free(text);
}

static void copy_shipped(struct arguments *arguments, const char *name, const struct source *file)
{
    struct buffer text = {0};
    buffer_add(&text, file->bytes, file->size);
    write_new(arguments, name, &text);
}

static void write_tuning(struct arguments *arguments, const struct course *course,
                         const char *heading,
                         void (*write)(const struct field *, const void *, struct buffer *))
{
    void *tuning = layers_stock_tuning((struct foundation){.course = course}, DIFFICULTY_NORMAL,
                                       &arguments->diag);
    struct buffer text = {0};
    buffer_format(&text, "; Tuning of %s on normal. See ricotty-tuning(5).\n%s", course->game->name,
                  heading);
    write(course->game->tuning, tuning, &text);
    write_new(arguments, "tuning.ini", &text);
    free(tuning);
}

/* Whole copies of what is built in, to be named on a command line. */
static void write_loose_files(struct arguments *arguments, const struct course *classic)
{
    copy_shipped(arguments, "theme.ini", bundle_find(classic->files, "theme.ini"));
    for (size_t i = 0; i < bundle_count(classic->cast); i++)
        copy_shipped(
            arguments,
            text_format(COURSE_CAST_FOLDER "/%s", source_base_name(classic->cast[i].name)).text,
            &classic->cast[i]);
    write_tuning(arguments, classic,
                 "; It is for --tuning. Delete the keys that you do not change, or they also undo\n"
                 "; what easy and hard change.\n",
                 field_write_ini);
}

/* Files that change nothing until they are edited, so that the course follows its base. */
static void write_course_files(struct arguments *arguments, const struct course *base)
{
    struct buffer text = {0};
    struct course named = {0};
    course_set_name(&named, course_name_of_folder(arguments->into_path).text);
    template_write_course(named.name, base->name, &text);
    write_new(arguments, COURSE_INFO_FILE, &text);
    buffer_format(&text, "; Colours and glyphs for the whole course. See ricotty-tuning(5).\n"
                         "; 'ricotty new GAME --into FOLDER' writes a theme.ini with every style.\n"
                         "[colour]\n"
                         "; heading = 221 bold\n");
    write_new(arguments, "theme.ini", &text);
    write_tuning(
        arguments, base,
        "; To change a key for the whole course, remove the ';' before it. What easy and hard\n"
        "; change comes after this file, so set such keys in easy.ini and hard.ini too.\n",
        field_write_ini_sample);
}

static bool is_of_another_game(struct arguments *arguments, const struct game *game)
{
    struct diagnostics unwanted = {0};
    struct course there;
    course_open_folder(&there, games_all, arguments->into_path, &unwanted);
    bool is_other = there.game && there.game != game;
    if (is_other)
        diag_error(&arguments->diag, (struct location){.file = arguments->into_path},
                   "it has levels of %s, and a course holds one game's levels", there.game->name);
    course_close(&there);
    diag_free(&unwanted);
    return is_other;
}

/* With --course, it is one of that course's levels as it would be dealt. */
static enum status generate(struct arguments *arguments, const struct game *game,
                            struct buffer *level)
{
    static const int32_t difficulties[] = {RECIPE_EASY, RECIPE_NORMAL, RECIPE_HARD};
    if (!arguments->course && (arguments->given & OPTION_LEVEL))
        return cli_usage_error(arguments, "--level goes with --course daily or endless");
    if (!arguments->course) {
        game->generator->write(
            (struct recipe){.seed = arguments->seed,
                            .difficulty = difficulties[arguments->request.difficulty]},
            level);
        return STATUS_OK;
    }
    struct setup *setup;
    enum status status = cli_open_target(arguments, game->name, &setup);
    if (setup && !setup->course.purpose) {
        status = cli_usage_error(arguments, "with --random, --course takes daily or endless");
    } else if (setup) {
        struct source dealt =
            course_deal(&setup->course, (size_t)arguments->level - 1, arguments->seed);
        buffer_add(level, dealt.bytes, dealt.size);
        source_free(&dealt);
    }
    setup_free(setup);
    return status;
}

static enum status print_generated(struct arguments *arguments, const struct game *game)
{
    struct buffer level = {0};
    if (arguments->into_path)
        return cli_usage_error(arguments, "--random prints one level; save it with '> FILE.tsv'");
    enum status status = generate(arguments, game, &level);
    fputs(buffer_text(&level), stdout);
    buffer_free(&level);
    return status;
}

enum status command_new(struct arguments *arguments)
{
    const unsigned for_random = OPTION_SEED | OPTION_DIFFICULTY | OPTION_LEVEL | OPTION_DATE;
    const struct game *game;
    const char *name = arguments->course ? arguments->course : COURSE_CLASSIC;
    if (cli_find_game(arguments, arguments->words[0], &game) != STATUS_OK)
        return STATUS_USAGE;
    if (arguments->given & OPTION_RANDOM)
        return print_generated(arguments, game);
    if (arguments->given & for_random)
        return cli_usage_error(arguments, "%s goes with --random",
                               options_name(arguments->given & for_random).text);
    if (!course_check_base(game, name, (struct location){.file = "ricotty"}, &arguments->diag))
        return STATUS_USAGE;
    if (arguments->course && arguments->into_path && is_of_another_game(arguments, game))
        return STATUS_FAILED;

    struct course base;
    struct buffer level = {0};
    course_open_shipped(&base, game, name);
    template_write_level(game, arguments->course ? base.name : NULL, &level);
    if (arguments->into_path) {
        copy_shipped(arguments, "level.tsv", &(struct source){"", level.bytes, level.size});
        (arguments->course ? write_course_files : write_loose_files)(arguments, &base);
    }
    if (!arguments->diag.errors)
        fputs(level.bytes, stdout);
    buffer_free(&level);
    course_close(&base);
    return arguments->diag.errors ? STATUS_FAILED : STATUS_OK;
}
