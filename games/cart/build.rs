//! Rebuilds the crate when a file is added to `assets/`, which is embedded.

fn main() {
    println!("cargo::rerun-if-changed=assets");
}
