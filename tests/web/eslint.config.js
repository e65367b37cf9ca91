import { require } from "./packages.js";

const globals = require("globals");

// The patterns are from the top of the project.
export default [
    require("@eslint/js").configs.recommended,
    { files: ["src/arcade/page/*.js"], languageOptions: { globals: globals.browser } },
    // Some of a test's functions run in the page.
    {
        files: ["tests/web/*.js"],
        languageOptions: { globals: { ...globals.nodeBuiltin, ...globals.browser } },
    },
];
