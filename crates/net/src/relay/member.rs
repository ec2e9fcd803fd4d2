//! The relay's side of one member's WebSocket.

use super::rooms::Membership;
use crate::wire::{self, FromRelay, RateLimit, Refusal, ToRelay};
use axum::extract::ws::{CloseFrame, Message, WebSocket};
use futures_util::stream::{SplitSink, SplitStream};
use futures_util::{SinkExt, StreamExt};
use quintet_runtime::Stopwatch;
use std::error::Error;
use std::time::Duration;
use tokio::time::timeout;
use tokio_tungstenite::tungstenite;

/// How long the relay waits for a member to take its close frame.
const CLOSE_TIME: Duration = Duration::from_secs(2);

/// How long a member may be silent before it is dropped.
#[derive(Clone, Copy, Debug)]
pub struct Silence {
    /// While the others wait for it.
    pub in_play: Duration,
    /// At any other time.
    pub at_rest: Duration,
}

/// Serves a member until it leaves or is refused.
pub async fn serve(socket: WebSocket, membership: Result<Membership, Refusal>, silence: Silence) {
    let (mut writer, mut reader) = socket.split();
    let refusal = match membership {
        Ok(membership) => tokio::select! {
            refusal = read(&mut reader, &membership, silence) => refusal,
            () = write(&mut writer, &membership) => None,
            () = membership.outbox.overflowed() => Some(Refusal::TooSlow),
        },
        Err(refusal) => Some(refusal),
    };

    let close = async {
        let frame =
            refusal.map(|refusal| CloseFrame { code: refusal.close_code(), reason: refusal.to_string().into() });
        writer.send(Message::Close(frame)).await.ok();
        // A socket that closes with unread bytes is reset, and the member would then never see why.
        while let Some(Ok(_)) = reader.next().await {}
        // The rest of a message that is too large cannot be read, so the socket stays open until the time is up.
        if refusal == Some(Refusal::TooLarge) {
            std::future::pending().await
        }
    };
    timeout(CLOSE_TIME, close).await.ok();
}

async fn write(writer: &mut SplitSink<WebSocket, Message>, membership: &Membership) {
    while writer.send(Message::binary(membership.outbox.take().await)).await.is_ok() {}
}

/// Returns the reason to refuse the member, or none if it has left.
async fn read(reader: &mut SplitStream<WebSocket>, membership: &Membership, silence: Silence) -> Option<Refusal> {
    let clock = Stopwatch::start();
    let mut rate = RateLimit::RELAY;
    let mut longest_silence = silence.at_rest;
    loop {
        let Ok(message) = timeout(longest_silence, reader.next()).await else { return Some(Refusal::Silent) };
        let bytes = match message? {
            Ok(Message::Binary(bytes)) => bytes,
            Ok(Message::Ping(_) | Message::Pong(_)) => Default::default(),
            Ok(Message::Text(_)) => return Some(Refusal::Malformed),
            Ok(Message::Close(_)) => return None,
            Err(error) => {
                let is_too_large = matches!(error.source()?.downcast_ref()?, tungstenite::Error::Capacity(_));
                return Some(if is_too_large { Refusal::TooLarge } else { Refusal::Malformed });
            }
        };
        if !rate.take(bytes.len(), clock.elapsed()) {
            return Some(Refusal::TooFast);
        }
        let Some(values) = wire::split(&bytes) else { return Some(Refusal::Malformed) };
        for value in values {
            match value {
                ToRelay::Send { to, body } => membership.send(to, body),
                ToRelay::Ping(number) => membership.outbox.push(&FromRelay::Pong(number)),
                ToRelay::Playing(true) => longest_silence = silence.in_play,
                ToRelay::Playing(false) => longest_silence = silence.at_rest,
            }
        }
        // One member's burst must not keep the other rooms waiting.
        tokio::task::consume_budget().await;
    }
}
