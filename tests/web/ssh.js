// A player at OpenSSH's client, in plain mode, with none of the machine's keys or settings.

import assert from "node:assert/strict";

import { Child } from "./child.js";
import { until } from "./wait.js";

const OPTIONS = [
    "StrictHostKeyChecking=no",
    "UserKnownHostsFile=/dev/null",
    "IdentityAgent=none",
    "IdentityFile=none",
    "LogLevel=ERROR",
];

export class SshPlayer {
    /** How much had been heard when they last typed. */
    typedAt = 0;

    constructor(arcade, name) {
        this.child = new Child("ssh", [
            ...["-F", "/dev/null", "-T", "-p", `${arcade.sshPort}`, "-l", name],
            ...OPTIONS.flatMap((option) => ["-o", option]),
            ...["127.0.0.1", "plain"],
        ]);
    }

    /** The whole lines so far. */
    get heard() {
        const text = this.child.output.replaceAll("\r", "");
        return text.slice(0, text.lastIndexOf("\n") + 1);
    }

    type(line) {
        this.typedAt = this.heard.length;
        this.child.process.stdin.write(`${line}\n`);
    }

    /** Waits for some words or a pattern, after a place in what was heard. */
    hear(wanted, from = this.typedAt) {
        const found = () => {
            assert(!this.child.hasEnded, `ssh has ended: ${this.child.errors}`);
            const news = this.heard.slice(from);
            return wanted instanceof RegExp ? wanted.exec(news) : news.includes(wanted);
        };
        return until(found, () => `${wanted} over SSH, in:\n${this.heard.slice(from)}`);
    }

    ask(line, answer) {
        this.type(line);
        return this.hear(answer);
    }

    /** Returns the code of a new room, in which nobody's turn runs out. */
    async openRoom(game) {
        await this.hear("Leaderboard");
        await this.ask(game, "New room");
        const [, code] = await this.ask("new room", /Invite: .*\b([A-Z]{5})$/m);
        await this.hear("Type a number or a name");
        await this.choose("Timer", "off");
        return code;
    }

    /** Steps a row of the room through its choices. */
    async choose(label, wanted) {
        const row = new RegExp(`^\\d+\\. ${label}: (.*)$`, "m");
        let value = [...this.heard.matchAll(new RegExp(row, "gm"))].at(-1)[1];
        for (const seen = new Set(); !value.startsWith(wanted);) {
            assert(!seen.has(value), `${label} is never ${wanted}.`);
            seen.add(value);
            [, value] = await this.ask(label, row);
        }
    }

    stop() {
        return this.child.stop();
    }
}
