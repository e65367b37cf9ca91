// Tests wait for a condition, never for a time.

import { setTimeout as sleep } from "node:timers/promises";

export const PATIENCE_MS = 60000;
const LOOK_EVERY_MS = 20;

/** Returns the first truthy result of `look`. If none comes, `describe` says what there was. */
export async function until(look, describe) {
    for (const end = performance.now() + PATIENCE_MS; ; await sleep(LOOK_EVERY_MS)) {
        const isLastLook = performance.now() > end;
        const found = await look();
        if (found) {
            return found;
        }
        if (isLastLook) {
            throw new Error(`Waited in vain for ${await describe()}`);
        }
    }
}
