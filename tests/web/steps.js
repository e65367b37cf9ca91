// A test that is a story: each step needs those before it.

/** `own` takes something that has a `stop` or a `close`, which is called however the test ends. */
export function inSteps(test) {
    const owned = [];
    let hasFailed = false;
    test.after(async () => {
        const errors = [];
        for (const each of owned.reverse()) {
            await (each.stop?.() ?? each.close()).catch((error) => errors.push(error));
        }
        if (errors.length) {
            throw errors[0];
        }
    });
    return {
        own(thing) {
            owned.push(thing);
            return thing;
        },
        step: (name, take) =>
            test.test(name, { skip: hasFailed }, async () => {
                hasFailed = true;
                await take();
                hasFailed = false;
            }),
    };
}
