package text

import (
	"iter"
	"strings"
	"unicode/utf8"
)

// Likeness is how easily one name is taken for another.
type Likeness int

// The degrees of likeness, from the least.
const (
	Unlike   Likeness = iota
	ShareTwo          // they begin with the same two letters
	ShareThree
	ShareFour
	LetterApart // they are the same once a letter is left out of one, or of each
	Same
)

// NameSet compares a name with many others, at a cost that does not depend on how many. Letter case is ignored.
type NameSet map[nameKey]int32

// nameKey is something that two names have in common if they are alike to some degree.
type nameKey struct {
	degree Likeness
	text   string
}

// Add puts a name in the set.
func (s NameSet) Add(name string) {
	for _, key := range nameKeys(name) {
		s[key]++
	}
}

// Remove undoes one call of Add.
func (s NameSet) Remove(name string) {
	for _, key := range nameKeys(name) {
		s[key]--
		if s[key] == 0 {
			delete(s, key)
		}
	}
}

// Allows reports whether no name in the set is more like this one than some degree.
func (s NameSet) Allows(name string, most Likeness) bool {
	name = strings.ToLower(name)
	for degree := most + 1; degree <= Same; degree++ {
		for part := range nameParts(name, degree) {
			if s[nameKey{degree, part}] > 0 {
				return false
			}
		}
	}
	return true
}

func nameKeys(name string) (keys []nameKey) {
	if name == "" {
		return nil
	}
	name = strings.ToLower(name)
	for degree := ShareTwo; degree <= Same; degree++ {
		for part := range nameParts(name, degree) {
			keys = append(keys, nameKey{degree, part})
		}
	}
	return keys
}

// nameParts yields the texts of a name's keys for one degree.
func nameParts(name string, degree Likeness) iter.Seq[string] {
	return func(yield func(string) bool) {
		switch degree {
		case ShareTwo:
			yield(beginning(name, 2))
		case ShareThree:
			yield(beginning(name, 3))
		case ShareFour:
			yield(beginning(name, 4))
		case LetterApart:
			for i := range name {
				_, size := utf8.DecodeRuneInString(name[i:])
				if !yield(name[:i] + name[i+size:]) {
					return
				}
			}
			yield(name)
		default:
			yield(name)
		}
	}
}

func beginning(name string, letters int) string {
	for i := range name {
		if letters == 0 {
			return name[:i]
		}
		letters--
	}
	return name
}
