//! Draws a list.

use super::layout::{Kind, Layout, Target};
use crate::context::Context;
use crate::ui::{Exit, Item, MenuDescription, Role};
use quintet_core::color::palette::*;
use quintet_core::{Canvas, Color, Rect, Text, Vec2, hud, vec2};

const BLACK: Color = Color::hex(0x000000);
const YELLOW: Color = Color::hex(0xffe600);
/// A title that would have to shrink to less than this is set smaller, on two lines.
const LEAST_TITLE_SCALE: f32 = 0.65;

/// The colours of a plate and of what is on it.
#[derive(Clone, Copy)]
struct Colors {
    rim: Color,
    face: Color,
    label: Color,
    detail: Color,
}

struct Theme {
    shade: Color,
    usual: Colors,
    highlighted: Colors,
    disabled: Colors,
}

impl Theme {
    fn usual() -> Self {
        Self {
            shade: INK.faded(0.9),
            usual: Colors { rim: NIGHT3, face: NIGHT1, label: CREAM, detail: STEEL3 },
            highlighted: Colors { rim: GOLD1.mix(CREAM, 0.45), face: GOLD2, label: INK, detail: EARTH1 },
            disabled: Colors { rim: NIGHT1, face: INK, label: STEEL3, detail: STEEL3 },
        }
    }

    fn high_contrast() -> Self {
        Self {
            shade: BLACK,
            usual: Colors { rim: Color::WHITE, face: BLACK, label: Color::WHITE, detail: Color::WHITE },
            highlighted: Colors { rim: Color::WHITE, face: YELLOW, label: BLACK, detail: BLACK },
            disabled: Colors { rim: BLACK, face: BLACK, label: STEEL4, detail: STEEL4 },
        }
    }
}

pub(super) struct Painter<'a> {
    cx: &'a Context,
    menu: &'a MenuDescription,
    layout: &'a Layout,
    /// What is being pressed, or has the focus.
    highlight: Option<Target>,
    theme: Theme,
}

impl<'a> Painter<'a> {
    pub fn new(cx: &'a Context, menu: &'a MenuDescription, layout: &'a Layout, highlight: Option<Target>) -> Self {
        let theme = if cx.data.settings.high_contrast { Theme::high_contrast() } else { Theme::usual() };
        Self { cx, menu, layout, highlight, theme }
    }

    pub fn draw(&self, canvas: &mut Canvas, scroll: f32, draw_picture: impl FnOnce(&mut Canvas, Rect)) {
        let layout = self.layout;
        canvas.fill(self.theme.shade);
        if let Some(place) = layout.picture {
            canvas.viewport(place, place, |canvas| draw_picture(canvas, place));
            canvas.outline(place.grown(2.0), 5.0, 3.0, self.theme.usual.rim);
        }
        self.draw_header(canvas);
        canvas.viewport(layout.area, layout.area.moved(Vec2::Y * scroll), |canvas| self.draw_rows(canvas));
        if layout.overflow > 0.0 {
            let shown = layout.area.size().y;
            let fraction = shown / (shown + layout.overflow);
            let thumb =
                Rect::new(layout.area.max.x + 3.0, layout.area.min.y + scroll * fraction, 4.0, shown * fraction);
            canvas.rounded(thumb, 2.0, self.theme.usual.detail);
        }
    }

    /// Draws a target's background, and returns its colours.
    fn plate(&self, canvas: &mut Canvas, target: Target, place: Rect) -> Colors {
        let role = if let Target::Item(index) = target { self.menu.items[index].role } else { Role::Button };
        let is_highlighted = self.highlight == Some(target);
        let colors = match role {
            Role::Disabled => self.theme.disabled,
            Role::Tab { is_selected: true } => self.theme.highlighted,
            _ if is_highlighted => self.theme.highlighted,
            _ => self.theme.usual,
        };
        hud::plate(canvas, place, colors.rim, colors.face);
        if is_highlighted {
            canvas.outline(place, 13.0, 3.0, Color::WHITE);
        }
        colors
    }

    fn draw_header(&self, canvas: &mut Canvas) {
        let Layout { header, exit, scale, .. } = *self.layout;
        if let Some(place) = exit {
            let colors = self.plate(canvas, Target::Exit, place);
            let icon = if self.menu.exit == Exit::Pause { "icon-pause" } else { "icon-back" };
            canvas.draw(self.cx.sheet.get(icon).at(place.center()).tinted(colors.label));
        }
        let room = Rect { min: vec2(exit.map_or(header.min.x, |exit| exit.max.x + 8.0), header.min.y), ..header };
        let title = self.menu.title.to_uppercase();
        let width = room.size().x - 8.0;
        let text_at = |y: f32, height: f32| {
            Text::new(&title, room.point(0.0, y) + vec2(4.0, 0.0), height * scale.sqrt()).color(self.theme.usual.label)
        };
        let one_line = text_at(0.46, 17.0);
        if canvas.measure(one_line).x * LEAST_TITLE_SCALE <= width {
            canvas.text(one_line.fit(width));
        } else {
            canvas.text(text_at(0.27, 11.0).wrap(width).fit_height(room.size().y * 0.7));
        }
        canvas.rounded(Rect::new(room.min.x + 4.0, room.max.y - 13.0, 56.0, 4.0), 2.0, self.cx.info().accent);
    }

    fn draw_rows(&self, canvas: &mut Canvas) {
        let layout = self.layout;
        for (line, place) in self.menu.lines.iter().zip(&layout.lines) {
            canvas.text(layout.paragraph(line, *place).color(self.theme.usual.label));
        }
        if let Some((fraction, place)) = self.menu.progress.zip(layout.progress) {
            hud::bar(canvas, place, fraction, 0.0, self.cx.info().accent);
        }
        if let Some((field, place)) = self.menu.field.as_ref().zip(layout.field) {
            hud::plate(canvas, place, self.theme.highlighted.face, BLACK);
            let text = format!("{}{}|", field.text, self.cx.devices.composing);
            canvas.text(Text::new(&text, place.center(), 15.0 * layout.scale).centered().fit(place.size().x - 24.0));
        }
        let visible = canvas.visible();
        for &(target, place) in layout.targets.iter().filter(|(_, place)| place.overlaps(visible)) {
            let colors = self.plate(canvas, target, place);
            match target {
                Target::Item(index) => self.draw_item(canvas, &self.menu.items[index], place, colors),
                Target::Less(_) => canvas.draw(self.cx.sheet.get("icon-minus").at(place.center()).tinted(colors.label)),
                Target::More(_) => canvas.draw(self.cx.sheet.get("icon-plus").at(place.center()).tinted(colors.label)),
                Target::Exit => {}
            }
        }
    }

    fn draw_item(&self, canvas: &mut Canvas, item: &Item, place: Rect, colors: Colors) {
        if Kind::of(item) == Kind::Row {
            return self.draw_row(canvas, item, place, colors);
        }
        let mut label_place = place;
        if let Some(icon) = item.icon {
            label_place.min.y = place.max.y - 26.0 * self.layout.scale;
            let icon_place = Rect { min: place.min + 6.0, max: vec2(place.max.x - 6.0, label_place.min.y) };
            hud::icon_in(canvas, icon, icon_place, Color::WHITE);
        }
        let label = Text::new(&item.label, label_place.center(), 11.0 * self.layout.scale);
        canvas.text(label.centered().color(colors.label).fit(place.size().x - 12.0));
    }

    fn draw_row(&self, canvas: &mut Canvas, item: &Item, place: Rect, colors: Colors) {
        if let Some(icon) = item.icon {
            // The shell's icons are white, for tinting. A game's have their own colours.
            let is_shells = self.cx.media.images.iter().any(|image| image.id == icon.image);
            let (size, tint) = if is_shells { (24.0, colors.detail) } else { (36.0, Color::WHITE) };
            hud::icon_in(canvas, icon, Rect::around(place.point(0.0, 0.5) + vec2(27.0, 0.0), Vec2::splat(size)), tint);
        }
        let mut column = Layout::text_place(item, place);
        let [label_height, value_height] = self.layout.text_heights(canvas, item, column);
        column.min.y = place.center().y - (label_height + value_height) / 2.0 + 1.0;
        canvas.text(self.layout.label(&item.label, column).color(colors.label));
        column.min.y += label_height;
        canvas.text(self.layout.detail(&item.value, column).color(colors.detail));
        if let Role::Toggle { is_on } = item.role {
            let switch = Rect::around(place.point(1.0, 0.5) - vec2(36.0, 0.0), vec2(48.0, 24.0));
            crate::ui::draw_switch(canvas, switch, is_on);
        }
    }
}
