//! Accepts connections, and sends each request to a room or to the page's files.

use super::member::{self, Silence};
use super::rooms::{Rooms, lock};
use super::site;
use crate::wire::{MAX_MESSAGE_BYTES, Refusal};
use crate::{Code, DEFAULT_PORT};
use axum::extract::ws::WebSocketUpgrade;
use axum::extract::ws::rejection::WebSocketUpgradeRejection;
use axum::extract::{Path, Query, Request, State};
use axum::response::Response;
use axum::routing::get;
use axum::{Extension, Router};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use serde::Deserialize;
use std::collections::BTreeMap;
use std::io::{self, Write};
use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::path::PathBuf;
use std::sync::{Arc, Mutex};
use std::time::Duration;
use tokio::net::{TcpListener, TcpStream};
use tokio::time::{sleep, timeout};

/// How long a client may take to send a request.
const REQUEST_TIME: Duration = Duration::from_secs(10);
/// How long a connection may take to download the page's files.
const DOWNLOAD_TIME: Duration = Duration::from_secs(10 * 60);
/// The most that is buffered of a request, and of a file on its way out.
const HTTP_BUFFER_BYTES: usize = 64 << 10;
/// Each WebSocket has a buffer of this size. Most messages are far smaller.
const READ_BUFFER_BYTES: usize = 2 << 10;
/// How long to wait after a connection could not be accepted.
const ACCEPT_RETRY_TIME: Duration = Duration::from_millis(100);
/// How often a relay that [ends when it is empty](Options::ends_when_empty) counts its rooms.
const EMPTY_CHECK_INTERVAL: Duration = Duration::from_millis(200);
/// Such a relay also ends if no room has opened after this many counts.
const CHECKS_BEFORE_FIRST_ROOM: u32 = 100;

/// How a relay is set up.
#[derive(Clone, Debug)]
pub struct Options {
    /// Where it listens. Port 0 picks a free port.
    pub address: SocketAddr,
    /// The folder that it serves the page from.
    pub site: Option<PathBuf>,
    /// The most rooms.
    pub max_rooms: usize,
    /// The most connections, those that download the page included.
    pub max_connections: usize,
    /// The most connections from one other machine. A proxy on this machine has no such limit.
    pub max_per_address: usize,
    /// How long a player may be silent while the others wait.
    pub silence_in_play: Duration,
    /// How long any other member may be. A browser wakes a hidden page only once a minute.
    pub silence_at_rest: Duration,
    /// Whether it ends once its last room has closed.
    pub ends_when_empty: bool,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            address: (Ipv4Addr::LOCALHOST, DEFAULT_PORT).into(),
            site: None,
            max_rooms: 500,
            max_connections: 2000,
            max_per_address: 64,
            silence_in_play: Duration::from_secs(4),
            silence_at_rest: Duration::from_secs(90),
            ends_when_empty: false,
        }
    }
}

/// What every request can see.
struct Shared {
    options: Options,
    rooms: Arc<Rooms>,
    connections: Mutex<Connections>,
}

#[derive(Default)]
struct Connections {
    total: usize,
    by_address: BTreeMap<IpAddr, usize>,
}

/// A connection's share of the limits, which is given back when this is dropped.
struct Permit {
    shared: Arc<Shared>,
    address: IpAddr,
}

impl Permit {
    fn new(shared: &Arc<Shared>, address: IpAddr) -> Option<Self> {
        let mut connections = lock(&shared.connections);
        let from_there = connections.by_address.get(&address).copied().unwrap_or(0);
        let is_crowding = from_there >= shared.options.max_per_address && !address.is_loopback();
        if is_crowding || connections.total >= shared.options.max_connections {
            return None;
        }
        connections.total += 1;
        connections.by_address.insert(address, from_there + 1);
        Some(Self { shared: shared.clone(), address })
    }
}

impl Drop for Permit {
    fn drop(&mut self) {
        let mut connections = lock(&self.shared.connections);
        connections.total -= 1;
        // An address with no connection left has no entry, so that the map cannot grow without limit.
        if let Some(count @ 2..) = connections.by_address.remove(&self.address) {
            connections.by_address.insert(self.address, count - 1);
        }
    }
}

/// A relay that has its port, and is ready to run.
pub struct Relay {
    listener: std::net::TcpListener,
    shared: Arc<Shared>,
}

impl Relay {
    /// Takes the port.
    ///
    /// # Errors
    /// If the port cannot be had, or the page's folder is not there.
    pub fn bind(mut options: Options) -> io::Result<Self> {
        options.site = options.site.map(|site| site.canonicalize()).transpose()?;
        let listener = std::net::TcpListener::bind(options.address)?;
        listener.set_nonblocking(true)?;
        options.address = listener.local_addr()?;
        let rooms = Arc::new(Rooms::new(options.max_rooms));
        Ok(Self { listener, shared: Arc::new(Shared { options, rooms, connections: Mutex::default() }) })
    }

    /// Where it listens.
    pub fn address(&self) -> SocketAddr {
        self.shared.options.address
    }

    /// Serves on this thread. It returns only if it [ends when it is empty](Options::ends_when_empty).
    ///
    /// # Errors
    /// If the system cannot watch its sockets.
    pub fn run(self) -> io::Result<()> {
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
        runtime.block_on(async {
            let listener = TcpListener::from_std(self.listener)?;
            tokio::select! {
                () = accept(listener, &self.shared) => {}
                () = until_empty(&self.shared.rooms), if self.shared.options.ends_when_empty => {}
            }
            Ok(())
        })
    }
}

async fn until_empty(rooms: &Rooms) {
    for _ in 0..CHECKS_BEFORE_FIRST_ROOM {
        if rooms.count() > 0 {
            break;
        }
        sleep(EMPTY_CHECK_INTERVAL).await;
    }
    while rooms.count() > 0 {
        sleep(EMPTY_CHECK_INTERVAL).await;
    }
}

async fn accept(listener: TcpListener, shared: &Arc<Shared>) {
    let router = Router::new().route("/", get(answer)).route("/{*name}", get(answer)).with_state(shared.clone());
    loop {
        match listener.accept().await {
            Ok((stream, from)) => match Permit::new(shared, from.ip().to_canonical()) {
                Some(permit) => _ = tokio::spawn(serve(stream, router.clone().layer(Extension(Arc::new(permit))))),
                None => refuse(stream),
            },
            // The system has run out of something, such as open files. That passes as connections close.
            Err(_) => sleep(ACCEPT_RETRY_TIME).await,
        }
    }
}

/// Answers without waiting, so that a flood of connections holds nothing.
fn refuse(stream: TcpStream) {
    let reason = Refusal::Busy.to_string();
    let length = reason.len();
    if let Ok(mut stream) = stream.into_std() {
        let response = format!(
            "HTTP/1.1 503 Service Unavailable\r\ncontent-length: {length}\r\nconnection: close\r\n\r\n{reason}"
        );
        stream.write_all(response.as_bytes()).ok();
    }
}

async fn serve(stream: TcpStream, router: Router) {
    stream.set_nodelay(true).ok();
    let mut http = hyper::server::conn::http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(REQUEST_TIME).max_buf_size(HTTP_BUFFER_BYTES);
    let connection = http.serve_connection(TokioIo::new(stream), TowerToHyperService::new(router)).with_upgrades();
    // A client that fails or stalls harms only itself.
    timeout(DOWNLOAD_TIME, connection).await.ok();
}

/// What a member's address says after the room's code.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Joining {
    version: String,
    open: bool,
}

async fn answer(
    State(shared): State<Arc<Shared>>,
    Extension(permit): Extension<Arc<Permit>>,
    name: Option<Path<String>>,
    Query(joining): Query<Joining>,
    upgrade: Result<WebSocketUpgrade, WebSocketUpgradeRejection>,
    request: Request,
) -> Response {
    let name = name.map(|Path(name)| name).unwrap_or_default();
    let Ok(upgrade) = upgrade else { return site::serve(shared.options.site.as_deref(), &name, request).await };
    let upgrade = upgrade
        .read_buffer_size(READ_BUFFER_BYTES)
        .max_frame_size(MAX_MESSAGE_BYTES)
        .max_message_size(MAX_MESSAGE_BYTES);
    upgrade.on_upgrade(async move |socket| {
        let code = name.parse::<Code>().map_err(|_| Refusal::NoSuchRoom);
        let membership = code.and_then(|code| shared.rooms.clone().join(code, &joining.version, joining.open));
        let silence = Silence { in_play: shared.options.silence_in_play, at_rest: shared.options.silence_at_rest };
        member::serve(socket, membership, silence).await;
        drop(permit);
    })
}
