// Two people at one table, one over SSH and one at a phone. Whatever the phone's player does by
// tapping must then be told to the other.

import assert from "node:assert/strict";

import { readHand } from "./hand.js";
import { until } from "./wait.js";

const OWN_MOVE = /^You (led|played|cut|asked|gave|declined|threw|drew|took|called)\b/m;
const TURN_BUTTONS = ["play", "accept", "throw", "pick", "draw", "take", "choose", "call"];

const isTurnInTitle = ({ title }) => title.startsWith("Your turn");

export class Table {
    /** How many cards the phone's player has put down. */
    tapped = 0;
    /** What they last answered, by which a frame from before that move is known. */
    answered = "";

    /** `game` has the words that `end` a deal, `choose` for SSH, and `tap` for the phone. */
    constructor(game, ssh, phone, name) {
        Object.assign(this, { game, ssh, phone, name });
        this.start = this.since = ssh.heard.length;
    }

    /** Waits for the SSH player to be told that the phone's player has done something. */
    async confirm(deed, act) {
        const from = this.ssh.heard.length;
        await act();
        const told = new RegExp(`^${this.name.slice(0, 4)}.* ${deed}\\b`, "m");
        await this.ssh.hear(told, from).catch(async (cause) => {
            throw new Error(`A tap did not do that:\n${await this.phone.describe()}`, { cause });
        });
    }

    async nextTurn() {
        const { ssh, phone } = this;
        const find = async () => {
            const moves = /^Your move: (.*)\?$/m.exec(ssh.heard.slice(this.since));
            if (moves || this.game.end.test(ssh.heard.slice(this.start))) {
                return moves ? { moves: moves[1].split(", ") } : { isOver: true };
            }
            const sight = await phone.look();
            const asked = TURN_BUTTONS.find((label) => sight.buttons.includes(label));
            const hand = readHand(sight.rows, this.name);
            const question = String([asked, ...hand.map((card) => card.name)]);
            const isNew = asked === "accept" ? isTurnInTitle(sight) : question !== this.answered;
            return asked && isNew && { ...sight, asked, hand, question };
        };
        return until(find, async () => `a turn:\n${ssh.heard}\n${await phone.describe()}`);
    }

    /** Plays for the SSH player until it is the phone's turn, which it returns, or the end. */
    async reachPhone() {
        for (;;) {
            const turn = await this.nextTurn();
            if (turn.isOver) {
                return undefined;
            }
            await this.phone.see((sight) => isTurnInTitle(sight) === !turn.moves);
            if (!turn.moves) {
                assert(!turn.hasField, "The text field is shown, and no text is asked for.");
                return turn;
            }
            const move = this.game.choose(this, turn.moves);
            const { index } = await this.ssh.ask(move, OWN_MOVE);
            this.since = this.ssh.typedAt + index;
        }
    }

    /** False if the deal has ended instead. */
    async playPhone() {
        const turn = await this.reachPhone();
        if (turn) {
            await this.game.tap(this, turn);
            this.answered = turn.question;
        }
        return turn !== undefined;
    }

    async playToEnd() {
        while (await this.playPhone()) {
            continue;
        }
    }
}
