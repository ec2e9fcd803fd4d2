//! The look of egui's panels.

use eframe::egui::{Color32, Style, TextStyle};
use quintet_core::Color;
use quintet_core::color::palette::*;

/// Gives egui's panels, which are the editor and the inspector, the colours of the menus.
pub fn apply_theme(style: &mut Style) {
    let solid = |Color([r, g, b, _])| Color32::from_rgb(r, g, b);
    let visuals = &mut style.visuals;
    visuals.panel_fill = solid(NIGHT1);
    visuals.window_fill = solid(NIGHT1);
    visuals.extreme_bg_color = solid(INK);
    visuals.selection.bg_fill = solid(GOLD2);
    visuals.selection.stroke.color = solid(INK);

    let widgets = &mut visuals.widgets;
    widgets.noninteractive.fg_stroke.color = solid(STEEL4);
    widgets.noninteractive.bg_stroke.color = solid(NIGHT3);
    for (widget, fill) in
        [(&mut widgets.inactive, NIGHT3), (&mut widgets.hovered, NIGHT4), (&mut widgets.active, NIGHT4)]
    {
        widget.bg_fill = solid(fill);
        widget.weak_bg_fill = solid(fill);
        widget.fg_stroke.color = solid(CREAM);
    }
    for kind in [TextStyle::Body, TextStyle::Button] {
        style.text_styles.entry(kind).and_modify(|font| font.size = 14.0);
    }
}
