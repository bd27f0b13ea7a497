package command

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"colony/internal/sim/command/arg"
	"colony/orders"
	"colony/world"
	"colony/world/fixed"
)

// wantArgs checks the arguments that a handler is given for a line.
func wantArgs[Struct any, Pointer Arguments[Struct]](t *testing.T, line string, want Struct) {
	t.Helper()
	echo := func(_ NoArgs, args Struct) (Struct, error) { return args, nil }
	declared := Declare[NoArgs, Struct, Struct, Pointer](Usage{Verb: strings.ToLower(strings.Fields(line)[0])}, echo)
	c, err := ParseAs(line, []Usage{declared.Usage})
	if err != nil {
		t.Errorf("%q: %v", line, err)
		return
	}
	got, err := declared.Run(NoArgs{}, c, nil)
	if err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("%q was read as %+v, %v; want %+v", line, got, err, want)
	}
	// The log keeps a command as its text.
	again, _ := ParseAs(c.String(), []Usage{declared.Usage})
	if !reflect.DeepEqual(c, again) {
		t.Errorf("%q is logged as %q, which reads differently", line, c)
	}
}

func corners(x1, y1, x2, y2 int) arg.Corners {
	return arg.Corners{From: world.Pt(x1, y1), To: world.Pt(x2, y2)}
}

func TestParseReadsEachPartOfAForm(t *testing.T) {
	twoAndAHalf, _ := fixed.Parse("2.5")
	minusThree, _ := fixed.Parse("-3")
	wantArgs(t, " DIG  5 , 4\t2, 1 Force", forcibleAreaArgs{corners(5, 4, 2, 1), true})
	wantArgs(t, "stockpile 3,2 Wood, stone", stockpileArgs{corners(3, 2, 3, 2), []string{"wood", "stone"}})
	wantArgs(t, "stockpile 3,2 4,2 wood food", stockpileArgs{corners(3, 2, 4, 2), []string{"wood", "food"}})
	wantArgs(t, "keep meal 12 priority 9", keepArgs{orders.Standing{Item: "meal", Count: 12, Priority: 9}})
	wantArgs(t, "craft pick 1", craftArgs{orders.Standing{Item: "pick", Count: 1, Priority: orders.DefaultPriority}})
	wantArgs(t, "work Ada dig OFF", workArgs{"Ada", "dig", false})
	wantArgs(t, "spawn wood 1,1", spawnArgs{"wood", world.Pt(1, 1), 1})
	wantArgs(t, "push 7 2.5, -3", pushArgs{"7", fixed.Vec{X: twoAndAHalf, Y: minusThree}})
}

type fileArgs struct{ path string }

func (a *fileArgs) Form() arg.Form { return arg.Form{arg.File(&a.path)} }

func TestAFileNameIsKeptAsTyped(t *testing.T) {
	wantArgs(t, "stamp 1 , 2 FLIP  My  Plan , 2.txt ", stampArgs{world.Pt(1, 2), true, "My  Plan , 2.txt"})
	wantArgs(t, "stamp 1,2 Flipper", stampArgs{world.Pt(1, 2), false, "Flipper"})
	wantArgs(t, "SAVE , Old\xff.save", fileArgs{", Old\xff.save"})
}

type manyOptionsArgs struct {
	from, to world.Point
	step     int
	priority int
	recipe   string
	squad    string
}

func (a *manyOptionsArgs) Form() arg.Form {
	return arg.Form{
		arg.Tile(&a.from),
		arg.Tile(&a.to),
		arg.Choice(&a.step, arg.Option[int]{Word: "left", Value: -1}, arg.Option[int]{Word: "right", Value: 1}),
		arg.After("priority", arg.Priority(&a.priority)),
		arg.After("by", arg.Name("RECIPE", &a.recipe, nil)),
		arg.Optional(arg.Word("SQUAD", &a.squad, nil)),
	}
}

func TestAnyOptionalPartCanBeLeftOut(t *testing.T) {
	from, to := world.Pt(1, 1), world.Pt(2, 2)
	wantArgs(t, "x 1,1 2,2 left", manyOptionsArgs{from, to, -1, 0, "", ""})
	wantArgs(t, "x 1,1 2,2 RIGHT by Stew", manyOptionsArgs{from, to, 1, 0, "stew", ""})
	wantArgs(t, "x 1,1 2,2 left priority 3 Axes", manyOptionsArgs{from, to, -1, 3, "", "Axes"})
	const want = "X,Y X,Y left|right [priority P] [by RECIPE] [SQUAD]"
	if got := new(manyOptionsArgs).Form().String(); got != want {
		t.Errorf("the form is shown as %q", got)
	}
}

func TestParseNamesTheMistake(t *testing.T) {
	for line, want := range map[string]string{
		"":                      "there is no command",
		"dgi 1,1":               `did you mean "dig"?`,
		"dig":                   "AREA is missing (the form is: dig AREA [force])",
		"dig 9 2":               `"9" is not a tile`,
		"dig 1,1 2.5,1":         `"2.5,1" is not a tile`,
		"dig 99999999999,1":     "outside any map",
		"dig 1,1 forse":         `did you mean "force"? (`,
		"dig 1,1 force force":   `"force" is one word too many`,
		"harvest 1,1 2,2 3,3":   `"3,3" is one word too many`,
		"priority 1,1 high":     "a priority is from 1 to 9, not high",
		"priority 1,1 10":       "a priority is from 1 to 9, not 10",
		"craft pick -1":         "not a whole number",
		"craft pick 1 priority": "P is missing",
		"work Ada dig yes":      `unknown word "yes"`,
		"push Ada 5":            "not a velocity",
	} {
		_, err := Parse(line)
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got the error %v, want %q", line, err, want)
		}
	}
}

func TestASummaryLeavesOutPlacesAndOptions(t *testing.T) {
	for line, want := range map[string]string{
		"BUILD Wall 1,1 2,2 force": "build wall",
		"stockpile 1,1 wood,food":  "stockpile wood food",
		"keep ale 3 priority 7":    "keep ale 3",
		"priority 1,1 9":           "priority",
	} {
		c, err := Parse(line)
		if err != nil || c.Summary() != want {
			t.Errorf("%q: got %q, %v", line, c.Summary(), err)
		}
	}
}

func TestAScreenCanWriteEveryDirectCommand(t *testing.T) {
	values := arg.Values{Tiles: []world.Point{world.Pt(1, 2), world.Pt(3, 4)}, Priority: 9, Force: true}
	var direct []string
	for _, usage := range Usages() {
		line := usage.Line(values)
		if _, err := Parse(line); usage.Direct() && err != nil {
			t.Errorf("%q: %v", line, err)
		}
		if usage.Direct() {
			direct = append(direct, usage.Verb)
		}
	}
	if !slices.Contains(direct, "priority") || !slices.Contains(direct, "undo") || slices.Contains(direct, "build") {
		t.Errorf("the direct commands are %q", direct)
	}
	values.Objects = []string{"ale"}
	values.List = []string{"wood", "food"}
	values.Count = 3
	for verb, want := range map[string]string{
		"build":     "build ale 1,2 3,4 force",
		"spawn":     "spawn ale 1,2 3",
		"keep":      "keep ale 3 priority 9",
		"stockpile": "stockpile 1,2 3,4 wood food",
	} {
		usage, _ := Find(verb, Usages())
		if got := usage.Line(values); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestNoTwoCommandsShareAVerbAnActionOrAKey(t *testing.T) {
	var taken []string
	for _, usage := range Usages() {
		names := []string{"the verb " + usage.Verb, "the action " + usage.ActionName()}
		for key := range strings.FieldsSeq(usage.Control.Keys) {
			names = append(names, "the key "+key)
		}
		for _, name := range names {
			if slices.Contains(taken, name) {
				t.Errorf("%s is declared twice", name)
			}
		}
		taken = append(taken, names...)
		if usage.Control.Keys != "" && usage.Control.Label == "" {
			t.Errorf("%s has keys and no label, so no screen offers it", usage.Verb)
		}
	}
}
