//! Handing a level, replay, mod or cart to somebody else: as a link, a file or a website.

use super::Screen;
use crate::context::Context;
use crate::flows;
use crate::route::{Route, Subject, Transition};
use crate::ui::{self, Button, Command, Focus, Hint, MenuDescription, Signal};
use anyhow::{Context as _, Result};
use quintet_content::{Problems, Request};
use quintet_core::color::palette::*;
use quintet_core::{Canvas, Rect, Start, Text, hud, message, tr, vec2};
use quintet_runtime::share::{Body, Shared, clear, link, site};
use quintet_runtime::{IS_WEB, ModReport};
use std::path::PathBuf;

const PANEL: Rect = Rect::new(320.0, 100.0, 640.0, 540.0);

pub struct Share {
    subject: Subject,
    /// It is an error, in words, if the subject cannot be shared.
    offer: Result<Offer, String>,
    focus: Focus,
    /// Whether a run was started from here, which may have made a better clear.
    is_stale: bool,
    /// How much of the page has been fetched, while an export waits for it.
    export_progress: Option<f32>,
}

/// The subject, ready to hand out.
struct Offer {
    shared: Shared,
    link: String,
    /// The length of the clear that goes with it: the player's winning run, which proves that the level can be won.
    clear_ticks: Option<u32>,
}

#[derive(Clone, Copy)]
enum MenuAction {
    Copy,
    SaveLink,
    SaveZip,
    PlayLevel,
    Export,
    Back,
}

fn make_offer(cx: &Context, subject: &Subject) -> Result<Offer> {
    let cartridge = &cx.selected().cartridge;
    let mut clear_ticks = None;
    let shared = match subject {
        Subject::Level { path, .. } => {
            let loaded = cartridge.load(&Request::of_level(path), &mut Problems::default());
            let best = clear::best(&cx.store, cartridge.info.id, path);
            let verified = best.zip(loaded).and_then(|(best, loaded)| clear::verify(best, loaded).ok());
            clear_ticks = verified.as_ref().map(|run| run.ticks());
            Shared::level(cartridge, path, verified.as_ref().map(|run| run.replay()))?
        }
        Subject::Mod(folder) => Shared::of_mod(&ModReport::new(cartridge, folder), folder)?,
        Subject::Replay(replay) => Shared::replay(replay),
    };
    let page = flows::usual_relay(cx).ok().flatten().unwrap_or_default().page();
    Ok(Offer { link: link::encode(&page, &shared)?, shared, clear_ticks })
}

/// The folder of Quintet's own page. In a browser, its files are named from the page's address.
fn page_folder() -> Option<PathBuf> {
    #[cfg(not(target_family = "wasm"))]
    return quintet_net::relay::usual_site();
    #[cfg(target_family = "wasm")]
    return Some(PathBuf::new());
}

/// Saves a file among the player's downloads, and says where it is or why it is not.
fn save(cx: &mut Context, stem: &str, extension: &str, bytes: Result<Vec<u8>>) {
    match bytes.and_then(|bytes| cx.store.save_download(stem, extension, bytes)) {
        Ok(path) => cx.notify(message!("share-saved", path = path.display().to_string())),
        Err(error) => cx.notify(message!("share-failed", reason = format!("{error:#}"))),
    }
}

impl Share {
    pub fn new(cx: &Context, subject: Subject) -> Self {
        let offer = make_offer(cx, &subject).map_err(|error| format!("{error:#}"));
        Self { subject, offer, focus: Focus::default(), is_stale: false, export_progress: None }
    }

    fn buttons(&self, cx: &Context) -> Vec<Button<MenuAction>> {
        let button = |action, icon, label, detail| Button { detail, ..Button::new(action, icon, label) };
        let mut buttons = Vec::new();
        if let Ok(offer) = &self.offer {
            let is_mod = matches!(offer.shared.body, Body::Mod(_));
            if offer.link.len() <= link::MAX_CHARS {
                let detail = tr!(cx, "share-copy-detail", count = hud::thousands(offer.link.len() as u64));
                buttons.push(button(MenuAction::Copy, "icon-copy", tr!(cx, "share-copy"), detail));
            } else if !is_mod {
                let detail = tr!(cx, "share-save-detail");
                buttons.push(button(MenuAction::SaveLink, "icon-continue", tr!(cx, "share-save"), detail));
            }
            if is_mod {
                let detail = tr!(cx, "share-save-zip-detail");
                buttons.push(button(MenuAction::SaveZip, "icon-mods", tr!(cx, "share-save-zip"), detail));
            }
            if matches!(self.subject, Subject::Level { can_play: true, .. }) {
                let label = if offer.clear_ticks.is_some() { tr!(cx, "share-improve") } else { tr!(cx, "share-clear") };
                buttons.push(button(MenuAction::PlayLevel, "icon-play", label, tr!(cx, "share-clear-detail")));
            }
            if !matches!(self.subject, Subject::Replay(_)) {
                let detail = tr!(cx, "share-export-detail");
                buttons.push(button(MenuAction::Export, "icon-host", tr!(cx, "share-export"), detail));
            }
        }
        buttons.push(Button::new(MenuAction::Back, "icon-back", tr!(cx, "share-back")));
        let top = if self.offer.is_ok() { 140.0 } else { 460.0 };
        ui::column(Rect { min: PANEL.min + vec2(40.0, top), max: PANEL.max - vec2(40.0, 28.0) }, buttons)
    }

    fn play_level(&mut self, cx: &mut Context) -> Transition {
        let Subject::Level { path, .. } = &self.subject else { return Transition::Stay };
        let request = Request::of_level(path);
        let Some(loaded) = cx.selected().cartridge.load(&request, &mut Problems::default()) else {
            return Transition::Stay;
        };
        cx.start_run(loaded, request, &Start::default());
        self.is_stale = true;
        Transition::open(Route::Play)
    }

    fn title(&self, cx: &Context) -> String {
        let name = self.offer.as_ref().map(|offer| offer.shared.title()).unwrap_or_default();
        tr!(cx, "share-title", name = name)
    }

    /// What to know of a link that names no relay.
    fn warning(&self, cx: &Context) -> Option<String> {
        let has_relay = matches!(flows::usual_relay(cx), Ok(Some(_)));
        (self.offer.is_ok() && !has_relay).then(|| tr!(cx, "share-no-relay"))
    }

    /// The line under the title.
    fn summary(&self, cx: &Context) -> String {
        match (&self.offer, &self.subject) {
            (Err(reason), _) => tr!(cx, "share-failed", reason = reason.as_str()),
            (Ok(Offer { clear_ticks: Some(ticks), .. }), _) => tr!(cx, "share-cleared", time = hud::stopwatch(*ticks)),
            (Ok(_), Subject::Level { .. }) => tr!(cx, "share-not-cleared"),
            (Ok(_), _) => String::new(),
        }
    }
}

impl Screen for Share {
    fn name(&self) -> &'static str {
        "share"
    }

    fn handle(&mut self, cx: &mut Context, signal: Signal) -> Transition {
        if signal.command() == Some(Command::Back) {
            return Transition::back(cx);
        }
        let buttons = self.buttons(cx);
        let Some(action) = self.focus.handle(cx, signal, &buttons) else { return Transition::Stay };
        let Ok(offer) = &self.offer else { return Transition::close(1) };
        let title = offer.shared.title();
        match action {
            MenuAction::Copy => {
                cx.copied = Some(offer.link.clone());
                cx.notify(message!("share-copied"));
            }
            MenuAction::SaveLink => save(cx, &title, link::EXTENSION, Ok(offer.link.clone().into())),
            MenuAction::SaveZip => {
                if let Body::Mod(package) = &offer.shared.body {
                    save(cx, &title, "zip", package.to_zip());
                }
            }
            MenuAction::PlayLevel => return self.play_level(cx),
            MenuAction::Export => self.export_progress = Some(0.0),
            MenuAction::Back => return Transition::close(1),
        }
        Transition::Stay
    }

    fn update(&mut self, cx: &mut Context, _seconds: f64) -> Transition {
        if self.is_stale {
            *self = Self::new(cx, self.subject.clone());
        }
        if let (Some(_), Ok(Offer { shared, .. })) = (self.export_progress.take(), &self.offer) {
            let progress = if IS_WEB { site::fetch(&shared.game) } else { 1.0 };
            if progress < 1.0 {
                self.export_progress = Some(progress);
                return Transition::Stay;
            }
            let page = page_folder().context(tr!(cx, "share-no-page"));
            let zip = page.and_then(|page| site::build(&page, shared)?.to_zip());
            save(cx, &format!("{}-site", shared.title()), "zip", zip);
        }
        Transition::Stay
    }

    fn menu(&self, cx: &Context) -> MenuDescription {
        if let Some(progress) = self.export_progress {
            return MenuDescription::waiting(tr!(cx, "share-exporting"), progress);
        }
        let menu = self.focus.describe(cx, &self.buttons(cx)).titled(self.title(cx));
        menu.with_lines([self.summary(cx)]).with_lines(self.warning(cx))
    }

    fn draw(&self, cx: &Context, canvas: &mut Canvas) {
        if let Some(progress) = self.export_progress {
            return ui::progress_dialog(cx, canvas, &tr!(cx, "share-exporting"), progress);
        }
        ui::in_page(canvas, |canvas| {
            ui::dialog(cx, canvas, PANEL, &self.title(cx), &Hint::for_menu());
            let summary = self.summary(cx);
            let at = vec2(ui::MIDDLE, PANEL.min.y + 108.0);
            canvas.text(Text::new(&summary, at, 14.0).centered().color(EARTH5).wrap(560.0).fit_height(330.0));
            self.focus.draw(cx, canvas, &self.buttons(cx));
            if let Some(line) = self.warning(cx) {
                let at = vec2(ui::MIDDLE, PANEL.max.y - 76.0);
                canvas.text(Text::new(&line, at, 12.0).centered().color(STEEL3).wrap(560.0).fit_height(60.0));
            }
        });
    }

    fn is_moving(&self) -> bool {
        self.export_progress.is_some() || self.is_stale
    }
}
