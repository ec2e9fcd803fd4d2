//! A room's link, and who has joined.

use super::Screen;
use crate::context::{Context, Hosting, Online};
use crate::route::{Field, Route, Transition};
use crate::ui::{self, Button, Command, Focus, Hint, MenuDescription, Signal};
use quintet_core::color::palette::*;
use quintet_core::{Canvas, Message, Rect, Text, hud, message, seats, tr, vec2};
use quintet_net::{Seat, Table};

const PANEL: Rect = Rect::new(90.0, 40.0, 1100.0, 660.0);
const QR_CODE: Rect = Rect::new(176.0, 150.0, 270.0, 270.0);
const SEATS_LEFT: f32 = 540.0;
const SEATS_WIDTH: f32 = 610.0;

#[derive(Default)]
pub struct Lobby {
    focus: Focus,
}

#[derive(Clone, Copy)]
enum MenuAction {
    CopyLink,
    Start,
    Rename,
    Back,
    ToggleBot(usize),
}

fn seat_rect(seat: usize) -> Rect {
    Rect::new(SEATS_LEFT, 150.0 + 78.0 * seat as f32, SEATS_WIDTH, 68.0)
}

fn buttons(cx: &Context) -> Vec<Button<MenuAction>> {
    let Some(Online { room, .. }) = &cx.online else { return Vec::new() };
    let Some(table) = room.table() else { return Vec::new() };
    let is_arranging = room.is_leader() && !table.is_playing();

    let mut buttons = vec![Button::new(MenuAction::CopyLink, "icon-link", tr!(cx, "lobby-copy"))];
    if is_arranging {
        buttons.push(Button::new(MenuAction::Start, "icon-play", tr!(cx, "seats-start")));
    }
    buttons.push(Button::new(MenuAction::Rename, "icon-edit", tr!(cx, "name-title")));
    let back = if table.is_playing() { tr!(cx, "together-back") } else { tr!(cx, "online-leave") };
    buttons.push(Button::new(MenuAction::Back, "icon-back", back));
    let middle = (buttons.len() - 1) as f32 / 2.0;
    for (column, button) in buttons.iter_mut().enumerate() {
        button.rect = Rect::around(vec2(ui::MIDDLE + (column as f32 - middle) * 262.0, 648.0), vec2(248.0, 50.0));
    }

    if is_arranging {
        for (index, seat) in table.seats.iter().enumerate() {
            let label = match seat {
                Seat::Open => tr!(cx, "seats-add-bot"),
                Seat::Bot => tr!(cx, "seats-remove"),
                Seat::Player { .. } => continue,
            };
            let place = Rect::around(seat_rect(index).point(1.0, 0.5) - vec2(126.0, 0.0), vec2(224.0, 40.0));
            buttons.push(Button::new(MenuAction::ToggleBot(index), "", label).at(place));
        }
    }
    buttons
}

fn start(cx: &mut Context) {
    let seed = cx.new_seed();
    let Some(Online { room, .. }) = &mut cx.online else { return };
    if room.can_start() {
        room.start(seed);
    } else {
        cx.play_sound("ui-deny");
        cx.notify(message!("lobby-cannot-start"));
    }
}

impl Screen for Lobby {
    fn name(&self) -> &'static str {
        "lobby"
    }

    fn handle(&mut self, cx: &mut Context, signal: Signal) -> Transition {
        if signal.command() == Some(Command::Back) {
            return Transition::back(cx);
        }
        let buttons = buttons(cx);
        let action = self.focus.handle(cx, signal, &buttons);
        let Some(Online { room, .. }) = &mut cx.online else { return Transition::Stay };
        match action {
            Some(MenuAction::CopyLink) => {
                cx.copied = Some(room.address().link());
                cx.notify(message!("lobby-copied"));
            }
            Some(MenuAction::Start) => start(cx),
            Some(MenuAction::Rename) => return Transition::open(Route::TextEntry(Field::PlayerName)),
            Some(MenuAction::Back) => return Transition::close(1),
            Some(MenuAction::ToggleBot(seat)) => room.toggle_bot(seat),
            None => {}
        }
        Transition::Stay
    }

    fn menu(&self, cx: &Context) -> MenuDescription {
        let Some(online) = &cx.online else { return MenuDescription::default() };
        let address = online.room.address();
        let Some(table) = online.room.table() else {
            return MenuDescription::default()
                .titled(tr!(cx, "lobby-connecting"))
                .with_lines([address.relay.to_string()]);
        };
        let mut buttons = buttons(cx);
        for button in &mut buttons {
            match button.action {
                MenuAction::CopyLink => button.detail = address.link(),
                MenuAction::ToggleBot(seat) => {
                    button.icon = "icon-bot";
                    button.detail = tr!(cx, "seats-player", number = seat + 1);
                }
                MenuAction::Start | MenuAction::Rename | MenuAction::Back => {}
            }
        }
        let mut menu = self.focus.describe(cx, &buttons).titled(tr!(cx, "lobby-title", game = cx.info().title));
        menu.picture = Some(1.0);
        menu.lines.push(tr!(cx, "list-labelled", label = message!("lobby-code"), value = address.code.grouped()));
        for (index, seat) in table.seats.iter().enumerate() {
            let player = ui::joined(cx, [seat_name(cx, online, index), cx.translate(&seat_state(online, seat))]);
            menu.lines.push(tr!(cx, "seats-taken-by", number = index + 1, player = player));
        }
        menu.with_lines(notes(cx, online, table))
    }

    fn draw_picture(&self, cx: &Context, canvas: &mut Canvas, place: Rect) {
        if let Some(online) = &cx.online {
            ui::qr_code(canvas, &online.room.address().link(), place);
        }
    }

    fn draw(&self, cx: &Context, canvas: &mut Canvas) {
        let Some(online) = &cx.online else { return };
        ui::in_page(canvas, |canvas| {
            let Some(table) = online.room.table() else {
                let panel = Rect::new(340.0, 280.0, 600.0, 160.0);
                ui::dialog(cx, canvas, panel, &tr!(cx, "lobby-connecting"), &[Hint::back()]);
                let relay = online.room.address().relay.to_string();
                canvas.text(Text::new(&relay, panel.point(0.5, 0.72), 14.0).centered().color(STEEL3).fit(550.0));
                return;
            };
            ui::dialog(cx, canvas, PANEL, &tr!(cx, "lobby-title", game = cx.info().title), &Hint::for_menu());
            draw_invitation(cx, canvas, online);
            for seat in 0..table.seats.len() {
                draw_seat(cx, canvas, online, table, seat);
            }
            draw_notes(cx, canvas, online, table);
            self.focus.draw(cx, canvas, &buttons(cx));
        });
    }
}

fn draw_invitation(cx: &Context, canvas: &mut Canvas, online: &Online) {
    let address = online.room.address();
    let link = address.link();
    let line = |text, y: f32, height| Text::new(text, vec2(QR_CODE.center().x, y), height).centered().fit(400.0);
    let heading = tr!(cx, "lobby-code").to_uppercase();
    let code = address.code.grouped();
    ui::qr_code(canvas, &link, QR_CODE);
    canvas.text(line(&heading, 448.0, 11.0).color(STEEL3));
    canvas.text(line(&code, 482.0, 28.0).color(GOLD2));
    canvas.text(line(&link, 524.0, 12.5));
}

fn seat_name(cx: &Context, online: &Online, index: usize) -> String {
    let name = cx.translate(&online.seat_name(index));
    if online.room.seat() == Some(index) { tr!(cx, "lobby-you", name = name) } else { name }
}

fn seat_state(online: &Online, seat: &Seat) -> Message {
    match seat.member().and_then(|member| online.room.statuses().get(&member)) {
        Some(status) if status.is_away => message!("lobby-away"),
        Some(status) if !status.is_ready => message!("lobby-loading"),
        Some(status) => message!("lobby-delay", milliseconds = status.delay),
        None if *seat != Seat::Open && seat.is_vacant() => message!("lobby-dropped"),
        None => Message::default(),
    }
}

fn draw_seat(cx: &Context, canvas: &mut Canvas, online: &Online, table: &Table, index: usize) {
    let seat = &table.seats[index];
    let rect = seat_rect(index);
    let at = |x: f32| rect.point(0.0, 0.5) + vec2(x, 0.0);
    let name = seat_name(cx, online, index);
    if *seat == Seat::Open {
        canvas.rounded(rect, 13.0, INK.faded(0.55));
        canvas.faded(0.3, |canvas| seats::draw_mark(canvas, index, at(38.0), 17.0));
        canvas.text(Text::new(&name, at(74.0), 16.0).color(STEEL2).fit(280.0));
        return;
    }
    hud::plate(canvas, rect, seats::COLORS[index], NIGHT2);
    seats::draw_mark(canvas, index, at(38.0), 17.0);
    canvas.text(Text::new(&name, at(74.0), 19.0).fit(290.0));
    let state = seat_state(online, seat);
    canvas.text(Text::new(&cx.translate(&state), at(SEATS_WIDTH - 22.0), 14.0).right().color(STEEL3).fit(200.0));
}

/// Who watches, what the room waits for, and what hosting has opened.
fn notes(cx: &Context, online: &Online, table: &Table) -> Vec<String> {
    let room = &online.room;
    let mut notes = Vec::new();
    let watchers = room.statuses().iter().filter(|(member, _)| table.seat_of(**member).is_none());
    let watcher_name = |name: &String| if name.is_empty() { tr!(cx, "lobby-guest") } else { name.clone() };
    let names: Vec<_> = watchers.map(|(_, status)| watcher_name(&status.name)).collect();
    if !names.is_empty() {
        notes.push(message!("lobby-watching", names = ui::joined(cx, names)));
    }
    if room.content().is_none()
        && let Some(progress) = room.progress()
    {
        notes.push(message!("lobby-downloading", percent = (progress * 100.0) as u32));
    } else if table.starts_when_full && !table.is_playing() {
        notes.push(message!("lobby-starts-when-full"));
    } else if !room.is_leader() && !table.is_playing() {
        notes.push(message!("lobby-waiting-for-host"));
    }
    if room.content().is_some_and(|content| !content.is_built_in) {
        notes.push(message!("lobby-modded"));
    }
    if let Hosting::Here { has_page } = online.hosting {
        notes.push(message!("lobby-open-to-network"));
        if !has_page {
            notes.push(message!("lobby-no-page"));
        }
    }
    notes.iter().map(|note| cx.translate(note)).collect()
}

fn draw_notes(cx: &Context, canvas: &mut Canvas, online: &Online, table: &Table) {
    let text = notes(cx, online, table);
    let top = vec2(SEATS_LEFT + 4.0, seat_rect(table.seats.len()).min.y + 18.0);
    canvas.text(Text::new(&text.join("\n"), top, 12.5).color(EARTH5).wrap(SEATS_WIDTH - 8.0).fit_height(606.0 - top.y));
}
