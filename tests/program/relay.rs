//! The relay's limits and its page server, on a relay of each test's own.

use crate::Folder;
use quintet_net::relay::{Options, Relay};
use quintet_net::wire::{self, FromRelay, MAX_MEMBERS, MAX_MESSAGE_BYTES, Refusal, ToRelay};
use std::io::{Read, Write};
use std::net::{Ipv4Addr, SocketAddr, TcpStream};
use std::time::Duration;
use tokio_tungstenite::tungstenite::{self, Message, WebSocket};

/// Starts a relay on a free port of the loopback address.
pub fn start(options: Options) -> SocketAddr {
    let relay = Relay::bind(Options { address: (Ipv4Addr::LOCALHOST, 0).into(), ..options }).unwrap();
    let address = relay.address();
    std::thread::spawn(|| relay.run());
    address
}

fn connect(relay: SocketAddr) -> TcpStream {
    let stream = TcpStream::connect(relay).unwrap();
    stream.set_read_timeout(Some(Duration::from_secs(60))).unwrap();
    stream
}

struct Client(WebSocket<TcpStream>);

impl Client {
    fn new(relay: SocketAddr, path: &str) -> Self {
        Self(tungstenite::client(format!("ws://{relay}/{path}"), connect(relay)).unwrap().0)
    }

    /// A member of a room, which is opened if need be.
    fn member(relay: SocketAddr, code: &str) -> Self {
        let mut client = Self::new(relay, &format!("{code}?version=v&open=true"));
        client.wait_for(|value| matches!(value, FromRelay::Welcome { .. }));
        client
    }

    fn send(&mut self, value: &ToRelay) {
        let mut bytes = Vec::new();
        wire::append(&mut bytes, value);
        self.0.send(Message::binary(bytes)).ok();
    }

    fn wait_for(&mut self, is_wanted: impl Fn(&FromRelay) -> bool) {
        // `is_wanted` sees every value of a message, even those that follow the wanted one.
        while wire::split(&self.0.read().unwrap().into_data()).unwrap().into_iter().filter(&is_wanted).count() == 0 {}
    }

    fn refusal(&mut self) -> Refusal {
        loop {
            if let Message::Close(Some(frame)) = self.0.read().unwrap() {
                let refusal = Refusal::from_close_code(frame.code.into()).unwrap();
                assert_eq!(frame.reason, refusal.to_string());
                return refusal;
            }
        }
    }
}

fn get(relay: SocketAddr, path: &str) -> String {
    let mut stream = connect(relay);
    stream.write_all(format!("GET {path} HTTP/1.1\r\nhost: relay\r\nconnection: close\r\n\r\n").as_bytes()).unwrap();
    let mut response = Vec::new();
    stream.read_to_end(&mut response).ok();
    String::from_utf8_lossy(&response).into()
}

#[test]
fn a_member_who_cannot_join_is_told_why() {
    let relay = start(Options { max_rooms: 1, ..Options::default() });
    assert_eq!(Client::new(relay, "ROOM?version=v").refusal(), Refusal::NoSuchRoom);
    let mut members = vec![Client::member(relay, "ro-om")];
    assert_eq!(Client::new(relay, "ROOM?version=w").refusal(), Refusal::OtherVersion);
    assert_eq!(Client::new(relay, "OTHER?version=v&open=true").refusal(), Refusal::Busy);
    members.resize_with(MAX_MEMBERS, || Client::member(relay, "ROOM"));
    assert_eq!(Client::new(relay, "ROOM?version=v").refusal(), Refusal::Full);
}

#[test]
fn connections_past_the_limit_are_refused_until_one_closes() {
    let relay = start(Options { max_connections: 2, ..Options::default() });
    let mut members = vec![Client::member(relay, "A"), Client::member(relay, "A")];
    assert!(get(relay, "/").starts_with("HTTP/1.1 503"));
    members.pop();
    members[0].wait_for(|value| *value == FromRelay::Left(1));
    assert!((0..10_000).any(|_| get(relay, "/").starts_with("HTTP/1.1 404")));
}

#[test]
fn a_member_past_a_limit_is_refused_and_another_room_plays_on() {
    let relay = start(Options { silence_in_play: Duration::from_millis(50), ..Options::default() });
    let mut bystanders = [Client::member(relay, "CALM"), Client::member(relay, "CALM")];
    type Fault = fn(&mut Client);
    let faults: [(Refusal, Fault); 5] = [
        (Refusal::TooLarge, |client| client.send(&ToRelay::Send { to: None, body: &[0; MAX_MESSAGE_BYTES] })),
        (Refusal::TooFast, |client| (0..20_000).for_each(|number| client.send(&ToRelay::Ping(number)))),
        (Refusal::Malformed, |client| client.0.send(Message::binary(vec![9, 9, 9])).unwrap()),
        (Refusal::Malformed, |client| client.0.send(Message::text("hello")).unwrap()),
        (Refusal::Silent, |client| client.send(&ToRelay::Playing(true))),
    ];
    for (refusal, commit) in faults {
        let mut client = Client::member(relay, "WILD");
        commit(&mut client);
        assert_eq!(client.refusal(), refusal);
        bystanders[0].send(&ToRelay::Send { to: None, body: b"still here" });
        bystanders[1].wait_for(|value| *value == FromRelay::Message { from: 0, body: b"still here" });
    }
}

#[test]
fn a_member_who_does_not_read_is_dropped_and_holds_nobody_up() {
    let relay = start(Options::default());
    let _deaf = Client::member(relay, "A");
    let mut talker = Client::member(relay, "A");
    let is_dropped = (0..2000).any(|number| {
        talker.send(&ToRelay::Send { to: Some(0), body: &[0; 60_000] });
        talker.send(&ToRelay::Ping(number));
        std::thread::sleep(Duration::from_millis(33));
        let has_left = std::cell::Cell::new(false);
        talker.wait_for(|value| {
            has_left.set(has_left.get() || *value == FromRelay::Left(0));
            matches!(value, FromRelay::Pong(_))
        });
        has_left.get()
    });
    assert!(is_dropped);
}

#[test]
fn the_page_server_reads_nothing_outside_its_folder() {
    let folder = Folder::new();
    let secret = folder.write("secret.txt", "hidden words");
    folder.write("site/index.html", "the page");
    folder.write("site/media/a b.js", "a script");
    folder.write("site/.env", "hidden words");
    #[cfg(unix)]
    std::os::unix::fs::symlink(&secret, folder.path("site/link.txt")).unwrap();
    let relay = start(Options { site: Some(folder.path("site")), ..Options::default() });

    assert!(get(relay, "/").ends_with("the page"));
    let script = get(relay, "/media/a%20b.js");
    assert!(script.ends_with("a script") && script.contains("content-type: text/javascript"), "{script}");
    let whole_path: String = secret.to_str().unwrap().bytes().map(|byte| format!("%{byte:02x}")).collect();
    let outside = [
        "/../secret.txt",
        "/%2e%2e/secret.txt",
        "/media/..%2f..%2fsecret.txt",
        "/..%5csecret.txt",
        "/link.txt",
        "/.env",
        "/media",
        "/%00",
    ];
    for path in outside.into_iter().chain([format!("/{whole_path}").as_str()]) {
        assert!(get(relay, path).starts_with("HTTP/1.1 404"), "{path}");
    }
}
