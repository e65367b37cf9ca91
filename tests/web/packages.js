// npm's packages are under build/, which web.mk names in NODE_PATH. Only require looks there.

import { createRequire } from "node:module";

export const require = createRequire(import.meta.url);
