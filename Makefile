# Each target first installs what it needs. On Windows and macOS, plain cargo does the same jobs.

.PHONY: run test lint bench bench-peers bake

run:
	@scripts/setup play
	cargo run --release --locked -- $(ARGS)

test:
	@scripts/setup test
	cargo test --workspace --locked

lint:
	@scripts/setup lint
	cargo fmt --all --check
	cargo clippy --workspace --all-targets --locked -- --deny warnings

bench:
	@scripts/setup build
	cargo run --release --locked --package quintet-benches

bench-peers:
	@scripts/setup build
	cargo run --release --locked --manifest-path benches/peers/Cargo.toml --target-dir target

bake:
	@scripts/setup bake
	cargo xtask bake
