/* From the bytes of a keyboard to what the whole interface does. */
#include "term/decoder.h"
#include "ui/driver.h"

#define CONFIG ".config/ricotty/config.ini"
#define SMALL_EF "\xd1\x84"
#define CAPITAL_EF "\xd0\xa4"
#define SMALL_ZE "\xd0\xb7" /* in the place of p */

static void send_bytes(const char *bytes)
{
    struct decoder decoder = {0};
    struct terminal_report report;
    for (; *bytes; bytes++) {
        screen_text();
        if (decoder_feed(&decoder, (uint8_t)*bytes, &report))
            app_key(&app, report.key);
        wait_ticks(10);
    }
}

static bool is_paused(void)
{
    return strstr(screen_text(), "Paused") != NULL;
}

START_TEST(a_cyrillic_letter_acts_as_its_place_until_it_is_bound)
{
    sandbox_enter();
    start();
    send_bytes("\r\r " SMALL_ZE);
    ck_assert(is_paused());
    choose("Settings");
    choose("Keys...");
    choose("Pause");
    send_bytes(SMALL_EF);
    assert_contains(screen_text(), "U+0444 p Esc");
    stop();
    assert_contains(sandbox_read(CONFIG), "pause = " SMALL_EF " p Esc\n");

    start();
    choose("Play bee");
    send_bytes("\r " SMALL_EF);
    ck_assert(is_paused());
    send_bytes(CAPITAL_EF);
    ck_assert(!is_paused());
    send_bytes("a");
    ck_assert(!is_paused());
    stop();
    sandbox_leave();
}
END_TEST

START_TEST(capitals_are_cheats_only_while_cheats_are_on)
{
    sandbox_enter();
    start();
    send_bytes("JK");
    assert_contains(screen_text(), "> Play bricks");
    send_bytes("\r\r P");
    ck_assert(is_paused());
    send_bytes("PGYN");
    assert_contains(screen_text(), "Level 2");
    send_bytes("P");
    assert_contains(screen_text(), "Level 1");
    ck_assert(!is_paused());
    stop();
    sandbox_leave();
}
END_TEST

SUITE(layout, a_cyrillic_letter_acts_as_its_place_until_it_is_bound,
      capitals_are_cheats_only_while_cheats_are_on)
