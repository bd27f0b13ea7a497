package architecture

import (
	"go/ast"
	"go/token"
	"testing"
)

func TestNoHeaderHidesASideEffect(t *testing.T) {
	for _, v := range headerViolations(t, moduleRoot) {
		t.Errorf("%s: %s", v.place, v.rule)
	}
}

func TestTheHeaderRuleCanFail(t *testing.T) {
	checkFixture(t, "testdata/style.txtar", headerViolations)
}

// headerViolations finds each if and switch whose header does more than declare variables.
func headerViolations(t *testing.T, root string) (found []violation) {
	for _, file := range parseModule(t, root) {
		for node := range ast.Preorder(file.syntax) {
			var first ast.Stmt
			switch statement := node.(type) {
			case *ast.IfStmt:
				first = statement.Init
			case *ast.SwitchStmt:
				first = statement.Init
			case *ast.TypeSwitchStmt:
				first = statement.Init
			}
			assignment, assigns := first.(*ast.AssignStmt)
			declares := assigns && assignment.Tok == token.DEFINE
			if first != nil && !declares {
				found = append(found, violation{file.place(first), "a header may only declare: put this on a line of its own"})
			}
		}
	}
	return found
}
