package scenario

import (
	"path/filepath"
	"strings"
)

// IsTest reports whether a file's name is that of a mod's test.
func IsTest(path string) bool {
	matched, _ := filepath.Match("test_*.lua", strings.ToLower(filepath.Base(path)))
	return matched
}

// TestFields lists the fields that a test has besides those of a scenario.
func TestFields() []string { return []string{"refused", "ticks", "wait_for", "expect", "stages"} }

// ignoredFields lets a test be played as the scenario that it starts from.
func ignoredFields(path string) []string {
	if IsTest(path) {
		return TestFields()
	}
	return nil
}
