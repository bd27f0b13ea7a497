package vm

import (
	"slices"

	"github.com/yuin/gopher-lua/ast"
)

// assignment evaluates everything into temporaries before it assigns anything.
// The compiler would write straight into the targets, and so get "a, b = b, a"
// and "v = t.x and t.x.id" wrong.
func (r *rewriter) assignment(line int, targets, values []ast.Expr) ast.Stmt {
	for i, target := range targets {
		targets[i] = r.target(target)
	}
	r.exprs(values)
	if len(targets) == 1 && len(values) == 1 {
		_, isField := targets[0].(*ast.AttrGetExpr)
		_, isArithmetic := values[0].(*ast.ArithmeticOpExpr)
		if isField || isArithmetic {
			return r.assign(line, targets[0], single(values[0]))
		}
	}

	var steps []ast.Stmt
	objects := temporaries("object", len(targets))
	keys := temporaries("key", len(targets))
	for i, target := range targets {
		if field, ok := target.(*ast.AttrGetExpr); ok {
			steps = append(steps, localStmt(line, []string{objects[i], keys[i]}, []ast.Expr{field.Object, field.Key}))
			field.Object = identExpr(line, objects[i])
			field.Key = identExpr(line, keys[i])
		}
	}
	results := temporaries("value", len(targets))
	steps = append(steps, localStmt(line, results, values))
	for i, target := range slices.Backward(targets) {
		steps = append(steps, r.assign(line, target, identExpr(line, results[i])))
	}
	return doStmt(line, steps...)
}

// target rewrites the left side of an assignment. A global becomes a field.
func (r *rewriter) target(target ast.Expr) ast.Expr {
	line := target.Line()
	if variable, ok := target.(*ast.IdentExpr); ok && !slices.Contains(r.locals, variable.Value) {
		key := r.expr(stringExpr(line, variable.Value))
		return atLine(line, &ast.AttrGetExpr{Object: identExpr(line, hiddenEnv), Key: key})
	}
	if field, ok := target.(*ast.AttrGetExpr); ok {
		field.Object = r.expr(field.Object)
		field.Key = single(r.expr(field.Key)) // opSet charges for a long key
		return field
	}
	return r.expr(target)
}

func (r *rewriter) assign(line int, target, value ast.Expr) ast.Stmt {
	plain := atLine(line, &ast.AssignStmt{Lhs: []ast.Expr{target}, Rhs: []ast.Expr{value}})
	switch t := target.(type) {
	case *ast.AttrGetExpr:
		return operatorStmt(line, hiddenSet, t.Object, t.Key, value)
	case *ast.IdentExpr:
		if !slices.Contains(r.locals[r.ownLocals:], t.Value) {
			return doStmt(line, operatorStmt(line, hiddenRebind, stringExpr(line, t.Value)), plain)
		}
	}
	return plain
}
