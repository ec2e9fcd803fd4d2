//! Draws one moment of a cutscene.

use super::{Actor, Cutscene, Shot};
use crate::color::palette::*;
use crate::draw::Figure;
use crate::{Canvas, Color, Message, Rect, Sheet, TICK_RATE, Text, Vec2, hud, math, tr, vec2};

/// Panels and text are laid out on a page of this height, whatever the size of the game's view.
const PAGE_HEIGHT: f32 = 720.0;
const BAR_HEIGHT: f32 = 68.0;
/// The seconds that the bars take to slide, and that a card or a picture takes to appear.
const SLIDE_SECONDS: f32 = 0.35;
/// The camera arrives within this many seconds, and returns within this many of the end.
const CAMERA_SECONDS: f32 = 0.9;
const RETURN_SECONDS: f32 = 0.45;
const MAX_ZOOM: f32 = 3.0;
const FLASH_SECONDS: f32 = 0.4;
const RIPPLE_SECONDS: f32 = 0.9;
const LETTERS_A_SECOND: f32 = 70.0;
/// An emote is this far above a landmark, on the page.
const EMOTE_RISE: f32 = 76.0;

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
struct Moment<'a> {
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
        let moment = Moment {
            frame: self,
            previous: index.checked_sub(1).map_or(&plain, |index| &shots[index]),
            shot: &shots[index],
            next: shots.get(index + 1).unwrap_or(last),
            age,
            seconds_left: shots[index].duration() - age,
            returned: if self.is_final { 0.0 } else { 1.0 - math::smooth(seconds_to_end / RETURN_SECONDS) },
        };
        moment.draw(canvas);
    }
}

impl Moment<'_> {
    fn draw(&self, canvas: &mut Canvas) {
        let view = Rect::sized(self.frame.size);
        let camera = self.camera();
        let picture_opacity = self.presence(|shot| (!shot.picture.is_empty()).then_some(()));
        if picture_opacity < 1.0 {
            canvas.viewport(view, camera, |canvas| {
                self.frame.cast.draw_view(!self.shot.letterbox, canvas);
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
        math::lerp(value(self.previous), value(self.shot), math::smooth(self.age / self.shot.duration()))
    }

    /// How visible a part of this shot is, from 0 to 1. It fades in and out, except where a neighbour has the same.
    fn presence<'a, T: PartialEq>(&'a self, part: impl Fn(&'a Shot) -> Option<T>) -> f32 {
        let own = part(self.shot);
        if own.is_none() {
            return 0.0;
        }
        let appeared = if part(self.previous) == own { 1.0 } else { self.age / SLIDE_SECONDS };
        let remains = if part(self.next) == own { 1.0 } else { self.seconds_left / SLIDE_SECONDS };
        math::smooth(appeared.min(remains))
    }

    fn focus(&self, shot: &Shot) -> Vec2 {
        self.frame.cast.landmark(&shot.camera).unwrap_or(self.frame.size / 2.0)
    }

    /// The part of the view that is shown.
    fn camera(&self) -> Rect {
        let view = Rect::sized(self.frame.size);
        let framing = |shot: &Shot| {
            let zoom = 1.0_f32.max(shot.zoom).min(MAX_ZOOM);
            Rect::around(self.focus(shot), view.size() / zoom).kept_within(view)
        };
        let mix = |from: Rect, to: Rect, fraction| Rect {
            min: from.min.lerp(to.min, fraction),
            max: from.max.lerp(to.max, fraction),
        };
        // Over a picture the camera drifts for the whole shot.
        let seconds = if self.shot.picture.is_empty() { CAMERA_SECONDS } else { f32::INFINITY };
        let arrived = math::smooth(self.age / self.shot.duration().min(seconds));
        let camera = mix(mix(framing(self.previous), framing(self.shot), arrived), view, self.returned);
        let strength = if self.frame.shake { self.shot.shake * (1.0 - math::ease_out(self.age / 1.5)) } else { 0.0 };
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
                self.presence(|shot| shot.actors.iter().any(|other| other.figure == actor.figure).then_some(()));
            canvas.faded(opacity, |canvas| self.draw_actor(canvas, actor));
        }
        let unit = self.frame.size.y / PAGE_HEIGHT;
        for (landmark, emote) in &self.shot.emotes {
            if let Some(place) = self.frame.cast.landmark(landmark) {
                self.draw_emote(canvas, emote, place - Vec2::Y * EMOTE_RISE * unit);
            }
        }
    }

    fn draw_actor(&self, canvas: &mut Canvas, actor: &Actor) {
        let cast = self.frame.cast;
        let walked = actor.at.lerp(actor.to.unwrap_or(actor.at), (self.age / self.shot.duration()).min(1.0));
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
        let bar = BAR_HEIGHT * self.presence(|shot| shot.letterbox.then_some(()));
        canvas.rect(Rect { max: vec2(page.max.x, bar), ..page }, INK);
        canvas.rect(Rect { min: vec2(0.0, page.max.y - bar), ..page }, INK);
    }

    fn translate(&self, id: &str) -> String {
        let words = &self.frame.sheet.words;
        words.translate(&Message::id(id.to_owned()).with("name", words.title("creature", self.frame.subject)))
    }

    /// The card lies low, because the camera keeps what it is about in the middle.
    fn draw_title(&self, canvas: &mut Canvas, page: Rect) {
        let shown = self.presence(|shot| Some(&shot.title).filter(|title| !title.is_empty()));
        if shown == 0.0 {
            return;
        }
        let is_bottom_taken = self.shot.is_for_reading();
        let center = page.point(0.5, if is_bottom_taken { 0.19 } else { 0.76 });
        let width = page.size().x - 120.0;
        let title = self.translate(&self.shot.title).to_uppercase();
        let title = Text::new(&title, center + Vec2::Y * 14.0 * (1.0 - shown), 44.0).centered().outlined().fit(width);
        let rule = (canvas.measure(title).x / 2.0 + 30.0) * shown;
        canvas.faded(shown, |canvas| {
            let shade =
                self.frame.sheet.get("glow").over(Rect::around(center + Vec2::Y * 18.0, vec2(rule * 4.0, 300.0)));
            canvas.draw(shade.tinted(INK));
            canvas.text(title.color(CREAM));
            let middle = center + Vec2::Y * 40.0;
            for (width, color) in [(6.0, INK), (2.5, GOLD2)] {
                canvas.line(middle - Vec2::X * rule, middle + Vec2::X * rule, width, color);
                canvas.turned_box(middle, Vec2::splat(width + 8.0), Vec2::ONE.normalize(), 1.0, color);
            }
            if !self.shot.subtitle.is_empty() {
                let subtitle = self.translate(&self.shot.subtitle);
                canvas.text(
                    Text::new(&subtitle, center + Vec2::Y * 68.0, 17.0).centered().outlined().color(GOLD2).fit(width),
                );
            }
        });
    }

    fn draw_dialogue(&self, canvas: &mut Canvas, page: Rect) {
        let shown = self.presence(|shot| (!shot.say.is_empty()).then_some(()));
        if shown == 0.0 {
            return;
        }
        let size = vec2((page.size().x - 80.0).min(860.0), 124.0);
        let panel = Rect::around(page.point(0.5, 1.0) + vec2(0.0, -108.0 + 24.0 * (1.0 - shown)), size);
        canvas.faded(shown, |canvas| {
            hud::plate(canvas, panel, GOLD1.mix(NIGHT3, 0.45), NIGHT1);
            let mut start = panel.min + vec2(28.0, 44.0);
            if !self.shot.speaker.is_empty() {
                self.draw_portrait(canvas, Rect::around(panel.min + 62.0, Vec2::splat(100.0)));
                let name = self.frame.sheet.words.title("speaker", &self.shot.speaker).to_uppercase();
                canvas.text(Text::new(&name, panel.min + vec2(130.0, 27.0), 13.0).color(GOLD2));
                start = panel.min + vec2(130.0, 58.0);
            }
            let line = self.translate(&self.shot.say);
            let letters = (self.age * LETTERS_A_SECOND) as usize;
            let text = Text::new(&line, start, 17.0)
                .wrap(panel.max.x - start.x - 24.0)
                .fit_height(panel.max.y - start.y + 8.0);
            canvas.text(text.first_letters(letters));
        });
    }

    /// A portrait is the top of the speaker's figure.
    fn draw_portrait(&self, canvas: &mut Canvas, place: Rect) {
        canvas.rounded(place, 10.0, NIGHT3);
        let cast = self.frame.cast;
        let bounds = cast.figure(&self.shot.speaker, "portrait", 0.0).bounds();
        let side = bounds.size().min_element();
        let head = Rect::new(bounds.center().x - side / 2.0, bounds.min.y, side, side);
        let figure = cast.figure(&self.shot.speaker, "portrait", self.frame.age * TICK_RATE as f32);
        canvas.viewport(place.grown(-2.0), place.grown(-2.0), |canvas| figure.draw(canvas, head, place, false));
        canvas.outline(place.grown(1.0), 11.0, 4.0, INK);
    }

    fn draw_statistics(&self, canvas: &mut Canvas, page: Rect) {
        const ROW_HEIGHT: f32 = 40.0;
        let names = &self.shot.statistics;
        let shown = self.presence(|shot| Some(&shot.statistics).filter(|names| !names.is_empty()));
        if shown == 0.0 {
            return;
        }
        let panel = Rect::around(page.point(0.5, 0.58), vec2(480.0, names.len() as f32 * ROW_HEIGHT + 36.0));
        canvas.faded(shown, |canvas| {
            hud::plate(canvas, panel, GOLD1.mix(NIGHT3, 0.45), NIGHT1);
            for (row, name) in names.iter().enumerate() {
                let opacity = math::smooth((self.age - 0.3 - 0.22 * row as f32) / SLIDE_SECONDS);
                let y = panel.min.y + 39.0 + row as f32 * ROW_HEIGHT;
                let label = self.frame.sheet.words.title("statistic", name);
                let value = self.frame.cast.statistic(name);
                canvas
                    .text(Text::new(&label, vec2(panel.min.x + 32.0, y), 16.0).color(STEEL4.faded(opacity)).fit(270.0));
                canvas.text(
                    Text::new(&value, vec2(panel.max.x - 32.0, y), 20.0).right().color(GOLD2.faded(opacity)).fit(140.0),
                );
            }
        });
    }

    /// The message `credits` rolls upwards. A line that begins with `#` is a heading.
    fn draw_credits(&self, canvas: &mut Canvas, page: Rect) {
        const LINE_HEIGHT: f32 = 36.0;
        const HEADING_COLOR: Color = GOLD2;
        let shown = self.presence(|shot| shot.credits.then_some(()));
        if shown == 0.0 {
            return;
        }
        canvas.fill(INK.faded(0.55 * shown));
        let credits = tr!(self.frame.sheet, "credits");
        let height = credits.lines().count() as f32 * LINE_HEIGHT;
        // The last line stops in the middle.
        let progress = (self.age / (self.shot.duration() * 0.88)).min(1.0);
        let top = math::lerp(page.max.y - BAR_HEIGHT, page.center().y - height + LINE_HEIGHT, progress);
        for (row, line) in credits.lines().enumerate() {
            let at = vec2(page.center().x, top + row as f32 * LINE_HEIGHT);
            let opacity = shown * math::smooth((at.y.min(page.max.y - at.y) - BAR_HEIGHT - 10.0) / 60.0);
            let (line, height, color) = match line.strip_prefix('#') {
                Some(heading) => (heading.trim().to_uppercase(), 14.0, HEADING_COLOR),
                None => (line.to_owned(), 19.0, CREAM),
            };
            let text = Text::new(&line, at, height).centered().outlined().fit(page.size().x - 80.0);
            canvas.text(text.color(color.faded(opacity)));
        }
    }
}
