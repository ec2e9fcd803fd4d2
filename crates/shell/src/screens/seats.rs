//! Giving out the seats on one sofa. The first press on a pad, or on half of the keyboard, takes one.

use super::Screen;
use crate::context::Context;
use crate::devices::{Control, Player, Scheme, Source};
use crate::flows;
use crate::route::{Route, Transition};
use crate::ui::{self, Button, Command, Focus, Hint, Item, MenuDescription, Signal, Trigger};
use quintet_core::color::palette::*;
use quintet_core::controls::{Binding, Pad};
use quintet_core::game::Opening;
use quintet_core::{Canvas, Message, Rect, Text, hud, message, seats, tr, vec2};

const PANEL: Rect = Rect::new(70.0, 60.0, 1140.0, 620.0);
const CARD_SPACING: f32 = 272.0;

pub struct Seats {
    /// The run to start. With none, the seats are for the current run.
    opening: Option<Opening>,
    focus: Focus,
}

#[derive(Clone, Copy)]
enum MenuAction {
    Start,
    AddBot,
    Back,
    Controls(Scheme),
    Remove(usize),
}

/// The devices that a press came from. A key that neither half has comes from none, and the mouse only works the menu.
fn source_of(cx: &Context, control: Control) -> Option<Source> {
    match control {
        Control::Pad(_) => cx.devices.pressed_on.map(Source::Pad),
        Control::Key { .. } if cx.layout_of(Scheme::LeftKeys).uses(control) => Some(Source::LeftKeys),
        Control::Key { .. } if cx.layout_of(Scheme::RightKeys).uses(control) => Some(Source::RightKeys),
        Control::Key { .. } | Control::Mouse(_) | Control::Tap => None,
    }
}

/// Gives a player a seat, which may be the one after the last.
fn seat_player(cx: &mut Context, seat: usize, player: Player) {
    match cx.party.players.get_mut(seat) {
        Some(old) => *old = player,
        None => cx.party.players.push(player),
    }
    cx.play_sound("ui-record");
}

fn describe(player: Player) -> (&'static str, Message) {
    match player {
        Player::Device(Source::LeftKeys | Source::All) => ("icon-keyboard", message!("seats-left-keys")),
        Player::Device(Source::RightKeys) => ("icon-keyboard", message!("seats-right-keys")),
        Player::Device(Source::Pad(_)) => ("icon-controls", message!("controls-gamepad")),
        Player::Device(Source::Touch) => ("touch-steer", message!("seats-touch")),
        Player::Unplugged { .. } => ("icon-warning", message!("seats-unplugged")),
        Player::Bot => ("icon-bot", message!("seats-bot")),
    }
}

impl Seats {
    pub fn new(cx: &mut Context, opening: Option<Opening>) -> Self {
        let screen = Self { opening, focus: Focus::default() };
        if screen.opening.is_some() || cx.party.players.len() != screen.count(cx) {
            cx.party.players.clear();
        }
        screen
    }

    /// How many seats there are to take.
    fn count(&self, cx: &Context) -> usize {
        match (&self.opening, &cx.run) {
            (None, Some(run)) => run.session.seats(),
            (opening, _) => cx.selected().max_seats(opening.as_ref().map_or("", |opening| &opening.start.mode)).into(),
        }
    }

    fn card(&self, cx: &Context, seat: usize) -> Rect {
        let x = ui::MIDDLE + (seat as f32 - (self.count(cx) - 1) as f32 / 2.0) * CARD_SPACING;
        Rect::around(vec2(x, 366.0), vec2(CARD_SPACING - 16.0, 410.0))
    }

    fn buttons(&self, cx: &Context) -> Vec<Button<MenuAction>> {
        let place = |column: f32| Rect::around(vec2(ui::MIDDLE + column * 290.0, 626.0), vec2(274.0, 50.0));
        let start = if self.opening.is_some() { tr!(cx, "seats-start") } else { tr!(cx, "pause-resume") };
        let mut buttons = vec![
            Button::new(MenuAction::Start, "icon-play", start).at(place(-1.0)),
            Button::new(MenuAction::AddBot, "icon-bot", tr!(cx, "seats-add-bot")).at(place(0.0)),
            Button::new(MenuAction::Back, "icon-back", tr!(cx, "together-back")).at(place(1.0)),
        ];
        for (seat, player) in cx.party.players.iter().enumerate() {
            let card = self.card(cx, seat);
            let row =
                |from_bottom: f32| Rect::new(card.min.x + 14.0, card.max.y - from_bottom, card.size().x - 28.0, 38.0);
            if let Some(scheme) = player.scheme(seat) {
                buttons.push(Button::new(MenuAction::Controls(scheme), "", tr!(cx, "pause-controls")).at(row(96.0)));
            }
            buttons.push(Button::new(MenuAction::Remove(seat), "", tr!(cx, "seats-remove")).at(row(52.0)));
        }
        buttons
    }

    /// The seat that the next device gets: an empty one, or in the middle of a run, one that no person is playing.
    fn free_seat(&self, cx: &Context) -> Option<usize> {
        let players = &cx.party.players;
        if players.len() < self.count(cx) {
            Some(players.len())
        } else if self.opening.is_none() {
            players.iter().position(|player| !matches!(player, Player::Device(_)))
        } else {
            None
        }
    }

    /// The seat that a finger could take. The screen has the controls of only one.
    fn seat_for_finger(&self, cx: &Context) -> Option<usize> {
        self.free_seat(cx).filter(|_| cx.devices.is_using_touch && cx.party.seat_of(Source::Touch).is_none())
    }

    fn add_bot(&self, cx: &mut Context) {
        if cx.party.players.len() < self.count(cx) {
            seat_player(cx, cx.party.players.len(), Player::Bot);
        } else {
            cx.play_sound("ui-deny");
            cx.notify(message!("seats-full"));
        }
    }

    fn start(&self, cx: &mut Context) -> Transition {
        let taken = cx.party.players.len();
        let needed = if self.opening.is_some() { 2 } else { self.count(cx) };
        if taken < needed {
            cx.play_sound("ui-deny");
            cx.notify(message!("seats-too-few", count = needed));
            return Transition::Stay;
        }
        let Some(mut opening) = self.opening.clone() else { return Transition::close(1) };
        opening.start.seats = taken as u8;
        flows::begin(cx, opening)
    }

    /// A run cannot go on with a seat empty, so leaving one empty leaves the run.
    fn back(&self, cx: &mut Context) -> Transition {
        match self.opening {
            Some(_) => Transition::back(cx),
            None if cx.party.players.len() == self.count(cx) => Transition::replace(1, Route::Pause),
            None => Transition::back(cx).also_closing(1),
        }
    }

    fn draw_player(&self, cx: &Context, canvas: &mut Canvas, seat: usize, player: Player) {
        let card = self.card(cx, seat);
        let top = card.point(0.5, 0.0);
        let (icon, device) = describe(player);
        hud::plate(canvas, card, seats::COLORS[seat], NIGHT2);
        canvas.draw(cx.sheet.glow(top + vec2(0.0, 52.0), 90.0, seats::COLORS[seat].faded(0.35)));
        seats::draw_mark(canvas, seat, top + vec2(-36.0, 52.0), 24.0);
        canvas.draw(cx.sheet.get(icon).at(top + vec2(36.0, 52.0)).scaled(1.9).tinted(CREAM));
        canvas
            .text(Text::new(&cx.translate(&device), top + vec2(0.0, 106.0), 14.0).centered().fit(card.size().x - 24.0));
        if let Some(scheme) = player.scheme(seat) {
            ui::seat_guide(
                cx,
                canvas,
                self.opening.as_ref().map_or(cx.run_mode(), |opening| &opening.start.mode),
                scheme,
                Rect::new(card.min.x + 18.0, card.min.y + 134.0, card.size().x - 34.0, 160.0),
            );
        }
    }

    /// An empty seat shows a control of each device that could still take it.
    fn draw_empty(&self, cx: &Context, canvas: &mut Canvas, seat: usize) {
        let card = self.card(cx, seat);
        canvas.rounded(card, 13.0, INK.faded(0.55));
        canvas.faded(0.3, |canvas| seats::draw_mark(canvas, seat, card.point(0.5, 0.0) + vec2(0.0, 52.0), 24.0));
        if seat > cx.party.players.len() {
            return;
        }
        canvas.text(Text::new(&tr!(cx, "seats-press"), card.point(0.5, 0.33), 15.0).centered().color(GOLD2).fit(230.0));
        let mut offers = vec![(message!("controls-gamepad"), Some(Binding::Pad(Pad::South)))];
        for source in
            [Source::LeftKeys, Source::RightKeys].into_iter().filter(|source| cx.party.seat_of(*source).is_none())
        {
            let layout = cx.layout_of(Player::Device(source).scheme(seat).unwrap_or_default());
            let keys = layout.actions.iter().flatten().filter(|binding| matches!(binding, Binding::Key(_)));
            // The widest key is the easiest to find.
            let key = keys
                .map(|key| layout.printed(*key))
                .rev()
                .max_by_key(|key| matches!(key, Binding::Label("Space" | "Enter")));
            offers.push((describe(Player::Device(source)).1, key));
        }
        for (row, (device, control)) in offers.into_iter().enumerate() {
            let right = card.point(1.0, 0.45) + vec2(-16.0, 38.0 * row as f32);
            let start = ui::controls(cx, canvas, control.as_slice(), right);
            let left = vec2(card.min.x + 18.0, right.y);
            canvas.text(Text::new(&cx.translate(&device), left, 12.0).color(STEEL3).fit(start - left.x - 8.0));
        }
    }
}

impl Screen for Seats {
    fn name(&self) -> &'static str {
        "seats"
    }

    fn handle(&mut self, cx: &mut Context, signal: Signal) -> Transition {
        if signal.command() == Some(Command::Back) {
            return self.back(cx);
        }
        if let Signal::Press(control, _) = signal
            && let Some(source) = source_of(cx, control)
            && cx.party.seat_of(source).is_none()
            && let Some(seat) = self.free_seat(cx)
        {
            seat_player(cx, seat, Player::Device(source));
            cx.devices.consume(control);
            return Transition::Stay;
        }
        if let (Signal::Entry(_), Some(seat)) = (signal, self.seat_for_finger(cx)) {
            seat_player(cx, seat, Player::Device(Source::Touch));
            return Transition::Stay;
        }
        let buttons = self.buttons(cx);
        let action = if cx.wants_lists() {
            self.focus.handle_list(cx, signal, &buttons)
        } else {
            self.focus.handle(cx, signal, &buttons)
        };
        match action {
            Some(MenuAction::Start) => return self.start(cx),
            Some(MenuAction::AddBot) => self.add_bot(cx),
            Some(MenuAction::Back) => return self.back(cx),
            Some(MenuAction::Controls(scheme)) => return Transition::open(Route::Controls(scheme)),
            Some(MenuAction::Remove(seat)) => {
                // In the middle of a run the others must keep their seats, so a bot takes this one until somebody does.
                if self.opening.is_some() {
                    cx.party.players.remove(seat);
                } else {
                    cx.party.players[seat] = Player::Bot;
                }
                self.focus = Focus::default();
            }
            None => {}
        }
        Transition::Stay
    }

    fn menu(&self, cx: &Context) -> MenuDescription {
        let mut buttons = self.buttons(cx);
        for button in &mut buttons {
            // On the page, a seat's buttons are on its card.
            let on_card = (0..self.count(cx)).find(|seat| self.card(cx, *seat).contains(button.rect.center()));
            if let Some(seat) = on_card {
                button.detail = tr!(cx, "seats-player", number = seat + 1);
            }
        }
        let mut menu = self.focus.describe(cx, &buttons).titled(tr!(cx, "seats-title", game = cx.selected().title()));
        menu.takes_every_press = true;
        for seat in 0..self.count(cx) {
            let player = cx.party.players.get(seat).map_or(message!("seats-open"), |player| describe(*player).1);
            menu.lines.push(tr!(cx, "seats-taken-by", number = seat + 1, player = player));
        }
        if self.free_seat(cx).is_some() {
            menu.lines.push(tr!(cx, "seats-how-to-join"));
        }
        if self.seat_for_finger(cx).is_some() {
            let join = Item::unplaced(tr!(cx, "seats-join-by-touch"), Trigger::Entry(0));
            menu = menu.led_by(vec![join.with_icon(cx.sheet.get("touch-steer"))]);
        }
        menu
    }

    fn draw(&self, cx: &Context, canvas: &mut Canvas) {
        ui::in_page(canvas, |canvas| {
            let title = tr!(cx, "seats-title", game = cx.selected().title());
            ui::dialog(cx, canvas, PANEL, &title, &Hint::for_menu());
            for seat in 0..self.count(cx) {
                match cx.party.players.get(seat) {
                    Some(player) => self.draw_player(cx, canvas, seat, *player),
                    None => self.draw_empty(cx, canvas, seat),
                }
            }
            self.focus.draw(cx, canvas, &self.buttons(cx));
        });
    }
}
