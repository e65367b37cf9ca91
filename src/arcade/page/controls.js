// What the player does on the full screen: keys, buttons and the text field.

import { Pointer } from "./pointer.js";
import { shareLink } from "./share.js";

/**
 * @typedef {{x: number, y: number, width: number, text: string, most: number}} Field
 * @typedef {[id: number, label: string, rank: number]} Button
 */

const NAMED_KEY = /^(Enter|Escape|Tab|Arrow\w+|Home|End|Page\w+|Backspace|Delete)$/;
const [MAIN, STANDING] = [1, 2];
const DOUBLED_MS = 350;
const SPILL_BUTTONS = 4;

/**
 * @param {Element} row
 * @param {string} label
 * @param {boolean} isMain
 */
function addButton(row, label, isMain) {
    const button = row.appendChild(document.createElement("button"));
    button.textContent = label;
    button.classList.toggle("main", isMain);
    return button;
}

/**
 * What does not fit among the steps goes below, if that row is nearly empty.
 * @param {Element} steps
 * @param {Element} standing
 */
function spill(steps, standing) {
    for (const button of [...steps.querySelectorAll("button:not(.main)")].reverse()) {
        if (steps.scrollWidth <= steps.clientWidth || standing.childElementCount >= SPILL_BUTTONS) {
            return;
        }
        standing.prepend(button);
    }
}

export class Controls {
    /** The field's text as the screen has it. */
    known = "";
    /** The buttons that are shown, as JSON. */
    offered = "";
    pressed = { label: "", at: -Infinity };

    /**
     * @param {import("./grid.js").Grid} grid
     * @param {HTMLInputElement} field
     * @param {HTMLElement} buttons
     * @param {(message: object) => void} send
     */
    constructor(grid, field, buttons, send) {
        this.grid = grid;
        this.field = field;
        this.buttons = buttons;
        this.send = send;
        this.pointer = new Pointer(grid, (tap) => this.sendTap(tap), send);
        // The field keeps the focus, or a phone's keyboard would go and move what is being tapped.
        buttons.addEventListener("mousedown", (event) => event.preventDefault());
    }

    /** @param {KeyboardEvent} event */
    takeKey(event) {
        const { key } = event;
        const isShortcut =
            (event.ctrlKey || event.metaKey || event.altKey) && !event.getModifierState("AltGraph");
        const isOurs =
            event.target === this.field
                ? key === "Enter" || key === "Escape"
                : (NAMED_KEY.test(key) || [...key].length === 1) &&
                  !(key === "Tab" && event.shiftKey); // which is the way to plain mode's button
        if (!isOurs || isShortcut || event.isComposing) {
            return;
        }
        event.preventDefault();
        if (key === "Enter" && !this.field.hidden) {
            this.send({ text: this.field.value, enter: true });
            this.field.value = this.known = "";
        } else {
            this.send({ key });
        }
    }

    /**
     * The screen has to have the field's text before any tap, which may be on "send".
     * @param {object} tap
     */
    sendTap(tap) {
        if (!this.field.hidden) {
            this.known = this.field.value;
            this.send({ text: this.known });
        }
        this.send(tap);
    }

    /**
     * The main one is always at the right, and the standing ones always in one order.
     * @param {Button[]} offers
     * @param {boolean} offersLink
     */
    showButtons(offers, offersLink) {
        if (this.offered === JSON.stringify([offers, offersLink])) {
            return;
        }
        this.offered = JSON.stringify([offers, offersLink]);
        const [steps, standing] = this.buttons.children;
        const inOrder = [...offers].sort((a, b) => a[2] - b[2] || (a[2] ? a[0] - b[0] : 0));
        const guardMs = this.pressed.at + DOUBLED_MS - performance.now();
        steps.replaceChildren();
        standing.replaceChildren();
        for (const [id, label, rank] of inOrder) {
            const button = addButton(rank === STANDING ? standing : steps, label, rank === MAIN);
            button.onclick = () => {
                this.pressed = { label, at: performance.now() };
                this.sendTap({ button: id });
            };
            // A doubled tap must not press whatever has taken the first button's place.
            if (rank !== STANDING && label !== this.pressed.label && guardMs > 0) {
                button.disabled = true;
                setTimeout(() => (button.disabled = false), guardMs);
            }
        }
        if (offersLink && !offers.some(([, , rank]) => rank === MAIN)) {
            const button = addButton(steps, "send the invite", true);
            button.onclick = () => shareLink(button);
        }
        spill(steps, standing);
    }

    /** @param {Field | undefined} wanted */
    showField(wanted) {
        const { field } = this;
        const wasHidden = field.hidden;
        field.hidden = !wanted;
        if (!wanted) {
            field.blur();
            field.value = this.known = "";
            return;
        }
        // Keys that were typed before the field was here went to the screen, and come back in this.
        if (wanted.text !== this.known && field.value.startsWith(this.known)) {
            field.value = wanted.text + field.value.slice(this.known.length);
        }
        this.known = wanted.text;
        const { cell, rows } = this.grid;
        const top = (wanted.y + 0.5) * cell.height - field.offsetHeight / 2;
        field.maxLength = wanted.most;
        field.style.left = `${(wanted.x - 0.5) * cell.width}px`;
        field.style.width = `${(wanted.width + 1) * cell.width}px`;
        field.style.top = `${Math.min(top, rows * cell.height - field.offsetHeight - 2)}px`;
        if (wasHidden) {
            field.focus({ preventScroll: true });
        }
    }
}
