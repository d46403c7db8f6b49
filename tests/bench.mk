# The benchmark, which needs SDL2. docs/performance.md gives its method.

.PHONY: bench

$(BUILD)/tests/bench/sdl.o $(BUILD)/tests/bench/sdl.tidy: ALL_CPPFLAGS += $(SDL_CFLAGS)

$(BUILD)/bench: $(call objects,$(wildcard tests/bench/*.c)) $(BUILD)/support.a $(BUILD)/adapters.a $(BUILD)/pure.a
	$(CC) $(ALL_CFLAGS) $(LDFLAGS) -o $@ $^ $(LIBRARY_LIBS) $(shell $(PKG_CONFIG) --libs sdl2)

bench: $(BUILD)/bench ## measure drawing and the core, into build/bench.json
	$< $(BUILD)/bench.json

SCALAR := -O2 -fno-tree-vectorize -fno-tree-loop-distribute-patterns
COUNTED := $(PURE_OBJECTS) $(call objects,src/render/compositor.c src/render/copy_out.c src/render/damage.c \
	src/render/painter.c tests/bench/scalar/frames.c)

COUNTS := $(addprefix $(BUILD)/scalar/count.,workloads modes arcade bosses)

.PHONY: bench-instructions scalar-frames

bench-instructions: $(COUNTS) ## count a frame's instructions without vector ones; needs valgrind
	awk -f tests/bench/scalar/summarise.awk $^

scalar-frames: ## build the program that it counts
	$(MAKE) BUILD=$(BUILD)/scalar CFLAGS='$(SCALAR)' COUNTED_CFLAGS=-mgeneral-regs-only $(BUILD)/scalar/frames

$(COUNTS): $(BUILD)/scalar/count.%: scalar-frames
	rm -f $@
	PIXMAN_DISABLE="mmx sse2 ssse3" valgrind -q --tool=callgrind --combine-dumps=yes --dump-line=no \
		--callgrind-out-file=$@ $(BUILD)/scalar/frames $* >/dev/null

$(COUNTED): ALL_CFLAGS += $(COUNTED_CFLAGS)

$(BUILD)/frames: $(call objects,tests/bench/scalar/frames.c tests/bench/canvas.c tests/bench/snakes.c) $(BUILD)/support.a $(BUILD)/adapters.a $(BUILD)/pure.a
	$(CC) $(ALL_CFLAGS) $(LDFLAGS) -Wl,--wrap=memcpy,--wrap=memset,--wrap=memcmp -o $@ $^ \
		-l:libpixman-1.a $(LIBRARY_LIBS)
