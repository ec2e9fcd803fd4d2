//! A compiled script. Every name has become a slot, an index or a pointer.

use super::native::Native;
use super::operators::Operator;
use super::value::{Key, Value};

#[derive(Default)]
pub struct Function {
    pub parameters: usize,
    /// The slots that a call needs for its parameters and its variables.
    pub slots: usize,
    pub body: Node,
}

/// An expression or a statement. Each has a value, which for a statement is `()`.
#[derive(Default)]
pub struct Node {
    pub line: u32,
    pub kind: Kind,
}

#[derive(Default)]
pub enum Kind {
    #[default]
    Nothing,
    /// A number or a bool, which costs nothing to copy.
    Scalar(Value),
    /// A variable, with no property or index after it.
    Variable(usize),
    Read(Box<Path>),
    /// A read that is not charged as a copy, because nothing can change the original while the value is held.
    Peek(Box<Path>),
    List(Vec<Node>),
    Map(Vec<(Key, Node)>),
    Interpolation(Vec<Node>),
    Closure {
        function: usize,
        captured: Vec<Node>,
    },
    Negate(Box<Node>),
    Not(Box<Node>),
    Binary(Operator, Box<[Node; 2]>),
    And(Vec<Node>),
    Or(Vec<Node>),
    /// `a ?? b`
    Coalesce(Vec<Node>),
    Let(usize, Box<Node>),
    Assign(Box<Assignment>),
    Call(Box<Invocation>),
    Block(Vec<Node>),
    /// The condition, and then the two branches.
    If(Box<[Node; 3]>),
    Switch(Box<Node>, Vec<Case>),
    /// A `while` or a `loop`. A `do` loop has its condition last.
    While {
        condition_and_body: Box<[Node; 2]>,
        is_body_first: bool,
    },
    For(Box<ForLoop>),
    Break(Box<Node>),
    Continue,
    Return(Box<Node>),
    Throw(Box<Node>),
}

/// A value and the way into it, such as `this.ships[seat].x`.
pub struct Path {
    pub root: Root,
    pub links: Vec<Link>,
}

pub enum Root {
    This,
    Variable(usize),
    /// A closure's copy of an outer variable.
    Captured(usize),
    Constant(Value),
    Temporary(Node),
}

pub enum Link {
    Property(Key),
    Index(Node),
}

pub struct Assignment {
    pub target: Path,
    /// The `+` of `+=`.
    pub operator: Option<Operator>,
    pub value: Node,
}

pub struct Invocation {
    pub callee: Callee,
    /// What the callee can change: a function's `this`, or the first argument of a native one.
    pub receiver: Option<Path>,
    pub arguments: Vec<Node>,
}

#[derive(Clone, Copy)]
pub enum Callee {
    Function(usize),
    Native(&'static Native),
    /// The first argument is the closure to call.
    Closure,
}

/// One arm of a `switch`.
pub struct Case {
    /// The values and ranges that it is for. The default arm has none.
    pub patterns: Option<Vec<Value>>,
    pub condition: Node,
    pub body: Node,
}

pub struct ForLoop {
    pub item_slot: usize,
    pub index_slot: Option<usize>,
    pub items: Node,
    pub body: Node,
}
