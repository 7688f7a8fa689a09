#include "ui/menus/preview.h"
#include "store/telling.h"

void preview_open(struct preview *preview, struct setup_source source, const struct game *game,
                  const char *course, int index)
{
    preview_close(preview);
    preview->setup = setup_open_named(source, game, course, &preview->faults);
    if (preview->setup)
        setup_start(preview->setup, &preview->run,
                    (size_t)int_wrap(index, int_max(1, (int32_t)preview->setup->course.count)), 1,
                    &preview->faults);
}

void preview_close(struct preview *preview)
{
    run_close(&preview->run);
    setup_free(preview->setup);
    diag_free(&preview->faults);
    preview->setup = NULL;
}

void preview_draw(const struct app *app, struct preview *preview, const struct canvas *canvas)
{
    const struct run *run = &preview->run;
    if (!run->level) {
        struct buffer text = {0};
        telling_add_for_player(app->store->home, diag_text(&preview->faults), &text);
        canvas_paragraph(canvas, 1, buffer_text(&text), STYLE_DANGER);
        buffer_free(&text);
        return;
    }
    struct canvas picture = *canvas;
    struct scene scene = run_scene(&run->attempt);
    scene.framing = FRAMING_WHOLE;
    picture.theme = &run->level->theme;
    run->game->drawing->draw(run->attempt.state, run->level->layout, &scene, &picture);
}
