//! notlink by touch.
