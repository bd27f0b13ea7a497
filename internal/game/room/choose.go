package room

import (
	"slices"

	"colony/ai"
	"colony/ai/nav"
	"colony/orders"
	"colony/world"
	"colony/world/fixed"
)

// Choice says how to choose among buildings.
type Choice struct {
	Word   string // their name or tag
	Within nav.Cost
	Score  func(world.ID) int // one that scores 0 will not do
	Also   world.ID           // one to weigh even if many are nearer, or zero
}

// Best returns the unclaimed building with the highest score, and the nearest of equals. So that its cost does not grow
// with the colony, it weighs only the nearest few dozen.
func (r *Rooms) Best(seeker world.ID, choice Choice) ai.Value {
	const mostTried = 4 // each that the seeker may not go to costs a whole search
	type candidate struct {
		id    world.ID
		score int
	}
	var candidates []candidate
	for _, id := range r.nearestUnclaimed(seeker, choice) {
		if score := choice.Score(id); score > 0 {
			candidates = append(candidates, candidate{id, score})
		}
	}
	slices.SortStableFunc(candidates, func(a, b candidate) int { return b.score - a.score })
	for _, c := range candidates[:min(len(candidates), mostTried)] {
		found := r.orders.Nearest(seeker, choice.Within, func(id world.ID) bool { return id == c.id })
		if !found.Empty() {
			return found
		}
	}
	return ai.Value{}
}

func (r *Rooms) nearestUnclaimed(seeker world.ID, choice Choice) (found []world.ID) {
	const mostWeighed = 48
	w := r.world
	remaining := 0 // the buildings that the search has yet to come to
	for _, kind := range w.Catalog().Kinds() {
		if kind.Class == world.Building && kind.Is(choice.Word) {
			remaining += w.Census(kind)
		}
	}
	if remaining == 0 {
		return nil
	}
	r.orders.Nearest(seeker, choice.Within, func(id world.ID) bool {
		if kind := w.Kind(id); kind.Class != world.Building || !kind.Is(choice.Word) {
			return false
		}
		remaining--
		if len(found) < mostWeighed && r.orders.Available(id, false) > 0 {
			found = append(found, id)
		}
		return remaining == 0 || len(found) == mostWeighed
	})
	if also := choice.Also; w.Alive(also) && r.orders.Available(also, false) > 0 && !slices.Contains(found, also) {
		found = append(found, also)
	}
	return found
}

// sortArgument reads a word's optional "room" argument, and returns a test for rooms of that sort, or else of any.
func (r *Rooms) sortArgument(args *ai.Binder) func(*Room) bool {
	const anySort = "any"
	name := args.Word("room", anySort)
	if name == anySort {
		return func(room *Room) bool { return room != nil && room.Sort != nil }
	}
	sort, err := world.Find("room", name, r.sorts, func(s Spec) string { return s.Name })
	args.Fail(err)
	return func(room *Room) bool { return room != nil && room.Sort != nil && room.Sort.Name == sort.Name }
}

func (r *Rooms) registerWords(library *ai.Library) {
	library.Sensors.Add("best_building", func(args *ai.Binder) ai.Sensor {
		tag := args.Word("tag", "")
		if tag != "" {
			args.Fail(r.world.Catalog().CheckWord(world.Building, tag))
		}
		suits := r.sortArgument(args)
		choice := Choice{Word: tag, Within: orders.Within(args), Score: func(id world.ID) int {
			if room := r.Around(id); suits(room) {
				return 1 + room.Quality
			}
			return 0
		}}
		return ai.SensorFunc(func(ctx *ai.Context) ai.Value { return r.Best(ctx.Self, choice) })
	})
	library.Inputs.Add("room_grade", func(args *ai.Binder) ai.Input {
		suits := r.sortArgument(args)
		return ai.InputFunc(func(ctx *ai.Context) fixed.Num {
			if room := r.Around(ctx.Self); suits(room) {
				return fixed.Int(1 + int(GradeOf(room.Quality)))
			}
			return 0
		})
	})
}
