//! invaders by touch.
