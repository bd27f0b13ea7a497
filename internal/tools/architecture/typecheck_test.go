package architecture

import (
	"bytes"
	"encoding/json"
	"go/ast"
	"go/importer"
	"go/types"
	"io"
	"maps"
	"os"
	"os/exec"
	"path"
	"slices"
	"strings"
	"testing"
)

// A build is what the go command knows of one compiled package.
type build struct {
	ImportPath string
	Export     string   // the file that holds its types
	GoFiles    []string // without tests and files for other systems
}

// typeCheck returns those of the sources that are part of an ordinary build,
// with the types of everything in them. Imports come from the build cache.
func typeCheck(t *testing.T, root string, sources []source) (checked []source, info *types.Info) {
	t.Helper()
	byPackage := map[string][]source{}
	for _, file := range sources {
		pkg := path.Join(module, file.folder())
		byPackage[pkg] = append(byPackage[pkg], file)
	}
	packages := slices.Sorted(maps.Keys(byPackage))
	builds := compile(t, root, packages)

	lines := sources[0].lines
	config := types.Config{
		Importer: importer.ForCompiler(lines, "gc", func(pkg string) (io.ReadCloser, error) {
			return os.Open(builds[pkg].Export)
		}),
		Error: func(error) {}, // carry on past the first, so the rest is still checked
	}
	info = &types.Info{
		Types: map[ast.Expr]types.TypeAndValue{},
		Defs:  map[*ast.Ident]types.Object{},
		Uses:  map[*ast.Ident]types.Object{},
	}
	for _, pkg := range packages {
		var syntax []*ast.File
		for _, file := range byPackage[pkg] {
			if slices.Contains(builds[pkg].GoFiles, path.Base(file.path)) {
				checked, syntax = append(checked, file), append(syntax, file.syntax)
			}
		}
		if _, err := config.Check(pkg, lines, syntax, info); err != nil {
			t.Errorf("%s does not compile, so cannot be fully checked: %v", pkg, err)
		}
	}
	return checked, info
}

// compile builds the packages and all they import, as far as it can.
func compile(t *testing.T, root string, packages []string) map[string]build {
	t.Helper()
	var complaints strings.Builder
	args := append([]string{"list", "-e", "-deps", "-export", "-json=ImportPath,Export,GoFiles"}, packages...)
	list := exec.CommandContext(t.Context(), "go", args...)
	list.Dir, list.Stderr = root, &complaints
	listing, err := list.Output()
	if err != nil {
		t.Fatalf("go list: %v\n%s", err, &complaints)
	}
	builds := map[string]build{}
	for decoder := json.NewDecoder(bytes.NewReader(listing)); decoder.More(); {
		var b build
		if err := decoder.Decode(&b); err != nil {
			t.Fatal(err)
		}
		builds[b.ImportPath] = b
	}
	return builds
}
