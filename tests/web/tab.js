// A player's tab: what the page shows, and their finger on it.

import assert from "node:assert/strict";

import { openPage } from "./browser.js";
import { until } from "./wait.js";

/** Runs in the page, so that all of it is from one frame. */
function readPage() {
    const isShown = (id) => document.getElementById(id).checkVisibility();
    return {
        rows: [...document.querySelectorAll("#rows > div")].map((row) => row.textContent),
        buttons: [...document.querySelectorAll("#buttons button")].map((each) => each.textContent),
        title: document.title,
        hasField: isShown("field"),
        hasNotice: isShown("notice"),
    };
}

/** Runs in the page. The middle of some characters of a row, as the browser has laid them out. */
function findCharacters({ y, start, length }) {
    const row = document.querySelectorAll("#rows > div")[y];
    let rest = start + Math.floor((length - 1) / 2);
    for (const { firstChild: text } of row.children) {
        if (rest < text.length) {
            const range = new Range();
            range.setStart(text, rest);
            range.setEnd(text, rest + 1);
            const [across, down] = [range, row].map((each) => each.getBoundingClientRect());
            return [across.x + across.width / 2, down.y + down.height / 2];
        }
        rest -= text.length;
    }
    throw new Error(`Row ${y} has no character ${start}.`);
}

const NETWORK_ERROR =
    /^console: (WebSocket connection to .* failed|Failed to load resource: net::)/;

export class Tab {
    /** The browser itself reports each connection that fails. */
    expectsOutage = false;

    static async open(browser, device, url) {
        const self = Object.assign(new Tab(), await openPage(browser, device));
        self.host = new URL(url).host;
        self.response = await self.page.goto(url);
        return self;
    }

    async look() {
        const sight = await this.page.evaluate(readPage);
        return { ...sight, text: sight.rows.join("\n") };
    }

    async describe() {
        const { title, text, buttons } = await this.look();
        return [title, text, `[${buttons.join("] [")}]`, ...this.faults].join("\n");
    }

    /** Waits for some words, or for a sight that passes a test. Returns the sight. */
    see(wanted) {
        const passes = typeof wanted === "string" ? ({ text }) => text.includes(wanted) : wanted;
        return until(
            () => this.look().then((sight) => passes(sight) && sight),
            async () => `${wanted} on the page:\n${await this.describe()}`,
        );
    }

    async tapAt(place) {
        await this.page.touchscreen.tap(...(await this.page.evaluate(findCharacters, place)));
    }

    /** Playwright has only taps, so this goes by Chromium's own protocol. */
    async drag(from, to) {
        const session = await this.page.context().newCDPSession(this.page);
        const [start, end] = await Promise.all(
            [from, to].map((place) => this.page.evaluate(findCharacters, place)),
        );
        const touch = (type, ...points) =>
            session.send("Input.dispatchTouchEvent", {
                type,
                touchPoints: points.map(([x, y]) => ({ x, y })),
            });
        await touch("touchStart", start);
        for (const part of [0.25, 0.5, 0.75, 1]) {
            await touch(
                "touchMove",
                start.map((at, axis) => at + (end[axis] - at) * part),
            );
        }
        await touch("touchEnd");
    }

    async tapButton(label) {
        await this.page.locator("#buttons").getByText(label, { exact: true }).tap();
    }

    /** As an on-screen keyboard does: text goes to whatever has the focus, and no key is pressed. */
    async enter(text) {
        await this.see(({ hasField }) => hasField);
        await this.page.keyboard.insertText(text);
        assert.equal(await this.page.inputValue("#field"), text);
        await this.tapButton(/^(done|send)$/);
    }

    pass() {
        return this.page.evaluate(() => localStorage["taas.pass"]);
    }

    async assertWellBehaved(arcade) {
        const pass = await this.pass();
        const isExpected = (fault) => this.expectsOutage && NETWORK_ERROR.test(fault);
        assert.deepEqual(
            this.faults.filter((fault) => !isExpected(fault)),
            [],
        );
        assert.deepEqual([...new Set(this.urls.map((url) => new URL(url).host))], [this.host]);
        assert.match(pass, /^\w{4}-\w{4}-\w{4}$/);
        assert.match(arcade.log, /came from 127\.0\.0\.1/);
        for (const text of [...this.urls, arcade.log]) {
            const letters = text.replaceAll("-", "").toUpperCase();
            assert(!letters.includes(pass.replaceAll("-", "")), `The pass is in ${text}`);
        }
    }
}
