//! Turns the syntax tree of Rhai's parser into a [tree](super::tree) that can be run.
//! A wrong name or a wrong number of arguments is found here, before the game starts.

mod calls;
mod expressions;
mod scope;
mod statements;

use super::error::{Result, ScriptError, fail};
use super::interpreter::Interpreter;
use super::meter::Meter;
use super::native::Native;
use super::tree::{Function, Kind, Node, Root};
use super::value::Value;
use crate::host::Host;
use rhai::{AST, ASTFlags, Engine, ParseErrorType, Position, ScriptFuncDef, ScriptFuncPayload, Stmt};
use scope::Scopes;
use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

/// The longest script.
pub const MAX_SOURCE_BYTES: usize = 256 << 10;
/// How deeply the script's text can be nested. Rhai's parser counts about three levels for a pair of brackets.
const MAX_SYNTAX_DEPTH: usize = 128;
/// The most properties that can be written out in one map. The parser compares each with all the others.
const MAX_WRITTEN_PROPERTIES: usize = 1000;
const TOO_DEEP: &str = "this is nested deeper than the limit; move a part of it into a variable or a function";

/// A compiled script.
#[derive(Default)]
pub struct Program {
    pub functions: Vec<Function>,
    /// The index of each named function, by its name and its number of parameters.
    pub named: BTreeMap<(String, usize), usize>,
    /// Each constant's value and line.
    pub constants: BTreeMap<String, (Value, u32)>,
    /// The names of the properties that the script sets.
    pub properties: BTreeSet<String>,
    /// The calls of native functions whose first argument is written out as a string.
    pub mentions: Vec<Mention>,
    /// Each assignment to a part of `this`, as the name of its function and its line.
    pub state_changes: Vec<(String, u32)>,
}

/// A call such as `sprite("bat", x, y)`.
pub struct Mention {
    pub function: &'static str,
    pub text: String,
    pub line: u32,
}

struct Compiler {
    program: Program,
    natives: BTreeMap<&'static str, &'static Native>,
    /// The source of each closure, by the name that the parser gave it.
    closures: BTreeMap<String, Rc<ScriptFuncDef>>,
    scopes: Scopes,
    /// The name of the function that is being compiled. A constant has none.
    function_name: Option<String>,
    /// The named functions that use `this`.
    this_users: BTreeSet<String>,
    /// Each call of a named function that gives it no `this`, with its line.
    plain_calls: Vec<(String, u32)>,
    /// How many of the nodes so far can change a variable.
    writes: usize,
    depth: usize,
    line: u32,
}

fn line_of(position: Position) -> u32 {
    position.line().unwrap_or(0) as u32
}

fn parse(source: &str) -> Result<AST> {
    if source.len() > MAX_SOURCE_BYTES {
        fail!("the script is longer than the limit of {} KiB", MAX_SOURCE_BYTES >> 10);
    }
    let mut engine = Engine::new_raw();
    engine.set_max_expr_depths(MAX_SYNTAX_DEPTH, MAX_SYNTAX_DEPTH).set_max_map_size(MAX_WRITTEN_PROPERTIES);
    engine.compile(source).map_err(|error| {
        let message = match error.err_type() {
            ParseErrorType::ExprTooDeep => TOO_DEEP.into(),
            ParseErrorType::Reserved(word) => format!("`{word}` is a reserved word, which a cart cannot use"),
            other => other.to_string(),
        };
        ScriptError::new(message).at(line_of(error.position()))
    })
}

fn statements_of(definition: &ScriptFuncDef) -> &[Stmt] {
    match &definition.body {
        ScriptFuncPayload::Statements(block) => block.statements(),
        ScriptFuncPayload::GrainVM { .. } => &[],
    }
}

/// Compiles a script, and works out its constants.
pub fn compile(source: &str, natives: &[&'static Native], constants: &[(&str, Value)]) -> Result<Program> {
    let ast = parse(source)?;
    let mut compiler = Compiler {
        program: Program::default(),
        natives: natives.iter().map(|native| (native.name(), *native)).collect(),
        closures: BTreeMap::new(),
        scopes: Scopes::default(),
        function_name: None,
        this_users: BTreeSet::new(),
        plain_calls: Vec::new(),
        writes: 0,
        depth: 0,
        line: 0,
    };
    compiler.program.constants.extend(constants.iter().map(|(name, value)| (name.to_string(), (value.clone(), 0))));
    let definitions = compiler.declare_functions(&ast);
    compiler.define_constants(ast.statements())?;
    for (index, definition) in definitions.iter().enumerate() {
        compiler.function_name = Some(definition.name.to_string());
        compiler.program.functions[index] = compiler.function(definition)?.0;
    }
    if let Some((name, line)) = compiler.plain_calls.iter().find(|(name, _)| compiler.this_users.contains(name)) {
        let message = format!("`{name}` uses `this`, and this call gives it none; write this.{name}(...)");
        return Err(ScriptError::new(message).at(*line));
    }
    Ok(compiler.program)
}

impl Compiler {
    /// Gives each named function an index, and returns them in that order.
    fn declare_functions(&mut self, ast: &AST) -> Vec<Rc<ScriptFuncDef>> {
        let mut definitions = Vec::new();
        for (.., definition) in ast.shared_lib().iter_script_fn_info() {
            if rhai::is_valid_identifier(&definition.name) {
                definitions.push(definition.clone());
            } else {
                self.closures.insert(definition.name.to_string(), definition.clone());
            }
        }
        // The parser keeps them in a hash map, whose order varies.
        definitions.sort_by_key(|definition| definition.body.start_position());
        for (index, definition) in definitions.iter().enumerate() {
            self.program.named.insert((definition.name.to_string(), definition.params.len()), index);
            self.program.functions.push(Function::default());
        }
        definitions
    }

    fn define_constants(&mut self, statements: &[Stmt]) -> Result<()> {
        let mut meter = Meter::default();
        for statement in statements {
            self.line = line_of(statement.position());
            let (name, value, _) = match statement {
                Stmt::Noop(_) => continue,
                Stmt::Var(definition, flags, _) if flags.contains(ASTFlags::CONSTANT) => &**definition,
                _ => {
                    let message = "only `const` and `fn` can stand outside a function; keep what changes in `this`";
                    return Err(ScriptError::new(message).at(self.line));
                }
            };
            let line = self.line;
            self.scopes.begin_function();
            let body = self.expression(value)?;
            let (slots, _) = self.scopes.end_function();
            let mut host = Host::default();
            let mut interpreter = Interpreter::new(&self.program.functions, &mut host, meter);
            let value = interpreter.run(&Function { parameters: 0, slots, body }, &mut Value::Unit, Vec::new());
            meter = interpreter.meter;
            self.program.constants.insert(name.name.to_string(), (value.map_err(|error| error.at(line))?, line));
        }
        Ok(())
    }

    /// Compiles a function or a closure. Also returns where to find each variable that it captures.
    fn function(&mut self, definition: &ScriptFuncDef) -> Result<(Function, Vec<Root>)> {
        let body = self.node(definition.body.start_position(), |compiler| {
            if definition.this_type.is_some() {
                fail!("a cart's function cannot name the type of its `this`");
            }
            compiler.scopes.begin_function();
            for parameter in &definition.params {
                compiler.scopes.declare(parameter)?;
            }
            compiler.block(statements_of(definition))
        })?;
        let (slots, captured) = self.scopes.end_function();
        Ok((Function { parameters: definition.params.len(), slots, body }, captured))
    }

    /// Makes a node. This bounds the compiler's own recursion, and gives each error its line.
    fn node(&mut self, position: Position, kind: impl FnOnce(&mut Self) -> Result<Kind>) -> Result<Node> {
        if !position.is_none() {
            self.line = line_of(position);
        }
        let line = self.line;
        if self.depth >= MAX_SYNTAX_DEPTH {
            return Err(ScriptError::new(TOO_DEEP).at(line));
        }
        self.depth += 1;
        let kind = kind(self).map_err(|error| error.at(line))?;
        self.depth -= 1;
        Ok(Node { line, kind })
    }
}
