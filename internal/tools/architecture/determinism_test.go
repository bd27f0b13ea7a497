package architecture

import (
	"go/ast"
	"go/types"
	"slices"
	"testing"

	"golang.org/x/tools/go/types/typeutil"
)

var (
	unrepeatableImports = []string{"time", "math/rand", "math/rand/v2", "crypto/rand"}
	mapIterators        = []string{"maps.Keys", "maps.Values", "maps.All"}
)

func TestDeterminism(t *testing.T) {
	for _, v := range determinismViolations(t, moduleRoot) {
		t.Errorf("%s: %s", v.place, v.rule)
	}
}

func TestEachDeterminismRuleCanFail(t *testing.T) {
	checkFixture(t, "testdata/determinism.txtar", determinismViolations)
}

func determinismViolations(t *testing.T, root string) (found []violation) {
	simulation := slices.DeleteFunc(parseModule(t, root), func(file source) bool {
		owner, listed := layerOf(file.folder())
		return !listed || !owner.simulates() || file.isTest()
	})
	if len(simulation) == 0 {
		return nil
	}
	files, info := typeCheck(t, root, simulation)
	for _, file := range files {
		owner, _ := layerOf(file.folder())
		check := determinismCheck{info, owner, map[*ast.Ident]bool{}}
		for node := range ast.Preorder(file.syntax) {
			if rule := check.brokenBy(node); rule != "" {
				found = append(found, violation{file.place(node), rule})
			}
		}
	}
	return slices.Compact(found) // one line can hold many floats
}

// A determinismCheck judges the nodes of one file, parents before children.
type determinismCheck struct {
	info   *types.Info
	owner  layer
	sorted map[*ast.Ident]bool // functions whose result goes straight to slices.Sorted
}

func (c determinismCheck) brokenBy(node ast.Node) (rule string) {
	switch node := node.(type) {
	case *ast.ImportSpec:
		if slices.Contains(unrepeatableImports, importPath(node)) {
			return "no import of " + importPath(node) + ": use the tick and the world's random draws"
		}
	case *ast.GoStmt:
		if c.owner.name != "internal/parallel" {
			return "no go statement: the scheduler's order varies"
		}
	case *ast.SelectStmt:
		return "no select statement: it chooses at random"
	case *ast.RangeStmt:
		if canBeMap(c.info.TypeOf(node.X)) {
			return "no ranging over a map: its order varies"
		}
	case *ast.CallExpr:
		c.noteSorted(node)
	case *ast.Ident:
		if name := functionName(c.info.Uses[node]); slices.Contains(mapIterators, name) && !c.sorted[node] {
			return "no " + name + " except directly inside slices.Sorted"
		}
	}
	if expr, ok := node.(ast.Expr); ok && isFloat(c.info.TypeOf(expr)) && !c.owner.mayUseFloats() {
		return "no floats: processors round them differently; use world/fixed"
	}
	return ""
}

func (c determinismCheck) noteSorted(call *ast.CallExpr) {
	if functionName(typeutil.Callee(c.info, call)) != "slices.Sorted" || len(call.Args) != 1 {
		return
	}
	if inner, ok := call.Args[0].(*ast.CallExpr); ok {
		if callee, ok := inner.Fun.(*ast.SelectorExpr); ok {
			c.sorted[callee.Sel] = true
		}
	}
}

func functionName(object types.Object) string {
	if fn, ok := object.(*types.Func); ok {
		return fn.FullName()
	}
	return ""
}

// isFloat is false for untyped constants, which the compiler works out exactly.
func isFloat(t types.Type) bool {
	if t == nil {
		return false
	}
	basic, ok := t.Underlying().(*types.Basic)
	return ok && basic.Info()&(types.IsFloat|types.IsComplex) != 0 && basic.Info()&types.IsUntyped == 0
}

// canBeMap also looks into the constraint of a type parameter.
func canBeMap(t types.Type) bool {
	if t == nil {
		return false
	}
	switch t := t.Underlying().(type) {
	case *types.Map:
		return true
	case *types.Interface:
		return slices.ContainsFunc(slices.Collect(t.EmbeddedTypes()), canBeMap)
	case *types.Union:
		return slices.ContainsFunc(slices.Collect(t.Terms()), func(term *types.Term) bool { return canBeMap(term.Type()) })
	}
	return false
}
