//! What the level editor can place.

use quintet_content::editing::{Editable, Record};
use quintet_content::{Problems, Request, Source, load};
use quintet_notlink::NotLink;
use quintet_notlink::level::{GRAMMAR, Level};
use std::collections::BTreeSet;

#[test]
fn the_editor_offers_every_kind_of_record_and_each_is_well_formed() {
    let mut problems = Problems::default();
    let loaded = load::<NotLink>(&Request::default(), &mut problems).unwrap();
    let swatches = NotLink::palette(&loaded).into_iter().flat_map(|group| group.swatches);
    let settings = NotLink::level_settings().into_iter().map(|setting| setting.record);
    let records: Vec<_> = swatches.map(|swatch| swatch.record).chain(settings).collect();
    let offered: BTreeSet<_> = records.iter().map(Record::keyword).collect();
    assert_eq!(offered, GRAMMAR.keywords.iter().copied().collect::<BTreeSet<_>>());
    for record in records {
        let line = record.words().join(" ");
        let source = Source::new("test.txt", &format!("{}\n{line}", crate::PLAYER));
        Level::parse(&source, &loaded.content.vocabulary, &mut problems);
        assert!(!problems.has_errors(), "{line}: {problems}");
    }
}
