//! Gives any bytes to the parser that `PARSER` names. A name that ends in `-played` also plays a little of whatever is
//! accepted, which is far slower.
#![no_main]

use quintet_content::assets::Assets;
use quintet_content::atlas::Atlas;
use quintet_content::script::Script;
use quintet_content::{Load, Problems, Rules, Source, tuning};
use quintet_core::replay::Replay;
use quintet_core::sync::random_inputs;
use quintet_core::{Game, Start};
use quintet_notlink::NotLink;
use quintet_notlink::level::Level;
use std::sync::LazyLock;

static PARSER: LazyLock<String> = LazyLock::new(|| std::env::var("PARSER").expect("PARSER is set"));

fn play<G: Load>(name: &str, source: &Source) {
    let shipped = G::FILES.get_file(tuning::FILE).and_then(|file| file.contents_utf8()).expect("it has a tuning file");
    let rules = Rules::from([(name.into(), source.clone()), (tuning::FILE.into(), Source::new("tuning", shipped))]);
    let problems = &mut Problems::default();
    if let Some(content) = G::parse(&rules, problems).filter(|_| !problems.has_errors()) {
        let mut game = G::start(&content, &Start::default());
        for input in random_inputs(G::INFO, 0).take(60) {
            game.step(&content, input, &mut Vec::new());
        }
    }
}

/// Takes the bytes as a kind, a length and a body, over and over, and gives each record its checksums.
fn sealed(mut bytes: &[u8]) -> Vec<u8> {
    let mut file = Replay::default().encode_open();
    while let [kind, length, rest @ ..] = bytes {
        let (body, rest) = rest.split_at(rest.len().min((*length).into()));
        for part in [&[*kind, body.len() as u8, 0, 0, 0], body] {
            file.extend(part);
            file.extend(crc32fast::hash(part).to_le_bytes());
        }
        bytes = rest;
    }
    file
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let source = &Source::new("fuzz", &String::from_utf8_lossy(bytes));
    let problems = &mut Problems::default();
    match PARSER.as_str() {
        "level" => _ = Level::parse(source, &Default::default(), problems),
        "level-played" => {
            Level::parse(source, &Default::default(), problems).lint(source, problems);
            play::<NotLink>("levels/fuzz.txt", source);
        }
        "assets" => _ = Assets::load(source, None, problems),
        "atlas" => _ = quintet_knight::animator::Timings::of(&Atlas::parse(source, problems)),
        "map" => _ = (quintet_snake::Snake::FORMATS[0].check)(source, &Default::default(), problems),
        "map-played" => play::<quintet_snake::Snake>("maps/fuzz.csv", source),
        "script" => {
            _ = Script::parse(source, quintet_petbuilder::Petbuilder::INFO, problems).inputs().take(999).count()
        }
        "replay" => {
            for mut replay in [bytes, &sealed(bytes)].into_iter().filter_map(|file| Replay::decode(file).ok()) {
                assert_eq!(Replay::decode(&replay.encode()).map(|again| again.seconds).as_ref(), Ok(&replay.seconds));
                replay.truncate(replay.ticks() / 2);
            }
        }
        other => panic!("there is no parser called {other}"),
    }
    problems.to_string();
});
