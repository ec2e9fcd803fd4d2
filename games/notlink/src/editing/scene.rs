//! What the inspector shows of a run.

use crate::catalog::{self, Look};
use crate::entities::Entity as EntityId;
use crate::level::Blocks;
use crate::view::portrait;
use crate::{CAMERA, Content, DEBUG, GRID, NO_TEXTURES, NotLink, NotLinkView};
use quintet_content::editing::{Entity, EntityGroup, Illustrated, Inspectable, SwitchBox};
use quintet_core::draw::Animation;
use quintet_core::{Rect, Scene, Sheet};
use std::collections::BTreeSet;

/// The speed of built-in animations, whose timing is in the view's code.
const TICKS_PER_FRAME: u32 = 8;

/// The built-in art of the roles that no level names.
const ROLES: [(&str, &str); 12] = [
    ("StandUp", "hero-up-stand"),
    ("StandDown", "hero-down-stand"),
    ("StandRight", "hero-right-stand"),
    ("RunUp", "hero-up-run"),
    ("RunDown", "hero-down-run"),
    ("RunRight", "hero-right-run"),
    ("AtkUp", "hero-up-attack"),
    ("AtkDown", "hero-down-attack"),
    ("AtkRight", "hero-right-attack"),
    ("SwordUp", "sword"),
    ("SwordDown", "sword"),
    ("SwordRight", "sword"),
];

impl Illustrated for NotLink {
    fn picture(sheet: &Sheet, name: &str) -> Animation {
        if let Some(animation) = sheet.custom.get(name).or(sheet.sprites.get(name)) {
            return animation.clone();
        }
        let role = ROLES.iter().find(|(role, _)| *role == name).map(|(_, sprite)| *sprite);
        let frames = sheet.animation(role.unwrap_or(Look::of(name).sprite())).frames.clone();
        Animation { frames, ticks_per_frame: TICKS_PER_FRAME }
    }
}

fn in_words(blocks: Blocks) -> &'static str {
    match blocks {
        Blocks { movement: true, sight: true } => "movement and sight",
        Blocks { movement: true, sight: false } => "movement",
        Blocks { movement: false, sight: true } => "sight",
        Blocks { movement: false, sight: false } => "nothing",
    }
}

impl Inspectable for NotLink {
    type EntityId = EntityId;

    fn entities(&self, content: &Content) -> Vec<EntityGroup<EntityId>> {
        self.entities_by_tag(content).map(|(tag, ids)| EntityGroup { tag, starts_open: tag != "tile", ids }).into()
    }

    fn entity(&self, content: &Content, sheet: &Sheet, id: EntityId) -> Option<Entity> {
        let about = self.describe(content, id)?;
        let center = about.bounds.center();
        let size = about.bounds.size();
        let mut headline = format!("{} at {center:.0}", about.animation);
        let mut picture = about.animation.to_owned();
        if let EntityId::Npc(index) | EntityId::Tile(index) = id {
            headline = format!("#{index} {headline}");
        }
        if let EntityId::Npc(index) = id
            && let Some(enemy_type) = self.level(content).npcs[index as usize].enemy_type
        {
            picture = portrait(sheet, &content.tuning.enemies[enemy_type.row]);
        }
        let mut components = vec![
            ("Transform", format!("{center:.1}")),
            ("Animation", about.animation.to_owned()),
            ("Bounding box", format!("{} × {}, blocks {}", size.x, size.y, in_words(about.blocks))),
        ];
        components.extend(about.components);
        Some(Entity { headline, picture, bounds: about.bounds, components })
    }

    fn picture_names(sheet: &Sheet) -> Vec<String> {
        let built_in = catalog::names().chain(ROLES.map(|(role, _)| role)).map(String::from);
        let names: BTreeSet<_> = sheet.custom.keys().cloned().chain(built_in).collect();
        names.into_iter().collect()
    }

    fn debug_switches(content: &Content) -> Vec<SwitchBox> {
        vec![
            SwitchBox { name: "Grid", switch: GRID, starts_ticked: false },
            SwitchBox { name: "Textures", switch: NO_TEXTURES, starts_ticked: true },
            SwitchBox { name: "Debug view", switch: DEBUG, starts_ticked: false },
            SwitchBox { name: "Follow camera", switch: CAMERA, starts_ticked: content.tuning.camera.follow },
        ]
    }

    fn visible_area(&self, content: &Content, view: &NotLinkView, scene: &Scene) -> Rect {
        view.camera(self, content, scene)
    }
}
