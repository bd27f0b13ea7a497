package headless_test

import (
	"bufio"
	"encoding/json"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"unicode/utf16"

	"colony/internal/app/headless"
	"colony/internal/sim"
	"colony/internal/sim/command"
	"colony/internal/tools/testgame"
)

func newGame(t *testing.T) *testgame.Game {
	t.Helper()
	return testgame.Scenario(t, `
		XXXXXXXX
		X....XXX
		XA...#$X
		XXXXXXXX`, `items = { { kind = "wood", at = {2, 2} } }`)
}

func run(t *testing.T, g *testgame.Game, script string) (answers []string, accepted bool) {
	t.Helper()
	var out strings.Builder
	accepted, err := headless.Run(g.Game, strings.NewReader(script), &out, headless.Options{CheckEvery: 1})
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(out.String()) {
		answers = append(answers, strings.TrimSpace(line))
		if !json.Valid([]byte(line)) {
			t.Errorf("%q is not JSON", line)
		}
	}
	return answers, accepted
}

func TestAScriptMeansTheSameHoweverItWasSaved(t *testing.T) {
	const script = "# a comment\ndig 5,2 6,2\n\nwait 40\nhash\n"
	want, accepted := run(t, newGame(t), script)
	if !accepted || len(want) != 3 {
		t.Fatalf("the answers are %q", want)
	}
	widenSpaces := strings.NewReplacer(" ", " \t\u00a0", ",", ", ", "\n", " \n ")
	var wide []byte
	for _, unit := range utf16.Encode([]rune("\ufeff" + script)) {
		wide = append(wide, byte(unit), byte(unit>>8))
	}
	for name, variant := range map[string]string{
		"CRLF":            strings.ReplaceAll(script, "\n", "\r\n"),
		"CR":              strings.ReplaceAll(script, "\n", "\r"),
		"joined":          "\ufeff" + strings.Replace(script, "wait", "\ufeffwait", 1),
		"UTF-16":          string(wide),
		"no last newline": strings.TrimSpace(script),
		"upper case":      widenSpaces.Replace(strings.ToUpper(script)),
	} {
		got, _ := run(t, newGame(t), variant)
		if !slices.Equal(got, want) {
			t.Errorf("%s: got %q, want %q", name, got, want)
		}
	}
}

func TestARefusalChangesNothingAndTheRunGoesOn(t *testing.T) {
	g := newGame(t)
	before := g.Digest()
	for line, want := range map[string]string{
		"wiat 3":        `did you mean \"wait\"?`,
		"wait -1":       "not a whole number",
		"why":           "is missing",
		"why 1.5,2":     "not a tile",
		"why 9,9":       "outside the map",
		"why Adda":      `did you mean \"Ada\"?`,
		"route Ada 9,9": "outside the map",
		"reach 2":       "not a creature",
		"save":          "FILE is missing",
		"hash \xff":     "one word too many",
		"save " + filepath.Join(t.TempDir(), "absent", "x"): "cannot save",
		"save " + strings.Repeat("x", 3*command.MaxLine):    "64 KiB",
		"hash" + strings.Repeat(" ", command.MaxLine-3):     "64 KiB",
	} {
		answers, accepted := run(t, g, line+"\nhash")
		refused := !accepted && len(answers) == 2 && strings.HasPrefix(answers[0], `{"ok":false,"error":`)
		if !refused || !strings.Contains(answers[0], want) || !strings.Contains(answers[1], before) {
			t.Errorf("%.20q: got %q, want %q and the same hash", line, answers, want)
		}
	}
	answers, accepted := run(t, g, "hash"+strings.Repeat(" ", command.MaxLine-4)+"\r\n")
	if !accepted {
		t.Errorf("a line at the limit got %q", answers)
	}
}

func TestSaveKeepsTheCaseAndSpacesOfItsPath(t *testing.T) {
	g := newGame(t)
	path := filepath.Join(t.TempDir(), "My  Colony, 2.save")
	answers, accepted := run(t, g, "wait 5\nSAVE  "+path+" \r\n")
	if !accepted {
		t.Fatal(answers)
	}
	loaded, err := sim.Load(path, sim.Options{})
	if err != nil {
		t.Fatal(err)
	}
	if hash, _ := loaded.Hash(); hash != g.Digest() {
		t.Error("the save holds another game")
	}
}

func TestAnEmptyReportHasEveryField(t *testing.T) {
	answers, _ := run(t, testgame.Scenario(t, ".", ""), "report")
	const want = `{"ok":true,"tick":0,"outcome":"playing","home":[0,0],"map":["."],` +
		`"creatures":[],"items":[],"buildings":[],"orders":[],"standing":[],"alerts":[],"log":[],` +
		`"fluids":{"lava":0,"water":0},"start":"","difficulty":"","rank":0,"barriers":[],"boons":[],"wealth":0,"depth":0,"goals":[],"chronicle":[],` +
		`"stats":{"kills":{"weapon":0,"gravity":0,"fluid":0,"machine":0},"hauled":{"hand":0,"machine":0}},` +
		`"questions":[],"answered":[]}`
	if answers[0] != want {
		t.Errorf("got %s", answers[0])
	}
}

func TestAnAnswerComesBeforeTheNextLineIsRead(t *testing.T) {
	script, commands := io.Pipe()
	answers, out := io.Pipe()
	defer commands.Close()
	g := newGame(t)
	go func() {
		_, err := headless.Run(g.Game, script, out, headless.Options{})
		out.CloseWithError(err)
	}()
	if _, err := io.WriteString(commands, "wait 2\n"); err != nil {
		t.Fatal(err)
	}
	answer, err := bufio.NewReader(answers).ReadString('\n')
	if answer != "{\"ok\":true,\"tick\":2}\n" {
		t.Errorf("got %q, %v", answer, err)
	}
}

func readManual(t *testing.T) string {
	t.Helper()
	manual, err := os.ReadFile("../../../docs/headless.md")
	if err != nil {
		t.Fatal(err)
	}
	return strings.ReplaceAll(string(manual), "\r", "")
}

func TestTheManualsExampleIsTrue(t *testing.T) {
	blocks := regexp.MustCompile("(?s)```(?:lua|text)(.*?)```").FindAllStringSubmatch(readManual(t), -1)
	var script, want []string
	for line := range strings.Lines(strings.TrimSpace(blocks[1][1])) {
		if typed, isInput := strings.CutPrefix(line, "> "); isInput {
			script = append(script, typed)
		} else {
			want = append(want, strings.TrimSpace(line))
		}
	}
	g := testgame.New(t, sim.Options{Scenario: testgame.Write(t, "mine.lua", blocks[0][1])})
	got, _ := run(t, g, strings.Join(script, ""))
	if !slices.Equal(got, want) {
		t.Errorf("the answers are\n%s", strings.Join(got, "\n"))
	}
}

// formsAfter returns the first cells of the first table that follows some words in the manual.
func formsAfter(t *testing.T, words string) (forms []string) {
	t.Helper()
	_, rest, _ := strings.Cut(readManual(t), words)
	_, rest, _ = strings.Cut(rest, "|---|---|\n")
	table, _, _ := strings.Cut(rest, "\n\n")
	for row := range strings.Lines(table) {
		form, _, _ := strings.Cut(strings.TrimPrefix(row, "| `"), "` |")
		forms = append(forms, strings.ReplaceAll(form, `\|`, "|"))
	}
	return forms
}

func TestTheManualListsTheDeclaredCommands(t *testing.T) {
	sandboxOnly := slices.DeleteFunc(command.Usages(), func(u command.Usage) bool { return !u.Sandbox })
	for heading, usages := range map[string][]command.Usage{
		"## Commands":                   command.UsagesIn(false),
		"These work only in a scenario": sandboxOnly,
		"## Queries":                    headless.Queries(),
	} {
		listed := formsAfter(t, heading)
		for _, usage := range usages {
			if !slices.Contains(listed, usage.Form) {
				t.Errorf("the table after %q lacks %q", heading, usage.Form)
			}
		}
		for _, form := range listed {
			if !slices.ContainsFunc(usages, func(u command.Usage) bool { return u.Form == form }) {
				t.Errorf("the table after %q has %q, which is not declared", heading, form)
			}
		}
	}
}

func TestNoQueryHidesACommand(t *testing.T) {
	for _, query := range headless.Queries() {
		if _, err := command.Find(query.Verb, command.Usages()); err == nil {
			t.Errorf("%s is both", query.Verb)
		}
	}
}

func TestAnOrderThatTakesNoTileIsAcceptedAndSaysWhy(t *testing.T) {
	answers, accepted := run(t, newGame(t), "dig 1,1\ndig 5,2")
	want := []string{`{"ok":true,"tiles":0,"why":"there is nothing to dig: 1,1 is empty"}`, `{"ok":true,"tiles":1}`}
	if !accepted || !slices.Equal(answers, want) {
		t.Errorf("the answers are %q", answers)
	}
}
