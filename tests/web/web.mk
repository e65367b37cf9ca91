# make lint-web    ESLint, the type checker and Prettier on the page and on its tests
# make check-web   the page in headless Chromium; CHROMIUM names one that is not on the PATH
# Each first has npm fetch the packages in package-lock.json into $(BUILD)/npm/.

NPM_FOLDER := $(BUILD)/npm
NPM_PACKAGES := $(NPM_FOLDER)/node_modules/.package-lock.json
WITH_NPM := NODE_PATH='$(abspath $(NPM_FOLDER))/node_modules'
NPM_TOOL := $(WITH_NPM) $(NPM_FOLDER)/node_modules/.bin/
WEB_SCRIPTS := $(wildcard src/arcade/page/*.js tests/web/*.js)
PRETTIER := $(NPM_TOOL)prettier --log-level warn --config tests/web/prettier.json $(WEB_SCRIPTS) \
	$(wildcard src/arcade/page/*.html src/arcade/page/*.css)

.PHONY: lint-web format-web check-web
lint: lint-web
format: format-web

$(NPM_PACKAGES): tests/web/package.json tests/web/package-lock.json
	@command -v npm >/dev/null || \
		{ echo "Missing: npm. 'make setup $(MAKECMDGOALS)' installs it." >&2; exit 1; }
	@mkdir -p $(NPM_FOLDER)
	@cp $^ $(NPM_FOLDER)
	@echo "NPM $(NPM_FOLDER)"
	@cd $(NPM_FOLDER) && npm ci --include=dev --ignore-scripts --no-audit --no-fund \
		--loglevel=error >/dev/null

lint-web: $(NPM_PACKAGES)
	@$(NPM_TOOL)eslint --max-warnings 0 --config tests/web/eslint.config.js $(WEB_SCRIPTS)
	@$(NPM_TOOL)tsc --project tests/web/tsconfig.json
	@$(PRETTIER) --check

format-web: $(NPM_PACKAGES)
	@$(PRETTIER) --write

ifeq ($(WEB),0)
check-web:
	@echo "There is no page to check under WEB=0 or ARCADE=0." >&2; exit 1
else
check-web: $(PROGRAMS) $(NPM_PACKAGES)
	@TAAS=$(BUILD)/taas $(WITH_NPM) node --test --test-reporter=spec $(wildcard tests/web/*.test.js)
endif
