package sim

import (
	"fmt"
	"slices"

	"colony/internal/lua/script"
	"colony/internal/record"
	"colony/internal/text"
	"colony/saves"
)

// rulesVersion goes up when a change to the game would make an old log of
// commands play out differently.
const rulesVersion = 1

// rulesDifference says how a file's rules differ from those loaded, if they do.
func rulesDifference(file saves.File, _ record.Basis, loaded *script.Runtime) string {
	var differences []string
	if file.Rules != rulesVersion {
		differences = append(differences, fmt.Sprintf("it was saved under rules version %d, and this is version %d", file.Rules, rulesVersion))
	}
	mods := loaded.Mods()
	for _, old := range file.Mods {
		switch i := slices.Index(ModNames(mods), old.Name); {
		case i < 0:
			differences = append(differences, fmt.Sprintf("the mod %q is left out", text.Clip(old.Name)))
		case mods[i].Hash != old.Hash:
			differences = append(differences, fmt.Sprintf("the mod %q has changed", old.Name))
		}
	}
	return text.Join(differences, "and")
}
