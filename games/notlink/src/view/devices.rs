//! The things that the pods, the hook and the mirror work on, and the sunbeams between them.

use super::scenery::SHADOW;
use super::{DrawQueue, Frame};
use crate::level::{CELLS, Role, Thing, Trigger};
use quintet_core::color::palette::*;
use quintet_core::{Canvas, Color, IVec2, Vec2, math, vec2};

/// Light travels this far above the middle of its cells, in px.
const BEAM_HEIGHT: Vec2 = vec2(0.0, -10.0);

impl Frame<'_> {
    pub(super) fn device(&self, canvas: &mut Canvas, queue: &mut DrawQueue, thing: &Thing) {
        let Self { sheet, game, .. } = *self;
        let at = thing.at();
        let foot = at + vec2(0.0, 28.0);
        let is_solved = matches!(&thing.role, Role::Switch(_, channel) if game.quest.channels.contains(channel));
        let (sprite, frame) = match thing.role {
            _ if !game.is_present(thing) => return,
            Role::Basin if !game.is_tide_high => return canvas.draw(sheet.get("basin").at(at)),
            Role::Basin => return canvas.draw(sheet.get("basin").at(at).tinted(SEA1.faded(0.3))),
            Role::Raft if game.is_tide_high => {
                return canvas.draw(sheet.get("raft").at(at + vec2(0.0, math::wave(self.time + at.x, 130.0))));
            }
            Role::Raft => {
                return canvas.draw(sheet.get("raft").at(at + vec2(0.0, 8.0)).scaled(0.7).tinted(SEA1.faded(0.55)));
            }
            Role::Switch(Trigger::Mole, _) if game.visit.moles.up != Some(thing.id) => {
                return canvas.draw(sheet.get("mole-hole").at(foot));
            }
            Role::Switch(Trigger::Mole, _) => ("mole-up", 0),
            Role::Switch(Trigger::Gong, _) => ("gong", u32::from(game.lit_ticks(thing) > 0)),
            Role::Switch(Trigger::Lens, _) => ("lens", u32::from(is_solved || game.visit.sunlit.contains(&thing.id))),
            Role::Rubble => ("rubble", 0),
            Role::Ice => ("ice", 0),
            Role::Mooring => ("mooring", 0),
            Role::Lever => ("lever", u32::from(game.is_tide_high)),
            Role::Jar => ("jar", 0),
            Role::Sunbeam(_, ref channel) => {
                ("sun-well", u32::from(channel.is_empty() || game.quest.channels.contains(channel)))
            }
            Role::Prism(_) => {
                if let Some(heading) = game.heading(thing) {
                    self.pointer(queue, at, heading.step());
                }
                ("prism", 0)
            }
            _ => return,
        };
        if thing.role != Role::Jar {
            self.shine_in_dark(canvas, "marker", at);
        }
        // These sprites carry their own shadows, so that a room of them is drawn from one sheet.
        queue.push(foot.y, sheet.frame(sprite, frame).at(foot));
    }

    /// An arrow that shows which way a prism or the mirror sends light.
    pub(super) fn pointer(&self, queue: &mut DrawQueue, at: Vec2, direction: IVec2) {
        let direction = direction.as_vec2();
        let reach = 36.0 + 2.0 * math::wave(self.time, 50.0);
        queue.push_unlit(self.sheet.get("pointer").at(at + BEAM_HEIGHT + direction * reach).facing(direction));
    }

    pub(super) fn mirror(&self, canvas: &mut Canvas, queue: &mut DrawQueue) {
        let Some(mirror) = self.game.visit.mirror else { return };
        let at = CELLS.center(mirror.cell);
        canvas.draw(self.sheet.shadow(at + vec2(0.0, 18.0), 20.0, SHADOW));
        queue.push(at.y - 10.0, self.sheet.get("loot-mirror").at(at + BEAM_HEIGHT).scaled(1.15));
        self.pointer(queue, at, mirror.direction);
    }

    pub(super) fn sunbeams(&self, canvas: &mut Canvas) {
        let shimmer = 1.0 + 0.12 * math::wave(self.time, 40.0);
        for beam in self.game.sunbeams(self.level) {
            let mut points: Vec<_> = beam.iter().map(|cell| CELLS.center(*cell) + BEAM_HEIGHT).collect();
            for point in points.iter().step_by(3) {
                self.shine_in_dark(canvas, "sunbeam", *point);
            }
            // It ends on the face of what stops it.
            if let [.., before, last] = &mut points[..] {
                *last = last.lerp(*before, 0.35);
            }
            let is_corner = |index: &usize| {
                *index == 0
                    || index + 1 == beam.len()
                    || beam[index + 1] - beam[*index] != beam[*index] - beam[index - 1]
            };
            let corners: Vec<_> = (0..beam.len()).filter(is_corner).map(|index| points[index]).collect();
            canvas.in_front(|canvas| {
                for (width, color) in [(24.0, GOLD1.faded(0.22)), (12.0, GOLD2.faded(0.7)), (4.5, Color::WHITE)] {
                    for [from, to] in corners.array_windows() {
                        canvas.line(*from, *to, width * shimmer, color);
                    }
                }
                for corner in &corners {
                    canvas.draw(
                        self.sheet
                            .get("spark")
                            .at(*corner)
                            .scaled(1.4 * shimmer)
                            .turned(self.time * 0.03)
                            .tinted(CREAM),
                    );
                }
            });
        }
    }
}
