AM_CPPFLAGS = -I$(srcdir)/src $(NCURSES_CFLAGS) $(INIH_CFLAGS)
AM_CFLAGS = -Wall

bin_PROGRAMS = ricotty
ricotty_SOURCES = \
	src/cli/check.c \
	src/cli/check_ini.c \
	src/cli/cli.h \
	src/cli/main.c \
	src/cli/new.c \
	src/cli/options.c \
	src/cli/playtest.c \
	src/cli/replay.c \
	src/cli/scores.c \
	src/cli/show.c \
	src/cli/sim.c \
	src/cli/solve.c \
	src/cli/target.c \
	src/cli/terminal.c \
	src/cli/tuning.c
ricotty_LDADD = libricotty.a $(NCURSES_LIBS) $(INIH_LIBS) $(ICONV_LIBS)

# Everything but the commands, so that tests and benchmarks link the very same code.
noinst_LIBRARIES = libricotty.a
libricotty_a_SOURCES = \
	src/base/angle.c \
	src/base/angle.h \
	src/base/buffer.c \
	src/base/buffer.h \
	src/base/diag.c \
	src/base/diag.h \
	src/base/fixed.c \
	src/base/fixed.h \
	src/base/hash.c \
	src/base/hash.h \
	src/base/memory.c \
	src/base/memory.h \
	src/base/number.c \
	src/base/number.h \
	src/base/rng.c \
	src/base/rng.h \
	src/base/text.c \
	src/base/text.h \
	src/base/util.h \
	src/base/vec.c \
	src/base/vec.h \
	src/data/field.c \
	src/data/field.h \
	src/data/inifile.c \
	src/data/inifile.h \
	src/data/level_file.c \
	src/data/level_file.h \
	src/data/setting.h \
	src/data/sheet.c \
	src/data/sheet.h \
	src/data/shipped.c \
	src/data/shipped.h \
	src/data/source.c \
	src/data/source.h \
	src/data/table.c \
	src/data/table.h \
	src/data/words.c \
	src/data/words.h \
	src/draw/backdrop.c \
	src/draw/backdrop.h \
	src/draw/brush.h \
	src/draw/camera.c \
	src/draw/camera.h \
	src/draw/canvas.c \
	src/draw/canvas.h \
	src/draw/colour.c \
	src/draw/colour.h \
	src/draw/drawing.h \
	src/draw/glyph.h \
	src/draw/mosaic.c \
	src/draw/mosaic.h \
	src/draw/outline.c \
	src/draw/outline.h \
	src/draw/panel.c \
	src/draw/panel.h \
	src/draw/picture.c \
	src/draw/picture.h \
	src/draw/silhouette.c \
	src/draw/silhouette.h \
	src/draw/slab.c \
	src/draw/slab.h \
	src/draw/sprite.c \
	src/draw/sprite.h \
	src/draw/stamp.c \
	src/draw/stamp.h \
	src/draw/stencil.c \
	src/draw/stencil.h \
	src/draw/strokes.c \
	src/draw/strokes.h \
	src/draw/terrain.c \
	src/draw/terrain.h \
	src/draw/theme.c \
	src/draw/theme.h \
	src/draw/tracing.c \
	src/draw/tracing.h \
	src/draw/view.h \
	src/games/bee/bee.c \
	src/games/bee/bee.h \
	src/games/bee/body.c \
	src/games/bee/body.h \
	src/games/bee/bot.c \
	src/games/bee/bot.h \
	src/games/bee/describe.c \
	src/games/bee/describe.h \
	src/games/bee/draw/beams.c \
	src/games/bee/draw/beams.h \
	src/games/bee/draw/field.c \
	src/games/bee/draw/field.h \
	src/games/bee/draw/flier.c \
	src/games/bee/draw/flier.h \
	src/games/bee/draw/framing.c \
	src/games/bee/draw/framing.h \
	src/games/bee/draw/hud.c \
	src/games/bee/draw/hud.h \
	src/games/bee/draw/legend.c \
	src/games/bee/draw/legend.h \
	src/games/bee/draw/missiles.c \
	src/games/bee/draw/missiles.h \
	src/games/bee/draw/painter.h \
	src/games/bee/draw/tiles.c \
	src/games/bee/draw/tiles.h \
	src/games/bee/flight.c \
	src/games/bee/flight.h \
	src/games/bee/flow.c \
	src/games/bee/flow.h \
	src/games/bee/hash.c \
	src/games/bee/hash.h \
	src/games/bee/load.c \
	src/games/bee/load.h \
	src/games/bee/medals.c \
	src/games/bee/medals.h \
	src/games/bee/route.c \
	src/games/bee/route.h \
	src/games/bee/shots.c \
	src/games/bee/shots.h \
	src/games/bee/state.h \
	src/games/bee/style.c \
	src/games/bee/style.h \
	src/games/bee/teleport.c \
	src/games/bee/teleport.h \
	src/games/bee/tuning.c \
	src/games/bee/tuning.h \
	src/games/brawl/actor.c \
	src/games/brawl/actor.h \
	src/games/brawl/art.c \
	src/games/brawl/art.h \
	src/games/brawl/bot.c \
	src/games/brawl/bot.h \
	src/games/brawl/brawl.c \
	src/games/brawl/brawl.h \
	src/games/brawl/camera.c \
	src/games/brawl/camera.h \
	src/games/brawl/cast.c \
	src/games/brawl/cast.h \
	src/games/brawl/cast_load.c \
	src/games/brawl/cast_load.h \
	src/games/brawl/choice.c \
	src/games/brawl/choice.h \
	src/games/brawl/columns.c \
	src/games/brawl/columns.h \
	src/games/brawl/combat.c \
	src/games/brawl/combat.h \
	src/games/brawl/crowd.c \
	src/games/brawl/crowd.h \
	src/games/brawl/describe.c \
	src/games/brawl/describe.h \
	src/games/brawl/draw/field.c \
	src/games/brawl/draw/field.h \
	src/games/brawl/draw/figure.c \
	src/games/brawl/draw/figure.h \
	src/games/brawl/draw/hud.c \
	src/games/brawl/draw/hud.h \
	src/games/brawl/draw/limbs.c \
	src/games/brawl/draw/limbs.h \
	src/games/brawl/draw/retouch.c \
	src/games/brawl/draw/retouch.h \
	src/games/brawl/draw/roster.c \
	src/games/brawl/draw/roster.h \
	src/games/brawl/draw/scenery.c \
	src/games/brawl/draw/scenery.h \
	src/games/brawl/draw/stage.h \
	src/games/brawl/draw/things.c \
	src/games/brawl/draw/things.h \
	src/games/brawl/enemies.c \
	src/games/brawl/enemies.h \
	src/games/brawl/flow.c \
	src/games/brawl/flow.h \
	src/games/brawl/hash.c \
	src/games/brawl/hash.h \
	src/games/brawl/hero.c \
	src/games/brawl/hero.h \
	src/games/brawl/items.c \
	src/games/brawl/items.h \
	src/games/brawl/load.c \
	src/games/brawl/load.h \
	src/games/brawl/moves.c \
	src/games/brawl/moves.h \
	src/games/brawl/shots.c \
	src/games/brawl/shots.h \
	src/games/brawl/state.h \
	src/games/brawl/style.c \
	src/games/brawl/style.h \
	src/games/brawl/tuning.c \
	src/games/brawl/tuning.h \
	src/games/brawl/waves.c \
	src/games/brawl/waves.h \
	src/games/bricks/ball.c \
	src/games/bricks/ball.h \
	src/games/bricks/boss.c \
	src/games/bricks/boss.h \
	src/games/bricks/bot.c \
	src/games/bricks/bot.h \
	src/games/bricks/bot_free.c \
	src/games/bricks/bot_free.h \
	src/games/bricks/brick.c \
	src/games/bricks/brick.h \
	src/games/bricks/bricks.c \
	src/games/bricks/bricks.h \
	src/games/bricks/catalogue.c \
	src/games/bricks/catalogue.h \
	src/games/bricks/describe.c \
	src/games/bricks/describe.h \
	src/games/bricks/draw/field.c \
	src/games/bricks/draw/field.h \
	src/games/bricks/draw/legend.c \
	src/games/bricks/draw/legend.h \
	src/games/bricks/draw/painter.h \
	src/games/bricks/draw/powers.c \
	src/games/bricks/drive.c \
	src/games/bricks/drive.h \
	src/games/bricks/drops.c \
	src/games/bricks/drops.h \
	src/games/bricks/effects.c \
	src/games/bricks/effects.h \
	src/games/bricks/flight.c \
	src/games/bricks/flight.h \
	src/games/bricks/flow.c \
	src/games/bricks/flow.h \
	src/games/bricks/forecast.c \
	src/games/bricks/forecast.h \
	src/games/bricks/hash.c \
	src/games/bricks/hash.h \
	src/games/bricks/hazards.c \
	src/games/bricks/hazards.h \
	src/games/bricks/hit.c \
	src/games/bricks/hit.h \
	src/games/bricks/load.c \
	src/games/bricks/load.h \
	src/games/bricks/load_motion.c \
	src/games/bricks/load_motion.h \
	src/games/bricks/paddle.c \
	src/games/bricks/paddle.h \
	src/games/bricks/players.c \
	src/games/bricks/players.h \
	src/games/bricks/powers.c \
	src/games/bricks/powers.h \
	src/games/bricks/question.c \
	src/games/bricks/question.h \
	src/games/bricks/reading.c \
	src/games/bricks/reading.h \
	src/games/bricks/score.c \
	src/games/bricks/score.h \
	src/games/bricks/shots.c \
	src/games/bricks/shots.h \
	src/games/bricks/state.c \
	src/games/bricks/state.h \
	src/games/bricks/style.c \
	src/games/bricks/style.h \
	src/games/bricks/tiles.c \
	src/games/bricks/tiles.h \
	src/games/bricks/tuning.c \
	src/games/bricks/tuning.h \
	src/games/games.c \
	src/games/games.h \
	src/games/merge/bot.c \
	src/games/merge/bot.h \
	src/games/merge/describe.c \
	src/games/merge/describe.h \
	src/games/merge/draw/field.c \
	src/games/merge/draw/field.h \
	src/games/merge/draw/hud.c \
	src/games/merge/draw/hud.h \
	src/games/merge/flow.c \
	src/games/merge/flow.h \
	src/games/merge/hash.c \
	src/games/merge/hash.h \
	src/games/merge/judge.c \
	src/games/merge/judge.h \
	src/games/merge/launcher.c \
	src/games/merge/launcher.h \
	src/games/merge/line.c \
	src/games/merge/line.h \
	src/games/merge/load.c \
	src/games/merge/load.h \
	src/games/merge/merge.c \
	src/games/merge/merge.h \
	src/games/merge/merging.c \
	src/games/merge/merging.h \
	src/games/merge/motion.c \
	src/games/merge/motion.h \
	src/games/merge/orders.c \
	src/games/merge/orders.h \
	src/games/merge/path.c \
	src/games/merge/path.h \
	src/games/merge/players.c \
	src/games/merge/players.h \
	src/games/merge/spheres.c \
	src/games/merge/spheres.h \
	src/games/merge/state.h \
	src/games/merge/streak.c \
	src/games/merge/streak.h \
	src/games/merge/style.c \
	src/games/merge/style.h \
	src/games/merge/tuning.c \
	src/games/merge/tuning.h \
	src/physics/bounce.c \
	src/physics/bounce.h \
	src/physics/disc_contacts.c \
	src/physics/discs.c \
	src/physics/discs.h \
	src/physics/grid.c \
	src/physics/grid.h \
	src/physics/shape.c \
	src/physics/shape.h \
	src/physics/sweep.c \
	src/physics/sweep.h \
	src/rules/digest.c \
	src/rules/digest.h \
	src/rules/event.c \
	src/rules/event.h \
	src/rules/game.c \
	src/rules/game.h \
	src/rules/input.h \
	src/rules/move.h \
	src/rules/play.c \
	src/rules/play.h \
	src/rules/player.h \
	src/rules/report.c \
	src/rules/report.h \
	src/rules/result.c \
	src/rules/result.h \
	src/rules/style.h \
	src/run/attempt.c \
	src/run/attempt.h \
	src/run/beam.c \
	src/run/beam.h \
	src/run/course.c \
	src/run/course.h \
	src/run/fingerprint.c \
	src/run/fingerprint.h \
	src/run/layers.c \
	src/run/layers.h \
	src/run/level.c \
	src/run/level.h \
	src/run/playtest.c \
	src/run/playtest.h \
	src/run/recording.c \
	src/run/recording.h \
	src/run/replay.h \
	src/run/replay_read.c \
	src/run/replay_write.c \
	src/run/replayer.c \
	src/run/replayer.h \
	src/run/run.c \
	src/run/run.h \
	src/run/script.c \
	src/run/script.h \
	src/run/search.c \
	src/run/search.h \
	src/run/solve.c \
	src/run/solve.h \
	src/run/survey.c \
	src/run/survey.h \
	src/store/access.c \
	src/store/access.h \
	src/store/audit.c \
	src/store/audit.h \
	src/store/board.c \
	src/store/board.h \
	src/store/config.c \
	src/store/config.h \
	src/store/course_folder.c \
	src/store/course_folder.h \
	src/store/file.c \
	src/store/file.h \
	src/store/home.c \
	src/store/home.h \
	src/store/keymap.c \
	src/store/keymap.h \
	src/store/library.c \
	src/store/library.h \
	src/store/lock.c \
	src/store/lock.h \
	src/store/progress.c \
	src/store/progress.h \
	src/store/replays.c \
	src/store/replays.h \
	src/store/resumption.c \
	src/store/resumption.h \
	src/store/saved_run.c \
	src/store/saved_run.h \
	src/store/score_book.c \
	src/store/score_book.h \
	src/store/score_file.c \
	src/store/score_file.h \
	src/store/score_reading.c \
	src/store/score_reading.h \
	src/store/scores.c \
	src/store/scores.h \
	src/store/setup.c \
	src/store/setup.h \
	src/store/store.c \
	src/store/store.h \
	src/store/table_file.c \
	src/store/table_file.h \
	src/term/decoder.c \
	src/term/decoder.h \
	src/term/display.c \
	src/term/display.h \
	src/term/kitty.c \
	src/term/kitty.h \
	src/term/layout.c \
	src/term/layout.h \
	src/term/loop.c \
	src/term/loop.h \
	src/term/output.c \
	src/term/output.h \
	src/term/pacer.c \
	src/term/pacer.h \
	src/term/signals.c \
	src/term/signals.h \
	src/term/thrift.c \
	src/term/thrift.h \
	src/ui/app.c \
	src/ui/app.h \
	src/ui/key.h \
	src/ui/menus/bindings.c \
	src/ui/menus/choices.c \
	src/ui/menus/courses.c \
	src/ui/menus/help.c \
	src/ui/menus/levels.c \
	src/ui/menus/saves.c \
	src/ui/menus/saves.h \
	src/ui/menus/scoreboard.c \
	src/ui/menus/settings.c \
	src/ui/menus/title.c \
	src/ui/play/card.c \
	src/ui/play/card.h \
	src/ui/play/draw.c \
	src/ui/play/ending.c \
	src/ui/play/ghost.c \
	src/ui/play/ghost.h \
	src/ui/play/hint.c \
	src/ui/play/hint.h \
	src/ui/play/keys.c \
	src/ui/play/play.c \
	src/ui/play/question.c \
	src/ui/play/question.h \
	src/ui/play/resume.c \
	src/ui/play/session.c \
	src/ui/play/session.h \
	src/ui/play/steering.c \
	src/ui/play/steering.h \
	src/ui/play/watcher.c \
	src/ui/play/watcher.h \
	src/ui/playfield/particles.c \
	src/ui/playfield/particles.h \
	src/ui/playfield/playfield.c \
	src/ui/playfield/playfield.h \
	src/ui/screens.h \
	src/ui/slice.c \
	src/ui/slice.h \
	src/ui/watch/autoplay.c \
	src/ui/watch/autoplay.h \
	src/ui/watch/demo.c \
	src/ui/watch/playback.c \
	src/ui/widgets/footer.c \
	src/ui/widgets/footer.h \
	src/ui/widgets/menu.c \
	src/ui/widgets/menu.h \
	src/ui/widgets/widgets.c \
	src/ui/widgets/widgets.h
nodist_libricotty_a_SOURCES = shipped_files.c

shipped = \
	levels/bee/arcade/course.ini \
	levels/bee/classic/01-first-flight.tsv \
	levels/bee/classic/02-thorns.tsv \
	levels/bee/classic/03-first-sting.tsv \
	levels/bee/classic/04-closing-doors.tsv \
	levels/bee/classic/05-pillars.tsv \
	levels/bee/classic/06-crosscut.tsv \
	levels/bee/classic/07-hedge-maze.tsv \
	levels/bee/classic/08-switchback.tsv \
	levels/bee/classic/09-swarm.tsv \
	levels/bee/classic/10-line-of-sight.tsv \
	levels/bee/classic/11-snail-shell.tsv \
	levels/bee/classic/12-pinwheel.tsv \
	levels/bee/classic/13-the-long-hall.tsv \
	levels/bee/classic/14-honeycomb.tsv \
	levels/bee/classic/15-guillotines.tsv \
	levels/bee/classic/16-queens-chamber.tsv \
	levels/bee/classic/course.ini \
	levels/bee/classic/easy.ini \
	levels/bee/classic/hard.ini \
	levels/bee/classic/theme-colourblind.ini \
	levels/bee/classic/theme.ini \
	levels/bee/classic/tuning.ini \
	levels/brawl/arcade/course.ini \
	levels/brawl/classic/01-downtown.tsv \
	levels/brawl/classic/02-docks.tsv \
	levels/brawl/classic/03-subway.tsv \
	levels/brawl/classic/04-rooftop.tsv \
	levels/brawl/classic/cast/boss.txt \
	levels/brawl/classic/cast/broad.txt \
	levels/brawl/classic/cast/docks.txt \
	levels/brawl/classic/cast/downtown.txt \
	levels/brawl/classic/cast/enemies.tsv \
	levels/brawl/classic/cast/figure.txt \
	levels/brawl/classic/cast/heroes.tsv \
	levels/brawl/classic/cast/moves.tsv \
	levels/brawl/classic/cast/pickups.tsv \
	levels/brawl/classic/cast/rooftop.txt \
	levels/brawl/classic/cast/shield.txt \
	levels/brawl/classic/cast/subway.txt \
	levels/brawl/classic/course.ini \
	levels/brawl/classic/easy.ini \
	levels/brawl/classic/hard.ini \
	levels/brawl/classic/theme-colourblind.ini \
	levels/brawl/classic/theme.ini \
	levels/brawl/classic/tuning.ini \
	levels/bricks/arcade/01-firecracker.tsv \
	levels/bricks/arcade/02-rainbow.tsv \
	levels/bricks/arcade/03-invaders.tsv \
	levels/bricks/arcade/04-pinata.tsv \
	levels/bricks/arcade/05-dominoes.tsv \
	levels/bricks/arcade/06-old-owl.tsv \
	levels/bricks/arcade/07-kite.tsv \
	levels/bricks/arcade/08-shoal.tsv \
	levels/bricks/arcade/09-treasure-chest.tsv \
	levels/bricks/arcade/10-jellyfish.tsv \
	levels/bricks/arcade/11-pearl-diver.tsv \
	levels/bricks/arcade/12-king-crab.tsv \
	levels/bricks/arcade/13-demolition.tsv \
	levels/bricks/arcade/14-rush-hour.tsv \
	levels/bricks/arcade/15-pinball.tsv \
	levels/bricks/arcade/16-bank-job.tsv \
	levels/bricks/arcade/17-subway.tsv \
	levels/bricks/arcade/18-tin-giant.tsv \
	levels/bricks/arcade/19-shutters.tsv \
	levels/bricks/arcade/20-volcano.tsv \
	levels/bricks/arcade/21-scrapyard.tsv \
	levels/bricks/arcade/22-long-fuse.tsv \
	levels/bricks/arcade/23-hot-plates.tsv \
	levels/bricks/arcade/24-furnace-face.tsv \
	levels/bricks/arcade/25-saturn.tsv \
	levels/bricks/arcade/26-asteroids.tsv \
	levels/bricks/arcade/27-armada.tsv \
	levels/bricks/arcade/28-black-hole.tsv \
	levels/bricks/arcade/29-supernova.tsv \
	levels/bricks/arcade/30-mothership.tsv \
	levels/bricks/arcade/course.ini \
	levels/bricks/arcade/easy.ini \
	levels/bricks/arcade/hard.ini \
	levels/bricks/arcade/theme.ini \
	levels/bricks/arcade/tuning.ini \
	levels/bricks/classic/01-first-wall.tsv \
	levels/bricks/classic/02-diamond.tsv \
	levels/bricks/classic/03-lattice.tsv \
	levels/bricks/classic/04-fireworks.tsv \
	levels/bricks/classic/05-juggler.tsv \
	levels/bricks/classic/06-playpen.tsv \
	levels/bricks/classic/07-jackpot.tsv \
	levels/bricks/classic/08-bank-shot.tsv \
	levels/bricks/classic/09-fairground.tsv \
	levels/bricks/classic/10-moon-walk.tsv \
	levels/bricks/classic/11-crosswinds.tsv \
	levels/bricks/classic/12-battering-ram.tsv \
	levels/bricks/classic/13-heavy-weather.tsv \
	levels/bricks/classic/14-wormholes.tsv \
	levels/bricks/classic/15-graveyard.tsv \
	levels/bricks/classic/16-lodestone.tsv \
	levels/bricks/classic/17-lucky-dip.tsv \
	levels/bricks/classic/18-hot-wire.tsv \
	levels/bricks/classic/19-snakes-and-ladders.tsv \
	levels/bricks/classic/20-pinball.tsv \
	levels/bricks/classic/21-invader.tsv \
	levels/bricks/classic/22-the-vault.tsv \
	levels/bricks/classic/23-furnace.tsv \
	levels/bricks/classic/24-citadel.tsv \
	levels/bricks/classic/course.ini \
	levels/bricks/classic/easy.ini \
	levels/bricks/classic/hard.ini \
	levels/bricks/classic/theme-colourblind.ini \
	levels/bricks/classic/theme.ini \
	levels/bricks/classic/tuning.ini \
	levels/common/theme-colourblind.ini \
	levels/common/theme.ini \
	levels/merge/arcade/01-first-orders.tsv \
	levels/merge/arcade/02-dominoes.tsv \
	levels/merge/arcade/03-hot-streak.tsv \
	levels/merge/arcade/04-other-hand.tsv \
	levels/merge/arcade/05-off-the-cushion.tsv \
	levels/merge/arcade/06-tea-party.tsv \
	levels/merge/arcade/07-long-grass.tsv \
	levels/merge/arcade/08-stepping-stone.tsv \
	levels/merge/arcade/09-two-beds.tsv \
	levels/merge/arcade/10-gatekeeper.tsv \
	levels/merge/arcade/11-pocket.tsv \
	levels/merge/arcade/12-orchard.tsv \
	levels/merge/arcade/13-moorings.tsv \
	levels/merge/arcade/14-tugboat.tsv \
	levels/merge/arcade/15-breakwater.tsv \
	levels/merge/arcade/16-narrows.tsv \
	levels/merge/arcade/17-small-fry-first.tsv \
	levels/merge/arcade/18-high-tide.tsv \
	levels/merge/arcade/19-giants.tsv \
	levels/merge/arcade/20-spiral-arm.tsv \
	levels/merge/arcade/21-telescope.tsv \
	levels/merge/arcade/22-eclipse.tsv \
	levels/merge/arcade/23-orrery.tsv \
	levels/merge/arcade/24-supernova.tsv \
	levels/merge/arcade/25-infinity.tsv \
	levels/merge/arcade/course.ini \
	levels/merge/arcade/easy.ini \
	levels/merge/arcade/hard.ini \
	levels/merge/arcade/theme.ini \
	levels/merge/arcade/tuning.ini \
	levels/merge/classic/01-classic.tsv \
	levels/merge/classic/02-short-order.tsv \
	levels/merge/classic/03-domino.tsv \
	levels/merge/classic/04-bumpers.tsv \
	levels/merge/classic/05-rough-patch.tsv \
	levels/merge/classic/06-three-shots.tsv \
	levels/merge/classic/07-lanes.tsv \
	levels/merge/classic/08-behind-the-wall.tsv \
	levels/merge/classic/09-funnel.tsv \
	levels/merge/classic/10-grand.tsv \
	levels/merge/classic/course.ini \
	levels/merge/classic/easy.ini \
	levels/merge/classic/hard.ini \
	levels/merge/classic/theme-colourblind.ini \
	levels/merge/classic/theme.ini \
	levels/merge/classic/tuning.ini \
	levels/templates/bee.tsv \
	levels/templates/brawl.tsv \
	levels/templates/bricks.tsv \
	levels/templates/merge.tsv

shipped_files.c: $(shipped) build-aux/embed.sh Makefile
	$(AM_V_GEN)$(SHELL) $(srcdir)/build-aux/embed.sh $(srcdir) $(shipped) >$@.tmp && mv $@.tmp $@

dist_man_MANS = \
	man/ricotty-bee.6 \
	man/ricotty-brawl.6 \
	man/ricotty-bricks.6 \
	man/ricotty-course.5 \
	man/ricotty-kiosk.7 \
	man/ricotty-level.5 \
	man/ricotty-merge.6 \
	man/ricotty-replay.5 \
	man/ricotty-tuning.5 \
	man/ricotty.6

dist_doc_DATA = README

# Not among the folders that the menu lists, which has them built in.
examplesdir = $(docdir)/examples
nobase_dist_examples_DATA = $(shipped)

# bash looks for it under the program's name, which configure may have changed.
bashcompletiondir = $(datadir)/bash-completion/completions
installed_completion = $(DESTDIR)$(bashcompletiondir)/$$(echo ricotty | sed '$(transform)')
install-data-local:
	$(MKDIR_P) "$(DESTDIR)$(bashcompletiondir)"
	$(INSTALL_DATA) $(srcdir)/completion/ricotty.bash "$(installed_completion)"
uninstall-local:
	rm -f "$(installed_completion)"
uninstall-hook:
	-find "$(DESTDIR)$(examplesdir)" -depth -type d -exec rmdir {} + 2>/dev/null
	-rmdir "$(DESTDIR)$(docdir)" 2>/dev/null

test_scripts = \
	tests/commands.sh \
	tests/completion.sh \
	tests/courses.sh \
	tests/fixtures.sh \
	tests/layers.sh \
	tests/limits.sh \
	tests/root.sh
TESTS = $(test_scripts)
if HAVE_CHECK
TESTS += tests/unit
check_PROGRAMS = tests/unit
endif
tests_unit_SOURCES = \
	tests/base/base_test.c \
	tests/data/ini_test.c \
	tests/data/level_test.c \
	tests/draw/picture_test.c \
	tests/exercise.c \
	tests/exercise.h \
	tests/fuzz/fuzz_test.c \
	tests/fuzz/targets.c \
	tests/fuzz/targets.h \
	tests/games/bee/bee_test.c \
	tests/games/bee/picture_test.c \
	tests/games/brawl/brawl_test.c \
	tests/games/brawl/cast_test.c \
	tests/games/brawl/picture_test.c \
	tests/games/bricks/arcade_test.c \
	tests/games/bricks/ball_test.c \
	tests/games/bricks/bricks_test.c \
	tests/games/bricks/catalogue_test.c \
	tests/games/bricks/field.c \
	tests/games/bricks/field.h \
	tests/games/bricks/foreign.c \
	tests/games/bricks/foreign.h \
	tests/games/bricks/free_test.c \
	tests/games/bricks/late_player_test.c \
	tests/games/bricks/pace_test.c \
	tests/games/games_test.c \
	tests/games/merge/arcade_test.c \
	tests/games/merge/merge_test.c \
	tests/games/merge/pace_test.c \
	tests/games/soak_test.c \
	tests/keyboard.h \
	tests/main.c \
	tests/physics/physics_test.c \
	tests/run/course_test.c \
	tests/run/replay_test.c \
	tests/run/run_test.c \
	tests/run/search_test.c \
	tests/store/fixture_test.c \
	tests/store/saved_run_test.c \
	tests/store/score_book_test.c \
	tests/store/store_test.c \
	tests/support.c \
	tests/support.h \
	tests/term/decoder_test.c \
	tests/term/layout_test.c \
	tests/term/pacer_test.c \
	tests/term/pty_test.c \
	tests/term/thrift_test.c \
	tests/ui/app_test.c \
	tests/ui/course_test.c \
	tests/ui/driver.c \
	tests/ui/driver.h \
	tests/ui/keeping_test.c \
	tests/ui/medals_test.c \
	tests/ui/steering_test.c
tests_unit_CPPFLAGS = $(AM_CPPFLAGS) -I$(srcdir)/tests $(CHECK_CFLAGS)
tests_unit_LDADD = libricotty.a $(NCURSES_LIBS) $(INIH_LIBS) $(ICONV_LIBS) $(CHECK_LIBS) -lm

# Longer than `make check`: proves every shipped level winnable. Each can run beside the others.
level_checks = check-levels-bricks check-levels-bee check-levels-merge check-levels-brawl
check-levels: $(level_checks) check-heroes
$(level_checks): ricotty$(EXEEXT)
	for difficulty in easy normal hard; do \
	    HOME= XDG_CONFIG_HOME= ./ricotty$(EXEEXT) solve \
	        "$(srcdir)/levels/$$(echo $@ | sed 's/.*-//')" \
	        --difficulty $$difficulty || exit; \
	done

check-heroes: ricotty$(EXEEXT)
	for hero in $$(sed 1d $(srcdir)/levels/brawl/classic/cast/heroes.tsv | cut -f1); do \
	    HOME= XDG_CONFIG_HOME= ./ricotty$(EXEEXT) solve brawl --set hero.id=$$hero || exit; \
	done

EXTRA_PROGRAMS = tests/bench/bench tests/fuzz/fuzzer

# tests/fuzz/run.sh configures a build for this.
tests_fuzz_fuzzer_SOURCES = tests/fuzz/entry.c tests/fuzz/targets.c tests/exercise.c
tests_fuzz_fuzzer_CPPFLAGS = $(AM_CPPFLAGS) -I$(srcdir)/tests
tests_fuzz_fuzzer_LDFLAGS = -fsanitize=fuzzer
tests_fuzz_fuzzer_LDADD = libricotty.a $(INIH_LIBS) $(ICONV_LIBS)

tests_bench_bench_SOURCES = tests/bench/bench.c tests/bench/circles.c tests/bench/keeping.c \
	tests/bench/measures.h tests/games/bricks/foreign.c
tests_bench_bench_LDADD = libricotty.a $(INIH_LIBS) $(ICONV_LIBS) $(CHIPMUNK_LIBS) -lm
bench: tests/bench/bench$(EXEEXT)
	tests/bench/bench$(EXEEXT) $(BENCH)

.PHONY: bench check-heroes check-levels $(level_checks)

CLEANFILES = shipped_files.c $(EXTRA_PROGRAMS)
EXTRA_DIST = bootstrap build-aux/embed.sh completion/ricotty.bash src/README tests/README \
	$(test_scripts) tests/support.sh tests/ssh.sh tests/fixtures tests/fuzz/cases \
	tests/fuzz/run.sh tests/release tests/terminals.sh
