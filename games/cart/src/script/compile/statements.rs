//! Compiles statements.

use super::Compiler;
use crate::script::error::{Result, fail};
use crate::script::operators::Operator;
use crate::script::tree::{Assignment, Case, ForLoop, Kind, Link, Node, Root};
use crate::script::value::Value;
use rhai::{ASTFlags, BinaryExpr, Expr, FlowControl, Ident, OpAssignment, Stmt, StmtBlock, SwitchCasesCollection};

impl Compiler {
    pub(super) fn block(&mut self, statements: &[Stmt]) -> Result<Kind> {
        let mark = self.scopes.begin_block();
        let mut nodes = Vec::new();
        for statement in statements {
            nodes.push(self.node(statement.position(), |compiler| compiler.statement(statement))?);
        }
        self.scopes.end_block(mark);
        Ok(Kind::Block(nodes))
    }

    /// The body of a branch or a loop. A lone statement needs no block round it.
    fn body(&mut self, block: &StmtBlock) -> Result<Node> {
        let mut node = self.node(block.position(), |compiler| compiler.block(block.statements()))?;
        match &mut node.kind {
            Kind::Block(statements) if statements.len() == 1 => Ok(statements.remove(0)),
            _ => Ok(node),
        }
    }

    fn statement(&mut self, statement: &Stmt) -> Result<Kind> {
        Ok(match statement {
            Stmt::Noop(_) => Kind::Nothing,
            Stmt::Expr(expression) => self.expression(expression)?.kind,
            Stmt::FnCall(call, _) => self.function_call(call)?,
            Stmt::Block(block) => self.block(block.statements())?,
            Stmt::Var(definition, ..) => {
                let (name, value, _) = &**definition;
                let value = self.expression(value)?;
                Kind::Let(self.scopes.declare(&name.name)?, Box::new(value))
            }
            Stmt::Assignment(assignment) => self.assignment(assignment)?,
            Stmt::If(flow, _) => {
                Kind::If(Box::new([self.expression(&flow.expr)?, self.body(&flow.body)?, self.body(&flow.branch)?]))
            }
            Stmt::Switch(switch, _) => self.switch(switch)?,
            Stmt::While(flow, _) => self.while_loop(flow, false, ASTFlags::NONE)?,
            Stmt::Do(flow, flags, _) => self.while_loop(flow, true, *flags)?,
            Stmt::For(for_loop, _) => self.for_loop(for_loop)?,
            Stmt::BreakLoop(value, flags, _) if flags.contains(ASTFlags::BREAK) => Kind::Break(self.optional(value)?),
            Stmt::BreakLoop(..) => Kind::Continue,
            // The parser gives `throw` as a `return` with this flag.
            Stmt::Return(value, flags, _) if flags.contains(ASTFlags::BREAK) => Kind::Throw(self.optional(value)?),
            Stmt::Return(value, ..) => Kind::Return(self.optional(value)?),
            Stmt::TryCatch(..) => fail!("a cart cannot use `try`; test for the problem with `if`"),
            _ => fail!("a cart cannot use this statement"),
        })
    }

    fn optional(&mut self, value: &Option<Box<Expr>>) -> Result<Box<Node>> {
        Ok(Box::new(match value {
            Some(value) => self.expression(value)?,
            None => Node::default(),
        }))
    }

    fn assignment(&mut self, (operation, BinaryExpr { lhs, rhs }): &(OpAssignment, BinaryExpr)) -> Result<Kind> {
        let line = self.line;
        let value = self.expression(rhs)?;
        let target = self.path(lhs)?;
        match (&target.root, &self.function_name) {
            (Root::This, Some(name)) if !self.scopes.is_in_closure() => {
                self.program.state_changes.push((name.clone(), line));
            }
            (Root::This | Root::Variable(_), _) => {}
            (Root::Captured(_), _) => fail!("a closure cannot change a variable from outside it; use a `for` loop"),
            (Root::Constant(_), _) => fail!("a constant cannot be changed; keep what changes in `this`"),
            (Root::Temporary(_), _) => fail!("this value is not stored anywhere, so it cannot be changed"),
        }
        let operator = operation.get_op_assignment_info().and_then(|(.., symbol)| Operator::from_symbol(symbol));
        if let (None, Some(Link::Property(key))) = (operator, target.links.last()) {
            self.program.properties.insert(key.text().to_string());
        }
        self.writes += 1;
        Ok(Kind::Assign(Box::new(Assignment { target, operator, value })))
    }

    fn while_loop(&mut self, flow: &FlowControl, is_body_first: bool, flags: ASTFlags) -> Result<Kind> {
        let mut condition = self.expression(&flow.expr)?;
        let is_until = flags.contains(ASTFlags::NEGATED);
        if is_until {
            condition = Node { line: condition.line, kind: Kind::Not(Box::new(condition)) };
        }
        Ok(Kind::While { condition_and_body: Box::new([condition, self.body(&flow.body)?]), is_body_first })
    }

    fn for_loop(&mut self, (item, index, flow): &(Ident, Option<Ident>, FlowControl)) -> Result<Kind> {
        let items = self.expression(&flow.expr)?;
        let mark = self.scopes.begin_block();
        let item_slot = self.scopes.declare(&item.name)?;
        let index_slot = index.as_ref().map(|index| self.scopes.declare(&index.name)).transpose()?;
        let body = self.body(&flow.body)?;
        self.scopes.end_block(mark);
        Ok(Kind::For(Box::new(ForLoop { item_slot, index_slot, items, body })))
    }

    fn switch(&mut self, (subject, arms): &(Expr, SwitchCasesCollection)) -> Result<Kind> {
        let subject = self.expression(subject)?;
        let mut patterns = vec![Vec::<Value>::new(); arms.expressions.len()];
        // The order of a hash map varies, but the order of one arm's patterns makes no difference.
        for case in arms.cases.values() {
            for &arm in &case.blocks {
                patterns[arm].push(self.pattern(&case.value)?);
            }
        }
        let mut cases = Vec::new();
        for (index, (arm, patterns)) in arms.expressions.iter().zip(patterns).enumerate() {
            let patterns = if arms.def_case == Some(index) { None } else { Some(patterns) };
            cases.push(Case { patterns, condition: self.expression(&arm.lhs)?, body: self.expression(&arm.rhs)? });
        }
        Ok(Kind::Switch(Box::new(subject), cases))
    }
}
