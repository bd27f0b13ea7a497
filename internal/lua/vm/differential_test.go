package vm

import (
	"flag"
	"fmt"
	"os"
	"os/exec"
	"strconv"
	"strings"
	"testing"
)

var (
	realLua  = flag.String("lua", "", "a Lua 5.1 interpreter, with which to rewrite "+resultsFile)
	programs = flag.Int("programs", keptPrograms, "how many programs to compare with -lua")
)

const (
	// resultsFile has a quoted line for each seed: what Lua 5.1.5 made of its program.
	resultsFile  = "testdata/programs.txt"
	keptPrograms = 300
)

func TestGeneratedProgramsAgreeWithLua51(t *testing.T) {
	var results []string
	if *realLua == "" {
		results = keptResults(t)
	} else {
		results = deriveResults(t, max(*programs, keptPrograms))
	}
	differing := 0
	for seed, want := range results {
		got, err := newSandbox(t).try(program(seed))
		if err != nil || plainText(got) != want {
			differing++
			if differing == 1 {
				t.Errorf("seed %d:\n%s\ngave %q (error: %v)\nwant %q", seed, program(seed), plainText(got), err, want)
			}
		}
	}
	if differing > 0 {
		t.Errorf("%d of %d programs differ; if the generator has changed, run with -lua", differing, len(results))
	}
}

// Programs that gopher-lua got right by itself would prove nothing.
func TestGeneratedProgramsNeedTheRewrite(t *testing.T) {
	results := keptResults(t)[:100]
	differing := 0
	for seed, want := range results {
		if resultWithoutRewrite(t, program(seed)) != want {
			differing++
		}
	}
	t.Logf("%d of %d differ", differing, len(results))
	if differing < 10 || differing == len(results) {
		t.Errorf("%d of %d programs differ without the rewrite; want many, but not all", differing, len(results))
	}
}

// resultWithoutRewrite runs source as gopher-lua compiles it, with our library.
func resultWithoutRewrite(t *testing.T, source string) string {
	s := newSandbox(t)
	fn, err := s.State().LoadString(source)
	if err != nil {
		return err.Error()
	}
	fn.Env = s.env
	result, err := s.Call(fn, 50_000) // some never end
	if err != nil || result == nil {
		return fmt.Sprint(err)
	}
	return plainText(result)
}

func keptResults(t *testing.T) []string {
	file, err := os.ReadFile(resultsFile)
	if err != nil {
		t.Fatal(err)
	}
	var results []string
	for line := range strings.Lines(string(file)) {
		result, err := strconv.Unquote(strings.TrimSpace(line))
		if err != nil {
			t.Fatalf("%s:%d: %v", resultsFile, len(results)+1, err)
		}
		results = append(results, result)
	}
	if len(results) != keptPrograms {
		t.Fatalf("%s has %d results, want %d", resultsFile, len(results), keptPrograms)
	}
	return results
}

// deriveResults asks real Lua, and keeps the first answers.
func deriveResults(t *testing.T, count int) []string {
	var kept []byte
	results := make([]string, count)
	for seed := range results {
		const runInput = `assert(_VERSION == "Lua 5.1"); io.write(assert(loadstring(io.read("*a")))())`
		command := exec.CommandContext(t.Context(), *realLua, "-e", runInput)
		command.Stdin = strings.NewReader(program(seed))
		output, err := command.CombinedOutput()
		if err != nil {
			t.Fatalf("seed %d:\n%s\n%s: %v\n%s", seed, program(seed), *realLua, err, output)
		}
		results[seed] = string(output)
		if seed < keptPrograms {
			kept = fmt.Appendf(kept, "%q\n", output)
		}
	}
	if err := os.WriteFile(resultsFile, kept, 0o600); err != nil {
		t.Fatal(err)
	}
	return results
}
