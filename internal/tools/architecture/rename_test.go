package architecture

import (
	"go/ast"
	"go/types"
	"testing"
)

func TestEveryRenameIsRetried(t *testing.T) {
	for _, v := range renameViolations(t, moduleRoot) {
		t.Errorf("%s: %s", v.place, v.rule)
	}
}

func TestTheRenameRuleCanFail(t *testing.T) {
	checkFixture(t, "testdata/rename.txtar", renameViolations)
}

// renameViolations finds each use of os.Rename, which fails on Windows for as long as
// a virus scanner or an indexer has the file open.
func renameViolations(t *testing.T, root string) (found []violation) {
	for _, file := range parseModule(t, root) {
		for node := range ast.Preorder(file.syntax) {
			if name, ok := node.(*ast.SelectorExpr); ok && !file.isTest() && types.ExprString(name) == "os.Rename" {
				found = append(found, violation{file.place(name), "use robustio.Rename, which waits for a scanner on Windows"})
			}
		}
	}
	return found
}
