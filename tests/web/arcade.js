// An arcade on loopback, with both doors on free ports and its data in a temporary folder.

import assert from "node:assert/strict";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";

import { Child } from "./child.js";
import { until } from "./wait.js";

export class Arcade {
    static async start(publicUrl) {
        const self = new Arcade();
        self.folder = await mkdtemp(join(tmpdir(), "taas-web-"));
        self.child = new Child(process.env.TAAS ?? "build/taas", [
            ...["arcade", "--listen", "127.0.0.1:0", "--web", "127.0.0.1:0"],
            ...["--data", join(self.folder, "data")],
            ...(publicUrl ? ["--public-url", publicUrl] : []),
        ]);
        self.sshPort = await self.announced(/ssh -p (\d+) /);
        self.webPort = await self.announced(
            publicUrl ? /lead to http:.*:(\d+)\// : /http:.*:(\d+)\//,
        );
        return self;
    }

    async announced(port) {
        const { child } = this;
        const found = () => {
            assert(!child.hasEnded, `The arcade did not start: ${child.errors}`);
            return port.exec(child.output);
        };
        return Number((await until(found, () => `${port} in:\n${child.output}`))[1]);
    }

    get log() {
        return this.child.output + this.child.errors;
    }

    async stop() {
        const status = await this.child.stop();
        await rm(this.folder, { recursive: true, force: true });
        assert.equal(status, 0, this.log);
    }
}
