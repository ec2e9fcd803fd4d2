//! The relay's only state: which members are in which room, and what waits to be sent to each.

use crate::Code;
use crate::wire::{self, FromRelay, MAX_BACKLOG_BYTES, MAX_MEMBERS, MemberId, Refusal};
use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use tokio::sync::Notify;

/// No code that holds a lock here can leave its data half changed, so a poisoned lock is as good as any.
pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// What waits to be sent to one member. All of it goes as one message, so a busy relay makes fewer system calls.
#[derive(Default)]
pub struct Outbox {
    backlog: Mutex<Backlog>,
    has_bytes: Notify,
    has_overflowed: Notify,
}

#[derive(Default)]
struct Backlog {
    bytes: Vec<u8>,
    is_overflowed: bool,
}

impl Outbox {
    pub fn push(&self, value: &FromRelay) {
        let mut backlog = lock(&self.backlog);
        if backlog.is_overflowed {
            return;
        }
        wire::append(&mut backlog.bytes, value);
        if backlog.bytes.len() > MAX_BACKLOG_BYTES {
            *backlog = Backlog { bytes: Vec::new(), is_overflowed: true };
            self.has_overflowed.notify_one();
        } else {
            self.has_bytes.notify_one();
        }
    }

    /// Waits until there is something to send, and takes it.
    pub async fn take(&self) -> Vec<u8> {
        loop {
            self.has_bytes.notified().await;
            let bytes = std::mem::take(&mut lock(&self.backlog).bytes);
            if !bytes.is_empty() {
                return bytes;
            }
        }
    }

    /// Waits until the member has fallen too far behind.
    pub async fn overflowed(&self) {
        self.has_overflowed.notified().await;
    }
}

struct Room {
    /// The version of Quintet that opened it.
    version: String,
    members: BTreeMap<MemberId, Arc<Outbox>>,
    next_id: MemberId,
}

impl Room {
    fn tell_others(&self, except: MemberId, value: &FromRelay) {
        for (_, outbox) in self.members.iter().filter(|(member, _)| **member != except) {
            outbox.push(value);
        }
    }
}

/// Every room. One closes when its last member leaves.
pub struct Rooms {
    rooms: Mutex<BTreeMap<Code, Arc<Mutex<Room>>>>,
    max_rooms: usize,
}

/// A member's place in a room. Dropping it leaves the room.
pub struct Membership {
    rooms: Arc<Rooms>,
    code: Code,
    room: Arc<Mutex<Room>>,
    id: MemberId,
    pub outbox: Arc<Outbox>,
}

impl Rooms {
    pub fn new(max_rooms: usize) -> Self {
        Self { rooms: Mutex::default(), max_rooms }
    }

    pub fn count(&self) -> usize {
        lock(&self.rooms).len()
    }

    pub fn join(self: Arc<Self>, code: Code, version: &str, may_open: bool) -> Result<Membership, Refusal> {
        let mut rooms = lock(&self.rooms);
        if !rooms.contains_key(&code) {
            if !may_open {
                return Err(Refusal::NoSuchRoom);
            }
            if rooms.len() >= self.max_rooms {
                return Err(Refusal::Busy);
            }
            let room = Room { version: version.into(), members: BTreeMap::new(), next_id: 0 };
            rooms.insert(code.clone(), Arc::new(Mutex::new(room)));
        }
        let shared = rooms[&code].clone();
        let mut room = lock(&shared);
        if room.version != version {
            return Err(Refusal::OtherVersion);
        }
        if room.members.len() >= MAX_MEMBERS {
            return Err(Refusal::Full);
        }

        let id = room.next_id;
        room.next_id = id.checked_add(1).ok_or(Refusal::Full)?;
        let outbox = Arc::new(Outbox::default());
        outbox.push(&FromRelay::Welcome { you: id, others: room.members.keys().copied().collect() });
        room.tell_others(id, &FromRelay::Joined(id));
        room.members.insert(id, outbox.clone());
        Ok(Membership { rooms: self.clone(), code, room: shared.clone(), id, outbox })
    }
}

impl Membership {
    /// Passes bytes on to one member, or to all of the others.
    pub fn send(&self, to: Option<MemberId>, body: &[u8]) {
        let room = lock(&self.room);
        let message = FromRelay::Message { from: self.id, body };
        match to {
            None => room.tell_others(self.id, &message),
            // A member may have left while the message was on its way.
            Some(to) => {
                if let Some(outbox) = room.members.get(&to) {
                    outbox.push(&message);
                }
            }
        }
    }
}

impl Drop for Membership {
    fn drop(&mut self) {
        let mut rooms = lock(&self.rooms.rooms);
        let mut room = lock(&self.room);
        room.members.remove(&self.id);
        room.tell_others(self.id, &FromRelay::Left(self.id));
        if room.members.is_empty() {
            rooms.remove(&self.code);
        }
    }
}
