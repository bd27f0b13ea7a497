package main

import (
	"encoding/json"
	"flag"
	"fmt"
	"os"
	"reflect"
	"strings"
	"testing"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"colony/internal/app/headless"
	"colony/internal/sim"
	"colony/internal/tools/bench"
)

var update = flag.Bool("update", false, "rewrite the listing of commands, flags and JSON fields")

// Scripts rely on every line of the listing, so none may go.
func TestCommandsFlagsAndFieldsAreAsListed(t *testing.T) {
	const path = "testdata/surface.txt"
	var now strings.Builder
	listFlags(&now, rootCommand())
	for _, usage := range append(sim.Usages(), headless.Queries()...) {
		fmt.Fprintln(&now, "command", usage.Form)
	}
	listFields(&now, "report", reflect.TypeFor[sim.Report]())
	listFields(&now, "saves", reflect.TypeFor[listedSave]())
	listFields(&now, "bench", reflect.TypeFor[bench.Result]())
	if *update {
		if err := os.WriteFile(path, []byte(now.String()), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	listed, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	differences := func(these, those, complaint string) {
		for line := range strings.Lines(these) {
			if !strings.Contains("\n"+those, "\n"+line) {
				t.Errorf("%s: %s", complaint, line)
			}
		}
	}
	was := strings.ReplaceAll(string(listed), "\r", "")
	differences(was, now.String(), "gone, which breaks the scripts that use it")
	differences(now.String(), was, "new; if it is to be kept for ever, run this test with -update")
}

func listFlags(out *strings.Builder, cmd *cobra.Command) {
	fmt.Fprintln(out, cmd.CommandPath())
	cmd.Flags().VisitAll(func(f *pflag.Flag) { fmt.Fprintf(out, "%s --%s\n", cmd.CommandPath(), f.Name) })
	for _, sub := range cmd.Commands() {
		listFlags(out, sub)
	}
}

func listFields(out *strings.Builder, path string, t reflect.Type) {
	switch kind := t.Kind(); {
	case kind == reflect.Slice || kind == reflect.Array:
		listFields(out, path+"[]", t.Elem())
	case kind == reflect.Struct && !t.Implements(reflect.TypeFor[json.Marshaler]()):
		for field := range t.Fields() {
			if name, _, _ := strings.Cut(field.Tag.Get("json"), ","); name != "-" {
				listFields(out, path+"."+name, field.Type)
			}
		}
	default:
		fmt.Fprintln(out, "json", path)
	}
}

func TestTheProgramDescribesItself(t *testing.T) {
	t.Setenv("COLONY_HOME", t.TempDir())
	if got := colony("", "mod", "new", "--install", "otter"); got.status != 0 {
		t.Fatalf("%+v", got)
	}
	for line, want := range map[string]string{
		"--version":                     "colony " + release,
		"--help":                        "colony --continue",
		"completion bash":               "__start_colony",
		"completion zsh":                "#compdef colony",
		"completion fish":               "complete -c colony",
		"completion powershell":         "Register-ArgumentCompleter",
		"__complete re":                 "replay",
		"__complete run --difficulty h": "harsh\n",
		"__complete --scenario g":       "gym\n",
		"__complete mod off o":          "otter\n",
		"__complete --mod o":            "otter\n",
	} {
		if got := colony("", strings.Fields(line)...); got.status != 0 || !strings.Contains(got.stdout, want) {
			t.Errorf("colony %s: got %d and %.300q, want %q", line, got.status, got.stdout, want)
		}
	}
}

func TestEveryDifficultyThatIsOfferedExists(t *testing.T) {
	for _, name := range baseDifficulties {
		if got := colony("", "run", "--size", "48x32", "--difficulty", name); got.status != 0 {
			t.Errorf("%s: %+v", name, got)
		}
	}
}
