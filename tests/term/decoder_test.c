#include "term/decoder.h"

#include <signal.h>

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
        if (key.native)
            name = text_format("%s=%s", keymap_key_name(key.native).text, name.text);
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
        {"\033[?62;22c\033[15~\033[[A\033]11;rgb:0/0/0\033\\\033q\033\xc3\xa9x", "x "},
        {"\033[99999999999999999999;1;2;3;4;5;6~x", "x "},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct phrase names = decode(cases[i][0]);
        ck_assert_str_eq(names.text, cases[i][1]);
    }
}
END_TEST

/* The kitty sequences are as kitty 0.26 sends them. */
START_TEST(keys_work_on_german_french_and_russian_layouts)
{
    static const char *const cases[][2] = {
        {"\033[223:63:45;2u\033[44:63:109;2u\033[55:63;2u", "? ? ? "},
        {"\033[97::113u\033[97::113;1:3u", "a -a "},
        {"\033[1092::97u\033[1092::97;1:3u\033[1087:1055:103;2u", "U+0444=a U+0444=-a U+041F=G "},
        {"\033[945::97u\033[945u", "U+03B1=a U+03B1=U+03B1 "},
        /* Shift is let go before the French 4. */
        {"\033[39:52:52;2u\033[39::52;1:2u\033[39::52;1:3u\033[39::52u", "4 4 -4 ' "},
        {"\xd1\x84\xd0\x97\xc3\xa9\xe2\x82\xac", "U+0444=a U+0417=P U+00E9=U+00E9 U+20AC=U+20AC "},
        {"\033|\xd0\xb9", "Esc U+0439=q "},
        {"\xe9x\xd1|\x84\xed\xa0\x80\xf4\x90\x80\x80\xc2\x9b\xff\x80\x80\x80\x80y", "x y "},
        {"\033[1114112u\033[55296u", ""},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct phrase names = decode(cases[i][0]);
        ck_assert_str_eq(names.text, cases[i][1]);
    }
}
END_TEST

START_TEST(control_keys_stand_for_signals_on_any_layout)
{
    static const struct {
        const char *bytes;
        int signal;
    } cases[] = {{"\033[1089::99;5u", SIGINT},    {"\033[1103::122;69u", SIGTSTP},
                 {"\033[122::121;5u", SIGTSTP},   {"\033[92;5u", SIGQUIT},
                 {"\033[1076::108;5u", SIGWINCH}, {"\f", SIGWINCH}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct phrase names = decode(cases[i].bytes);
        struct phrase wanted = text_format("report%d=%d ", REPORT_SIGNAL, cases[i].signal);
        ck_assert_str_eq(names.text, wanted.text);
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

SUITE(decoder, keys_work_on_german_french_and_russian_layouts,
      control_keys_stand_for_signals_on_any_layout, sequences_become_keys,
      after_any_junk_and_a_silence_keys_work_again)
