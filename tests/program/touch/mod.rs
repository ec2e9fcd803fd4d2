//! Playing by touch: each game, the menus and the editor.

mod editor;
mod invaders;
mod knight;
pub mod menus;
mod notlink;
mod petbuilder;
mod snake;
