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
		"shouted":         strings.NewReplacer(" ", " \t\u00a0", ",", ", ", "\n", " \n ").Replace(strings.ToUpper(script)),
	} {
		if got, _ := run(t, newGame(t), variant); !slices.Equal(got, want) {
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
		"save " + strings.Repeat("x", 3*sim.MaxLine):        "64 KiB",
		"hash" + strings.Repeat(" ", sim.MaxLine-3):         "64 KiB",
	} {
		answers, accepted := run(t, g, line+"\nhash")
		if accepted || len(answers) != 2 || !strings.HasPrefix(answers[0], `{"ok":false,"error":`) || !strings.Contains(answers[0], want) || !strings.Contains(answers[1], before) {
			t.Errorf("%.20q: got %q, want %q and the same hash", line, answers, want)
		}
	}
	if answers, accepted := run(t, g, "hash"+strings.Repeat(" ", sim.MaxLine-4)+"\r\n"); !accepted {
		t.Errorf("a line at the limit got %q", answers)
	}
}

func TestSaveKeepsTheCaseAndSpacesOfItsPath(t *testing.T) {
	g, path := newGame(t), filepath.Join(t.TempDir(), "My  Colony, 2.save")
	if answers, accepted := run(t, g, "wait 5\nSAVE  "+path+" \r\n"); !accepted {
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
	const want = `{"ok":true,"tick":0,"outcome":"playing","home":[0,0],"map":["."],"creatures":[],"items":[],"buildings":[],"orders":[],"standing":[],"alerts":[],"log":[],` +
		`"difficulty":"","wealth":0,"depth":0,"goals":[],"chronicle":[]}`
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
	if answer, err := bufio.NewReader(answers).ReadString('\n'); answer != "{\"ok\":true,\"tick\":2}\n" {
		t.Errorf("got %q, %v", answer, err)
	}
}

func readManual(t *testing.T) string {
	t.Helper()
	manual, err := os.ReadFile("../../../docs/headless.md")
	if err != nil {
		t.Fatal(err)
	}
	return string(manual)
}

func TestTheManualsExampleIsTrue(t *testing.T) {
	blocks := regexp.MustCompile("(?s)```(?:lua|text)(.*?)```").FindAllStringSubmatch(readManual(t), -1)
	var script, want []string
	for line := range strings.Lines(strings.TrimSpace(blocks[1][1])) {
		if command, typed := strings.CutPrefix(line, "> "); typed {
			script = append(script, command)
		} else {
			want = append(want, strings.TrimSpace(line))
		}
	}
	g := testgame.New(t, sim.Options{Scenario: testgame.Write(t, "mine.lua", blocks[0][1])})
	if got, _ := run(t, g, strings.Join(script, "")); !slices.Equal(got, want) {
		t.Errorf("the answers are\n%s", strings.Join(got, "\n"))
	}
}

func TestTheManualHasEveryCommand(t *testing.T) {
	manual := strings.ReplaceAll(readManual(t), `\|`, "|")
	for _, usage := range slices.Concat(sim.Usages(), headless.Queries()) {
		if !strings.Contains(manual, "| `"+usage.Form+"` |") {
			t.Errorf("it lacks %q", usage.Form)
		}
	}
}
