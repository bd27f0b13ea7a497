package modkit

import (
	"cmp"
	_ "embed"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"colony/data"
	"colony/internal/filename"
	"colony/internal/text"
)

// ScenarioFile is the scenario that a new mod comes with.
const ScenarioFile = "scenario.lua"

// In the templates, NAME stands for the name of the mod.
var (
	//go:embed template/init.lua
	entryTemplate string
	//go:embed template/scenario.lua
	scenarioTemplate string
	//go:embed template/test_nest.lua
	testTemplate string
	//go:embed template/luarc.json
	editorSettings string
)

var validName = regexp.MustCompile(`^[a-z][a-z0-9_]{0,23}$`)

// Create makes a working mod in a new folder within parent, and returns its path.
func Create(parent, name string) (path string, err error) {
	if !validName.MatchString(name) {
		return "", fmt.Errorf("%q cannot name a mod: its ids start with it, "+
			"so use up to 24 small letters, digits and _, with a letter first", text.Clip(name))
	}
	if name == "base" {
		return "", errors.New(`"base" is the name of the game's own mod`)
	}
	if err := filename.Check(name); err != nil {
		return "", err
	}
	path = filepath.Join(parent, name)
	if err := cmp.Or(checkAbsent(path), checkAbsent(path+".lua")); err != nil {
		return "", err
	}
	if err := writeTemplates(path, name); err != nil {
		return "", fmt.Errorf("cannot make the mod: %w", err)
	}
	return path, nil
}

func writeTemplates(folder, name string) error {
	if err := os.MkdirAll(folder, 0o777); err != nil {
		return err
	}
	for _, file := range []struct{ name, template string }{
		{entryFile, entryTemplate}, {ScenarioFile, scenarioTemplate},
		{"test_nest.lua", testTemplate}, {".luarc.json", editorSettings},
	} {
		content := strings.ReplaceAll(file.template, "NAME", name)
		if err := os.WriteFile(filepath.Join(folder, file.name), []byte(content), 0o666); err != nil {
			return err
		}
	}
	_, err := writeDefinitions(folder)
	return err
}

// checkAbsent refuses a path that is taken, so that nothing is overwritten.
func checkAbsent(path string) error {
	if _, err := os.Lstat(path); err == nil {
		return fmt.Errorf("%s exists already, and is left as it is", path)
	}
	return nil
}

// WriteExamples copies the example mods, and the base game, into a new folder.
func WriteExamples(path string) error {
	if err := checkAbsent(path); err != nil {
		return err
	}
	err := os.CopyFS(path, data.Examples())
	if err == nil {
		err = os.CopyFS(filepath.Join(path, "base"), data.Base())
	}
	if err != nil {
		return fmt.Errorf("cannot write the examples: %w", err)
	}
	return nil
}
