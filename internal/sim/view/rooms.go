package view

import (
	"fmt"
	"slices"
	"strings"

	"colony/internal/game/room"
	"colony/internal/sim/system"
	"colony/internal/text"
	"colony/world"
	"colony/world/fixed"
)

// Room is an enclosed space, for the overlay.
type Room struct {
	Tiles  []world.Point
	Area   world.Rect
	Label  string // empty if it has no use
	Grade  room.Grade
	Owners []string
}

// Rooms lists the rooms that have a building in an area.
func (r Reader) Rooms(area world.Rect) (rooms []Room) {
	s := r.systems
	var listed []world.ID
	for id := range s.World.NonItemsWithin(area) {
		if s.World.Kind(id).Class != world.Building || !s.World.Seen(s.World.Place(id)) || slices.Contains(listed, id) {
			continue
		}
		found := s.Rooms.Around(id)
		if found == nil {
			continue
		}
		listed = append(listed, found.Buildings...)
		shown := Room{Tiles: found.Tiles, Area: found.Area, Grade: room.GradeOf(found.Quality), Owners: sleeperNames(s, found)}
		if found.Sort != nil {
			shown.Label = text.Clean(found.Sort.Label)
		}
		rooms = append(rooms, shown)
	}
	return rooms
}

func sleeperNames(s *system.Set, r *room.Room) (names []string) {
	for _, id := range s.Life.Sleepers(r) {
		names = append(names, s.World.Title(id))
	}
	return names
}

// RoomNotes says what the room at a tile is, what it does and what would raise it. For a furnishing that is in none, it says why.
func (r Reader) RoomNotes(p world.Point) []string {
	s := r.systems
	if !s.World.Contains(p) || !s.World.Seen(p) {
		return nil
	}
	found := s.Rooms.At(p)
	switch {
	case found == nil:
		return whyNoRoom(s, p)
	case found.Sort == nil:
		return []string{"A room with no use. " + waysToFurnish(s, found)}
	}
	notes := []string{fmt.Sprintf("%s, of quality %d.", text.Capital(found.Phrase()), found.Quality)}
	if found.Sort.Private {
		notes = append(notes, describeOwners(s, found))
	}
	if gain := (found.Crafting() - fixed.One).Of(100); gain > 0 {
		notes = append(notes, fmt.Sprintf("Crafts go %d%% faster.", gain))
	}
	if gain := (found.Mending() - fixed.One).Of(100); gain > 0 {
		notes = append(notes, fmt.Sprintf("Wounds mend %d%% faster.", gain))
	}
	return append(notes, adviceFor(found)...)
}

func describeOwners(s *system.Set, r *room.Room) string {
	sleepers := s.Life.Sleepers(r)
	names := text.Join(sleeperNames(s, r), "and")
	switch {
	case len(sleepers) == 0:
		return "Nobody owns it yet."
	case s.Life.OwnRoom(sleepers[0]) == nil:
		return "It is used by " + names + ". To be private it must be two tiles high, with one bed or a couple's two."
	}
	return "It belongs to " + names + "."
}

func adviceFor(r *room.Room) []string {
	const mostShown = 3
	improvements := r.Improvements()
	var steps []string
	for _, step := range improvements[:min(len(improvements), mostShown)] {
		steps = append(steps, fmt.Sprintf("%s (+%d)", step.Text, step.Adds))
	}
	if steps == nil {
		return nil
	}
	advice := "It wants " + text.Join(steps, "and") + "."
	if next := room.GradeOf(r.Quality) + 1; next <= room.Splendid {
		advice += fmt.Sprintf(" At %d it is %s.", next.From(), next)
	}
	return []string{advice}
}

// whyNoRoom is for a building that would help to make a room. It keeps quiet in a game where rooms do not matter.
func whyNoRoom(s *system.Set, p world.Point) []string {
	building := s.Orders.BuildingAt(p)
	if building == 0 || !s.Life.NeedsEnabled {
		return nil
	}
	for _, sort := range s.Rooms.Sorts() {
		if slices.ContainsFunc(sort.Needs, func(a world.Amount) bool { return s.World.Kind(building).Is(a.Kind) }) {
			return []string{fmt.Sprintf("It is in no room: that takes walls and a door around at most %d tiles.", room.MaxTiles)}
		}
	}
	return nil
}

func waysToFurnish(s *system.Set, r *room.Room) string {
	var ways []string
	for _, sort := range slices.Backward(s.Rooms.Sorts()) {
		if len(r.Tiles) > sort.Largest {
			continue
		}
		var needs []string
		for _, need := range sort.Needs {
			noun := world.Declared{Name: need.Kind}.Spoken()
			if kind, err := s.World.Catalog().Kind(need.Kind, world.Building); err == nil {
				noun = kind.Noun(need.Count)
			}
			needs = append(needs, fmt.Sprintf("%d %s", need.Count, noun))
		}
		ways = append(ways, text.Join(needs, "and")+" for "+text.Indefinite(text.Clean(sort.Label)))
	}
	if ways == nil {
		return ""
	}
	return "It needs " + strings.Join(ways, ", or ") + "."
}

// ownRoom returns words such as "a fine bedroom", or "".
func ownRoom(s *system.Set, id world.ID) string {
	if own := s.Life.OwnRoom(id); own != nil {
		return own.Phrase()
	}
	return ""
}
