// The characters that are painted, because a font would leave gaps between them or make them emoji.

/** @typedef {{x: number, y: number, width: number, height: number}} Box in device pixels */

/**
 * Rectangles as left, top, right and bottom, in eighths of a cell.
 * @type {Record<string, string[]>}
 */
const BLOCKS = { "▀": ["0084"], "▏": ["0018"], "▎": ["0028"], "▞": ["4084", "0448"] };
[..."▁▂▃▄▅▆▇█"].forEach((block, i) => (BLOCKS[block] = [`0${7 - i}88`]));

/**
 * The two edges that a line joins; capitals make it heavy, and a dot dashes it.
 * @type {Record<string, string>}
 */
const LINES = {
    "─": "lr",
    "│": "tb",
    "╭": "rb",
    "╮": "lb",
    "╰": "rt",
    "╯": "lt",
    "━": "LR",
    "┃": "TB",
    "┏": "RB",
    "┓": "LB",
    "┗": "RT",
    "┛": "LT",
    "╌": "lr.",
    "╎": "tb.",
};

/**
 * Outlines in a square of 20.
 * @type {Record<string, string>}
 */
const OUTLINES = {
    "♠": "M10 0C7 5 1 8 1 12.5a4.3 4.3 0 0 0 8 2Q8.6 18 6 20h8q-2.6-2-3-5.5a4.3 4.3 0 0 0 8-2C19 8 13 5 10 0",
    "♥": "M10 20C7 14 .5 11 .5 5.8a4.8 4.8 0 0 1 9.5-1 4.8 4.8 0 0 1 9.5 1C19.5 11 13 14 10 20",
    "♦": "M10 0q3.5 5.5 8 10-4.5 4.5-8 10-3.5-5.5-8-10 4.5-4.5 8-10",
    "♣": "M7.5 8.5a4.6 4.6 0 1 1 5 0 4.6 4.6 0 1 1-1.6 5.7q.4 3.8 3.1 5.8H6q2.7-2 3.1-5.8a4.6 4.6 0 1 1-1.6-5.7",
    "▶": "M3 2l14 8-14 8",
    "◀": "M17 2l-14 8 14 8",
    "▲": "M2 17l8-14 8 14",
    "▼": "M2 3l8 14 8-14",
};
const PATHS = new Map(Object.entries(OUTLINES).map(([key, path]) => [key, new Path2D(path)]));

/** @param {string} character */
export const isBorder = (character) => character in BLOCKS || character in LINES;

/** @param {string} character */
export const isPainted = (character) => isBorder(character) || PATHS.has(character);

/**
 * In the pen's fill colour.
 * @param {CanvasRenderingContext2D} pen
 * @param {string} text a character for each cell, all in one style
 * @param {number} at the place in it of one that isPainted
 * @param {Box} box
 */
export function paint(pen, text, at, box) {
    const character = text[at];
    const path = PATHS.get(character);
    if (path) {
        const isWide = text[at + 1] === " " && "♠♥♦♣".includes(character);
        const size = Math.min(box.width * (isWide ? 1.45 : 1.1), box.height * 0.8);
        const left = isWide ? box.x - box.width * 0.05 : box.x + (box.width - size) / 2;
        pen.setTransform(size / 20, 0, 0, size / 20, left, box.y + (box.height - size) / 2);
        pen.fill(path);
        pen.resetTransform();
    } else if (character in LINES) {
        paintLine(pen, LINES[character], box);
    } else {
        const corners = cornersOf(text, at, box.width / 2);
        BLOCKS[character].forEach((eighths) => paintBlock(pen, eighths, box, corners));
    }
}

/**
 * A stretch of half blocks is the edge of something, such as a card, and its ends are rounded.
 * @param {string} text
 * @param {number} at
 * @param {number} radius
 * @returns {number[]} clockwise from the top left
 */
function cornersOf(text, at, radius) {
    const edge = text[at].repeat(3);
    const left = text[at - 1] !== text[at] && text.startsWith(edge, at) ? radius : 0;
    const right = text[at + 1] !== text[at] && text.endsWith(edge, at + 1) ? radius : 0;
    return { "▄": [left, right, 0, 0], "▀": [0, 0, right, left] }[text[at]] ?? [0];
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {string} eighths
 * @param {Box} box
 * @param {number[]} corners
 */
function paintBlock(pen, eighths, { x, y, width, height }, corners) {
    const [left, top, right, bottom] = [...eighths].map((digit, i) =>
        Math.round((Number(digit) * (i % 2 ? height : width)) / 8),
    );
    pen.beginPath();
    (pen.roundRect ?? pen.rect).call(pen, x + left, y + top, right - left, bottom - top, corners);
    pen.fill();
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {string} line
 * @param {Box} box
 */
function paintLine(pen, line, { x, y, width, height }) {
    const edges = line.toLowerCase();
    const isHeavy = edges !== line;
    pen.lineWidth = Math.max(1, Math.round(devicePixelRatio)) * (isHeavy ? 2 : 1);
    const offset = (pen.lineWidth % 2) / 2; // so that it covers whole pixels
    const middleX = x + Math.floor(width / 2) + offset;
    const middleY = y + Math.floor(height / 2) + offset;
    /** @type {Record<string, [number, number]>} */
    const ends = {
        l: [x, middleY],
        r: [x + width, middleY],
        t: [middleX, y],
        b: [middleX, y + height],
    };
    pen.strokeStyle = pen.fillStyle;
    pen.setLineDash(edges[2] ? [(edges[0] === "l" ? width : height / 2) / 2] : []);
    pen.beginPath();
    pen.moveTo(...ends[edges[0]]);
    pen.arcTo(middleX, middleY, ...ends[edges[1]], isHeavy ? 0 : Math.floor(width / 2) - 1);
    pen.lineTo(...ends[edges[1]]);
    pen.stroke();
}
