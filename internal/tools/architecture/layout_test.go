package architecture

import (
	"fmt"
	"go/ast"
	"slices"
	"strings"
	"testing"
)

func TestLayout(t *testing.T) {
	for _, v := range layoutViolations(t, moduleRoot) {
		t.Errorf("%s: %s", v.place, v.rule)
	}
}

func TestEachLayoutRuleCanFail(t *testing.T) {
	checkFixture(t, "testdata/layout.txtar", layoutViolations)
}

func layoutViolations(t *testing.T, root string) (found []violation) {
	for _, file := range parseModule(t, root) {
		note := func(node ast.Node, rule string) {
			if rule != "" {
				found = append(found, violation{file.place(node), rule})
			}
		}
		note(file.syntax.Name, brokenByPackage(file))
		for _, spec := range file.syntax.Imports {
			note(spec, brokenByImport(file, importPath(spec)))
		}
		for _, decl := range file.syntax.Decls {
			if fn, ok := decl.(*ast.FuncDecl); ok && fn.Recv == nil && fn.Name.Name == "init" {
				note(fn, "no init functions: let the caller set things up")
			}
		}
	}
	return found
}

func brokenByPackage(file source) (rule string) {
	for _, name := range append(strings.Split(file.folder(), "/"), file.syntax.Name.Name) {
		if slices.Contains(vagueNames, name) {
			return fmt.Sprintf("no package named %s: name it for what it owns", name)
		}
	}
	if _, listed := layerOf(file.folder()); !listed {
		return fmt.Sprintf("%s is not listed in the rows of internal/tools/architecture", file.folder())
	}
	return ""
}

func brokenByImport(file source, imported string) (rule string) {
	from, fromListed := layerOf(file.folder())
	for _, c := range confined {
		if within(imported, c.library) && !within(file.folder(), c.importer) {
			return fmt.Sprintf("only %s imports %s", c.importer, c.library)
		}
	}
	folder, ours := strings.CutPrefix(imported, module+"/")
	to, toListed := layerOf(folder)
	switch {
	case !ours || !fromListed || !toListed || file.isTest() || from == to:
		return ""
	case to.row < from.row:
		return fmt.Sprintf("%s imports %s, which is above it", from.name, to.name)
	case to.row == from.row:
		return fmt.Sprintf("%s imports %s, which is in the same row", from.name, to.name)
	}
	return ""
}
