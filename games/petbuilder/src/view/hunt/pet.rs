//! Draws a pet with the parts and the evolutions of its build.

use super::HuntFrame;
use crate::hunt::Build;
use crate::hunt_rows::Kind;
use quintet_core::{Canvas, Vec2};

/// Each evolution makes the pet this much larger, up to a limit.
const GROWTH_PER_EVOLUTION: f32 = 0.08;
const MAX_GROWTH: f32 = 1.25;

impl HuntFrame<'_> {
    /// Draws a build's pet standing at `foot`.
    pub(super) fn draw_pet(&self, canvas: &mut Canvas, build: &Build, foot: Vec2, scale: f32) {
        let rules = self.rules;
        let evolutions = build.of_kind(rules, Kind::Evolution).count() as f32;
        let scale = scale * (1.0 + GROWTH_PER_EVOLUTION * evolutions).min(MAX_GROWTH);
        // The order of the rows is the order of the layers.
        let layers = |is_behind: bool| {
            let shown = rules.mutations.iter().filter(move |&(id, row)| {
                row.kind != Kind::Pet && row.behind == is_behind && !row.sprite.is_empty() && build.copies(id) > 0
            });
            shown.map(|(_, row)| row.sprite.as_str())
        };
        let face = format!("face-{}", self.frame.pet_face());
        let mut names: Vec<&str> = layers(true).collect();
        names.reverse();
        names.extend([rules.mutations[build.pet()].sprite.as_str(), face.as_str()]);
        for name in names.into_iter().chain(layers(false).collect::<Vec<_>>()).filter(|name| !name.is_empty()) {
            canvas.draw(self.frame.pose_pet_layer(self.sheet.get(name), foot, scale));
        }
    }
}
