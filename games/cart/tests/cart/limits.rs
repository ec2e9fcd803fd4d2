//! A cart is somebody else's code.

use crate::{error_of, first_error, script, trial};
use quintet_cart::Cart;

/// Half of what a page has.
const STACK_BYTES: usize = 512 << 10;

fn on_a_small_stack(test: impl FnOnce() + Send + 'static) {
    std::thread::Builder::new().stack_size(STACK_BYTES).spawn(test).unwrap().join().unwrap();
}

#[test]
fn a_script_has_no_files_network_clock_or_way_to_run_other_code() {
    for step in ["import \"other\";", "timestamp();", "sleep(1);", "eval(\"1\");", "open_file(\"a\");", "Fn(\"x\");"] {
        assert!(first_error(&script("", step, "")).starts_with("main.rhai:2: error"), "{step}");
    }
}

#[test]
fn endless_work_and_growth_stop_at_a_named_limit() {
    let cases = [
        ("loop {}", "steps"),
        ("for i in 0..9223372036854775807 {}", "steps"),
        ("let a = range(0, 200000); loop { let b = a; b[0] = 1; }", "steps"),
        ("let a = range(0, 200000); loop { a.contains(-1); }", "steps"),
        ("let a = range(0, 100000); loop { a.contains({ a[0] = 1; 0 }); }", "steps"),
        ("let a = range(0, 200000); loop { a.insert(0, a.shift()); }", "steps"),
        (
            "let m = #{ size: 9, rows: [], a: [#{ x: 0, y: 0 }] }; m.a.pad(99999, 0); loop { m.a[0].slide(m, \"\"); }",
            "steps",
        ),
        ("let m = #{}; for i in 0..999999 { m[`${-i}`] = 1; }", "steps"),
        ("collisions(range(0, 9000).map(|i| #{ x: 0, y: 0, r: 1 }));", "steps"),
        ("let a = [1]; loop { a += a; }", "memory limit"),
        ("let a = [1]; loop { a = [a, a]; }", "memory limit"),
        ("let s = \"x\"; loop { s += s; }", "memory limit"),
        ("let a = []; a.pad(9999999999, 0);", "memory limit"),
        ("range(0, 1, 1e-300);", "memory limit"),
        ("this[`${ticks()}`] = range(0, 20000);", "the state is too large"),
        ("loop { shake(1); }", "sounds and effects"),
    ];
    for (step, limit) in cases {
        let error = first_error(&script("", step, ""));
        assert!(error.starts_with("main.rhai:2: error") && error.contains(limit), "{step}: {error}");
    }
    assert!(first_error(&script("", "", "loop { circle(1, 1, 1, \"red\"); }")).contains("20000 shapes"));
    assert!(first_error(&format!("{}const A = loop {{}};", script("", "", ""))).contains("steps"));
    assert!(first_error(&" ".repeat(300_000)).contains("256 KiB"));
}

#[test]
fn no_depth_of_calls_or_data_overflows_the_stack() {
    on_a_small_stack(|| {
        let functions = "
            fn plain() { plain() }
            fn sorted(a, b) { [1, 2].sort(sorted) }
            fn mapped(x) { [1].map(mapped) }
            fn indexed() { [1][indexed()] }
            fn burrow() { this.a = #{ a: #{} }; this.a.a.burrow(); }";
        let cases = [
            "plain();",
            "sorted(1, 2);",
            "mapped(1);",
            "indexed();",
            "this.burrow();",
            "let f = |f| f.call(f); f.call(f);",
            "let a = []; loop { a = [a]; }",
            "let a = [0]; loop { a.push([a.pop()]); }",
            "let f = || 1; loop { f = || f; }",
            "this.a = [this.a];",
        ];
        for step in cases {
            let error = first_error(&(script("", step, "") + functions));
            assert!(error.contains("deeper than the limit"), "{step}: {error}");
        }
    });
}

#[test]
fn no_depth_of_text_overflows_the_stack() {
    on_a_small_stack(|| {
        let openings =
            ["(", "[", "{", "!", "- ", "#{a:", "`${", "|| ", "a.", "a[", "1+", "2**", "f(", "if a {} else ", "loop {"];
        for opening in openings.into_iter().chain(["switch 1 { 1 => ", "a ?? return ", "for a in ", "let a = {"]) {
            let error = first_error(&script("", &format!("{}1", opening.repeat(10_000)), ""));
            assert!(error.contains("deeper than the limit"), "{opening}: {error}");
        }
    });
}

#[test]
fn sharing_memory_does_not_change_where_a_script_is_stopped() {
    let step =
        "this.rounds = 0; for i in 0..ticks() * 40 { let copy = this.list; this.list[0] = i; this.rounds += 1; }";
    let mut played = trial(&script("let row = range(0, 100); this.list = []; this.list.pad(100, row);", step, ""));
    while error_of(&played).is_none() {
        let mut restored: Cart = postcard::from_bytes(&postcard::to_stdvec(&played.game).unwrap()).unwrap();
        quintet_core::Game::step(&mut restored, &played.content, Default::default(), &mut Vec::new());
        assert_eq!(quintet_core::game::hash(&played.play("1").game), quintet_core::game::hash(&restored));
    }
    assert_eq!(played.state()["rounds"], 280);
}

#[test]
fn a_stored_state_that_is_too_deep_is_refused() {
    const LIST_OF_ONE: [u8; 2] = [5, 1];
    let token_count = postcard::to_stdvec(&100_000_u32).unwrap();
    let bytes = [token_count, LIST_OF_ONE.repeat(100_000)].concat();
    on_a_small_stack(move || assert!(postcard::from_bytes::<Cart>(&bytes).is_err()));
}
