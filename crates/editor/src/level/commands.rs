//! Carries out each action.

use super::action::{Action, Answer, Tab};
use super::camera::reachable;
use super::document::Undone;
use super::tool::Tool;
use super::widget::List;
use super::{EditorRequest, LevelEditor};
use quintet_content::MAX_TEXT_BYTES;
use quintet_content::editing::{Area, CELLS, Editable, Record};
use quintet_core::{IVec2, message};
use std::f32::consts::FRAC_PI_4;

const ZOOM_STEP: f32 = 1.3;

/// The index that is some steps on among `count`. At either end, it wraps around.
fn cycled(index: usize, steps: i32, count: usize) -> usize {
    (index as i32 + steps).rem_euclid(count as i32) as usize
}

impl<G: Editable> LevelEditor<G> {
    pub(super) fn perform(&mut self, action: Action) -> Option<EditorRequest> {
        if self.question.is_some() {
            return match action {
                Action::Answer(answer) => self.answer(answer),
                Action::Back => self.answer(Answer::Cancel),
                _ => None,
            };
        }
        // A drag that is under way ends first, and is an undo step of its own.
        self.release();
        self.commit();
        if action.uncovers_level() {
            self.touch.panel = None;
        }
        match action {
            Action::Tool(tool) => self.set_tool(tool),
            Action::CycleTool(steps) => self.set_tool(Tool::ALL[cycled(self.tool as usize, steps, Tool::ALL.len())]),
            Action::Group(group) => self.set_group(group),
            Action::Swatch(index) => self.take_swatch(self.group, index),
            Action::CycleSwatch(steps) => self.cycle_swatch(steps),
            Action::Tab(tab) => self.tab = tab,
            Action::NextPanel => self.focus_next_panel(),
            Action::Open(panel) => self.open_panel(panel),
            Action::Back if self.touch.panel.is_some() => self.close_panel(),
            Action::Back if self.focus.is_some() => self.focus = None,
            Action::Back if self.selection.is_some() => self.selection = None,
            Action::Back | Action::Close => return self.close(),
            Action::Undo => {
                let undone = self.document.undo();
                self.after_undo(undone);
            }
            Action::Redo => {
                let undone = self.document.redo();
                self.after_undo(undone);
            }
            Action::Save => _ = self.save_or_ask(),
            Action::PlayFromStart => return self.play(None),
            Action::PlayFromCursor => return self.play(Some(self.cursor)),
            Action::Share => return self.save_or_ask().then(|| EditorRequest::Share(self.file.path.clone())),
            Action::SelectAll => {
                self.set_tool(Tool::Select);
                self.selection = self.document.bounds().or(self.document.extent());
            }
            Action::Copy | Action::Cut => return self.copy(action == Action::Cut),
            Action::Paste => self.paste(),
            Action::Delete => match self.selection {
                Some(area) => self.document.erase_all(area),
                None => self.document.erase_top(self.cursor),
            },
            Action::Field(owner, index) => return self.activate_field(owner, index),
            Action::Option(owner, index, option) => {
                self.set_option(owner, index, option);
                self.close_panel();
            }
            Action::Setting(index) => match self.find_setting(index) {
                Some((id, _)) => self.document.set(id, None),
                None => self.document.add(self.new_setting(index)),
            },
            Action::AddPatrolPoint(id) => {
                let home = self.document.get(id)?.cell()?;
                self.change_handles(id, |points| points.push(*points.last().unwrap_or(&home) + IVec2::X * 2));
            }
            Action::RemovePatrolPoint(id) => self.change_handles(id, |points| _ = points.pop()),
            Action::ToggleBlocking => self.shows_blocking = !self.shows_blocking,
            Action::GoToProblem(index) => self.go_to(self.problems.get(index)?.cell?),
            Action::ZoomIn => self.zoom(ZOOM_STEP),
            Action::ZoomOut => self.zoom(1.0 / ZOOM_STEP),
            Action::Turn3dView => self.angle_3d += FRAC_PI_4,
            Action::Toggle3dView => self.touch.hides_3d_view = !self.touch.hides_3d_view,
            Action::Answer(_) => {}
        }
        None
    }

    fn set_tool(&mut self, tool: Tool) {
        self.tool = tool;
        if tool != Tool::Select {
            self.selection = None;
        }
    }

    fn set_group(&mut self, group: usize) {
        if self.group != group {
            self.group = group;
            self.scroll[List::Swatches as usize] = 0.0;
        }
    }

    fn take_swatch(&mut self, group: usize, index: usize) {
        self.brush = self.palette[group].swatches[index].record.clone();
        self.set_brush_swatch(Some((group, index)));
    }

    /// Shows which swatch a new brush came from, and makes it ready to paint with.
    pub(super) fn set_brush_swatch(&mut self, swatch: Option<(usize, usize)>) {
        self.brush_swatch = swatch;
        self.tab = Tab::Details;
        if !self.tool.uses_brush() {
            self.set_tool(Tool::Paint);
        }
        if let Some((group, index)) = swatch {
            self.set_group(group);
            self.reveal(Action::Swatch(index));
        }
    }

    /// In the level this goes through the swatches, and in the palette through its tabs.
    fn cycle_swatch(&mut self, steps: i32) {
        self.sound = Some("ui-move");
        if matches!(self.focus, Some(Action::Swatch(_) | Action::Group(_))) {
            self.set_group(cycled(self.group, steps, self.palette.len()));
            self.focus = Some(Action::Swatch(0));
            return;
        }
        let tabs = self.palette.iter().enumerate();
        let all: Vec<_> =
            tabs.flat_map(|(group, tab)| (0..tab.swatches.len()).map(move |index| (group, index))).collect();
        let current = all.iter().position(|swatch| Some(*swatch) == self.brush_swatch).unwrap_or(0);
        let (group, index) = all[cycled(current, steps, all.len())];
        self.take_swatch(group, index);
    }

    /// The focus goes from the level to the palette, the side panel and the toolbar, and then back.
    fn focus_next_panel(&mut self) {
        let focused = self.widgets().into_iter().find(|widget| widget.action.is_some() && widget.action == self.focus);
        let place = focused.map(|widget| widget.rect.center());
        let swatch = self.brush_swatch.filter(|(group, _)| *group == self.group).map_or(0, |(_, index)| index);
        self.focus = match place {
            None => Some(Action::Swatch(swatch)),
            Some(place) if self.layout.palette.contains(place) => Some(Action::Tab(self.tab)),
            Some(place) if self.layout.toolbar.contains(place) => None,
            Some(_) => Some(Action::PlayFromStart),
        };
        self.sound = Some("ui-move");
        if let Some(action) = self.focus {
            self.reveal(action);
        }
    }

    /// Follows an undo or a redo with the journal and the camera.
    fn after_undo(&mut self, undone: Undone<G::Record>) {
        match undone {
            Undone::Nothing => self.sound = Some("ui-deny"),
            Undone::Edits(edits) => {
                self.journal_edits(&edits);
                let cells =
                    || edits.iter().flat_map(|edit| edit.before.iter().chain(&edit.after)).filter_map(Record::cell);
                // What changed must not stay out of sight.
                let visible = Area::under(self.camera.visible());
                let is_in_sight = cells().any(|cell| visible.contains(cell));
                if !is_in_sight && let Some(cell) = cells().next() {
                    self.camera.center = CELLS.center(reachable(cell));
                }
            }
            Undone::Everything => _ = self.write_draft_and_check(),
        }
    }

    fn copy(&mut self, is_cut: bool) -> Option<EditorRequest> {
        let area = self.selection?;
        self.clipboard = self.document.copy(area);
        if is_cut {
            self.document.erase_all(area);
        }
        self.status = Some(message!("editor-status-copied"));
        Some(EditorRequest::Copy(self.clipboard.clone()))
    }

    fn paste(&mut self) {
        if self.clipboard.len() > MAX_TEXT_BYTES {
            return self.refuse(message!("editor-status-paste-too-long"));
        }
        let result = self.document.paste(&self.clipboard, self.cursor);
        if self.keep_or_abandon(result) == Some(false) {
            self.refuse(message!("editor-status-nothing-to-paste"));
        }
    }

    /// Selects a cell, and looks at it.
    fn go_to(&mut self, cell: IVec2) {
        self.cursor = reachable(cell);
        self.camera.center = CELLS.center(self.cursor);
        self.tool = Tool::Select;
        self.selection = Some(Area::one_cell(self.cursor));
    }
}
