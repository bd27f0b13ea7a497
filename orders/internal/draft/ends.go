package draft

import (
	"fmt"

	"colony/internal/text"
	"colony/orders/internal/rules"
	"colony/world"
)

// CheckEnds returns an error unless a kind that declares its ends can have these, on some ground.
func (d *Drafter) CheckEnds(ground world.Terrain, kind *world.Kind, from, to world.Point) error {
	ends := d.Rules.Buildings[kind.Index].Ends
	if err := ends.CheckSpan(kind, from, to); err != nil {
		return err
	}
	if err := d.Buildings.CheckSpanIsFree(kind, from, to); err != nil {
		return err
	}
	name := text.Indefinite(kind.Label)
	if other := d.Buildings.EndingAt(to); other != 0 {
		return fmt.Errorf("%s cannot end at %v, where %s does", name, to, d.World.Title(other))
	}
	p, found := ends.Obstacle(ground, from, to)
	switch {
	case !found:
		return nil
	case ends.Between == rules.Passage:
		return fmt.Errorf("%s needs an open, dry way between its ends, of at most %d tiles", name, ends.LongestPassage())
	case !ground.Shape(p).Has(world.Solid):
		return fmt.Errorf("%s needs a floor all the way, and there is none at %v", name, p)
	case ground != world.Terrain(d.World) && !d.World.Seen(p):
		return fmt.Errorf("%s needs %v to be open, and it has not been seen", name, p)
	}
	return fmt.Errorf("%s needs %v to be open, and it is solid", name, p)
}

// builtAtSecondEnd reports whether a building whose ends can lie any way has only its second in
// reach, as a pump has when its intake is deep under water. If neither is in reach yet, a dry
// end is the likelier to become so.
func (d *Drafter) builtAtSecondEnd(b *rules.Blueprint, from, to world.Point) bool {
	if b.Ends == nil || b.Ends.Way != rules.AnyWay {
		return false
	}
	cause, _ := d.findObstacle(b, to)
	if cause != noObstacle || d.InReach(from) {
		return false
	}
	return d.InReach(to) || d.wetness(to) < d.wetness(from)
}

// wetness is the level of the fluid that is known to be in a tile.
func (d *Drafter) wetness(p world.Point) int {
	if !d.World.Seen(p) {
		return 0
	}
	return d.World.Fill(p).Level
}
