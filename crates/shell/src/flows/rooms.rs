//! Hosting a room, and joining one.

use super::links::open_link;
use crate::context::{Context, Hosting};
use crate::route::{Route, Transition};
use quintet_content::Request;
use quintet_core::{Message, Start, message};
use quintet_net::{AddressError, Code, Content, Offer, RelayAddress, RoomAddress};
use quintet_runtime::share::link;

/// The relay in the settings, or else the one that a page came from.
pub fn usual_relay(cx: &Context) -> Result<Option<RelayAddress>, AddressError> {
    let text = cx.data.settings.relay.trim();
    if text.is_empty() { Ok(cx.page_relay.clone()) } else { text.parse().map(Some) }
}

fn refuse(cx: &mut Context, reason: Message) -> Transition {
    cx.play_sound("ui-deny");
    cx.notify(reason);
    Transition::Stay
}

/// What to tell a player whose text is not an address.
pub fn address_message(error: AddressError) -> Message {
    match error {
        AddressError::Relay => message!("online-bad-address"),
        AddressError::Code => message!("online-bad-code"),
        AddressError::NoRelay => message!("online-code-needs-link"),
    }
}

/// Joins the room that a link or a code names. A link that holds something is opened instead.
pub fn join(cx: &mut Context, text: &str) -> Transition {
    if link::is_in(text) {
        return Transition::open_all(open_link(cx, text));
    }
    match RoomAddress::parse(text, usual_relay(cx).ok().flatten().as_ref()) {
        Ok(address) => {
            cx.join_room(address, None, Request::default(), Hosting::Elsewhere);
            Transition::open(Route::Lobby)
        }
        Err(error) => refuse(cx, address_message(error)),
    }
}

/// Opens a room for the selected game. If no relay is set, it first asks whether to start one on this machine.
pub fn host(cx: &mut Context, start: Start) -> Transition {
    let start = Start { seats: cx.selected().max_seats(&start.mode), ..start };
    match usual_relay(cx) {
        Ok(Some(relay)) => open_room(cx, relay.room(Code::random()), start, false, Hosting::Elsewhere),
        Ok(None) => host_here(cx, start),
        Err(_) => refuse(cx, message!("online-bad-relay-setting")),
    }
}

#[cfg(not(target_family = "wasm"))]
fn host_here(_cx: &mut Context, start: Start) -> Transition {
    let question = crate::route::Question {
        title: message!("host-title"),
        warning: message!("host-warning"),
        no: message!("host-no"),
        yes: message!("host-yes"),
        yes_icon: "icon-host",
    };
    let then = move |cx: &mut Context| match cx.local_relays.start() {
        Ok((relay, has_page)) => open_room(cx, relay.room(Code::random()), start, false, Hosting::Here { has_page }),
        Err(error) => refuse(cx, message!("host-failed", reason = error.to_string())),
    };
    Transition::open(Route::Confirm { question, then: Box::new(then) })
}

#[cfg(target_family = "wasm")]
fn host_here(cx: &mut Context, _start: Start) -> Transition {
    refuse(cx, message!("online-bad-relay-setting"))
}

/// Joins a room, and opens it with the selected game if nobody has.
pub fn open_room(
    cx: &mut Context,
    address: RoomAddress,
    start: Start,
    starts_when_full: bool,
    hosting: Hosting,
) -> Transition {
    let entry = cx.selected_mut();
    let Some(loaded) = entry.load() else { return Transition::Stay };
    let request = entry.request.clone();
    match Content::of_host(&entry.cartridge, loaded, &request) {
        Ok(content) => {
            let start = Start { seed: cx.new_seed(), ..start };
            cx.join_room(address, Some(Offer { content, start, starts_when_full }), request, hosting);
            Transition::open(Route::Lobby)
        }
        Err(reason) => refuse(cx, message!("online-bad-content", reason = reason)),
    }
}
