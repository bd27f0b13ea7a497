package text_test

import (
	"testing"

	"colony/internal/text"
)

func TestAPhraseIsRewordedForAnotherPeople(t *testing.T) {
	const phrase = "A dwarf, a dwarf's pick, 2 dwarves. Dwarves. Dwarf {next_dwarf}"
	const want = "An elf, an elf's pick, 2 elves. Elves. Elf {next_dwarf}"
	if got := (text.People{One: "elf", Many: "elves"}).Reword(phrase); got != want {
		t.Errorf("got %q", got)
	}
	if got := (text.People{}).Reword(phrase); got != phrase {
		t.Errorf("with no people, got %q", got)
	}
}
