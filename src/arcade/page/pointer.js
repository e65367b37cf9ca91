// What a finger or a mouse does on the grid: taps, drags, swipes and the wheel.

/** @typedef {{clientX: number, clientY: number}} Point */

const SWIPE_ROWS = 2;
const WHEEL_PIXELS = 50;
/** Browsers take a finger that wobbles by 8 to 15 pixels for a tap, so a drag is well beyond. */
const WOBBLE_PIXELS = 8;
const DRAG_PIXELS = 24;
const [NO_DRAG, GRASP, DROP] = [0, 1, 2];

export class Pointer {
    /**
     * The cells from which a finger drags and does not swipe: left, top, width and height.
     * @type {number[] | undefined}
     */
    drags;
    /** @type {Point} */
    pressed = { clientX: 0, clientY: 0 };
    mayDrag = false;
    isDragging = false;
    swipedTo = 0;
    wheeled = 0;

    /**
     * @param {import("./grid.js").Grid} grid
     * @param {(message: object) => void} sendTap
     * @param {(message: object) => void} send
     */
    constructor(grid, sendTap, send) {
        this.grid = grid;
        this.sendTap = sendTap;
        this.send = send;
        const area = grid.words;
        area.addEventListener("click", (event) => {
            if (grid.isTouch || !getSelection()?.toString()) {
                this.tap(event);
            }
        });
        area.addEventListener("pointerdown", (event) => this.press(event));
        area.addEventListener("pointermove", (event) => this.move(event));
        area.addEventListener("pointerup", (event) => this.drop(event));
        area.addEventListener("pointercancel", () => this.drop(this.pressed));
        // Or Chromium takes a quick stroke for a fling, and spends the next tap on stopping it.
        area.addEventListener("touchmove", (event) => {
            if (event.touches.length === 1 && this.strayOf(event.touches[0]) >= WOBBLE_PIXELS) {
                event.preventDefault();
            }
        });
        area.addEventListener("wheel", (event) => this.turnWheel(event), { passive: true });
    }

    /** @param {Point} point */
    strayOf({ clientX, clientY }) {
        return Math.hypot(clientX - this.pressed.clientX, clientY - this.pressed.clientY);
    }

    /**
     * @param {Point} point
     * @param {number} drag
     */
    tap(point, drag = NO_DRAG) {
        const [x, y] = this.grid.placeOf(point);
        const leans = this.grid.isTouch ? Math.sign((y % 1) - 0.5) : 0;
        this.sendTap({ tap: [Math.floor(x), Math.floor(y), leans, drag] });
    }

    /** @param {Point} point */
    drop(point) {
        if (this.isDragging) {
            this.tap(point, DROP);
        }
        this.isDragging = false;
    }

    /** @param {PointerEvent} event */
    press(event) {
        // A touch screen beside a mouse has rows that take events, and a new frame removes them.
        if (event.pointerType !== "mouse") {
            this.grid.words.setPointerCapture(event.pointerId);
        }
        const [x, y] = this.grid.placeOf(event);
        const [left, top, width, height] = this.drags ?? [0, 0, 0, 0];
        const isWithin = x >= left && x < left + width && y >= top && y < top + height;
        this.drop(this.pressed); // a second finger calls a drag off
        this.pressed = event;
        this.mayDrag = event.isPrimary && isWithin;
        this.swipedTo = y;
    }

    /** @param {PointerEvent} event */
    move(event) {
        if (event.pointerType !== "touch" || !event.isPrimary || this.isDragging) {
            return;
        }
        if (!this.mayDrag) {
            this.swipe(this.grid.placeOf(event)[1]);
        } else if (this.strayOf(event) >= DRAG_PIXELS) {
            this.isDragging = true;
            this.tap(this.pressed, GRASP);
        }
    }

    /** @param {number} y */
    swipe(y) {
        while (Math.abs(this.swipedTo - y) >= SWIPE_ROWS) {
            const wheel = Math.sign(this.swipedTo - y);
            this.swipedTo -= wheel * SWIPE_ROWS;
            this.send({ wheel });
        }
    }

    /** @param {WheelEvent} event */
    turnWheel({ deltaY, deltaMode }) {
        this.wheeled += deltaMode === WheelEvent.DOM_DELTA_PIXEL ? deltaY : deltaY * WHEEL_PIXELS;
        if (Math.abs(this.wheeled) >= WHEEL_PIXELS) {
            this.send({ wheel: Math.sign(this.wheeled) });
            this.wheeled = 0;
        }
    }
}
