//! Draws the panels round the level.

use super::action::{Action, Panel, Question, Tab};
use super::draw_level::severity_color;
use super::widget::{List, PADDING, Style, Widget, letter_width};
use super::{LevelEditor, library};
use quintet_content::editing::{Editable, Preview};
use quintet_core::color::palette::*;
use quintet_core::controls::{Binding, Mouse, Pad};
use quintet_core::{Canvas, Color, Message, Rect, Sheet, Text, Vec2, hud, message, vec2};

/// The part of the footer that the hints leave for what is under the cursor.
const CURSOR_TEXT_WIDTH: f32 = 180.0;

/// Draws a widget's plate, and returns the colour for what is on it.
fn draw_face(canvas: &mut Canvas, rect: Rect, radius: f32, face: Color) -> Color {
    canvas.rounded(rect, radius, face.mix(INK, 0.45));
    canvas.rounded(Rect { max: rect.max - Vec2::Y * 2.5, ..rect }, radius, face);
    if [GOLD2, LEAF4].contains(&face) { INK } else { CREAM }
}

/// The first letters of a text, for a box that is too narrow for all of it.
fn shortened(text: &str, width: f32) -> String {
    let mut room = (width / 6.5).floor();
    let fits = |letter: &char| {
        room -= letter_width(*letter);
        room >= 0.0
    };
    let mut shown: String = text.chars().take_while(fits).collect();
    if shown.len() < text.len() {
        shown.pop();
        shown.push('…');
    }
    shown
}

/// Draws a stepper, a text box or a toggle, with its label from `left`.
fn draw_field(canvas: &mut Canvas, icons: &Sheet, widget: &Widget, left: f32) {
    let rect = widget.rect;
    let is_toggle = widget.style == Style::Toggle;
    let label_end = if is_toggle { rect.max.x - 54.0 } else { rect.min.x - 6.0 };
    canvas.text(Text::new(&widget.label, vec2(left, rect.center().y), 10.5).color(STEEL4).fit(label_end - left));
    if is_toggle {
        let switch = Rect::around(rect.point(1.0, 0.5) - Vec2::X * 24.0, vec2(44.0, 22.0));
        canvas.rounded(switch, 11.0, INK);
        canvas.rounded(switch.grown(-2.5), 9.0, if widget.is_on { SEA2 } else { NIGHT2 });
        let (along, knob) = if widget.is_on { (0.75, CREAM) } else { (0.25, STEEL2) };
        return canvas.circle(switch.point(along, 0.5), 7.5, knob);
    }
    canvas.rounded(rect, 8.0, INK);
    if widget.style == Style::TextBox {
        let room = rect.size().x - 36.0;
        let text = shortened(&widget.value, room);
        canvas.text(Text::new(&text, rect.point(0.0, 0.5) + Vec2::X * 8.0, 10.0).color(GOLD2).fit(room));
        return canvas
            .draw(icons.get("icon-edit").at(rect.point(1.0, 0.5) - Vec2::X * 14.0).scaled(0.55).tinted(STEEL3));
    }
    canvas.text(Text::new(&widget.value, rect.center(), 10.5).centered().color(GOLD2).fit(rect.size().x - 52.0));
    for (side, inwards) in [(0.0, 13.0), (1.0, -13.0)] {
        let arrow = icons.get("icon-play").at(rect.point(side, 0.5) + Vec2::X * inwards);
        canvas.draw(arrow.scaled(0.55).flipped(side == 0.0).tinted(STEEL3));
    }
}

impl<G: Editable> LevelEditor<G> {
    pub(super) fn draw_panels(&self, canvas: &mut Canvas, icons: &Sheet, is_using_pad: bool) {
        let layout = &self.layout;
        for panel in [layout.toolbar, layout.palette, layout.side] {
            canvas.rect(panel, NIGHT1);
        }
        canvas.rect(layout.footer, INK);
        self.draw_3d_view(canvas);
        canvas.outline(layout.stage.grown(1.0), 0.0, 2.0, INK);
        canvas.rect(Rect { min: layout.toolbar.point(0.0, 1.0) - Vec2::Y * 2.0, ..layout.toolbar }, G::INFO.accent);
        self.draw_title(canvas, self.title_rect());
        self.draw_hints(canvas, icons, is_using_pad);
        self.draw_widgets(canvas, icons, is_using_pad);
        if let Some(question) = self.question {
            self.draw_question(canvas, icons, question);
        }
    }

    pub(super) fn draw_3d_view(&self, canvas: &mut Canvas) {
        if let Some(view) = self.layout.view_3d {
            self.preview.draw_3d(canvas, view);
            canvas.outline(view.grown(1.0), 0.0, 2.0, INK);
        }
    }

    pub(super) fn draw_widgets(&self, canvas: &mut Canvas, icons: &Sheet, is_using_pad: bool) {
        let layout = &self.layout;
        let widgets = self.panel_widgets();
        for widget in &widgets {
            let clip = widget.list.map_or(layout.window, |list| layout.list(list));
            if clip.overlaps(widget.rect) {
                canvas.viewport(clip, clip, |canvas| self.draw_widget(canvas, icons, widget, is_using_pad));
            }
        }
        for list in [List::Swatches, List::Rows] {
            self.draw_scroll_bar(canvas, &widgets, list);
        }
    }

    /// Whether the level is saved, in words.
    pub(super) fn saved_state(&self) -> String {
        self.translate(&if self.is_saved { message!("editor-saved") } else { message!("editor-not-saved") })
    }

    pub(super) fn draw_title(&self, canvas: &mut Canvas, place: Rect) {
        let name = library::name(&self.file.path);
        let line =
            |text, y: f32, height| Text::new(text, place.point(0.5, y), height).centered().fit(place.size().x - 16.0);
        canvas.text(line(&name, 0.36, 16.0));
        let state = self.saved_state();
        let color = if self.is_saved { STEEL2 } else { GOLD2 };
        canvas.text(line(&state, 0.72, 9.0).color(color));
    }

    fn draw_scroll_bar(&self, canvas: &mut Canvas, widgets: &[Widget], list: List) {
        let area = self.layout.list(list);
        let scroll = self.scroll[list as usize];
        let bottoms = widgets.iter().filter(|widget| widget.list == Some(list)).map(|widget| widget.rect.max.y);
        let length = bottoms.fold(f32::MIN, f32::max) + PADDING + scroll - area.min.y;
        if length > area.size().y {
            let [top, bottom] = [scroll, scroll + area.size().y].map(|y| area.point(1.0, y / length));
            canvas.rounded(Rect { min: top - Vec2::X * 7.0, max: bottom - Vec2::X * 3.0 }, 2.0, NIGHT4);
        }
    }

    fn face_color(&self, widget: &Widget) -> Color {
        let leads_to_problems = matches!(widget.action, Some(Action::Tab(Tab::Problems) | Action::Open(Panel::More)));
        let worst_problem = self.problems.first().filter(|_| leads_to_problems);
        match (widget.action, worst_problem) {
            _ if widget.is_on && widget.style != Style::Swatch => GOLD2,
            (Some(Action::PlayFromStart), _) => LEAF4,
            (_, Some(problem)) => severity_color(problem.severity).mix(RED1, 0.65),
            (action, _) if action == self.hovered => NIGHT4,
            _ if matches!(widget.style, Style::Tab | Style::Problem(_)) => NIGHT2,
            _ => NIGHT3,
        }
    }

    fn draw_widget(&self, canvas: &mut Canvas, icons: &Sheet, widget: &Widget, is_using_pad: bool) {
        let Widget { rect, label, .. } = widget;
        let rect = *rect;
        let width = rect.size().x;
        let face = self.face_color(widget);
        match widget.style {
            Style::Tool { icon, key } => {
                let ink = draw_face(canvas, rect, 10.0, face);
                canvas.draw(icons.get(icon).at(rect.point(0.5, 0.36)).scaled(1.05).tinted(ink));
                canvas.text(Text::new(label, rect.point(0.5, 0.77), 9.0).centered().color(ink).fit(width - 8.0));
                if !is_using_pad {
                    canvas.text(
                        Text::new(key, rect.point(1.0, 0.0) + vec2(-10.0, 10.0), 7.5).centered().color(ink.faded(0.6)),
                    );
                }
            }
            Style::Icon(icon) => {
                let ink = draw_face(canvas, rect, 9.0, face);
                canvas.draw(icons.get(icon).at(rect.point(0.5, 0.46)).scaled(0.7 * rect.size().y / 30.0).tinted(ink));
            }
            Style::Brush => self.draw_brush_button(canvas, icons, rect, face),
            Style::More => self.draw_more_button(canvas, rect, face),
            Style::Tab | Style::Button => {
                let ink = draw_face(canvas, rect, 9.0, face);
                let height = if self.layout.is_for_touch { 11.0 } else { (rect.size().y * 0.35).min(14.0) };
                canvas.text(Text::new(label, rect.point(0.5, 0.47), height).centered().color(ink).fit(width - 10.0));
            }
            Style::Swatch => self.draw_swatch(canvas, widget, face),
            Style::Stepper | Style::TextBox | Style::Toggle => {
                draw_field(canvas, icons, widget, self.layout.side.min.x + PADDING)
            }
            Style::Problem(severity) => {
                draw_face(canvas, rect, 8.0, face);
                canvas.draw(icons.get("icon-warning").at(rect.min + 15.0).scaled(0.6).tinted(severity_color(severity)));
                let text = Text::new(label, rect.min + vec2(30.0, 15.0), 10.0).wrap(width - 36.0);
                canvas.text(text.fit_height(rect.size().y - 10.0));
            }
            Style::Heading => _ = canvas.text(Text::new(label, rect.point(0.0, 0.5), 13.0).color(GOLD2).fit(width)),
            Style::Note => {
                let text = Text::new(label, rect.min + Vec2::Y * 14.0, 10.0).color(STEEL3).wrap(width);
                canvas.text(text.fit_height(rect.size().y - 6.0));
            }
        }
        if widget.action.is_some() && widget.action == self.focus {
            canvas.outline(rect.grown(4.0), 13.0, 3.0, Color::WHITE);
        }
    }

    fn draw_brush_button(&self, canvas: &mut Canvas, icons: &Sheet, rect: Rect, face: Color) {
        let ink = draw_face(canvas, rect, 9.0, face);
        let well = Rect { min: rect.min + 3.0, max: rect.max - vec2(3.0, 5.5) };
        canvas.rounded(well, 7.0, NIGHT4.mix(STEEL3, 0.45));
        match self.brush_swatch {
            Some((group, index)) => {
                (self.palette[group].swatches[index].picture)(canvas, Rect::around(well.center(), Vec2::splat(34.0)));
            }
            None => canvas.draw(icons.get("icon-pick").at(well.center()).tinted(ink)),
        }
    }

    fn draw_more_button(&self, canvas: &mut Canvas, rect: Rect, face: Color) {
        let ink = draw_face(canvas, rect, 9.0, face);
        for offset in [-10.0, 0.0, 10.0] {
            canvas.circle(rect.point(0.5, 0.47) + Vec2::X * offset, 3.2, ink);
        }
        if !self.is_saved {
            let corner = rect.point(1.0, 0.0) + vec2(-7.0, 7.0);
            canvas.circle(corner, 6.5, INK);
            canvas.circle(corner, 4.5, GOLD2);
        }
    }

    fn draw_swatch(&self, canvas: &mut Canvas, widget: &Widget, face: Color) {
        let Some(Action::Swatch(index)) = widget.action else { return };
        let rect = widget.rect;
        let ink = draw_face(canvas, rect, 10.0, if widget.is_on { GOLD2 } else { face });
        let well = Rect { min: rect.min + 3.0, max: rect.max - vec2(3.0, 21.0) };
        canvas.rounded(well, 8.0, NIGHT4.mix(STEEL3, 0.45));
        (self.palette[self.group].swatches[index].picture)(canvas, Rect::around(well.center(), Vec2::splat(52.0)));
        let name = Text::new(&widget.label, rect.point(0.5, 1.0) - Vec2::Y * 12.0, 8.5);
        canvas.text(name.centered().color(ink).fit(rect.size().x - 6.0));
    }

    fn draw_question(&self, canvas: &mut Canvas, icons: &Sheet, question: Question) {
        let dialog = self.layout.dialog();
        canvas.fill(INK.faded(0.62));
        hud::panel(canvas, dialog);
        let words = self.translate(&question.text());
        let text = Text::new(&words, dialog.point(0.5, 0.17), 14.0).centered().wrap(dialog.size().x - 48.0);
        canvas.text(text.fit_height(64.0));
        for widget in self.widgets() {
            self.draw_widget(canvas, icons, &widget, false);
        }
    }

    /// Some controls and what they do, for the device in use and for where the focus is.
    fn hints(&self, is_using_pad: bool) -> Vec<(Vec<Binding>, Message)> {
        let hint = |keys: &[&'static str], buttons: &[Pad], label: Message| {
            let keys = keys.iter().map(|key| Binding::Label(key)).collect();
            (if is_using_pad { buttons.iter().copied().map(Binding::Pad).collect() } else { keys }, label)
        };
        let bumpers = [Pad::LeftBumper, Pad::RightBumper];
        if self.focus.is_some() {
            return vec![
                hint(&["Enter"], &[Pad::South], message!("hint-select")),
                hint(&["Q", "W"], &bumpers, message!("editor-hint-tabs")),
                hint(&["Tab"], &[Pad::North], message!("editor-hint-next-panel")),
                hint(&["Escape"], &[Pad::East], message!("hint-back")),
            ];
        }
        let mut hints = vec![
            hint(&["Space"], &[Pad::South], self.tool.label()),
            hint(&["Delete"], &[Pad::West], message!("hint-erase")),
            hint(&["Q", "W"], &bumpers, message!("editor-hint-brush")),
            hint(&[], &[Pad::LeftTrigger, Pad::RightTrigger], message!("editor-hint-tool")),
            hint(&["Tab"], &[Pad::North], message!("editor-hint-panels")),
            hint(&["ControlLeft", "Z"], &[Pad::Select], message!("editor-undo")),
            hint(&["F2"], &[Pad::Start], message!("editor-hint-play-from-here")),
        ];
        if !is_using_pad {
            hints.push((vec![Binding::Mouse(Mouse::Right)], message!("editor-hint-pan")));
        }
        hints
    }

    fn draw_hints(&self, canvas: &mut Canvas, icons: &Sheet, is_using_pad: bool) {
        let footer = self.layout.footer;
        let mut at = footer.point(0.0, 0.5) + Vec2::X * 14.0;
        let hints = self.hints(is_using_pad).into_iter().filter(|(controls, _)| !controls.is_empty());
        let hints: Vec<_> = hints.map(|(controls, label)| (controls, self.translate(&label).to_uppercase())).collect();
        // A language with long words gets smaller ones.
        let mut room = footer.size().x - CURSOR_TEXT_WIDTH;
        let mut wanted = 0.0;
        for (controls, label) in &hints {
            room -= controls.iter().map(|control| hud::control_width(canvas, *control) + 4.0).sum::<f32>();
            wanted += canvas.measure(Text::new(label, Vec2::ZERO, 10.0)).x + 26.0;
        }
        let scale = (room / wanted).min(1.0);
        for (controls, label) in hints {
            for control in controls {
                at.x += hud::control(canvas, icons, control, at) + 4.0;
            }
            at.x += canvas.text(Text::new(&label, at + Vec2::X * 4.0, 10.0 * scale).color(STEEL3)).x + 26.0 * scale;
        }
        let under_cursor = self.document.top_record_at(self.cursor).map(|(_, record)| self.name_of(record));
        let place = format!("{}   {}, {}", under_cursor.unwrap_or_default(), self.cursor.x, self.cursor.y);
        let end = footer.point(1.0, 0.5) - Vec2::X * 14.0;
        canvas.text(Text::new(&place, end, 10.0).right().color(STEEL3).fit((end.x - at.x).max(60.0)));
    }
}
