package declare

import (
	"cmp"
	"slices"
	"strings"

	"colony/internal/lua/script/internal/entity"
	"colony/internal/text"
	"colony/world"
)

// checkReferences catches a misspelt faction or collision group, which would
// otherwise be a new one with no members.
func checkReferences(rules *Rules) error {
	factions := []string{world.Colony}
	groups := entity.Classes()
	for _, kind := range rules.Kinds {
		factions = appendNew(factions, kind.Faction)
		groups = appendNew(groups, rules.Bodies[kind.Name].Group)
	}
	for _, kind := range rules.Kinds {
		err := cmp.Or(
			checkKnown("faction", rules.Combat.Fighters[kind.Name].Fights, factions),
			checkKnown("collision group", rules.Bodies[kind.Name].Touches, groups),
		)
		if err != nil {
			return kind.Blame(err)
		}
	}
	return nil
}

// checkKnown allows any word with a namespace, which may be that of a mod that is not loaded.
func checkKnown(what string, words, known []string) error {
	for _, word := range words {
		if !slices.Contains(known, word) && !strings.Contains(word, ":") {
			return text.Unknown(what, word, slices.Sorted(slices.Values(known)))
		}
	}
	return nil
}

func appendNew(words []string, word string) []string {
	if word == "" || slices.Contains(words, word) {
		return words
	}
	return append(words, word)
}
