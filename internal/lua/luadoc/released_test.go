package luadoc

import (
	"os"
	"slices"
	"strings"
	"testing"

	"colony/internal/lua/script"
)

// releases are the listings of what mods could use in each release, and how many names
// each has. Nothing rewrites them, and they are never edited: to lose a name is to break
// somebody's mod. For a new release, list the names that this test logs under -v.
var releases = []struct {
	file  string
	count int
}{
	{"testdata/release1.txt", 1133},
}

func TestEveryReleasedNameStillExists(t *testing.T) {
	released := releasedNames(t)
	current := apiNames(described(t), realAPI(t))
	for _, name := range missingFrom(current, released) {
		t.Errorf("%q was released, and is gone", name)
	}
	t.Logf("not yet released:\n%s", strings.Join(missingFrom(released, current), "\n"))
}

func TestTheLossOfAReleasedNameIsNoticed(t *testing.T) {
	released := releasedNames(t)
	for want, remove := range map[string]func(*API, *script.Outline){
		"sort tile":                   func(_ *API, o *script.Outline) { o.Sorts = o.Sorts[1:] },
		"field item.stack integer":    func(_ *API, o *script.Outline) { sortField(o, "item", "stack").Type = "string" },
		"field tile.dig.work integer": func(_ *API, o *script.Outline) { sortField(o, "tile", "dig").Fields = nil },
		"field scenario.map string":   func(_ *API, o *script.Outline) { o.Scenario.Fields[0].Name = "picture" },
		"function depends":            func(_ *API, o *script.Outline) { o.LoadFunctions = o.LoadFunctions[1:] },
		"function tick":               func(_ *API, o *script.Outline) { o.GameFunctions[0].Name = "now" },
		"method entity:tile":          func(_ *API, o *script.Outline) { o.Methods = o.Methods[1:] },
		"method survey:add":           func(_ *API, o *script.Outline) { o.Survey = nil },
		"field entity.id":             func(_ *API, o *script.Outline) { o.EntityFields = nil },
		"event death.cause":           func(_ *API, o *script.Outline) { o.Events = nil },
		"leaf wait.ticks":             func(_ *API, o *script.Outline) { o.Words = nil },
		"standard math.abs":           func(_ *API, o *script.Outline) { o.Standard = nil },
		`choice Segment.way "leap"`:   func(api *API, _ *script.Outline) { api.sections = nil },
		"field Sensing.as":            func(api *API, _ *script.Outline) { api.sections = nil },
		"parameter colony.spawn #2":   func(api *API, _ *script.Outline) { api.sections = nil },
	} {
		api := described(t)
		game := realAPI(t)
		remove(&api, &game)
		if lost := missingFrom(apiNames(api, game), released); !slices.Contains(lost, want) {
			t.Errorf("%q is not among the lost names, which are %q", want, lost)
		}
	}
}

func releasedNames(t *testing.T) (names []string) {
	t.Helper()
	for _, release := range releases {
		content, err := os.ReadFile(release.file)
		if err != nil {
			t.Fatal(err)
		}
		before := len(names)
		for line := range strings.Lines(string(content)) {
			if !strings.HasPrefix(line, "#") {
				names = append(names, strings.TrimSpace(line))
			}
		}
		if count := len(names) - before; count != release.count {
			t.Fatalf("%s has %d names, and was released with %d", release.file, count, release.count)
		}
	}
	return names
}

// missingFrom returns those of the wanted names that a list lacks.
func missingFrom(list, wanted []string) []string {
	return slices.DeleteFunc(slices.Clone(wanted), func(name string) bool { return slices.Contains(list, name) })
}
