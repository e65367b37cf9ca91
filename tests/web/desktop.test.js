// A desktop's browser, where the keys work as in a terminal.

import assert from "node:assert/strict";
import { test } from "node:test";

import { Arcade } from "./arcade.js";
import { DESKTOP, launch } from "./browser.js";
import { nameOf } from "./hand.js";
import { SshPlayer } from "./ssh.js";
import { inSteps } from "./steps.js";
import { Tab } from "./tab.js";

test("a desktop plays by keys", async (t) => {
    const { step, own } = inSteps(t);
    const arcade = own(await Arcade.start());
    const browser = own(await launch());
    const ssh = own(new SshPlayer(arcade, "asha"));
    const url = `http://127.0.0.1:${arcade.webPort}/`;
    const tab = await Tab.open(browser, DESKTOP, url);
    const { keyboard } = tab.page;
    let code;

    async function press(key, wanted) {
        await keyboard.press(key);
        return tab.see(wanted);
    }

    async function type(text) {
        await tab.see(({ hasField }) => hasField);
        await keyboard.type(text);
        await keyboard.press("Enter");
    }

    await step("the page comes with a policy that allows no inline script", async () => {
        const policy = await tab.response.headerValue("content-security-policy");
        assert.match(policy, /default-src '(none|self)'/);
        assert.doesNotMatch(policy, /unsafe|\*/);
    });

    await step("/ is the lobby, where arrows, Enter and Escape work", async () => {
        const { hasField, buttons } = await tab.see("▶ Donkey");
        assert.deepEqual([hasField, buttons], [false, []]);
        await press("ArrowDown", "▶ Dhumbal");
        await press("Enter", "New room");
        await press("Escape", "Leaderboard");
    });

    await step("a code and a name are typed", async () => {
        code = await ssh.openRoom("dhumbal");
        for (const row of ["Jut Patti", "Kitti", "Join by code"]) {
            await press("ArrowDown", `▶ ${row}`);
        }
        await keyboard.press("Enter");
        await type(code.toLowerCase());
        await tab.see("What is your name?");
        await type("Ravi");
        await ssh.hear("Seat 2: Ravi\n");
    });

    await step("with no public URL, the invite has the page's own address", async () => {
        await tab.see(`Invite: ${url}${code}`);
        assert.equal(await tab.page.evaluate(() => location.href), url + code);
    });

    await step("letters in chat are text, and not the keys of the table", async () => {
        await keyboard.press("/");
        await type("quit? g");
        await ssh.hear("Ravi: quit? g\n");
        await tab.see(({ hasField }) => !hasField);
    });

    await step("a card is chosen and thrown", async () => {
        ssh.type("start");
        const { title } = await tab.see(
            ({ text, title }) => title.startsWith("Your turn") || text.includes("Waiting for asha"),
        );
        if (!title.startsWith("Your turn")) {
            await ssh.ask((await ssh.hear(/^Your move: (\w+)/m))[1], "Your move: ");
            ssh.type("draw");
        }
        const offer = ({ text }) => /Throw (\w+)(.) /.exec(text)?.slice(1);
        const last = String(offer(await tab.see(offer)));
        const first = offer(await press("Home", (sight) => String(offer(sight) ?? last) !== last));
        await keyboard.press("Enter");
        await ssh.hear(`Ravi threw ${nameOf(...first)}.`);
        await tab.see("Draw from the stock");
        await press("?", " Help ");
    });

    await step("the page kept to itself", () => tab.assertWellBehaved(arcade));
});
