//! One relay under the traffic of 250 rooms of four. It needs Linux, and a limit of more than 1,024 open files.
//!
//! The relay is a process of its own. The delay is from one player's write to another's read, so it includes the time
//! that a message waits in this process.

use futures_util::{SinkExt, StreamExt};
use quintet_benches::{check_target, percentile, processor_seconds, resident_mib};
use quintet_core::Rng;
use quintet_net::relay::{Options, Relay};
use quintet_net::wire::{self, FromRelay, ToRelay};
use quintet_runtime::Stopwatch;
use std::io::{BufRead, BufReader};
use std::net::Ipv4Addr;
use std::process::{Command, Stdio};
use std::sync::Arc;
use std::time::Duration;
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;

const ROOMS: u32 = 250;
const SEATS: u32 = 4;
/// What a player sends in the `network` benchmark: this many messages a second, with this many bytes for each other player.
const MESSAGES_A_SECOND: f64 = 23.0;
const BYTES_FOR_EACH: usize = 140;
const WARM_UP: Duration = Duration::from_secs(6);
const MEASURED: Duration = Duration::from_secs(30);

pub fn run_child() -> bool {
    let relay = Relay::bind(Options { address: (Ipv4Addr::LOCALHOST, 0).into(), ..Options::default() })
        .expect("a port is free");
    println!("{}", relay.address());
    relay.run().is_ok()
}

/// Plays one seat. Returns the milliseconds that each message to it took.
async fn play(url: String, seed: u64, clock: Arc<Stopwatch>) -> Vec<f64> {
    let mut rng = Rng::new(seed);
    tokio::time::sleep(Duration::from_secs_f32(rng.between(0.0, 3.0))).await;
    let config = WebSocketConfig::default().read_buffer_size(2048);
    let (mut socket, _) =
        tokio_tungstenite::connect_async_with_config(url, Some(config), true).await.expect("the relay listens");
    let mut timer = tokio::time::interval(Duration::from_secs_f64(1.0 / MESSAGES_A_SECOND));
    let mut others = Vec::new();
    let mut delays = Vec::new();
    while clock.elapsed() < WARM_UP + MEASURED {
        tokio::select! {
            _ = timer.tick() => {
                let mut body = clock.elapsed().as_secs_f64().to_le_bytes().to_vec();
                body.resize(BYTES_FOR_EACH, 0);
                let mut message = Vec::new();
                for other in &others {
                    wire::append(&mut message, &ToRelay::Send { to: Some(*other), body: &body });
                }
                socket.send(Message::binary(message)).await.expect("the relay takes it");
            }
            message = socket.next() => {
                let bytes = message.and_then(Result::ok).expect("the relay keeps the connection").into_data();
                for value in wire::split(&bytes).expect("the relay has not refused") {
                    match value {
                        FromRelay::Welcome { others: present, .. } => others = present,
                        FromRelay::Joined(other) => others.push(other),
                        FromRelay::Message { body, .. } if clock.elapsed() > WARM_UP => {
                            let sent_at = f64::from_le_bytes(*body.first_chunk().expect("it has a time"));
                            delays.push((clock.elapsed().as_secs_f64() - sent_at) * 1000.0);
                        }
                        _ => {}
                    }
                }
            }
        }
    }
    delays
}

pub fn run() -> bool {
    let program = std::env::current_exe().expect("it has a path");
    let mut relay = Command::new(program).arg("relay-child").stdout(Stdio::piped()).spawn().expect("it starts");
    let address = BufReader::new(relay.stdout.take().expect("it is piped"))
        .lines()
        .next()
        .and_then(Result::ok)
        .expect("it prints its address");
    let process = relay.id().to_string();

    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().expect("it starts");
    let clock = Arc::new(Stopwatch::start());
    let url = |player: u32| format!("ws://{address}/R{}?open=true", player / SEATS);
    let players: Vec<_> =
        (0..ROOMS * SEATS).map(|player| runtime.spawn(play(url(player), player.into(), clock.clone()))).collect();
    let sample_after = |wait| {
        runtime.block_on(async { tokio::time::sleep(wait).await });
        (processor_seconds(&process), resident_mib(&process))
    };
    let (first_seconds, first_mib) = sample_after(WARM_UP);
    let (last_seconds, last_mib) = sample_after(MEASURED);
    let mut delays: Vec<f64> =
        players.into_iter().flat_map(|player| runtime.block_on(player).expect("it played")).collect();
    relay.kill().and_then(|()| relay.wait()).expect("it ends");

    let seconds = MEASURED.as_secs_f64();
    let load = 100.0 * (last_seconds - first_seconds) / seconds;
    println!("{ROOMS} rooms: {:.0} deliveries a second, on {load:.0}% of a core", delays.len() as f64 / seconds);
    println!(
        "  median delay: {:.2} ms. Memory: {first_mib:.1} MiB, and {last_mib:.1} MiB at the end",
        percentile(&mut delays, 0.5)
    );
    check_target("  ms of delay at the 99th percentile", percentile(&mut delays, 0.99), ..5.0)
        & check_target("  MiB of growth", last_mib - first_mib, ..4.0)
}
