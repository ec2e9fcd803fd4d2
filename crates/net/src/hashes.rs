//! Compares the hash of this member's state with the players', once for each second of the run.

use crate::wire::MemberId;
use std::collections::BTreeMap;

/// A member who is catching up keeps only the latest of the hashes that it cannot check yet.
const MAX_WAITING: usize = 1024;

#[derive(Default)]
pub struct Hashes {
    /// This member's hash after each second.
    own: Vec<u64>,
    /// The hashes of the seconds that this member has not reached.
    waiting: BTreeMap<(u32, MemberId), u64>,
    /// The first second at which a difference was found.
    pub mismatch: Option<u32>,
}

impl Hashes {
    /// Adds the hash of this member's next second.
    pub fn add_own(&mut self, hash: u64) {
        self.own.push(hash);
        let later = self.waiting.split_off(&(self.own.len() as u32 + 1, 0));
        for ((second, member), theirs) in std::mem::replace(&mut self.waiting, later) {
            self.add_theirs(member, second, theirs);
        }
    }

    /// Adds another member's hash after some seconds.
    pub fn add_theirs(&mut self, member: MemberId, second: u32, hash: u64) {
        let Some(index) = second.checked_sub(1) else { return };
        match self.own.get(index as usize) {
            Some(own) if *own == hash => {}
            Some(_) => self.note_mismatch(second),
            None => {
                self.waiting.insert((second, member), hash);
                if self.waiting.len() > MAX_WAITING {
                    self.waiting.pop_first();
                }
            }
        }
    }

    /// Notes a second at which two hashes differ, unless a difference has been found already.
    pub fn note_mismatch(&mut self, second: u32) {
        self.mismatch.get_or_insert(second);
    }
}

#[test]
fn a_difference_is_found_whichever_hash_comes_first() {
    let mut early = Hashes::default();
    early.add_theirs(1, 1, 70);
    early.add_theirs(1, 2, 99);
    early.add_own(70);
    assert_eq!(early.mismatch, None);
    early.add_own(71);
    assert_eq!(early.mismatch, Some(2));

    let mut late = Hashes::default();
    late.add_own(70);
    late.add_theirs(1, 1, 99);
    assert_eq!(late.mismatch, Some(1));
}
