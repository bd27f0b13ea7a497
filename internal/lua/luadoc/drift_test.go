package luadoc

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"colony/ai"
	"colony/internal/lua/script"
	"colony/internal/text"
	"colony/internal/tools/testgame"
)

func described(t *testing.T) API {
	t.Helper()
	api, err := Load()
	if err != nil {
		t.Fatal(err)
	}
	return api
}

// realAPI asks a whole game, since only that has every package's words. A game does
// not export its runtime, so this searches its fields for it.
func realAPI(t *testing.T) script.Outline {
	t.Helper()
	game := testgame.Scenario(t, "XXX X.X XXX", "").Game
	const limit = 10_000 // its pointers form cycles
	queue := []reflect.Value{reflect.ValueOf(game)}
	for i := 0; i < min(len(queue), limit); i++ {
		if queue[i].Type() == reflect.TypeFor[*script.Runtime]() {
			return (*script.Runtime)(queue[i].UnsafePointer()).Outline()
		}
		if value := reflect.Indirect(queue[i]); value.Kind() == reflect.Struct {
			for _, field := range value.Fields() {
				queue = append(queue, field)
			}
		}
	}
	t.Fatal("the game has no script runtime")
	return script.Outline{}
}

func TestTheDescriptionMatchesTheGame(t *testing.T) {
	for _, difference := range drift(described(t), realAPI(t)) {
		t.Errorf("%s; see internal/lua/luadoc/api", difference)
	}
}

// sortField returns the field at a path that starts with the name of a sort.
func sortField(o *script.Outline, path ...string) *script.FieldOutline {
	f := &script.FieldOutline{Fields: o.Sorts}
	for _, name := range path {
		f = &f.Fields[slices.IndexFunc(f.Fields, func(f script.FieldOutline) bool { return f.Name == name })]
	}
	return f
}

func TestDriftIsNoticed(t *testing.T) {
	for want, change := range map[string]func(*script.Outline){
		"sorts: the description lacks spell": func(o *script.Outline) { o.Sorts[0].Name = "spell" },
		"tile.fluid.meets: the game lacks into": func(o *script.Outline) {
			sortField(o, "tile", "fluid", "meets", "into").Name = "to"
		},
		"item.stack: the range":                          func(o *script.Outline) { sortField(o, "item", "stack").Range = "1,9" },
		"item.stack: the default":                        func(o *script.Outline) { sortField(o, "item", "stack").Default = "9" },
		"item.stack: the type":                           func(o *script.Outline) { sortField(o, "item", "stack").Type = "string" },
		"item.stack: being required":                     func(o *script.Outline) { sortField(o, "item", "stack").Required = true },
		"scenario: the game lacks map":                   func(o *script.Outline) { o.Scenario.Fields = o.Scenario.Fields[1:] },
		"functions: the game lacks depends":              func(o *script.Outline) { o.LoadFunctions = o.LoadFunctions[1:] },
		"functions: the description lacks tick (act, 0)": func(o *script.Outline) { o.GameFunctions[0].Licence = "act" },
		"methods: the description lacks tile (peek, 7)":  func(o *script.Outline) { o.Methods[0].Steps = 7 },
		"entity fields: the description lacks age":       func(o *script.Outline) { o.EntityFields[0] = "age" },
		"survey: the description lacks wet":              func(o *script.Outline) { o.Survey[0] = "wet" },
		"events: the description lacks tick (hour)":      func(o *script.Outline) { o.Events[0].Fields = []string{"hour"} },
		"standard Lua: the description lacks pcall":      func(o *script.Outline) { o.Standard[0] = "pcall" },
		"words: the description lacks sensor smell (far)": func(o *script.Outline) {
			o.Words[0].Name = "smell"
			o.Words[0].Arguments = []string{"far"}
		},
	} {
		game := realAPI(t)
		change(&game)
		if found := strings.Join(drift(described(t), game), "\n"); !strings.Contains(found, want) {
			t.Errorf("want %q among:\n%s", want, found)
		}
	}
}

// comparison collects the differences between the description and the game.
type comparison struct {
	API
	found []string
}

func drift(api API, game script.Outline) []string {
	c := &comparison{API: api}
	c.compareSorts(game.Sorts)
	c.compareRecord("scenario", "Scenario", game.Scenario)
	c.compareRecord("strike", "Blow", game.Blow)
	c.compareRecord("ask", "Question", game.Question)
	c.compareRecord("alert", "Alert", game.Alert)
	c.compareRecord("news", "News", game.News)
	c.compareRecord("states", "Phase", game.State)
	c.compareRecord("restyle", "Look", game.Look)
	c.sameNames("functions", c.callsOf("colony"), append(callNames(game.GameFunctions), game.LoadFunctions...))
	c.sameNames("methods", c.callsOf("Entity"), callNames(game.Methods))
	c.sameNames("survey", c.callsOf("Survey"), game.Survey)
	c.sameNames("entity fields", fieldNames(c.fieldsOf("Entity")), game.EntityFields)
	c.compareEvents(game.Events)
	c.compareWords(game.Words)
	c.compareStandard(game.Standard)
	return c.found
}

func (c *comparison) sameNames(where string, described, actual []string) {
	for _, name := range actual {
		if !slices.Contains(described, name) {
			c.found = append(c.found, where+": the description lacks "+name)
		}
	}
	for i, name := range described {
		if !slices.Contains(actual, name) {
			c.found = append(c.found, where+": the game lacks "+name)
		} else if slices.Index(described, name) < i {
			c.found = append(c.found, where+": the description repeats "+name)
		}
	}
}

func namesOf[T any](list []T, name func(T) string) (names []string) {
	for _, entry := range list {
		names = append(names, name(entry))
	}
	return names
}

func fieldNames(fields []field) []string {
	return namesOf(fields, func(f field) string { return f.Name })
}

func outlineNames(fields []script.FieldOutline) []string {
	return namesOf(fields, func(f script.FieldOutline) string { return f.Name })
}

func callNames(calls []script.CallOutline) []string {
	return namesOf(calls, func(c script.CallOutline) string {
		if c.Licence == "" {
			return c.Name
		}
		return fmt.Sprintf("%s (%s, %d)", c.Name, c.Licence, c.Steps)
	})
}

func withParts(name string, parts []string) string {
	return fmt.Sprintf("%s (%s)", name, strings.Join(slices.Sorted(slices.Values(parts)), ", "))
}

func (api API) callsOf(owner string) []string {
	var calls []script.CallOutline
	for _, s := range api.sections {
		for _, f := range s.Functions {
			if s.Owner == owner {
				calls = append(calls, script.CallOutline{Name: f.Name, Licence: f.Licence, Steps: f.Steps})
			}
		}
	}
	return callNames(calls)
}

func (api API) fieldsOf(class string) []field {
	s, _ := api.class(class)
	fields := slices.Clone(s.Fields)
	for _, included := range s.Includes {
		fields = append(fields, api.fieldsOf(included)...)
	}
	return fields
}

func (c *comparison) compareSorts(sorts []script.FieldOutline) {
	var names []string
	for _, s := range c.sections {
		if s.Declares != "" {
			names = append(names, s.Declares)
		}
		if i := slices.Index(outlineNames(sorts), s.Declares); i >= 0 {
			c.compareRecord(s.Declares, s.Class, sorts[i])
		}
	}
	c.sameNames("sorts", names, outlineNames(sorts))
}

func (c *comparison) compareRecord(path, class string, actual script.FieldOutline) {
	fields := c.fieldsOf(class)
	c.sameNames(path, fieldNames(fields), outlineNames(actual.Fields))
	for _, f := range fields {
		if i := slices.Index(outlineNames(actual.Fields), f.Name); i >= 0 {
			c.compareField(path+"."+f.Name, f, actual.Fields[i])
		}
	}
}

func (c *comparison) compareField(path string, f field, actual script.FieldOutline) {
	differs := func(what, described, actual string) {
		if described != actual {
			const format = "%s: %s is %q in the description, and %q in the game"
			c.found = append(c.found, fmt.Sprintf(format, path, what, described, actual))
		}
	}
	f.Type = strings.Replace(f.Type, "(string|Option)", "Option", 1) // text is shorthand for a record
	// The game reads a bare table by code of its own, which may expect a record or a map.
	if typ := c.plainType(f.Type); actual.Type != "table" || typ != "record" && !strings.HasPrefix(typ, "table") {
		differs("the type", typ, actual.Type)
	}
	differs("the range", f.Range, actual.Range)
	requiredLater := slices.Contains([]string{"recipe.workshop", "action.tree"}, path)
	differs("being required", fmt.Sprint(f.Required), fmt.Sprint(actual.Required || requiredLater))
	// A default that is zero in the spec may be filled in later, and one that is a phrase cannot be compared.
	if actual.Default != "" && (f.Default == "" || literal.MatchString(f.Default)) {
		differs("the default", f.Default, actual.Default)
	}
	if actual.Fields != nil {
		c.compareRecord(path, strings.TrimSuffix(f.Type, "[]"), actual)
	}
}

// plainType reduces a type to what the decoder can tell apart.
func (api API) plainType(typ string) string {
	if _, isClass := api.class(typ); isClass {
		return "record"
	}
	switch entry, isList := strings.CutSuffix(typ, "[]"); {
	case strings.HasPrefix(typ, "fun("):
		return "function"
	case isList:
		return api.plainType(entry) + "[]"
	case slices.Contains([]string{"Call", "Node", "(Consideration|Scorer)"}, typ):
		return "call"
	case strings.HasPrefix(typ, `"`) || typ == "EventName":
		return "string"
	}
	for _, s := range api.sections {
		if i := slices.IndexFunc(s.Aliases, func(a alias) bool { return a.Name == typ }); i >= 0 {
			return api.plainType(s.Aliases[i].Type)
		}
	}
	return typ
}

func (c *comparison) compareEvents(events []script.EventOutline) {
	// Any event may have these, so no relay names them.
	carried := []string{"name", "tile", "normal"}
	for _, e := range events {
		carried = append(carried, e.Fields...)
	}
	c.sameNames("event fields", fieldNames(c.fieldsOf("Happening")), carried)
	described := namesOf(c.words("event"), func(w word) string {
		return withParts(w.Name, missingFrom([]string{"normal"}, w.Carries))
	})
	actual := namesOf(events, func(e script.EventOutline) string { return withParts(e.Name, e.Fields) })
	c.sameNames("events", described, actual)
}

func (c *comparison) compareWords(words []ai.WordOutline) {
	described := []string{"branch subtree (tree)"} // mods write it as a function
	for _, role := range []ai.Role{ai.SensorRole, ai.InputRole, ai.CurveRole, ai.BranchRole, ai.LeafRole} {
		for _, w := range c.words(string(role)) {
			arguments := fieldNames(append(c.fieldsOf(w.Includes), w.Args...))
			described = append(described, withParts(string(role)+" "+w.Name, arguments))
		}
	}
	actual := namesOf(words, func(w ai.WordOutline) string { return withParts(string(w.Role)+" "+w.Name, w.Arguments) })
	c.sameNames("words", described, actual)
}

func (c *comparison) compareStandard(actual []string) {
	var names []string
	for _, s := range c.sections {
		for _, l := range s.Standard {
			names = append(names, namesOf(l.Has, func(name string) string { return joinNonEmpty(".", l.Name, name) })...)
		}
	}
	c.sameNames("standard Lua", names, actual)
}

func TestEverySensorTakesTheFieldsDescribed(t *testing.T) {
	err := loadMod(t, `colony.action "a" { sensor = colony.foe { zzzzzzzzzzzz = 1 }, tree = colony.wait {} }`)
	names := slices.Sorted(slices.Values(fieldNames(described(t).fieldsOf("Sensing"))))
	if want := "expected " + text.Join(names, "or"); !strings.HasSuffix(fmt.Sprint(err), want) {
		t.Errorf("got %v, want it to end with %q", err, want)
	}
}
