package modkit

import (
	"fmt"
	"path/filepath"
	"strings"

	"colony/internal/lua/script"
	"colony/internal/sim"
)

// TestResult is how one of a mod's tests went.
type TestResult struct {
	File    string
	Ticks   int
	Failure error // nil if it passed
}

// Test plays each test_*.lua of a mod, with the mods that it depends on, and reports
// each as it ends. It is an error if the mod does not load, has no tests, or fails one.
// The path of one test in a mod's folder plays just that.
func Test(path string, options sim.Options, report func(TestResult)) error {
	wanted := script.IsTest
	if folder, file := filepath.Split(path); script.IsTest(file) && isFile(path) && isFile(filepath.Join(folder, entryFile)) {
		path = filepath.Clean(folder)
		wanted = func(name string) bool { return strings.EqualFold(name, file) }
	}
	options.Mods = []string{path}
	if _, err := script.Load(script.Options{Mods: options.Mods, Library: options.Library}); err != nil {
		return err
	}
	name := script.ModName(path)
	tests := filesOf(path, wanted)
	if len(tests) == 0 {
		return fmt.Errorf("%s has no tests; a test is a file such as test_it.lua, beside the mod's %s", name, entryFile)
	}
	failed := 0
	for _, test := range tests {
		game, err := sim.PlayTest(test, name, options)
		result := TestResult{File: filepath.Base(test), Failure: err}
		if game != nil {
			result.Ticks = game.Tick()
		}
		if err != nil {
			failed++
		}
		report(result)
	}
	if failed > 0 {
		return fmt.Errorf("%s failed %d of %d", name, failed, len(tests))
	}
	return nil
}
