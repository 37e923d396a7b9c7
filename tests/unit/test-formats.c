/* Reading and writing every format. */
#include "tests/harness/support.h"

#include "editor/model/document/recovery.h"
#include "model/craps/history.h"
#include "model/craps/roster-file.h"
#include "model/io/error.h"
#include "model/io/number.h"
#include "model/map/map-file.h"
#include "model/run/records-file.h"
#include "model/store/preferences.h"

/* A result that starts with "line" is the beginning of the refusal. */
typedef struct {
    const char *text;
    const char *result;
} Case;

#define ROSTER "Ida\t1250\t30\nKai\t7\t-12\n"
#define SCORES "IDA 193.8\nKAI 75.0\n"
#define MAP "7 1\n6 1\n6 2\n"

static void assert_cases(const RtFormat *format, const Case *cases, gsize count)
{
    for (gsize i = 0; i < count; i++) {
        g_autofree char *result = reread(format, cases[i].text, -1);
        const gboolean refusal =
            g_str_has_prefix(cases[i].result, "line") || g_str_has_prefix(cases[i].result, "there");
        g_autofree char *expected =
            g_strconcat(refusal ? "refused: file.txt: " : "", cases[i].result, NULL);
        if (refusal ? !g_str_has_prefix(result, expected) : !g_str_equal(result, expected)) {
            g_autofree char *shown = g_strescape(cases[i].text, NULL);
            g_test_message("%s gave %s", shown, result);
            g_test_fail();
        }
    }
}

static void rosters_as_people_have_them(void)
{
    static const Case cases[] = {
        {ROSTER, ROSTER},
        {"", ""},
        {"name,balance,gain\n", ""},
        {"Ida 1250 30\nKai   7   -12", ROSTER},
        {"Ida, 1250, 30\r\n\r\n,,\r\nKai,7,-12,\r\n", ROSTER},
        {"Ida\t\t1250\t30\rKai\t\t7\t\t-12\r", ROSTER},
        {"\"Ida\",\"$1,250\",\"+30\"\n\"Kai\",7.00,−12\n", ROSTER},
        {"Ida $1,250 +30\nKai 7,00 -$12\n", ROSTER},
        {"Ida;1.250,00;30\nKai;7;($12)\n", ROSTER},
        {"Ida\t1\u00a0250\t30\nKai\t7\t-12\n\t0\t0\n 0 0\n0 0\n", ROSTER},
        {"GAIN\tNote\tPlayer\tBalance\n30\t\tIda\t1250\n-12\tshy\tKai\t7\n", ROSTER},
        {"Club night 3 2024\nPlayer Name  Balance  Gain\nIda 1250 30\nKai 7 -12\n", ROSTER},
        {"Balance and gain of each player\nSeason 12\n\n" ROSTER, ROSTER},
        {",Name,Balance ($),Gain\n0,Ida,1250,30\n1,Kai,7,-12\n", ROSTER},
        {"\tIda\t1250\t30\n\tKai\t7\t-12\n", ROSTER},
        {"Jo van Dam 5 6\n50 Cent 1 2\nTeam 4,3,3\n",
         "Jo van Dam\t5\t6\n50 Cent\t1\t2\nTeam 4\t3\t3\n"},
        {"ida 1 2\nIda 3 4\n\"Li, \"\"J\"\"\",5,6\n", "ida\t1\t2\nIda\t3\t4\nLi, \"J\"\t5\t6\n"},
        {"<i>A&B%n_ -1000000000000000 0\n", "<i>A&B%n_\t-1000000000000000\t0\n"},
        {"Jos\xe9 \x80 1 2\n", "José €\t1\t2\n"},
        {"Ida\t1.25E+03\t3,0e1\nKai\t70E-1\t-1.2E+01\n", ROSTER},
        {"Room 1E2 5 6\n", "Room 1E2\t5\t6\n"},
        {"Ida\t1.25E+01\t0\n", "line 1: “1.25E+01” has cents"},
        {"Ida\t1E+999\t0\n", "line 1: “1E+999” is past the limit"},
        {"A\t1\t0\nB\t2\t0\nC\t3\t0\n", "A\t1\t0\nB\t2\t0\nC\t3\t0\n"},
        {"Ida 1 2\nKai 7.25 0\n", "line 2: “7.25” has cents"},
        {"Ida;2.000;0\n", "line 1: “2.000” could be"},
        {"Ida 1 2\nKai 7\n", "line 2: a field is missing"},
        {"Ida 1,250\n", "line 1: a field is missing"},
        {"Ida 1 2\nKai 7 8 9\n", "line 2: “9” is one field too many"},
        {"Name,Balance,Gain\nIda,1,250,30\n", "line 2: “30” is one field too many"},
        {"Ida 1 2 Kai 3 4\n", "line 1: “Kai” is one field too many"},
        {"Ida\t1l0\t2\n", "line 1: “1l0” is not a number"},
        {"Ida 1 2\n\nIda 3 4\n", "line 3: the name “Ida” is given twice"},
        {"Ida 1 2\n\t3\t4\n", "line 2: the row has money but no name"},
        {ROSTER "Summe\t1257\t18\n", "line 3: the last row totals"},
        {"Ida 1 2\nKai 3 4\nClub 4 6\n", "line 3: the last row totals"},
        {"Ida 1000000000000001 0\n", "line 1: “1000000000000001” is past the limit"},
        {"Name;Gain;Cash\nIda;30;1250\n", "line 1: the header names only some"},
        {"\"Ida 1 2\n", "line 1: a quotation mark"},
        {"\"Ida\nLee\"\t1\t2\n", "line 1: a quotation mark"},
        {"Dear diary\nthe dice were kind\n", "line 1: "},
        {"\xef\xbb\xbfIda 1 2\nJos\xe9 3 4\n", "line 2: this is not text"},
    };
    assert_cases(&rt_roster_format, cases, G_N_ELEMENTS(cases));
}

static void scores_as_people_have_them(void)
{
    static const Case cases[] = {
        {SCORES, SCORES},
        {"\n\n", ""},
        {"KAI 75\nIDA 193,75\n", SCORES},
        {"193.8\tIDA\n\n74.95\tKAI\n", SCORES},
        {"High scores\nScore;Date;Handle\n193,8;May;IDA\n75;June;KAI\n", SCORES},
        {"IDA,193.8\nKAI, 75.04\n", SCORES},
        {"IDA 1.938E+02\nKAI 7.5E+01\n", SCORES},
        {"12 1E2\n", "1E2 12.0\n"},
        {"12 34\n", "12 34.0\n"},
        {"12 34\n99 KAI\n", "KAI 99.0\n34 12.0\n"},
        {"b 5\nMary Jo -0.25\n,5\n", "b 5.0\n??? 5.0\nMary Jo -0.3\n"},
        {"A 1\nB 2\nC 3\nD 4\nE 5\nF 6\nG 7\nH 8\nI 9\nJ 1\nK 10\n",
         "K 10.0\nI 9.0\nH 8.0\nG 7.0\nF 6.0\nE 5.0\nD 4.0\nC 3.0\nB 2.0\nA 1.0\n"},
        {SCORES "LEO 200.01\n", "line 3: “200.01” is over 200"},
        {SCORES "LEO inf\n", "line 3: “inf” is not a number"},
        {SCORES "LEO\n", "line 3: a field is missing"},
        {"1 IDA 193.8\n", "line 1: "},
        {"A, , 2\n", "line 1: a field is missing"},
        {"193.8 IDA\n75 KAI\n300 LEO\n", "line 3: “300” is over 200"},
    };
    assert_cases(&rt_scores_format, cases, G_N_ELEMENTS(cases));
}

static void maps_as_people_have_them(void)
{
    static const Case cases[] = {
        {MAP, MAP},
        {"7 1\n6 2\n7 1\n6 1", MAP},
        {"[[7, 1], [6, 1],\n (6,2)]\n", MAP},
        {"7,1 6,1 6,2 -1,-1\n", MAP},
        {"7,0;1,0\n6.0;1.0\n6e0;2.000\n", MAP},
        {"####\n# hook\n7 1 # start\n6 1\n6 2\n####\n", MAP},
        {"A hook\n3\n" MAP "-1 -1\n", MAP},
        {"id,Y,Column\n1,1,7\n2,1,6\n3,2,6\n", MAP},
        {"\n......##\n      #.\n", "6 1\n7 1\n6 2\n"},
        {"\n\nLevel 7\n\n.#\n##\nby me\n", "1 1\n0 2\n1 2\n"},
        {"511 511\n", "511 511\n"},
        {"x,y\n,2\n4,2\n4,3\n", "line 2: a cell needs two numbers"},
        {"1,1\n#N/A,2\n", "line 2: “#N/A” is not a number"},
        {"", "there are no cells"},
        {"x y\n", "there are no cells"},
        {"4\n" MAP, "line 1: this line counts 4"},
        {MAP "9", "line 4: a cell needs two numbers"},
        {"(1, 2, 3) (4, 5, 6)\n", "line 1: a cell needs two numbers"},
        {MAP "0 -1\n", "line 4: coordinates run"},
        {"512 0\n", "line 1: coordinates run"},
        {"1 4294967296\n", "line 1: coordinates run"},
        {MAP "2.5 1\n", "line 4: “2.5” is not a whole number"},
        {MAP "-1 -1\n5 5\n", "line 5: there are cells after"},
        {"3 2\n###\n#.#\n", "line 1: this could be"},
    };
    assert_cases(&rt_map_format, cases, G_N_ELEMENTS(cases));
}

static void encodings_and_line_ends_change_nothing(void)
{
    static const char *const encodings[][2] = {{"UTF-8", ""},
                                               {"UTF-8", "\ufeff"},
                                               {"UTF-16LE", "\ufeff"},
                                               {"UTF-16BE", "\ufeff"},
                                               {"WINDOWS-1252", ""}};
    static const char *const ends[] = {"\n", "\r\n", "\r", "\r\r\n"};
    static const Case rarer[] = {{"7 1\xc2\x85"
                                  "6 1\u20286 2\u2029\x1a",
                                  MAP},
                                 {"7\f1\n6\v1\n6 2\x1a", MAP}};
    assert_cases(&rt_map_format, rarer, G_N_ELEMENTS(rarer));
    const struct {
        const RtFormat *format;
        const char *text;
    } files[] = {{&rt_roster_format, "Zoë\t1\t2\n" ROSTER},
                 {&rt_scores_format, SCORES},
                 {&rt_map_format, MAP}};
    for (gsize i = 0; i < G_N_ELEMENTS(files) * G_N_ELEMENTS(encodings) * G_N_ELEMENTS(ends); i++) {
        g_autoptr(GString) text = g_string_new(files[i % 3].text);
        g_string_replace(g_string_prepend(text, encodings[i % 5][1]), "\n", ends[i % 4], 0);
        gsize size = 0;
        g_autofree char *bytes =
            g_convert(text->str, -1, encodings[i % 5][0], "UTF-8", NULL, &size, NULL);
        g_autofree char *result = reread(files[i % 3].format, bytes, (gssize)size);
        g_assert_cmpstr(result, ==, files[i % 3].text);
    }
    g_autofree char *unmarked = reread(&rt_map_format,
                                       "1\0 \0"
                                       "2\0",
                                       6);
    g_assert_nonnull(strstr(unmarked, "line 1: this is not text"));
}

static void rosters_have_limits(void)
{
    g_autoptr(GString) text = g_string_new(NULL);
    for (int i = 0; i < RT_ROSTER_LIMIT; i++)
        g_string_append_printf(text, "%064d\t1\t%d\n", i, i);
    g_autofree char *full = reread(&rt_roster_format, text->str, -1);
    g_assert_cmpstr(full, ==, text->str);
    g_autofree char *crowded = reread(&rt_roster_format, g_string_append(text, "x 1 1\n")->str, -1);
    g_assert_nonnull(strstr(crowded, "line 1001: there are more than 1,000"));
    g_autofree char *wordy = reread(&rt_roster_format, g_string_prepend_c(text, 'x')->str, -1);
    g_assert_nonnull(strstr(wordy, "line 1: a name has at most 64"));
}

static void random_name(GRand *randomness, char *name, int number)
{
    static const char *const parts[] = {"a", "É", " b", "7",  ";",    ",",      "\"",     "#",
                                        "$", "-", ".",  " 5", "name", " score", "\u00a0x"};
    g_autoptr(GString) text = g_string_new(NULL);
    for (int n = g_rand_int_range(randomness, 1, 5); n > 0; n--)
        g_string_append(text, parts[g_rand_int_range(randomness, 0, G_N_ELEMENTS(parts))]);
    g_snprintf(name, RT_NAME_SIZE, "%s%d",
               text->str + (text->str[0] == ' ' ? 1 : rt_text_space(text->str)), number);
}

static void assert_round_trip(const RtFormat *format, gconstpointer value)
{
    g_autofree char *text = format->print(value);
    g_autofree char *again = reread(format, text, -1);
    g_assert_cmpstr(again, ==, text);
}

static void whatever_is_written_reads_back(void)
{
    g_autoptr(GRand) randomness = g_rand_new_with_seed(3);
    for (int round = 0; round < 1000; round++) {
        g_autoptr(RtRoster) roster = rt_roster_new_empty();
        g_autoptr(GHashTable) histories = rt_histories_format.fresh();
        RtRecords *records = rt_records_format.fresh();
        RtScores scores = {0};
        for (int i = g_rand_int_range(randomness, 0, 12); i > 0; i--) {
            char name[RT_NAME_SIZE];
            random_name(randomness, name, i + 10);
            const int tenths = g_rand_int_range(randomness, -3000, 2001);
            rt_roster_append(roster, name, (gint64)g_rand_double_range(randomness, -1e15, 1e15),
                             tenths);
            rt_scores_enter(&scores, name, tenths);
            g_auto(RtTrack) track = rt_track_new_non_stop("UDLR", (RtSpeed)(i % RT_N_SPEEDS));
            if (track.stops && i % 3)
                g_array_append_vals(track.stops, &(RtStop){(guint)i % 3, (guint)ABS(tenths)}, 1);
            rt_records_add(records, "map", (RtSpeed)(i % RT_N_SPEEDS),
                           &(RtRecord){i % 2 ? name : NULL, name, g_rand_int(randomness), track,
                                       tenths, (guint)i % 3});
            rt_records_ensure_profile(records, name)->last_map =
                g_strconcat("/a%\xff/", name, NULL);
            RtGame game = {0};
            const RtOutcome outcome = rt_game_play(&game, rt_dice_roll(randomness), tenths);
            rt_history_count_roll(rt_histories_ensure(histories, name), &game, outcome,
                                  -RT_MONEY_LIMIT);
        }
        g_autoptr(RtPattern) pattern =
            random_blob(randomness, RT_MAP_SIDE, (guint)g_rand_int_range(randomness, 1, 60));
        assert_round_trip(&rt_roster_format, roster);
        assert_round_trip(&rt_scores_format, &scores);
        assert_round_trip(&rt_histories_format, histories);
        assert_round_trip(&rt_records_format, records);
        if (round % 10 == 0)
            assert_round_trip(&rt_map_format, pattern);
        if (round % 10 == 0)
            assert_round_trip(&rt_draft_format,
                              &(RtDraft){pattern, 48, 512, (char *)"/a b/\xff.txt", (char *)"0a"});
        rt_records_format.free(records);
    }
}

/* The samples are what released versions wrote: each must open whole, for good. */
static void released_samples_still_open(void)
{
    const struct {
        const char *name;
        const RtFormat *format;
    } samples[] = {
        {"players.txt", &rt_roster_format},  {"score.txt", &rt_scores_format},
        {"trace.txt", &rt_map_format},       {"craps.ini", &rt_histories_format},
        {"records.ini", &rt_records_format}, {"preferences.ini", &rt_preferences_format},
        {"draft.ini", &rt_draft_format},
    };
    for (gsize n = 0; n < 2 * G_N_ELEMENTS(samples); n++) {
        const gsize i = n / 2;
        g_autofree char *contents = read_sample(n % 2 ? "2" : "1", samples[i].name);
        const gboolean records = samples[i].format == &rt_records_format;
        g_autoptr(GString) text = g_string_new(contents);
        if (records)
            g_string_replace(text, "version=1", "version=2", 1);
        g_autofree char *again = reread(samples[i].format, contents, -1);
        g_assert_cmpstr(again, ==, text->str);
        if (!g_str_has_suffix(samples[i].name, ".ini"))
            continue;
        g_autofree char *future =
            reread(samples[i].format,
                   records ? "[Roll & Trace]\nversion=3\n" : "[Roll & Trace]\nversion=2\n", -1);
        g_assert_nonnull(strstr(future, "a newer version"));
    }
}

#define RING "0 0\n1 0\n2 0\n3 0\n0 1\n3 1\n0 2\n1 2\n2 2\n3 2\n"
#define HOOK "0 0\n1 0\n1 1\n"

static void pictures_as_people_draw_them(void)
{
    static const Case cases[] = {
        {"####\n#SE#\n####\n", RING},
        {"; 1\n####\n#@$#\n####\nTitle: Box #1\n", RING},
        {"# A ring\n####\n#  #\n####\n#2\n", RING},
        {"S##\n#.#\n", "1 0\n2 0\n0 1\n2 1\n"},
        {"XXXX\nX  X\nXXXX\n", RING},
        {"Maze\nXXXX\nXSEX\nXXXX\nby Rex\n", RING},
        {"!Name: Hook\nOO.\n.O.\n", HOOK},
        {"██\n █\n", HOOK},
        {"**\n *\n", HOOK},
        {"1111\n1001\n1111\n", RING},
        {"Ring\n\n1 1 1 1\n1 0 0 1\n1 1 1 1\n\n", RING},
        {"1\t1\t0\n0\t1\t0\n", HOOK},
        {"\"1\";\"1\";\"0\"\n\"0\";\"1\";\"0\"\n", HOOK},
        {"[[1, 1, 0],\n [0, 1, 0]]\n", HOOK},
        {"1.0,1.0,0.0\n0.0,1.0,0.0\n", HOOK},
        {"1.00e+00 1.00e+00 0.00e+00\n0.00e+00 1.00e+00 0.00e+00\n", HOOK},
        {"1,1,1,1\n1,,,1\n1,1,1,1\n", RING},
        {"1\t1\t0\n\t1\t\n", HOOK},
        {"0,0,\n1,0,\n1,1,\n", HOOK},
        {"n/a,1,1,1\n1,0,0,1\n1,1,1,1\n", "line 1: this row holds something"},
        {"1111\n10x1\n1111\n", "line 2: this row holds something"},
        {"0 0\n1 0\n1 1\n", HOOK},
        {"0,0 1,0\n1,0 1,1\n", HOOK},
        {"(0 0) (1 0)\n(1 0) (1 1)\n", HOOK},
        {"x,y,z\n0,0,0\n1,0,0\n1,1,0\n", HOOK},
        {"10 11\n11 11\n", "10 11\n11 11\n"},
        {"# -----\nid,x,y\n1,7,1\n2,6,1\n3,6,2\n", MAP},
        {"-----\n" MAP, MAP},
        {"000\n000\n", "there are no cells"},
        {"4 3\n1 1 1 1\n1 0 0 1\n1 1 1 1\n", "line 1: this could be"},
        {"#\t#\n###\n", "line 1: a tab has no fixed width"},
        {"1 1 1\n1 0\n1 1 1 1\n", "line 1: a cell needs two numbers"},
    };
    assert_cases(&rt_map_format, cases, G_N_ELEMENTS(cases));
    static const char *const mixed[] = {"XXX\nOOO\n", "+--+\n|  |\n+--+\n", "-XX-\n----\n"};
    for (gsize i = 0; i < G_N_ELEMENTS(mixed); i++) {
        g_autofree char *result = reread(&rt_map_format, mixed[i], -1);
        g_assert_nonnull(strstr(result, "the picture has several marks"));
    }
}

static void assert_notes(const RtFormat *format, const char *text, const char *notes)
{
    g_auto(RtReadReport) reading = {0};
    format->free(format->parse(text, &reading, NULL));
    g_assert_true(notes ? g_str_has_prefix(reading.notes, notes) : !reading.notes);
}

static void what_a_map_passes_over_is_told(void)
{
    assert_notes(&rt_map_format, "####\n#SS@#\n####\n", "line 2: skipped the marks “S@”");
    assert_notes(&rt_map_format, "XX\nThe end\n", "line 2: skipped the title “The end”");
    assert_notes(&rt_map_format, "# size\n8 3\n" MAP, "line 2: the start, 8 3, is a lone cell");
    assert_notes(&rt_map_format, MAP "9 9\n", NULL);
    assert_notes(&rt_map_format, "XX\n.X\n", NULL);
}

#define HEAD "[Roll & Trace]\nversion=1\n"
#define RECORD                                                                                     \
    "map=m\nspeed=fast\nhandle=IDA\nscore=9.0\nmoves=1\ndate=2027-01-01T00:00:00Z\nroute=U\n"

static void a_damaged_entry_costs_only_itself(void)
{
    static const char *const damaged[] = {"[Record 7]\nmap=m\n",
                                          "[Record 7]\n" RECORD "no sign\n",
                                          "[Record 7\n" RECORD,
                                          "[Record 1]\n" RECORD "route=X\n",
                                          "[Record 7]\n" RECORD "stops=1:5;\n",
                                          "[Record 7]\n" RECORD "route=UU\nstops=1:5001;\n",
                                          "[Record 7]\n" RECORD "route=UUU\nstops=2:1;1:1;\n",
                                          "[Record 7]\n" RECORD "route=UU\nstops=0:1;\n",
                                          "[Player 1]\nname=Ida\nhandle=TOOLONG\n"};
    g_autofree char *whole = reread(&rt_records_format, HEAD "[Record 1]\n" RECORD, -1);
    g_assert_nonnull(strstr(whole, "handle=IDA"));
    for (gsize i = 0; i < G_N_ELEMENTS(damaged); i++) {
        g_autofree char *text = g_strconcat(HEAD, damaged[i], "[Record 1]\n" RECORD, NULL);
        g_autofree char *result = reread(&rt_records_format, text, -1);
        g_assert_cmpstr(result, ==, whole);
        assert_notes(&rt_records_format, text, "line 3: skipped a damaged entry: ");
    }
    g_autoptr(GString) padded = g_string_new(whole);
    g_string_replace(padded, "\n", " \n", 0);
    g_autofree char *trimmed = reread(&rt_records_format, padded->str, -1);
    g_assert_cmpstr(trimmed, ==, whole);
    assert_notes(&rt_histories_format, HEAD "[Player 1]\nname=Ida\ngames=x\n",
                 "line 3: skipped a damaged entry: “games”");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD_TEST(rosters_as_people_have_them);
    ADD_TEST(scores_as_people_have_them);
    ADD_TEST(maps_as_people_have_them);
    ADD_TEST(encodings_and_line_ends_change_nothing);
    ADD_TEST(rosters_have_limits);
    ADD_TEST(whatever_is_written_reads_back);
    ADD_TEST(released_samples_still_open);
    ADD_TEST(pictures_as_people_draw_them);
    ADD_TEST(what_a_map_passes_over_is_told);
    ADD_TEST(a_damaged_entry_costs_only_itself);
    return g_test_run();
}
