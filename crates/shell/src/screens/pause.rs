//! The menu over a paused run.

use super::{Music, Screen};
use crate::context::Context;
use crate::devices::{Control, Scheme, system};
use crate::flows;
use crate::route::{Route, Subject, Transition};
use crate::ui::{self, Button, Command, Focus, Hint, MenuDescription, Signal};
use quintet_core::game::Opening;
use quintet_core::{Canvas, Outcome, Rect, Start, Text, message, tr, vec2};

const PANEL: Rect = Rect::new(440.0, 140.0, 400.0, 440.0);

pub struct Pause {
    focus: Focus,
}

#[derive(Clone, Copy)]
enum MenuAction {
    Resume,
    Restart,
    Controls,
    Seats,
    Invite,
    Settings,
    Assists,
    Edit,
    Share,
    Leave,
}

/// Where a friend would join a lone player. The new run plays the files of the game's menu, so this one must too.
fn start_for_friend(cx: &Context) -> Option<Start> {
    let run = cx.run.as_ref().filter(|run| run.session.seats() == 1 && run.is_ranked())?;
    run.session.start_here().filter(|_| run.request == cx.selected().request)
}

/// The user's level, or the one mod or cart, that the run is on.
fn subject(cx: &Context) -> Option<Subject> {
    let request = &cx.run.as_ref()?.request;
    match (request.lone_level(), &request.mods[..]) {
        (Some(path), _) => Some(Subject::Level { path: path.clone(), can_play: false }),
        (None, [folder]) if request.is_scored() => Some(Subject::Mod(folder.clone())),
        _ => None,
    }
}

fn buttons(cx: &Context) -> Vec<Button<MenuAction>> {
    let mut buttons = vec![
        Button::new(MenuAction::Resume, "icon-play", tr!(cx, "pause-resume")),
        Button::new(MenuAction::Restart, "icon-restart", tr!(cx, "pause-restart")),
        if cx.run.as_ref().is_some_and(|run| run.session.seats() > 1) {
            Button::new(MenuAction::Seats, "icon-together", tr!(cx, "pause-seats"))
        } else {
            Button::new(MenuAction::Controls, "icon-controls", tr!(cx, "pause-controls"))
        },
        Button::new(MenuAction::Settings, "icon-settings", tr!(cx, "pause-settings")),
    ];
    if start_for_friend(cx).is_some() {
        buttons.push(Button::new(MenuAction::Invite, "icon-together", tr!(cx, "pause-invite")));
    }
    if cx.assists().count() > 0 {
        buttons.push(Button::new(MenuAction::Assists, "icon-assist", tr!(cx, "assists-title")));
    }
    if flows::level_editing(cx).is_some() {
        let label = if flows::is_remix(cx) { tr!(cx, "pause-remix") } else { tr!(cx, "pause-edit") };
        buttons.push(Button { shortcut: Some("F2"), ..Button::new(MenuAction::Edit, "icon-edit", label) });
    }
    if subject(cx).is_some() {
        buttons.push(Button::new(MenuAction::Share, "icon-link", tr!(cx, "share-button")));
    }
    buttons.push(Button::new(MenuAction::Leave, "icon-quit", tr!(cx, "pause-leave")));
    ui::column(Rect { min: PANEL.min + vec2(28.0, 102.0), max: PANEL.max - 28.0 }, buttons)
}

/// Moves the run by one tick. Past the end of the replay, a step forwards repeats the last tick's input.
fn step(cx: &mut Context, forwards: bool) {
    cx.selected_mut().scene.blend = 1.0;
    let Some(run) = &mut cx.run else { return };
    run.director.skip_all();
    if !forwards {
        run.rewind(1);
    } else if run.session.play_next_tick().is_ok_and(|played| !played) && run.session.outcome() == Outcome::Playing {
        let held = run.session.replay().inputs(run.session.ticks().saturating_sub(1));
        run.session.step_seats(&held.unwrap_or_default());
        cx.save_tick();
    }
}

impl Pause {
    pub fn new(cx: &mut Context) -> Self {
        cx.save_run();
        cx.play_sound("ui-pause");
        Self { focus: Focus::default() }
    }
}

impl Screen for Pause {
    fn name(&self) -> &'static str {
        "pause"
    }

    fn handle(&mut self, cx: &mut Context, signal: Signal) -> Transition {
        match signal {
            Signal::Press(control, _) if cx.rewinds(control) => return Transition::close(1),
            Signal::Press(_, Some(Command::Pause | Command::Back)) => return Transition::back(cx),
            Signal::Press(control @ Control::Key { .. }, None) => flows::press_switches(cx, control),
            Signal::Step { forwards } => step(cx, forwards),
            _ if cx.inspecting => return Transition::Stay,
            _ => {}
        }
        match self.focus.handle(cx, signal, &buttons(cx)) {
            Some(MenuAction::Resume) => Transition::close(1),
            Some(MenuAction::Restart) => {
                let is_long = cx.run.as_ref().is_some_and(|run| run.record().is_long());
                let warning = is_long.then(|| message!("confirm-loses-run"));
                flows::confirm_first(cx, warning, |cx| {
                    cx.restart();
                    Transition::replace(2, Route::Play)
                })
            }
            Some(MenuAction::Controls) => Transition::open(Route::Controls(Scheme::Usual)),
            Some(MenuAction::Seats) => Transition::replace(1, Route::Seats(None)),
            Some(MenuAction::Invite) => {
                let opening = start_for_friend(cx).map(|start| Opening::new(message!("pause-invite"), start));
                Transition::replace(2, Route::Together(opening))
            }
            Some(MenuAction::Settings) => Transition::open(Route::Settings),
            Some(MenuAction::Assists) => Transition::open(Route::Assists),
            Some(MenuAction::Edit) => flows::edit_running_level(cx).also_closing(1),
            Some(MenuAction::Share) => subject(cx).map(Route::Share).map_or(Transition::Stay, Transition::open),
            Some(MenuAction::Leave) => Transition::close(2),
            None => Transition::Stay,
        }
    }

    fn update(&mut self, cx: &mut Context, seconds: f64) -> Transition {
        cx.watch_files(seconds);
        Transition::Stay
    }

    fn menu(&self, cx: &Context) -> MenuDescription {
        self.focus.describe(cx, &buttons(cx)).titled(tr!(cx, "pause-title"))
    }

    fn draw(&self, cx: &Context, canvas: &mut Canvas) {
        ui::in_page(canvas, |canvas| {
            let title = tr!(cx, "pause-title");
            // The menu would hide what is being inspected.
            if cx.inspecting {
                canvas.text(Text::new(&title.to_uppercase(), vec2(ui::MIDDLE, 44.0), 22.0).centered().outlined());
                return;
            }
            let hints =
                [Hint::move_focus(), Hint::select(), Hint::of_system(cx, system::PAUSE, message!("hint-resume"))];
            ui::dialog(cx, canvas, PANEL, &title, &hints);
            self.focus.draw(cx, canvas, &buttons(cx));
        });
    }

    fn music(&self, cx: &Context) -> Option<Music> {
        Music::of_current_run(cx, Music::PAUSED_VOLUME)
    }
}
