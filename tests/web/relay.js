// A TCP relay on loopback, which can cut its connections as a phone's network does.

import { once } from "node:events";
import { connect, createServer } from "node:net";

export class Relay {
    sockets = new Set();
    isCut = false;
    /** The port that it leads to. */
    target = 0;

    static async start() {
        const self = new Relay();
        self.server = createServer((client) => self.take(client));
        await once(self.server.listen(0, "127.0.0.1"), "listening");
        self.port = self.server.address().port;
        return self;
    }

    take(client) {
        if (this.isCut) {
            client.destroy();
            return;
        }
        const server = connect(this.target, "127.0.0.1");
        for (const [from, to] of [
            [client, server],
            [server, client],
        ]) {
            this.sockets.add(from);
            from.setNoDelay().pipe(to);
            from.on("error", () => to.destroy());
            from.on("close", () => this.sockets.delete(from));
        }
    }

    /** New connections fail too, until it is mended. */
    cut() {
        this.isCut = true;
        this.sockets.forEach((socket) => socket.destroy());
    }

    mend() {
        this.isCut = false;
    }

    async stop() {
        this.cut();
        await once(this.server.close(), "close");
    }
}
