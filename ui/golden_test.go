package ui

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"colony/internal/sim"
	"colony/world"
)

var update = flag.Bool("update", false, "rewrite the golden frames in testdata")

var trailingSpaces = regexp.MustCompile(`(?m) +$`)

func (p *player) matchesGolden(t *testing.T, name string) {
	t.Helper()
	path := filepath.Join("testdata", name+".txt")
	got := trailingSpaces.ReplaceAllString(p.screen(), "")
	if *update {
		if err := os.WriteFile(path, []byte(got), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	want, err := os.ReadFile(path)
	if err != nil || got != strings.ReplaceAll(string(want), "\r\n", "\n") {
		const advice = "if that is meant, run: go test ./ui -run Golden -update"
		t.Errorf("%s differs (%v); %s\ngot:\n%swant:\n%s", path, err, advice, got, want)
	}
}

// The frames are those of a terminal without colour, where the text is all there is.
func TestGoldenFrames(t *testing.T) {
	playing(t, 0, Options{}).matchesGolden(t, "title")

	game, err := sim.New(sim.Options{Seed: 1, Size: world.Pt(96, 64), Difficulty: "peaceful"})
	if err != nil {
		t.Fatal(err)
	}
	p := playing(t, 0, Options{Game: game})
	home := p.overview().Home
	p.order(fmt.Sprintf("harvest %v %v", home.Shift(-12, -4), home.Shift(12, 1)))
	p.order(fmt.Sprintf("dig %v", home.Shift(6, 6)))
	p.order("keep meal 5")
	p.wait(200)
	for _, frame := range []struct{ name, keys string }{
		{"map", ""},
		{"dwarves", "u"},
		{"sheet", "u Enter"},
		{"work", "D"},
		{"build", "b"},
		{"recipes", "o Enter"},
		{"stocks", "i"},
		{"alerts", "E"},
		{"log", "e"},
		{"help", "?"},
		{"reference", "? / f o e Enter"},
		{"entry", "? / s m e l t e r Enter Enter"},
	} {
		p.press("Esc Esc Esc " + frame.keys)
		p.matchesGolden(t, frame.name)
	}
}
