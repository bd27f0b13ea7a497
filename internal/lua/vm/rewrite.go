package vm

import (
	"slices"

	"github.com/yuin/gopher-lua/ast"
)

// Rewritten code reaches these through upvalues. No script can type their
// names, so none can shadow or replace them.
const (
	hiddenEnv    = "(env)"
	hiddenFalse  = "(false)" // false, but not a constant that the compiler could fold
	hiddenSet    = "(set)"
	hiddenRebind = "(rebind)"
	hiddenTable  = "(table)"
	hiddenConcat = "(concat)"
	hiddenPower  = "(power)"
	hiddenModulo = "(modulo)"
	hiddenCharge = "(charge)"
	hiddenLength = "(length)"
)

var hiddenNames = []string{
	hiddenEnv, hiddenFalse, hiddenSet, hiddenRebind,
	hiddenTable, hiddenConcat, hiddenPower, hiddenModulo, hiddenCharge, hiddenLength,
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

func (r *rewriter) fail(line int, message string) {
	if r.err == nil {
		r.err = &sourceError{max(line, 1), message}
	}
}

// descend enters a node, and fails if that is too deep. Call ascend after the node.
func (r *rewriter) descend(line int) {
	if r.depth > maxNesting {
		r.fail(line, tooDeep)
	}
	r.depth++
}

func (r *rewriter) ascend() { r.depth-- }

func (r *rewriter) declare(line int, names ...string) {
	// The compiler has the exact limit. This one keeps searches of locals short.
	const maxLocals = 1000
	r.locals = append(r.locals, names...)
	if len(r.locals) > maxLocals {
		r.fail(line, "too many local variables")
	}
}

func (r *rewriter) function(fn *ast.FunctionExpr) {
	outerLocals := r.ownLocals
	outerConstants := r.constants
	r.ownLocals = len(r.locals)
	r.constants = constantPool{}
	r.closures++
	r.declare(fn.Line(), fn.ParList.Names...)
	if fn.ParList.HasVargs {
		r.declare(fn.Line(), "arg")
	}
	fn.Stmts = r.block(fn.Stmts)
	r.locals = r.locals[:r.ownLocals]
	r.ownLocals = outerLocals
	r.constants = outerConstants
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
	r.descend(stmt.Line())
	defer r.ascend()
	if r.err != nil {
		return stmt
	}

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
		condition := &ast.LogicalOpExpr{Operator: "or", Lhs: identExpr(s.Line(), hiddenFalse), Rhs: r.expr(s.Condition)}
		s.Condition = atLine(s.Line(), condition)
		s.Stmts = r.loopBody(s.Line(), nil, s.Stmts)
	case *ast.RepeatStmt:
		// The condition sees the body's locals, so it is rewritten as the last statement of the body.
		until := atLine(s.Condition.Line(), &ast.ReturnStmt{Exprs: []ast.Expr{s.Condition}})
		body := r.loopBody(s.Line(), nil, append(s.Stmts, until))
		s.Stmts = body[:len(body)-1]
		s.Condition = until.Exprs[0]
	case *ast.NumberForStmt:
		s.Init = r.expr(s.Init)
		s.Limit = r.expr(s.Limit)
		s.Step = r.expr(s.Step)
		s.Stmts = r.loopBody(s.Line(), []string{s.Name}, s.Stmts)
	case *ast.GenericForStmt:
		return r.forIn(s)
	case *ast.GotoStmt, *ast.LabelStmt:
		r.fail(s.Line(), "goto is not part of Lua 5.1; use break, or a function and return")
	}
	return stmt
}

// loopBody starts a body with a dummy local, because the compiler emits wrong
// code when a jump back lands on another jump.
func (r *rewriter) loopBody(line int, variables []string, body []ast.Stmt) []ast.Stmt {
	const dummy = "(loop)"
	scope := len(r.locals)
	closures := r.closures
	r.declare(line, variables...)
	r.block(body)
	r.locals = r.locals[:scope]

	prologue := []ast.Stmt{localStmt(line, []string{dummy}, nil)}
	if r.closures > closures {
		// A break closes captured locals only if the loop's own block has one,
		// so code that never runs captures the dummy.
		capture := atLine(line, &ast.FunctionExpr{
			ParList: &ast.ParList{},
			Stmts:   []ast.Stmt{atLine(line, &ast.ReturnStmt{Exprs: []ast.Expr{identExpr(line, dummy)}})},
		})
		prologue = append(prologue, atLine(line, &ast.IfStmt{
			Condition: identExpr(line, hiddenFalse),
			Then:      []ast.Stmt{localStmt(line, []string{dummy + "'"}, []ast.Expr{capture})},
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
	setup := localStmt(line, controls, loop.Exprs)
	loop.Exprs = []ast.Expr{identExpr(line, controls[0]), identExpr(line, controls[1]), identExpr(line, controls[2])}
	return doStmt(line, setup, loop)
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
	return localStmt(s.Line(), s.Names, s.Exprs)
}

func (r *rewriter) definition(s *ast.FuncDefStmt) ast.Stmt {
	target := s.Name.Func
	if target == nil {
		target = atLine(s.Line(), &ast.AttrGetExpr{Object: s.Name.Receiver, Key: stringExpr(s.Line(), s.Name.Method)})
		s.Func.ParList.Names = slices.Insert(s.Func.ParList.Names, 0, "self")
	}
	return r.assignment(s.Line(), []ast.Expr{target}, []ast.Expr{s.Func})
}
