//! Where each part of a list goes.

use crate::ui::{Exit, Item, MenuDescription, Role};
use quintet_core::{Canvas, Rect, Text, Vec2, vec2};

/// The least width and height of anything that a finger can choose.
const TARGET: f32 = 48.0;
const GAP: f32 = 6.0;
const MARGIN: f32 = 10.0;
const PADDING: f32 = 12.0;
const HEADER_HEIGHT: f32 = 60.0;
const ICON_WIDTH: f32 = 40.0;
/// At the usual size of text, the list is at most this wide, and each column of buttons is at least that wide.
const MAX_WIDTH: f32 = 1000.0;
const COLUMN_WIDTH: f32 = 330.0;
const TAB_WIDTH: f32 = 108.0;
/// The heights of capitals at the usual size.
const LABEL_HEIGHT: f32 = 12.0;
const DETAIL_HEIGHT: f32 = 9.5;
const PARAGRAPH_HEIGHT: f32 = 10.5;

/// Something in a list that can be tapped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    Exit,
    /// The item at this index of the description.
    Item(usize),
    /// The buttons of a slider.
    Less(usize),
    More(usize),
}

/// Items of one kind share rows.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Kind {
    /// A single letter.
    Key,
    Tab,
    Row,
}

impl Kind {
    pub(super) fn of(item: &Item) -> Self {
        match item.role {
            Role::Tab { .. } => Self::Tab,
            Role::Button if item.label.chars().count() == 1 && item.value.is_empty() => Self::Key,
            _ => Self::Row,
        }
    }
}

/// The places of a list's parts. Those within `area` are given as they lie before it is scrolled.
#[derive(Default)]
pub struct Layout {
    pub(super) scale: f32,
    pub(super) header: Rect,
    pub(super) bottom: f32,
    pub(super) exit: Option<Rect>,
    pub(super) picture: Option<Rect>,
    /// The part that scrolls, and how far it can.
    pub(super) area: Rect,
    pub(super) overflow: f32,
    pub(super) lines: Vec<Rect>,
    pub(super) progress: Option<Rect>,
    pub(super) field: Option<Rect>,
    pub(super) targets: Vec<(Target, Rect)>,
}

/// Text that fills a column from its top left corner.
fn column_text(text: &str, place: Rect, height: f32) -> Text<'_> {
    Text::new(text, place.min + Vec2::Y * height * 0.85, height).wrap(place.size().x)
}

impl Layout {
    /// The rows end at `bottom`, under which there are notices.
    pub(super) fn new(canvas: &mut Canvas, menu: &MenuDescription, scale: f32, bottom: f32) -> Self {
        let window = canvas.visible();
        let width = (window.size().x - 2.0 * MARGIN).min(MAX_WIDTH * scale);
        let header = Rect::new(window.center().x - width / 2.0, 0.0, width, HEADER_HEIGHT * scale.sqrt());
        let mut layout = Self { scale, header, bottom, ..Self::default() };
        layout.area = Rect { min: header.point(0.0, 1.0), max: vec2(header.max.x, window.max.y) };
        if menu.exit != Exit::None {
            layout.exit = Some(Rect::around(header.point(0.0, 0.5) + Vec2::X * TARGET / 2.0, Vec2::splat(TARGET)));
        }
        if let Some(shape) = menu.picture {
            layout.place_picture(shape);
        }
        layout.area.max.y = bottom.max(layout.area.min.y + TARGET);

        let Rect { min: mut pen, max } = layout.area;
        let width = max.x - pen.x;
        let mut take = |height: f32| {
            let rect = Rect::new(pen.x, pen.y, width, height);
            pen.y += height + GAP;
            rect
        };
        layout.field = menu.field.as_ref().map(|_| take(TARGET * scale));
        for line in &menu.lines {
            let size = canvas.measure(layout.paragraph(line, layout.area));
            layout.lines.push(take(size.y + GAP));
        }
        layout.progress = menu.progress.map(|_| take(24.0));
        let mut first = 0;
        for group in menu.items.chunk_by(|a, b| Kind::of(a) == Kind::of(b)) {
            let columns = layout.columns(group);
            let cell_width = (width + GAP) / columns as f32 - GAP;
            for row in group.chunks(columns) {
                let heights = row.iter().map(|item| layout.height_of(canvas, item, cell_width));
                let place = take(heights.fold(TARGET, f32::max));
                for (column, item) in row.iter().enumerate() {
                    let left = place.min.x + column as f32 * (cell_width + GAP);
                    layout.add(first + column, item, Rect::new(left, place.min.y, cell_width, place.size().y));
                }
                first += row.len();
            }
        }
        layout.overflow = (pen.y + GAP - max.y).max(0.0);
        layout
    }

    /// The picture stays put, beside the list in a wide window and above it in an upright one.
    fn place_picture(&mut self, shape: f32) {
        let room = self.area.size();
        let is_wide = room.x > room.y;
        let most = if is_wide { vec2(room.x * 0.42, room.y - MARGIN) } else { vec2(room.x, room.y * 0.3) };
        let size = Rect::sized(most).fit(vec2(shape, 1.0)).size();
        if is_wide {
            // It shrinks to make room for notices, but the rows stay where they are.
            let height = (self.bottom - self.area.min.y - GAP).max(TARGET).min(size.y);
            self.picture = Some(Rect::sized(size.with_y(height)).fit(size).moved(self.area.min));
            self.area.min.x += size.x + MARGIN;
        } else {
            self.picture = Some(Rect::sized(size).moved(self.area.min + Vec2::X * (room.x - size.x) / 2.0));
            self.area.min.y += size.y + MARGIN;
        }
    }

    fn columns(&self, group: &[Item]) -> usize {
        let fitting = |width: f32| (((self.area.size().x + GAP) / (width + GAP)) as usize).max(1);
        match Kind::of(&group[0]) {
            Kind::Key => fitting(TARGET * self.scale.sqrt()),
            // Rows of tabs are made equally long.
            Kind::Tab => group.len().div_ceil(group.len().div_ceil(fitting(TAB_WIDTH * self.scale.sqrt()))),
            Kind::Row => fitting(COLUMN_WIDTH * self.scale),
        }
    }

    fn height_of(&self, canvas: &mut Canvas, item: &Item, width: f32) -> f32 {
        match Kind::of(item) {
            Kind::Key => TARGET * self.scale.sqrt(),
            Kind::Tab if item.icon.is_some() => (width * 0.42).min(56.0) + 26.0 * self.scale,
            Kind::Tab => TARGET * self.scale.sqrt(),
            Kind::Row => {
                let place = Self::text_place(item, Rect::new(0.0, 0.0, width, 0.0));
                self.text_heights(canvas, item, place).iter().sum::<f32>() + PADDING * 1.2
            }
        }
    }

    fn add(&mut self, index: usize, item: &Item, place: Rect) {
        self.targets.push((Target::Item(index), place));
        if matches!(item.role, Role::Slider { .. }) {
            let button = Rect { min: vec2(place.max.x - TARGET, place.min.y), ..place };
            self.targets.push((Target::Less(index), button.moved(Vec2::NEG_X * (TARGET + 2.0))));
            self.targets.push((Target::More(index), button));
        }
    }

    pub(super) fn place_of(&self, wanted: Target) -> Option<Rect> {
        self.targets.iter().find(|(target, _)| *target == wanted).map(|(_, rect)| *rect)
    }

    /// The part of a row that its icon and its controls leave for its text.
    pub(super) fn text_place(item: &Item, row: Rect) -> Rect {
        let left = if item.icon.is_some() { ICON_WIDTH } else { 0.0 };
        let right = match item.role {
            Role::Slider { .. } => TARGET * 2.0,
            Role::Toggle { .. } => TARGET + GAP,
            _ => 0.0,
        };
        Rect { min: row.min + Vec2::X * (PADDING + left), max: row.max - Vec2::X * (PADDING + right) }
    }

    /// The heights of a row's label and of its value.
    pub(super) fn text_heights(&self, canvas: &mut Canvas, item: &Item, place: Rect) -> [f32; 2] {
        let value = if item.value.is_empty() { 0.0 } else { canvas.measure(self.detail(&item.value, place)).y };
        [canvas.measure(self.label(&item.label, place)).y, value]
    }

    pub(super) fn label<'a>(&self, text: &'a str, place: Rect) -> Text<'a> {
        column_text(text, place, LABEL_HEIGHT * self.scale)
    }

    pub(super) fn detail<'a>(&self, text: &'a str, place: Rect) -> Text<'a> {
        column_text(text, place, DETAIL_HEIGHT * self.scale)
    }

    pub(super) fn paragraph<'a>(&self, text: &'a str, place: Rect) -> Text<'a> {
        column_text(text, place.grown_by(vec2(-4.0, 0.0)), PARAGRAPH_HEIGHT * self.scale)
    }
}
