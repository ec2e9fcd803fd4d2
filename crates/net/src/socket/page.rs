//! A page's WebSocket, which is the browser's.

use super::SocketEvent;
use crate::wire::Refusal;
use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;
use wasm_bindgen::prelude::*;
use web_sys::js_sys::Uint8Array;
use web_sys::{BinaryType, CloseEvent, MessageEvent, WebSocket};

/// A page cannot stop reading, so it closes the connection once this much waits.
const MAX_WAITING_BYTES: usize = 16 << 20;

#[derive(Default)]
struct Incoming {
    events: VecDeque<SocketEvent>,
    bytes: usize,
}

/// Dropping it closes the connection.
pub struct Socket {
    socket: Option<WebSocket>,
    incoming: Rc<RefCell<Incoming>>,
    /// The browser calls these for as long as they are kept.
    _on_message: Closure<dyn Fn(MessageEvent)>,
    _on_close: Closure<dyn Fn(CloseEvent)>,
}

impl Socket {
    pub fn connect(url: String) -> Self {
        let incoming = Rc::new(RefCell::new(Incoming::default()));
        let queue = incoming.clone();
        let on_message = Closure::<dyn Fn(_)>::new(move |event: MessageEvent| {
            let mut queue = queue.borrow_mut();
            if queue.bytes > MAX_WAITING_BYTES {
                return;
            }
            let message = Uint8Array::new(&event.data()).to_vec();
            queue.bytes += message.len();
            queue.events.push_back(SocketEvent::arrived(message));
            if queue.bytes > MAX_WAITING_BYTES {
                queue.events.push_back(SocketEvent::Refused(Refusal::TooSlow));
            }
        });
        let queue = incoming.clone();
        let on_close = Closure::<dyn Fn(_)>::new(move |event: CloseEvent| {
            queue.borrow_mut().events.push_back(SocketEvent::closed_with(event.code()));
        });

        let socket = WebSocket::new(&url).ok();
        match &socket {
            Some(socket) => {
                socket.set_binary_type(BinaryType::Arraybuffer);
                socket.set_onmessage(Some(on_message.as_ref().unchecked_ref()));
                socket.set_onclose(Some(on_close.as_ref().unchecked_ref()));
            }
            None => {
                incoming.borrow_mut().events.push_back(SocketEvent::Closed("the browser forbids this address".into()))
            }
        }
        Self { socket, incoming, _on_message: on_message, _on_close: on_close }
    }

    pub fn send(&mut self, message: Vec<u8>) {
        if let Some(socket) = self.socket.as_ref().filter(|socket| socket.ready_state() == WebSocket::OPEN) {
            // If this fails, the socket closes, and `next_event` says so.
            socket.send_with_u8_array(&message).ok();
        }
    }

    pub fn next_event(&mut self) -> Option<SocketEvent> {
        let mut incoming = self.incoming.borrow_mut();
        let event = incoming.events.pop_front()?;
        if let SocketEvent::Message { bytes, .. } = &event {
            incoming.bytes -= bytes.len();
        }
        Some(event)
    }

    /// The browser sends what is left by itself.
    pub fn close(self) {}
}

impl Drop for Socket {
    fn drop(&mut self) {
        if let Some(socket) = &self.socket {
            socket.set_onmessage(None);
            socket.set_onclose(None);
            socket.close().ok();
        }
    }
}
