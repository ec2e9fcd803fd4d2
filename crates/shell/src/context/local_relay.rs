//! The relay that Host starts on this machine.

use quintet_net::relay::{Options, Relay, usual_site};
use quintet_net::{DEFAULT_PORT, RelayAddress};
use std::cell::RefCell;
use std::io;
use std::net::{IpAddr, Ipv4Addr, SocketAddr, UdpSocket};
use std::rc::Rc;
use std::thread::JoinHandle;

/// The threads of the relays that were started. Each ends once its room is empty. A clone shares them.
#[derive(Clone, Default)]
pub struct LocalRelays(Rc<RefCell<Vec<JoinHandle<io::Result<()>>>>>);

impl LocalRelays {
    /// Starts a relay for one room, which the whole network can reach. Returns its address, and whether it has the page.
    pub fn start(&self) -> io::Result<(RelayAddress, bool)> {
        let site = usual_site();
        let bind = |port| {
            let address = (Ipv4Addr::UNSPECIFIED, port).into();
            Relay::bind(Options {
                address,
                site: site.clone(),
                max_rooms: 1,
                ends_when_empty: true,
                ..Options::default()
            })
        };
        // The usual port is the one that a firewall or router is most likely to have open.
        let relay = bind(DEFAULT_PORT).or_else(|_| bind(0))?;
        let address = SocketAddr::new(own_address().unwrap_or(Ipv4Addr::LOCALHOST.into()), relay.address().port());
        self.0.borrow_mut().push(std::thread::spawn(|| relay.run()));
        Ok((address.to_string().parse().map_err(io::Error::other)?, site.is_some()))
    }

    /// Waits until every room is empty, so that friends can play on after the host has closed the window.
    pub fn wait(&self) {
        /// The relay takes this long to notice that its last member has left.
        const GRACE_TIME: std::time::Duration = std::time::Duration::from_millis(500);
        for thread in self.0.take().into_iter().filter(|thread| !thread.is_finished()) {
            std::thread::sleep(GRACE_TIME);
            if !thread.is_finished() {
                eprintln!(
                    "quintet: your friends are still playing, so their relay runs until they leave. Ctrl+C stops it"
                );
            }
            thread.join().ok();
        }
    }
}

/// This machine's address on its network: the one that the system would send from. Nothing is sent to find it.
fn own_address() -> io::Result<IpAddr> {
    /// This address is reserved for examples, so it is reached by the default route.
    const ELSEWHERE: (Ipv4Addr, u16) = (Ipv4Addr::new(192, 0, 2, 1), 9);
    let socket = UdpSocket::bind((Ipv4Addr::UNSPECIFIED, 0))?;
    socket.connect(ELSEWHERE)?;
    Ok(socket.local_addr()?.ip())
}
