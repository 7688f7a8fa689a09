#include "support.h"
#include "term/thrift.h"

static void expect_said(const char *const *frames, const char *said)
{
    struct thrift thrift = {0};
    struct buffer out = {0};
    for (; *frames; frames++) {
        struct buffer bytes = {0};
        buffer_add_text(&bytes, *frames);
        thrift_add(&thrift, &bytes, &out);
        buffer_free(&bytes);
    }
    thrift_catch_up(&thrift, &out);
    ck_assert_str_eq(buffer_text(&out), said);
    buffer_free(&out);
}

START_TEST(only_changes_that_show_are_sent_even_across_frames)
{
    expect_said(
        (const char *[]){
            "\033[2;3H\033(B\033[0;1m\033[38;5;9m\033[48;5;16mO\033[39;49m\033(B\033[m",
            "\033[38;5;71m\033[48;5;16m \033[0;1m\033[38;5;9m\033[48;5;16mO"
            "\033[0m\033[38;5;7m\033[48;5;16m:\033[39;49m\033[m",
            NULL},
        "\033[2;3H\033[1;91;48;5;16mO O\033[22;37m:\033[39;49m");
}
END_TEST

START_TEST(erasing_gets_its_paper_and_a_vt100_only_what_it_knows)
{
    expect_said((const char *[]){"\033[38:5:9mx\033[m", NULL}, "\033[38:5:9mx\033[39m");
    expect_said((const char *[]){"\033[31m\033[44m\033[K\033[m", NULL}, "\033[44m\033[K\033[49m");
    expect_said((const char *[]){"\033[0;1;7ma \033[m \033[1mb\033[mc", NULL},
                "\033[1;7ma \033[0m \033[1mb\033[0mc");
}
END_TEST

START_TEST(repeats_are_spelled_out_and_what_is_not_known_passes)
{
    expect_said((const char *[]){"(=\033[3b)\033[4:3mx\033Y!!\033[", NULL},
                "(====)\033[4:3mx\033Y!!\033[");
}
END_TEST

SUITE(thrift, only_changes_that_show_are_sent_even_across_frames,
      erasing_gets_its_paper_and_a_vt100_only_what_it_knows,
      repeats_are_spelled_out_and_what_is_not_known_passes)
