//! Chooses the night's look, and places the lights. `lighting.toml` gives their colours and sizes.

use super::{FLIP_Y, Frame, project};
use crate::{Mode, Size, VIEW};
use quintet_core::draw::Look;
use quintet_core::{Canvas, Rect, math, vec2};

/// The looks that the night passes through. An endless night goes round again.
const HOURS: [&str; 5] = ["dusk", "moonrise", "witching-hour", "small-hours", "blood-moon"];
const WAVES_PER_HOUR: f32 = 5.0;
/// An arena of the Hunt takes on this share of the hour's look.
const HOUR_IN_ARENA: f32 = 0.25;
/// At most this many coins give light, and as many of the enemies' shots.
const MAX_SMALL_LIGHTS: usize = 40;
/// The horde's light comes from a grid of points that are this many pixels apart.
const GRID_SPACING: f32 = 128.0;
const GRID_COLUMNS: usize = (VIEW.x / GRID_SPACING) as usize + 1;
const GRID_ROWS: usize = (VIEW.y / GRID_SPACING) as usize + 1;
/// A point of the grid shines fully with this many enemies at it.
const ENEMIES_FOR_FULL_LIGHT: f32 = 0.5;

impl Frame<'_> {
    pub(super) fn look(&self) -> Look {
        let hour = self.view.night / WAVES_PER_HOUR;
        let look_at = |hour: usize| self.sheet.look(HOURS[hour % HOURS.len()]);
        let night = if let Some(hunt) = self.hunt() {
            hunt.look().mix(look_at(hour as usize), HOUR_IN_ARENA)
        } else if self.game.mode == Mode::Swarm {
            self.sheet.look("swarm")
        } else {
            look_at(hour as usize).mix(look_at(hour as usize + 1), hour.fract())
        };
        // Friends who have stayed in the arena must still see it well.
        let local = self.seats().filter(|frame| self.scene.is_local(frame.seat));
        let fog = local.map(|frame| frame.seat_view().fog).sum::<f32>() / self.game.seats.len() as f32;
        night.mix(self.sheet.look("fog"), fog).mix(self.sheet.look("dawn"), math::smooth(self.view.dawn))
    }

    pub(super) fn place_lights(&self, canvas: &mut Canvas) {
        if !canvas.lit {
            return;
        }
        let darkness = 1.0 - math::smooth(self.view.dawn);
        if self.game.hunt.is_none() {
            self.light_scenery(canvas, darkness);
        }
        for frame in self.seats() {
            frame.light_player(canvas, darkness);
        }
        // A swarm covers the ground, so its look is bright enough for it.
        if self.game.mode != Mode::Swarm {
            self.light_horde(canvas);
            self.light_small_things(canvas);
        }
        if darkness < 1.0 {
            canvas.light(self.sheet.light("sun", VIEW * vec2(0.7, 0.0)).faded(1.0 - darkness));
        }
    }

    fn light_player(&self, canvas: &mut Canvas, darkness: f32) {
        let center = self.player_center();
        let reach = 1.0 / self.game.scale().sqrt();
        // Several lanterns in one place must not burn out the picture.
        let strength = darkness / (self.game.seats.len() as f32).sqrt();
        canvas.light(self.sheet.light("lantern", center).scaled(reach).faded(strength).flickering(self.time));
        canvas.light(self.sheet.light("pet", self.pet_center()).scaled(reach).faded(darkness));
        if self.state().is_standing() {
            let aim = self.state().player.aim * FLIP_Y;
            canvas.light(self.sheet.light("beam", center).facing(aim).scaled(reach).faded(strength));
        }
    }

    /// Every enemy glows faintly. Each shares its glow among the four nearest points of a grid, so that the number of
    /// lights does not grow with the horde.
    fn light_horde(&self, canvas: &mut Canvas) {
        let mut crowding = [[0.0_f32; GRID_COLUMNS]; GRID_ROWS];
        let inside_grid = Rect::sized(VIEW - 1.0);
        let near_view = inside_grid.grown(GRID_SPACING / 2.0);
        let foes = self.game.hunt.iter().flat_map(|hunt| &hunt.foes).map(|foe| foe.position.now);
        for position in self.game.horde.crowds.iter().flat_map(|crowd| crowd.positions()).chain(foes) {
            let at = project(self.game, position);
            if !near_view.contains(at) {
                continue;
            }
            let cell = inside_grid.nearest(at) / GRID_SPACING;
            let column = cell.x as usize;
            let row = cell.y as usize;
            let share = cell - cell.floor();
            crowding[row][column] += (1.0 - share.x) * (1.0 - share.y);
            crowding[row][column + 1] += share.x * (1.0 - share.y);
            crowding[row + 1][column] += (1.0 - share.x) * share.y;
            crowding[row + 1][column + 1] += share.x * share.y;
        }
        for (row, points) in crowding.iter().enumerate() {
            for (column, enemies) in points.iter().enumerate() {
                let at = vec2(column as f32, row as f32) * GRID_SPACING;
                canvas.light(self.sheet.light("horde", at).faded((enemies / ENEMIES_FOR_FULL_LIGHT).min(1.0)));
            }
        }
        for position in self.game.horde.crowd(Size::Boss).positions() {
            canvas.light(self.sheet.light("boss", project(self.game, position)));
        }
    }

    fn light_small_things(&self, canvas: &mut Canvas) {
        for coin in self.game.coins.iter().take(MAX_SMALL_LIGHTS) {
            canvas.light(self.sheet.light("coin", project(self.game, coin.position.blend(self.blend))));
        }
        for shot in self.game.shots.iter().take(MAX_SMALL_LIGHTS) {
            canvas.light(self.sheet.light("enemy-shot", project(self.game, shot.position.blend(self.blend))));
        }
    }
}
