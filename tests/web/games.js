// How the two players of table.js play each game.

import assert from "node:assert/strict";

/** After this many of the phone's cards, the SSH player brings the deal to its end. */
export const ENOUGH = { donkey: 10, dhumbal: 3 };

const isCards = (move) => /^((10|[2-9jqka])[shdc] ?)+$/.test(move);

const asksAgain = ({ text }) => /Tap\s+again/.test(text);

export const donkey = {
    end: /(is|are) the Donkey/,

    // Three can pass cards round for many minutes, and asking for hands cuts that short.
    choose({ tapped }, moves) {
        const asks = moves.filter((move) => move.startsWith("ask "));
        const cards = moves.filter(isCards);
        if (moves.includes("decline")) {
            return tapped < ENOUGH.donkey ? "decline" : "accept";
        }
        if (tapped >= ENOUGH.donkey && asks.length) {
            return asks.at(-1);
        }
        return cards[Math.floor(Math.random() * cards.length)];
    },

    async tap(table, { asked, text, hand, rows: lowered }) {
        const { phone } = table;
        if (asked === "accept") {
            const [answer, deed] =
                table.tapped < ENOUGH.donkey ? ["decline", "declined"] : ["accept", "gave"];
            await table.confirm(deed, () => phone.tapButton(answer));
            await phone.see(({ buttons }) => !buttons.includes("accept"));
            return;
        }
        const led = /Follow suit: play a (\w+)/.exec(text)?.[1];
        const playable = text.includes("You hold the ace of spades")
            ? hand.filter(({ name }) => name === "ace of spades")
            : hand.filter(({ suit }) => !led || suit === `${led}s`);
        const card = playable.at(-1) ?? assert.fail(`No card can be played:\n${text}`);
        await phone.tapAt(card.place);
        const raised = await phone.see(({ rows }) => String(rows) !== String(lowered));
        await table.confirm(card.name, () => phone.tapButton("play"));
        await phone.see(({ rows }) => String(rows) !== String(raised.rows));
        table.tapped++;
    },
};

/** Of "qd" or "7h 7c". */
function worth(move) {
    const ranks = move.split(" ").map((card) => card.slice(0, -1));
    return ranks.reduce((sum, rank) => sum + ({ a: 1, j: 11, q: 12, k: 13 }[rank] ?? +rank), 0);
}

function placeOf(rows, words) {
    const y = rows.findIndex((row) => row.includes(words));
    return { y, start: rows[y].indexOf(words), length: words.length };
}

export const dhumbal = {
    end: /called with \d+|Nobody called/,

    choose({ tapped }, moves) {
        if (moves.includes("call") && tapped >= ENOUGH.dhumbal) {
            return "call";
        }
        const best = moves.filter(isCards).sort((a, b) => worth(b) - worth(a))[0];
        return moves.includes("draw") ? "draw" : best;
    },

    async tap(table, { asked, hand, rows }) {
        const { phone } = table;
        if (asked === "pick") {
            const caption = placeOf(rows, "stock ");
            await table.confirm("drew", async () => {
                await phone.tapAt({ ...caption, y: caption.y - 2 });
                await phone.see(asksAgain);
                await phone.tapButton("pick");
            });
            return;
        }
        // The cursor starts on the last card, so only a tap can have chosen the first.
        await table.confirm(`threw ${hand[0].name}`, async () => {
            await phone.tapAt(hand[0].place);
            await phone.see(`Throw ${hand[0].face}`);
            await phone.tapButton("throw");
        });
        table.tapped++;
    },
};

export const jutpatti = {
    end: /called Jut Patti|Nobody called/,

    // Never calling leaves the phone's player time to win.
    choose: (_, moves) => (moves.includes("draw") ? "draw" : moves.find(isCards)),

    // It taps what the prompt proposes, which plays well enough to win.
    async tap(table, { asked, hand, rows, text }) {
        const { phone } = table;
        if (asked === "call") {
            await table.confirm("called", () => phone.tapAt(placeOf(rows, "ALL PAIRS")));
            return;
        }
        const card = hand.find(({ face }) => text.includes(`Choose ${face}`));
        const deed = { draw: "drew", take: "took", choose: `threw ${card?.name}` }[asked];
        await table.confirm(deed, async () => {
            await phone.tapAt(card?.place ?? placeOf(rows, asked === "draw" ? "stock" : "floor"));
            await phone.see(asksAgain);
            await phone.tapButton(asked === "choose" ? "throw" : asked);
        });
    },
};
