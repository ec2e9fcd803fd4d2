//! petbuilder by touch.
