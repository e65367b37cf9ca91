// A phone, by touch alone, and an OpenSSH client play Jut Patti and then Kitti in one room.

import assert from "node:assert/strict";
import { test } from "node:test";

import { Arcade } from "./arcade.js";
import { launch, PHONE } from "./browser.js";
import { jutpatti } from "./games.js";
import { readCorners } from "./hand.js";
import { SshPlayer } from "./ssh.js";
import { inSteps } from "./steps.js";
import { Tab } from "./tab.js";
import { Table } from "./table.js";

const NAME = "Ravi";

const namesOf = ({ rows }) => readCorners(rows).map(({ name }) => name);

/** Three cards to a set, in any order within it and among them. */
const setsOf = (names) => [0, 3, 6].map((at) => String(names.slice(at, at + 3).sort())).sort();

/** Runs in the page. The clock stands, so the second tap is in time however slow the machine. */
function doubleTheNextTap() {
    const now = performance.now();
    const steps = document.getElementById("steps");
    performance.now = () => now;
    const watch = new MutationObserver(() => {
        watch.disconnect();
        steps.querySelector(".main").click();
        delete performance.now;
        window.wasDoubled = true;
    });
    watch.observe(steps, { childList: true });
}

test("a phone and an SSH client play the Dashain games", async (t) => {
    const { step, own } = inSteps(t);
    const arcade = own(await Arcade.start());
    const browser = own(await launch());
    const ssh = own(new SshPlayer(arcade, "asha"));
    let phone;
    let arranged;

    await step("they finish a game of Jut Patti", async () => {
        const code = await ssh.openRoom("jut patti");
        await ssh.choose("Players", "2");
        await ssh.choose("Target", "1");
        phone = await Tab.open(browser, PHONE, `http://127.0.0.1:${arcade.webPort}/${code}`);
        await phone.enter(NAME);
        await ssh.hear(`Seat 2: ${NAME}\n`);
        const table = new Table(jutpatti, ssh, phone, NAME);
        ssh.type("start");
        await table.playToEnd();
        await phone.tapButton("back to the room");
        await ssh.ask("back", "Type a number or a name");
    });

    await step("two taps swap two of Kitti's cards", async () => {
        await ssh.choose("Game", "Kitti");
        await ssh.choose("Timer", "off");
        await ssh.ask("start", "Your move: ");
        const dealt = await phone.see(({ buttons }) => buttons.includes("lay"));
        const hand = readCorners(dealt.rows);
        assert.equal(hand.length, 9);
        await phone.tapAt(hand[0].place);
        await phone.see(`Swap ${hand[0].face}`);
        await phone.tapAt(hand[8].place);
        arranged = [hand[8], ...hand.slice(1, 8), hand[0]].map(({ name }) => name);
        await phone.see((sight) => String(setsOf(namesOf(sight))) === String(setsOf(arranged)));
    });

    await step("so does a drag from one to the other", async () => {
        const hand = readCorners((await phone.look()).rows);
        await phone.drag(hand[1].place, hand[4].place);
        arranged = hand.map(({ name }) => name);
        [arranged[1], arranged[4]] = [arranged[4], arranged[1]];
        await phone.see((sight) => String(setsOf(namesOf(sight))) === String(setsOf(arranged)));
    });

    await step("the other's sets leave that arrangement as it is", async () => {
        for (const answer of ["Your move: ", `Waiting for ${NAME}`]) {
            const [, set] = [...ssh.heard.matchAll(/^Your move: (.*), or any/gm)].at(-1);
            await ssh.ask(set, answer);
        }
        assert.deepEqual(setsOf(namesOf(await phone.see("asha is ready"))), setsOf(arranged));
    });

    await step("a doubled tap does not answer the question that it asks", async () => {
        await phone.page.evaluate(doubleTheNextTap);
        await phone.tapButton("lay");
        await phone.page.waitForFunction(() => window.wasDoubled);
        await phone.tapButton("no, keep arranging");
        await phone.see(({ buttons }) => buttons.includes("lay"));
    });

    await step("the shows have the sets that the phone confirmed", async () => {
        await phone.tapButton("lay");
        await phone.tapButton("yes");
        await ssh.hear(/took the pot|kitti/i);
        const shown = [...ssh.heard.matchAll(new RegExp(`^${NAME} showed (.*)$`, "gm"))];
        const cards = shown.flatMap(([, set]) =>
            set.match(/\w+ of (spades|hearts|diamonds|clubs)/g),
        );
        assert.deepEqual(setsOf(cards), setsOf(arranged));
        await phone.see("Scores after deal 1");
        assert.deepEqual(phone.keys, []);
        await phone.assertWellBehaved(arcade);
    });
});
