package modkit_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"colony/internal/lua/luadoc"
	"colony/internal/lua/modkit"
	"colony/internal/lua/script"
	"colony/saves"
)

func TestANewModHasDefinitionsThatAreNoPartOfIt(t *testing.T) {
	path, err := modkit.Create(t.TempDir(), "ants")
	if err != nil {
		t.Fatal(err)
	}
	for file, want := range map[string]string{
		luadoc.DefinitionsFile: "function colony.creature(",
		".luarc.json":          luadoc.DefinitionsFile,
	} {
		if content, err := os.ReadFile(filepath.Join(path, file)); err != nil || !strings.Contains(string(content), want) {
			t.Errorf("%s lacks %q (%v)", file, want, err)
		}
	}
	load := func() []saves.Mod {
		scripts, err := script.Load(script.Options{Mods: []string{path}})
		if err != nil {
			t.Fatal(err)
		}
		return scripts.Mods()
	}
	before := load()
	if err := os.WriteFile(filepath.Join(path, luadoc.DefinitionsFile), []byte("not Lua"), 0o600); err != nil {
		t.Fatal(err)
	}
	if after := load(); !slices.Equal(before, after) {
		t.Errorf("new definitions changed the mod from %v to %v", before, after)
	}
}
