package architecture

import (
	"flag"
	"fmt"
	"go/ast"
	"go/types"
	"os"
	"path"
	"slices"
	"strings"
	"testing"
)

var update = flag.Bool("update", false, "rewrite the listing of the exported API")

const apiListing = "testdata/api.txt"

// public reports whether other modules can import a file's package.
func (s source) public() bool {
	return !s.isTest() && s.syntax.Name.Name != "main" && !slices.Contains(strings.Split(s.folder(), "/"), "internal")
}

func publicSources(t *testing.T) []source {
	return slices.DeleteFunc(parseModule(t, moduleRoot), func(file source) bool { return !file.public() })
}

func TestTheExportedAPIIsAsListed(t *testing.T) {
	_, info := typeCheck(t, moduleRoot, publicSources(t))
	var now []string
	for _, object := range info.Defs {
		if object != nil && object.Exported() && object.Parent() == object.Pkg().Scope() {
			now = append(now, features(object)...)
		}
	}
	slices.Sort(now)
	if *update {
		if err := os.WriteFile(apiListing, []byte(strings.Join(now, "\n")+"\n"), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	content, err := os.ReadFile(apiListing)
	if err != nil {
		t.Fatal(err)
	}
	listed := strings.FieldsFunc(string(content), func(r rune) bool { return r == '\n' || r == '\r' })
	for _, line := range listed {
		if !slices.Contains(now, line) {
			t.Errorf("gone, which breaks the programs that use it: %s", line)
		}
	}
	for _, line := range now {
		if !slices.Contains(listed, line) {
			t.Errorf("new; if it is to be kept for ever, run this test with -update: %s", line)
		}
	}
}

// features returns a line for each thing that a program could rely on in one
// exported name.
func features(object types.Object) (lines []string) {
	add := func(format string, args ...any) {
		lines = append(lines, strings.TrimPrefix(object.Pkg().Path(), module+"/")+": "+fmt.Sprintf(format, args...))
	}
	spell := func(t types.Type) string {
		if signature, ok := t.(*types.Signature); ok {
			t = withoutNames(signature)
		}
		return types.TypeString(t, func(pkg *types.Package) string {
			if pkg == object.Pkg() {
				return ""
			}
			return path.Base(pkg.Path())
		})
	}
	switch name := object.Name(); object := object.(type) {
	case *types.Const:
		add("const %s %s = %s", name, spell(object.Type()), object.Val())
	case *types.Var:
		add("var %s %s", name, spell(object.Type()))
	case *types.Func:
		add("func %s%s", name, strings.TrimPrefix(spell(object.Type()), "func"))
	case *types.TypeName:
		switch shape := object.Type().Underlying().(type) {
		case *types.Struct:
			add("type %s struct", name)
			for _, field := range reachableFields(shape) {
				add("field %s.%s %s", name, field.Name(), spell(field.Type()))
			}
		case *types.Interface:
			add("type %s interface of %d methods", name, shape.NumMethods())
		default:
			add("type %s %s", name, spell(shape))
		}
		holder := object.Type()
		if !types.IsInterface(holder) {
			holder = types.NewPointer(holder)
		}
		for method := range types.NewMethodSet(holder).Methods() {
			if method.Obj().Exported() {
				add("method %s.%s%s", name, method.Obj().Name(), strings.TrimPrefix(spell(method.Type()), "func"))
			}
		}
	}
	return lines
}

// withoutNames drops the names of parameters, which no caller relies on.
func withoutNames(s *types.Signature) *types.Signature {
	strip := func(list *types.Tuple) *types.Tuple {
		var unnamed []*types.Var
		for v := range list.Variables() {
			unnamed = append(unnamed, types.NewParam(0, nil, "", v.Type()))
		}
		return types.NewTuple(unnamed...)
	}
	return types.NewSignatureType(nil, nil, nil, strip(s.Params()), strip(s.Results()), s.Variadic())
}

// reachableFields lists a struct's exported fields, and those that show through an
// embedded struct which is not itself exported.
func reachableFields(s *types.Struct) (fields []*types.Var) {
	for field := range s.Fields() {
		inner := field.Type()
		if pointer, ok := inner.(*types.Pointer); ok {
			inner = pointer.Elem()
		}
		if embedded, ok := inner.Underlying().(*types.Struct); field.Exported() {
			fields = append(fields, field)
		} else if ok && field.Embedded() {
			fields = append(fields, reachableFields(embedded)...)
		}
	}
	return fields
}

func TestWhatIsExportedIsDocumented(t *testing.T) {
	for _, file := range publicSources(t) {
		complain := func(name *ast.Ident, comments ...*ast.CommentGroup) {
			if name.IsExported() && !slices.ContainsFunc(comments, func(c *ast.CommentGroup) bool { return c != nil }) {
				t.Errorf("%s: %s has no comment", file.place(name), name.Name)
			}
		}
		for _, declaration := range file.syntax.Decls {
			switch d := declaration.(type) {
			case *ast.FuncDecl:
				if d.Recv == nil || ast.IsExported(strings.TrimLeft(types.ExprString(d.Recv.List[0].Type), "*")) {
					complain(d.Name, d.Doc)
				}
			case *ast.GenDecl:
				for _, spec := range d.Specs {
					switch s := spec.(type) {
					case *ast.TypeSpec:
						complain(s.Name, d.Doc, s.Doc)
					case *ast.ValueSpec:
						complain(s.Names[0], d.Doc, s.Doc, s.Comment)
					}
				}
			}
		}
	}
}
