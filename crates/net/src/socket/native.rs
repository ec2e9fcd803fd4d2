//! A desktop's WebSocket, which runs on a thread of its own.

use super::SocketEvent;
use crate::wire::{MAX_BACKLOG_BYTES, Refusal};
use futures_util::{SinkExt, StreamExt};
use http::StatusCode;
use std::time::Duration;
use tokio::sync::mpsc::{self, Receiver, Sender, UnboundedReceiver, UnboundedSender};
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::tungstenite::{Error, Message};

/// The thread stops reading while this many messages wait, so a relay cannot fill the memory.
const MAX_WAITING: usize = 64;
const READ_BUFFER_BYTES: usize = 8 << 10;
/// How long the last messages are given to reach the relay.
const CLOSE_TIME: Duration = Duration::from_secs(1);

/// Dropping it closes the connection in the background.
pub struct Socket {
    outgoing: UnboundedSender<Vec<u8>>,
    incoming: Receiver<SocketEvent>,
    /// This disconnects when the thread ends.
    thread_end: std::sync::mpsc::Receiver<()>,
}

impl Socket {
    pub fn connect(url: String) -> Self {
        let (outgoing, to_send) = mpsc::unbounded_channel();
        let (received, incoming) = mpsc::channel(MAX_WAITING);
        let (is_running, thread_end) = std::sync::mpsc::channel();
        std::thread::spawn(move || {
            let end = match tokio::runtime::Builder::new_current_thread().enable_all().build() {
                Ok(runtime) => runtime.block_on(exchange(url, to_send, &received)).unwrap_or_else(event_of_error),
                Err(error) => SocketEvent::Closed(error.to_string()),
            };
            received.blocking_send(end).ok();
            drop(is_running);
        });
        Self { outgoing, incoming, thread_end }
    }

    pub fn send(&mut self, message: Vec<u8>) {
        // If the thread has ended, `next_event` says why.
        self.outgoing.send(message).ok();
    }

    pub fn next_event(&mut self) -> Option<SocketEvent> {
        self.incoming.try_recv().ok()
    }

    /// Closes the connection, and waits a moment for what was sent to arrive.
    pub fn close(self) {
        let Self { outgoing, incoming, thread_end } = self;
        drop((outgoing, incoming));
        thread_end.recv_timeout(CLOSE_TIME).ok();
    }
}

fn event_of_error(error: Error) -> SocketEvent {
    match error {
        Error::Http(response) if response.status() == StatusCode::SERVICE_UNAVAILABLE => {
            SocketEvent::Refused(Refusal::Busy)
        }
        Error::Io(error) => SocketEvent::Closed(error.to_string()),
        other => SocketEvent::Closed(other.to_string()),
    }
}

/// Passes messages both ways until either side closes.
async fn exchange(
    url: String,
    mut to_send: UnboundedReceiver<Vec<u8>>,
    received: &Sender<SocketEvent>,
) -> Result<SocketEvent, Error> {
    let limit = Some(MAX_BACKLOG_BYTES);
    let config =
        WebSocketConfig::default().max_message_size(limit).max_frame_size(limit).read_buffer_size(READ_BUFFER_BYTES);
    let disable_nagle = true;
    let (stream, _) = tokio::select! {
        connected = tokio_tungstenite::connect_async_with_config(url, Some(config), disable_nagle) => connected?,
        () = received.closed() => return Err(Error::ConnectionClosed),
    };
    let (mut writer, mut reader) = stream.split();

    let write = async {
        while let Some(message) = to_send.recv().await {
            writer.send(Message::binary(message)).await?;
        }
        writer.close().await
    };
    let read = async {
        loop {
            match reader.next().await.ok_or(Error::ConnectionClosed)?? {
                Message::Binary(bytes) => _ = received.send(SocketEvent::arrived(bytes.into())).await,
                Message::Close(frame) => {
                    return Ok(SocketEvent::closed_with(frame.map_or(0, |frame| frame.code.into())));
                }
                _ => {}
            }
        }
    };
    // Reading goes on for a moment after writing has ended, because the relay's last word may say why it closed.
    let write_and_wait = async {
        write.await.ok();
        tokio::time::sleep(CLOSE_TIME).await;
    };
    tokio::select! {
        end = read => end,
        () = write_and_wait => Err(Error::ConnectionClosed),
    }
}
