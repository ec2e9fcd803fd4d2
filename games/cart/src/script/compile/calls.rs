//! Compiles calls. The parser also gives each operator as a call.

use super::{Compiler, Mention};
use crate::script::error::{Result, ScriptError, fail};
use crate::script::native::Access;
use crate::script::operators::Operator;
use crate::script::tree::{Callee, Invocation, Kind, Link, Node, Path, Root};
use quintet_content::suggestion;
use rhai::{Expr, FnCallExpr};

/// `f.call(x)` calls a closure.
const CALL: &str = "call";

fn invocation(callee: Callee, receiver: Option<Path>, arguments: Vec<Node>) -> Kind {
    Kind::Call(Box::new(Invocation { callee, receiver, arguments }))
}

/// Makes a read of a variable or a property free of the charge for a copy.
fn into_peek(kind: Kind) -> Kind {
    match kind {
        Kind::Read(path) => Kind::Peek(path),
        Kind::Variable(slot) => Kind::Peek(Box::new(Path { root: Root::Variable(slot), links: Vec::new() })),
        other => other,
    }
}

/// Whether a value that is read may have a place inside it. Changing that place would then copy the value.
fn may_hold(read: &Kind, place: &Path) -> bool {
    let (root, links) = match read {
        Kind::Read(path) => (&path.root, path.links.as_slice()),
        Kind::Variable(slot) => (&Root::Variable(*slot), &[][..]),
        _ => return false,
    };
    let is_same_root = match (root, &place.root) {
        (Root::This, Root::This) => true,
        (Root::Variable(a), Root::Variable(b)) => a == b,
        _ => false,
    };
    let mut pairs = links.iter().zip(&place.links);
    is_same_root && !pairs.any(|pair| matches!(pair, (Link::Property(a), Link::Property(b)) if a != b))
}

impl Compiler {
    /// The script's functions of one name, each as its number of parameters and its index.
    /// Constants are worked out before any function is compiled, so they find none.
    pub(super) fn functions_named(&self, name: &str) -> impl Iterator<Item = (usize, usize)> {
        let all = self.program.named.range((name.to_owned(), 0)..=(name.to_owned(), usize::MAX));
        all.filter(|_| self.function_name.is_some()).map(|((_, parameters), index)| (*parameters, *index))
    }

    fn script_function(&self, call: &FnCallExpr) -> Option<Callee> {
        let found = self.functions_named(&call.name).find(|(parameters, _)| *parameters == call.args.len());
        found.map(|(_, index)| Callee::Function(index))
    }

    pub(super) fn function_call(&mut self, call: &FnCallExpr) -> Result<Kind> {
        let name = call.name.as_str();
        if call.capture_parent_scope {
            fail!("a cart cannot use `{name}!`; pass what it needs as arguments");
        }
        match (name, &call.args[..], Operator::from_symbol(name)) {
            ("-", [operand], _) => return Ok(Kind::Negate(Box::new(self.expression(operand)?))),
            ("+", [operand], _) => return Ok(self.expression(operand)?.kind),
            ("!", [operand], _) => return Ok(Kind::Not(Box::new(self.expression(operand)?))),
            (_, [left, right], Some(operator)) => {
                return Ok(Kind::Binary(operator, Box::new([self.expression(left)?, self.expression(right)?])));
            }
            _ => {}
        }
        if let Some(callee) = self.script_function(call) {
            self.plain_calls.push((name.into(), self.line));
            return Ok(invocation(callee, None, self.expressions(&call.args)?));
        }
        match call.args.split_first() {
            Some((first, rest)) => {
                if let (Expr::StringConstant(text, _), Some(native)) = (first, self.natives.get(name)) {
                    let mention = Mention { function: native.name(), text: text.to_string(), line: self.line };
                    self.program.mentions.push(mention);
                }
                let first = self.path(first)?;
                self.native_call(name, Some(first), rest)
            }
            None => self.native_call(name, None, &[]),
        }
    }

    /// In `a.f(b)`, `a` becomes the `this` of one of the script's functions, or the first argument of a native one.
    pub(super) fn method_call(&mut self, receiver: Path, call: &FnCallExpr) -> Result<Kind> {
        let Some(callee) = self.script_function(call) else {
            return self.native_call(&call.name, Some(receiver), &call.args);
        };
        self.writes += 1;
        Ok(invocation(callee, Some(receiver), self.expressions(&call.args)?))
    }

    fn native_call(&mut self, name: &str, first: Option<Path>, rest: &[Expr]) -> Result<Kind> {
        let line = self.line;
        let count = rest.len() + usize::from(first.is_some());
        let (callee, access) = match self.natives.get(name) {
            Some(native) if native.argument_counts().contains(&count) => (Callee::Native(native), native.access),
            None if name == CALL => (Callee::Closure, Access::Copies),
            _ => return Err(self.no_such_function(name)),
        };
        let writes_before = self.writes;
        let mut arguments = self.expressions(rest)?;
        // A later argument that changes a variable could change what an earlier one has peeked at.
        let can_peek = self.writes == writes_before;
        let Some(first) = first else { return Ok(invocation(callee, None, arguments)) };
        if access == Access::ChangesAndPeeks
            && can_peek
            && let Some(second) = arguments.first_mut()
            && !may_hold(&second.kind, &first)
        {
            second.kind = into_peek(std::mem::take(&mut second.kind));
        }
        let kind = match (access, &first.root) {
            (Access::Changes | Access::ChangesAndPeeks, Root::Constant(_) | Root::Captured(_)) => {
                fail!("`{name}` cannot change a constant, or a variable from outside a closure; copy it with `let`")
            }
            (Access::Changes | Access::ChangesAndPeeks, _) => {
                self.writes += 1;
                return Ok(invocation(callee, Some(first), arguments));
            }
            (Access::Peeks, _) if can_peek => into_peek(first.into_read()),
            _ => first.into_read(),
        };
        arguments.insert(0, Node { line, kind });
        Ok(invocation(callee, None, arguments))
    }

    fn no_such_function(&self, name: &str) -> Box<ScriptError> {
        let own_names = self.program.named.keys().map(|(name, _)| name.as_str());
        ScriptError::new(if let Some((parameters, _)) = self.functions_named(name).next() {
            format!("`{name}` gets the wrong number of arguments; it takes {parameters}")
        } else if let Some(native) = self.natives.get(name) {
            format!("`{name}` gets the wrong number of arguments; it is {}", native.signature)
        } else if own_names.clone().any(|own| own == name) {
            format!("a constant cannot call `{name}`; call it in start(), and keep the result in `this`")
        } else {
            format!("there is no function `{name}`{}", suggestion(name, own_names.chain(self.natives.keys().copied())))
        })
    }
}
