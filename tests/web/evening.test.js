// A phone, by touch alone, and an OpenSSH client share a room for an evening.

import assert from "node:assert/strict";
import { test } from "node:test";

import { Arcade } from "./arcade.js";
import { launch, PHONE } from "./browser.js";
import { dhumbal, donkey, ENOUGH } from "./games.js";
import { assertFills } from "./layout.js";
import { Relay } from "./relay.js";
import { SshPlayer } from "./ssh.js";
import { inSteps } from "./steps.js";
import { Tab } from "./tab.js";
import { Table } from "./table.js";

const NAME = "<img src=x onerror=alert(1)>";
const SIDEWAYS = { width: 844, height: 390 };
const MALAYALAM = "നമസ്കാരം";
const NEPALI = "नमस्ते";

const cardsOf = (turn) => turn.hand.map(({ name }) => name).sort();

test("a phone and an SSH client play in one room", async (t) => {
    const { step, own } = inSteps(t);
    const relay = own(await Relay.start());
    const url = `http://127.0.0.1:${relay.port}/`;
    const arcade = own(await Arcade.start(url));
    const browser = own(await launch());
    const ssh = own(new SshPlayer(arcade, "asha"));
    relay.target = arcade.webPort;
    let phone;
    let table;

    async function say(text) {
        await phone.tapButton("chat");
        await phone.enter(text);
        await ssh.hear(`${NAME}: ${text}\n`);
        await phone.see(({ hasField }) => !hasField);
    }

    /** The phone must come back by itself to the same hand, with the turn still its own. */
    async function interrupt(mishap) {
        const before = await table.reachPhone();
        const pass = await phone.pass();
        await phone.page.$$eval("#rows span", (all) => all.forEach((each) => (each.title = "old")));
        await mishap();
        await phone.page.locator("#rows [title=old]").first().waitFor({ state: "detached" });
        await phone.see(({ hasNotice }) => !hasNotice);
        assert.deepEqual(cardsOf(await table.reachPhone()), cardsOf(before));
        assert.equal(await phone.pass(), pass);
    }

    await step("the invite's link leads to the room, which asks for a name", async () => {
        const code = await ssh.openRoom("donkey");
        await ssh.hear(`Invite: ${url}${code}\nor ssh `, 0);
        phone = await Tab.open(browser, PHONE, url + code);
        await phone.see("What is your name?");
        await phone.enter(NAME);
        const { text, hasField } = await phone.see(`Invite: ${url}${code}`);
        assert(!hasField);
        assert.doesNotMatch(text, /ssh |Your pass|to come back/);
    });

    await step("a name that looks like markup is shown as typed", async () => {
        await ssh.hear(`Seat 2: ${NAME}\n`);
        await phone.see(NAME);
        assert.equal(await phone.page.locator("img").count(), 0);
    });

    await step("chat goes both ways, in any script", async () => {
        for (const text of [MALAYALAM, NEPALI, "<b>hello</b> &amp;"]) {
            await say(text);
        }
        for (const text of [MALAYALAM, NEPALI, NAME]) {
            ssh.type(`say ${text}`);
            await phone.see(({ rows }) => rows.some((row) => row.includes(`asha: ${text}`)));
        }
        // A word is shaped only if it is in one piece.
        for (const word of [MALAYALAM, NEPALI]) {
            assert(await phone.page.locator("#rows span", { hasText: word }).count());
        }
    });

    await step("Donkey is dealt, and there is chat at the table", async () => {
        await ssh.choose("Aces to lose", "1");
        await ssh.choose("If one drops", "all wait");
        table = new Table(donkey, ssh, phone, NAME);
        ssh.type("start");
        await table.reachPhone();
        await assertFills(phone, PHONE.viewport);
        await say("my turn");
        ssh.type("say go on");
        await phone.see("asha: go on");
    });

    await step("a reload brings back the seat", () => interrupt(() => phone.page.reload()));

    await step("so does the end of a cut in the network", () =>
        interrupt(async () => {
            const from = ssh.heard.length;
            phone.expectsOutage = true;
            relay.cut();
            await phone.see(({ hasNotice }) => hasNotice);
            await ssh.hear(`Waiting for ${NAME}`, from);
            relay.mend();
        }),
    );

    await step("the table is laid out anew when the phone is turned", async () => {
        const upright = await table.reachPhone();
        await phone.page.setViewportSize(SIDEWAYS);
        const [width, height] = [upright.rows[0].length, upright.rows.length];
        await phone.see(({ rows }) => rows[0].length > 1.5 * width && rows.length < height / 1.5);
        await assertFills(phone, SIDEWAYS);
        assert.deepEqual(cardsOf(await table.reachPhone()), cardsOf(upright));
        await table.playPhone();
        await table.playPhone();
        await phone.page.setViewportSize(PHONE.viewport);
        await phone.see(({ rows }) => rows[0].length === width && rows.length === height);
        await assertFills(phone, PHONE.viewport);
    });

    await step("they finish the deal, with the phone's cards played by tapping", async () => {
        await table.playToEnd();
        await phone.see(({ text, title }) => donkey.end.test(text) && !title.includes("turn"));
        assert(table.tapped >= 3, `Only ${table.tapped} cards were tapped.`);
        await phone.tapButton("back to the room");
        await ssh.ask("back", "Type a number or a name");
    });

    await step("they finish a round of Dhumbal in the same room", async () => {
        await ssh.choose("Game", "Dhumbal");
        await ssh.choose("Call at", "15");
        await ssh.choose("Seat 3", "open");
        await ssh.choose("Timer", "off");
        table = new Table(dhumbal, ssh, phone, NAME);
        ssh.type("start");
        await table.playToEnd();
        await phone.see(({ text }) => dhumbal.end.test(text));
        assert(table.tapped >= ENOUGH.dhumbal);
    });

    await step("no key was pressed, and the page kept to itself", async () => {
        assert.deepEqual(phone.keys, []);
        await phone.assertWellBehaved(arcade);
    });
});
