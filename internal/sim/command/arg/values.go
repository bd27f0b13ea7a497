package arg

import (
	"strconv"

	"colony/world"
)

// Values are what a player has chosen on a screen, with a field for each [Role].
// A field that is zero is left out of the line.
type Values struct {
	Tiles    []world.Point // in the order that they were chosen
	Objects  []string
	List     []string
	Count    int
	Priority int
	Force    bool
	File     string
}

// Format returns the words that give the form's arguments some values. Values
// that the form has no place for are left out.
func (f Form) Format(v Values) (words []string) {
	for _, a := range f {
		given := v.take(a.role)
		if len(given) > 0 && a.keyword != "" && a.role != ForceRole {
			words = append(words, a.keyword)
		}
		words = append(words, given...)
	}
	return words
}

// take returns the words for the next argument that has a role.
func (v *Values) take(role Role) []string {
	switch {
	case role == TileRole:
		return v.takeTiles(1)
	case role == AreaRole:
		return v.takeTiles(2)
	case role == ObjectRole && len(v.Objects) > 0:
		first := v.Objects[:1]
		v.Objects = v.Objects[1:]
		return first
	case role == ListRole:
		return v.List
	case role == CountRole && v.Count > 0:
		return []string{strconv.Itoa(v.Count)}
	case role == PriorityRole && v.Priority > 0:
		return []string{strconv.Itoa(v.Priority)}
	case role == ForceRole && v.Force:
		return []string{"force"}
	case role == FileRole && v.File != "":
		return []string{v.File}
	}
	return nil
}

func (v *Values) takeTiles(limit int) (words []string) {
	for len(words) < limit && len(v.Tiles) > 0 {
		words = append(words, v.Tiles[0].String())
		v.Tiles = v.Tiles[1:]
	}
	return words
}
