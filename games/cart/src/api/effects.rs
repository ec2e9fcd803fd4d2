//! What `step` can cause besides a change of state, and what it can know about the run.

use crate::host::{Event, Host, Phase};
use crate::script::{Call, Native, Result, Value, fail};
use quintet_core::{Outcome, seats};

/// The most sounds and effects in a tick.
const MAX_EVENTS: usize = 2000;
/// The particles in a burst that gives no count, and the most in any.
const DEFAULT_BURST: f64 = 12.0;
const MAX_BURST: f64 = 200.0;
/// The farthest that the view shakes.
const MAX_SHAKE: f64 = 24.0;
/// `print` shows this many characters, which is about a line.
const PRINTED_CHARS: usize = 160;

pub const FUNCTIONS: &[Native] = &[
    Native::new("sound(name, volume?)", sound),
    Native::new("music(name)", music),
    Native::new("burst(x, y, color?, count?)", burst),
    Native::new("popup(value, x, y, color?)", popup),
    Native::new("shake(distance)", shake),
    Native::new("win(message?)", |call| end(call, Outcome::Won)),
    Native::new("lose(message?)", |call| end(call, Outcome::Lost)),
    Native::new("print(value)", print),
    Native::new("ticks()", |call| Ok(Value::Int(host_in_run(call)?.ticks.into()))),
    Native::new("seats()", |call| Ok(Value::Int(host_in_run(call)?.seats.into()))),
    Native::new("seat_color(seat)", seat_color),
];

/// The host, for a function that a constant cannot call.
fn host_in_run<'a>(call: &'a mut Call) -> Result<&'a mut Host> {
    let host = call.context.host();
    if host.phase == Phase::Constants {
        fail!("a constant cannot call {}(); call it in start(), and keep the result in `this`", call.native.name());
    }
    Ok(host)
}

/// The host, for a function that only `start` and `step` can call.
fn host_in_rules<'a>(call: &'a mut Call) -> Result<&'a mut Host> {
    let host = call.context.host();
    if host.phase != Phase::Rules {
        fail!("{}() works only in start() and step(); move it to where the thing happens", call.native.name());
    }
    Ok(host)
}

fn emit(call: &mut Call, event: Event) -> Result<Value> {
    let events = &mut host_in_rules(call)?.events;
    if events.len() >= MAX_EVENTS {
        fail!("this tick starts more than the limit of {MAX_EVENTS} sounds and effects");
    }
    events.push(event);
    Ok(Value::Unit)
}

/// A sound that does not exist is silent. Loading has warned of it.
fn sound(call: &mut Call) -> Result<Value> {
    let name = call.text(0)?.to_lowercase();
    let volume = call.number_or(1, 1.0)?.clamp(0.0, 1.0) as f32;
    match host_in_rules(call)?.audio_names.get(name.as_str()) {
        Some(&name) => emit(call, Event::Sound { name, volume }),
        None => Ok(Value::Unit),
    }
}

fn music(call: &mut Call) -> Result<Value> {
    let name = call.shown_text(0)?;
    host_in_rules(call)?.music = Some(name.to_lowercase());
    Ok(Value::Unit)
}

fn burst(call: &mut Call) -> Result<Value> {
    let count = call.number_or(3, DEFAULT_BURST)?.clamp(0.0, MAX_BURST) as u32;
    emit(call, Event::Burst { at: call.point(0)?, color: call.color(2)?, count })
}

fn popup(call: &mut Call) -> Result<Value> {
    emit(call, Event::Popup { text: call.shown_text(0)?, at: call.point(1)?, color: call.color(3)? })
}

fn shake(call: &mut Call) -> Result<Value> {
    emit(call, Event::Shake(call.number(0)?.clamp(0.0, MAX_SHAKE) as f32))
}

/// If a tick ends the run twice, the first ending counts.
fn end(call: &mut Call, outcome: Outcome) -> Result<Value> {
    let message = call.shown_text(0)?;
    host_in_rules(call)?.ending.get_or_insert((outcome, message));
    Ok(Value::Unit)
}

fn print(call: &mut Call) -> Result<Value> {
    let whole = call.arguments[0].to_string();
    let mut text: String = whole.chars().take(PRINTED_CHARS).collect();
    if text.len() < whole.len() {
        text.push('…');
    }
    let host = call.context.host();
    if host.phase == Phase::Rules {
        return emit(call, Event::Print(text));
    }
    host.picture.printed.push(text);
    Ok(Value::Unit)
}

fn seat_color(call: &mut Call) -> Result<Value> {
    let [red, green, blue, _] = seats::COLORS[call.whole(0)?.rem_euclid(seats::COLORS.len() as i64) as usize].0;
    Ok(format!("#{red:02x}{green:02x}{blue:02x}").into())
}
