/* Who gets in, and under what name. */
#include "kiosk/admission.h"
#include "kiosk/office.h"
#include "kiosk/roster.h"
#include "support.h"

#define KEY(body) "ssh-ed25519 AAAA" body

struct caller {
    struct home home;
    struct admission admission;
    struct phrase refusal;
};

static void arrive(struct caller *caller, const char *player, const char *key)
{
    struct buffer auth = {0};
    buffer_format(&auth, "publickey %s\n", key);
    sandbox_write("auth", auth.bytes);
    buffer_free(&auth);
    home_find_hosted(&caller->home, sandbox_path("kiosk").text, NULL);
    caller->refusal =
        admission_open(&caller->admission, &caller->home, player, sandbox_path("auth").text);
}

static void depart(struct caller *caller)
{
    admission_close(&caller->admission);
    home_free(&caller->home);
}

/* The refusal, or else the name that the key ends up with. */
static struct phrase walk_in(const char *key, const char *wanted)
{
    struct caller caller;
    arrive(&caller, NULL, key);
    struct phrase refusal = caller.refusal;
    if (!*refusal.text && !*caller.admission.name)
        refusal = admission_claim(&caller.admission, wanted);
    struct phrase outcome = *refusal.text ? refusal : text_format("%s", caller.admission.name);
    depart(&caller);
    return outcome;
}

static void assert_walks_in(const char *key, const char *wanted, const char *outcome)
{
    assert_contains(walk_in(key, wanted).text, outcome);
}

START_TEST(a_key_keeps_its_name_and_no_other_gets_it_in_any_case)
{
    sandbox_enter();
    assert_walks_in(KEY("one"), "Ann", "Ann");
    assert_walks_in(KEY("one"), "zoe", "Ann");
    assert_walks_in(KEY("two"), "aNN", "taken");
    assert_walks_in(KEY("on"), "Ann", "taken");
    struct buffer large = {0};
    buffer_format(&large, "ssh-rsa AAAA%02700d", 1);
    assert_walks_in(large.bytes, "rsa", "rsa");
    large.bytes[large.size - 1]++;
    assert_walks_in(large.bytes, "other", "other");
    buffer_free(&large);
    static const char *const bad[] = {
        "",    "../x",       "a/b",           "=1+1",         "9am",
        "a b", "Bot-expert", "thirteenchars", "alexandrin..", "\xc3\xa9va"};
    for (size_t i = 0; i < COUNT_OF(bad); i++)
        assert_walks_in(KEY("two"), bad[i], " name");
    assert_walks_in("nonsense", "cy", "was given none");
    sandbox_leave();
}
END_TEST

START_TEST(two_who_ask_at_once_get_one_name_and_one_key_gets_one)
{
    struct caller callers[3];
    sandbox_enter();
    for (size_t i = 0; i < COUNT_OF(callers); i++)
        arrive(&callers[i], NULL, i == 1 ? KEY("two") : KEY("one"));
    ck_assert(!*admission_claim(&callers[0].admission, "ann").text);
    assert_contains(admission_claim(&callers[1].admission, "ann").text, "taken");
    assert_contains(admission_claim(&callers[2].admission, "zoe").text, "just been given");
    for (size_t i = 0; i < COUNT_OF(callers); i++)
        depart(&callers[i]);
    sandbox_leave();
}
END_TEST

START_TEST(old_names_are_reserved_until_they_are_adopted)
{
    struct diagnostics diag = {0};
    struct adoption adoption;
    sandbox_enter();
    sandbox_write("kiosk/players/ann/progress.tsv", "");
    sandbox_write("kiosk/players/Ann/progress.tsv", "");
    assert_walks_in(KEY("one"), "ANN", "taken");
    assert_walks_in(KEY("new"), "dee", "dee");
    const char *keys =
        "# the club\n\n"
        "restrict,pty,command=\"exec ricotty --kiosk --data /a --player ann\" " KEY(
            "one") " a@b\n"
                   "command=\"ricotty --player='Ann' --data \\\"/a b\\\"\",pty " KEY(
                       "two") "\r\n"
                              "command=\"ricotty --player ann\" " KEY(
                                  "laptop") "\n"
                                            "command=\"ricotty --player Dee\" " KEY(
                                                "old") "\n"
                                                       "command=\"ricotty --player eve\" " KEY(
                                                           "one") "\n" KEY("bare") " --player fay\n"
                                                                                   "command="
                                                                                   "\"ricotty "
                                                                                   "--kiosk\n";
    ck_assert(!office_adopt(sandbox_path("kiosk").text, source_of("keys", keys), &adoption, &diag));
    ck_assert_uint_eq(adoption.bound, 3);
    static const char *const said[] = {
        "keys:6:1: error: somebody with another key", "keys:7:1: error: this key is already ann's",
        "keys:8:1: warning: this key has no --player", "keys:9:1: error: there is no key here"};
    for (size_t i = 0; i < COUNT_OF(said); i++)
        assert_contains(diag_text(&diag), said[i]);
    ck_assert(text_equals(walk_in(KEY("one"), "x").text, "ann"));
    ck_assert(text_equals(walk_in(KEY("two"), "x").text, "Ann"));
    ck_assert(text_equals(walk_in(KEY("laptop"), "x").text, "ann"));
    diag_free(&diag);
    sandbox_leave();
}
END_TEST

START_TEST(each_limit_has_its_refusal)
{
    struct caller callers[4];
    sandbox_enter();
    sandbox_write("kiosk/kiosk.ini", "[limits]\nsessions = 2\nsessions_each = 1\nnew_names = 2\n");
    sandbox_write("kiosk/keys.tsv", "ricotty-keys\t1\nname\torigin\tsince\tkey\n"
                                    "old\twalk_in\t2020-01-01T00:00:00Z\t" KEY("old") "\n");
    assert_walks_in(KEY("one"), "ann", "ann");
    assert_walks_in(KEY("two"), "bob", "bob");
    assert_walks_in(KEY("three"), "cy", "in an hour");
    static const char *const keys[] = {KEY("one"), KEY("one"), KEY("two"), KEY("old")};
    static const char *const refusals[] = {NULL, "only 1 session at once", NULL, "is full"};
    for (size_t i = 0; i < COUNT_OF(callers); i++) {
        arrive(&callers[i], NULL, keys[i]);
        ck_assert((*callers[i].refusal.text != '\0') == (refusals[i] != NULL));
        if (refusals[i]) {
            assert_contains(callers[i].refusal.text, refusals[i]);
            depart(&callers[i]);
        }
    }
    depart(&callers[0]);
    assert_walks_in(KEY("old"), "", "old");
    depart(&callers[2]);
    sandbox_leave();
}
END_TEST

START_TEST(those_at_the_name_prompt_keep_no_member_out)
{
    struct caller callers[2];
    sandbox_enter();
    sandbox_write("kiosk/kiosk.ini", "[limits]\nsessions = 2\n");
    assert_walks_in(KEY("one"), "ann", "ann");
    for (size_t i = 0; i < COUNT_OF(callers); i++)
        arrive(&callers[i], NULL, KEY("new"));
    assert_walks_in(KEY("new"), "bob", "is full");
    ck_assert(text_equals(walk_in(KEY("one"), "").text, "ann"));
    for (size_t i = 0; i < COUNT_OF(callers); i++)
        depart(&callers[i]);
    sandbox_leave();
}
END_TEST

START_TEST(many_may_share_a_name_that_the_operator_gives)
{
    struct caller callers[6];
    sandbox_enter();
    for (size_t i = 0; i < COUNT_OF(callers); i++) {
        arrive(&callers[i], "guest", "");
        ck_assert_str_eq(callers[i].refusal.text, "");
    }
    for (size_t i = 0; i < COUNT_OF(callers); i++)
        depart(&callers[i]);
    sandbox_leave();
}
END_TEST

START_TEST(damaged_keys_shut_out_newcomers_only_and_are_never_written_over)
{
    const char *damaged = "ricotty-keys\t1\nname\torigin\tsince\tkey\n"
                          "ann\tadopted\t\t" KEY("one") " ann@home\nbob\tadopted\t\tcut sho\n";
    sandbox_enter();
    sandbox_write("kiosk/keys.tsv", damaged);
    assert_walks_in(KEY("one"), "", "ann");
    assert_walks_in(KEY("two"), "bob", "out of order");
    ck_assert_str_eq(sandbox_read("kiosk/keys.tsv"), damaged);

    sandbox_write("kiosk/keys.tsv", "");
    sandbox_write("kiosk/renames.tsv", "ricotty-renames\t1\nold\tnew\nbob rob\n");
    assert_walks_in(KEY("two"), "bob", "out of order");
    sandbox_leave();
}
END_TEST

START_TEST(the_example_has_the_usual_limits)
{
    struct diagnostics diag = {0};
    struct house_rules usual, example;
    char *folder = support_source_path("src/kiosk");
    house_rules_parse(&usual, true, (struct source){0}, &diag);
    house_rules_load(&example, false, folder, &diag);
    ck_assert(diag.count == 0 && memcmp(&usual, &example, sizeof usual) == 0);
    free(folder);
}
END_TEST

SUITE(admission, a_key_keeps_its_name_and_no_other_gets_it_in_any_case,
      two_who_ask_at_once_get_one_name_and_one_key_gets_one,
      old_names_are_reserved_until_they_are_adopted, each_limit_has_its_refusal,
      those_at_the_name_prompt_keep_no_member_out, many_may_share_a_name_that_the_operator_gives,
      damaged_keys_shut_out_newcomers_only_and_are_never_written_over,
      the_example_has_the_usual_limits)
