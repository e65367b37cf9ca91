// The screen's cells. Backgrounds, cards and lines are painted on a canvas, in whole device pixels.
// Words lie over that as text, so the browser shapes them, and they can be copied.

import { isBorder, isPainted, paint } from "./shapes.js";

/**
 * @typedef {[text: string, cells: number, ink: number, paper: number, effects: number,
 *     isPhrase?: boolean]} Run
 * @typedef {[y: number, ...runs: Run[]]} Row
 */

const [BOLD, DIM, REVERSE, UNDERLINE] = [1, 2, 4, 8];
const LEAST = { columns: 40, rows: 12 };
const USUAL_ROWS = 24;

/**
 * From xterm's palette of 256. The screens use none of the first sixteen.
 * @param {number} number
 * @param {string} usual
 */
function colour(number, usual) {
    if (number < 16) {
        return usual;
    }
    const cube = [36, 6, 1].map((step) => Math.floor((number - 16) / step) % 6);
    const levels = cube.map((level) =>
        number >= 232 ? number * 10 - 2312 : level && 55 + 40 * level,
    );
    return `rgb(${levels})`;
}

/** @param {Run} run */
function coloursOf([, , ink, paper, effects]) {
    const pair = [colour(ink, effects & DIM ? "#888" : "#eee"), colour(paper, "#000")];
    return effects & REVERSE ? pair.reverse() : pair;
}

export class Grid {
    columns = 0;
    rows = 0;
    /** @type {Run[][]} */
    shown = [];

    /**
     * @param {HTMLCanvasElement} canvas
     * @param {HTMLElement} words
     * @param {boolean} isTouch buttons then take the place of the last row
     */
    constructor(canvas, words, isTouch) {
        this.canvas = canvas;
        this.pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
        this.words = words;
        this.isTouch = isTouch;
        this.cell = { width: 1, height: 1 };
        canvas.addEventListener("contextrestored", () => this.layOut());
    }

    /** @returns {[number, number]} the columns and rows that would suit the window */
    bestSize() {
        const { width, height } = this.words.getBoundingClientRect();
        const isPhone = Math.min(screen.width, screen.height) < 500;
        const cell = isPhone ? 8.6 : 10.5;
        const columns = Math.max(LEAST.columns, Math.floor(width / cell));
        const tight = Math.min(USUAL_ROWS, height / (cell * 1.8));
        const rows = Math.floor(Math.max(tight, height / (cell * (isPhone ? 2.3 : 2))));
        return [columns, Math.max(LEAST.rows, rows + Number(this.isTouch))];
    }

    /**
     * @param {[number, number]} size
     * @param {Row[]} changed
     */
    show([columns, allRows], changed) {
        const rows = allRows - Number(this.isTouch);
        const isNewSize = columns !== this.columns || rows !== this.rows;
        if (isNewSize) {
            Object.assign(this, { columns, rows, shown: [] });
        }
        for (const [y, ...runs] of changed.filter(([y]) => y < rows)) {
            this.shown[y] = runs;
            if (!isNewSize) {
                this.drawRow(y);
            }
        }
        if (isNewSize) {
            this.layOut();
        }
    }

    /** Stretches the cells over the window as it is now. */
    layOut() {
        const { width, height } = this.words.getBoundingClientRect();
        if (!this.rows || !width) {
            return;
        }
        this.canvas.width = Math.round(width * devicePixelRatio);
        this.canvas.height = Math.round(height * devicePixelRatio);
        this.cell = { width: width / this.columns, height: height / this.rows };
        this.fitFont();
        this.words.replaceChildren();
        for (let y = 0; y < this.rows; y++) {
            const row = this.words.appendChild(document.createElement("div"));
            row.style.top = `${y * this.cell.height}px`;
            row.style.height = `${this.cell.height}px`;
        }
        this.shown.forEach((_, y) => this.drawRow(y));
    }

    fitFont() {
        const { style } = this.words;
        const sample = this.words.appendChild(document.createElement("span"));
        sample.textContent = "0".repeat(100);
        style.fontSize = `${Math.min(this.cell.width / 0.6, this.cell.height / 1.1)}px`;
        style.lineHeight = `${this.cell.height + 2}px`; // which centres capitals
        style.letterSpacing = "0";
        style.letterSpacing = `${this.cell.width - sample.getBoundingClientRect().width / 100}px`;
    }

    /**
     * @param {number} x
     * @param {number} y
     * @param {number} cells
     * @returns {import("./shapes.js").Box}
     */
    boxOf(x, y, cells) {
        const [left, right] = [x, x + cells].map((at) =>
            Math.round((at * this.canvas.width) / this.columns),
        );
        const [top, bottom] = [y, y + 1].map((at) =>
            Math.round((at * this.canvas.height) / this.rows),
        );
        return { x: left, y: top, width: right - left, height: bottom - top };
    }

    /** @param {number} y */
    drawRow(y) {
        const row = this.words.children[y];
        row.replaceChildren();
        let x = 0;
        for (const run of this.shown[y]) {
            const [text, cells, , , effects, isPhrase] = run;
            const [ink, paper] = coloursOf(run);
            const box = this.boxOf(x, y, cells);
            this.pen.fillStyle = paper;
            this.pen.fillRect(box.x, box.y, box.width, box.height);
            this.pen.fillStyle = ink;
            const spans = isPhrase
                ? [this.addPhrase(row, text, x)]
                : this.addCells(row, text.padEnd(cells), x, y);
            for (const { style } of spans) {
                style.color ||= ink;
                style.fontWeight = effects & BOLD ? "bold" : "";
                style.textDecoration = effects & UNDERLINE ? "underline" : "";
            }
            if (isPhrase) {
                this.squeeze(spans[0], cells);
            }
            x += cells;
        }
    }

    /**
     * @param {Element} row
     * @param {string} text
     * @param {number} x
     */
    addSpan(row, text, x) {
        const span = row.appendChild(document.createElement("span"));
        span.textContent = text;
        span.style.left = `${x * this.cell.width}px`;
        return span;
    }

    /**
     * A character beyond ASCII may come from a font of another width, so each has its own span.
     * @param {Element} row
     * @param {string} text a character for each cell
     * @param {number} x
     * @param {number} y
     */
    addCells(row, text, x, y) {
        const words = text.replace(/[^ -~]/g, (character, at) => {
            if (isPainted(character)) {
                paint(this.pen, text, at, this.boxOf(x + at, y, 1));
            }
            return isBorder(character) ? " " : character;
        });
        return [...words.matchAll(/([ -~]+)|./g)].map(({ 0: piece, 1: ascii, index }) => {
            const span = this.addSpan(row, piece, x + index);
            if (!ascii) {
                span.className = "single";
                span.style.width = `${this.cell.width}px`;
                span.style.color = isPainted(piece) ? "transparent" : "";
            }
            return span;
        });
    }

    /**
     * @param {Element} row
     * @param {string} text
     * @param {number} x
     */
    addPhrase(row, text, x) {
        const span = this.addSpan(row, text, x);
        span.className = "phrase";
        return span;
    }

    /**
     * @param {HTMLElement} span
     * @param {number} cells
     */
    squeeze(span, cells) {
        const scale = Math.min(1, (cells * this.cell.width) / span.offsetWidth);
        span.style.transform = `scale(${scale}, ${Math.sqrt(scale)})`;
    }

    /**
     * @param {{clientX: number, clientY: number}} point
     * @returns {[number, number]} in cells, with their fractions
     */
    placeOf({ clientX, clientY }) {
        const { left, top } = this.words.getBoundingClientRect();
        return [(clientX - left) / this.cell.width, (clientY - top) / this.cell.height];
    }
}
