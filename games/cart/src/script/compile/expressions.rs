//! Compiles expressions.

use super::Compiler;
use crate::script::error::{Result, fail};
use crate::script::tree::{Kind, Link, Node, Path, Root};
use crate::script::value::{Closure, Key, Value};
use quintet_content::suggestion;
use rhai::{ASTFlags, Dynamic, Expr, FnPtr, Position};
use std::ops::{Range, RangeInclusive};
use std::rc::Rc;

/// The longest string that an arm of a `switch` can be for, in bytes. Comparing with it costs one step.
const MAX_PATTERN_BYTES: usize = 64;

fn constant(value: Value) -> Kind {
    Path { root: Root::Constant(value), links: Vec::new() }.into_read()
}

/// One of the parser's values that holds no others.
fn simple_value(value: &Dynamic) -> Result<Value> {
    if let Ok(value) = value.as_bool() {
        Ok(Value::Bool(value))
    } else if let Ok(number) = value.as_int() {
        Ok(Value::Int(number))
    } else if let Ok(number) = value.as_float() {
        Value::float(number)
    } else if value.is_char() || value.is_string() {
        Ok(value.to_string().into())
    } else if value.is_unit() {
        Ok(Value::Unit)
    } else if let Some(range) = value.clone().try_cast::<Range<i64>>() {
        Ok(Value::Range(Rc::new(range)))
    } else if let Some(range) = value.clone().try_cast::<RangeInclusive<i64>>() {
        Ok(Value::Range(Rc::new(*range.start()..range.end().saturating_add(1))))
    } else {
        fail!("a cart cannot use this value")
    }
}

impl Path {
    /// The node that reads a copy of what the path leads to.
    pub(super) fn into_read(self) -> Kind {
        match (self.root, self.links.is_empty()) {
            (Root::Variable(slot), true) => Kind::Variable(slot),
            (Root::Constant(value @ (Value::Bool(_) | Value::Int(_) | Value::Float(_))), true) => Kind::Scalar(value),
            (Root::Temporary(node), true) => node.kind,
            (root, _) => Kind::Read(Box::new(Self { root, links: self.links })),
        }
    }
}

impl Compiler {
    pub(super) fn expression(&mut self, expression: &Expr) -> Result<Node> {
        self.node(expression.position(), |compiler| compiler.expression_kind(expression))
    }

    pub(super) fn expressions(&mut self, expressions: &[Expr]) -> Result<Vec<Node>> {
        expressions.iter().map(|expression| self.expression(expression)).collect()
    }

    fn expression_kind(&mut self, expression: &Expr) -> Result<Kind> {
        Ok(match expression {
            Expr::Unit(_) => Kind::Nothing,
            Expr::BoolConstant(value, _) => constant(Value::Bool(*value)),
            Expr::IntegerConstant(number, _) => constant(Value::Int(*number)),
            Expr::FloatConstant(number, _) => constant(Value::float(**number)?),
            Expr::CharConstant(letter, _) => constant(letter.to_string().into()),
            Expr::StringConstant(text, _) => constant(text.to_string().into()),
            Expr::DynamicConstant(value, _) => self.literal(value)?.kind,
            Expr::InterpolatedString(parts, _) => Kind::Interpolation(self.expressions(parts)?),
            Expr::Array(items, _) => Kind::List(self.expressions(items)?),
            Expr::Map(map, _) => {
                // The parser lists the properties that need working out, and has the values of the others.
                let (computed, literals) = &**map;
                let mut entries = self.literal_properties(literals)?;
                entries.retain(|(key, _)| computed.iter().all(|(name, _)| name.name.as_str() != key.text().as_str()));
                for (name, value) in computed {
                    entries.push((Key::new(Rc::new(name.name.to_string()))?, self.expression(value)?));
                }
                Kind::Map(entries)
            }
            Expr::Variable(..) | Expr::ThisPtr(_) | Expr::Dot(..) | Expr::Index(..) => {
                self.path(expression)?.into_read()
            }
            Expr::Stmt(block) => self.block(block.statements())?,
            Expr::FnCall(call, _) => self.function_call(call)?,
            Expr::And(operands, _) => Kind::And(self.expressions(operands)?),
            Expr::Or(operands, _) => Kind::Or(self.expressions(operands)?),
            Expr::Coalesce(operands, _) => Kind::Coalesce(self.expressions(operands)?),
            _ => fail!("a cart cannot use this expression"),
        })
    }

    /// A value that the parser has already worked out.
    fn literal(&mut self, value: &Dynamic) -> Result<Node> {
        self.node(Position::NONE, |compiler| {
            if let Ok(items) = value.as_array_ref() {
                Ok(Kind::List(items.iter().map(|item| compiler.literal(item)).collect::<Result<_>>()?))
            } else if let Ok(map) = value.as_map_ref() {
                Ok(Kind::Map(compiler.literal_properties(&map)?))
            } else if let Some(pointer) = value.clone().try_cast::<FnPtr>() {
                compiler.closure(&pointer)
            } else {
                Ok(constant(simple_value(value)?))
            }
        })
    }

    fn literal_properties(&mut self, map: &rhai::Map) -> Result<Vec<(Key, Node)>> {
        let mut entries = Vec::new();
        for (name, value) in map {
            self.program.properties.insert(name.to_string());
            entries.push((Key::new(Rc::new(name.to_string()))?, self.literal(value)?));
        }
        Ok(entries)
    }

    fn closure(&mut self, pointer: &FnPtr) -> Result<Kind> {
        let Some(definition) = self.closures.get(pointer.fn_name()).cloned() else {
            fail!("a cart cannot use `Fn`; write the function's name by itself");
        };
        let line = self.line;
        let (function, roots) = self.function(&definition)?;
        self.program.functions.push(function);
        let read = |root| Node { line, kind: Path { root, links: Vec::new() }.into_read() };
        Ok(Kind::Closure {
            function: self.program.functions.len() - 1,
            captured: roots.into_iter().map(read).collect(),
        })
    }

    /// What an arm of a `switch` is for.
    pub(super) fn pattern(&self, value: &Dynamic) -> Result<Value> {
        match simple_value(value) {
            Ok(value) if value.to_string().len() <= MAX_PATTERN_BYTES => Ok(value),
            _ => {
                fail!("a `switch` can choose by numbers, ranges, bools and strings of up to {MAX_PATTERN_BYTES} bytes")
            }
        }
    }

    /// Any expression as a path. One that names no variable has a temporary value as its root.
    pub(super) fn path(&mut self, expression: &Expr) -> Result<Path> {
        let root = match expression {
            Expr::Dot(..) | Expr::Index(..) => return self.chain(expression),
            Expr::Variable(variable, ..) => self.variable(&variable.1)?,
            Expr::ThisPtr(_) => {
                if !self.scopes.is_in_closure() {
                    self.this_users.extend(self.function_name.clone());
                }
                Root::This
            }
            _ => Root::Temporary(self.expression(expression)?),
        };
        Ok(Path { root, links: Vec::new() })
    }

    fn variable(&mut self, name: &str) -> Result<Root> {
        if let Some(root) = self.scopes.find(name) {
            return Ok(root);
        }
        if let Some((value, _)) = self.program.constants.get(name) {
            return Ok(Root::Constant(value.clone()));
        }
        if let Some((_, function)) = self.functions_named(name).next() {
            return Ok(Root::Constant(Value::Closure(Rc::new(Closure { function, captured: Vec::new() }))));
        }
        if self.program.properties.contains(name) {
            fail!("there is no variable `{name}`; did you mean this.{name}?");
        }
        let known = self.scopes.names().chain(self.program.constants.keys().map(String::as_str));
        match suggestion(name, known).to_string().as_str() {
            "" => fail!("there is no variable `{name}`; make one with `let`, or keep it in `this`"),
            hint => fail!("there is no variable `{name}`{hint}"),
        }
    }

    /// The parser nests a chain such as `a.b[c].d()` to the right. The left side of each inner node is one link.
    fn chain(&mut self, mut parent: &Expr) -> Result<Path> {
        let mut path: Option<Path> = None;
        while let Expr::Dot(sides, flags, _) | Expr::Index(sides, flags, _) = parent {
            if flags.contains(ASTFlags::NEGATED) {
                fail!("a cart cannot use `?.` or `?[`; compare with () first");
            }
            let mut so_far = match path {
                Some(path) => path,
                None => self.path(&sides.lhs)?,
            };
            let is_index = matches!(parent, Expr::Index(..));
            // In `a[b.c]`, the inner chain is the index. The parser marks that with this flag.
            let ends_here = is_index && flags.contains(ASTFlags::BREAK);
            let (link, rest) = match &sides.rhs {
                Expr::Dot(inner, ..) | Expr::Index(inner, ..) if !ends_here => (&inner.lhs, Some(&sides.rhs)),
                last => (last, None),
            };
            match link {
                _ if is_index => so_far.links.push(Link::Index(self.expression(link)?)),
                Expr::Property(names, _) => so_far.links.push(Link::Property(Key::new(Rc::new(names.2.to_string()))?)),
                Expr::MethodCall(call, position) => {
                    let node = self.node(*position, |compiler| compiler.method_call(so_far, call))?;
                    so_far = Path { root: Root::Temporary(node), links: Vec::new() };
                }
                _ => fail!("expected a property or a call after the dot"),
            }
            let Some(rest) = rest else { return Ok(so_far) };
            path = Some(so_far);
            parent = rest;
        }
        fail!("expected a property or an index")
    }
}
