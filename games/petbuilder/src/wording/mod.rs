//! What the store and the Hunt's board say. The view draws these words, and the menus list them.

mod hunt;
mod store;

pub(crate) use hunt::{HuntWords, SetupChoice, damage_summary, percent};
pub(crate) use store::StoreWords;
