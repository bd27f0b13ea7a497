package plan

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"
	"unicode/utf16"

	"colony/internal/text"
	"colony/world"
)

// testRules have a few things of each sort, and the mod "moles".
type testRules struct{}

var testBlueprints = []Blueprint{
	{Name: "ladder", Letter: "%", Size: world.Pt(1, 1)},
	{Name: "kitchen", Size: world.Pt(3, 2), Building: true},
	{Name: "lever", Size: world.Pt(1, 1), Building: true, Source: true},
	{Name: "gate", Size: world.Pt(1, 1), Building: true, Target: true},
	{Name: "pump", Size: world.Pt(1, 1), Building: true, Target: true, HasEnds: true},
	{Name: "moles:hill", Size: world.Pt(1, 1), Building: true},
}

func (testRules) Blueprint(name string) (Blueprint, error) {
	return world.Find("thing to build", name, testBlueprints, func(b Blueprint) string { return b.Name })
}

func (testRules) Goods(word string) (string, error) {
	if goods := []string{"wood", "food"}; !slices.Contains(goods, word) {
		return "", text.Unknown("item", word, goods)
	}
	return word, nil
}

func (testRules) HasMod(name string) bool { return name == "moles" }

func (testRules) ModOf(name string) string {
	if strings.HasPrefix(name, "moles:") {
		return "moles"
	}
	return ""
}

const sample = `about: All that a plan can have.
  Note: this is its second line.

// The kitchen is three wide.
picture:
  HKKK.a#
  HKKKsLG
  H.b####

legend:
  H = ladder
  K = kitchen
  s = stockpile wood food
  L = lever
  G = gate
  a = open
  b = open

machines:
  pump a to b

wires:
  L to G not
  5,1 to b
`

func layOut(source string) (Layout, error) {
	p, err := Parse("my.plan", strings.NewReader(source))
	if err != nil {
		return Layout{}, err
	}
	return p.Layout(testRules{})
}

func mustLayOut(t *testing.T, source string) Layout {
	t.Helper()
	layout, err := layOut(source)
	if err != nil {
		t.Fatalf("%v in\n%s", err, source)
	}
	return layout
}

// facts lists what a layout says, in an order that does not depend on its letters.
func facts(l Layout) (all []string) {
	for _, p := range l.Open {
		all = append(all, fmt.Sprint("open ", p))
	}
	for _, t := range l.Things {
		all = append(all, fmt.Sprint(t.Name, " ", t.At, " ", t.To))
	}
	for _, s := range l.Stockpiles {
		all = append(all, fmt.Sprint("stockpile ", s.At, " ", s.Filter))
	}
	for _, w := range l.Wires {
		all = append(all, fmt.Sprint("wire ", l.Things[w.From].At, " ", l.Things[w.To].At, " ", w.Inverted))
	}
	slices.Sort(all)
	return all
}

func TestFlippingMirrorsWideBuildingsEndsAndWires(t *testing.T) {
	got := facts(mustLayOut(t, sample).Placed(world.Pt(10, 20), true))
	want := []string{
		"gate 10,21 0,0", "kitchen 13,21 0,0", "ladder 16,20 0,0", "ladder 16,21 0,0", "ladder 16,22 0,0", "lever 11,21 0,0",
		"open 11,20", "open 12,20", "open 12,21", "open 14,22", "open 15,22", "pump 11,20 14,22",
		"stockpile 12,21 [food wood]", "wire 11,21 10,21 true", "wire 11,21 11,20 false",
	}
	if !slices.Equal(got, want) {
		t.Errorf("got  %q\nwant %q", got, want)
	}
}

func TestAWideMachineStaysUprightWhenFlipped(t *testing.T) {
	hoist := Thing{Size: world.Pt(2, 1), At: world.Pt(0, 4), HasEnds: true, To: world.Pt(0, 0)}
	layout := Layout{Area: world.Span(world.Pt(0, 0), world.Pt(4, 4)), Things: []Thing{hoist}}
	if got := layout.Placed(world.Point{}, true).Things[0]; got.At != world.Pt(3, 4) || got.To != world.Pt(3, 0) {
		t.Errorf("it leads from %v to %v", got.At, got.To)
	}
}

func TestAPlanReadsTheSameAsEditorsSaveIt(t *testing.T) {
	wide := []byte{0xff, 0xfe}
	for _, unit := range utf16.Encode([]rune(sample)) {
		wide = append(wide, byte(unit), byte(unit>>8))
	}
	replaced := func(pairs ...string) string { return strings.NewReplacer(pairs...).Replace(sample) }
	want := facts(mustLayOut(t, sample))
	for name, source := range map[string]string{
		"BOM and CRLF":    "\ufeff" + replaced("\n", "\r\n"),
		"CR":              replaced("\n", "\r"),
		"UTF-16":          string(wide),
		"blank lines":     replaced("\n", "\n \n"),
		"tabs":            replaced("  ", "\t", " = ", "\t=\t", " to ", "\tto\t"),
		"trailing spaces": replaced("\n", " \t\n"),
		"no indent":       replaced("  ", "", " = ", "="),
		"uneven indent":   replaced("  HKKKs", "\t HKKKs"),
		"short rows":      replaced("b####", "b", "a#\n", "a\n"),
		"letter case":     replaced("ladder", "Ladder", "legend", "LEGEND", "wood", "WOOD", "pump", "Pump", " to ", " TO ", "not", "Not"),
		"commas":          replaced("wood food", "wood, food", "5,1", "5, 1"),
		"comments":        replaced("= gate", "= gate // shut", "b####", "b#### // the floor"),
		"no last newline": strings.TrimSpace(sample),
	} {
		if got := facts(mustLayOut(t, source)); !slices.Equal(got, want) {
			t.Errorf("%s: got %q", name, got)
		}
	}
}

func TestABadPlanNamesItsLine(t *testing.T) {
	for _, c := range [][3]string{
		{"about: All", "All", `1: a plan begins with the heading`},
		{"legend:", "legnd:", `10: unknown heading "legnd"; did you mean "legend"?`},
		{"wires:", "legend:", `22: the heading "legend" is there twice`},
		{"H.b#", "H.b?", `8: the letter '?' is not in the legend`},
		{"H.b#", "H b#", `8: a row of the picture has no spaces`},
		{"H.b####", "  b", `8: this row is shorter than that on line 6`},
		{"H.b#", "H.b\xff", `8: this is not plain text`},
		{"HKKKs", "HKK.s", `6: kitchen is 3 wide and 2 high`},
		{"= ladder", "= lader", `11: unknown thing to build "lader"; did you mean "ladder"?`},
		{"= ladder", "ladder", `11: a line of the legend has one letter`},
		{"= ladder", "= ladder gate", `11: "gate" is one word too many`},
		{"= ladder", "= pump", `11: pump has two ends`},
		{"= lever", "= lever stockpile", `14: a stockpile cannot share`},
		{"a = open", "# = open", `16: '#' cannot be given a meaning`},
		{"a = open", "H = open", `16: 'H' has a meaning already, on line 11`},
		{"wood food", "wod", `13: unknown item "wod"`},
		{"pump a to b", "pump a b", `20: a machine is written as in`},
		{"pump a to b", "gate a to b", `20: gate has only one end`},
		{"pump a to b", "pump a to H", `20: an end is one tile, and the letter 'H' is in 3`},
		{"pump a to b", "pump a to 5,0", `20: its two ends are the same tile`},
		{"pump a to b", "pump a to 7,0", `20: 7,0 is outside the picture`},
		{"pump a to b", "pump a to -1,0", `20: "-1,0" is neither a letter`},
		{"L to G not", "L to G never", `23: a wire is written as in`},
		{"L to G not", "G to L", `23: the gate at G gives no signal`},
		{"L to G not", "L to K", `23: the kitchen at K takes no signal`},
		{"L to G not", "L to s", `23: there is no building at s`},
		{"L to G not", "L to z", `23: the letter 'z' is not in the picture`},
		{"= gate", "= moles:gate", `15: unknown thing to build "moles:gate"`},
		{sample, "", `1: there is no picture`},
		{sample, "picture:\n###", `2: the picture is all "#"`},
	} {
		_, err := layOut(strings.Replace(sample, c[0], c[1], 1))
		if err == nil || !strings.HasPrefix(err.Error(), "my.plan:"+c[2]) {
			t.Errorf("with %q: got %v, want %s", c[1], err, c[2])
		}
	}
}

func TestMissingModsAreNamedWithTheirThings(t *testing.T) {
	for source, want := range map[string]string{
		"picture:\nns\nlegend:\nn = magpie:nest\ns = stockpile magpie:egg":     `my.plan:4: the plan needs the mod "magpie", which is not loaded, for "magpie:egg" and "magpie:nest"`,
		"picture:\nn.\nlegend:\nn = magpie:nest\nmachines:\nzip:line n to 1,0": `my.plan:4: the plan needs the mods "magpie" and "zip", which are not loaded, for "magpie:nest" and "zip:line"`,
		"mods: moles, Old Mod\npicture:\nn\nlegend:\nn = nest":                 `my.plan:5: the plan needs the mod "old mod", which is not loaded, for "nest"`,
		"mods: magpie\npicture:\n.\nlegend:\nn = magpie:nest":                  "<nil>",
	} {
		if _, err := layOut(source); fmt.Sprint(err) != want {
			t.Errorf("got  %v\nwant %s", err, want)
		}
	}
}

// endless is a file that never ends.
type endless struct{}

func (endless) Read(b []byte) (int, error) { return len(b), nil }

func TestLimitsAreStated(t *testing.T) {
	row := strings.Repeat(".", MaxSide) + "\n"
	mustLayOut(t, "picture:\n"+strings.Repeat(row, MaxSide))
	for source, want := range map[string]string{
		"picture:\n." + row:                                                                        ":2: a plan can be at most 128 tiles wide and 128 high",
		"picture:\n" + strings.Repeat(".\n", MaxSide+1):                                            ":130: a plan can be at most 128 tiles",
		"picture:\n..\nmachines:\n" + strings.Repeat("pump 0,0 to 1,0\n", 201):                     ":204: a plan can have at most 200 machines",
		"picture:\n" + strings.Repeat("LG", 40) + "\nlegend:\nL = lever\nG = gate\nwires:\nL to G": ":7: a plan can have at most 1000 wires",
	} {
		if _, err := layOut(source); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
	if _, err := Parse("big", endless{}); fmt.Sprint(err) != "big: a plan can be at most 32 KiB" {
		t.Errorf("got %v", err)
	}
}

func TestWrittenPlansHaveALetterForEveryMeaning(t *testing.T) {
	layout := Layout{Area: world.Span(world.Pt(0, 0), world.Pt(99, 1))}
	for at := range layout.Area.Points() {
		layout.Open = append(layout.Open, at)
		layout.Stockpiles = append(layout.Stockpiles, Stockpile{at, []string{fmt.Sprint("item", len(layout.Open))}})
	}
	p, err := Parse("many", strings.NewReader(layout.Text(testRules{})))
	if err != nil || len(p.legend) != 200 {
		t.Fatalf("got %v", err)
	}
}

// FuzzPlan holds that any text is refused on one line with its name, or else means the same in a
// command, flipped twice, and written out again.
func FuzzPlan(f *testing.F) {
	f.Add(sample)
	f.Add("mods: a\npicture:\nhx\nlegend:\nh=moles:hill\nx=ladder stockpile")
	f.Fuzz(func(t *testing.T, source string) {
		layout, err := layOut(source)
		if err != nil {
			if message := err.Error(); !strings.HasPrefix(message, "my.plan:") || message != text.Clean(message) {
				t.Fatalf("the error is %q", message)
			}
			return
		}
		p, _ := Parse("my.plan", strings.NewReader(source))
		name, kept, isInline := CutInline(p.Inline())
		if !isInline || name != "my.plan" || !reflect.DeepEqual(mustLayOut(t, kept), layout) {
			t.Fatalf("it differs as %s", p.Inline())
		}
		if twice := layout.Placed(world.Pt(3, 4), true).Placed(world.Point{}, true); !slices.Equal(facts(twice), facts(layout)) {
			t.Fatalf("flipped twice, it is %q", facts(twice))
		}
		written := layout.Text(testRules{})
		if len(written) <= MaxBytes && !slices.Equal(facts(mustLayOut(t, written)), facts(layout)) {
			t.Fatalf("it differs as\n%s", written)
		}
	})
}

func TestOmissionsShareACauseIfOnlyTheirTilesDiffer(t *testing.T) {
	cause := func(why string) string { return NewOmission("bed", world.Point{}, why).Cause }
	for why, want := range map[string]string{
		"there is no floor at 12,5":   "there is no floor here",
		"-3,4 is off the map":         "the tile is off the map",
		"there is grade 2 ore at 1,1": "there is grade 2 ore here",
	} {
		if got := cause(why); got != want {
			t.Errorf("the cause of %q is %q, want %q", why, got, want)
		}
	}
}

func TestAWrittenPlanDrawsATileWithItsOwnLetter(t *testing.T) {
	written := mustLayOut(t, "picture:\nx\nlegend:\nx = ladder").Text(testRules{})
	if !strings.Contains(written, "% = ladder") {
		t.Errorf("it is written as\n%s", written)
	}
}
