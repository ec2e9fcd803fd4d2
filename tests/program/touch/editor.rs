//! editor by touch.
