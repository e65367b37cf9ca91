// Plain mode on the page, for a screen reader.

import assert from "node:assert/strict";
import { test } from "node:test";

import { Arcade } from "./arcade.js";
import { DESKTOP, launch } from "./browser.js";
import { SshPlayer } from "./ssh.js";
import { inSteps } from "./steps.js";
import { Tab } from "./tab.js";
import { until } from "./wait.js";

const MARKUP = "<img src=x onerror=alert(1)>";

test("a screen reader gets plain mode", async (t) => {
    const { step, own } = inSteps(t);
    const arcade = own(await Arcade.start());
    const browser = own(await launch());
    const ssh = own(new SshPlayer(arcade, "asha"));
    const code = await ssh.openRoom("dhumbal");
    const url = `http://127.0.0.1:${arcade.webPort}/${code.toLowerCase()}`;
    const tab = await Tab.open(browser, DESKTOP, url);
    const { page } = tab;
    const log = () => page.getByRole("log").textContent();

    const read = (pattern) =>
        until(
            async () => pattern.exec(await log()),
            async () => `${pattern} in:\n${await log()}`,
        );

    async function type(line) {
        await page.fill("#line", line);
        await page.press("#line", "Enter");
    }

    async function useSwitch() {
        await Promise.all([page.waitForEvent("load"), page.press("#plain-switch", "Enter")]);
    }

    await step("the switch is the first thing offered, and keeps the room", async () => {
        await tab.see("What is your name?");
        assert.equal(await page.getByRole("button").first().getAttribute("id"), "plain-switch");
        await useSwitch();
        await read(/What is your name\?/);
        assert(!(await page.isVisible("#rows")));
        await type("Zoya");
        await ssh.hear("Seat 2: Zoya\n");
    });

    await step("chat goes both ways, and stays text", async () => {
        await type("say नमस्ते");
        await ssh.hear("Zoya: नमस्ते\n");
        ssh.type(`say ${MARKUP}`);
        await read(/asha: <img src=x onerror=alert\(1\)>\n/);
    });

    await step("a move is typed, when the title says so", async () => {
        ssh.type("start");
        const { title } = await tab.see(
            ({ title }) => title.startsWith("Your turn") || ssh.heard.includes("Your move: "),
        );
        if (!title.startsWith("Your turn")) {
            await ssh.ask((await ssh.hear(/^Your move: (\w+)/m))[1], "Your move: ");
            ssh.type("draw");
        }
        const [, move] = await read(/^Your move: (\w+)/m);
        await tab.see(({ title }) => title.startsWith("Your turn"));
        await type(move);
        await ssh.hear("Zoya threw ");
    });

    await step("the switch leads back to the cards, in the same seat", async () => {
        await useSwitch();
        await tab.see("Draw from the stock");
    });

    await step("the page kept to itself", () => tab.assertWellBehaved(arcade));
});
