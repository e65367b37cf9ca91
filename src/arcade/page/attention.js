// Getting the attention of a player who is looking elsewhere, and keeping their phone awake.

/** @type {AudioContext | undefined} */
let audio;
let wantsAwake = false;
/** @type {Promise<WakeLockSentinel | undefined> | undefined} */
let wakeLock;

// A browser allows sound only once the player has touched the page.
for (const kind of ["click", "keydown"]) {
    addEventListener(kind, () => {
        audio ??= new AudioContext();
        audio.resume();
    });
}

// It lets go of the lock whenever the page is hidden.
document.addEventListener("visibilitychange", () => {
    wakeLock = undefined;
    keepAwake(wantsAwake);
});

export function chime() {
    if (audio?.state !== "running") {
        return;
    }
    for (const [i, frequency] of [660, 880].entries()) {
        const start = audio.currentTime + i * 0.12;
        const tone = new OscillatorNode(audio, { frequency });
        const volume = new GainNode(audio);
        volume.gain.setValueAtTime(0.15, start).exponentialRampToValueAtTime(0.001, start + 0.4);
        tone.connect(volume).connect(audio.destination);
        tone.start(start);
        tone.stop(start + 0.4);
    }
}

/**
 * Browsers grant this only over HTTPS, and not when the battery is low.
 * @param {boolean} wanted
 */
export function keepAwake(wanted) {
    wantsAwake = wanted;
    if (wanted && !document.hidden) {
        wakeLock ??= navigator.wakeLock?.request("screen").catch(() => undefined);
    } else {
        wakeLock?.then((lock) => lock?.release());
        wakeLock = undefined;
    }
}
