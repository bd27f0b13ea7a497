package room

import (
	"slices"

	"colony/internal/text"
	"colony/world"
	"colony/world/fixed"
)

// MaxQuality is the top of the scale.
const MaxQuality = 100

// Grade is a quarter of the scale of quality.
type Grade int

// The grades, from the worst.
const (
	Bare Grade = iota
	Modest
	Fine
	Splendid
)

const gradeWidth = MaxQuality / 4

// GradeOf returns the grade of a quality.
func GradeOf(quality int) Grade { return min(Grade(quality/gradeWidth), Splendid) }

// From returns the least quality of the grade.
func (g Grade) From() int { return int(g) * gradeWidth }

func (g Grade) String() string { return [...]string{"bare", "modest", "fine", "splendid"}[g] }

// Improvement is one step that would raise a room's quality.
type Improvement struct {
	Text string // "a statue"
	Adds int
}

func (room *Room) judge() int {
	quality := room.fromSpace() + room.fromLight()
	for _, comfort := range room.Sort.Comforts {
		quality += comfort.Adds * room.counted(comfort)
	}
	return min(max(quality, 0), MaxQuality)
}

// fromSpace counts only where the room is at least two tiles high.
func (room *Room) fromSpace() int {
	roomy := 0
	for _, p := range room.Tiles {
		if room.Contains(p.Above()) || room.Contains(p.Below()) {
			roomy++
		}
	}
	space := room.Sort.Space
	return space.Adds * min(roomy, space.Tiles) / max(space.Tiles, 1)
}

// fromLight counts the tiles that a building in the room lights well, which is to two thirds of its reach.
func (room *Room) fromLight() int {
	w := room.world
	lit := 0
	for _, p := range room.Tiles {
		lights := func(id world.ID) bool { return 3*w.Place(id).Distance(p) < 2*w.Kind(id).Light }
		if slices.ContainsFunc(room.Buildings, lights) {
			lit++
		}
	}
	return room.Sort.Light * lit / len(room.Tiles)
}

// counted returns how many of a comfort count toward the quality.
func (room *Room) counted(comfort Comfort) int {
	w := room.world
	count := room.Count(comfort.Of)
	for _, id := range room.items {
		if w.Kind(id).Is(comfort.Of) {
			count += w.Count(id)
		}
	}
	for _, tiles := range [...][]world.Point{room.Tiles, room.walls} {
		for _, p := range tiles {
			if w.Tile(p).Is(comfort.Of) {
				count++
			}
		}
	}
	return min(count, max(comfort.Most, 1))
}

// Improvements lists what would raise the room's quality, the most telling first.
func (room *Room) Improvements() []Improvement {
	if room.Sort == nil || room.Quality == MaxQuality {
		return nil
	}
	all := []Improvement{
		{"light", room.Sort.Light - room.fromLight()},
		{"more space", room.Sort.Space.Adds - room.fromSpace()},
	}
	for _, comfort := range room.Sort.Comforts {
		count := room.counted(comfort)
		if comfort.Adds < 0 {
			all = append(all, Improvement{text.Clean(comfort.Text), -comfort.Adds * count})
		} else if count < max(comfort.Most, 1) {
			all = append(all, Improvement{text.Clean(comfort.Text), comfort.Adds})
		}
	}
	all = slices.DeleteFunc(all, func(i Improvement) bool { return i.Adds == 0 || i.Text == "" })
	slices.SortStableFunc(all, func(a, b Improvement) int { return b.Adds - a.Adds })
	return all
}

// Crafting returns what the room multiplies the rate of crafts by. The room may be nil.
func (room *Room) Crafting() fixed.Num {
	if room == nil || room.Sort == nil {
		return fixed.One
	}
	return room.byQuality(room.Sort.Crafting)
}

// Mending returns what the room multiplies healing in its beds by. The room may be nil.
func (room *Room) Mending() fixed.Num {
	if room == nil || room.Sort == nil {
		return fixed.One
	}
	return room.byQuality(room.Sort.Healing)
}

func (room *Room) byQuality(best fixed.Num) fixed.Num {
	return fixed.One + (best-fixed.One).Scale(fixed.Num(room.Quality), MaxQuality)
}
