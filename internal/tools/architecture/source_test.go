package architecture

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path"
	"strings"
	"testing"
)

const moduleRoot = "../../.."

// A source is one parsed Go file.
type source struct {
	path   string // from the module's root
	syntax *ast.File
	lines  *token.FileSet
}

func (s source) folder() string { return path.Dir(s.path) }
func (s source) isTest() bool   { return strings.HasSuffix(s.path, "_test.go") }

// A violation is a broken rule, and the file:line that breaks it.
type violation struct {
	place, rule string
}

func (s source) place(node ast.Node) string {
	return fmt.Sprintf("%s:%d", s.path, s.lines.Position(node.Pos()).Line)
}

func importPath(spec *ast.ImportSpec) string { return strings.Trim(spec.Path.Value, "\"`") }

// parseModule parses every Go file under root. Listing the folders here rather
// than through the go command also tells the test cache when a file is added.
func parseModule(t *testing.T, root string) []source {
	t.Helper()
	var sources []source
	tree, lines := os.DirFS(root), token.NewFileSet()
	err := fs.WalkDir(tree, ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case entry.IsDir() && name != "." && ignoredByGo(entry.Name()):
			return fs.SkipDir
		case entry.IsDir() || ignoredByGo(entry.Name()) || path.Ext(name) != ".go":
			return nil
		}
		content, err := fs.ReadFile(tree, name)
		if err != nil {
			return err
		}
		syntax, err := parser.ParseFile(lines, name, content, parser.ParseComments|parser.SkipObjectResolution)
		sources = append(sources, source{name, syntax, lines})
		return err
	})
	if err != nil || len(sources) == 0 {
		t.Fatalf("parsed %d files under %s: %v", len(sources), root, err)
	}
	return sources
}

func ignoredByGo(name string) bool {
	return name == "testdata" || name == "vendor" || name[0] == '.' || name[0] == '_'
}
