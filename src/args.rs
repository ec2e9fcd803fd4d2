//! The command line.

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::error::ErrorKind;
use clap::{CommandFactory, Parser, Subcommand};
use quintet_content::Request;
use quintet_core::language;
use quintet_core::replay::MAX_TICKS;
use quintet_net::relay::Options;
use quintet_net::{AddressError, RelayAddress, RoomAddress};
use quintet_runtime::{Cartridge, LoadedGame};
use std::net::IpAddr;
use std::path::PathBuf;

/// Small games on one small engine. With no command, opens the launcher.
#[derive(Parser)]
#[command(name = "quintet", version, after_help = "QUINTET_HOME replaces the per-user data folder.")]
pub struct Args {
    #[command(subcommand)]
    pub command: Option<Command>,
    /// The language, such as fr or ja [default: that of the settings in a window, and otherwise English]
    #[arg(long, global = true, value_name = "TAG", value_parser = parse_language)]
    pub lang: Option<String>,
}

#[derive(Subcommand)]
pub enum Command {
    /// Open a game in a window
    Play(PlayArgs),
    /// Play with no window or sound, and print a JSON report
    Run(RunArgs),
    /// Let the human-like bot play many runs, and print its wins, minutes and deaths
    Balance(BalanceArgs),
    /// Run the relay for online play, and serve the page
    Serve(ServeArgs),
    /// Show a replay
    Replay(ReplayArgs),
    /// Open the level editor on a level of NotLink, Knight or Snake
    Edit {
        /// The level. If it does not exist, its extension says whose it is: .txt, .tmx or .csv
        file: PathBuf,
        /// A folder or zip whose files replace the built-in ones of the same name; may be repeated, and later ones win
        #[arg(long = "mod", value_name = "PATH")]
        mods: Vec<PathBuf>,
        /// The assets file [default: assets.txt beside the level or one folder up]
        #[arg(long, value_name = "FILE")]
        assets: Option<PathBuf>,
    },
    /// Say what is wrong with a mod, or with any file that a game reads
    Check {
        /// The files, whatever they are named, links, and the folders or zips of mods and carts
        #[arg(required = true, value_name = "FILE")]
        files: Vec<PathBuf>,
        /// Print one JSON object for each file
        #[arg(long)]
        json: bool,
        /// The assets file that NotLink levels are checked against
        #[arg(long, value_name = "FILE")]
        assets: Option<PathBuf>,
        /// The game that they are for [default: the one that they are most like]
        #[arg(long, value_parser = game_parser(), ignore_case = true)]
        game: Option<Cartridge>,
    },
    /// Write a copy of a game's content to change, or a small cart to start from
    New {
        /// The game
        #[arg(value_parser = game_parser(), ignore_case = true)]
        game: Cartridge,
        /// Where to write it. No file there is overwritten
        #[arg(value_name = "DIR")]
        folder: PathBuf,
    },
    /// Write a mod or cart as one zip. Files that the game does not use are left out
    Pack {
        /// The mod or cart
        #[arg(value_name = "DIR")]
        folder: PathBuf,
        /// The zip
        #[arg(value_name = "FILE.zip")]
        zip: PathBuf,
        /// The game that it is for [default: the one that it is most like]
        #[arg(long, value_parser = game_parser(), ignore_case = true)]
        game: Option<Cartridge>,
    },
    /// Print a link that holds a level, map, replay, mod or cart
    Share {
        #[command(flatten)]
        subject: SubjectArgs,
        /// The address of the page that opens it [default: the relay in Settings, else that of `quintet serve`]
        #[arg(long, value_name = "URL")]
        page: Option<RelayAddress>,
        /// Write the link to a file, where it may be longer
        #[arg(long, value_name = "FILE.quintet")]
        out: Option<PathBuf>,
    },
    /// Write a level, mod or cart as a website that any static host serves
    Site {
        #[command(flatten)]
        subject: SubjectArgs,
        /// A new folder, or a zip
        out: PathBuf,
        /// The folder of Quintet's own page [default: site beside the program]
        #[arg(long, value_name = "DIR")]
        site: Option<PathBuf>,
    },
    /// Write all of your data as one zip
    Export {
        /// The zip
        #[arg(value_name = "FILE.zip")]
        file: PathBuf,
    },
    /// Add an exported zip to your data, and keep what is there
    Import {
        /// The zip
        #[arg(value_name = "FILE.zip")]
        file: PathBuf,
    },
}

#[derive(clap::Args)]
pub struct GameArgs {
    /// The game
    #[arg(value_parser = game_parser(), ignore_case = true)]
    pub game: Cartridge,
    /// A level or map to play at once, a cart's folder or zip, or a link that holds one of those
    file: Option<PathBuf>,
    /// The random seed [default: 0 for run and balance, a new one for each play]
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// Another mode of the game
    #[arg(long, value_name = "NAME")]
    mode: Option<String>,
    /// A folder or zip whose files replace the built-in ones of the same name; may be repeated, and later ones win
    #[arg(long = "mod", value_name = "PATH")]
    mods: Vec<PathBuf>,
    /// NotLink's assets file [default: assets.txt beside the level or one folder up]
    #[arg(long, value_name = "FILE")]
    assets: Option<PathBuf>,
    /// Override one tuning value; may be repeated
    #[arg(long, value_name = "KEY=VALUE")]
    set: Vec<String>,
    /// Write the replay
    #[arg(long, value_name = "FILE")]
    pub record: Option<PathBuf>,
    /// How many seats the run has
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..))]
    players: Option<u8>,
}

#[derive(clap::Args)]
pub struct PlayArgs {
    #[command(flatten)]
    pub game: GameArgs,
    /// Take a seat in the room ws://HOST:PORT/CODE. The first to arrive opens it
    #[arg(long, value_name = "URL", value_parser = parse_room)]
    pub online: Option<RoomAddress>,
}

#[derive(clap::Args)]
pub struct ReplayArgs {
    /// The replay, or a link that holds one
    pub file: PathBuf,
    /// Play it with no window, print the report, and fail if it no longer matches or is cut short
    #[arg(long)]
    pub verify: bool,
    /// Play it with no window, and save its last frame
    #[arg(long, value_name = "FILE.png")]
    pub shot: Option<PathBuf>,
    #[command(flatten)]
    pub clip: ClipArgs,
    /// A folder or zip with the art and sound that it was played with; may be repeated
    #[arg(long = "mod", value_name = "PATH")]
    pub mods: Vec<PathBuf>,
    /// The NotLink assets file that it was played with
    #[arg(long, value_name = "FILE")]
    pub assets: Option<PathBuf>,
}

/// What `share` and `site` hand out.
#[derive(clap::Args)]
pub struct SubjectArgs {
    /// A level, map or replay, or the folder or zip of a mod or cart
    pub file: PathBuf,
    /// A replay that wins the level, to go with it [default: your best clear of it]
    #[arg(long, value_name = "REPLAY")]
    pub clear: Option<PathBuf>,
    /// The game that it is for [default: the one that it is most like]
    #[arg(long, value_parser = game_parser(), ignore_case = true)]
    pub game: Option<Cartridge>,
}

#[derive(clap::Args)]
pub struct ServeArgs {
    /// The port, or 0 for any that is free
    #[arg(long, value_name = "N", default_value_t = Options::default().address.port())]
    pub port: u16,
    /// The address to listen on. 0.0.0.0 opens it to the network
    #[arg(long, value_name = "ADDRESS", default_value_t = Options::default().address.ip(), value_parser = parse_ip_address)]
    pub bind: IpAddr,
    /// The folder of the page [default: site beside the program, if it is there]
    #[arg(long, value_name = "DIR")]
    pub site: Option<PathBuf>,
    /// The most rooms
    #[arg(long, value_name = "N", default_value_t = Options::default().max_rooms)]
    pub max_rooms: usize,
    /// The most connections
    #[arg(long, value_name = "N", default_value_t = Options::default().max_connections)]
    pub max_connections: usize,
    /// The most connections from one other machine
    #[arg(long, value_name = "N", default_value_t = Options::default().max_per_address)]
    pub max_per_address: usize,
}

#[derive(clap::Args)]
pub struct RunArgs {
    #[command(flatten)]
    pub game: GameArgs,
    /// Take a seat in the room ws://HOST:PORT/CODE, and report the state that all have confirmed
    #[arg(long, value_name = "URL", value_parser = parse_room)]
    pub online: Option<RoomAddress>,
    /// An input script: on each line a count of ticks, then the actions held. Give one for each seat, in order
    #[arg(long, value_name = "FILE")]
    pub input: Vec<PathBuf>,
    /// Let the game's own player play each seat
    #[arg(long, conflicts_with = "input")]
    pub bot: bool,
    /// With --bot: play as slowly and imprecisely as a person, with errors that follow the seed
    #[arg(long, requires = "bot")]
    pub human: bool,
    /// Stop after N ticks [default: the script's length, else 600, or two hours with --bot]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(..=MAX_TICKS as i64))]
    pub ticks: Option<u32>,
    /// Print a report after every tick
    #[arg(long)]
    pub trace: bool,
    /// Save the last frame
    #[arg(long, value_name = "FILE.png")]
    pub shot: Option<PathBuf>,
}

#[derive(clap::Args)]
#[command(mut_arg("record", |record| record.hide(true)))]
pub struct BalanceArgs {
    #[command(flatten)]
    pub game: GameArgs,
    /// How many runs to play. Their seeds count up from --seed
    #[arg(long, value_name = "N", default_value_t = 20, value_parser = clap::value_parser!(u32).range(1..=10_000))]
    pub seeds: u32,
    /// Give up on a run after N ticks [default: two hours]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(..=MAX_TICKS as i64))]
    pub ticks: Option<u32>,
}

#[derive(clap::Args)]
pub struct ClipArgs {
    /// Export a clip of it
    #[arg(long, value_name = "OUT.gif", group = "export", conflicts_with_all = ["verify", "shot"])]
    pub gif: Option<PathBuf>,
    /// Export twelve evenly spaced frames of it, as one picture
    #[arg(long, value_name = "OUT.png", group = "export", conflicts_with_all = ["verify", "shot"])]
    pub sheet: Option<PathBuf>,
    /// Play the cutscenes in what is exported
    #[arg(long, requires = "export")]
    pub cutscenes: bool,
    /// Where the clip begins: a tick, or a time such as 12.5s or 1:30
    #[arg(long, value_name = "T", requires = "export", value_parser = parse_tick)]
    pub from: Option<u32>,
    /// Where it ends [default: at the replay's end]
    #[arg(long, value_name = "T", requires = "export", value_parser = parse_tick)]
    pub to: Option<u32>,
    /// The width of a frame, in pixels
    #[arg(long, value_name = "N", requires = "export", default_value_t = 640, value_parser = clap::value_parser!(u32).range(16..=2048))]
    pub width: u32,
}

/// Reads a tick, as `750`, or a time, as `12.5s` or `1:30`.
fn parse_tick(text: &str) -> Result<u32, &'static str> {
    let seconds = |text: &str| text.parse().ok().filter(|seconds| (0.0..=86_400.0).contains(seconds));
    let time = match text.split_once(':') {
        Some((minutes, rest)) => {
            seconds(minutes).zip(seconds(rest)).map(|(minutes, rest): (f32, f32)| minutes * 60.0 + rest)
        }
        None => text.strip_suffix('s').and_then(seconds),
    };
    time.map(quintet_core::ticks)
        .or(text.parse().ok())
        .ok_or("expected a tick such as 750, or a time such as 12.5s or 1:30")
}

fn parse_room(text: &str) -> Result<RoomAddress, AddressError> {
    RoomAddress::parse(text, None)
}

fn parse_ip_address(text: &str) -> Result<IpAddr, std::net::AddrParseError> {
    if text.eq_ignore_ascii_case("localhost") { Ok(std::net::Ipv4Addr::LOCALHOST.into()) } else { text.parse() }
}

/// Ends the program with the status for bad usage.
pub fn refuse_usage(reason: String) -> ! {
    Args::command().error(ErrorKind::InvalidValue, reason).exit()
}

fn game_parser() -> impl TypedValueParser<Value = Cartridge> {
    let ids = quintet::cartridges().into_iter().map(|cartridge| cartridge.info.id);
    PossibleValuesParser::new(ids).try_map(|id| {
        quintet::cartridges()
            .into_iter()
            .find(|cartridge| cartridge.info.id.eq_ignore_ascii_case(&id))
            .ok_or("no such game")
    })
}

impl GameArgs {
    pub fn request(&self) -> Request {
        Request {
            file: self.file.clone(),
            mods: self.mods.clone(),
            assets: self.assets.clone(),
            set: self.set.clone(),
            ..Request::default()
        }
    }

    /// The number of seats, if it was given. More than the game has ends the program as bad usage.
    pub fn seats(&self) -> Option<u8> {
        let info = self.game.info;
        if self.players > Some(info.max_seats()) {
            refuse_usage(format!("--players is at most {} for {}", info.max_seats(), info.title));
        }
        self.players
    }

    /// Ends the program as bad usage if the content is for fewer players, as a cart may be.
    pub fn require_seats(&self, loaded: &dyn LoadedGame, seats: u8) {
        let most = loaded.max_seats(&self.mode());
        if seats > most {
            refuse_usage(format!(
                "this would have {seats} players, and the most for this {} is {most}",
                self.game.info.id
            ));
        }
    }

    /// Ends the program as bad usage, unless the game and its mode can be played online.
    pub fn require_online(&self) {
        let info = self.game.info;
        if info.max_seats() == 1 {
            refuse_usage(format!("{} is for one player, so it cannot be played online", info.title));
        } else if !info.plays_online(&self.mode()) {
            refuse_usage(format!(
                "the mode {} is too large to be played online: play it on one machine with --players",
                self.mode()
            ));
        }
    }

    /// The mode, or nothing. One that the game lacks ends the program as bad usage.
    pub fn mode(&self) -> String {
        let info = self.game.info;
        let mode = self.mode.clone().unwrap_or_default().to_lowercase();
        if !mode.is_empty() && !info.modes.contains(&mode.as_str()) {
            let modes = if info.modes.is_empty() {
                "it has no modes".into()
            } else {
                format!("its modes are {}", info.modes.join(", "))
            };
            refuse_usage(format!("{} has no mode {mode}: {modes}", info.title));
        }
        mode
    }
}

fn parse_language(text: &str) -> Result<String, &'static str> {
    language::parse_tag(text).ok_or("expected a language's tag, such as fr, ja or pt-BR")
}

/// Ends the program as bad usage if `--lang` names a language that neither a game nor its mods have.
pub fn require_language(loaded: &dyn LoadedGame) {
    let words = &loaded.sheet().words;
    if let [asked] = &language::preferred()[..]
        && language::choose(words.languages()).is_none()
    {
        refuse_usage(format!(
            "there are no words in {asked}: choose from {}",
            Vec::from_iter(words.languages()).join(", ")
        ));
    }
}
