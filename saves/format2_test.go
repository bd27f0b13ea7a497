package saves

import (
	"reflect"
	"slices"
	"testing"

	"colony/internal/record"
)

// everyFieldSave is a crash file that release 1's own code packed, with every field of
// every record set. Its history begins at tick 81, and its state is of tick 110.
const everyFieldSave = "testdata/format1_every_field.save"

func readEveryField(t *testing.T) []Section {
	t.Helper()
	f, err := Read(everyFieldSave)
	if err != nil {
		t.Fatal(err)
	}
	return f.Sections
}

func mustUnpack[T any](t *testing.T, sections []Section, name string) T {
	t.Helper()
	rec, err := Unpack[T](sections, name)
	if err != nil {
		t.Fatal(err)
	}
	return rec
}

// Unpack refuses a field that it does not know, so this fails if a record changes and the migration does not.
func TestEveryFieldOfFormat1HasAPlaceInTodaysRecords(t *testing.T) {
	sections := readEveryField(t)
	var origin []Section
	for _, section := range mustUnpack[record.History](t, sections, "history").Origin {
		origin = append(origin, Section(section))
	}
	for _, state := range [][]Section{sections, origin} {
		mustUnpack[record.Game](t, state, "game")
		mustUnpack[record.Terrain](t, state, "terrain")
		mustUnpack[record.World](t, state, "world")
		mustUnpack[record.Physics](t, state, "physics")
		mustUnpack[record.Travel](t, state, "travel")
		mustUnpack[record.Minds](t, state, "minds")
		mustUnpack[record.Orders](t, state, "orders")
		mustUnpack[record.Life](t, state, "life")
		mustUnpack[record.Combat](t, state, "combat")
		mustUnpack[record.Story](t, state, "story")
		mustUnpack[record.Scripts](t, state, "scripts")
	}
	mustUnpack[record.Summary](t, sections, "summary")
	basis := mustUnpack[record.Basis](t, sections, "basis")
	if !slices.Equal(basis.Sections, format1State) || len(basis.Kinds) != 2 {
		t.Errorf("the basis is %+v", basis)
	}
}

func TestFormat1CheckpointsAreGivenTheirTicks(t *testing.T) {
	sections := readEveryField(t)
	history := mustUnpack[record.History](t, sections, "history")
	history.Origin = nil
	wantHistory := record.History{
		Commands:    []record.Command{{Line: "dig 1,2", Tick: 85}},
		Checkpoints: []record.Checkpoint{{Tick: 90, Sum: 1}, {Tick: 100, Sum: 2}, {Tick: 109, Sum: 0xff000003}},
	}
	if !reflect.DeepEqual(history, wantHistory) {
		t.Errorf("the history is %+v", history)
	}
	crash := mustUnpack[record.Crash](t, sections, "crash")
	if !slices.Equal(crash.Checkpoints, []record.Checkpoint{{Tick: 118, Sum: 4}, {Tick: 127, Sum: 5}}) ||
		!slices.Equal(crash.Commands, []record.Command{{Line: "undo", Tick: 120}}) {
		t.Errorf("the crash is %+v", crash)
	}
}

func TestTheCornersOfFormat1BecomeGuardPosts(t *testing.T) {
	a, b := record.Point{X: 1, Y: 2}, record.Point{X: 3, Y: 4}
	type oldCombat struct {
		Wards [][2]record.Point `msgpack:"wards"`
	}
	type oldStep struct {
		Wards []record.Point `msgpack:"wards"`
	}
	type oldGame struct {
		Undo []oldStep `msgpack:"undo"`
	}
	upgraded, err := upgradeToFormat2(File{Sections: []Section{
		{Name: "combat", Data: mustPack(t, oldCombat{[][2]record.Point{{a, b}, {b, b}}}).Data},
		{Name: "game", Data: mustPack(t, oldGame{[]oldStep{{[]record.Point{a, b, b, b}}}}).Data},
	}})
	if err != nil {
		t.Fatal(err)
	}
	want := []record.GuardPost{{From: a, To: b}, {From: b, To: b}}
	posts := mustUnpack[record.Combat](t, upgraded.Sections, "combat").GuardPosts
	undone := mustUnpack[record.Game](t, upgraded.Sections, "game").Undo[0].GuardPosts
	if !slices.Equal(posts, want) || !slices.Equal(undone, want) {
		t.Errorf("the posts are %v, and those of undo %v", posts, undone)
	}
}

func TestARenameKeepsValuesAndLeavesOtherFieldsAlone(t *testing.T) {
	type oldPet struct{ Nick, Kind string }
	type oldHome struct {
		Nick string
		Pets []oldPet
	}
	type pet struct{ Name, Kind string }
	type home struct {
		Nick    string
		Animals []pet
	}
	changes := renames{"Pets": {to: "Animals", within: renames{"Nick": {to: "Name"}}}}
	got, err := changes.applyToRecord(mustPack(t, oldHome{"den", []oldPet{{"Moll", "mule"}, {}}}).Data)
	want := mustPack(t, home{"den", []pet{{"Moll", "mule"}, {}}}).Data
	if err != nil || !slices.Equal(got, want) {
		t.Errorf("got %q, %v; want %q", got, err, want)
	}
}

func TestDamageInFormat1IsRefusedByName(t *testing.T) {
	for _, c := range []struct{ section, data, want string }{
		{"orders", "", `section "orders": the data is cut short`},
		{"orders", "\x90", `section "orders": expected a record`},
		{"orders", "\x81\x01\x01", "expected the name of a field"},
		{"orders", "\x81\xa5marks\x92\x80\x07", "marks[1]: expected a record"},
		{"history", "\x81\xa6origin\x01", "origin: expected a list"},
		{"history", "\x81\xabcheckpoints\xc4\x03abc", "checkpoints: the data is cut short"},
		{"crash", "\x81\xabcheckpoints\xc4\x04abcd", `section "world" is missing`},
	} {
		body := mustPack(t, File{Sections: []Section{{Name: c.section, Data: []byte(c.data)}}}).Data
		_, err := Unmarshal(sealed(t, 1, body))
		wantError(t, err, c.want)
	}
}

// Any bytes in a section of format 1 are upgraded or refused, without a panic.
func FuzzUpgradeToFormat2(f *testing.F) {
	stored, _ := readStored(everyFieldSave)
	_, compressed, _ := unseal(stored)
	body, _ := decompress(compressed)
	old, err := decode[File](body)
	if err != nil {
		f.Fatal(err)
	}
	for i, section := range old.Sections {
		f.Add(uint8(i), section.Data)
	}
	f.Fuzz(func(_ *testing.T, section uint8, data []byte) {
		sections := slices.Clone(old.Sections)
		sections[int(section)%len(sections)].Data = data
		_, _ = upgradeToFormat2(File{Sections: sections})
	})
}
