// Headless Chromium, and a watch on all that a page should never do.

import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

import { require } from "./packages.js";
import { PATIENCE_MS } from "./wait.js";

export const PHONE = {
    viewport: { width: 390, height: 844 },
    deviceScaleFactor: 2,
    isMobile: true,
    hasTouch: true,
};
export const DESKTOP = { viewport: { width: 1100, height: 700 } };

function findChromium() {
    const folders = process.env.PATH.split(delimiter);
    const found = ["chromium", "chromium-browser"]
        .flatMap((name) => folders.map((folder) => join(folder, name)))
        .find(existsSync);
    return (
        process.env.CHROMIUM ||
        found ||
        assert.fail("Missing: chromium. 'make setup check-web' installs it.")
    );
}

export function launch() {
    return require("playwright-core").chromium.launch({
        executablePath: findChromium(),
        args: ["--disable-gpu", "--disable-quic"],
    });
}

/** A page with a storage of its own. `faults`, `urls` and `keys` grow as it is used. */
export async function openPage(browser, device) {
    const context = await browser.newContext(device);
    const page = await context.newPage();
    const faults = [];
    const urls = [];
    const keys = [];
    page.setDefaultTimeout(PATIENCE_MS);
    page.on("pageerror", (error) => faults.push(`error: ${error.stack}`));
    page.on("console", (message) => {
        if (message.type() === "error") {
            faults.push(`console: ${message.text()}`);
        }
    });
    page.on("dialog", (dialog) => {
        faults.push(`dialog: ${dialog.message()}`);
        dialog.dismiss();
    });
    context.on("request", (request) => urls.push(request.url()));
    page.on("websocket", (socket) => urls.push(socket.url()));
    page.on("framenavigated", (frame) => urls.push(frame.url()));
    await page.exposeFunction("noteKey", (key) => void keys.push(key));
    await page.addInitScript(() => {
        addEventListener("keydown", ({ key }) => window.noteKey(key), true);
        addEventListener("securitypolicyviolation", (event) =>
            console.error(`The policy's ${event.violatedDirective} stopped ${event.blockedURI}`),
        );
        new MutationObserver(() => {
            if (document.querySelector("img")) {
                console.error("The page has an img element.");
            }
        }).observe(document, { childList: true, subtree: true });
    });
    return { page, faults, urls, keys };
}
