//! Carts: games that are written as Rhai scripts.
