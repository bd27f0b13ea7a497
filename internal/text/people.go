package text

import "regexp"

// People is what the folk of a colony are called. The zero People are dwarves.
type People struct{ One, Many string }

var dwarfWords = regexp.MustCompile(`\b([Aa] dwarf|[Dd]warf|[Dd]warves)\b`)

// Reword fits one of the game's own phrases, which are written of dwarves, to the people.
// It is not for a mod's words, or for those about one creature, which may well be a dwarf.
func (p People) Reword(phrase string) string {
	if p.One == "" || p.One == "dwarf" {
		return phrase
	}
	return dwarfWords.ReplaceAllStringFunc(phrase, func(found string) string {
		word := p.One
		switch found[1:] {
		case " dwarf":
			word = Indefinite(p.One)
		case "warves":
			word = p.Many
		}
		if found[0] == 'A' || found[0] == 'D' {
			return Capital(word)
		}
		return word
	})
}
