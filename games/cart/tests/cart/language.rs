//! What a script means.

use crate::{first_error, script, trial, value_of, value_with};
use serde_json::json;

const FUNCTIONS: &str = "
    fn fib(n) { if n < 2 { return n; } fib(n - 1) + fib(n - 2) }
    fn grow(by) { this.size += by; this.size }
    fn spoil(list) { list.push(1); list.len() }
    fn twice(x) { x * 2 }
    fn twice(x, y) { (x + y) * 2 }
";

#[test]
fn scripts_mean_what_they_mean_to_rhais_own_engine() {
    let cases = [
        "[7 / 2, -7 / 2, -7 % 3, 7.0 / 2, 2 ** 10, 1 + 2 * 3 - 4, 6 & 3, 6 | 3, 6 ^ 3, 1 << 40, 64 >> 2, 7.5 % 2]",
        "[1 == 1.0, 1 != 2, 2 < 2.5, \"a\" < \"b\", [1, [2]] == [1, [2]], #{a: 1} == #{a: 2}, () == (), !true]",
        "let n = 0; let a = false && { n += 1; true }; let b = true || { n += 1; true }; [a, b, n, () ?? 3]",
        "let x = 1; { let x = 2; x += 5; } let x = x + 1; x *= 3; x -= 1; x",
        "let a = [1, 2]; let b = a; b[0] = 9; b += 3; b += [4]; [a, b, a + b, b[-1], a.len, spoil(a), a]",
        "let m = #{b: [#{c: [1, 2]}], a: 1}; let i = #{j: [0, 1]}; m.b[i.j[0]].c[i.j[1]] += 5; m[\"z\"] = 2; m",
        "let g = [[1, 2], [3, 4]]; let k = [1, 0]; [g[k[0]][k[1]], g[1].len(), g[k[1]][1].to_float().sqrt() > 1]",
        "let m = #{longer_than_eight_b: 1, longer_than_eight_a: 2, z: 3}; [m.keys(), m.values(), m.q, \"z\" in m]",
        "let m = #{inner: [#{size: 1}]}; [m.inner[0].grow(2), m.inner[0].grow(3), m]",
        "[fib(12), twice(2), twice(2, 3), [1, 2].map(|x| twice(x))]",
        "let t = 0; for (x, i) in [5, 6, 7] { if i == 1 { continue; } t += x * i; } for i in 1..=3 { t += i; } t",
        "let n = 0; while n < 5 { n += 2; } do { n += 1; } until n > 8; do { n += 1; } while false; loop { break n; }",
        "let l = [1, 2]; for x in l { l.push(x); } for x in range(6, 0, -2) { l.push(x); } l",
        "[0, 1, 2, 5, 9, 20].map(|x| switch x { 0 => 10, 1 | 2 if x > 1 => 11, 3..9 => 12, 9..=10 => 13, _ => 14 })",
        "[\"a\", \"b\"].map(|x| switch x { \"a\" => { 1 } })",
        "let s = `a${1 + 1}b${2.5}${[1, \"c\"]}`; s += 3; [s, s.len(), s.sub_string(1, 2), 1 + \"x\", s.to_upper()]",
        "[\"a,b\".split(\",\"), \"b\" in \"abc\", 3 in 1..5, 2 !in [1, 2], type_of(1), type_of(1.0), type_of([])]",
        "let a = [3, 1, 2]; a.sort(); let b = a; b.sort(|x, y| y - x); b.insert(1, 7); a.reverse(); [a, b]",
        "let a = [1, 2, 3, 4, 5]; let r = [a.pop(), a.shift(), a.remove(1), a.remove(9)]; a.pad(4, 0); [r, a]",
        "let a = [1, 2, 3, 4]; let gone = a.retain(|x| x % 2 == 0); a.for_each(|i| this += i); push(a, 1); [a, gone]",
        "let a = [4, 5, 6]; [a.filter(|x, i| i > 0), a.find(|x| x > 4), a.some(|x| x > 5), a.all(|x| x > 5)]",
        "let a = [4, 5, 6]; [a.reduce(|sum, x| sum + x, 0), a.index_of(6), a.extract(1, 5), a.extract(-1)]",
        "[abs(-2), sign(-2.5), min(1, 2.0), max(1, 2), floor(-1.5), ceiling(1.2), round(2.5), to_int(-2.7)]",
        "let f = |x, y| x - y; f.call(5, 3)",
        "let n = 2; let m = #{a: [1, #{b: \"c\"}], d: n, e: (), f: |x| x + 1, g: [n]}; let f = m.remove(\"f\"); [m, f.call(1)]",
    ];
    let engine = rhai::Engine::new();
    for case in cases {
        let printed = format!("let result = {{ {case} }}; `${{result}}`");
        let expected: String = engine.eval(&format!("{FUNCTIONS} {printed}")).expect(case);
        assert_eq!(value_with(&printed, FUNCTIONS), expected, "{case}");
    }
}

#[test]
fn functions_see_constants_and_closures_see_the_variables_round_them() {
    let value = value_with(
        "let k = 3; LIST.map(|x| [1].map(|y| x * k + y + HALF)[0])",
        "const HALF = WIDTH / 2;\nconst LIST = [1, 2];",
    );
    assert_eq!(value, json!([484, 487]));
}

#[test]
fn maths_gives_the_bits_of_the_portable_library() {
    let value = value_of("[sin(1e6), cos(2.5), exp(0.3), ln(7), 1.1 ** 37.3, atan(1, -3)]");
    let expected =
        [libm::sin(1e6), libm::cos(2.5), libm::exp(0.3), libm::log(7.0), libm::pow(1.1, 37.3), libm::atan2(1.0, -3.0)];
    assert_eq!(value, json!(expected));
}

#[test]
fn a_sort_is_stable_and_survives_a_comparison_that_contradicts_itself() {
    assert_eq!(value_of("let a = [21, 12, 22, 11]; a.sort(|x, y| x / 10 - y / 10); a"), json!([12, 11, 21, 22]));
    assert_eq!(value_of("let a = range(0, 500); a.sort(|x, y| random(-1, 1)); a.sort(); a == range(0, 500)"), true);
}

#[test]
fn a_mistake_is_reported_with_its_line_and_a_hint() {
    let cases = [
        ("let x = ;", "main.rhai:2: error: "),
        ("shkae(3);", "main.rhai:2: error: there is no function `shkae`; did you mean shake?"),
        ("shake();", "it is shake(distance)"),
        ("let count = 1; conut += 1;", "did you mean count?"),
        ("speed += 1;", "did you mean this.speed?"),
        (
            "this.sped += 1;",
            "main.rhai:2: error: `+` cannot be used on () and an integer; `sped` has no value here: did you mean speed?",
        ),
        ("this.speed = this.fuel * 2;", "`fuel` has no value here: give it one first"),
        ("inputs[1].a;", "there is no item 1, because there are 1"),
        ("start();", "write this.start(...)"),
        ("if this.speed { }", "a condition must be true or false"),
        ("this.speed = 1 / 0;", "division by zero"),
        ("this.speed = sqrt(-1);", "not a finite number"),
        ("this.speed *= 1000;", "overflows an integer"),
        ("this.speed = 2 ** -1;", "cannot have a negative power"),
        ("this.speed = 1 << 64;", "from 0 to 63 bits"),
        ("circle(1, 2, 3, \"red\");", "works only in draw()"),
        ("burst(1, 2, \"yelow\");", "did you mean yellow?"),
        ("burst(\"a\", 2);", "`x` must be a number in burst("),
        ("let n = 0; [1].for_each(|| n += 1);", "a closure cannot change a variable from outside it"),
        ("this.f = || 1;", "the state holds a function"),
        ("this = 3;", "it must stay a map"),
        ("throw \"out of cheese\";", "main.rhai:2: error: out of cheese"),
    ];
    for (step, expected) in cases {
        let error = first_error(&script("this.speed = 1;", step, ""));
        assert!(error.contains(expected), "{step}: {error}");
    }
    assert!(first_error(&script("", "", "sound(\"coin\");")).contains(":3: error: sound() works only in start()"));
    assert!(first_error("fn start() {} fn draw() {}").contains("no `fn step(inputs)`"));
    assert!(first_error(&(script("", "", "") + "let lives = 3;")).contains(":4: error: only `const` and `fn`"));
    assert!(first_error(&(script("", "", "") + "fn bot(seat) { [][0] }")).contains(":4: error: there is no item 0"));
}

#[test]
fn inputs_tell_a_held_button_from_a_new_press() {
    let step = "let input = inputs[0]; this.log.push([input.x, input.a, input.pressed.a]);";
    let state = trial(&script("this.log = [];", step, "")).play("2 a left; 1 right").state();
    assert_eq!(state["log"], json!([[-1.0, true, true], [-1.0, true, false], [1.0, false, false]]));
}
