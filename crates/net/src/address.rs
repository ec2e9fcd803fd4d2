//! Room codes, and the addresses and links that hold them.

use http::Uri;
use std::fmt;
use std::str::FromStr;

/// The port that a relay listens on unless it is told another.
pub const DEFAULT_PORT: u16 = 7455;
/// A random code's letters. I, L, O, U, 0 and 1 are left out, because people mistake them for each other.
const ALPHABET: &[u8] = b"23456789ABCDEFGHJKMNPQRSTVWXYZ";
/// There are 590 million million random codes of this length.
const RANDOM_LENGTH: usize = 10;
const GROUP_LENGTH: usize = 5;
const MAX_LENGTH: usize = 64;

/// A number from the system's generator, which nobody can predict.
///
/// # Panics
/// If the system has no such generator.
pub fn secret_number() -> u64 {
    let mut bytes = [0; 8];
    getrandom::getrandom(&mut bytes).expect("the system has a random generator");
    u64::from_le_bytes(bytes)
}

/// Text without the quotes, brackets and stops at its ends. The `[` that begins an IPv6 address stays.
fn without_punctuation(text: &str) -> &str {
    text.trim_start_matches(|c: char| !c.is_alphanumeric() && c != '[').trim_end_matches(|c: char| !c.is_alphanumeric())
}

/// Why some text is not an address.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum AddressError {
    /// The part before the code is wrong.
    #[error("expected an address such as ws://192.168.1.5:7455 or https://example.com")]
    Relay,
    /// The code is missing or wrong.
    #[error("expected a room's code at the end, of 1 to 64 letters and digits, as in ws://HOST:PORT/CODE")]
    Code,
    /// There is a code, and no relay to look for it on.
    #[error("a code alone needs a relay: give the whole link")]
    NoRelay,
}

/// The name of a room. Case and dashes do not count, nor does a space between its two groups.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Code(String);

impl Code {
    /// A code that cannot be guessed.
    pub fn random() -> Self {
        let letter = |_| char::from(ALPHABET[(secret_number() % ALPHABET.len() as u64) as usize]);
        Self((0..RANDOM_LENGTH).map(letter).collect())
    }

    /// The code in groups of five, for reading aloud.
    pub fn grouped(&self) -> String {
        let groups: Vec<_> = self.0.as_bytes().chunks(GROUP_LENGTH).map(String::from_utf8_lossy).collect();
        groups.join("-")
    }
}

impl FromStr for Code {
    type Err = AddressError;

    fn from_str(text: &str) -> Result<Self, AddressError> {
        // Chat programs and word processors turn a hyphen into these dashes.
        let without_dashes = |word: &str| word.replace(['-', '_', '\u{2010}', '\u{2011}', '\u{2013}', '\u{2014}'], "");
        let words: Vec<String> = text.split_whitespace().map(without_dashes).filter(|word| !word.is_empty()).collect();
        // A sentence may go on after a random code, whose length is known. After any other, it could be more of the code.
        let code = match &words[..] {
            [word] => word.clone(),
            [first, second, ..] if first.len() == GROUP_LENGTH && second.len() == GROUP_LENGTH => {
                format!("{first}{second}")
            }
            [first, ..] if without_punctuation(first).len() == RANDOM_LENGTH => without_punctuation(first).into(),
            _ => return Err(AddressError::Code),
        };
        if (1..=MAX_LENGTH).contains(&code.len()) && code.chars().all(|c| c.is_ascii_alphanumeric()) {
            Ok(Self(code.to_ascii_uppercase()))
        } else {
            Err(AddressError::Code)
        }
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0)
    }
}

/// Where a relay is. The same address serves its page and its WebSockets.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RelayAddress {
    uses_tls: bool,
    /// The host, port and folder, with no slash at the end.
    place: String,
}

impl RelayAddress {
    /// The address of its page.
    pub fn page(&self) -> String {
        format!("{}://{}/", if self.uses_tls { "https" } else { "http" }, self.place)
    }

    /// The address of a room on it.
    pub fn room(self, code: Code) -> RoomAddress {
        RoomAddress { relay: self, code }
    }
}

/// Where `quintet serve` listens unless it is told otherwise.
impl Default for RelayAddress {
    fn default() -> Self {
        Self { uses_tls: false, place: format!("127.0.0.1:{DEFAULT_PORT}") }
    }
}

impl FromStr for RelayAddress {
    type Err = AddressError;

    /// Takes `ws`, `wss`, `http` or `https`. With no scheme, a host with a port is `ws`, and any other is `wss`.
    fn from_str(text: &str) -> Result<Self, AddressError> {
        let text = text.trim();
        let (scheme, rest) = text.split_once("://").unwrap_or(("", text));
        let uri: Uri = format!("ws://{rest}").parse().map_err(|_| AddressError::Relay)?;
        let authority = uri.authority().ok_or(AddressError::Relay)?;
        let is_only_host = authority.as_str() == authority.host();
        if authority.host().is_empty()
            || authority.as_str().contains('@')
            || !is_only_host && authority.port().is_none()
        {
            return Err(AddressError::Relay);
        }
        let uses_tls = match scheme.to_lowercase().as_str() {
            "ws" | "http" => false,
            "wss" | "https" => true,
            "" => is_only_host,
            _ => return Err(AddressError::Relay),
        };
        let folder = uri.path().trim_end_matches("index.html").trim_end_matches('/');
        Ok(Self { uses_tls, place: format!("{}{folder}", authority.as_str().to_lowercase()) })
    }
}

impl fmt::Display for RelayAddress {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}://{}", if self.uses_tls { "wss" } else { "ws" }, self.place)
    }
}

/// Where a room is. It displays as the address of its WebSocket.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RoomAddress {
    /// The relay that it is on.
    pub relay: RelayAddress,
    /// Its name there.
    pub code: Code,
}

impl RoomAddress {
    /// Reads a [link](Self::link), a WebSocket's address, or the code of a room on `usual_relay`.
    ///
    /// # Errors
    /// Says which part is wrong.
    pub fn parse(text: &str, usual_relay: Option<&RelayAddress>) -> Result<Self, AddressError> {
        // Chat programs put quotes or brackets round a link, and it may stand in a sentence.
        let before_scheme =
            text.split_once("://").map_or("", |(before, _)| before.trim_end_matches(char::is_alphabetic));
        let text = text[before_scheme.len()..].replace("%23", "#").replace("%20", " ");
        let text = without_punctuation(&text);
        let (relay, code) = match text.split_once('#').or_else(|| text.rsplit_once('/')) {
            // The only slashes are the scheme's, as in `ws://host`.
            Some((relay, _)) if relay.ends_with(":/") => return Err(AddressError::Code),
            Some((relay, code)) => (Some(relay.parse()?), code),
            None => (None, text),
        };
        let code = code.parse()?;
        Ok(Self { relay: relay.or(usual_relay.cloned()).ok_or(AddressError::NoRelay)?, code })
    }

    /// The link to send to a friend. It opens the relay's page, which then joins the room.
    pub fn link(&self) -> String {
        format!("{}#{}", self.relay.page(), self.code)
    }
}

impl fmt::Display for RoomAddress {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}/{}", self.relay, self.code)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn parsed(text: &str) -> Result<String, AddressError> {
        RoomAddress::parse(text, None).map(|room| room.to_string())
    }

    #[test]
    fn a_link_is_read_as_people_paste_and_type_it() {
        for text in [
            "ws://10.0.0.2:7455/ABCDE23456",
            "http://10.0.0.2:7455/#ABCDE23456",
            "HTTP://10.0.0.2:7455/index.html?from=chat#abcde-23456",
            "\u{feff} <http://10.0.0.2:7455/#ABCDE23456>.\r\n",
            "10.0.0.2:7455/abcde 23456/",
            "Join: \u{201c}http://10.0.0.2:7455/%23ABCDE\u{2013}23456\u{201d}, if you like",
            "(`http://10.0.0.2:7455/#ABCDE%2023456`)",
        ] {
            assert_eq!(parsed(text).as_deref(), Ok("ws://10.0.0.2:7455/ABCDE23456"), "{text}");
        }
        assert_eq!(parsed("Example.com/games/#a").as_deref(), Ok("wss://example.com/games/A"));
        assert_eq!(parsed("ws://[::1]:9/a").as_deref(), Ok("ws://[::1]:9/A"));
    }

    #[test]
    fn a_wrong_link_names_the_part_that_is_wrong() {
        assert_eq!(parsed("ws://host:7455"), Err(AddressError::Code));
        assert_eq!(parsed("http://host/#"), Err(AddressError::Code));
        assert_eq!(parsed("ftp://host/CODE"), Err(AddressError::Relay));
        assert_eq!(parsed("ws://host:port/CODE"), Err(AddressError::Relay));
        assert_eq!(parsed("ws://host:1/CODE join me"), Err(AddressError::Code));
        assert_eq!(parsed("CODE"), Err(AddressError::NoRelay));
    }

    #[test]
    fn a_rooms_link_and_its_grouped_code_lead_back_to_it() {
        let room = "https://example.com/quintet".parse::<RelayAddress>().unwrap().room(Code::random());
        assert_eq!(RoomAddress::parse(&room.link(), None).as_ref(), Ok(&room));
        assert_eq!(RoomAddress::parse(&room.code.grouped(), Some(&room.relay)).as_ref(), Ok(&room));
        assert_ne!(room.code, Code::random());
    }
}
