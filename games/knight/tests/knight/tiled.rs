//! Each of Tiled's features is honoured, harmless, or named in a message.

use base64::Engine;
use quintet_content::{Problems, Request, load};
use quintet_core::{Rect, ivec2};
use quintet_knight::Knight;
use quintet_knight::level::{Level, Role, Tile};
use std::io::Write;

const TILESET: &str = r#"<tileset firstgid="1" tilewidth="64" tileheight="64"><tile id="1" type="spikes"/>
    <tile id="2" type="flask"><properties><property name="price" value="7"/></properties></tile></tileset>"#;
const FLOOR: &str = r#"<layer name="floor"><data encoding="csv">0,0,0,0,0,0,0,0,0,0,0,0,1,1,1,1</data></layer>"#;

/// A map of four cells by four with a start, and with some more in it.
fn map(inside: &str) -> String {
    format!(
        r#"<map width="4" height="4" tilewidth="64" tileheight="64">{TILESET}{inside}
        <objectgroup><object id="1" type="start" x="32" y="192"/></objectgroup></map>"#
    )
}

/// The first of some files as a level, and all that was said of it.
fn open_with(files: &[(&str, &str)]) -> (Option<Level>, String) {
    let (folder, mut problems) = (tempfile::tempdir().unwrap(), Problems::default());
    for (name, text) in files {
        let path = folder.path().join(name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, text).unwrap();
    }
    let request = Request { file: Some(folder.path().join(files[0].0)), ..Request::default() };
    let level = load::<Knight>(&request, &mut problems).map(|mut loaded| loaded.content.levels.remove(0));
    (level, problems.list().iter().map(|problem| &*problem.message).collect::<Vec<_>>().join("\n"))
}

fn open(text: &str) -> (Option<Level>, String) {
    open_with(&[("map.tmx", text)])
}

fn objects(objects: &str) -> String {
    map(&format!("<objectgroup>{objects}</objectgroup>"))
}

fn packed(cells: &[u32], compression: &str) -> String {
    let bytes: Vec<u8> = cells.iter().flat_map(|cell| cell.to_le_bytes()).collect();
    let mut packed = Vec::new();
    match compression {
        "zlib" => flate2::write::ZlibEncoder::new(&mut packed, Default::default()).write_all(&bytes).unwrap(),
        "gzip" => flate2::write::GzEncoder::new(&mut packed, Default::default()).write_all(&bytes).unwrap(),
        "zstd" => ruzstd::encoding::compress(&bytes[..], &mut packed, ruzstd::encoding::CompressionLevel::Fastest),
        _ => packed = bytes,
    }
    let text = base64::prelude::BASE64_STANDARD.encode(packed);
    format!(r#"<layer><data encoding="base64" compression="{compression}">\n {text}\n</data></layer>"#)
        .replace("\\n", "\n")
}

#[test]
fn every_encoding_gives_the_same_tiles_and_a_short_layer_is_refused() {
    let cells = [[0; 4], [0; 4], [0; 4], [1; 4]].concat();
    for compression in ["", "zlib", "gzip", "zstd"] {
        assert_eq!(open(&map(&packed(&cells, compression))), open(&map(FLOOR)), "{compression}");
        assert_eq!(
            open(&map(&packed(&cells[1..], compression))),
            (None, "this layer has 15 cells: expected 16".into())
        );
    }
    let elements = format!("<layer><data>{}{}</data></layer>", "<tile/>".repeat(12), r#"<tile gid="1"/>"#.repeat(4));
    assert_eq!(open(&map(&elements)), open(&map(FLOOR)));
}

#[test]
fn an_object_lies_where_tiled_draws_it() {
    let cases = [
        (r#"x="64" y="64" width="64" height="32"/>"#, Rect::new(64.0, 64.0, 64.0, 32.0)),
        (r#"x="64" y="64" width="64" height="32" rotation="90"/>"#, Rect::new(32.0, 64.0, 32.0, 64.0)),
        (r#"x="64" y="128" gid="1" width="0" height="0"/>"#, Rect::new(64.0, 64.0, 64.0, 64.0)),
        (r#"x="224" y="64" width="64" height="32"/>"#, Rect::new(224.0, 64.0, 32.0, 32.0)),
        (r#"x="64" y="128" gid="1"/>"#, Rect::new(64.0, 64.0, 64.0, 64.0)),
        (
            r#"x="64" y="128" gid="2147483649" width="32" height="32" rotation="180"/>"#,
            Rect::new(32.0, 128.0, 32.0, 32.0),
        ),
        (r#"x="64" y="64"><polygon points="0,0 -20,10 30,50"/></object>"#, Rect::new(44.0, 64.0, 50.0, 50.0)),
    ];
    for (rest, area) in cases {
        let (level, said) = open(&objects(&format!(r#"<object id="2" type="coin" {rest}"#)));
        assert_eq!((level.unwrap().things[0].area, &*said), (area, ""), "{rest}");
    }
    let centred = objects(r#"<object id="2" type="coin" x="64" y="64" gid="1"/>"#).replace(
        r#"<tileset firstgid="1" tilewidth="64" tileheight="64">"#,
        r#"<tileset firstgid="1" tilewidth="64" tileheight="64" objectalignment="center"><tileoffset x="4" y="-2"/>"#,
    );
    assert_eq!(open(&centred).0.unwrap().things[0].area, Rect::new(36.0, 30.0, 64.0, 64.0));
}

#[test]
fn an_object_inherits_from_its_template_and_its_tile() {
    let tileset = TILESET.replace(r#" firstgid="1""#, "");
    let xml = r#"<template><tileset firstgid="5" source="../things.tsx"/><object gid="7" name="Tonic"/></template>"#;
    let json =
        r#"{"type":"template","tileset":{"firstgid":5,"source":"../things.tsx"},"object":{"gid":7,"name":"Tonic"}}"#;
    for template in [xml, json] {
        let text = objects(
            r#"<object id="2" template="parts/t" x="64" y="128"/>
            <object id="3" template="parts/t" x="64" y="128"><properties><property name="Price" value="9"/></properties></object>"#,
        );
        let (level, said) = open_with(&[("map.tmx", &text), ("parts/t", template), ("things.tsx", &tileset)]);
        let things = level.unwrap_or_else(|| panic!("{said}")).things;
        let flask = |price| Role::Ware { ware: quintet_knight::Ware::Flask, price };
        assert_eq!((things[0].role, &*things[0].name, things[1].role), (flask(7), "Tonic", flask(9)));
    }
}

#[test]
fn what_is_hidden_is_left_out_and_named() {
    let hidden = [
        FLOOR.replace("<layer", r#"<layer visible="0""#),
        FLOOR.replace("<layer", r#"<layer opacity="0""#),
        format!(r#"<group visible="0">{FLOOR}</group>"#),
        r#"<objectgroup><object id="2" type="coin" visible="0"/></objectgroup>"#.into(),
    ];
    for inside in hidden {
        let (level, said) = open(&map(&inside));
        assert!(level == open(&map("")).0 && said.contains("is hidden, so it is left out"), "{inside}: {said}");
    }
}

#[test]
fn a_layers_offset_moves_its_tiles() {
    let level =
        open(&map(&format!(r#"<group offsety="-128">{}</group>"#, FLOOR.replace("<layer", r#"<layer offsety="64""#))))
            .0
            .unwrap();
    assert_eq!([2, 3].map(|row| level.tile(ivec2(0, row))), [Tile::Stone, Tile::Air]);
}

#[test]
fn objects_with_no_id_or_the_same_one_are_told_apart() {
    let level = open(&objects(r#"<object type="coin"/><object type="coin"/><object id="1" type="coin"/>"#)).0.unwrap();
    assert_eq!(std::collections::BTreeSet::from_iter(level.things.iter().map(|thing| thing.id)).len(), 4);
}

#[test]
fn what_cannot_play_as_it_is_shown_gets_a_warning() {
    let layer = |attributes: &str| map(&FLOOR.replace("<layer", &format!("<layer {attributes}")));
    let vent = |name: &str, value: &str| {
        objects(&format!(
            r#"<object type="vent"><properties><property name="{name}" value="{value}"/></properties></object>"#
        ))
    };
    let cases = [
        (layer(r#"offsety="-20""#), "rounded to whole tiles"),
        (layer(r#"offsetx="64""#), "lie outside the map"),
        (layer(r#"parallaxx="0.5""#), "Parallax Factor"),
        (map(r#"<imagelayer name="sky"/>"#), "is not drawn"),
        (map(&FLOOR.replace(",1<", ",1073741826<")), "spikes always plays upright"),
        (map(FLOOR).replace(r#"1" tilewidth="64""#, r#"1" tilewidth="128""#), "is not drawn on exactly one cell"),
        (
            map(FLOOR)
                .replace(r#"<tile id="1""#, r#"<tile id="0"><objectgroup><object/></objectgroup></tile><tile id="1""#),
            "collision shapes",
        ),
        (
            objects(r#"<object type="exit" x="99" y="99" width="9" height="9" rotation="30"/>"#),
            "the upright rectangle round it",
        ),
        (objects(&format!(r#"<object type="tablet" name="{}"/>"#, "a".repeat(601))), "cut at the limit of 600"),
        (map(&FLOOR.replace(",1<", ",40<")).replace("<tileset", r#"<tileset tilecount="3""#), "is not in its tileset"),
        (map(r#"<tileset firstgid="9" source="typo/tiles.tsx"/>"#), "built-in maps/tiles.tsx is used in its place"),
        (objects(r#"<object type="tablt"><text>Hello</text></object>"#), "did you mean tablet?"),
        (objects(r#"<object type="door"><point/></object>"#), "holds nothing back"),
        (objects(r#"<object type="vent" gid="3" y="64"/>"#), "it belongs on a ware"),
        (vent("on", "1,5"), "with a point before any decimals"),
        (vent("of", "1"), "the property of is not used; did you mean"),
        (vent("price", "1"), "it belongs on a ware"),
    ];
    for (text, cause) in cases {
        let (level, said) = open(&text);
        assert!(level.is_some() && said.contains(cause), "{cause}: {said}");
    }
}

#[test]
fn what_cannot_play_at_all_is_refused_with_its_cure() {
    let whole = |attributes: &str| map("").replace("<map", &format!("<map {attributes}"));
    let cases = [
        (whole(r#"infinite="1""#), "untick Infinite"),
        (whole(r#"orientation="isometric""#), "set its Orientation"),
        (map(&FLOOR.replace(",1<", ",3<")), "put it on an object layer"),
        (objects(r#"<object gid="2" y="64"/>"#), "is painted on a tile layer"),
        (objects("<object/>"), "has no class"),
        (objects(r#"<object template="gone.tx"/>"#), "the template gone.tx is not there"),
        (map(r#"<tileset firstgid="9" source="gone.tsx"/>"#), "the tileset gone.tsx is not there"),
        (map(r#"<properties><property name="next" value="map.tmx"/></properties>"#), "go round in a circle"),
        (map(&format!("{}{}", "<group>".repeat(9999), "</group>".repeat(9999))), "deeper than the limit of 64"),
        (map(&r#"<layer width="2048" height="2048"/>"#.repeat(33)), "the limit of 32 layers"),
    ];
    for (text, cure) in cases {
        let (level, said) = open(&text);
        assert!(level.is_none() && said.contains(cure), "{cure}: {said}");
    }
}
