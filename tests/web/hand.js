// The cards in a player's hand, read off the page's rows.

const SUITS = { "♠": "spades", "♥": "hearts", "♦": "diamonds", "♣": "clubs" };
const RANKS = { J: "jack", Q: "queen", K: "king", A: "ace" };
const RANK = "(10|[2-9JQKA])";

/** As plain mode says it. */
export const nameOf = (rank, sign) => `${RANKS[rank] ?? rank} of ${SUITS[sign]}`;

/** Its place is one to tap. */
function card(rank, sign, y, start) {
    return {
        name: nameOf(rank, sign),
        face: rank + sign,
        suit: SUITS[sign],
        place: { y, start, length: 1 },
    };
}

/** A rank is above its suit or, on a small card, before it. A long hand lists them after it. */
function cardsAtSign(rows, y, x) {
    const sign = rows[y][x];
    const own =
        new RegExp(`${RANK}$`).exec(rows[y].slice(0, x)) ??
        new RegExp(`^${RANK}`).exec(rows[y - 1].slice(x));
    if (own) {
        return [card(own[1], sign, y, x)];
    }
    const [list] = rows[y].slice(x + 1).split(/[♠♥♦♣]/);
    return [...list.matchAll(new RegExp(RANK, "g"))].map((rank) =>
        card(rank[0], sign, y, x + 1 + rank.index),
    );
}

export function readHand(rows, name) {
    // A plate is a face and a name, of which the end may be cut off.
    const plate = rows.findLastIndex((row) => row.includes(`) ${name.slice(0, 4)}`));
    const isOfHand = (y) => plate >= 0 && y > plate && !/[a-z]/.test(rows[y]);
    return [...rows.keys()]
        .filter(isOfHand)
        .flatMap((y) =>
            [...rows[y].matchAll(/[♠♥♦♣]/g)].flatMap(({ index }) => cardsAtSign(rows, y, index)),
        );
}

/** Every card that has its rank above its suit. Large cards have pips too, which these pass over. */
export function readCorners(rows) {
    const corners = (row, y) =>
        [...row.matchAll(new RegExp(RANK, "g"))]
            .filter(({ index }) => rows[y + 1]?.[index] in SUITS)
            .map(({ 0: rank, index }) => card(rank, rows[y + 1][index], y + 1, index));
    return rows.flatMap(corners);
}
