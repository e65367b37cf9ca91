// A window on one screen of the arcade. It knows nothing of any game.

import { chime, keepAwake } from "./attention.js";
import { Controls } from "./controls.js";
import { Grid } from "./grid.js";
import { Link } from "./link.js";

const LOG_LINES = 500;
const LOW_HEIGHT = 520;

/** @param {string} id */
const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @returns {Record<string, string>} what outlasts the page, unless the browser forbids that */
function openMemory() {
    try {
        return localStorage ?? {};
    } catch {
        return {};
    }
}

const memory = openMemory();
const isPlain = memory["taas.plain"] === "yes";
const isTouch = matchMedia("(pointer: coarse)").matches;
const line = /** @type {HTMLInputElement} */ (element("line"));
const grid = new Grid(
    /** @type {HTMLCanvasElement} */ (element("paint")),
    element("rows"),
    isTouch,
);
const link = new Link({
    hello,
    record: takeRecord,
    text: takeText,
    lost: (why) => showNotice(`${why}\nReconnecting…`, false),
    ended: showEnd,
});
const controls = new Controls(
    grid,
    /** @type {HTMLInputElement} */ (element("field")),
    element("buttons"),
    (message) => link.send(JSON.stringify(message)),
);
let size = grid.bestSize();
let hasTurn = false;
let address = location.href;
/** What has been written since the last record: on the full screen, that is a farewell. */
let farewell = "";

function hello() {
    size = grid.bestSize();
    farewell = "";
    return {
        width: size[0],
        height: size[1],
        code: location.pathname.split("/").pop(),
        pass: memory["taas.pass"] ?? "",
        plain: isPlain,
        touch: isTouch && !isPlain,
        link: new URL("./", location.href).href,
    };
}

/** @param {{room: string, pass: string, turn: boolean}} state */
function takeState({ room, pass, turn }) {
    if (pass) {
        memory["taas.pass"] = pass;
    }
    if (turn && !hasTurn && isPlain) {
        chime();
    }
    hasTurn = turn;
    address = `./${room}`;
    history.replaceState(history.state, "", address);
    document.title = [turn && "Your turn", "taas", room].filter(Boolean).join(" · ");
    keepAwake(room !== "");
}

/** @param {any} record src/README.md lists them */
function takeRecord(record) {
    element("notice").hidden = true;
    farewell = "";
    if (record.rows) {
        grid.show(record.size, record.rows);
        controls.showButtons(record.buttons ?? [], record.share ?? false);
        controls.showField(record.field);
        controls.pointer.drags = record.drags;
    } else if (record.bell) {
        chime();
    } else {
        takeState(record);
    }
}

/** @param {string} text */
function takeText(text) {
    if (!isPlain) {
        farewell += text;
        return;
    }
    const log = element("log");
    for (const each of text.split(/^/m)) {
        const last = log.lastElementChild;
        const isOpen = last && !last.textContent?.endsWith("\n");
        (isOpen ? last : log.appendChild(document.createElement("div"))).append(each);
    }
    while (log.childElementCount > LOG_LINES) {
        log.firstElementChild?.remove();
    }
    log.scrollTop = log.scrollHeight;
}

/**
 * @param {string} text
 * @param {boolean} isOver
 */
function showNotice(text, isOver) {
    element("why").textContent = text.trim();
    element("again").hidden = !isOver;
    element("notice").hidden = false;
}

function showEnd() {
    showNotice(farewell.replace(/^taas: /gm, "") || "You have left the arcade.", true);
    controls.showField(undefined);
    document.title = "taas";
    keepAwake(false);
    element("again").focus();
}

/** An iPhone's keyboard lies over the page, where others make the page smaller. */
function fitWindow() {
    const view = /** @type {VisualViewport} */ (visualViewport);
    const height = view.height * view.scale;
    element("window").style.height = `${height}px`;
    element("window").style.top = `${view.scale > 1 ? 0 : view.offsetTop}px`;
    document.body.classList.toggle("low", height < LOW_HEIGHT);
}

function fitGrid() {
    grid.layOut();
    if (!isPlain && String(size) !== String(grid.bestSize())) {
        size = grid.bestSize();
        controls.send({ size });
    }
}

document.body.classList.toggle("plain", isPlain);
document.body.classList.toggle("touch", isTouch);
visualViewport?.addEventListener("resize", fitWindow);
visualViewport?.addEventListener("scroll", fitWindow);
fitWindow();
new ResizeObserver(fitGrid).observe(element("stage"));

element("again").onclick = () => link.connect();
element("plain-switch").onclick = () => {
    memory["taas.plain"] = isPlain ? "no" : "yes";
    location.reload();
};
element("typing").onsubmit = (event) => {
    event.preventDefault();
    link.send(line.value || " "); // an empty message would be a ping
    takeText(`${line.value}\n`);
    line.value = "";
};
addEventListener("keydown", (event) => {
    if (!isPlain && !(event.target instanceof HTMLButtonElement)) {
        controls.takeKey(event);
    }
});
// After a tap, the phone's Back is the screen's way back. Only a second one in a row leaves the page.
addEventListener("click", () => {
    if (isTouch && !isPlain && !history.state) {
        history.pushState(true, "");
    }
});
addEventListener("popstate", () => {
    history.replaceState(history.state, "", address);
    controls.send({ button: 0 });
});
if (isPlain) {
    element("plain-switch").textContent = "Show the cards";
    line.focus();
}
link.connect();
