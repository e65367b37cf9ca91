// A program of the test's own, which does not outlive it.

import { spawn } from "node:child_process";

export class Child {
    output = "";
    errors = "";
    hasEnded = false;

    constructor(program, words) {
        this.process = spawn(program, words);
        this.process.stdout.setEncoding("utf8").on("data", (text) => (this.output += text));
        this.process.stderr.setEncoding("utf8").on("data", (text) => (this.errors += text));
        this.process.on("error", (error) => (this.errors += error.message));
        this.process.stdin.on("error", (error) => (this.errors += error.message));
        this.ended = new Promise((resolve) => this.process.on("close", resolve));
        this.ended.then(() => (this.hasEnded = true));
        process.once("exit", () => this.process.kill());
    }

    /** Returns its exit status. */
    stop() {
        this.process.kill();
        return this.ended;
    }
}
