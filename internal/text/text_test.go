package text

import (
	"io"
	"strings"
	"testing"
)

func TestReaderTakesFilesAsEditorsSaveThem(t *testing.T) {
	for _, saved := range []string{"Åsa", "\ufeffÅsa", "\xff\xfe\xc5\x00s\x00a\x00", "\xfe\xff\x00\xc5\x00s\x00a"} {
		got, err := io.ReadAll(NewReader(strings.NewReader(saved)))
		if err != nil || string(got) != "Åsa" {
			t.Errorf("%q read as %q, %v", saved, got, err)
		}
	}
}

func TestCleanKeepsTextAndDropsControls(t *testing.T) {
	if got := Clean("[red]Åsa\x1b[2J\n"); got != "[red]Åsa [2J " {
		t.Errorf("got %q", got)
	}
}

func TestUnknownSuggestsTheNearestWord(t *testing.T) {
	valid := []string{"kill", "dig", "stockpile"}
	for word, want := range map[string]string{
		"dgi":    `unknown command "dgi"; did you mean "dig"?`,
		"STOCK":  `unknown command "STOCK"; did you mean "stockpile"?`,
		"castle": `unknown command "castle"; expected kill, dig or stockpile`,
	} {
		if got := Unknown("command", word, valid).Error(); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestAPredicateIsFittedToSeveral(t *testing.T) {
	for one, several := range map[string]string{
		"puts off going home, and is fleeing.":   "put off going home, and are fleeing.",
		"has had a wish come true: a feast.":     "have had a wish come true: a feast.",
		"was killed by the troll.":               "were killed by the troll.",
		"took the crown, and the rest crumbled.": "took the crown, and the rest crumbled.",
		"dies.":                                  "die.",
		"cries, and goes, and thinks of leaving": "cry, and go, and think of leaving",
		"freezes, and its ears ring.":            "freeze, and its ears ring.",
		"":                                       "",
	} {
		if got := PluralPredicate(one); got != several {
			t.Errorf("%q became %q", one, got)
		}
	}
}
