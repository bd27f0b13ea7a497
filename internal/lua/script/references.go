package script

import (
	"cmp"
	"slices"
	"strings"

	"colony/internal/text"
	"colony/world"
)

// checkReferences catches the misspelt faction or collision group, which would
// otherwise be a new one with no members. A word with a namespace may be that of a
// mod that is not loaded.
func (r *Runtime) checkReferences() error {
	factions := []string{world.Colony}
	groups := classWords()
	for _, kind := range r.Rules.Kinds {
		factions, groups = withWord(factions, kind.Faction), withWord(groups, r.Rules.Bodies[kind.Name].Group)
	}
	known := func(what string, words, valid []string) error {
		for _, word := range words {
			if !slices.Contains(valid, word) && !strings.Contains(word, ":") {
				return text.Unknown(what, word, slices.Sorted(slices.Values(valid)))
			}
		}
		return nil
	}
	for _, kind := range r.Rules.Kinds {
		err := cmp.Or(known("faction", r.Rules.Combat.Fighters[kind.Name].Fights, factions), known("collision group", r.Rules.Bodies[kind.Name].Touches, groups))
		if err != nil {
			return kind.Blame(err)
		}
	}
	return nil
}

func withWord(words []string, word string) []string {
	if word == "" || slices.Contains(words, word) {
		return words
	}
	return append(words, word)
}
