//! snake by touch.
