//! Draws the editor on a touch screen.

use crate::level::LevelEditor;
use crate::level::action::Panel;
use crate::level::widget::List;
use quintet_content::editing::Editable;
use quintet_core::color::palette::*;
use quintet_core::{Canvas, Rect, Sheet, Vec2};

/// The bar shows the level's name if it has this much room for it.
const MIN_TITLE_WIDTH: f32 = 140.0;

impl<G: Editable> LevelEditor<G> {
    pub(in crate::level) fn draw_for_touch(&self, canvas: &mut Canvas, icons: &Sheet) {
        if self.touch.panel == Some(Panel::Palette) {
            canvas.fill(INK);
            let bottom = self.layout.list(List::Swatches).point(1.0, 0.0);
            self.draw_bar(canvas, Rect { max: bottom, ..self.layout.window });
            self.draw_widgets(canvas, icons, false);
            return;
        }
        self.draw_stage(canvas, icons);
        self.draw_3d_view(canvas);
        // A list has its own heading where the bar is.
        if self.touch.panel.is_some() || self.question.is_some() {
            canvas.rect(self.layout.toolbar, NIGHT1);
            canvas.fill(INK.faded(0.4));
            return;
        }
        self.draw_bar(canvas, self.layout.toolbar);
        let gap = self.bar_gap();
        if gap.size().x >= MIN_TITLE_WIDTH {
            self.draw_title(canvas, gap);
        }
        self.draw_widgets(canvas, icons, false);
    }

    fn draw_bar(&self, canvas: &mut Canvas, bar: Rect) {
        canvas.rect(bar, NIGHT1);
        canvas.rect(Rect { min: bar.point(0.0, 1.0) - Vec2::Y * 2.0, ..bar }, G::INFO.accent);
    }
}
