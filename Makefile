# Each target first installs what it needs. On Windows and macOS, plain cargo does the same jobs.

.PHONY: run test lint bench bake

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
	cargo bench --locked --package quintet-benches

bake:
	@scripts/setup bake
	cargo xtask bake
