// The socket to the arcade, which connects again by itself until the screen behind it has ended.

const RECORD = "\x1e";
const SCREEN_ENDED = 1000;
const PING_EVERY_MS = 10000;
const PATIENCE_MS = 5000;
const RETRY_MS = [0, 500, 1000, 2000, 4000, 8000];

/**
 * @typedef {object} Listener
 * @property {() => object} hello
 * @property {(record: any) => void} record
 * @property {(text: string) => void} text
 * @property {(why: string) => void} lost
 * @property {() => void} ended
 */

export class Link {
    /** @type {WebSocket | null} */
    socket = null;
    hasEnded = false;
    failures = 0;
    /** The wait for an answer or, with no socket, for the next try. */
    timer = 0;

    /** @param {Listener} listener */
    constructor(listener) {
        this.listener = listener;
        // After a change of network or a sleep, a dead socket can look open for minutes.
        const check = () => document.hidden || this.check();
        setInterval(check, PING_EVERY_MS);
        document.addEventListener("visibilitychange", check);
        addEventListener("online", check);
    }

    connect() {
        this.drop();
        this.hasEnded = false;
        const socket = new WebSocket(new URL("socket", location.href.replace(/^http/, "ws")));
        const decoder = new TextDecoder();
        let unread = "";
        this.socket = socket;
        this.timer = setTimeout(() => this.retry(), 3 * PATIENCE_MS);
        socket.binaryType = "arraybuffer";
        socket.onopen = () => socket.send(JSON.stringify(this.listener.hello()));
        socket.onmessage = ({ data }) => {
            this.stopWaiting();
            this.failures = 0;
            if (data instanceof ArrayBuffer) {
                unread = this.deliver(unread + decoder.decode(data, { stream: true }));
            }
        };
        socket.onclose = ({ code }) => (code === SCREEN_ENDED ? this.end() : this.retry());
    }

    /** @param {string} line */
    send(line) {
        if (this.socket?.readyState === WebSocket.OPEN) {
            this.socket.send(line);
        }
    }

    /**
     * @param {string} stream
     * @returns {string} the start of a record whose end has yet to come
     */
    deliver(stream) {
        for (;;) {
            const start = stream.indexOf(RECORD);
            const end = stream.indexOf("\n", start);
            if (start !== 0 && stream) {
                this.listener.text(start < 0 ? stream : stream.slice(0, start));
            }
            if (start < 0 || end < 0) {
                return start < 0 ? "" : stream.slice(start);
            }
            this.listener.record(JSON.parse(stream.slice(start + 1, end)));
            stream = stream.slice(end + 1);
        }
    }

    check() {
        if (!this.socket && !this.hasEnded) {
            this.connect();
        } else if (this.socket && !this.timer) {
            this.send("");
            this.timer = setTimeout(() => this.retry(), PATIENCE_MS);
        }
    }

    stopWaiting() {
        clearTimeout(this.timer);
        this.timer = 0;
    }

    drop() {
        this.stopWaiting();
        if (this.socket) {
            this.socket.onopen = this.socket.onmessage = this.socket.onclose = null;
            this.socket.close();
        }
        this.socket = null;
    }

    end() {
        this.drop();
        this.hasEnded = true;
        this.listener.ended();
    }

    async retry() {
        const failures = this.failures++;
        this.drop();
        this.timer = setTimeout(
            () => this.connect(),
            RETRY_MS[Math.min(failures, RETRY_MS.length - 1)],
        );
        if (failures === 0) {
            this.listener.lost("");
            return;
        }
        const why = await refusal();
        if (this.failures > 0 && !this.hasEnded) {
            this.listener.lost(why);
        }
    }
}

/**
 * A browser hides why a socket was refused, but a page is refused in the same words.
 * @returns {Promise<string>}
 */
async function refusal() {
    try {
        const answer = await fetch("./");
        const isText = answer.headers.get("content-type")?.startsWith("text/plain");
        return !answer.ok && isText ? await answer.text() : "";
    } catch {
        return "";
    }
}
