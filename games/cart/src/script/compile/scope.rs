//! The variables of the functions that are being compiled.

use crate::script::error::{Result, fail};
use crate::script::tree::Root;

/// The most variables that a function can have at once.
const MAX_VARIABLES: usize = 256;

/// A function or a closure.
#[derive(Default)]
struct FunctionScope {
    /// The variables in sight. Each one's index is its slot.
    variables: Vec<String>,
    slots: usize,
    /// The outer variables that it reads, each with its place in the enclosing function.
    captured: Vec<(String, Root)>,
}

/// A function, and the closures inside it that are being compiled. The innermost is last.
#[derive(Default)]
pub struct Scopes(Vec<FunctionScope>);

impl Scopes {
    pub fn begin_function(&mut self) {
        self.0.push(FunctionScope::default());
    }

    /// Returns the slots that the function needs, and where to find each variable that it captures.
    pub fn end_function(&mut self) -> (usize, Vec<Root>) {
        let scope = self.0.pop().unwrap_or_default();
        (scope.slots, scope.captured.into_iter().map(|(_, root)| root).collect())
    }

    pub fn is_in_closure(&self) -> bool {
        self.0.len() > 1
    }

    /// Returns a mark for [`end_block`](Self::end_block).
    pub fn begin_block(&self) -> usize {
        self.0.last().map_or(0, |scope| scope.variables.len())
    }

    pub fn end_block(&mut self, mark: usize) {
        if let Some(scope) = self.0.last_mut() {
            scope.variables.truncate(mark);
        }
    }

    /// Adds a variable, and returns its slot.
    pub fn declare(&mut self, name: &str) -> Result<usize> {
        let Some(scope) = self.0.last_mut().filter(|scope| scope.variables.len() < MAX_VARIABLES) else {
            fail!("this function has more than the limit of {MAX_VARIABLES} variables; split it up");
        };
        scope.variables.push(name.into());
        scope.slots = scope.slots.max(scope.variables.len());
        Ok(scope.variables.len() - 1)
    }

    /// Finds a variable. If it is an outer function's, each closure on the way captures it.
    pub fn find(&mut self, name: &str) -> Option<Root> {
        find_in(&mut self.0, name)
    }

    pub fn names(&self) -> impl Iterator<Item = &str> + Clone {
        self.0.iter().flat_map(|scope| &scope.variables).map(String::as_str)
    }
}

fn find_in(scopes: &mut [FunctionScope], name: &str) -> Option<Root> {
    let (scope, outer) = scopes.split_last_mut()?;
    if let Some(slot) = scope.variables.iter().rposition(|variable| variable == name) {
        return Some(Root::Variable(slot));
    }
    if let Some(index) = scope.captured.iter().position(|(variable, _)| variable == name) {
        return Some(Root::Captured(index));
    }
    scope.captured.push((name.into(), find_in(outer, name)?));
    Some(Root::Captured(scope.captured.len() - 1))
}
