//! Functions that the engine gives to a script.

use super::error::{Result, ScriptError, fail};
use super::meter::Meter;
use super::value::{Closure, Map, Value};
use crate::host::Host;
use std::ops::RangeInclusive;
use std::rc::Rc;

/// The most arguments that a native function takes.
pub const MAX_ARGUMENTS: usize = 6;

type Body = fn(&mut Call) -> Result<Value>;

pub struct Native {
    /// As the manual gives it, such as `sound(name, volume?)`. A parameter with a question mark may be left out.
    pub signature: &'static str,
    pub access: Access,
    pub body: Body,
}

/// What a function does with its first argument.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Access {
    /// It gets a copy, like its other arguments. The charge for the copy pays for one pass over it.
    Copies,
    /// It only looks at a part, so no copy is charged. It must charge for any longer work.
    Peeks,
    /// It changes the variable or property in place. It must charge for any longer work.
    Changes,
    /// It changes its first argument, and only looks at a part of its second.
    ChangesAndPeeks,
}

impl Native {
    pub const fn new(signature: &'static str, body: Body) -> Self {
        Self { signature, access: Access::Copies, body }
    }

    pub const fn peeking(signature: &'static str, body: Body) -> Self {
        Self { signature, access: Access::Peeks, body }
    }

    pub const fn changing(signature: &'static str, body: Body) -> Self {
        Self { signature, access: Access::Changes, body }
    }

    pub fn name(&self) -> &'static str {
        self.signature.split('(').next().unwrap_or_default()
    }

    fn parameters(&self) -> impl Iterator<Item = &'static str> {
        self.signature.split(['(', ',', ' ', ')']).skip(1).filter(|name| !name.is_empty())
    }

    pub fn argument_counts(&self) -> RangeInclusive<usize> {
        self.parameters().filter(|name| !name.ends_with('?')).count()..=self.parameters().count()
    }
}

/// What a native function can ask of the interpreter.
pub trait Context {
    fn meter(&mut self) -> &mut Meter;

    fn host(&mut self) -> &mut Host;

    /// Calls a closure, with as many of the arguments as it has parameters.
    fn call_closure(&mut self, closure: &Closure, this: &mut Value, arguments: &[Value]) -> Result<Value>;
}

/// One call of a native function.
pub struct Call<'a> {
    pub native: &'static Native,
    /// One that was left out is `()`.
    pub arguments: &'a mut [Value; MAX_ARGUMENTS],
    pub context: &'a mut dyn Context,
}

impl Call<'_> {
    pub fn charge(&mut self, steps: usize) -> Result<()> {
        self.context.meter().charge(steps)
    }

    pub fn has(&self, index: usize) -> bool {
        !matches!(self.arguments[index], Value::Unit)
    }

    pub fn take(&mut self, index: usize) -> Value {
        std::mem::take(&mut self.arguments[index])
    }

    /// The error for an argument of the wrong type.
    #[cold]
    pub fn expected(&self, index: usize, wanted: &str) -> Box<ScriptError> {
        let name = self.native.parameters().nth(index).unwrap_or_default().trim_end_matches('?');
        let found = self.arguments[index].kind();
        ScriptError::new(format_args!("`{name}` must be {wanted} in {}, and this is {found}", self.native.signature))
    }

    pub fn number(&self, index: usize) -> Result<f64> {
        self.arguments[index].as_number().ok_or_else(|| self.expected(index, "a number"))
    }

    pub fn number_or(&self, index: usize, default: f64) -> Result<f64> {
        if self.has(index) { self.number(index) } else { Ok(default) }
    }

    pub fn whole(&self, index: usize) -> Result<i64> {
        self.arguments[index].as_whole().ok_or_else(|| self.expected(index, "a whole number"))
    }

    pub fn text(&self, index: usize) -> Result<Rc<String>> {
        let Value::Text(text) = &self.arguments[index] else { return Err(self.expected(index, "a string")) };
        Ok(text.clone())
    }

    pub fn list(&self, index: usize) -> Result<Rc<Vec<Value>>> {
        let Value::List(items) = &self.arguments[index] else { return Err(self.expected(index, "an array")) };
        Ok(items.clone())
    }

    pub fn map(&self, index: usize) -> Result<&Map> {
        let Value::Map(map) = &self.arguments[index] else { return Err(self.expected(index, "a map")) };
        Ok(map)
    }

    pub fn closure(&self, index: usize) -> Result<Rc<Closure>> {
        match &self.arguments[index] {
            Value::Closure(closure) => Ok(closure.clone()),
            _ => Err(self.expected(index, "a function such as |item| item.x > 0")),
        }
    }

    /// The first argument, as a list to change.
    pub fn list_mut(&mut self) -> Result<&mut Vec<Value>> {
        // The error needs `self`, so the type is checked before the argument is borrowed.
        self.list(0)?;
        let Value::List(items) = &mut self.arguments[0] else { fail!("expected an array") };
        Ok(Rc::make_mut(items))
    }

    /// The first argument, as a map to change.
    pub fn map_mut(&mut self) -> Result<&mut Map> {
        self.map(0)?;
        let Value::Map(map) = &mut self.arguments[0] else { fail!("expected a map") };
        Ok(Rc::make_mut(map))
    }
}
