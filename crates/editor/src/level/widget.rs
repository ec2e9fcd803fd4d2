//! The editor's panels, described once. The pointer, keys, pads and drawing all work on this description.

use super::action::Action;
use quintet_content::Severity;
use quintet_core::{Least, Rect, Vec2, vec2};

const TOOLBAR_HEIGHT: f32 = 68.0;
const FOOTER_HEIGHT: f32 = 36.0;
const PALETTE_WIDTH: f32 = 268.0;
const SIDE_WIDTH: f32 = 268.0;
/// With a view in 3D above it, the side panel is this wide.
const WIDE_SIDE_WIDTH: f32 = 400.0;
const VIEW_3D_HEIGHT: f32 = 300.0;
/// The space between a panel's edge and what it holds.
pub const PADDING: f32 = 10.0;
/// The distance from one row of tabs to the next.
pub const TAB_PITCH: f32 = 32.0;
/// The tabs, and the swatches, in a row of the palette.
pub const COLUMNS: usize = 3;
/// On a touch screen: the height of the bar, the space between widgets, and the least pitch of the palette's tabs.
const TOUCH_BAR_HEIGHT: f32 = 58.0;
pub const TOUCH_GAP: f32 = 4.0;
const TOUCH_TAB_PITCH: Vec2 = Vec2::new(88.0, 48.0);
/// The share of a touch screen that is left for the level beside or above a view in 3D.
const TOUCH_STAGE_SHARE: f32 = 0.68;

/// The place of a tab of the palette on a touch screen. The first place is for the way back.
pub fn touch_tab_rect(window: Rect, index: usize) -> Rect {
    let width = window.size().x - TOUCH_GAP;
    let columns = ((width / TOUCH_TAB_PITCH.x) as usize).max(1);
    let pitch = TOUCH_TAB_PITCH.with_x(width / columns as f32);
    let corner = window.min + TOUCH_GAP + vec2((index % columns) as f32, (index / columns) as f32) * pitch;
    Rect::sized(pitch - TOUCH_GAP).moved(corner)
}

/// About how many Latin letters a letter is as wide as.
pub fn letter_width(letter: char) -> f32 {
    const FIRST_EAST_ASIAN: char = '\u{2e80}';
    if letter >= FIRST_EAST_ASIAN { 2.0 } else { 1.0 }
}

/// Where the parts of the editor are: on the page, or in points on a touch screen.
#[derive(Clone, Copy)]
pub struct Layout {
    pub window: Rect,
    pub toolbar: Rect,
    pub palette: Rect,
    pub stage: Rect,
    pub side: Rect,
    pub view_3d: Option<Rect>,
    pub footer: Rect,
    pub is_for_touch: bool,
    /// The height of the palette's tabs, with the space round them.
    palette_tabs_height: f32,
}

impl Layout {
    pub fn new(window: Rect, has_3d_view: bool, palette_tabs: usize) -> Self {
        let body = Rect { min: window.min + Vec2::Y * TOOLBAR_HEIGHT, max: window.max - Vec2::Y * FOOTER_HEIGHT };
        let left = body.min.x + PALETTE_WIDTH;
        let right = body.max.x - if has_3d_view { WIDE_SIDE_WIDTH } else { SIDE_WIDTH };
        let view_3d = has_3d_view.then(|| Rect::new(right, body.min.y, WIDE_SIDE_WIDTH, VIEW_3D_HEIGHT));
        Self {
            window,
            toolbar: Rect { min: window.min, max: body.point(1.0, 0.0) },
            palette: Rect { max: body.max.with_x(left), ..body },
            stage: Rect { min: body.min.with_x(left), max: body.max.with_x(right) },
            side: Rect { min: vec2(right, view_3d.map_or(body.min.y, |view| view.max.y)), ..body },
            view_3d,
            footer: Rect { min: body.point(0.0, 1.0), max: window.max },
            is_for_touch: false,
            palette_tabs_height: PADDING + palette_tabs.div_ceil(COLUMNS) as f32 * TAB_PITCH,
        }
    }

    /// The level fills the window under a bar. A panel takes the whole window while it is open.
    pub fn for_touch(window: Rect, shows_3d_view: bool, palette_tabs: usize) -> Self {
        let body = Rect { min: window.min + Vec2::Y * TOUCH_BAR_HEIGHT, ..window };
        let mut stage = body;
        let mut view_3d = None;
        if shows_3d_view {
            let long_axis = usize::from(body.size().y > body.size().x);
            let mut view = body;
            stage.max[long_axis] = body.point(TOUCH_STAGE_SHARE, TOUCH_STAGE_SHARE)[long_axis].round();
            view.min[long_axis] = stage.max[long_axis];
            view_3d = Some(view);
        }
        Self {
            window,
            toolbar: Rect { min: window.min, max: body.point(1.0, 0.0) },
            palette: window,
            stage,
            side: window,
            view_3d,
            footer: Rect::default(),
            is_for_touch: true,
            palette_tabs_height: touch_tab_rect(window, palette_tabs).max.y - window.min.y + 1.5 * TOUCH_GAP,
        }
    }

    /// The part of the page in which a list scrolls.
    pub fn list(&self, list: List) -> Rect {
        let (panel, tabs_height) = match list {
            List::Swatches => (self.palette, self.palette_tabs_height),
            List::Rows => (self.side, PADDING + TAB_PITCH),
        };
        Rect { min: panel.min + Vec2::Y * tabs_height, ..panel }
    }

    pub fn dialog(&self) -> Rect {
        Rect::around(self.window.center(), vec2(460.0, 270.0))
    }
}

/// A part of a panel that scrolls.
#[derive(Clone, Copy, PartialEq)]
pub enum List {
    Swatches,
    Rows,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Style {
    /// An icon over its name, with the key that picks it.
    Tool {
        icon: &'static str,
        key: &'static str,
    },
    /// An icon alone.
    Icon(&'static str),
    /// The picture of the brush.
    Brush,
    /// Three dots, with a mark while there are unsaved changes.
    More,
    Tab,
    /// A picture over its name.
    Swatch,
    Button,
    /// A value between two arrows. It and the next two have their label at their left.
    Stepper,
    TextBox,
    Toggle,
    Problem(Severity),
    Heading,
    Note,
}

#[derive(Clone)]
pub struct Widget {
    pub rect: Rect,
    pub style: Style,
    pub label: String,
    pub value: String,
    /// Whether it is the chosen one of its kind, or is switched on.
    pub is_on: bool,
    /// A heading or a note has none.
    pub action: Option<Action>,
    pub list: Option<List>,
}

impl Widget {
    pub fn new(rect: Rect, style: Style, label: String, action: Action) -> Self {
        Self { rect, style, label, value: String::new(), is_on: false, action: Some(action), list: None }
    }

    /// Whether a point of it is in sight, and not scrolled away.
    pub fn shows_at(&self, point: Vec2, layout: &Layout) -> bool {
        self.rect.contains(point) && self.list.is_none_or(|list| layout.list(list).contains(point))
    }
}

/// The action of the next widget in a direction. A move up or down stays in its list for as long as it can.
pub fn neighbour(widgets: &[Widget], from: &Widget, direction: Vec2, layout: &Layout) -> Option<Action> {
    const LEAVING_COST: f32 = 1e4;
    let origin = from.rect.center();
    let cost = |widget: &Widget| {
        let is_in_list = widget.list == from.list;
        let ahead = (widget.rect.center() - origin).dot(direction);
        let is_clear = (widget.rect.nearest(origin) - origin).dot(direction) > 0.0;
        let aside = (widget.rect.nearest(origin) - origin).perp_dot(direction).abs();
        let is_in_sight = is_in_list || widget.shows_at(widget.rect.center(), layout);
        let leaving = if from.list.is_some() && !is_in_list && direction.y != 0.0 { LEAVING_COST } else { 0.0 };
        (is_clear && is_in_sight).then_some(ahead + aside * 4.0 + leaving)
    };
    let costs = widgets.iter().filter_map(|widget| Some((cost(widget)?, widget.action?)));
    costs.least(|(cost, _)| *cost).map(|(_, action)| action)
}
