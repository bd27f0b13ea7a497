package main

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"github.com/spf13/cobra"

	"colony/internal/record"
	"colony/internal/tools/testgame"
	"colony/saves"
)

type outcome struct {
	status         int
	stdout, stderr string
}

func colony(script string, args ...string) outcome {
	var stdout, stderr strings.Builder
	status := run(append([]string{}, args...), strings.NewReader(script), &stdout, &stderr)
	return outcome{status, stdout.String(), stderr.String()}
}

func TestABadStartSaysWhyInOneLine(t *testing.T) {
	t.Setenv("COLONY_HOME", t.TempDir())
	for line, want := range map[string]string{
		"rnu":                                   `did you mean "run"?`,
		"old.save":                              "use --load old.save",
		"cave.lua":                              "--scenario cave.lua",
		"--continue":                            "there is no save to continue",
		"--continue --seed 1":                   "--seed and --continue cannot be used together",
		"run --difficulty harhs":                `did you mean "harsh"?`,
		"run --difficulty harsh --scenario gym": "cannot be used together",
		"run --sed 3":                           `did you mean "--seed"?`,
		"run -seed 3":                           `unknown flag "-seed"; did you mean "--seed"?`,
		"run --seed":                            "--seed needs a value",
		"run --size=":                           "--size needs a value",
		"run --mod=":                            "--mod needs a value",
		"run --seed -1":                         `not "-1"`,
		"run --size 80":                         "a width and a height",
		"run --size 5000x50":                    "4096x1024",
		"run --size 10x10":                      "the least is 48x32",
		"run --size 80x50 --load x":             "--size and --load cannot be used together",
		"run --check-every often":               `--check-every takes a whole number, not "often"`,
		"run --check-every 0":                   "1 or more",
		"run --steward=maybe":                   "--steward takes no value",
		"run --check=maybe":                     "--check takes no value",
		"run a b":                               `"b" is one word too many`,
		"run absent.txt":                        "cannot read the script absent.txt: ",
		"run .":                                 "it is a folder",
		"run --load main.go":                    "not a Colony save",
		"run --scenario absent.lua":             "cannot read the scenario absent.lua",
		"run --mod absent":                      "cannot open the mod absent",
		"replay":                                "FILE is missing",
		"replay x":                              "needs a terminal; to check one without, add --verify",
		"--ironman --continue":                  "--ironman is for a new colony",
		"saves all":                             `saves takes no arguments`,
		"replay absent.save --verify":           "cannot load absent.save",
		"replay absent.save --verifyy ":         `did you mean "--verify"?`,
	} {
		got := colony("", strings.Fields(line)...)
		oneLine := strings.Count(got.stderr, "\n") == 1
		if got.status != statusCannotPlay || got.stdout != "" || !strings.Contains(got.stderr, want) || !oneLine {
			t.Errorf("colony %s: got %+v, want %q", line, got, want)
		}
	}
}

func TestTheStatusSaysWhetherEveryLineWasAccepted(t *testing.T) {
	mod := testgame.Write(t, "hello.lua", `print("hello")`)
	for script, status := range map[string]int{"": 0, "wait 1": 0, "wiat 1\nwait 1": statusRefused} {
		want := outcome{status: status, stderr: "hello\n"}
		fromFile := colony("", "run", "--size", "48x32", "--check", "--mod", mod, testgame.Write(t, "script", script))
		want.stdout = fromFile.stdout
		fromStdin := colony(script, "run", "--size=48X32", "--mod", mod)
		if fromFile != want || fromStdin != want {
			t.Errorf("%q: got %+v, want status %d, and the same from standard input", script, fromFile, status)
		}
	}
}

func TestASharedMistakeIsReportedOnce(t *testing.T) {
	mod := testgame.Write(t, "m.lua", `local node = colony.wait { tick = 1 }
		colony.action "a" { tree = node } colony.action "b" { tree = node }`)
	got := colony("", "run", "--size", "48x32", "--mod", mod)
	if got.status != statusCannotPlay || strings.Count(got.stderr, "m.lua:1") != 1 {
		t.Errorf("got %+v", got)
	}
}

func TestTheDefaultSeedIsOne(t *testing.T) {
	hash := func(args ...string) string { return colony("hash", append(args, "--size", "48x32")...).stdout }
	harsh := hash("run", "--difficulty", "harsh")
	if harsh != hash("run", "--seed", "1", "--difficulty", "harsh") || harsh == hash("run") {
		t.Error("--difficulty alone is not seed 1 at that difficulty")
	}
	plain := hash("run")
	if plain != hash("run", "--seed", "1") || plain == hash("run", "--seed", "2") {
		t.Errorf("with no seed the answer is %s", plain)
	}
}

func TestASaveLoadsAndReplays(t *testing.T) {
	path := filepath.Join(t.TempDir(), "a.save")
	straight := colony("harvest 0,0 47,31\nwait 50\nsave "+path+"\nwait 20\nhash", "run", "--size", "48x32")
	loaded := colony("wait 20\nhash", "run", "--load", path)
	if loaded.status != 0 || !strings.HasSuffix(straight.stdout, loaded.stdout) {
		t.Errorf("the loaded game gave %+v, and the straight one %+v", loaded, straight)
	}
	got := colony("", "replay", path, "--verify")
	if got.status != 0 {
		t.Errorf("the replay gave %+v", got)
	}

	file, err := saves.Read(path)
	if err != nil {
		t.Fatal(err)
	}
	history, err := saves.Unpack[record.History](file.Sections, "history")
	history.Commands = nil
	if err == nil {
		file.Sections[len(file.Sections)-1], err = saves.Pack("history", history)
	}
	if err == nil {
		err = saves.Write(path, file)
	}
	got = colony("", "replay", path, "--verify")
	if err != nil || got.status != statusRefused || !strings.Contains(got.stderr, "differs") {
		t.Errorf("with its log erased, the replay gave %+v (%v)", got, err)
	}
}

func TestAPrinterHoldsTheLatestLinesUntilReleased(t *testing.T) {
	var out strings.Builder
	p := printer{to: &out}
	release := p.hold()
	for i := range maxHeldLines + 5 {
		p.print(fmt.Sprint(i))
	}
	if out.Len() > 0 {
		t.Fatal("a line got past the hold")
	}
	release()
	if lines := strings.Fields(out.String()); len(lines) != maxHeldLines || lines[0] != "5" {
		t.Errorf("it released %q", lines)
	}
}

func TestADoubleClickOnWindowsIsNotRefused(t *testing.T) {
	colony("", "--version")
	if cobra.MousetrapHelpText != "" {
		t.Errorf("cobra would print %q, and exit", cobra.MousetrapHelpText)
	}
}
