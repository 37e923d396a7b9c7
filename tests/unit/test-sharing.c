/* Codes and packs: what goes in comes out, and what is damaged is refused. */
#include "tests/harness/support.h"

#include "model/catalogue/map-entry.h"
#include "model/io/error.h"
#include "model/map/code.h"
#include "model/map/map-file.h"
#include "model/map/pack.h"
#include "model/map/title.h"

static const char *const titles[] = {"A",          "Zoë & Léa",  "5 Mr. Cat",
                                     "a=b;[c] #d", "<b>猫&amp;", "%s"};

static RtPattern *random_pattern(GRand *chance)
{
    RtRect rect = {0};
    rect.width = g_rand_int_range(chance, 1, 60);
    rect.height = g_rand_int_range(chance, 1, 60);
    rect.x = g_rand_int_range(chance, 0, RT_MAP_SIDE - rect.width + 1);
    rect.y = g_rand_int_range(chance, 0, RT_MAP_SIDE - rect.height + 1);
    g_autofree RtGrid *grid = rt_grid_new(rect);
    const double density = g_rand_double(chance);
    for (gsize i = 0; i < rt_rect_area(rect); i++)
        grid->cells[i] = g_rand_double(chance) < density;
    const RtCell start = rt_rect_cell(rect, g_rand_int(chance) % MAX(rt_rect_area(rect), 1));
    rt_grid_set(grid, start, 1);
    return rt_pattern_new(grid, start);
}

static RtTrack random_track(GRand *chance)
{
    const guint moves = (guint)g_rand_int_range(chance, 1, 300);
    const RtTrack track = {g_malloc0(moves + 1), g_array_new(FALSE, FALSE, sizeof(RtStop))};
    for (guint i = 0; i < moves; i++) {
        track.route[i] = rt_move_letter((RtMove)g_rand_int_range(chance, 0, 4));
        const RtStop stop = {i, (guint)g_rand_int_range(chance, 0, RT_LONGEST_STOP_MS + 1)};
        if (i > 0 && g_rand_int_range(chance, 0, 6) == 0)
            g_array_append_val(track.stops, stop);
    }
    return track;
}

static void assert_same_map(const RtPattern *a, const RtPattern *b)
{
    g_autofree char *first = rt_map_format.print(a);
    g_autofree char *second = rt_map_format.print(b);
    g_assert_cmpstr(first, ==, second);
}

static void any_challenge_comes_back_from_its_code(void)
{
    g_autoptr(GRand) chance = g_rand_new_with_seed(1);
    for (guint i = 0; i < 600; i++) {
        g_autoptr(RtChallenge) sent = g_new0(RtChallenge, 1);
        sent->pattern = random_pattern(chance);
        sent->title = i % 7 < G_N_ELEMENTS(titles) ? g_strdup(titles[i % 7]) : NULL;
        sent->handle = i % 3 ? g_strdup(i % 2 ? "AB1" : "ЖÖЯ") : NULL;
        sent->speed = (RtSpeed)(i % RT_N_SPEEDS);
        sent->track = random_track(chance);
        g_autofree char *code = rt_challenge_print(sent);
        g_assert_true(g_regex_match_simple("^rolltrace:[A-Za-z0-9_-]+[0-9a-f]$", code, 0, 0));
        g_autoptr(RtChallenge) got = rt_challenge_parse(code, NULL);
        assert_same_map(got->pattern, sent->pattern);
        g_assert_cmpstr(got->title, ==, sent->title);
        g_assert_cmpstr(got->handle, ==, sent->handle);
        if (!sent->handle)
            continue;
        g_assert_cmpint(got->speed, ==, sent->speed);
        g_assert_cmpstr(got->track.route, ==, sent->track.route);
        g_assert_cmpmem(got->track.stops->data, got->track.stops->len * sizeof(RtStop),
                        sent->track.stops->data, sent->track.stops->len * sizeof(RtStop));
    }
}

static char *code_of(const char *name)
{
    g_autoptr(RtMapEntry) entry = rt_map_entry_new(name, NULL);
    g_autoptr(RtPattern) pattern = rt_map_entry_load(entry, NULL, NULL, NULL);
    return rt_challenge_print(&(RtChallenge){.pattern = pattern, .title = entry->title});
}

static void castle_is_short_and_the_worst_map_fits(void)
{
    g_autofree char *castle = code_of("bundled:castle");
    g_assert_cmpuint(strlen(castle), <=, 200);
    /* A surprise at every other cell costs the most bits. */
    g_autofree RtGrid *grid = rt_grid_new((RtRect){0, 0, RT_MAP_SIDE, RT_MAP_SIDE});
    for (gsize i = 0; i < rt_rect_area(grid->rect); i++) {
        const RtCell at = rt_rect_cell(grid->rect, i);
        grid->cells[i] = (at.x / 2 + 1) * (at.y + 1) % 2 == 1;
    }
    g_autoptr(RtPattern) worst = rt_pattern_new_from_top(grid);
    g_autofree char *route = g_strnfill(RT_CHALLENGE_MAX_MOVES + 1, 'R');
    g_auto(RtTrack) track = rt_track_new_non_stop(route, RT_SPEED_FAST);
    g_autofree char *code =
        rt_challenge_print(&(RtChallenge){worst, NULL, "ABC", RT_SPEED_FAST, track});
    g_autoptr(RtChallenge) got = rt_challenge_parse(code, NULL);
    assert_same_map(got->pattern, worst);
    g_assert_null(got->handle);
}

static void assert_refused(const char *code, const char *words)
{
    g_autoptr(GError) error = NULL;
    g_assert_null(rt_challenge_parse(code, &error));
    g_assert_nonnull(strstr(error->message, words));
}

static void every_cut_and_every_changed_character_is_refused(void)
{
    g_autofree char *code = code_of("bundled:key");
    for (gsize at = strlen(RT_CODE_SCHEME); code[at]; at++) {
        g_autofree char *cut = g_strndup(code, at);
        g_autofree char *holed = g_strconcat(cut, code + at + 1, NULL);
        assert_refused(cut, "cut short");
        assert_refused(holed, at + 8 < strlen(code) ? "changed on its way" : "This code ");
        g_autofree char *changed = g_strdup(code);
        for (changed[at] = '!'; changed[at] <= '~'; changed[at]++)
            if (changed[at] != code[at])
                assert_refused(changed,
                               rt_bits_is_digit(changed[at]) ? "changed on its way" : "This code ");
    }
    g_autofree char *longer = g_strconcat(code, "A", NULL);
    assert_refused(longer, "changed");
}

static void a_newer_code_and_a_title_that_is_a_path_are_named(void)
{
    g_autofree char *sum = g_compute_checksum_for_string(G_CHECKSUM_SHA256, "2AABx", -1);
    g_autofree char *newer = g_strdup_printf("rolltrace:2AABx%.8s", sum);
    assert_refused(newer, "newer version");

    g_autoptr(RtPattern) pattern = pattern_from("###/");
    g_auto(RtBits) bits = rt_bits_new(NULL);
    rt_code_put_pattern(&bits, pattern);
    rt_bits_put_text(&bits, "../x");
    rt_bits_put_text(&bits, "");
    g_autofree char *code = rt_code_encode(&bits);
    assert_refused(code, "“../x” has a slash");
}

static void a_code_is_found_in_a_message_as_mail_leaves_it(void)
{
    static const struct {
        const char *before;
        const char *within;
        const char *after;
    } messages[] = {
        {"", "", ""},
        {"Try rolltrace: it is fun!\n", "", " and tell me\nhow you did"},
        {"> Hi <", "\r\n> ", ">."},
        {"\xff ", "\u00a0\u200b\u00ad\t", "rolltrace:1AAA"},
    };
    g_autofree char *code = code_of("bundled:castle");
    for (gsize i = 0; i < G_N_ELEMENTS(messages); i++) {
        g_autofree char *message =
            g_strdup_printf("%sR%.59s%s%s%s", messages[i].before, code + 1, messages[i].within,
                            code + 60, messages[i].after);
        g_autofree char *found = rt_code_find(message, NULL);
        g_assert_cmpstr(found, ==, code);
    }
    g_autofree char *link = g_strconcat("rolltrace:/// ", strchr(code, ':') + 1, "\n", NULL);
    g_autoptr(RtMapEntry) entry = rt_map_entry_new(link, NULL);
    g_assert_cmpstr(entry->name, ==, code);
    g_autoptr(GError) error = NULL;
    g_assert_null(rt_code_find("Hello", &error));
    g_assert_error(error, RT_ERROR, RT_ERROR_MISSING);
}

static void a_code_is_read_after_a_chat_program_has_escaped_it_or_made_dashes(void)
{
    static const char *const changes[][2] = {
        {"_", "\\_"}, {"--", "—"}, {"--", "–"}, {"-", "\\-"}, {"-", "–"}};
    g_auto(RtBits) bits = rt_bits_new("AB_C--D_E-F");
    g_autofree char *code = rt_code_encode(&bits);
    g_autofree char *message = rt_code_set_for_message(code);
    g_auto(RtBits) linked = {0};
    g_assert_true(*message == '`' && rt_code_decode(message + 1, &linked, NULL));
    for (gsize i = 0; i < G_N_ELEMENTS(changes); i++) {
        g_autoptr(GString) changed = g_string_new(message);
        g_string_replace(changed, changes[i][0], changes[i][1], 0);
        g_autofree char *found = rt_code_find(changed->str, NULL);
        g_assert_cmpstr(found, ==, code);
    }
    for (const char *const *after = (const char *[]){"", " and have fun", NULL}; *after; after++) {
        g_autoptr(GString) eaten = g_string_append(g_string_new(code), *after);
        g_autoptr(GError) error = NULL;
        g_string_replace(eaten, "_", "", 0);
        g_assert_null(rt_code_find(eaten->str, &error));
        g_assert_nonnull(strstr(error->message, "changed on its way"));
    }
}

static void a_finished_run_wins_and_time_counts_only_at_one_speed(void)
{
    static const struct {
        const char *route;
        guint stop;
        RtSpeed speed;
        RtChallengeOutcome outcome;
    } answers[] = {
        {"RRRR", 0, RT_SPEED_CLASSIC, RT_CHALLENGE_WON},
        {"RRRR", 540, RT_SPEED_CLASSIC, RT_CHALLENGE_DRAWN},
        {"RRRR", 560, RT_SPEED_CLASSIC, RT_CHALLENGE_LOST},
        {"RRRR", 0, RT_SPEED_FAST, RT_CHALLENGE_DRAWN},
        {"RLRRRR", 0, RT_SPEED_FAST, RT_CHALLENGE_LOST},
        {"RRR", 0, RT_SPEED_CLASSIC, RT_CHALLENGE_LOST},
    };
    g_autoptr(RtPattern) pattern = pattern_from("#####/");
    g_auto(RtTrack) theirs = rt_track_new_non_stop("RRRR", RT_SPEED_CLASSIC);
    g_array_append_vals(theirs.stops, &(RtStop){1, 500}, 1);
    const RtChallenge challenge = {pattern, NULL, "ABC", RT_SPEED_CLASSIC, theirs};
    for (gsize i = 0; i < G_N_ELEMENTS(answers); i++) {
        g_auto(RtTrack) own = rt_track_new_non_stop(answers[i].route, answers[i].speed);
        g_array_append_vals(own.stops, &(RtStop){2, answers[i].stop}, 1);
        const RtFigures figures = rt_track_measure(&own, pattern, answers[i].speed);
        g_assert_cmpint(rt_challenge_judge(&challenge, &figures, answers[i].speed), ==,
                        answers[i].outcome);
    }
}

static void any_pack_comes_back_from_its_text(void)
{
    g_autoptr(GRand) chance = g_rand_new_with_seed(2);
    for (guint i = 0; i < 100; i++) {
        g_autoptr(RtPack) sent = rt_pack_new(titles[i % G_N_ELEMENTS(titles)]);
        for (guint count = i % 12 + 1; count > 0; count--) {
            g_autoptr(RtPattern) pattern = random_pattern(chance);
            rt_pack_add(sent, titles[g_rand_int(chance) % G_N_ELEMENTS(titles)], pattern);
        }
        g_autofree char *text = rt_pack_format.print(sent);
        g_autoptr(RtPack) got = rt_pack_format.parse(text, NULL, NULL);
        g_assert_cmpstr(got->title, ==, sent->title);
        g_assert_cmpuint(got->maps->len, ==, sent->maps->len);
        for (guint map = 0; map < got->maps->len; map++) {
            const RtPackedMap *a = &g_array_index(got->maps, RtPackedMap, map);
            const RtPackedMap *b = &g_array_index(sent->maps, RtPackedMap, map);
            g_assert_cmpstr(a->title, ==, b->title);
            assert_same_map(a->pattern, b->pattern);
        }
    }
}

static void a_pack_that_is_cut_newer_or_past_a_limit_is_refused(void)
{
    static const char *const faults[][3] = {
        {"version=1", "version=2", "newer version"},
        {"title=Class 3", "title=../x", "“../x” has a slash"},
        {"title=2 Hook", "title=..",
         "map 2 is cut short or damaged: the title “..” starts with a dot"},
        {"title=2 Hook", "title=a\\\\b", "has a slash"},
        {"title=2 Hook", "title=a\\nb", "not one line"},
        {"title=2 Hook", "title=", "cannot be empty"},
        {"maps=3", "maps=1001", "more than 1,000"},
        {"maps=3", "maps=2", "expected: 2, found: 3"},
        {"left=0", "left=512", "“left”"},
        {"start-y=0", "start-y=9", "“start-x”"},
    };
    g_autofree char *text = read_sample("sent", "1.rtpack");
    for (gsize i = 0; i < G_N_ELEMENTS(faults); i++) {
        g_autoptr(GString) damaged = g_string_new(text);
        g_assert_cmpuint(g_string_replace(damaged, faults[i][0], faults[i][1], 1), ==, 1);
        g_autofree char *said = reread(&rt_pack_format, damaged->str, -1);
        g_assert_true(g_str_has_prefix(said, "refused: ") && strstr(said, faults[i][2]));
    }
    for (gsize length = 0; length < strlen(text) - 1; length++) {
        g_autofree char *said = reread(&rt_pack_format, text, (gssize)length);
        g_assert_true(g_str_has_prefix(said, "refused: "));
    }
    g_autofree char *as_map = reread(&rt_map_format, text, -1);
    g_assert_nonnull(strstr(as_map, "this is a pack"));
}

static void the_released_pack_and_code_open_whole(void)
{
    g_autofree char *text = read_sample("sent", "1.rtpack");
    g_autofree char *again = reread(&rt_pack_format, text, -1);
    g_assert_cmpstr(again, ==, text);
    g_autofree char *message = read_sample("sent", "1.message");
    g_autofree char *code = rt_code_find(message, NULL);
    g_autoptr(RtChallenge) challenge = rt_challenge_parse(code, NULL);
    const RtFigures figures = rt_challenge_measure(challenge);
    g_assert_cmpstr(challenge->title, ==, "Steps");
    g_assert_cmpstr(challenge->handle, ==, "PET");
    g_assert_true(figures.tenths == 2000 && figures.moves == 18 && figures.time == 4200000);
}

static void titles_sort_naturally_and_are_made_valid(void)
{
    static const char *const order[] = {"2",     "02 a", "9 b",   "10",     "apple", "Éclair",
                                        "ecole", "Map",  "Map 2", "map 10", "Map2",  "zebra"};
    for (gsize i = 1; i < G_N_ELEMENTS(order); i++) {
        g_autofree char *before = rt_title_order_key(order[i - 1]);
        g_autofree char *after = rt_title_order_key(order[i]);
        g_assert_cmpstr(before, <, after);
    }
    g_autofree char *long_one = g_strnfill(RT_TITLE_MAX_BYTES + 1, 'a');
    const char *const unfit[] = {"../x", ". .", "", "a\tb", long_one};
    for (gsize i = 0; i < G_N_ELEMENTS(unfit); i++) {
        g_autofree char *mended = rt_title_make_valid(unfit[i]);
        g_assert_true(!rt_title_check(unfit[i], NULL) && rt_title_check(mended, NULL));
    }
}

int main(int argc, char **argv)
{
    start_tests(&argc, &argv);
    ADD_TEST(any_challenge_comes_back_from_its_code);
    ADD_TEST(castle_is_short_and_the_worst_map_fits);
    ADD_TEST(every_cut_and_every_changed_character_is_refused);
    ADD_TEST(a_newer_code_and_a_title_that_is_a_path_are_named);
    ADD_TEST(a_code_is_found_in_a_message_as_mail_leaves_it);
    ADD_TEST(a_code_is_read_after_a_chat_program_has_escaped_it_or_made_dashes);
    ADD_TEST(a_finished_run_wins_and_time_counts_only_at_one_speed);
    ADD_TEST(any_pack_comes_back_from_its_text);
    ADD_TEST(a_pack_that_is_cut_newer_or_past_a_limit_is_refused);
    ADD_TEST(the_released_pack_and_code_open_whole);
    ADD_TEST(titles_sort_naturally_and_are_made_valid);
    return g_test_run();
}
