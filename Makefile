# make            build build/taas and build/libtaas.a; installs nothing
# make setup ...  first install the packages that the other goals need and that are missing
# make ARCADE=0   leave out the arcade's server, and so libssh, libuv and libsodium
# make WEB=0      leave out the arcade's door for browsers, and so libwebsockets and libqrencode
# make run | arcade | clean
# The included files have the rest: tests, lint, tools and installing. src/README.md has every goal.

VERSION := $(shell awk '$$2 ~ /^TAAS_VERSION_[MP]/ { printf "%s%s", dot, $$3; dot = "." }' \
	include/taas/version.h)

BUILD ?= build
CFLAGS ?= -O2 -g
ARCADE ?= 1
override WEB := $(if $(filter 0,$(ARCADE) $(WEB)),0,1)
OBJCOPY ?= $(shell $(CC) -print-prog-name=objcopy)

LIBRARIES := ncursesw termkey jansson libutf8proc sqlite3
WEB_LIBRARIES := libwebsockets libqrencode
SERVER_LIBRARIES := libssh libuv libsodium $(if $(filter 1,$(WEB)),$(WEB_LIBRARIES))
TEST_LIBRARIES := cmocka vterm

ifeq ($(MAKELEVEL)$(filter -j%,$(MAKEFLAGS)),0)
MAKEFLAGS += -j$(shell getconf _NPROCESSORS_ONLN 2>/dev/null || echo 1)
endif
MAKEFLAGS += --no-print-directory

ifneq ($(filter setup clean,$(MAKECMDGOALS)),)

# These change what the other goals find, so those follow in a make of their own.
LATER := $(filter-out setup clean,$(MAKECMDGOALS))
.PHONY: $(MAKECMDGOALS) later
setup:
	@ARCADE=$(ARCADE) WEB=$(WEB) .ci/setup $(LATER)
clean:
	rm -rf $(BUILD)
$(LATER): later
	@:
later: $(filter setup clean,$(MAKECMDGOALS))
	@$(MAKE) $(LATER)

else

# The compiler's own macros name the target, and unlike -dumpmachine they follow -m32.
TARGET := $(filter __linux__ __APPLE__ __FreeBSD__ __x86_64__ __i386__ __clang__, \
	$(shell $(CC) $(CPPFLAGS) $(CFLAGS) -dM -E -x c /dev/null 2>/dev/null))
target_is = $(filter __$(1)__,$(TARGET))

WARNINGS := -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wformat=2 -Wundef -Wvla \
	-Wstrict-prototypes -Wmissing-prototypes -Wcast-qual -Wwrite-strings
# Constants here are enumerators, which in C are plain ints. Newer clangs hold them to C++'s rule.
WARNINGS += $(if $(call target_is,clang),-Wno-enum-float-conversion)

FEATURES := -D_XOPEN_SOURCE=700 -D_DEFAULT_SOURCE
ifneq ($(call target_is,linux),)
# On 32-bit systems too, dates go past 2038 and inode numbers past 32 bits.
FEATURES += -D_FILE_OFFSET_BITS=64 -D_TIME_BITS=64
# musl gives a thread 128 KiB of stack unless the program names a size, and a bot needs 256.
SYSTEM_LDFLAGS := -Wl,-z,stack-size=1048576
else ifneq ($(call target_is,APPLE),)
FEATURES += -D_DARWIN_C_SOURCE
SYSTEM_LIBS := -liconv
# The system's ncurses lacks alloc_pair, and Homebrew keeps its own off the search path.
PKG_CONFIG ?= pkg-config --with-path=$(BREWED_NCURSES)/lib/pkgconfig
BREWED_NCURSES := $(shell brew --prefix ncurses 2>/dev/null)
else ifneq ($(call target_is,FreeBSD),)
# Naming a standard would hide flock and MAP_ANONYMOUS. LIBICONV_PLUG keeps to the C library's
# iconv when the ports' header is found first.
FEATURES := -DNCURSES_WIDECHAR=1 -DLIBICONV_PLUG
endif
PKG_CONFIG ?= pkg-config

# Bots make the same moves everywhere only if floats round alike: no fused multiply-add, and none
# of the x87's extra precision.
EXACT_FLOATS := -ffp-contract=off $(if $(call target_is,i386),-msse2 -mfpmath=sse)

library_cflags = $(patsubst -I%,-isystem %,$(shell $(PKG_CONFIG) --cflags-only-I $(1) 2>/dev/null))
library_libs = $(shell $(PKG_CONFIG) --libs $(1) 2>/dev/null)
SOURCE_FLAGS := -std=c11 $(EXACT_FLOATS) $(FEATURES) -DTAAS_WEB=$(WEB) -Iinclude -Isrc \
	$(call library_cflags,$(LIBRARIES)) $(call library_cflags,$(SERVER_LIBRARIES))
TEST_FLAGS := -Itests $(call library_cflags,$(TEST_LIBRARIES))

# The usual hardening. It comes first, so that the caller's flags win; HARDEN=0 leaves it out.
ifneq ($(HARDEN),0)
MAY_FORTIFY := $(if $(SANITIZE)$(findstring _FORTIFY_SOURCE,$(CPPFLAGS) $(CFLAGS)),, \
	$(filter-out -O0,$(lastword $(filter -O%,$(CFLAGS)))))
HARDENING := -fPIE -fstack-protector-strong \
	$(if $(strip $(MAY_FORTIFY)),-U_FORTIFY_SOURCE -D_FORTIFY_SOURCE=2)
ifneq ($(call target_is,linux),)
HARDENING += $(if $(call target_is,x86_64),-fstack-clash-protection -fcf-protection)
LINK_HARDENING := -pie -Wl,-z,relro,-z,now,-z,noexecstack
endif
endif
LINK = $(CC) $(LINK_HARDENING) $(SYSTEM_LDFLAGS) $(CFLAGS) $(SANITIZE) $(LDFLAGS) -pthread -o $@ $^
SYSTEM_LIBS += -lm $(LDLIBS)
LIBS := $(call library_libs,$(LIBRARIES)) $(SYSTEM_LIBS)

LEFT_OUT := $(if $(filter 0,$(WEB)),src/arcade/web/% src/arcade/hall/qr.c tests/%/web.c)
SOURCES := $(filter-out $(LEFT_OUT),$(sort $(wildcard src/*/*.c src/*/*/*.c)))
TEST_SOURCES := $(filter-out $(LEFT_OUT),$(sort $(wildcard tests/*/*.c)))
HEADERS := $(sort $(wildcard include/taas/*.h src/*/*.h src/*/*/*.h tests/*/*.h))
PAGES := $(sort $(wildcard man/*.[1-8]))
objects = $(patsubst %.c,$(BUILD)/%.o,$(1))
# These are compiled a second time, for processors with POPCNT, BMI2 and AVX2: see src/bots/hot.h.
HOT_SOURCES := $(shell grep -l 'HOT([a-z0-9_]*)' $(filter src/bots/%,$(SOURCES)))
FAST_OBJECTS := $(patsubst %.c,$(BUILD)/%.fast.o,$(HOT_SOURCES))
FAST_FLAGS := -DHOT_FAST_COPY $(if $(call target_is,x86_64),-mpopcnt -mbmi -mbmi2 -mavx2)
LIBRARY_SOURCES := $(filter src/base/words.c src/cards/% src/rules/% src/bots/%,$(SOURCES))
LIBRARY_OBJECTS := $(call objects,$(LIBRARY_SOURCES)) $(FAST_OBJECTS)
PIC_OBJECTS := $(LIBRARY_OBJECTS:$(BUILD)/%=$(BUILD)/pic/%)
MAIN_OBJECT := $(BUILD)/src/cli/main.o
SERVER_OBJECTS := $(call objects, \
	$(filter src/arcade/gate/% src/arcade/hall/% src/arcade/web/% src/cli/server/%,$(SOURCES)))
PROGRAM_OBJECTS := $(filter-out $(LIBRARY_OBJECTS) $(MAIN_OBJECT) $(SERVER_OBJECTS), \
	$(call objects,$(filter-out src/tools/%,$(SOURCES))))
# The programs and tests link core.a, which is libtaas's code with its internal names still visible.
ARCHIVES := $(BUILD)/program.a $(BUILD)/core.a
PROGRAMS := $(BUILD)/taas $(if $(filter 0,$(ARCADE)),,$(BUILD)/taas-arcade)

.PHONY: all run arcade libraries server-libraries test-libraries
.DELETE_ON_ERROR:

all: $(PROGRAMS) $(BUILD)/libtaas.a

run: $(PROGRAMS)
	@$(BUILD)/taas

arcade: $(PROGRAMS)
	@exec $(BUILD)/taas arcade $(ARGS)

# $(1): pkg-config names; $(2): the command that installs them.
define require
	@missing=; for name in $(1); do \
		$(PKG_CONFIG) --exists $$name 2>/dev/null || missing="$$missing $$name"; done; \
	command -v $(firstword $(PKG_CONFIG)) >/dev/null || missing=" pkg-config"; \
	[ -z "$$missing" ] || { echo "Missing:$$missing. '$(2)' installs it." >&2; exit 1; }
endef

libraries:
	$(call require,$(LIBRARIES),make setup)
server-libraries:
	$(call require,$(SERVER_LIBRARIES),make setup)
test-libraries:
	$(call require,$(TEST_LIBRARIES),make setup test)

define compile
	@mkdir -p $(@D)
	@echo "CC $(patsubst $(BUILD)/%,%,$@)"
	@$(CC) $(SOURCE_FLAGS) $(HARDENING) $(CPPFLAGS) $(WARNINGS) $(CFLAGS) $(SANITIZE) $(1) \
		-pthread -MMD -MP -c -o $@ $<
endef

# A file that changes only when the flags do, so that new ones reach every object. Installing
# takes what was built, whatever its own flags.
FLAGS_USED := $(subst ','\'',$(CC) $(HARDENING) $(CPPFLAGS) $(CFLAGS) $(SANITIZE) $(LDFLAGS))
FLAGS_USED += WEB=$(WEB)
.PHONY: always
$(BUILD)/flags: $(if $(filter install,$(MAKECMDGOALS)),,always)
	@mkdir -p $(@D)
	@echo '$(FLAGS_USED)' | cmp -s - $@ || echo '$(FLAGS_USED)' >$@

$(BUILD)/%.o: %.c Makefile $(BUILD)/flags | libraries
	$(call compile)
$(BUILD)/%.fast.o: %.c Makefile $(BUILD)/flags | libraries
	$(call compile,$(FAST_FLAGS))

# libtaas has objects of its own, so that it can go into a shared object at no cost to the programs.
# They hold machine code even under -flto, since objcopy cannot hide a name in a compiler's bytecode.
PIC_FLAGS := -fPIC -fno-lto $(if $(call target_is,APPLE),,-fno-semantic-interposition)
$(BUILD)/pic/%.o: %.c Makefile $(BUILD)/flags | libraries
	$(call compile,$(PIC_FLAGS))
$(BUILD)/pic/%.fast.o: %.c Makefile $(BUILD)/flags | libraries
	$(call compile,$(PIC_FLAGS) $(FAST_FLAGS))

# They are linked into one, in which every name but taas_* is made local. The compiler's own
# helpers, such as i386's __x86.get_pc_thunk, are shared between objects and must stay global.
PARTIAL_LINK = $(CC) $(CFLAGS) $(filter -fuse-ld=%,$(LDFLAGS)) -fno-lto -fno-sanitize=all \
	-r -nostdlib -o $@ $^
$(BUILD)/pic/libtaas.o: $(PIC_OBJECTS)
	@echo "LD $@"
ifneq ($(call target_is,APPLE),)
	@$(PARTIAL_LINK) '-Wl,-exported_symbol,_taas_*'
else
	@$(PARTIAL_LINK)
	@$(OBJCOPY) --wildcard --keep-global-symbol='taas_*' --keep-global-symbol='__*' $@
endif

$(BUILD)/libtaas.a: $(BUILD)/pic/libtaas.o
$(BUILD)/core.a: $(LIBRARY_OBJECTS)
$(BUILD)/program.a: $(PROGRAM_OBJECTS)
$(BUILD)/%.a:
	@rm -f $@
	@$(AR) rcs $@ $^

$(BUILD)/taas: $(MAIN_OBJECT) $(ARCHIVES)
	@echo "LD $@"
	@$(LINK) $(LIBS)

# The folder is a prerequisite so that a file's removal is noticed.
PAGE_FILES := $(sort $(wildcard src/arcade/page/*.*))
PAGE_OBJECT := $(if $(filter 1,$(WEB)),$(BUILD)/page_files.o)
$(BUILD)/page_files.c: src/arcade/web/embed $(wildcard src/arcade/page) $(PAGE_FILES)
	@mkdir -p $(@D)
	@$< $(PAGE_FILES) >$@
$(BUILD)/page_files.o: %.o: %.c src/arcade/web/page_files.h Makefile $(BUILD)/flags
	$(call compile)

$(SERVER_OBJECTS): | server-libraries
$(BUILD)/taas-arcade: $(SERVER_OBJECTS) $(PAGE_OBJECT) $(ARCHIVES)
	@echo "LD $@"
	@$(LINK) $(call library_libs,$(SERVER_LIBRARIES) jansson libutf8proc sqlite3) $(SYSTEM_LIBS)

include tests/tests.mk tests/lint.mk src/tools/tools.mk src/package/package.mk
include $(wildcard tests/*/*.mk)

-include $(patsubst %.c,$(BUILD)/%.d,$(SOURCES) $(TEST_SOURCES))
-include $(FAST_OBJECTS:.o=.d) $(PIC_OBJECTS:.o=.d)

endif
