package modkit

import (
	"fmt"

	"colony/internal/lua/script"
)

// Conflicts loads some mods together, and says where two of them change the same field.
// It is an error if they cannot be loaded together.
func Conflicts(paths, library []string) (warnings []string, err error) {
	scripts, err := script.Load(script.Options{Mods: paths, Library: library})
	if err != nil {
		return nil, err
	}
	for _, c := range scripts.Conflicts() {
		warnings = append(warnings, fmt.Sprintf("%s of the %s %q is changed by both %q at %s and %q at %s; the later wins",
			c.Field, c.Sort, c.Name, c.Earlier.Mod, c.Earlier.Source, c.Later.Mod, c.Later.Source))
	}
	return warnings, nil
}
