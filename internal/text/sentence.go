package text

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
)

// Join lists words as a sentence does: "a, b and c".
func Join(words []string, conjunction string) string {
	if len(words) < 2 {
		return strings.Join(words, "")
	}
	last := len(words) - 1
	return strings.Join(words[:last], ", ") + " " + conjunction + " " + words[last]
}

// Indefinite puts "a" or "an" before a noun, going by its first letter.
func Indefinite(noun string) string {
	if strings.IndexAny(noun, "aeiouAEIOU") == 0 {
		return "an " + noun
	}
	return "a " + noun
}

// Capital returns s with its first letter in upper case.
func Capital(s string) string {
	runes := []rune(s)
	if len(runes) > 0 {
		runes[0] = unicode.ToUpper(runes[0])
	}
	return string(runes)
}

// PluralPredicate fits what is said of one to several: "puts off going home, and is fleeing"
// becomes "put off going home, and are fleeing". It changes the first word of each clause.
func PluralPredicate(predicate string) string {
	const between = ", and "
	clauses := strings.Split(predicate, between)
	for i, clause := range clauses {
		end := strings.IndexAny(clause+" ", " .,:;!")
		clauses[i] = pluralVerb(clause[:end]) + clause[end:]
	}
	return strings.Join(clauses, between)
}

// pluralVerb returns any word that is not a verb in the singular as it is, unless it looks like one.
func pluralVerb(verb string) string {
	endsIn := func(endings ...string) bool {
		return slices.ContainsFunc(endings, func(ending string) bool { return strings.HasSuffix(verb, ending) })
	}
	switch {
	case verb == "is":
		return "are"
	case verb == "was":
		return "were"
	case verb == "has":
		return "have"
	case endsIn("ss", "us", "'s") || verb == "its" || verb == "his" || verb == "this":
		return verb
	case endsIn("shes", "ches", "sses", "xes", "zzes", "oes"):
		return strings.TrimSuffix(verb, "es")
	case endsIn("ies") && len(verb) > len("dies"):
		return strings.TrimSuffix(verb, "ies") + "y"
	}
	return strings.TrimSuffix(verb, "s")
}

// Duration writes seconds as "1:05", or from an hour up as "1:00:05".
func Duration(seconds int) string {
	if seconds >= 3600 {
		return fmt.Sprintf("%d:%02d:%02d", seconds/3600, seconds/60%60, seconds%60)
	}
	return fmt.Sprintf("%d:%02d", seconds/60, seconds%60)
}
