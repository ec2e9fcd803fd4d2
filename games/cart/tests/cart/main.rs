//! Carts, as their authors meet them.

mod api;
mod language;
mod limits;
mod manual;
mod running;
mod samples;

use quintet_cart::{Cart, Content};
use quintet_content::{Load, Problems, Rules, Source, Trial};
use serde_json::Value;

/// A script's content, or else its problems.
fn compile(script: &str) -> Result<Content, String> {
    let rules = Rules::from([("main.rhai".into(), Source::new("main.rhai", script))]);
    let mut problems = Problems::default();
    Cart::parse(&rules, &mut problems).ok_or_else(|| problems.to_string())
}

/// A script whose three functions have these bodies, on lines 1, 2 and 3.
fn script(start: &str, step: &str, draw: &str) -> String {
    format!("fn start() {{ {start} }}\nfn step(inputs) {{ {step} }}\nfn draw() {{ {draw} }}\n")
}

#[track_caller]
fn trial(script: &str) -> Trial<Cart> {
    Trial::of(compile(script).unwrap())
}

fn error_of(trial: &Trial<Cart>) -> Option<String> {
    trial.game.script_error(&trial.content).map(|problem| problem.headline())
}

/// The error that a script has when it is loaded, or within its first ticks.
#[track_caller]
fn first_error(script: &str) -> String {
    match compile(script) {
        Ok(content) => error_of(Trial::of(content).play("40")).unwrap_or_else(|| panic!("no error in {script:.200}")),
        Err(problems) => problems,
    }
}

/// The value of some statements, which may call some further functions.
#[track_caller]
fn value_with(statements: &str, functions: &str) -> Value {
    let trial = trial(&(script(&format!("this.value = {{ {statements} }};"), "", "") + functions));
    assert_eq!(error_of(&trial), None, "{statements}");
    trial.state()["value"].take()
}

#[track_caller]
fn value_of(statements: &str) -> Value {
    value_with(statements, "")
}
