package orders

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"colony/internal/machinery"
	"colony/internal/text"
	"colony/orders/internal/rules"
	"colony/world"
)

func (c *compiler) ends(kind *world.Kind, spec *machinery.EndsSpec) *rules.Ends {
	if spec == nil {
		return nil
	}
	ends := &rules.Ends{Way: rules.Way(spec.Way), Most: spec.Most, Between: cmp.Or(rules.Between(spec.Between), rules.Anything)}
	ways := []string{string(rules.Down), string(rules.Up), string(rules.Level), string(rules.AnyWay)}
	needs := []string{string(rules.Anything), string(rules.Open), string(rules.Floor), string(rules.Passage)}
	switch {
	case !slices.Contains(ways, spec.Way):
		c.note(fmt.Errorf("ends: %w", text.Unknown("way", spec.Way, ways)))
	case !slices.Contains(needs, string(ends.Between)):
		c.note(fmt.Errorf("ends: between: %w", text.Unknown("word", spec.Between, needs)))
	case ends.Way != rules.AnyWay && ends.Between == rules.Passage:
		c.note(errors.New(`ends: a passage between them needs the way "any"`))
	case ends.Way == rules.AnyWay && ends.Between != rules.Anything && ends.Between != rules.Passage:
		c.note(errors.New(`ends: between needs a way of "down", "up" or "level"`))
	case ends.Way != rules.Level && ends.Between == rules.Floor:
		c.note(errors.New(`ends: a floor between them needs the way "level"`))
	case rules.IsLink(kind):
		c.note(errors.New("it has both ends and link, and a link has its own two ends"))
	}
	return ends
}

// checkSpan refuses a span that could wall someone in as it is built, since only its first tile is judged then.
func checkSpan(b *rules.Blueprint) error {
	if b.Ends == nil || b.Fills == nil {
		return nil
	}
	if b.Ends.Way != rules.Level || b.Size != world.Pt(1, 1) || b.Fills.Shape.Has(world.Watertight) {
		return errors.New(`with both ends and fills, it needs the way "level", no size, and an off tile that is neither solid nor a door`)
	}
	return nil
}

func (c *compiler) conveyor(spec *machinery.ConveyorSpec, ends *rules.Ends) *rules.Conveyor {
	if spec == nil {
		return nil
	}
	if ends == nil || ends.Between == rules.Anything {
		c.note(errors.New(`a conveyor needs ends, with between = "open", "floor" or "passage"`))
	} else if ends.Between == rules.Passage && spec.Car != nil {
		c.note(errors.New("a conveyor with a car needs a straight line"))
	}
	return &rules.Conveyor{Pace: spec.Speed / world.TicksPerSecond, Stacks: spec.Stacks, BothWays: spec.BothWays, HasCar: spec.Car != nil}
}

func (c *compiler) worked(kind *world.Kind, spec *machinery.WorkedSpec) *rules.Worked {
	if spec == nil {
		return nil
	}
	if slices.Contains(kind.Components, WorkshopComponent) {
		c.note(errors.New("it has both worked and workshop, and a workshop calls for its own workers"))
	}
	return &rules.Worked{Work: max(spec.Work, 1), Doing: cmp.Or(spec.Doing, "working")}
}
