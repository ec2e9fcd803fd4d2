//! Feeds random bytes to the parser that `PARSER` names. With a name that ends in `-played`, it also plays a few ticks
//! of each input that the parser accepts, which is far slower.
#![no_main]

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use quintet_cart::{Cart, CartView};
use quintet_content::assets::Assets;
use quintet_content::atlas::Atlas;
use quintet_content::script::Script;
use quintet_content::{Load, Problems, Request, Rules, Source, tuning};
use quintet_core::draw::{DrawList, Transcript};
use quintet_core::replay::Replay;
use quintet_core::sync::random_inputs;
use quintet_core::{Canvas, Game, Message, Scene, Start, View, Words, language};
use quintet_knight::animator::Timings;
use quintet_notlink::NotLink;
use quintet_notlink::level::{Level, Vocabulary};
use quintet_petbuilder::Petbuilder;
use quintet_runtime::package::{self, Package};
use quintet_runtime::share::{Body, link, short_name};
use quintet_snake::Snake;
use std::path::{Component, Path};
use std::sync::LazyLock;

const TICKS_PLAYED: usize = 60;
/// Each tick of a cart can take millions of steps.
const CART_TICKS_PLAYED: usize = 4;
/// A short script can last for very many ticks.
const MAX_SCRIPT_TICKS: usize = 999;

static PARSER: LazyLock<String> = LazyLock::new(|| std::env::var("PARSER").expect("PARSER is set"));

thread_local! {
    /// Making a vocabulary parses the tuning file, which is too slow to do for each input.
    static VOCABULARY: Vocabulary = Vocabulary::default();
}

fn parse_level(source: &Source, problems: &mut Problems) -> Level {
    VOCABULARY.with(|vocabulary| Level::parse(source, vocabulary, problems))
}

/// Plays a game with its built-in tuning and one level, if the level has no errors.
fn play<G: Load>(level_name: &str, level: &Source) {
    let tuning_file = G::FILES.get_file(tuning::FILE).expect("the game has a tuning file");
    let tuning_source = Source::new("tuning", tuning_file.contents_utf8().expect("the tuning file is UTF-8"));
    let rules = Rules::from([(level_name.into(), level.clone()), (tuning::FILE.into(), tuning_source)]);
    let mut problems = Problems::default();
    let Some(content) = G::parse(&rules, &mut problems) else { return };
    if problems.has_errors() {
        return;
    }
    let mut game = G::start(&content, &Start::default());
    for input in random_inputs(G::INFO, 0).take(TICKS_PLAYED) {
        game.step(&content, input, &mut Vec::new());
    }
}

/// Plays and draws a cart, if its script has no errors.
fn play_cart(script: &Source, problems: &mut Problems) {
    let Some(content) = Cart::parse(&Rules::from([("main.rhai".into(), script.clone())]), problems) else { return };
    let mut game = Cart::start(&content, &Start::default());
    let mut view = CartView::new(&game, &content, Default::default());
    let mut list = DrawList::default();
    for input in random_inputs(Cart::INFO, 0).take(CART_TICKS_PLAYED) {
        let mut events = Vec::new();
        game.step(&content, input, &mut events);
        view.update(&game, &content, &events);
        let text = &mut Transcript::default();
        view.draw(&game, &content, &Scene::plain(Cart::INFO), &mut Canvas::new(&mut list, text, Cart::INFO.size));
        game.script_error(&content);
    }
    assert!(quintet_core::sync::is_finite(&game));
}

/// Reads a file as a mod's Russian and, from its middle on, as its English. Then translates each id that it may have.
fn translate_all(source: &Source) {
    let text = &source.text;
    let english = &text[text.floor_char_boundary(text.len() / 2)..];
    let words = Words::in_languages(vec![[("en".into(), english.into()), ("ru".into(), text.clone())].into()]);
    Words::errors(text);
    for id in text.lines().filter_map(|line| line.split([' ', '=']).next()) {
        words.translate_into("ru", &Message::id(id.to_owned()).with("count", text.len()));
    }
    if let Some(tag) = language::parse_tag(text) {
        assert_eq!(language::parse_tag(&tag), Some(tag));
    }
}

/// Random bytes almost never pass a replay's checksums. This reads the bytes as records, each with a kind, a length
/// and a body, and makes a replay file of them with correct checksums.
fn with_checksums(mut bytes: &[u8]) -> Vec<u8> {
    let mut file = Replay::default().encode_open();
    while let [kind, length, rest @ ..] = bytes {
        let (body, rest) = rest.split_at(rest.len().min(usize::from(*length)));
        let mut header = vec![*kind];
        header.extend((body.len() as u32).to_le_bytes());
        for part in [header.as_slice(), body] {
            file.extend(part);
            file.extend(crc32fast::hash(part).to_le_bytes());
        }
        bytes = rest;
    }
    file
}

/// A replay that decodes must keep its inputs when it is encoded and decoded again.
fn check_replay(file: &[u8]) {
    let Ok(mut replay) = Replay::decode(file) else { return };
    let seconds = Replay::decode(&replay.encode()).map(|decoded| decoded.seconds);
    assert_eq!(seconds.as_ref(), Ok(&replay.seconds));
    replay.truncate(replay.ticks() / 2);
}

/// Random bytes almost never pass a link's checksum. This makes a link that holds exactly these bytes.
fn link_of(bytes: &[u8]) -> String {
    let packed = miniz_oxide::deflate::compress_to_vec(bytes, 0);
    let data = URL_SAFE_NO_PAD.encode([&crc32fast::hash(&packed).to_le_bytes(), packed.as_slice()].concat());
    format!("#play1.{}.{data}", data.len())
}

fn check_names(package: &Package) {
    for name in package.entries().keys() {
        assert!(Path::new(name).components().all(|part| matches!(part, Component::Normal(_))), "{name:?}");
    }
}

/// A link that decodes must hold the same when it is encoded again, and name no path outside its folder.
fn check_link(text: &str) {
    let Ok(shared) = link::decode(text) else { return };
    assert!(package::is_safe(&short_name(&shared.name)));
    if let Body::Mod(package) = &shared.body {
        check_names(package);
    }
    let again = link::encode("", &shared).and_then(|link| link::decode(&link));
    assert_eq!(again.ok(), Some(shared));
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let source = &Source::new("fuzz", &String::from_utf8_lossy(bytes));
    let problems = &mut Problems::default();
    match PARSER.as_str() {
        "level" => _ = parse_level(source, problems),
        "level-played" => {
            parse_level(source, problems).lint(source, problems);
            play::<NotLink>("levels/fuzz.txt", source);
        }
        "assets" => _ = Assets::load(source, None, problems),
        "atlas" => _ = Timings::of(&Atlas::parse(source, problems)),
        "map" => {
            for format in Snake::FORMATS {
                (format.check)(source, &Request::default(), problems);
            }
        }
        "map-played" => play::<Snake>("maps/fuzz.csv", source),
        "script" => {
            let script = Script::parse(source, Petbuilder::INFO, &[], problems);
            script.inputs().take(MAX_SCRIPT_TICKS).for_each(drop);
        }
        "words" => translate_all(source),
        "cart" => play_cart(source, problems),
        "replay" => {
            check_replay(bytes);
            check_replay(&with_checksums(bytes));
        }
        "link" => {
            check_link(&source.text);
            check_link(&link_of(bytes));
        }
        "zip" => Package::from_zip(bytes).iter().for_each(check_names),
        other => panic!("there is no parser called {other}"),
    }
    // Printing the problems must not panic either.
    problems.to_string();
});
