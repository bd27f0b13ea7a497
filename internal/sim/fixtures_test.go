package sim_test

import (
	"path/filepath"
	"slices"
	"testing"

	"colony/internal/tools/testgame"
	"colony/saves"
)

const sandboxRoom = `
	XXXXXXXXXX
	X........X
	XA.......X
	XXXXXXXXXX`

const smallMine = `
	XXXXXXXXXXXXXXXX
	X..............X
	X......T.......X
	X.A......##$$#.X
	X####H#########X
	X##############X
	XXXXXXXXXXXXXXXX`

// variedGame has something going on in every section of its save.
func variedGame(t testing.TB) *testgame.Game {
	t.Helper()
	g := testgame.Scenario(t, `
		XXXXXXXXXXXXXXXXXXXX
		X..................X
		X..................X
		X.A.B.C.D....t..##$X
		X#H#########.######X
		X#H...........#####X
		XXXXXXXXXXXXXXXXXXXX`, `needs = true,
		items = {
			{ kind = "wood", at = {3, 3}, count = 9 }, { kind = "meal", at = {5, 5} }, { kind = "pick", at = {4, 3} },
		},
		buildings = {
			{ kind = "carpenter", at = {8, 3} }, { kind = "bed", at = {11, 3} },
			{ kind = "lift", at = {12, 5}, to = {12, 3} }, { kind = "portal", at = {1, 3}, to = {9, 5} },
		}`)
	g.Order("dig 16,3 18,3", "build ladder 5,1 5,3", "stockpile 6,5 7,5 food", "craft plank 4", "forbid 1,1")
	g.Order("spawn bat 9,1", "spawn goblin 4,5")
	g.Wait(22)
	g.Order("move Dun 13,5", "spawn stone 15,1")
	g.Wait(2)
	return g
}

func fileOf(t testing.TB, g *testgame.Game) saves.File {
	t.Helper()
	file, err := g.File()
	if err != nil {
		t.Fatal(err)
	}
	return file
}

func unpacked[T any](t *testing.T, file saves.File, section string) T {
	t.Helper()
	rec, err := saves.Unpack[T](file.Sections, section)
	if err != nil {
		t.Fatal(err)
	}
	return rec
}

func sectionOf[T any](t *testing.T, g *testgame.Game, name string) T {
	t.Helper()
	return unpacked[T](t, fileOf(t, g), name)
}

// withSection returns a copy of a file, with a change made to one section.
func withSection[T any](t *testing.T, file saves.File, name string, change func(*T)) saves.File {
	t.Helper()
	rec := unpacked[T](t, file, name)
	change(&rec)
	section, err := saves.Pack(name, rec)
	if err != nil {
		t.Fatal(err)
	}
	file.Sections = slices.Clone(file.Sections)
	file.Sections[slices.IndexFunc(file.Sections, func(s saves.Section) bool { return s.Name == name })] = section
	return file
}

func withoutSection(file saves.File, name string) saves.File {
	file.Sections = slices.DeleteFunc(slices.Clone(file.Sections), func(s saves.Section) bool { return s.Name == name })
	return file
}

// written puts a file in a temporary folder, and returns its path.
func written(t *testing.T, file saves.File) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "altered.save")
	if err := saves.Write(path, file); err != nil {
		t.Fatal(err)
	}
	return path
}
