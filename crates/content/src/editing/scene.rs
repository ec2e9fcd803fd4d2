//! What the inspector's Scene tab needs from a game.

use super::Illustrated;
use crate::Load;
use quintet_core::{Buttons, Rect, Scene, Sheet};

/// A game that lists its entities, animations and debug switches in the inspector.
pub trait Inspectable: Load + Illustrated {
    /// Names one entity for as long as it lives.
    type EntityId: Copy + PartialEq;

    /// The living entities, by tag.
    fn entities(&self, content: &Self::Content) -> Vec<EntityGroup<Self::EntityId>>;

    /// Describes an entity, if it still exists.
    fn entity(&self, content: &Self::Content, sheet: &Sheet, id: Self::EntityId) -> Option<Entity>;

    /// The names of all [pictures](Illustrated::picture), in order.
    fn picture_names(sheet: &Sheet) -> Vec<String>;

    /// The view's switches that help with debugging.
    fn debug_switches(content: &Self::Content) -> Vec<SwitchBox>;

    /// The part of the world that the view shows.
    fn visible_area(&self, content: &Self::Content, view: &Self::View, scene: &Scene) -> Rect;
}

/// The entities that have one tag.
pub struct EntityGroup<Id> {
    /// The tag, such as `npc`.
    pub tag: &'static str,
    /// Whether the list starts open. A long one should not.
    pub starts_open: bool,
    /// The entities.
    pub ids: Vec<Id>,
}

/// What the inspector shows of an entity.
pub struct Entity {
    /// Its row in the list.
    pub headline: String,
    /// The name of its picture.
    pub picture: String,
    /// Its box in the world.
    pub bounds: Rect,
    /// The name of each component, and its value in words.
    pub components: Vec<(&'static str, String)>,
}

/// A checkbox for one of the view's switches.
pub struct SwitchBox {
    /// The checkbox's label.
    pub name: &'static str,
    /// The switch.
    pub switch: Buttons,
    /// Whether the box is ticked before the switch has been pressed.
    pub starts_ticked: bool,
}
