package modkit

import "colony/internal/sim"

// Warnings returns what Check warns of in a mod's declarations, without playing it.
func Warnings(path string) ([]string, error) {
	var f Findings
	_, err := f.load(path, sim.Options{})
	return f.Warnings, err
}
