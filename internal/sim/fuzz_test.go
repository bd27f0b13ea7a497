package sim_test

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"colony/data"
	"colony/internal/sim"
	"colony/internal/sim/command"
	"colony/internal/tools/testgame"
	"colony/saves"
)

// limitAllocation fails a test whose small input makes the game allocate a great deal.
func limitAllocation(t *testing.T, run func()) {
	t.Helper()
	const maxBytes = 256 << 20
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	run()
	runtime.ReadMemStats(&after)
	if after.TotalAlloc-before.TotalAlloc > maxBytes {
		t.Errorf("it allocated %d MiB", (after.TotalAlloc-before.TotalAlloc)>>20)
	}
}

// A save with any bytes in one of its sections, and a correct checksum, is refused
// or else plays.
func FuzzSave(f *testing.F) {
	good := fileOf(f, variedGame(f))
	for i, section := range good.Sections {
		f.Add(uint8(i), section.Data)
	}
	f.Fuzz(func(t *testing.T, section uint8, content []byte) {
		file := good
		file.Sections = slices.Clone(good.Sections)
		file.Sections[int(section)%len(file.Sections)].Data = content
		stored, err := saves.Marshal(file)
		if err == nil {
			file, err = saves.Unmarshal(stored)
		}
		if err != nil {
			t.Fatal(err)
		}
		limitAllocation(t, func() {
			if fault := crashOf(file); fault != "" {
				t.Error(fault)
			}
		})
	})
}

// Any lines are refused with no effect, or else keep the invariants. What is logged
// of a command reads as the same command.
func FuzzCommands(f *testing.F) {
	for _, lines := range busyScript {
		f.Add(strings.Join(lines, "\n"))
	}
	f.Add("DIG 3, 4 9,5 force\nundo\nkeep ale 3 priority 9\nalarm on\n" +
		"fill water 3,1 4,2 5\nlink lift 5,1 5,3\nerase 1,1 9,5\nhome 4,3")
	start, err := variedGame(f).Moment()
	if err != nil {
		f.Fatal(err)
	}
	f.Fuzz(func(t *testing.T, script string) {
		var commands []command.Command
		for line := range strings.Lines(script) {
			parsed, err := command.Parse(line)
			if again, _ := command.Parse(parsed.String()); err == nil && again.String() != parsed.String() {
				t.Fatalf("%q is logged as %q, which reads as %q", line, parsed, again)
			}
			// A crowd is within the limits, and only slow.
			if err == nil && !spawnsACrowd(parsed) {
				commands = append(commands, parsed)
			}
		}
		if len(commands) == 0 || len(commands) > 20 {
			return
		}
		limitAllocation(t, func() { tryEach(t, start, commands) })
	})
}

func spawnsACrowd(c command.Command) bool {
	var kind string
	var count int
	_, err := fmt.Sscanf(c.Summary(), "spawn %s %d", &kind, &count)
	return err == nil && count > 20
}

func tryEach(t *testing.T, start *sim.Moment, commands []command.Command) {
	t.Helper()
	g, err := start.Open(sim.Options{})
	if err != nil {
		t.Fatal(err)
	}
	for _, c := range commands {
		before, _ := g.Hash()
		g.Preview(c)
		_, refusal := g.Do(c)
		if after, _ := g.Hash(); refusal != nil && after != before {
			t.Fatalf("%q was refused, and changed the game", c)
		}
		g.Step()
		if g.Check() != nil {
			t.Fatalf("after %q: %v", c, g.Check())
		}
	}
}

// Any scenario file is refused in a line that can be read, or else plays and saves.
func FuzzScenario(f *testing.F) {
	for _, name := range []string{"three_ways.lua", "sandbox.lua"} {
		source, err := fs.ReadFile(data.Scenarios(), name)
		if err != nil {
			f.Fatal(err)
		}
		f.Add(source)
	}
	f.Add([]byte(`return { gravity = 20, home = {1, 1}, legend = { t = "tree" }, commands = { "dig 4,1" },
		map = [[` + busyMap + "]]," + busyFields + "}"))
	f.Add([]byte("\ufeffreturn {\r\n map = '.H~#', " +
		"creatures = { { kind = 'dwarf', at = {0, 0}, health = 9, gear = {'pick'} } } }"))
	options := sim.Options{
		Scenario: filepath.Join(f.TempDir(), "fuzz.lua"),
		Mods:     []string{testgame.Write(f, "counter.lua", counterMod)},
	}
	f.Fuzz(func(t *testing.T, source []byte) {
		if err := os.WriteFile(options.Scenario, source, 0o600); err != nil {
			t.Fatal(err)
		}
		limitAllocation(t, func() {
			g, err := sim.New(options)
			if err != nil {
				if strings.Contains(err.Error(), "\x1b") {
					t.Fatalf("unreadable error: %q", err)
				}
				return
			}
			for range 3 {
				g.Step()
			}
			if _, err := g.File(); err != nil || g.Check() != nil {
				t.Fatal(err, g.Check())
			}
		})
	})
}
