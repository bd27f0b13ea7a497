package vm

import (
	"strconv"

	"github.com/yuin/gopher-lua/ast"
)

// atLine gives a new node the line that its errors will name.
func atLine[Node ast.PositionHolder](line int, node Node) Node {
	node.SetLine(line)
	node.SetLastLine(line)
	return node
}

func identExpr(line int, variable string) ast.Expr {
	return atLine(line, &ast.IdentExpr{Value: variable})
}

func stringExpr(line int, value string) ast.Expr {
	return atLine(line, &ast.StringExpr{Value: value})
}

func doStmt(line int, stmts ...ast.Stmt) ast.Stmt {
	return atLine(line, &ast.DoBlockStmt{Stmts: stmts})
}

// operatorExpr calls an operator for its one result.
func operatorExpr(line int, operator string, operands ...ast.Expr) ast.Expr {
	return atLine(line, &ast.FuncCallExpr{Func: identExpr(line, operator), Args: operands, AdjustRet: true})
}

// operatorStmt calls an operator for its effect.
func operatorStmt(line int, operator string, operands ...ast.Expr) ast.Stmt {
	return atLine(line, &ast.FuncCallStmt{Expr: operatorExpr(line, operator, operands...)})
}

// localStmt declares variables. A lone function gets a spare nil after it, or the
// compiler would take the statement for "local function".
func localStmt(line int, names []string, values []ast.Expr) ast.Stmt {
	if len(values) == 1 {
		if _, isFunction := values[0].(*ast.FunctionExpr); isFunction {
			values = append(values, atLine(line, &ast.NilExpr{}))
		}
	}
	return atLine(line, &ast.LocalAssignStmt{Names: names, Exprs: values})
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
