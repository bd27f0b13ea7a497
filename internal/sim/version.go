package sim

import (
	"fmt"

	"colony/internal/lua/script"
	"colony/internal/record"
	"colony/internal/sim/savedmods"
	"colony/internal/text"
	"colony/saves"
)

// rulesVersion identifies how the Go code plays. Once a version has been released, a
// change that would make an old log of commands play out differently needs the next.
// A save notices a change to the base game's Lua by its hash, as it does for a mod.
const rulesVersion = 2

// release is what the docs call a release, and what its `colony --version` prints.
type release struct{ name, version string }

// releases has the release of each version of the rules. A release adds its line.
var releases = map[int]release{
	1: {name: "release 1", version: "1.0.0"},
}

// rulesDifference says how a file's rules differ from those loaded, if they do.
func rulesDifference(file saves.File, basis record.Basis, loaded *script.Runtime) string {
	var differences []string
	if file.Rules != rulesVersion {
		differences = append(differences, versionDifference(file.Rules))
	} else if basis.Base != loaded.Base().Hash {
		differences = append(differences, "the base game has changed")
	}
	differences = append(differences, modDifferences(file.Mods, loaded)...)
	return text.Join(differences, "and")
}

func modDifferences(savedMods []saves.Mod, loaded *script.Runtime) (differences []string) {
	for _, saved := range savedMods {
		if now, isLoaded := loaded.Successor(saved); !isLoaded {
			differences = append(differences, fmt.Sprintf("the mod %q is left out", text.Clip(saved.Name)))
		} else if loaded.HasChanged(saved) {
			differences = append(differences, savedmods.DescribeChange(saved, now))
		}
	}
	return differences
}

func versionDifference(saved int) string {
	if r, released := releases[saved]; released {
		return fmt.Sprintf("it was saved by %s of Colony", r.name)
	}
	return fmt.Sprintf("it was saved under rules version %d, and this is version %d", saved, rulesVersion)
}

// checkReplayable returns an error if a file was played under another version of the rules.
func checkReplayable(file saves.File) error {
	if file.Rules == rulesVersion {
		return nil
	}
	if r, released := releases[file.Rules]; released {
		return fmt.Errorf("its replay needs %s of Colony (version %s), which saved it; this version can only load it", r.name, r.version)
	}
	return fmt.Errorf("it cannot be replayed: %s", versionDifference(file.Rules))
}
