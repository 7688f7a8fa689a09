#include "term/decoder.h"

#include "support.h"

/* Names the keys that the bytes make. A '|' stands for a long silence. */
static struct phrase decode(const char *bytes)
{
    struct decoder decoder = {0};
    struct phrase names = {""};
    for (; *bytes; bytes++) {
        struct key key;
        if (!(*bytes == '|' ? decoder_expire(&decoder, &key)
                            : decoder_feed(&decoder, (uint8_t)*bytes, &key)))
            continue;
        struct phrase name = keymap_key_name(key.code);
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
    struct key key;
    for (int round = 0; round < 20000; round++) {
        for (int i = 0; i < round % 40; i++)
            decoder_feed(&decoder, (uint8_t)bytes[rng_next(&rng) % sizeof bytes], &key);
        while (decoder_patience(&decoder) >= 0)
            decoder_expire(&decoder, &key);
        EXPECT(decoder_feed(&decoder, 'q', &key) && key.code == 'q', "round %d", round);
    }
}
END_TEST

SUITE(decoder, sequences_become_keys, after_any_junk_and_a_silence_keys_work_again)
