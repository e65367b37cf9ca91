// Whether the page fills a phone's screen, with a pixel of the canvas for each of the screen's.

import assert from "node:assert/strict";

/** Runs in the page. */
function measure() {
    const box = (selector) => document.querySelector(selector).getBoundingClientRect().toJSON();
    const { width, height } = document.getElementById("paint");
    return {
        paint: box("#paint"),
        lastRow: box("#rows > div:last-child"),
        buttons: box("#buttons"),
        pixels: [width, height].map((count) => count / devicePixelRatio),
        scrollWidth: document.documentElement.scrollWidth,
    };
}

export async function assertFills(phone, { width, height }) {
    const { paint, lastRow, buttons, pixels, scrollWidth } = await phone.page.evaluate(measure);
    assert.deepEqual([paint.left, paint.top, paint.right, scrollWidth], [0, 0, width, width]);
    assert.deepEqual([buttons.top, buttons.bottom], [paint.bottom, height]);
    assert.deepEqual(pixels, [paint.width, paint.height]);
    assert(Math.abs(lastRow.bottom - paint.bottom) < 1, "The rows stop short of the buttons.");
}
