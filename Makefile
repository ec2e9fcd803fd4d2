# Each target first installs what it needs. On Windows and macOS, plain cargo does the same jobs.
.PHONY: run compile test lint cross web test-web test-firefox test-windows test-arm dist first-release bench bench-window bench-frames bench-online bench-peers bench-cart bench-flashes soak fuzz bake pictures

TARGET := $(or $(CARGO_TARGET_DIR),$(CURDIR)/target)
FIRST_RELEASE := 0117d7f
FIRST := $(TARGET)/first-release
WINDOWS := x86_64-pc-windows-gnu
ARM := aarch64-unknown-linux-gnu
BROWSER_TESTS := QUINTET="$(TARGET)/debug/quintet" node --test --test-concurrency=1 --test-reporter=spec tests/*.test.js
BENCH := cargo run --release --locked --package quintet-benches
PEERS := cargo run --profile peers --locked --package quintet-peers --features engines

run:
	@scripts/setup play
	cargo run --release --locked -- $(ARGS)

compile:
	@scripts/setup build
	cargo build --release --locked

test:
	@scripts/setup test
	cargo test --workspace --locked

lint:
	@scripts/setup lint
	cargo fmt --all --check
	cargo clippy --workspace --all-targets --all-features --locked -- --deny warnings

cross:
	scripts/cross cargo check --locked --target x86_64-pc-windows-msvc --target aarch64-apple-darwin

web:
	@scripts/setup build
	cargo xtask web

# The parts of test-web. `.ci/run` calls them one by one.
.PHONY: test-programs test-site lint-web test-chromium

test-programs:
	@scripts/setup test
	cargo build --workspace --all-targets --locked

test-site: test-programs
	@scripts/setup browser
	"$(TARGET)/debug/xtask" web
	cd web && npm ci --silent

lint-web: test-site
	QUINTET_WEB_ASSETS="$(TARGET)/web-assets" scripts/cross cargo clippy --locked --package quintet-web --target wasm32-unknown-unknown -- --deny warnings
	cd web && npx tsc && npx tsc --project worker

test-chromium:
	cd web && $(BROWSER_TESTS)

test-web: lint-web
	$(MAKE) test-chromium

# Firefox needs a display for WebGL, and makes no sound at all without a sound server.
test-firefox: test-site
	@scripts/setup firefox
	pulseaudio --start --exit-idle-time=600
	cd web && BROWSER=firefox xvfb-run --auto-servernum env $(BROWSER_TESTS)

test-windows:
	@scripts/setup windows
	rustup target add $(WINDOWS)
	cargo build --workspace --bin quintet --locked
	cargo build --locked --profile emulated --target $(WINDOWS)
	xvfb-run --auto-servernum --server-args "-screen 0 1440x900x24" \
		scripts/wine-check "$(TARGET)/debug/quintet" "$(TARGET)/$(WINDOWS)/emulated/quintet.exe"

test-arm:
	@scripts/setup arm
	rustup target add $(ARM)
	cargo build --workspace --bin quintet --locked
	CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_LINKER=aarch64-linux-gnu-gcc \
		PKG_CONFIG_ALLOW_CROSS=1 PKG_CONFIG_LIBDIR=/usr/lib/aarch64-linux-gnu/pkgconfig \
		cargo build --locked --profile emulated --target $(ARM)
	scripts/same-hashes "$(TARGET)/debug/quintet" qemu-aarch64 "$(TARGET)/$(ARM)/emulated/quintet"

dist: web
	@scripts/setup dist
	cargo build --profile dist --locked
	scripts/dist "$(TARGET)/dist/quintet"

bench:
	@scripts/setup build
	$(BENCH)

bench-window:
	@scripts/setup test
	xvfb-run --auto-servernum --server-args "-screen 0 1440x900x24" $(BENCH) -- window

# The benchmarks compare today's program and crowd with these.
first-release:
	@scripts/setup test
	mkdir -p "$(FIRST)/games/petbuilder/src/bin"
	git archive $(FIRST_RELEASE) | tar -x -C "$(FIRST)"
	cp benches/peers/first-release/crowds.rs "$(FIRST)/games/petbuilder/src/bin"
	cd "$(FIRST)" && cargo build --release --locked --target-dir target --package quintet --package quintet-petbuilder

bench-frames: compile first-release
	xvfb-run --auto-servernum --server-args "-screen 0 1440x900x24" \
		scripts/frame-rates "$(FIRST)/target/release/quintet" "$(TARGET)/release/quintet"

bench-online:
	@scripts/setup build
	ulimit -n 4096 && $(BENCH) -- relay
	$(BENCH) -- network

bench-peers: first-release
	$(PEERS) --bin crowds -- "$(FIRST)/target/release/crowds"
	WGPU_BACKEND=vulkan xvfb-run --auto-servernum $(PEERS) --bin sprites

bench-cart:
	@scripts/setup python
	python3 -m venv "$(TARGET)/python"
	"$(TARGET)/python/bin/pip" install --quiet --requirement benches/peers/requirements.txt
	"$(TARGET)/python/bin/mypy" --strict --cache-dir "$(TARGET)/python/cache" benches/peers/balls.py
	$(BENCH) -- cart
	"$(TARGET)/python/bin/python" benches/peers/balls.py

bench-flashes:
	@scripts/setup play
	$(BENCH) -- flashes

soak:
	@scripts/setup build
	$(BENCH) -- soak $(ARGS)

fuzz:
	@scripts/setup fuzz
	fuzz/run $(ARGS)

bake:
	@scripts/setup bake
	cargo xtask bake
	scripts/fonts

pictures: compile
	@scripts/setup play
	scripts/pictures "$(TARGET)/release/quintet"
