package main

import (
	"strings"
	"testing"
)

func TestTheProgramDescribesItself(t *testing.T) {
	t.Setenv("COLONY_HOME", t.TempDir())
	got := colony("", "mod", "new", "--install", "otter")
	if got.status != 0 {
		t.Fatalf("%+v", got)
	}
	for line, want := range map[string]string{
		"--version":                     "colony " + release,
		"--help":                        "colony --continue",
		"completion bash":               "__start_colony",
		"completion zsh":                "#compdef colony",
		"completion fish":               "complete -c colony",
		"completion powershell":         "Register-ArgumentCompleter",
		"__complete --start d":          "delvers\n",
		"__complete re":                 "replay",
		"__complete run --difficulty h": "harsh\n",
		"__complete --scenario g":       "gym\n",
		"__complete mod off o":          "otter\n",
		"__complete --mod o":            "otter\n",
	} {
		got := colony("", strings.Fields(line)...)
		if got.status != 0 || !strings.Contains(got.stdout, want) {
			t.Errorf("colony %s: got %d and %.300q, want %q", line, got.status, got.stdout, want)
		}
	}
}

func TestEveryDifficultyThatIsOfferedExists(t *testing.T) {
	for _, name := range baseDifficulties() {
		if !strings.Contains(rootCommand().Flag("difficulty").Usage, name) {
			t.Errorf("the help of --difficulty leaves out %s", name)
		}
		got := colony("", "run", "--size", "48x32", "--difficulty", name)
		if got.status != 0 {
			t.Errorf("%s: %+v", name, got)
		}
	}
}
