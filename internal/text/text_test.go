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
