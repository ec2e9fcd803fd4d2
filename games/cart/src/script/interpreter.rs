//! Runs a compiled script.

use super::error::{Result, ScriptError, fail};
use super::meter::Meter;
use super::native::{Call, Context, MAX_ARGUMENTS, Native};
use super::operators::{negate, truth};
use super::path;
use super::tree::{Assignment, Callee, Case, ForLoop, Function, Invocation, Kind, Link, Node, Path, Root};
use super::value::{Closure, Key, Map, Value};
use crate::host::Host;
use std::rc::Rc;

/// How deeply calls, blocks and expressions can lie inside each other while they run. Each level is a recursion of the
/// interpreter, and this many fit easily in a page's stack of 1 MiB.
pub const MAX_NESTING: usize = 400;
/// What a call costs besides its arguments and its body.
const STEPS_PER_CALL: usize = 4;
/// Clearing this many of a function's slots costs a step.
const SLOTS_PER_STEP: usize = 4;
/// The levels that stand for the stack frames of a native function, while it calls a closure.
const NESTING_PER_CALLBACK: usize = 4;

/// Why a node has no value. A `break` or a `return` leaves its value in [`Interpreter::carried`].
enum Exit {
    Error(Box<ScriptError>),
    Break,
    Continue,
    Return,
}

impl From<Box<ScriptError>> for Exit {
    fn from(error: Box<ScriptError>) -> Self {
        Self::Error(error)
    }
}

type Flow<T = Value> = std::result::Result<T, Exit>;

/// One call of a function.
struct Frame<'a> {
    this: &'a mut Value,
    captured: &'a [Value],
    /// Where its slots begin in the stack.
    base: usize,
}

pub struct Interpreter<'a> {
    functions: &'a [Function],
    host: &'a mut Host,
    pub meter: Meter,
    /// The slots of each frame. Above a frame's slots are the arguments and indexes that it is working on.
    stack: Vec<Value>,
    nesting: usize,
    /// The value of the `break` or `return` that is on its way out.
    carried: Value,
    /// The latest property that was missing. An error about `()` is usually a mistake in its name.
    pub missing: Option<Key>,
}

impl<'a> Interpreter<'a> {
    pub fn new(functions: &'a [Function], host: &'a mut Host, meter: Meter) -> Self {
        Self { functions, host, meter, stack: Vec::new(), nesting: 0, carried: Value::Unit, missing: None }
    }

    pub fn run(&mut self, function: &Function, this: &mut Value, arguments: Vec<Value>) -> Result<Value> {
        self.stack = arguments;
        self.enter(function, Frame { this, captured: &[], base: 0 })
    }

    /// Runs a function whose arguments are on the stack.
    fn enter(&mut self, function: &Function, mut frame: Frame) -> Result<Value> {
        self.meter.charge(STEPS_PER_CALL + function.slots / SLOTS_PER_STEP)?;
        self.stack.resize(frame.base + function.slots, Value::Unit);
        let result = self.eval(&function.body, &mut frame);
        self.stack.truncate(frame.base);
        match result {
            Ok(value) => Ok(value),
            Err(Exit::Error(error)) => Err(error),
            Err(Exit::Return | Exit::Break | Exit::Continue) => Ok(std::mem::take(&mut self.carried)),
        }
    }

    /// The number that a node is, if it is a literal or a variable. Half of all nodes are, and they need no recursion.
    #[inline(always)]
    fn plain_number<'v>(&'v self, node: &'v Node, frame: &Frame) -> Option<&'v Value> {
        let value = match &node.kind {
            Kind::Scalar(value) => value,
            Kind::Variable(slot) => &self.stack[frame.base + slot],
            _ => return None,
        };
        matches!(value, Value::Int(_) | Value::Float(_)).then_some(value)
    }

    #[inline(always)]
    fn eval(&mut self, node: &Node, frame: &mut Frame) -> Flow {
        let value = match self.plain_number(node, frame) {
            Some(Value::Int(number)) => Value::Int(*number),
            Some(Value::Float(number)) => Value::Float(*number),
            _ => return self.eval_nested(node, frame),
        };
        self.meter.charge(1).map_err(|error| error.at(node.line))?;
        Ok(value)
    }

    #[inline(never)]
    fn eval_nested(&mut self, node: &Node, frame: &mut Frame) -> Flow {
        self.nesting += 1;
        let mut result = self.eval_kind(&node.kind, frame);
        self.nesting -= 1;
        if let Err(Exit::Error(error)) = &mut result
            && error.line == 0
        {
            error.line = node.line;
        }
        result
    }

    /// The longer cases have functions of their own, which keeps this one's stack frame small.
    #[inline]
    fn eval_kind(&mut self, kind: &Kind, frame: &mut Frame) -> Flow {
        self.meter.charge(1)?;
        if self.nesting > MAX_NESTING {
            fail!(
                "calls are nested deeper than the limit of {MAX_NESTING} levels; look for a recursion that never ends"
            );
        }
        match kind {
            Kind::Nothing => Ok(Value::Unit),
            Kind::Scalar(value) => Ok(value.clone()),
            Kind::Variable(slot) => self.copy(self.stack[frame.base + slot].clone()),
            Kind::Read(path) => {
                let value = self.peek(path, frame)?;
                self.copy(value)
            }
            Kind::Peek(path) => self.peek(path, frame),
            Kind::Binary(operator, operands) => {
                let [left, right] = &**operands;
                if let (Some(a), Some(b)) = (self.plain_number(left, frame), self.plain_number(right, frame)) {
                    return Ok(operator.apply(a, b)?);
                }
                let left = self.eval(left, frame)?;
                let right = self.eval(right, frame)?;
                Ok(operator.apply(&left, &right)?)
            }
            Kind::Let(slot, value) => {
                self.stack[frame.base + slot] = self.eval(value, frame)?;
                Ok(Value::Unit)
            }
            Kind::Block(statements) => {
                let mut last = Value::Unit;
                for statement in statements {
                    // The value of a statement may share memory with a variable that the next one changes.
                    drop(last);
                    last = self.eval(statement, frame)?;
                }
                Ok(last)
            }
            Kind::If(parts) => {
                let [condition, then, otherwise] = &**parts;
                let branch = if self.test(condition, frame)? { then } else { otherwise };
                self.eval(branch, frame)
            }
            Kind::Assign(assignment) => self.assign(assignment, frame),
            Kind::Call(invocation) => self.invoke(invocation, frame),
            Kind::For(for_loop) => self.run_for(for_loop, frame),
            Kind::While { condition_and_body, is_body_first } => {
                self.run_while(condition_and_body, *is_body_first, frame)
            }
            Kind::Switch(subject, cases) => self.run_switch(subject, cases, frame),
            Kind::Negate(operand) => Ok(negate(&self.eval(operand, frame)?)?),
            Kind::Not(operand) => Ok(Value::Bool(!self.test(operand, frame)?)),
            Kind::And(operands) => Ok(Value::Bool(!self.any_is(false, operands, frame)?)),
            Kind::Or(operands) => Ok(Value::Bool(self.any_is(true, operands, frame)?)),
            Kind::Coalesce(operands) => self.first_with_value(operands, frame),
            Kind::List(items) => Ok(self.eval_all(items, frame)?.into()),
            Kind::Map(entries) => self.build_map(entries, frame),
            Kind::Interpolation(parts) => self.interpolate(parts, frame),
            Kind::Closure { function, captured } => {
                let captured = self.eval_all(captured, frame)?;
                Ok(Value::Closure(Rc::new(Closure { function: *function, captured })))
            }
            Kind::Break(value) => self.leave(value, Exit::Break, frame),
            Kind::Continue => Err(Exit::Continue),
            Kind::Return(value) => self.leave(value, Exit::Return, frame),
            Kind::Throw(value) => Err(ScriptError::new(self.eval(value, frame)?).into()),
        }
    }

    #[inline]
    fn copy(&mut self, value: Value) -> Flow {
        self.meter.charge_copy(&value)?;
        Ok(value)
    }

    #[inline]
    fn test(&mut self, condition: &Node, frame: &mut Frame) -> Flow<bool> {
        let value = self.eval(condition, frame)?;
        Ok(truth(&value).map_err(|error| error.at(condition.line))?)
    }

    fn any_is(&mut self, wanted: bool, conditions: &[Node], frame: &mut Frame) -> Flow<bool> {
        for condition in conditions {
            if self.test(condition, frame)? == wanted {
                return Ok(true);
            }
        }
        Ok(false)
    }

    #[inline(never)]
    fn first_with_value(&mut self, operands: &[Node], frame: &mut Frame) -> Flow {
        for operand in operands {
            let value = self.eval(operand, frame)?;
            if !matches!(value, Value::Unit) {
                return Ok(value);
            }
        }
        Ok(Value::Unit)
    }

    #[inline(never)]
    fn leave(&mut self, value: &Node, exit: Exit, frame: &mut Frame) -> Flow {
        self.carried = self.eval(value, frame)?;
        Err(exit)
    }

    #[inline(never)]
    fn eval_all(&mut self, nodes: &[Node], frame: &mut Frame) -> Flow<Vec<Value>> {
        let mut values = Vec::with_capacity(nodes.len());
        for node in nodes {
            values.push(self.eval(node, frame)?);
        }
        Ok(values)
    }

    #[inline(never)]
    fn build_map(&mut self, entries: &[(Key, Node)], frame: &mut Frame) -> Flow {
        let mut values = Vec::with_capacity(entries.len());
        for (key, node) in entries {
            values.push((key.clone(), self.eval(node, frame)?));
        }
        Ok(Map::from_iter(values).into())
    }

    #[inline(never)]
    fn interpolate(&mut self, parts: &[Node], frame: &mut Frame) -> Flow {
        let text: String = self.eval_all(parts, frame)?.iter().map(Value::to_string).collect();
        self.copy(text.into())
    }

    /// Puts the values of a path's indexes on the stack, and returns where they begin.
    #[inline]
    fn push_indexes(&mut self, path: &Path, frame: &mut Frame) -> Flow<usize> {
        let first = self.stack.len();
        self.meter.charge(path.links.len())?;
        for link in &path.links {
            if let Link::Index(index) = link {
                let index = self.eval(index, frame)?;
                self.stack.push(index);
            }
        }
        Ok(first)
    }

    #[inline(never)]
    fn peek(&mut self, path: &Path, frame: &mut Frame) -> Flow {
        let temporary = if let Root::Temporary(node) = &path.root { self.eval(node, frame)? } else { Value::Unit };
        let first = self.push_indexes(path, frame)?;
        let root = match &path.root {
            Root::This => &*frame.this,
            Root::Variable(slot) => &self.stack[frame.base + slot],
            Root::Captured(index) => &frame.captured[*index],
            Root::Constant(value) => value,
            Root::Temporary(_) => &temporary,
        };
        let value = path::read(root, &path.links, &self.stack[first..], &mut self.meter, &mut self.missing)?;
        self.stack.truncate(first);
        Ok(value)
    }

    /// The place that a path leads to, whose indexes are on the stack from `first` on.
    #[inline]
    fn place<'p>(
        &'p mut self,
        path: &Path,
        first: usize,
        frame: &'p mut Frame,
    ) -> Result<(&'p mut Value, &'p mut Meter)> {
        let (slots, indexes) = self.stack.split_at_mut(first);
        let root = match &path.root {
            Root::This => &mut *frame.this,
            Root::Variable(slot) => &mut slots[frame.base + slot],
            _ => fail!("this cannot be changed"),
        };
        let place = path::place(root, &path.links, indexes, &mut self.meter, &mut self.missing)?;
        Ok((place, &mut self.meter))
    }

    #[inline(never)]
    fn assign(&mut self, assignment: &Assignment, frame: &mut Frame) -> Flow {
        let value = self.eval(&assignment.value, frame)?;
        let first = self.push_indexes(&assignment.target, frame)?;
        let (target, meter) = self.place(&assignment.target, first, frame)?;
        match assignment.operator {
            Some(operator) => operator.assign(target, value, meter)?,
            None => *target = value,
        }
        self.stack.truncate(first);
        Ok(Value::Unit)
    }

    /// A receiver is moved out of its place for the call, and moved back after it. The callee has no other way to
    /// reach that place, so it never sees the gap.
    #[inline(never)]
    fn invoke(&mut self, invocation: &Invocation, frame: &mut Frame) -> Flow {
        let mut receiver = Value::Unit;
        let mut place = None;
        match &invocation.receiver {
            Some(path) if matches!(path.root, Root::This | Root::Variable(_)) => {
                place = Some((path, self.push_indexes(path, frame)?));
            }
            Some(path) => {
                receiver = self.peek(path, frame)?;
                self.meter.charge_copy(&receiver)?;
            }
            None => {}
        }
        let base = self.stack.len();
        for argument in &invocation.arguments {
            let value = self.eval(argument, frame)?;
            self.stack.push(value);
        }
        let Some((path, first)) = place else { return Ok(self.dispatch(invocation, &mut receiver, base)?) };

        receiver = std::mem::take(self.place(path, first, frame)?.0);
        // The callee can add to its receiver, so the way there counts towards the depth of what it builds.
        self.nesting += path.links.len();
        let result = self.dispatch(invocation, &mut receiver, base);
        self.nesting -= path.links.len();
        let result = result?;
        *self.place(path, first, frame)?.0 = receiver;
        self.stack.truncate(first);
        Ok(result)
    }

    /// Makes a call whose arguments are on the stack from `base` on.
    #[inline]
    fn dispatch(&mut self, invocation: &Invocation, receiver: &mut Value, base: usize) -> Result<Value> {
        match invocation.callee {
            Callee::Function(index) => {
                self.enter(&self.functions[index], Frame { this: receiver, captured: &[], base })
            }
            Callee::Native(native) if invocation.receiver.is_some() => self.call_native(native, Some(receiver), base),
            Callee::Native(native) => self.call_native(native, None, base),
            Callee::Closure => {
                let arguments = self.stack.split_off(base);
                let [Value::Closure(closure), arguments @ ..] = &arguments[..] else {
                    fail!("only a function can be called");
                };
                self.call_closure(closure, receiver, arguments)
            }
        }
    }

    #[inline(never)]
    fn call_native(&mut self, native: &'static Native, mut receiver: Option<&mut Value>, base: usize) -> Result<Value> {
        self.meter.charge(STEPS_PER_CALL)?;
        let mut arguments: [Value; MAX_ARGUMENTS] = Default::default();
        let first = receiver.as_deref_mut().map(std::mem::take);
        for (place, value) in arguments.iter_mut().zip(first.into_iter().chain(self.stack.drain(base..))) {
            *place = value;
        }
        let result = (native.body)(&mut Call { native, arguments: &mut arguments, context: self })?;
        if let Some(receiver) = receiver {
            *receiver = std::mem::take(&mut arguments[0]);
        }
        self.meter.charge_copy(&result)?;
        Ok(result)
    }

    /// Runs the body of a loop once. Returns the loop's value if the body breaks out of it.
    #[inline]
    fn run_body(&mut self, body: &Node, frame: &mut Frame) -> Flow<Option<Value>> {
        let height = self.stack.len();
        let result = self.eval(body, frame);
        // A `break` in the middle of an expression leaves that expression's arguments behind.
        self.stack.truncate(height);
        match result {
            Ok(_) | Err(Exit::Continue) => Ok(None),
            Err(Exit::Break) => Ok(Some(std::mem::take(&mut self.carried))),
            Err(exit) => Err(exit),
        }
    }

    #[inline(never)]
    fn run_while(&mut self, [condition, body]: &[Node; 2], mut is_body_first: bool, frame: &mut Frame) -> Flow {
        while is_body_first || self.test(condition, frame)? {
            is_body_first = false;
            if let Some(value) = self.run_body(body, frame)? {
                return Ok(value);
            }
        }
        Ok(Value::Unit)
    }

    #[inline(never)]
    fn run_for(&mut self, for_loop: &ForLoop, frame: &mut Frame) -> Flow {
        let mut items = self.eval(&for_loop.items, frame)?;
        if let Value::Text(text) = &items {
            items = self.copy(Vec::from_iter(text.chars().map(|letter| Value::from(letter.to_string()))).into())?;
        }
        for index in 0_usize.. {
            let item = match &items {
                Value::List(items) => items.get(index).cloned(),
                Value::Range(range) => {
                    range.start.checked_add(index as i64).filter(|number| *number < range.end).map(Value::Int)
                }
                other => fail!("`for` needs an array, a range such as 0..10 or a string, and this is {}", other.kind()),
            };
            let Some(item) = item else { break };
            self.stack[frame.base + for_loop.item_slot] = item;
            if let Some(slot) = for_loop.index_slot {
                self.stack[frame.base + slot] = index.into();
            }
            if let Some(value) = self.run_body(&for_loop.body, frame)? {
                return Ok(value);
            }
        }
        Ok(Value::Unit)
    }

    #[inline(never)]
    fn run_switch(&mut self, subject: &Node, cases: &[Case], frame: &mut Frame) -> Flow {
        let subject = self.eval(subject, frame)?;
        let fits = |pattern: &Value| match (pattern, subject.as_number()) {
            (Value::Range(range), Some(number)) => (range.start as f64..range.end as f64).contains(&number),
            _ => *pattern == subject,
        };
        for case in cases {
            self.meter.charge(case.patterns.as_ref().map_or(0, Vec::len))?;
            let is_match = case.patterns.as_ref().is_none_or(|patterns| patterns.iter().any(fits));
            if is_match && self.test(&case.condition, frame)? {
                return self.eval(&case.body, frame);
            }
        }
        Ok(Value::Unit)
    }
}

impl Context for Interpreter<'_> {
    fn meter(&mut self) -> &mut Meter {
        &mut self.meter
    }

    fn host(&mut self) -> &mut Host {
        self.host
    }

    fn call_closure(&mut self, closure: &Closure, this: &mut Value, arguments: &[Value]) -> Result<Value> {
        let function = &self.functions[closure.function];
        let Some(arguments) = arguments.get(..function.parameters) else {
            fail!("the function has {} parameters, and gets only {}", function.parameters, arguments.len());
        };
        let base = self.stack.len();
        self.stack.extend_from_slice(arguments);
        self.nesting += NESTING_PER_CALLBACK;
        let result = self.enter(function, Frame { this, captured: &closure.captured, base });
        self.nesting -= NESTING_PER_CALLBACK;
        result
    }
}
