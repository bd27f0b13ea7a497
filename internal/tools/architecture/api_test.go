package architecture

import (
	"flag"
	"fmt"
	"go/ast"
	"go/types"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"colony/internal/tools/listing"
)

var update = flag.Bool("update", false, "rewrite the listing of the unreleased additions to the exported API")

func TestTheExportedAPIIsAsListed(t *testing.T) {
	api := listing.Listing{
		Released:   "testdata/api.txt",
		Digest:     "0f3eaa375e54cb3e",
		Unreleased: "testdata/api_unreleased.txt",
	}
	complaints, err := api.Check(exportedAPI(t, moduleRoot), *update)
	if err != nil {
		t.Fatal(err)
	}
	for _, complaint := range complaints {
		t.Error(complaint)
	}
}

func TestTheAPIListingSeesThroughAliases(t *testing.T) {
	root := unpackFixture(t, "testdata/api.txtar")
	want, err := os.ReadFile(filepath.Join(root, "want.txt"))
	if err != nil {
		t.Fatal(err)
	}
	if got := strings.Join(exportedAPI(t, root), "\n") + "\n"; got != string(want) {
		t.Errorf("the listing is\n%s", got)
	}
}

func isInternal(folder string) bool { return slices.Contains(strings.Split(folder, "/"), "internal") }

// public reports whether other modules can import a file's package.
func (s source) public() bool {
	return !s.isTest() && s.syntax.Name.Name != "main" && !isInternal(s.folder())
}

func publicSources(t *testing.T, root string) []source {
	return slices.DeleteFunc(parseModule(t, root), func(file source) bool { return !file.public() })
}

// exportedAPI returns a line for each thing that another module could rely on, sorted.
func exportedAPI(t *testing.T, root string) (lines []string) {
	_, info := typeCheck(t, root, publicSources(t, root))
	var exported []types.Object
	for _, object := range info.Defs {
		if object != nil && object.Exported() && object.Parent() == object.Pkg().Scope() {
			exported = append(exported, object)
		}
	}
	slices.SortFunc(exported, func(a, b types.Object) int { return strings.Compare(fullName(a), fullName(b)) })
	aliases := publicAliases(exported)
	for _, object := range exported {
		prefix := strings.TrimPrefix(object.Pkg().Path(), module+"/") + ": "
		for _, feature := range features(object, speller{object.Pkg(), aliases}) {
			lines = append(lines, prefix+feature)
		}
	}
	slices.Sort(lines)
	return lines
}

func fullName(object types.Object) string { return object.Pkg().Path() + "." + object.Name() }

// publicAliases maps the full name of each internal type to the first public alias of it.
func publicAliases(exported []types.Object) map[string]types.Object {
	aliases := map[string]types.Object{}
	for _, object := range exported {
		_, isType := object.(*types.TypeName)
		named, isNamed := types.Unalias(object.Type()).(*types.Named)
		if !isType || !isNamed || named.Obj().Pkg() == nil || !isInternal(named.Obj().Pkg().Path()) {
			continue
		}
		if name := fullName(named.Obj()); aliases[name] == nil {
			aliases[name] = object
		}
	}
	return aliases
}

// speller writes types as a user of one package would. Moving a type into an
// internal package, and leaving an alias, therefore changes no line.
type speller struct {
	from    *types.Package
	aliases map[string]types.Object
}

// qualifiedName matches a name as spell first writes it: <import path>.Name.
var qualifiedName = regexp.MustCompile(`<([^<>]+)>\.(\w+)`)

func (s speller) spell(t types.Type) string {
	if signature, ok := t.(*types.Signature); ok {
		t = withoutNames(signature)
	}
	packages := map[string]*types.Package{}
	qualified := types.TypeString(t, func(pkg *types.Package) string {
		packages[pkg.Path()] = pkg
		return "<" + pkg.Path() + ">"
	})
	return qualifiedName.ReplaceAllStringFunc(qualified, func(match string) string {
		parts := qualifiedName.FindStringSubmatch(match)
		return s.name(packages[parts[1]].Scope().Lookup(parts[2]))
	})
}

// signature spells a function's parameters and results.
func (s speller) signature(t types.Type) string { return strings.TrimPrefix(s.spell(t), "func") }

func (s speller) name(object types.Object) string {
	if alias, isAlias := object.Type().(*types.Alias); isAlias && isInternal(object.Pkg().Path()) {
		return s.spell(alias.Rhs())
	}
	if alias := s.aliases[fullName(object)]; alias != nil {
		object = alias
	}
	if object.Pkg().Path() == s.from.Path() {
		return object.Name()
	}
	return path.Base(object.Pkg().Path()) + "." + object.Name()
}

// features returns a line for each thing that a program could rely on in one exported name.
func features(object types.Object, s speller) (lines []string) {
	add := func(format string, args ...any) { lines = append(lines, fmt.Sprintf(format, args...)) }
	switch name := object.Name(); object := object.(type) {
	case *types.Const:
		add("const %s %s = %s", name, s.spell(object.Type()), object.Val())
	case *types.Var:
		add("var %s %s", name, s.spell(object.Type()))
	case *types.Func:
		add("func %s%s", name, s.signature(object.Type()))
	case *types.TypeName:
		switch shape := object.Type().Underlying().(type) {
		case *types.Struct:
			add("type %s struct", name)
			for _, field := range reachableFields(shape) {
				add("field %s.%s %s", name, field.Name(), s.spell(field.Type()))
			}
		case *types.Interface:
			add("type %s interface of %d methods", name, shape.NumMethods())
		default:
			add("type %s %s", name, s.spell(shape))
		}
		receiver := object.Type()
		if !types.IsInterface(receiver) {
			receiver = types.NewPointer(receiver)
		}
		for method := range types.NewMethodSet(receiver).Methods() {
			if method.Obj().Exported() {
				add("method %s.%s%s", name, method.Obj().Name(), s.signature(method.Type()))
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
		embedded, isStruct := inner.Underlying().(*types.Struct)
		if field.Exported() {
			fields = append(fields, field)
		} else if isStruct && field.Embedded() {
			fields = append(fields, reachableFields(embedded)...)
		}
	}
	return fields
}

func TestWhatIsExportedIsDocumented(t *testing.T) {
	for _, file := range publicSources(t, moduleRoot) {
		complain := func(name *ast.Ident, comments ...*ast.CommentGroup) {
			documented := slices.ContainsFunc(comments, func(c *ast.CommentGroup) bool { return c != nil })
			if name.IsExported() && !documented {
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
