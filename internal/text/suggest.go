package text

import (
	"fmt"
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"
)

// Nearest returns the valid word of which word is most likely a misspelling.
func Nearest(word string, valid []string) (nearest string, found bool) {
	word = strings.ToLower(Clip(word))
	maxDistance := max(2, len(word)/3)
	bestScore := 0
	for _, candidate := range valid {
		lower := strings.ToLower(candidate)
		distance := levenshtein.ComputeDistance(word, lower)
		if short := ShortName(lower); short != lower {
			distance = min(distance, levenshtein.ComputeDistance(word, short))
		}
		if len(word) >= 3 && strings.HasPrefix(lower, word) {
			distance = min(distance, maxDistance)
		}
		if distance > maxDistance || distance >= len(lower) {
			continue
		}
		// Swapped letters are the commonest mistake, so shared letters break ties.
		score := distance*100 - sharedLetters(word, lower)
		if !found || score < bestScore {
			nearest = candidate
			bestScore = score
			found = true
		}
	}
	return nearest, found
}

func sharedLetters(a, b string) (n int) {
	for _, r := range a {
		if strings.ContainsRune(b, r) {
			n++
		}
	}
	return n
}

// Unknown returns the error for a word that is not among the valid ones. It
// suggests the nearest, or else lists them all if they are few. what names the
// sort of word, such as "command".
func Unknown(what, word string, valid []string) error {
	const maxListed = 12
	if nearest, found := Nearest(word, valid); found {
		return fmt.Errorf("unknown %s %q; did you mean %q?", what, Clip(word), nearest)
	}
	if hasUnknownNamespace(word, valid) {
		return fmt.Errorf("unknown %s %q; is its mod loaded?", what, Clip(word))
	}
	if len(valid) > 0 && len(valid) <= maxListed {
		return fmt.Errorf("unknown %s %q; expected %s", what, Clip(word), Join(valid, "or"))
	}
	return fmt.Errorf("unknown %s %q", what, Clip(word))
}

// UnknownMember is [Unknown] for a field, a method or an argument. It always lists the
// valid ones, since what a modder looks for may go by quite another name.
func UnknownMember(what, word string, valid []string) error {
	if len(valid) == 0 {
		return fmt.Errorf("unknown %s %q; there are none", what, Clip(word))
	}
	all := Join(slices.Compact(slices.Sorted(slices.Values(valid))), "or")
	if nearest, found := Nearest(word, valid); found {
		return fmt.Errorf("unknown %s %q; did you mean %q? It can be %s", what, Clip(word), nearest, all)
	}
	return fmt.Errorf("unknown %s %q; expected %s", what, Clip(word), all)
}

// hasUnknownNamespace reports whether word has the form "mod:name", and no valid word is of that mod.
func hasUnknownNamespace(word string, valid []string) bool {
	mod, _, found := strings.Cut(word, ":")
	return found && !slices.ContainsFunc(valid, func(v string) bool { return strings.HasPrefix(v, mod+":") })
}
