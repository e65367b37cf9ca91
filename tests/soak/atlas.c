/* Every screen. A new one needs a row here. */
#include "soak/routes.h"

#define SEE(text)                                                                                  \
    {                                                                                              \
        ROUTE_SEE, text                                                                            \
    }
#define CLICK(text)                                                                                \
    {                                                                                              \
        ROUTE_CLICK, text                                                                          \
    }
#define TYPE(text)                                                                                 \
    {                                                                                              \
        ROUTE_TYPE, text                                                                           \
    }
#define PLAY_UNTIL(text)                                                                           \
    {                                                                                              \
        ROUTE_PLAY_UNTIL, text                                                                     \
    }
#define SCROLL_TO(text)                                                                            \
    {                                                                                              \
        ROUTE_SCROLL_TO, text                                                                      \
    }
#define OTHER_SENDS(text)                                                                          \
    {                                                                                              \
        ROUTE_OTHER_SENDS, text                                                                    \
    }
#define SIT_UNTIL(text)                                                                            \
    {                                                                                              \
        ROUTE_SIT_UNTIL, text                                                                      \
    }
#define AT_ONCE                                                                                    \
    {                                                                                              \
        {                                                                                          \
            ROUTE_END, NULL                                                                        \
        }                                                                                          \
    }

#define DONKEY "donkey --seed 3 --speed instant"
#define DHUMBAL "dhumbal --seed 3 --speed instant"
#define JUTPATTI "jutpatti --seed 3 --speed instant"
#define JUTPATTI_WON "jutpatti --seed 4 --players 2"
#define KITTI "kitti --seed 3 --speed instant"
#define MISTAKES "review --playouts 500 tests/soak/mistakes.record"
#define MENU "--speed instant"
#define IN_ROOM SEE("to come back")
#define AT_TABLE SEE("hints on")
#define OWN_ROOM CLICK("Donkey"), CLICK("New room"), IN_ROOM
#define OWN_PAGE CLICK("rooms, matches")
#define CHOOSE(text) SCROLL_TO(text), CLICK(text)

/* clang-format off */
const route routes_to_screens[] = {
    {"home", "Daily deal", ROUTE_AT_HOME, MENU, AT_ONCE},
    {"new Donkey match", "Seat 1", ROUTE_AT_HOME, MENU, {CLICK("Donkey")}},
    {"new Dhumbal match", "Seat 1", ROUTE_AT_HOME, MENU, {CLICK("Dhumbal")}},
    {"naming a seat", "Type a name", ROUTE_AT_HOME, MENU,
     {CLICK("Donkey"), SEE("Seat 1"), TYPE("\033[B\033[B\r")}},
    /* The first "Donkey" on this menu is the match to resume. */
    {"opponents", "Anyone", ROUTE_WITH_HISTORY, MENU, {CLICK("3 to 8 players"), CLICK("Opponents")}},
    {"settings", "Hand order", ROUTE_AT_HOME, MENU, {CLICK("Settings")}},
    {"keys", "confirm", ROUTE_AT_HOME, MENU, {CLICK("Settings"), CLICK("Keys")}},
    {"matches", "Last played", ROUTE_WITH_HISTORY, MENU, {CLICK("Matches")}},
    {"deleting a match", "Delete", ROUTE_WITH_HISTORY, MENU, {CLICK("Matches"), CLICK("Delete")}},
    {"statistics", "luck alone", ROUTE_WITH_HISTORY, MENU, {CLICK("Statistics")}},
    {"resumed match", "? help", ROUTE_WITH_HISTORY, "resume --speed instant", AT_ONCE},

    {"Donkey", "Donkey · game", ROUTE_AT_HOME, DONKEY, AT_ONCE},
    {"Donkey, eight, animated", "Donkey · game", ROUTE_AT_HOME,
     "bhabhi --seed 4 --players 8 --speed fast --timer 15", AT_ONCE},
    {"Donkey, hard, ASCII", "Donkey", ROUTE_AT_HOME,
     DONKEY " --ascii --seats Asha,hard,easy --rules last-card=draw", AT_ONCE},
    {"Donkey, hot-seat", "Pass to", ROUTE_AT_HOME, DONKEY " --seats Asha,आशा,漢字漢字漢字漢字", AT_ONCE},
    {"Donkey, hint", "risk", ROUTE_THINKING, DONKEY, {SEE("h hint"), TYPE("h")}},
    {"Donkey, memory", " gone", ROUTE_AT_HOME, DONKEY, {SEE("h hint"), TYPE("\t")}},
    {"Donkey, scores", "Scores after", ROUTE_AT_HOME, DONKEY, {PLAY_UNTIL("w review")}},
    {"Dhumbal", "Dhumbal · round", ROUTE_AT_HOME, DHUMBAL, AT_ONCE},
    {"Dhumbal, five, animated", "Dhumbal · round", ROUTE_AT_HOME,
     "dhumbal --seed 4 --players 5 --speed fast --timer 15", AT_ONCE},
    {"Dhumbal, hard, ASCII", "Dhumbal", ROUTE_AT_HOME, DHUMBAL " --ascii --seats Asha,hard", AT_ONCE},
    {"Dhumbal, hot-seat", "Pass to", ROUTE_AT_HOME, DHUMBAL " --seats Asha,🃏,easy", AT_ONCE},
    {"Dhumbal, hint", "chance", ROUTE_THINKING, DHUMBAL, {SEE("h hint"), TYPE("h")}},
    {"Dhumbal, memory", " gone", ROUTE_AT_HOME, DHUMBAL, {SEE("h hint"), TYPE("\t")}},
    {"Dhumbal, scores", "Scores after", ROUTE_AT_HOME, DHUMBAL, {PLAY_UNTIL("w review")}},
    {"result", "Result of the", ROUTE_AT_HOME, DHUMBAL " --rules target=50", {PLAY_UNTIL("r rematch")}},
    {"end of a series", "Result of the", ROUTE_AT_HOME, DONKEY " --rules aces=1,ask=take",
     {PLAY_UNTIL("r rematch")}},
    {"Dhumbal, seven cards", "Dhumbal · round", ROUTE_AT_HOME,
     "dhumbal --seed 4 --players 5 --speed fast --rules hand=7", AT_ONCE},
    {"Jut Patti", "Jut Patti · deal", ROUTE_AT_HOME, JUTPATTI, AT_ONCE},
    {"Jut Patti, eleven cards, animated", "Jut Patti · deal", ROUTE_AT_HOME,
     "jutpatti --seed 4 --speed fast --timer 15 --rules hand=11", AT_ONCE},
    {"Jut Patti, hard, ASCII", "Jut Patti", ROUTE_AT_HOME,
     JUTPATTI " --ascii --seats Asha,hard --rules hand=5", AT_ONCE},
    {"Jut Patti, hot-seat", "Pass to", ROUTE_AT_HOME, JUTPATTI " --seats Asha,आशा,easy", AT_ONCE},
    {"Jut Patti, memory", " gone", ROUTE_AT_HOME, JUTPATTI, {SEE("h hint"), TYPE("\t")}},
    {"Jut Patti, all pairs", "ALL PAIRS!", ROUTE_AT_HOME, JUTPATTI_WON, {SEE("Enter draw"), TYPE("\033[H\r")}},
    {"Jut Patti, a rash throw", "Really throw", ROUTE_AT_HOME, JUTPATTI_WON,
     {SEE("Enter draw"), TYPE("\033[H\r"), SEE("Enter call"), TYPE("\033[H\r")}},
    {"Jut Patti, a call", "JUT PATTI!", ROUTE_AT_HOME, JUTPATTI_WON,
     {SEE("Enter draw"), TYPE("\033[H\r"), SEE("Enter call"), TYPE("c")}},
    {"Jut Patti, scores", "Scores after", ROUTE_AT_HOME, JUTPATTI, {PLAY_UNTIL("w review")}},
    {"Jut Patti, result", "Result of the", ROUTE_AT_HOME, JUTPATTI " --rules target=1",
     {PLAY_UNTIL("r rematch")}},
    {"Kitti", "Kitti · deal", ROUTE_AT_HOME, KITTI, AT_ONCE},
    {"Kitti, a card in hand", "Swap ", ROUTE_AT_HOME, KITTI, {SEE("Enter lay"), TYPE(" \033[B")}},
    {"Kitti, laying", "Lay a run", ROUTE_AT_HOME, KITTI, {SEE("Enter lay"), TYPE("x\r")}},
    {"Kitti, five, shows", "Show 1 of 3", ROUTE_AT_HOME, "kitti --seed 4 --players 5 --speed fast --timer 15",
     {SEE("Enter lay"), TYPE("x\ry")}},
    {"Kitti, hard, ASCII", "Kitti", ROUTE_AT_HOME,
     KITTI " --ascii --seats Asha,hard --rules win=in-a-row,two-three-five=on", AT_ONCE},
    {"Kitti, hot-seat", "Pass to", ROUTE_AT_HOME, KITTI " --seats Asha,漢字漢字漢字漢字,easy", AT_ONCE},
    {"Kitti, before the shows", "Everyone may look", ROUTE_AT_HOME, KITTI " --seats Asha,Ravi",
     {PLAY_UNTIL("Everyone may look")}},
    {"Kitti, hint", "u undo", ROUTE_THINKING, KITTI, {SEE("h hint"), TYPE("h")}},
    {"Kitti, ranking", "best first", ROUTE_AT_HOME, KITTI, {SEE("Enter lay"), TYPE("i")}},
    {"Kitti, scores", "Scores after", ROUTE_AT_HOME, KITTI, {PLAY_UNTIL("w review")}},
    {"Kitti, result", "Result of the", ROUTE_AT_HOME, KITTI " --rules target=3", {PLAY_UNTIL("r rematch")}},
    {"help", " Help ", ROUTE_AT_HOME, DONKEY, {SEE("h hint"), TYPE("?")}},
    {"rules", " Rules ", ROUTE_AT_HOME, DHUMBAL, {SEE("h hint"), TYPE("i")}},
    {"log", " Log ", ROUTE_AT_HOME, DHUMBAL, {SEE("h hint"), TYPE("g")}},
    {"leaving", "Leave the table?", ROUTE_AT_HOME, DONKEY, {SEE("h hint"), TYPE("q")}},

    {"list of lessons", "Being caught", ROUTE_AT_HOME, "learn --speed instant", AT_ONCE},
    {"Donkey lessons", " of 6", ROUTE_AT_HOME, "learn donkey --speed instant", AT_ONCE},
    {"Dhumbal lessons", " of 6", ROUTE_AT_HOME, "learn dhumbal --speed fast", AT_ONCE},
    {"end of the lessons", "You know how to play", ROUTE_AT_HOME, "learn --speed instant",
     {CLICK("Being caught"), SEE("Try it anyway."), TYPE("cy"), CLICK("go on")}},
    {"review", "Luck:", ROUTE_AT_HOME, MISTAKES, AT_ONCE},
    {"review of Donkey", "Luck:", ROUTE_AT_HOME,
     "review --playouts 20 " SAMPLES "donkey-1.record", AT_ONCE},
    {"review's progress", "Reviewing", ROUTE_THINKING, DHUMBAL, {PLAY_UNTIL("w review"), TYPE("w")}},
    {"retry", "mistake ", ROUTE_AT_HOME, MISTAKES,
     {SEE("retry mistakes"), TYPE("\r"), SEE("You chose to")}},
    {"list of puzzles", "each game in turn", ROUTE_AT_HOME, "puzzles --seed 3", AT_ONCE},
    {"Donkey puzzles", "· puzzle ", ROUTE_THINKING, "puzzles donkey --seed 3", AT_ONCE},
    {"Dhumbal puzzles", "· puzzle ", ROUTE_THINKING, "puzzles dhumbal --seed 3", AT_ONCE},
    {"a puzzle's clues", " Clues ", ROUTE_THINKING, "puzzles donkey --seed 3", {CLICK("w clues")}},
    {"a puzzle's answer", "Enter next", ROUTE_THINKING, "puzzles dhumbal --seed 3",
     {SEE("w clues"), TYPE("h")}},
    {"daily menu", "three hard bots", ROUTE_AT_HOME, MENU, {CLICK("Daily deal")}},
    {"daily calendar", "Streak: ", ROUTE_AT_HOME, MENU, {CLICK("Daily deal"), CLICK("Calendar")}},
    {"past daily deals", "played none", ROUTE_AT_HOME, MENU, {CLICK("Daily deal"), CLICK("Past deals")}},
    {"daily Donkey", "Donkey · daily", ROUTE_THINKING, "daily donkey --speed instant", AT_ONCE},
    {"daily Dhumbal", "Dhumbal · daily", ROUTE_THINKING, "daily dhumbal --speed instant", AT_ONCE},
    {"daily result", "taas daily", ROUTE_THINKING, "daily dhumbal --speed instant",
     {PLAY_UNTIL("your result"), TYPE("x\r")}},
    {"Donkey replay", "Move ", ROUTE_AT_HOME, "replay " SAMPLES "donkey-2.record", AT_ONCE},
    {"Dhumbal replay", "Move ", ROUTE_AT_HOME, "replay --open " SAMPLES "dhumbal-1.record", AT_ONCE},

    {"lobby", "Join by code", ROUTE_IN_LOBBY, "donkey", AT_ONCE},
    {"ways to play", "Quick match", ROUTE_IN_LOBBY, "donkey", {CLICK("Dhumbal")}},
    {"open rooms", "Look again", ROUTE_IN_LOBBY, "dhumbal",
     {OTHER_SENDS("{'type':'set','what':'listed','value':true}"), CLICK("Open rooms")}},
    {"lobby, lessons", "3 minutes", ROUTE_IN_LOBBY, "donkey", {CLICK("Learn")}},
    {"lobby, a lesson", " of 6", ROUTE_IN_LOBBY, "donkey", {CLICK("Learn"), CLICK("3 minutes")}},
    {"lobby, daily board", "first try", ROUTE_IN_LOBBY, "donkey", {CLICK("Daily deal"), CLICK("Board")}},
    {"lobby, puzzles", "Donkey", ROUTE_IN_LOBBY, "donkey", {CLICK("Puzzles")}},
    {"lobby, rules", "Follow suit", ROUTE_IN_LOBBY, "donkey",
     {SEE("Join by code"), TYPE("?"), SEE(" Rules ")}},
    {"lobby, privacy", "Logged", ROUTE_IN_LOBBY, "donkey", {CLICK("Privacy")}},
    {"lobby, pass", "Make a new one", ROUTE_IN_LOBBY, "donkey", {CLICK("Pass")}},
    {"lobby, replacing a pass", "Keep the old", ROUTE_KNOWN, "donkey",
     {CLICK("made earlier"), CLICK("Make a new one")}},
    {"lobby, linking a key", "Is this device yours?", ROUTE_IN_LOBBY, "donkey",
     {CLICK("Pass"), CLICK("I have a pass"), SEE("Type your pass"), TYPE("YZNF-CZYM-X7JA\r")}},
    {"lobby, leaderboard", "rating matches", ROUTE_KNOWN, "donkey", {CLICK("Leaderboard")}},
    {"lobby, own page", "Statistics", ROUTE_KNOWN, "donkey", {OWN_PAGE}},
    {"lobby, own rooms", "Your rooms", ROUTE_KNOWN, "donkey", {OWN_PAGE, CLICK("Rooms")}},
    {"lobby, own matches", "Your matches", ROUTE_KNOWN, "donkey", {OWN_PAGE, CLICK("Matches")}},
    {"lobby, a past match", "Dhumbal · match", ROUTE_KNOWN, "donkey",
     {OWN_PAGE, CLICK("Matches"), CLICK("won by")}},
    {"lobby, replay", "Move ", ROUTE_KNOWN, "donkey",
     {OWN_PAGE, CLICK("Matches"), CLICK("won by"), SEE("· match"), TYPE("\r")}},
    {"lobby, own statistics", "Statistics ─", ROUTE_KNOWN, "donkey", {OWN_PAGE, CLICK("Statistics")}},
    {"lobby, settings", "Hand order", ROUTE_KNOWN, "donkey", {OWN_PAGE, CLICK("Settings")}},
    {"door, name", "What is your name?", ROUTE_AT_DOOR, "donkey", AT_ONCE},
    {"door of a room", "Come in as", ROUTE_LATE, "donkey", {SEE("What is your name?"), TYPE("\033")}},
    {"waiting room, host", "to come back", ROUTE_IN_LOBBY, "donkey", {OWN_ROOM}},
    {"waiting room, options", "New code", ROUTE_IN_LOBBY, "donkey", {OWN_ROOM, TYPE("\033[F")}},
    {"waiting room, new code", "Keep the old", ROUTE_IN_LOBBY, "donkey",
     {OWN_ROOM, CHOOSE("New code")}},
    {"waiting room, own seat", "To seat 2", ROUTE_IN_LOBBY, "donkey", {OWN_ROOM, CLICK("Seat 1")}},
    {"waiting room, tally", "new tally", ROUTE_IN_LOBBY, "donkey", {OWN_ROOM, CHOOSE("Tally")}},
#if TAAS_WEB
    {"waiting room, QR code", "Scan to join", ROUTE_IN_LOBBY, "donkey", {OWN_ROOM, CHOOSE("QR code")}},
#endif
    {"waiting room, guest", "to come back", ROUTE_INVITED, "dhumbal", AT_ONCE},
    {"waiting room, chat", "Type a message", ROUTE_INVITED, "donkey", {IN_ROOM, TYPE("/")}},
    {"waiting room, chat log", " Chat ", ROUTE_INVITED, "donkey",
     {IN_ROOM, TYPE("g"), SEE("Esc")}},
    {"waiting room, a person", "Mute", ROUTE_INVITED, "donkey",
     {IN_ROOM, CLICK("Seat 1"), SEE("Whether you see")}},
    {"waiting room, past matches", "There is none yet", ROUTE_INVITED, "donkey",
     {IN_ROOM, CHOOSE("Past matches")}},
    {"waiting room, leaving", "Leave the room?", ROUTE_INVITED, "donkey", {IN_ROOM, TYPE("\033")}},
    {"arcade, watching", "watching", ROUTE_LATE, "dhumbal", {SEE("What is your name?"), TYPE("\r")}},
    {"arcade, taking a bot's seat", "you play next deal", ROUTE_LATE, "dhumbal",
     {SEE("What is your name?"), TYPE("\r"), SEE("take a bot's seat"), TYPE("b")}},
    {"arcade, solo", "Dhumbal · round", ROUTE_IN_LOBBY, "donkey", {CLICK("Dhumbal"), CLICK("Solo")}},
    {"arcade, Donkey", "Donkey · game", ROUTE_DEALT_IN, "donkey", AT_ONCE},
    {"arcade, Dhumbal", "Dhumbal · round", ROUTE_DEALT_IN, "dhumbal", AT_ONCE},
    {"arcade, Jut Patti", "Jut Patti · deal", ROUTE_DEALT_IN, "jutpatti", AT_ONCE},
    {"arcade, Kitti", "Kitti · deal", ROUTE_DEALT_IN, "kitti", AT_ONCE},
    {"arcade, players", "Players", ROUTE_DEALT_IN, "donkey", {AT_TABLE, TYPE("e")}},
    {"arcade, chat", "Say: ", ROUTE_DEALT_IN, "dhumbal", {AT_TABLE, TYPE("/")}},
    {"arcade, the room", "To the table", ROUTE_DEALT_IN, "donkey",
     {AT_TABLE, TYPE("e"), CLICK("The room")}},
    {"arcade, ending a match", "End the match?", ROUTE_IN_LOBBY, "donkey",
     {CLICK("Donkey"), CLICK("Solo"), SEE("e players"), TYPE("e"), CLICK("The room"),
      CLICK("End the match")}},
    {"arcade, paused", "Paused.", ROUTE_DEALT_IN, "dhumbal",
     {AT_TABLE, OTHER_SENDS("{'type':'pause','value':true}")}},
    {"arcade, waiting for a player", "Waiting for Ravi", ROUTE_KNOWN, "donkey", {CLICK("Return")}},
    {"arcade, adjourned", "Adjourned", ROUTE_DEALT_IN, "donkey",
     {AT_TABLE, OTHER_SENDS("{'type':'leave'}")}},
    /* The seat is marked at once, but the prompt comes only when the screen has caught up. */
    {"arcade, away", "You are away", ROUTE_DEALT_IN, "donkey", {SIT_UNTIL("  away")}},
    {"arcade, result", "back to the room", ROUTE_INVITED, "dhumbal",
     {IN_ROOM, OTHER_SENDS("{'type':'set','what':'rules','value':'target=50'}\n{'type':'start'}"),
      SIT_UNTIL("won the game"), TYPE("x")}},
    {0},
};

const route routes_in_plain_mode[] = {
    {"menus", "Statistics", ROUTE_WITH_HISTORY, "", AT_ONCE},
    {"settings", "Hand order", ROUTE_AT_HOME, "", {TYPE("settings\n")}},
    {"Donkey", "Your move: ", ROUTE_AT_HOME, "donkey --seed 3", AT_ONCE},
    {"Dhumbal", "Your move: ", ROUTE_AT_HOME, "dhumbal --seed 3 --rules target=50", AT_ONCE},
    {"Donkey, hot-seat", "Pass to", ROUTE_AT_HOME, "thulla --seed 3 --seats Asha,Ravi,आशा", AT_ONCE},
    {"Dhumbal, hot-seat", "Pass to", ROUTE_AT_HOME, "dhumbal --seed 3 --seats Asha,Ravi", AT_ONCE},
    {"Jut Patti", "Your move: ", ROUTE_AT_HOME, "jutpatti --seed 3 --rules target=1", AT_ONCE},
    {"Jut Patti, hot-seat", "Pass to", ROUTE_AT_HOME, "jutpatti --seed 3 --seats Asha,Ravi", AT_ONCE},
    {"Kitti", "Your move: ", ROUTE_AT_HOME, "kitti --seed 3 --rules target=3", AT_ONCE},
    {"Kitti, hot-seat", "Pass to", ROUTE_AT_HOME, "kitti --seed 3 --seats Asha,Ravi", AT_ONCE},
    {"Donkey lessons", "1 of 6", ROUTE_AT_HOME, "learn donkey", AT_ONCE},
    {"Dhumbal lessons", "1 of 6", ROUTE_AT_HOME, "learn dhumbal", AT_ONCE},
    {"review", "Luck:", ROUTE_AT_HOME, MISTAKES, AT_ONCE},
    {"retry", "You chose to", ROUTE_AT_HOME, MISTAKES, {TYPE("\n")}},
    {"puzzles", "Best move?", ROUTE_THINKING, "puzzles donkey --seed 3", AT_ONCE},
    {"daily", "Dhumbal, daily", ROUTE_THINKING, "daily dhumbal", AT_ONCE},
    {"lobby", "Leaderboard", ROUTE_IN_LOBBY, "donkey", AT_ONCE},
    {"waiting room", "to come back", ROUTE_IN_LOBBY, "donkey",
     {SEE("Leaderboard"), TYPE("dhumbal\nnew room\n")}},
    {"own page", "Statistics", ROUTE_KNOWN, "donkey", {SEE("Leaderboard"), TYPE("you\n")}},
    {"pass", "Make a new one", ROUTE_KNOWN, "donkey", {SEE("Leaderboard"), TYPE("pass\n")}},
    {"door of a room", "What is your name?", ROUTE_LATE, "donkey", AT_ONCE},
    {"arcade, the room", "To the table", ROUTE_DEALT_IN, "donkey",
     {SEE("Donkey, game 1"), TYPE("room\n")}},
    {"arcade, adjourned", "Adjourned", ROUTE_DEALT_IN, "donkey",
     {SEE("Donkey, game 1"), OTHER_SENDS("{'type':'leave'}")}},
    {"arcade, Donkey", "Donkey, game 1", ROUTE_DEALT_IN, "donkey", AT_ONCE},
    {"arcade, Dhumbal", "Dhumbal, round 1", ROUTE_DEALT_IN, "dhumbal", AT_ONCE},
    {0},
};
/* clang-format on */
