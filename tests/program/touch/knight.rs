//! knight by touch.
