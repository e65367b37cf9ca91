/* Flags, help and the engine, through pipes. */
#include <sys/resource.h>

#include "support/command.h"

TEST(every_command_has_help_and_a_version)
{
    static const char *const commands[] = {
        "",       "donkey", "dhumbal", "kazhutha", "JHYAP", "engine", "resume", "history", "export",
        "replay", "stats",  "lobby",   "arena",    "learn", "daily",  "review", "puzzles"};
    for (int i = 0; i < COUNT_OF(commands); i++) {
        ran result = run_taas("%s --help", commands[i]);
        assert_int_equal(result.status, 0);
        assert_contains(result.out, "Usage: taas");
        result = run_taas("%s --version", commands[i]);
        assert_string_equal(result.out, "taas " TAAS_VERSION "\n");
    }
}

TEST(a_bad_flag_or_value_exits_2_and_says_what_is_allowed)
{
    static const char *const cases[][2] = {
        {"poker", "donkey, dhumbal"},
        {"jut poker", "no command \"jut\""},
        {"learn jut poker", "too many"},
        {"--frob", "--speed"},
        {"donkey -x", "--players"},
        {"donkey extra", "too many"},
        {"donkey --players", "needs a value"},
        {"donkey --ascii=1", "takes no value"},
        {"--help=x", "--help takes no value."},
        {"donkey --vers=", "--version takes no value."},
        {"donkey --se 1", "--se is ambiguous: it could be --seats or --seed."},
        {"arena donkey --j=2", "--j is ambiguous: it could be --jobs or --json."},
        {"arena donkey --seed", "--seed needs a value"},
        {"donkey --seed -5 --tim", "--timer needs a value"},
        {"donkey --=1", "no option --=1 here"},
        {"donkey --ascii -players 4", "no option -players here"},
        {"donkey -й", "no option -й here"},
        {"donkey --players 9", "3 to 8"},
        {"dhumbal --players six", "2 to 5"},
        {"donkey --bots brutal", "easy, medium or hard"},
        {"donkey --seats Asha,hard", "3 to 8"},
        {"donkey --seats a,b,c --players 4", "lists 3"},
        {"donkey --rules target=50", "last-card, first-round, ask or aces"},
        {"donkey --rules rummy", "standard, kazhutha or bhabhi"},
        {"dhumbal --rules target=60", "100, 50, 150 or 200"},
        {"donkey --timer 20", "15, 30, 45, 60, 90 or 120"},
        {"donkey --seed -1", "whole number"},
        {"learn rummy", "donkey, dhumbal, jutpatti or kitti"},
        {"daily rummy", "donkey, dhumbal, jutpatti or kitti"},
        {"review " SAMPLES "donkey-1.record --playouts 0", "from 1 to"},
        {"review " SAMPLES "donkey-1.record --seat nobody", "no seat"},
        {"resume seven", "taas history"},
        {"export", "needs ID"},
        {"stats --seed 1", "--json"},
        {"donkey --speed warp", "slow, normal, fast or instant"},
        {"--theme \"$(printf '\\033[2J')\"", "not \"[2J\""},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const ran result = run_taas("%s", cases[i][0]);
        assert_int_equal(result.status, 2);
        assert_contains(result.err, cases[i][1]);
        assert_string_equal(result.out, "");
    }
}

TEST(a_game_and_a_rule_can_be_named_as_the_menu_names_them)
{
    static const char *const cases[][2] = {
        {"jut patti --seed 3", "Jut Patti, deal 1"},
        {"jut-patti --seed 3", "Jut Patti, deal 1"},
        {"'Jut Patti' --seed 3", "Jut Patti, deal 1"},
        {"jut patti --help", "Usage: taas jutpatti"},
        {"learn jut patti", "Jut Patti"},
        {"arena jut patti --seats easy,easy --matches 1", "easy"},
        {"kitti --rules 2-3-5=on", "2-3-5"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        sandbox_enter();
        const ran result = run_taas("%s", cases[i][0]);
        assert_int_equal(result.status, 0);
        assert_contains(result.out, cases[i][1]);
    }
}

TEST(closed_input_is_input_that_has_ended)
{
    static const char *const commands[] = {"", "donkey --seed 1", "learn dhumbal", "engine"};
    for (int i = 0; i < COUNT_OF(commands); i++) {
        sandbox_enter();
        char *usual = strdup(run_taas("%s", commands[i]).out);
        sandbox_enter();
        const ran result = run_taas("%s <&-", commands[i]);
        assert_int_equal(result.status, 0);
        assert_string_equal(result.out, usual);
        free(usual);
    }
}

TEST(closed_output_and_unreadable_input_are_reported)
{
    static const char *const cases[][2] = {
        {"--help >&-", "output could not be written"},
        {"donkey >&-", "output could not be written"},
        {"dhumbal <&- >&-", "output could not be written"},
        {"engine </", "input cannot be read"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const ran result = run_taas("%s", cases[i][0]);
        assert_int_equal(result.status, 1);
        assert_contains(result.err, cases[i][1]);
    }
}

/* Requests are written with single quotes here. */
static const char *engine(const char *requests)
{
    char *text = strdup(requests);
    for (char *quote = text; (quote = strchr(quote, '\''));)
        *quote = '"';
    file_write(sandbox_path("in"), text, strlen(text));
    free(text);
    const ran result = run_taas("engine <'%s'", sandbox_path("in"));
    assert_int_equal(result.status, 0);
    return result.out;
}

#define SMALL_DEAL                                                                                 \
    "{'cmd':'new','game':'donkey','players':3,'seed':1,"                                           \
    "'deal':{'hands':[['as','4♥'],['2S','TD'],['9D']]}}\n"

TEST(the_engine_plays_a_position)
{
    const char *out = engine("\uFEFF" SMALL_DEAL "\r\n  \n{'cmd':'legal','seat':0}\r\n"
                             "{'cmd':'bot','seat':0,'level':'hard','seed':1,'playouts':50}\n"
                             "{'cmd':'move','seat':0,'move':'  PLAY  a♠ '}\n{'cmd':'state'}");
    assert_lacks(out, "false");
    assert_contains(out, "\"moves\":[\"play AS\",\"ask 1\",\"ask 2\"]");
    assert_contains(out, "\"move\":\"");
    assert_contains(out,
                    "\"events\":[{\"type\":\"lead\",\"seat\":0,\"count\":1,\"cards\":[\"AS\"]}]");
    assert_contains(out, "\"table\":[{\"seat\":0,\"card\":\"AS\"}]");
    assert_contains(out, "\"hands\":[[\"4H\"],[\"2S\",\"10D\"],[\"9D\"]]");

    out = engine(SMALL_DEAL "{'cmd':'view','seat':2}\n");
    assert_contains(out, "\"hand\":[\"9D\"]");
    assert_lacks(out, "10D");
    assert_lacks(out, "seed");
}

TEST(the_engine_takes_presets_and_numbers_for_rules)
{
    assert_contains(
        engine("{'cmd':'new','game':'donkey','players':3,'rules':{'ask':'off','preset':"
               "'bhabhi'}}\n{'cmd':'state'}"),
        "{\"last-card\":\"draw\",\"first-round\":\"free\",\"ask\":\"off\",\"aces\":\"4\"}");
    assert_contains(
        engine("{'cmd':'new','game':'dhumbal','players':2,'rules':{'target':50}}\n{'cmd':'state'}"),
        "\"target\":\"50\"");
}

#define NEW_DONKEY "{'cmd':'new','game':'donkey','players':3,"

static bool deal_alike(const char *one_seed, const char *other_seed)
{
    char requests[200];
    snprintf(requests, sizeof requests, NEW_DONKEY "'seed':%s}\n{'cmd':'state'}", one_seed);
    char *one = strdup(engine(requests));
    assert_lacks(one, "error");
    snprintf(requests, sizeof requests, NEW_DONKEY "'seed':%s}\n{'cmd':'state'}", other_seed);
    const bool alike = strcmp(one, engine(requests)) == 0;
    free(one);
    return alike;
}

TEST(the_engine_takes_every_seed_that_the_command_line_does)
{
    assert_true(deal_alike("18446744073709551615", "-1"));
    assert_true(deal_alike("'18446744073709551615'", "-1"));
    assert_true(deal_alike("9223372036854775808", "-9223372036854775808"));
    assert_true(deal_alike("1e3", "1000"));
    assert_false(deal_alike("18446744073709551614", "18446744073709551615"));
    assert_lacks(engine(SMALL_DEAL "{'cmd':'bot','seat':0.0,'seed':18446744073709551615}"),
                 "error");
}

TEST(an_unknown_field_may_hold_a_number_of_any_size)
{
    const char *out = engine(SMALL_DEAL "{'id':[1e999 , -99999999999999999999],'a':'\\' 1e999\\\\',"
                                        "'cmd':'legal','seat':0}");
    assert_contains(out, "\"moves\":[\"play AS\"");
}

TEST(a_refused_request_names_the_cause_and_changes_nothing)
{
    static char long_line[70000];
    memset(long_line, 'x', sizeof long_line - 1);
    static char deep_line[3000];
    memset(deep_line, '[', sizeof deep_line - 1);
    const char *const cases[][2] = {
        {"{", "not JSON"},
        {"[]", "JSON object"},
        {"{'cmd':'\xff'}", "not JSON"},
        {"{'cmd':7}", "must be a string"},
        {"{'cmd':'deal'}", "new, legal"},
        {"{'cmd':'legal','seat':3}", "0 to 2"},
        {"{'cmd':'view'}", "missing"},
        {"{'cmd':'move','seat':0,'move':'throw AS'}", "not a Donkey move"},
        {"{'cmd':'move','seat':0,'move':'play a♠♠♠♠♠♠♠♠♠'}", "not a card"},
        {"{'cmd':'move','move':'play AS'}", "needs a seat"},
        {"{'cmd':'bot','seat':1}", "not the turn"},
        {"{'cmd':'bot','seat':0,'playouts':0}", "playouts"},
        {"{'cmd':'next'}", "not over"},
        {"{'cmd':'new','game':'rummy','players':3}", "donkey, dhumbal, jutpatti or kitti"},
        {"{'cmd':'new','game':'dhumbal','players':6}", "2 to 5"},
        {"{'cmd':'new','game':'donkey','players':3,'rules':{'trumps':'on'}}", "no rule"},
        {"{'cmd':'new','game':'donkey','players':3,'scores':[4,0,0]}", "impossible"},
        {"{'cmd':'new','game':'dhumbal','players':2,'scores':[100,0]}", "impossible"},
        {"{'cmd':'new','game':'donkey','players':3,'deal':{'hands':[['AS'],['AS'],['2S']]}}",
         "twice"},
        {"{'cmd':'new','game':'donkey','players':3,'deal':{'hands':[['3S'],['4S'],['2S']]}}",
         "Nobody holds AS"},
        {"{'cmd':'new','game':'donkey','players':3,'deal':{'hands':[['AS'],[],['2S']]}}",
         "no cards"},
        {"{'cmd':'new','game':'dhumbal','players':2,'deal':{'hands':[['AS'],['2S']]}}", "floor"},
        {"{'cmd':'legal','seat':'0'}", "whole number"},
        {"{'cmd':'legal','seat':0.5}", "whole number"},
        {"{'cmd':'view','seat':-1}", "0 to 2"},
        {"{'cmd':'move','seat':4294967296,'move':'play AS'}", "0 to 2"},
        {"{'cmd':'move','seat':0,'move':['play AS']}", "must be a string"},
        {"{'cmd':'move','seat':0,'move':'ask 7'}", "no such seat"},
        {"{'cmd':'move','seat':0,'move':'play AS as'}", "twice"},
        {"{'cmd':'bot','seat':0,'level':2}", "must be a string"},
        {"{'cmd':'next','cmd':'state'}", "only once"},
        {"{'cmd':'new','game':'donkey','players':2}", "3 to 8"},
        {"{'cmd':'new','game':'donkey','players':259}", "3 to 8"},
        {"{'cmd':'new','game':'donkey','players':'3'}", "whole number"},
        {NEW_DONKEY "'seed':'x'}", "whole number"},
        {NEW_DONKEY "'seed':18446744073709551616}", "to 18446744073709551615"},
        {NEW_DONKEY "'seed':-9223372036854775809}", "from -9223372036854775808"},
        {NEW_DONKEY "'seed':1e19}", "in digits"},
        {NEW_DONKEY "'seed':1e999}", "whole number"},
        {NEW_DONKEY "'scores':[0,1e999,0]}", "impossible"},
        {"{'cmd':'view','seat':99999999999999999999}", "0 to 2"},
        {"{'cmd':'state','id':1e999", "not JSON"},
        {"{'cmd':'state','id':1e999-1}", "not JSON"},
        {"{'cmd':'state','id':1e999,1e999:1}", "not JSON"},
        {"{'cmd':'state\\u0000'}", "may not hold \\\\u0000"},
        {"{'cmd\\u0000':'state'}", "may not hold \\\\u0000"},
        {"{'cmd':'\\ud800'}", "surrogate pair"},
        {"{'cmd':'\\udc00'}", "surrogate pair"},
        {deep_line, "2048 levels"},
        {NEW_DONKEY "'rules':[]}", "must be an object"},
        {NEW_DONKEY "'rules':{'ask':false}}", "a string or a number"},
        {NEW_DONKEY "'rules':{'ask':'maybe'}}", "on, off or take"},
        {NEW_DONKEY "'rules':'rummy'}", "no preset"},
        {NEW_DONKEY "'scores':[0,0]}", "list of 3"},
        {NEW_DONKEY "'scores':[0,-1,0]}", "impossible"},
        {NEW_DONKEY "'scores':[0,65536,0]}", "impossible"},
        {NEW_DONKEY "'scores':[0,'1',0]}", "impossible"},
        {NEW_DONKEY "'deal':7}", "must be an object"},
        {NEW_DONKEY "'deal':{'hands':['AS','2S','3S']}}", "list of cards"},
        {NEW_DONKEY "'deal':{'hands':[['AS'],[2],['3S']]}}", "one string"},
        {NEW_DONKEY "'deal':{'hands':[['AS','as'],['2S'],['3S']]}}", "twice"},
        {NEW_DONKEY "'deal':{'hands':[['AS'],['2S'],['3S']],'turn':3}}", "0 to 2"},
        {"{'cmd':'new','game':'dhumbal','players':2,'deal':{'hands':[['AS'],['2S']],"
         "'floor':['3S'],'stock':['3S']}}",
         "twice"},
        {long_line, "64 KiB"},
    };
    char *before = strdup(strchr(engine(SMALL_DEAL "{'cmd':'state'}"), '\n'));
    for (int i = 0; i < COUNT_OF(cases); i++) {
        static char requests[sizeof long_line + 256];
        snprintf(requests, sizeof requests, "%s%s\n{'cmd':'state'}", SMALL_DEAL, cases[i][0]);
        const char *out = engine(requests);
        assert_contains(out, "{\"ok\":false,\"error\":");
        assert_contains(out, cases[i][1]);
        assert_contains(out, before);
    }
    free(before);
    assert_contains(engine("{'cmd':'state'}"), "no match yet");
}

/* Of the largest child so far. */
static long peak_mebibytes(void)
{
    struct rusage usage;
    assert_int_equal(getrusage(RUSAGE_CHILDREN, &usage), 0);
#ifdef __APPLE__
    return usage.ru_maxrss >> 20;
#else
    return usage.ru_maxrss >> 10;
#endif
}

TEST(a_line_of_30_megabytes_is_refused_without_being_held)
{
    char *before = strdup(strchr(engine(SMALL_DEAL "{'cmd':'state'}"), '\n'));
    const long usual = peak_mebibytes();
    /* In pieces, since a child's peak starts from this process's own. */
    char piece[1000];
    memset(piece, '[', sizeof piece);
    engine(SMALL_DEAL);
    FILE *in = fopen(sandbox_path("in"), "a");
    for (int i = 0; i < 30000; i++)
        assert_int_equal(fwrite(piece, sizeof piece, 1, in), 1);
    fputs("\n{\"cmd\":\"state\"}\n", in);
    fclose(in);
    const ran result = run_taas("engine <'%s'", sandbox_path("in"));
    assert_int_equal(result.status, 0);
    assert_contains(result.out, "64 KiB");
    assert_contains(result.out, before);
    assert_in_range(peak_mebibytes(), usual, usual + 8);
    free(before);
}

/* Fourteen of these are 42 bytes, and a message quotes 40. */
#define SUITS "♠♠♠♠♠♠♠♠♠♠♠♠♠♠"

TEST(a_quotation_is_cut_between_characters)
{
    static const char *const cases[] = {
        SUITS,           "donkey --bots " SUITS, "donkey --rules " SUITS,
        "donkey " SUITS, "resume " SUITS,        "donkey --seed " SUITS};
    for (int i = 0; i < COUNT_OF(cases); i++)
        assert_contains(run_taas("%s", cases[i]).err, "\"♠♠♠♠♠♠♠♠♠♠♠♠♠\"");
    assert_contains(engine("{'cmd':'" SUITS "'}"), "\"♠♠♠♠♠♠♠♠♠♠♠♠♠\\\"");
    assert_contains(engine(SMALL_DEAL "{'cmd':'move','seat':0,'move':'play " SUITS "'}"),
                    "\"♠♠♠♠♠♠\\\"");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_command_has_help_and_a_version),
        cmocka_unit_test(a_bad_flag_or_value_exits_2_and_says_what_is_allowed),
        cmocka_unit_test(a_game_and_a_rule_can_be_named_as_the_menu_names_them),
        cmocka_unit_test(closed_input_is_input_that_has_ended),
        cmocka_unit_test(closed_output_and_unreadable_input_are_reported),
        cmocka_unit_test(the_engine_takes_every_seed_that_the_command_line_does),
        cmocka_unit_test(an_unknown_field_may_hold_a_number_of_any_size),
        cmocka_unit_test(the_engine_plays_a_position),
        cmocka_unit_test(the_engine_takes_presets_and_numbers_for_rules),
        cmocka_unit_test(a_refused_request_names_the_cause_and_changes_nothing),
        cmocka_unit_test(a_line_of_30_megabytes_is_refused_without_being_held),
        cmocka_unit_test(a_quotation_is_cut_between_characters),
    };
    sandbox_enter();
    return cmocka_run_group_tests(tests, NULL, NULL);
}
