package orders

import (
	"fmt"

	"colony/orders/internal/claims"
	"colony/orders/internal/explain"
	"colony/orders/internal/marks"
	"colony/world"
)

// Reasons are slow to check, and need be right only within this many ticks.
const reasonTicks = 50

// Check returns an error if the colony's records disagree with the world, or with each other.
func (o *Orders) Check() error {
	if err := o.checkClaims(); err != nil {
		return err
	}
	if err := o.calls.Check(); err != nil {
		return err
	}
	if err := o.conveyors.Check(); err != nil {
		return err
	}
	if err := o.checkMarks(); err != nil {
		return err
	}
	if o.world.Tick()%reasonTicks == 0 && o.marks.Len() > 0 {
		return o.checkReasons()
	}
	return nil
}

func (o *Orders) checkClaims() error {
	for owner, owned := range o.claims.All() {
		if !o.world.Alive(owner) || !o.mayHoldClaims(owner) {
			return fmt.Errorf("entity %d holds a claim, and is dead or doing nothing", owner)
		}
		for _, c := range owned {
			if o.invalidClaim(c) {
				return fmt.Errorf("%s holds a claim (%+v) on something that is gone or promised twice", o.world.Title(owner), c.Target)
			}
		}
	}
	return nil
}

// mayHoldClaims reports whether an entity is doing something, or is a stack that has been sent by conveyor.
func (o *Orders) mayHoldClaims(id world.ID) bool {
	return o.minds.Doing(id) != nil || o.conveyors.IsConsigned(id)
}

// invalidClaim reports whether a claim's target is gone, or is promised more than once.
func (o *Orders) invalidClaim(c claims.Claim) bool {
	t := c.Target
	switch t.Kind {
	case claims.Entity:
		return !o.world.Alive(t.Entity) || o.claims.Unclaimed(t.Entity) < 0
	case claims.Site:
		return o.marks.At(t.At) == nil || o.claims.Total(t, nil) != 1
	case claims.Stockpile:
		return !o.stockpiles.Contains(t.At) || c.Item == nil || o.claims.Total(t, nil) > c.Item.Stack
	default:
		return !o.world.Alive(t.Entity) || o.workshops.Room(t.Entity, c.Item) < 0
	}
}

func (o *Orders) checkMarks() error {
	for p, m := range o.marks.All() {
		if m.Clear != "" && !o.forecast.CanClear(p, m.Clear) {
			return fmt.Errorf("there is a mark to %s at %v, where that cannot be done", m.Clear, p)
		}
		if m.Worker != o.claims.First(claims.OnSite(p)).Owner {
			return fmt.Errorf("the mark at %v is mistaken about its worker", p)
		}
	}
	return o.marks.Check()
}

// checkReasons compares the explanations with the matcher's search: a mark that no
// colonist would take must be given a reason, and one that any would take must not.
func (o *Orders) checkReasons() error {
	diagnosis := o.explainer.Diagnose()
	o.finder.Begin(0)
	for p, m := range o.marks.All() {
		if m.Worker != 0 {
			continue
		}
		blocked := diagnosis.Blocked(p)
		taken := o.anyWouldTake(diagnosis.Groups, m)
		if taken == (blocked == "") {
			continue
		}
		// A creature that is passing, and materials in other hands, hold up nothing for long.
		risk := o.finder.Safety.Risk(o.forecast.Work(m))
		if len(risk.Victims)+len(risk.Occupants) > 0 || blocked == "" && o.anyLacksMaterials(diagnosis.Groups, m) {
			continue
		}
		return fmt.Errorf("the order at %v is said to be blocked by %q, but whether a colonist would take it is %t", p, blocked, taken)
	}
	return nil
}

func (o *Orders) anyWouldTake(groups []*explain.Group, m *marks.Mark) bool {
	for _, g := range groups {
		s := o.finder.Start(g.Members[0], g.Labours)
		for stand := range o.finder.Safety.Stands(s.Routes, o.world.Known(), s.Class, o.forecast.Work(m)) {
			if s.Routes.Reaches(s.Here, stand) && s.WouldTake(m, stand) {
				return true
			}
		}
	}
	return false
}

func (o *Orders) anyLacksMaterials(groups []*explain.Group, m *marks.Mark) bool {
	blueprint := m.NextBlueprint()
	if blueprint == nil {
		return false
	}
	for _, g := range groups {
		if s := o.finder.Start(g.Members[0], g.Labours); !s.CanSupply(blueprint) {
			return true
		}
	}
	return false
}
