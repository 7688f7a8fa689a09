#include "term/decoder.h"

#include "support.h"

/* Names the keys that the bytes make. A '|' stands for a long silence. */
static struct phrase decode(const char *bytes)
{
    struct decoder decoder = {0};
    struct phrase names = {""};
    for (; *bytes; bytes++) {
        struct terminal_report report;
        if (!(*bytes == '|' ? decoder_expire(&decoder, &report)
                            : decoder_feed(&decoder, (uint8_t)*bytes, &report)))
            continue;
        struct key key = report.key;
        struct phrase name = text_format("%s%s",
                                         key.kind == KEY_RELEASE ? "-"
                                         : key.kind == KEY_BLUR  ? "blur"
                                                                 : "",
                                         keymap_key_name(key.code).text);
        if (report.kind != REPORT_KEY)
            name = text_format("report%d=%d", report.kind, report.value);
        if (key.kind == KEY_MOTION)
            name = text_format("at%d,%d", key.column, key.row);
        if (key.kind == KEY_CLICK)
            name = text_format("click%d", key.button);
        names = text_format("%s%s ", names.text, name.text);
    }
    return names;
}

START_TEST(sequences_become_keys)
{
    static const char *const cases[][2] = {
        {"a \r\x7f\b\t", "a Space Enter Backspace Backspace Tab "},
        {"\033[A\033OB\033[1;2C\033O5D", "Up Down Right Left "},
        {"\033[5~\033[3~\033[H\033Ou\033[E", "PageUp Delete Home 5 Centre "},
        {"\033|q", "Esc q "},
        {"\033\033[A", "Esc Up "},
        {"\033|[A", "Esc Up "},
        {"\033[<35;10;5M\033[<0;1;1M\033[<0;1;1m\033[<2;1;1M\033[<65;1;1M",
         "at9,4 click0 at0,0 click2 click4 "},
        {"\033[97u\033[97;1:2u\033[97;1:3u\033[1;1:3D\033[1;129D", "a a -a -Left Left "},
        {"\033[103;2u\033[47;2u\033[97;65u\033[57441;2u\033[57403u\033[27u\033[97;3u",
         "G ? a 4 Esc "},
        {"\033[99;5u\033[0n\033[?11u\033[?2026;2$y\033[?2026;0$y\033[O\033[I",
         "report4=2 report1=0 report2=11 report3=0 blur "},
        {"\033[MCqq", "at80,80 "},
        {"\033[200~q\033[Aq\033[201~x", "x "},
        {"\033[200~q|x", "x "},
        {"\033[?62;22c\033[15~\033[[A\033]11;rgb:0/0/0\033\\\033q\xc3\xa9x", "x "},
        {"\033[99999999999999999999;1;2;3;4;5;6~x", "x "},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct phrase names = decode(cases[i][0]);
        ck_assert_str_eq(names.text, cases[i][1]);
    }
}
END_TEST

START_TEST(after_any_junk_and_a_silence_keys_work_again)
{
    static const char bytes[] = "\033\033\033[[[O<;;:?0129Mm~uA]P\a\xff";
    struct rng rng = {1};
    struct decoder decoder = {0};
    struct terminal_report key;
    for (int round = 0; round < 20000; round++) {
        for (int i = 0; i < round % 40; i++)
            decoder_feed(&decoder, (uint8_t)bytes[rng_next(&rng) % sizeof bytes], &key);
        while (decoder_patience(&decoder) >= 0)
            decoder_expire(&decoder, &key);
        EXPECT(decoder_feed(&decoder, 'q', &key) && key.key.code == 'q', "round %d", round);
    }
}
END_TEST

SUITE(decoder, sequences_become_keys, after_any_junk_and_a_silence_keys_work_again)
