package vm

import (
	"slices"

	"github.com/yuin/gopher-lua/ast"
)

// Rewritten code reaches these through upvalues. No script can type their
// names, so none can shadow or replace them.
const (
	hiddenEnv    = "(env)"
	hiddenFalse  = "(false)" // which the compiler cannot see through
	hiddenSet    = "(set)"
	hiddenRebind = "(rebind)"
	hiddenTable  = "(table)"
	hiddenConcat = "(concat)"
	hiddenPower  = "(power)"
	hiddenModulo = "(modulo)"
	hiddenWeigh  = "(weigh)"
	hiddenLength = "(length)"
)

var hiddenNames = []string{
	hiddenEnv, hiddenFalse, hiddenSet, hiddenRebind,
	hiddenTable, hiddenConcat, hiddenPower, hiddenModulo, hiddenWeigh, hiddenLength,
}

// A rewriter changes a syntax tree so that gopher-lua compiles it correctly,
// and so that whatever must be checked at run time is a call to an operator.
type rewriter struct {
	locals    []string // in scope, innermost last
	ownLocals int      // where in locals the current function's begin
	depth     int
	closures  int // function expressions seen so far
	constants constantPool
	searched  int // comparisons that the compiler will make to find constants
	err       error
}

func rewrite(file *ast.FunctionExpr) error {
	var r rewriter
	r.function(file)
	return r.err
}

func (r *rewriter) refuse(line int, message string) {
	if r.err == nil {
		r.err = &sourceError{max(line, 1), message}
	}
}

// descend reports whether to go on into a node. If so, call ascend after it.
func (r *rewriter) descend(line int) bool {
	if r.depth > maxNesting {
		r.refuse(line, tooDeep)
	}
	if r.err != nil {
		return false
	}
	r.depth++
	return true
}

func (r *rewriter) ascend() { r.depth-- }

func (r *rewriter) declare(line int, names ...string) {
	// The compiler has the exact limit. This one keeps searches of locals short.
	const maxLocals = 1000
	r.locals = append(r.locals, names...)
	if len(r.locals) > maxLocals {
		r.refuse(line, "too many local variables")
	}
}

func (r *rewriter) function(fn *ast.FunctionExpr) {
	outerLocals, outerConstants := r.ownLocals, r.constants
	r.ownLocals, r.constants = len(r.locals), constantPool{}
	r.closures++
	r.declare(fn.Line(), fn.ParList.Names...)
	if fn.ParList.HasVargs {
		r.declare(fn.Line(), "arg")
	}
	fn.Stmts = r.block(fn.Stmts)
	r.locals = r.locals[:r.ownLocals]
	r.ownLocals, r.constants = outerLocals, outerConstants
}

func (r *rewriter) block(stmts []ast.Stmt) []ast.Stmt {
	scope := len(r.locals)
	for i, stmt := range stmts {
		stmts[i] = r.stmt(stmt)
	}
	r.locals = r.locals[:scope]
	return stmts
}

func (r *rewriter) stmt(stmt ast.Stmt) ast.Stmt {
	if !r.descend(stmt.Line()) {
		return stmt
	}
	defer r.ascend()

	switch s := stmt.(type) {
	case *ast.AssignStmt:
		return r.assignment(s.Line(), s.Lhs, s.Rhs)
	case *ast.FuncDefStmt:
		return r.definition(s)
	case *ast.LocalAssignStmt:
		return r.declaration(s)
	case *ast.FuncCallStmt:
		s.Expr = r.expr(s.Expr)
	case *ast.ReturnStmt:
		r.exprs(s.Exprs)
	case *ast.DoBlockStmt:
		r.block(s.Stmts)
	case *ast.IfStmt:
		s.Condition = r.expr(s.Condition)
		r.block(s.Then)
		r.block(s.Else)
	case *ast.WhileStmt:
		// Like the body, the condition must not start with a jump.
		s.Condition = at(s.Line(), &ast.LogicalOpExpr{Operator: "or", Lhs: name(s.Line(), hiddenFalse), Rhs: r.expr(s.Condition)})
		s.Stmts = r.loopBody(s.Line(), nil, s.Stmts)
	case *ast.RepeatStmt:
		// The condition sees the body's locals, so it rides along as a statement.
		until := at(s.Condition.Line(), &ast.ReturnStmt{Exprs: []ast.Expr{s.Condition}})
		body := r.loopBody(s.Line(), nil, append(s.Stmts, until))
		s.Stmts, s.Condition = body[:len(body)-1], until.Exprs[0]
	case *ast.NumberForStmt:
		s.Init, s.Limit, s.Step = r.expr(s.Init), r.expr(s.Limit), r.expr(s.Step)
		s.Stmts = r.loopBody(s.Line(), []string{s.Name}, s.Stmts)
	case *ast.GenericForStmt:
		return r.forIn(s)
	case *ast.GotoStmt, *ast.LabelStmt:
		r.refuse(s.Line(), "goto is not part of Lua 5.1; use break, or a function and return")
	}
	return stmt
}

// loopBody starts a body with a dummy local, because the compiler loses its way
// when a jump back lands on another jump.
func (r *rewriter) loopBody(line int, variables []string, body []ast.Stmt) []ast.Stmt {
	const dummy = "(loop)"
	scope, closures := len(r.locals), r.closures
	r.declare(line, variables...)
	r.block(body)
	r.locals = r.locals[:scope]

	prologue := []ast.Stmt{local(line, []string{dummy}, nil)}
	if r.closures > closures {
		// A break closes captured locals only if the loop's own block has one,
		// so code that never runs captures the dummy.
		capture := at(line, &ast.FunctionExpr{
			ParList: &ast.ParList{},
			Stmts:   []ast.Stmt{at(line, &ast.ReturnStmt{Exprs: []ast.Expr{name(line, dummy)}})},
		})
		prologue = append(prologue, at(line, &ast.IfStmt{
			Condition: name(line, hiddenFalse),
			Then:      []ast.Stmt{local(line, []string{dummy + "'"}, []ast.Expr{capture})},
		}))
	}
	return slices.Concat(prologue, body)
}

// forIn spells out a loop's three control values, since the compiler leaves
// stale registers in those that are not given.
func (r *rewriter) forIn(loop *ast.GenericForStmt) ast.Stmt {
	line := loop.Line()
	r.exprs(loop.Exprs)
	loop.Stmts = r.loopBody(line, loop.Names, loop.Stmts)
	if len(loop.Exprs) == 1 && isMultiple(loop.Exprs[0]) {
		return loop
	}
	controls := temporaries("control", 3)
	setup := local(line, controls, loop.Exprs)
	loop.Exprs = []ast.Expr{name(line, controls[0]), name(line, controls[1]), name(line, controls[2])}
	return do(line, setup, loop)
}

// declaration tells "local function f", which sees itself, from "local f =
// function", which does not. The parser gives only the first a last line.
func (r *rewriter) declaration(s *ast.LocalAssignStmt) ast.Stmt {
	if s.LastLine() != 0 {
		r.declare(s.Line(), s.Names...)
		r.exprs(s.Exprs)
		return s
	}
	r.exprs(s.Exprs)
	r.declare(s.Line(), s.Names...)
	return local(s.Line(), s.Names, s.Exprs)
}

func (r *rewriter) definition(s *ast.FuncDefStmt) ast.Stmt {
	target := s.Name.Func
	if target == nil {
		target = at(s.Line(), &ast.AttrGetExpr{Object: s.Name.Receiver, Key: literal(s.Line(), s.Name.Method)})
		s.Func.ParList.Names = slices.Insert(s.Func.ParList.Names, 0, "self")
	}
	return r.assignment(s.Line(), []ast.Expr{target}, []ast.Expr{s.Func})
}
