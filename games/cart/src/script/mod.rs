//! Runs Rhai scripts within fixed bounds, and with the same result on every machine.
//!
//! Rhai's own parser reads the text, but its evaluator is not used. That can bound memory only by measuring all of
//! `this` after each assignment, so a tick's time grows with the square of the number of things. It does not bound how
//! deeply data is nested, and it counts a copy of any size as one operation.

mod compile;
mod error;
mod interpreter;
mod meter;
mod native;
mod operators;
mod path;
mod state;
mod tree;
mod value;

pub use compile::Program;
pub(crate) use error::fail;
pub use error::{Result, ScriptError};
pub use meter::{BYTES_PER_VALUE, check_size};
pub use native::{Access, Call, Native};
pub use operators::{Operator, negate, truth};
pub use path::position;
pub use state::State;
pub use value::{Closure, Map, Value};

use crate::host::Host;
use interpreter::Interpreter;
use meter::Meter;
use quintet_content::nearest;

impl Program {
    pub fn new(source: &str, natives: &[&'static Native], constants: &[(&str, Value)]) -> Result<Self> {
        compile::compile(source, natives, constants)
    }

    fn function(&self, name: &str, parameters: usize) -> Option<&tree::Function> {
        self.named.get(&(name.into(), parameters)).map(|index| &self.functions[*index])
    }

    pub fn has_function(&self, name: &str, parameters: usize) -> bool {
        self.function(name, parameters).is_some()
    }

    /// Calls a function on a copy of a state, and returns the copy as the function left it.
    pub fn update(&self, name: &str, state: &State, arguments: Vec<Value>, host: &mut Host) -> Result<State> {
        let line = self.function(name, arguments.len()).map_or(0, |function| function.body.line);
        let mut this = state.value().clone();
        self.call(name, &mut this, arguments, host)?;
        State::new(this).map_err(|error| error.at(line))
    }

    /// Calls a function on a copy of a state, and returns its result. Any change to the copy is dropped.
    pub fn ask(&self, name: &str, state: &State, arguments: Vec<Value>, host: &mut Host) -> Result<Value> {
        self.call(name, &mut state.value().clone(), arguments, host)
    }

    fn call(&self, name: &str, this: &mut Value, arguments: Vec<Value>, host: &mut Host) -> Result<Value> {
        let Some(function) = self.function(name, arguments.len()) else { fail!("the script has no function `{name}`") };
        let mut interpreter = Interpreter::new(&self.functions, host, Meter::default());
        interpreter.run(function, this, arguments).map_err(|error| match &interpreter.missing {
            Some(key) if error.message.split([' ', ',', ';']).any(|word| word == "()") => {
                self.blame_property(&error, key.text())
            }
            _ => error,
        })
    }

    /// Adds a hint to an error about `()`, which is what a missing property reads as.
    fn blame_property(&self, error: &ScriptError, name: &str) -> Box<ScriptError> {
        let what = error.message.split(';').next().unwrap_or_default();
        let others = self.properties.iter().map(String::as_str).filter(|known| *known != name);
        let message = match nearest(name, others, name.len() / 3) {
            Some(known) => format!("{what}; `{name}` has no value here: did you mean {known}?"),
            None => format!("{what}; `{name}` has no value here: give it one first, for example in start()"),
        };
        ScriptError::new(message).at(error.line)
    }
}
