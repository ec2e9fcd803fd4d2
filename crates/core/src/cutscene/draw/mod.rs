//! Draws one moment of a cutscene.

mod cards;

use super::{Actor, Cutscene, Shot};
use crate::color::palette::*;
use crate::draw::Figure;
use crate::{Canvas, Rect, Sheet, TICK_RATE, Vec2, math, vec2};

/// Panels and text are laid out on a page of this height, whatever the size of the game's view.
const PAGE_HEIGHT: f32 = 720.0;
const BAR_HEIGHT: f32 = 68.0;
/// The seconds that the bars take to slide, and that a card or a picture takes to appear.
const SLIDE_SECONDS: f32 = 0.35;
/// The camera arrives within this many seconds, and returns within this many of the end.
const CAMERA_SECONDS: f32 = 0.9;
const RETURN_SECONDS: f32 = 0.45;
const FLASH_SECONDS: f32 = 0.4;
const RIPPLE_SECONDS: f32 = 0.9;
const SHAKE_SECONDS: f32 = 1.5;
/// A landmark that is further down the picture than this fraction sends the cards to the top.
const LOW_SUBJECT: f32 = 0.68;

/// The game that a cutscene is about.
pub trait Cast {
    /// Draws the game's view, in its own units.
    fn draw_view(&self, with_hud: bool, canvas: &mut Canvas);

    /// Where something, such as `player` or `boss`, is in the view.
    fn landmark(&self, name: &str) -> Option<Vec2>;

    /// A character, after some ticks in a pose.
    fn figure(&self, name: &str, pose: &str, ticks: f32) -> Figure;

    /// One of the run's statistics, as text.
    fn statistic(&self, name: &str) -> String;
}

/// One moment of a cutscene.
pub struct Frame<'a> {
    /// The cutscene.
    pub cutscene: &'a Cutscene,
    /// The seconds since it began.
    pub age: f32,
    /// The subject of the moment that started it. Its messages get the name of that as `$name`.
    pub subject: &'a str,
    /// The size of the game's view.
    pub size: Vec2,
    /// Whether the picture may shake.
    pub shake: bool,
    /// Whether the run is over. The last shot then stays as it is, and otherwise it returns to the game's own view.
    pub is_final: bool,
    /// The game's sprites and words.
    pub sheet: &'a Sheet,
    /// The game.
    pub cast: &'a dyn Cast,
}

/// The shot that is showing, between its neighbours.
struct CurrentShot<'a> {
    frame: &'a Frame<'a>,
    previous: &'a Shot,
    shot: &'a Shot,
    next: &'a Shot,
    /// The seconds since the shot began, and until it ends.
    age: f32,
    seconds_left: f32,
    /// How far the picture has returned to the game's own, from 0 to 1.
    returned: f32,
}

impl Frame<'_> {
    /// Draws the game and the cutscene, in the view's units.
    pub fn draw(&self, canvas: &mut Canvas) {
        let shots = &self.cutscene.shots;
        let Some(index) = self.cutscene.index_at(self.age).or(shots.len().checked_sub(1)) else { return };
        let plain = Shot { letterbox: false, ..Shot::default() };
        let age = self.age - self.cutscene.start_of(index);
        let seconds_to_end = self.cutscene.duration() - self.age;
        let last = if self.is_final { &shots[index] } else { &plain };
        let current = CurrentShot {
            frame: self,
            previous: index.checked_sub(1).map_or(&plain, |index| &shots[index]),
            shot: &shots[index],
            next: shots.get(index + 1).unwrap_or(last),
            age,
            seconds_left: shots[index].seconds - age,
            returned: if self.is_final { 0.0 } else { 1.0 - math::smooth(seconds_to_end / RETURN_SECONDS) },
        };
        current.draw(canvas);
    }
}

impl CurrentShot<'_> {
    fn draw(&self, canvas: &mut Canvas) {
        let view = Rect::sized(self.frame.size);
        let camera = self.camera();
        // A picture that appears has a camera of its own, and the game's stays where it was.
        let game_camera = if self.brings_picture() { self.framing(self.previous) } else { camera };
        let picture_opacity = self.visibility(|shot| (!shot.picture.is_empty()).then_some(()));
        if picture_opacity < 1.0 {
            let has_hud = !self.shot.letterbox && self.shot.zoom == 1.0;
            canvas.viewport(view, game_camera, |canvas| {
                self.frame.cast.draw_view(has_hud, canvas);
                if self.shot.ripple {
                    canvas.ripple(self.focus(self.shot), self.age / RIPPLE_SECONDS);
                }
            });
        }
        canvas.viewport(view, camera, |canvas| canvas.faded(picture_opacity, |canvas| self.draw_picture(canvas)));
        canvas.viewport(view, camera, |canvas| self.draw_characters(canvas));

        let page = Rect::sized(self.frame.size * PAGE_HEIGHT / self.frame.size.y);
        let focus = (self.focus(self.shot) - camera.min) / camera.size() * page.size();
        canvas.viewport(view, page, |canvas| {
            self.draw_screen_effects(canvas, page, focus);
            self.draw_title(canvas, page);
            self.draw_dialogue(canvas, page);
            self.draw_statistics(canvas, page);
            self.draw_credits(canvas, page);
        });
    }

    /// A value that moves from the previous shot's to this one's in the course of the shot.
    fn eased(&self, value: impl Fn(&Shot) -> f32) -> f32 {
        math::lerp(value(self.previous), value(self.shot), math::smooth(self.age / self.shot.seconds))
    }

    /// How visible a part of this shot is, from 0 to 1. `part` picks it out of a shot, and gives `None` if the shot has
    /// none. It fades in and out, unless the neighbouring shot has an equal one.
    fn visibility<'a, T: PartialEq>(&'a self, part: impl Fn(&'a Shot) -> Option<T>) -> f32 {
        let own = part(self.shot);
        if own.is_none() {
            return 0.0;
        }
        let appeared = if part(self.previous) == own { 1.0 } else { self.age / SLIDE_SECONDS };
        let remains = if part(self.next) == own { 1.0 } else { self.seconds_left / SLIDE_SECONDS };
        math::smooth(appeared.min(remains))
    }

    /// The point of the view that a shot's camera is aimed at.
    fn focus(&self, shot: &Shot) -> Vec2 {
        self.frame.cast.landmark(&shot.camera).unwrap_or(self.frame.size / 2.0)
    }

    /// Whether this shot covers the game with a picture.
    fn brings_picture(&self) -> bool {
        self.previous.picture.is_empty() && !self.shot.picture.is_empty()
    }

    /// The part of the view that a shot shows once its camera has arrived.
    fn framing(&self, shot: &Shot) -> Rect {
        let view = Rect::sized(self.frame.size);
        Rect::around(self.focus(shot), view.size() / shot.zoom).kept_within(view)
    }

    /// Whether the camera cannot bring its landmark out of the bottom of the picture, where cards would cover it.
    fn is_subject_low(&self) -> bool {
        let framing = self.framing(self.shot);
        (self.focus(self.shot).y - framing.min.y) / framing.size().y > LOW_SUBJECT
    }

    /// The part of the view that is shown.
    fn camera(&self) -> Rect {
        let view = Rect::sized(self.frame.size);
        let mix = |from: Rect, to: Rect, fraction| Rect {
            min: from.min.lerp(to.min, fraction),
            max: from.max.lerp(to.max, fraction),
        };
        // Over a picture the camera drifts for the whole shot.
        let seconds = if self.shot.picture.is_empty() { CAMERA_SECONDS } else { f32::INFINITY };
        let arrived = math::smooth(self.age / self.shot.seconds.min(seconds));
        let start = if self.brings_picture() { view } else { self.framing(self.previous) };
        let camera = mix(mix(start, self.framing(self.shot), arrived), view, self.returned);
        let strength =
            if self.frame.shake { self.shot.shake * (1.0 - math::ease_out(self.age / SHAKE_SECONDS)) } else { 0.0 };
        let ticks = self.age * TICK_RATE as f32;
        camera.moved(vec2(math::wave(ticks, 4.7), math::wave(ticks, 6.1)) * strength).kept_within(view)
    }

    fn draw_picture(&self, canvas: &mut Canvas) {
        let cover = |name: &str| {
            let sprite = self.frame.sheet.get(name);
            let size = sprite.bounds.size() * (self.frame.size / sprite.bounds.size()).max_element();
            sprite.over(Rect::around(self.frame.size / 2.0, size * 1.01))
        };
        if self.shot.picture.is_empty() {
            return;
        }
        let changed = math::smooth(self.age / CAMERA_SECONDS);
        if !self.previous.picture.is_empty() && self.previous.picture != self.shot.picture && changed < 1.0 {
            canvas.draw(cover(&self.previous.picture));
            canvas.draw(cover(&self.shot.picture).faded(changed));
        } else {
            canvas.draw(cover(&self.shot.picture));
        }
    }

    fn draw_characters(&self, canvas: &mut Canvas) {
        for actor in &self.shot.actors {
            let opacity =
                self.visibility(|shot| shot.actors.iter().any(|other| other.figure == actor.figure).then_some(()));
            canvas.faded(opacity, |canvas| self.draw_actor(canvas, actor));
        }
        let unit = self.frame.size.y / PAGE_HEIGHT;
        for (landmark, emote) in &self.shot.emotes {
            if let Some(place) = self.frame.cast.landmark(landmark) {
                self.draw_emote(canvas, emote, place - Vec2::Y * self.shot.emote_height * unit);
            }
        }
    }

    fn draw_actor(&self, canvas: &mut Canvas, actor: &Actor) {
        let cast = self.frame.cast;
        let walked = actor.at.lerp(actor.to.unwrap_or(actor.at), (self.age / self.shot.seconds).min(1.0));
        let feet = cast.landmark(&actor.near).unwrap_or_default() + walked;
        // The first frame sets the size, so that the figure does not swell and shrink as it moves.
        let bounds = cast.figure(&actor.figure, &actor.pose, 0.0).bounds();
        let size = bounds.size() * actor.height.map_or(1.0, |height| height / bounds.size().y);
        let place = Rect::around(feet - Vec2::Y * size.y / 2.0, size);
        let figure = cast.figure(&actor.figure, &actor.pose, self.frame.age * TICK_RATE as f32);
        figure.draw(canvas, bounds, place, actor.flipped);
        if !actor.emote.is_empty() {
            self.draw_emote(canvas, &actor.emote, place.point(0.5, 0.0));
        }
    }

    /// An emote pops up, and then bobs.
    fn draw_emote(&self, canvas: &mut Canvas, name: &str, tip: Vec2) {
        let unit = self.frame.size.y / PAGE_HEIGHT;
        let grown = math::ease_out(self.age / 0.2).min(math::smooth(self.seconds_left / 0.15));
        let sprite = self.frame.sheet.get(&format!("emote-{name}"));
        canvas.draw(sprite.at(tip + Vec2::Y * 2.0 * math::wave(self.age, 0.7) * unit).scaled(grown * unit));
    }

    fn draw_screen_effects(&self, canvas: &mut Canvas, page: Rect, focus: Vec2) {
        let reach = page.size().length();
        let iris = math::lerp(self.eased(|shot| shot.iris), 1.0, self.returned).clamp(0.0, 1.0);
        if iris < 1.0 {
            // The iris is a ring so thick that only its hole is in view.
            canvas.ring(focus, reach, reach * (1.0 - iris * iris).max(0.001), INK);
        }
        let fade = self.eased(|shot| shot.fade) * (1.0 - self.returned);
        if fade > 0.0 {
            canvas.fill(INK.faded(fade.min(1.0)));
        }
        if self.shot.flash && canvas.flashes && self.age < FLASH_SECONDS {
            canvas.fill(CREAM.faded(0.7 * (1.0 - self.age / FLASH_SECONDS)));
        }
        let bar = BAR_HEIGHT * self.visibility(|shot| shot.letterbox.then_some(()));
        canvas.rect(Rect { max: vec2(page.max.x, bar), ..page }, INK);
        canvas.rect(Rect { min: vec2(0.0, page.max.y - bar), ..page }, INK);
    }
}
