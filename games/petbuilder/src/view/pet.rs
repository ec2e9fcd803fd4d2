//! Draws the pet and its speech bubble.

use super::{CLEAR_OF_HUD, Frame, lines, project};
use crate::{Loss, Mood, Part, VIEW};
use quintet_core::color::palette::*;
use quintet_core::draw::SpriteInstance;
use quintet_core::{Canvas, Least, Rect, Sprite, Text, Vec2, math, seats, vec2};

/// How long the pet's mouth stays in its biting pose.
const BITE_TICKS: f32 = 9.0;
const SPEECH_TEXT_HEIGHT: f32 = 11.5;
const MAX_SPEECH_WIDTH: f32 = 480.0;
// How far from the pet's centre its speech bubble begins.
const BUBBLE_GAP_ABOVE: f32 = 48.0;
const BUBBLE_GAP_BELOW: f32 = 24.0;
const BUBBLE_GAP_BESIDE: f32 = 34.0;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Layer {
    Body,
    Face,
    Part(Part),
}

/// The pet's layers, from back to front.
const LAYERS: [Layer; 11] = [
    Layer::Part(Part::Wings),
    Layer::Part(Part::Quills),
    Layer::Part(Part::Tail),
    Layer::Part(Part::Lantern),
    Layer::Part(Part::Magnet),
    Layer::Body,
    Layer::Part(Part::Shell),
    Layer::Part(Part::Horns),
    Layer::Face,
    Layer::Part(Part::Fangs),
    Layer::Part(Part::Snout),
];

impl Frame<'_> {
    pub(super) fn draw_pet_in_arena(&self, canvas: &mut Canvas) {
        if self.state().pet.has(Part::Lantern) {
            canvas.ring(
                self.player_center(),
                self.tuning.parts[Part::Lantern].reach * self.zoom,
                2.0,
                SEA4.faded(0.25),
            );
        }
        self.draw_pet_shadow(canvas);
        let (foot, scale) = self.pet_stance();
        self.draw_pet(canvas, foot, scale, None);
    }

    /// Where the pet's feet are in this frame, hop and all, and its scale.
    pub(super) fn pet_stance(&self) -> (Vec2, f32) {
        let game = self.game;
        let scale = self.character_scale();
        let is_eating_player = self.state().fallen == Some(Loss::Hunger);
        let mut center = self.pet_center();
        if is_eating_player {
            let player = project(game, self.state().player.position.now);
            center = center.lerp(player, math::ease_out(self.seat_view().ticks_since_bite / 10.0));
        }
        let hop_height = (self.state().pet.position.travel().length() * 20.0).min(6.0);
        let hop = if self.view.is_still { 0.0 } else { math::wave(self.time, 24.0).abs() * hop_height };
        let growth = if is_eating_player { 1.6 } else { 0.95 };
        (center + vec2(0.0, 28.0 * scale - hop), scale * growth)
    }

    pub(super) fn draw_pet_shadow(&self, canvas: &mut Canvas) {
        let scale = self.character_scale();
        let center = self.pet_center();
        canvas.draw(self.sheet.shadow(center + vec2(0.0, 28.0 * scale), 36.0 * scale, INK.faded(0.55)));
        if self.game.is_team() {
            let ring = self.sheet.get("ring").at(center + vec2(0.0, 28.0 * scale)).stretched(1.3 * scale, 0.5 * scale);
            canvas.draw(ring.tinted(seats::COLORS[self.seat].faded(0.7)));
        }
    }

    /// Draws the pet standing at `foot`. The store can `preview` one more part, which is drawn faded.
    pub(super) fn draw_pet(&self, canvas: &mut Canvas, foot: Vec2, scale: f32, preview: Option<Part>) {
        let pet = &self.state().pet;
        let face = format!("pet-{}", self.pet_face());
        for layer in LAYERS {
            let sprite = match layer {
                Layer::Body => self.sheet.get("pet-body"),
                Layer::Face => self.sheet.get(&face),
                Layer::Part(part) if pet.has(part) || preview == Some(part) => {
                    self.sheet.get(&format!("part-{}", part.key()))
                }
                Layer::Part(_) => continue,
            };
            let is_preview = matches!(layer, Layer::Part(part) if !pet.has(part));
            let opacity = if is_preview { 0.65 } else { 1.0 };
            let flap = if layer == Layer::Part(Part::Wings) { 1.0 + 0.12 * math::wave(self.time, 14.0) } else { 1.0 };
            canvas.draw(self.pose_pet_layer(sprite, foot, scale).stretched(flap, 1.0).faded(opacity));
        }
    }

    /// How the names of the sprites of the pet's present face end.
    pub(super) fn pet_face(&self) -> &'static str {
        let is_biting = self.seat_view().ticks_since_bite < BITE_TICKS || self.state().fallen == Some(Loss::Hunger);
        match self.state().pet.mood(self.tuning) {
            _ if is_biting => "chomp",
            _ if self.game.won => "happy",
            Mood::Happy => "happy",
            Mood::Calm => "calm",
            Mood::Hungry => "hungry",
            Mood::Furious => "furious",
        }
    }

    /// Places one of the pet's sprites, which all swell, breathe and tremble together.
    pub(super) fn pose_pet_layer(&self, sprite: Sprite, foot: Vec2, scale: f32) -> SpriteInstance {
        let swell_age = self.seat_view().ticks_since_bite.min(self.seat_view().ticks_since_growth / 2.0);
        let swell = 1.0 + 0.25 * (1.0 - math::ease_out(swell_age / 12.0));
        let breath = 0.03 * math::wave(self.time, 70.0);
        let is_furious = self.state().pet.mood(self.tuning) == Mood::Furious && !self.game.won;
        let tremble = if is_furious { 2.0 * math::wave(self.time, 5.0) } else { 0.0 };
        let sprite = sprite.at(foot + vec2(tremble, 0.0)).scaled(scale * swell).stretched(1.0 + breath, 1.0 - breath);
        sprite.flipped(self.seat_view().pet_faces_left).tinted(self.seat_tint())
    }

    /// Only the pet that spoke last has a bubble in the arena. It is drawn before warnings, shots and players, so it
    /// hides none.
    pub(super) fn draw_latest_speech(&self, canvas: &mut Canvas) {
        let speakers = self.seats().filter_map(|frame| Some((frame, frame.state().speech?.age)));
        if let Some((speaker, _)) = speakers.least(|&(_, age)| age as f32)
            && self.scene.hud
            && self.shopper().is_none()
        {
            speaker.draw_speech_in_arena(canvas);
        }
    }

    /// The bubble goes on a side of the pet that is away from the player, and clear of the HUD.
    fn draw_speech_in_arena(&self, canvas: &mut Canvas) {
        let pet = self.pet_center();
        let to_player = self.player_center() - pet;
        let is_player_above = to_player.y < -BUBBLE_GAP_BELOW;
        let (direction, gap) = if !is_player_above && pet.y - BUBBLE_GAP_ABOVE > CLEAR_OF_HUD.min.y {
            (Vec2::NEG_Y, BUBBLE_GAP_ABOVE)
        } else if is_player_above && pet.y < CLEAR_OF_HUD.max.y {
            (Vec2::Y, BUBBLE_GAP_BELOW)
        } else {
            (Vec2::NEG_X * to_player.x.signum(), BUBBLE_GAP_BESIDE)
        };
        self.draw_speech(canvas, pet + direction * gap, direction);
    }

    /// Draws the speech bubble. Its tail points at `tip`, and the bubble lies in `direction` from there.
    pub(super) fn draw_speech(&self, canvas: &mut Canvas, tip: Vec2, direction: Vec2) {
        let Some(speech) = self.state().speech else { return };
        if !speech.is_active() {
            return;
        }
        let text = self.sheet.translate(&lines::line(speech, self.tuning, &self.sheet.words));
        let text_width = canvas.measure(Text::new(&text, Vec2::ZERO, SPEECH_TEXT_HEIGHT)).x.min(MAX_SPEECH_WIDTH);
        let size = vec2(text_width, SPEECH_TEXT_HEIGHT) + vec2(22.0, 17.0);
        let rise = 8.0 * math::ease_out(speech.age as f32 / 8.0);
        let on_screen = Rect::sized(VIEW).grown_by(-size / 2.0 - 6.0);
        let bubble = Rect::around(on_screen.nearest(tip + direction * (size / 2.0 + rise)), size);
        let tail_start = bubble.nearest(tip);
        for (color, outline) in [(INK, 2.0), (CREAM, 0.0)] {
            canvas.line(tail_start, tail_start.move_towards(tip, 6.0), 6.0 + 2.0 * outline, color);
            canvas.rounded(bubble.grown(outline), 9.0 + outline, color);
        }
        canvas.text(
            Text::new(&text, bubble.center(), SPEECH_TEXT_HEIGHT).centered().color(RED1).fit(MAX_SPEECH_WIDTH).story(),
        );
    }
}
