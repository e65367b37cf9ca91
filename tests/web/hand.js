// The cards in a player's hand, read off the page's rows.

const SUITS = { "♠": "spades", "♥": "hearts", "♦": "diamonds", "♣": "clubs" };
const RANKS = { J: "jack", Q: "queen", K: "king", A: "ace" };
const RANK = "(10|[2-9JQKA])";

/** Each has its name as plain mode says it, its face, its suit, and the place of its suit's sign. */
export function readHand(rows, name) {
    // A plate is a face and a name, of which the end may be cut off.
    const plate = rows.findLastIndex((row) => row.includes(`) ${name.slice(0, 4)}`));
    const cards = [];
    for (let y = plate + 1; plate >= 0 && y < rows.length; y++) {
        const isSentence = /[a-z]/.test(rows[y]);
        for (const { 0: sign, index } of isSentence ? [] : rows[y].matchAll(/[♠♥♦♣]/g)) {
            // A small card has its rank before the suit, and a larger one above it.
            const rank =
                new RegExp(`${RANK}$`).exec(rows[y].slice(0, index)) ??
                new RegExp(`^${RANK}`).exec(rows[y - 1].slice(index));
            if (rank) {
                cards.push({
                    name: `${RANKS[rank[1]] ?? rank[1]} of ${SUITS[sign]}`,
                    face: rank[1] + sign,
                    suit: SUITS[sign],
                    place: { y, start: index, length: 1 },
                });
            }
        }
    }
    return cards;
}
