//! Any screen as a list that fits the window, made from its [description](MenuDescription).
//!
//! It takes the place of the screen's page for a finger, for large text and for high contrast. Its units are points.

mod draw;
mod layout;

pub use layout::{Layout, Target};

use super::{MenuDescription, Role};
use crate::context::Context;
use crate::devices::{Phase, Touch};
use quintet_core::{Canvas, Least, Rect, Vec2};

/// A finger that moves further than this is scrolling, and chooses nothing.
const TAP_DISTANCE: f32 = 10.0;
/// A list that was flicked keeps this share of its speed after a second.
const GLIDE: f32 = 0.03;
/// Below this many points a second, a glide ends.
const MIN_GLIDE_SPEED: f32 = 20.0;
/// Above this many, a finger that lands only stops the glide, and chooses nothing.
const FAST_GLIDE_SPEED: f32 = 100.0;

/// The finger that is on a list.
#[derive(Clone, Copy)]
struct Press {
    finger: u64,
    start: Vec2,
    last: Vec2,
    is_scrolling: bool,
}

/// What a list remembers between frames.
#[derive(Default)]
pub struct List {
    /// Where everything was in the latest frame.
    pub layout: Layout,
    /// The [page](MenuDescription::page) that the rest is about.
    page: String,
    /// The item that keys and pads are on, once they have moved it.
    focus: Option<usize>,
    /// The item that was last scrolled into view.
    revealed: Option<usize>,
    scroll: f32,
    /// How far a finger has scrolled it since the last update, and how fast that was.
    recent_scroll: f32,
    speed: f32,
    press: Option<Press>,
}

impl List {
    /// The index of the item that Enter would choose.
    pub fn focused(&self, menu: &MenuDescription) -> Option<usize> {
        let last = menu.items.len().checked_sub(1)?;
        let own = self.focus.filter(|_| !menu.takes_every_press && self.page == menu.page);
        Some(own.or(menu.focused).unwrap_or(0).min(last))
    }

    pub fn set_focus(&mut self, menu: &MenuDescription, index: usize) {
        self.follow_page(menu);
        self.focus = Some(index);
    }

    fn follow_page(&mut self, menu: &MenuDescription) {
        if self.page != menu.page {
            *self = Self { page: menu.page.clone(), ..Self::default() };
        }
    }

    pub fn is_scrolled(&self) -> bool {
        self.scroll > 0.0
    }

    /// Whether a point is on the notices under the list.
    pub fn is_on_notices(&self, point: Vec2) -> bool {
        self.layout.bottom > 0.0 && point.y > self.layout.bottom
    }

    pub fn scroll_by(&mut self, points: f32) {
        self.scroll = (self.scroll + points).clamp(0.0, self.layout.overflow);
    }

    pub fn is_moving(&self) -> bool {
        self.speed != 0.0
    }

    /// Lets a flick go on.
    pub fn update(&mut self, seconds: f32) {
        if self.press.is_some() && seconds > 0.0 {
            self.speed = self.speed.midpoint(std::mem::take(&mut self.recent_scroll) / seconds);
        } else if self.press.is_none() {
            self.scroll_by(self.speed * seconds);
            self.speed *= quintet_core::math::pow(GLIDE, seconds);
        }
        if self.speed.abs() < MIN_GLIDE_SPEED {
            self.speed = 0.0;
        }
    }

    /// Each target that can be seen, with the part of it that shows.
    pub fn targets(&self) -> impl Iterator<Item = (Target, Rect)> {
        let placed =
            |&(target, rect): &(Target, Rect)| (target, rect.moved(Vec2::NEG_Y * self.scroll).within(self.layout.area));
        let rows = self.layout.targets.iter().map(placed).filter(|(_, rect)| rect.size().min_element() > 0.0);
        self.layout.exit.map(|rect| (Target::Exit, rect)).into_iter().chain(rows)
    }

    /// The smallest target under a point, since a slider's buttons lie within its row.
    pub fn target_at(&self, point: Vec2) -> Option<Target> {
        let under = self.targets().filter(|(_, rect)| rect.contains(point));
        under.least(|(_, rect)| rect.size().x).map(|(target, _)| target)
    }

    /// Where the text field is.
    pub fn field(&self) -> Option<Rect> {
        Some(self.layout.field?.moved(Vec2::NEG_Y * self.scroll))
    }

    /// Follows a finger, whose place is in points. Returns what it tapped.
    pub fn touch(&mut self, Touch { finger, phase, at }: Touch) -> Option<Target> {
        if phase == Phase::Start {
            self.press = Some(Press { finger, start: at, last: at, is_scrolling: self.speed.abs() > FAST_GLIDE_SPEED });
            self.speed = 0.0;
            return None;
        }
        let mut press = self.press.take_if(|press| press.finger == finger)?;
        press.is_scrolling |= press.start.distance(at) > TAP_DISTANCE;
        if press.is_scrolling {
            self.scroll_by(press.last.y - at.y);
            self.recent_scroll += press.last.y - at.y;
            press.last = at;
        }
        match phase {
            Phase::Move => self.press = Some(press),
            Phase::End if !press.is_scrolling => return self.target_at(press.start),
            _ => {}
        }
        None
    }

    /// Lays the list out and draws it, down to `bottom`. `draw_picture` is given the picture's place.
    pub fn draw(
        &mut self,
        cx: &Context,
        canvas: &mut Canvas,
        menu: &MenuDescription,
        bottom: f32,
        draw_picture: impl FnOnce(&mut Canvas, Rect),
    ) {
        self.follow_page(menu);
        self.layout = Layout::new(canvas, menu, cx.text_scale(), bottom);
        let focused = self.focused(menu).filter(|_| !cx.devices.is_using_touch);
        if std::mem::replace(&mut self.revealed, focused) != focused {
            self.reveal(focused);
        }
        // The new layout may scroll less far than the last one.
        self.scroll_by(0.0);
        let pressed = self.press.filter(|press| !press.is_scrolling).and_then(|press| self.target_at(press.start));
        let can_be_pressed =
            |target: &Target| !matches!(*target, Target::Item(index) if menu.items[index].role == Role::Disabled);
        let highlight = pressed.filter(can_be_pressed).or(focused.map(Target::Item));
        draw::Painter::new(cx, menu, &self.layout, highlight).draw(canvas, self.scroll, draw_picture);
    }

    /// Scrolls so that an item shows. The first one brings the text above it too, as far as there is room.
    fn reveal(&mut self, item: Option<usize>) {
        let Some(rect) = item.and_then(|index| self.layout.place_of(Target::Item(index))) else { return };
        let highest = if item == Some(0) { 0.0 } else { rect.min.y - self.layout.area.min.y };
        self.scroll = self.scroll.min(highest).max(rect.max.y - self.layout.area.max.y);
    }
}
