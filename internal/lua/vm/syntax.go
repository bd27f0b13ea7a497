package vm

import (
	"strconv"

	"github.com/yuin/gopher-lua/ast"
)

// at gives a new node the line that its errors will name.
func at[Node ast.PositionHolder](line int, node Node) Node {
	node.SetLine(line)
	node.SetLastLine(line)
	return node
}

func name(line int, variable string) ast.Expr {
	return at(line, &ast.IdentExpr{Value: variable})
}

func literal(line int, value string) ast.Expr {
	return at(line, &ast.StringExpr{Value: value})
}

func do(line int, stmts ...ast.Stmt) ast.Stmt {
	return at(line, &ast.DoBlockStmt{Stmts: stmts})
}

// operate calls an operator for its one result.
func operate(line int, operator string, operands ...ast.Expr) ast.Expr {
	return at(line, &ast.FuncCallExpr{Func: name(line, operator), Args: operands, AdjustRet: true})
}

// perform calls an operator for its effect.
func perform(line int, operator string, operands ...ast.Expr) ast.Stmt {
	return at(line, &ast.FuncCallStmt{Expr: operate(line, operator, operands...)})
}

// local declares variables. A lone function gets a spare nil after it, or the
// compiler would take the statement for "local function".
func local(line int, names []string, values []ast.Expr) ast.Stmt {
	if len(values) == 1 {
		if _, isFunction := values[0].(*ast.FunctionExpr); isFunction {
			values = append(values, at(line, &ast.NilExpr{}))
		}
	}
	return at(line, &ast.LocalAssignStmt{Names: names, Exprs: values})
}

// temporaries returns n variable names that no script can type.
func temporaries(role string, n int) []string {
	names := make([]string, n)
	for i := range names {
		names[i] = "(" + role + strconv.Itoa(i) + ")"
	}
	return names
}

// isMultiple reports whether expr yields all its values at the end of a list.
func isMultiple(expr ast.Expr) bool {
	switch e := expr.(type) {
	case *ast.FuncCallExpr:
		return !e.AdjustRet
	case *ast.Comma3Expr:
		return !e.AdjustRet
	}
	return false
}

// single cuts expr down to one value, as parentheses do.
func single(expr ast.Expr) ast.Expr {
	switch e := expr.(type) {
	case *ast.FuncCallExpr:
		e.AdjustRet = true
	case *ast.Comma3Expr:
		e.AdjustRet = true
	}
	return expr
}
