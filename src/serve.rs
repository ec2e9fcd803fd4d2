//! `serve`: runs the relay.

use crate::args::ServeArgs;
use anyhow::{Context, Result, ensure};
use quintet_net::relay::{Options, Relay, usual_site};
use std::net::SocketAddr;

pub fn run(args: ServeArgs) -> Result<()> {
    if let Some(site) = &args.site {
        ensure!(site.is_dir(), "{} is not a folder: `make web` builds the page in target/site", site.display());
    }
    let address = SocketAddr::new(args.bind, args.port);
    let options = Options {
        address,
        site: args.site.or_else(usual_site),
        max_rooms: args.max_rooms,
        max_connections: args.max_connections,
        max_per_address: args.max_per_address,
        ..Options::default()
    };
    let site = options.site.clone();
    let relay = Relay::bind(options).with_context(|| format!("cannot listen on {address}"))?;

    println!("ws://{}", relay.address());
    if !args.bind.is_loopback() {
        eprintln!("quintet: the relay is open to the network");
    }
    if let Some(site) = site {
        eprintln!("quintet: serving {} at http://{}/", site.display(), relay.address());
    }
    Ok(relay.run()?)
}
