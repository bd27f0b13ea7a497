package orders

import (
	"errors"
	"fmt"
	"slices"

	"colony/internal/support"
	"colony/orders/internal/connect"
	"colony/orders/internal/marks"
	"colony/orders/internal/rules"
	"colony/world"
)

// Draft is marks that an order would place. Making one changes nothing.
type Draft struct {
	marks    []marks.Mark
	whyEmpty func() string // nil if the order always has marks, or else is refused
	goal     *world.Point  // of a connection that is too long to plan at once
	flaw     string
}

// Flaw says why what the draft builds would be of no use as planned, or returns "".
func (d Draft) Flaw() string { return d.flaw }

// WhyEmpty says why the order takes no tile, or returns "" if it takes one. The world
// must not have changed since the draft was made.
func (d Draft) WhyEmpty() string {
	if len(d.marks) > 0 || d.whyEmpty == nil {
		return ""
	}
	return d.whyEmpty()
}

// Tiles lists where the draft's marks are.
func (d Draft) Tiles() (tiles []world.Point) {
	for _, m := range d.marks {
		tiles = append(tiles, m.At)
	}
	return tiles
}

// Cost totals the materials that the draft's marks will take.
func (d Draft) Cost() (total []world.Stack) {
	for _, m := range d.marks {
		if m.Build == nil {
			continue
		}
		for _, cost := range m.Build.Cost {
			total = rules.AddStack(total, cost)
		}
	}
	return total
}

// DraftClearing plans to dig, harvest or remove whatever can be in an area. An offer
// in a vault costs the others beside it, so it is harvested only if it alone is named.
func (o *Orders) DraftClearing(labour Labour, area world.Rect, force bool) Draft {
	whyEmpty := func() string { return o.drafter.WhyNoClearing(labour, area) }
	return Draft{marks: o.drafter.Clearing(labour, area, force), whyEmpty: whyEmpty}
}

// DraftOrder plans a declared kind of order wherever it applies in an area.
func (o *Orders) DraftOrder(k *Kind, area world.Rect, force bool) (Draft, error) {
	draft, err := o.drafter.Declared(k.compiled, area, force)
	whyEmpty := func() string { return o.drafter.WhyNoDeclared(k.compiled, area) }
	return Draft{marks: draft, whyEmpty: whyEmpty}, err
}

// DraftVein plans to dig an ore, and whatever more of it the digging lays bare.
func (o *Orders) DraftVein(p world.Point) (Draft, error) {
	draft, err := o.drafter.Vein(p)
	return Draft{marks: draft}, err
}

// DraftShaft plans to dig an area and fill it with ladders.
func (o *Orders) DraftShaft(area world.Rect, force bool) Draft {
	whyEmpty := func() string { return o.drafter.WhyNoShaft(area) }
	return Draft{marks: o.drafter.Shaft(area, force), whyEmpty: whyEmpty}
}

// DraftBuilding plans to build all over an area, wherever there is room. A lift
// goes from one corner to the other. A building with no room at all is an error.
func (o *Orders) DraftBuilding(b *Blueprint, from, to world.Point, force bool) (Draft, error) {
	draft, err := o.drafter.Building(b.compiled, from, to, force)
	whyEmpty := func() string { return o.drafter.WhyNoBuilding(b.compiled, world.Span(from, to)) }
	flaw := ""
	if len(draft) > 0 {
		flaw = o.drafter.WhyMarkHasNoLanding(&draft[0])
	}
	return Draft{marks: draft, whyEmpty: whyEmpty, flaw: flaw}, err
}

// DraftConnection plans the least digging, ladders and platforms that join a tile
// to home in both directions. Work that is already marked counts as done. A way that
// is hard to find has no marks at first, and is planned over the ticks after it is placed.
func (o *Orders) DraftConnection(goal world.Point) (Draft, error) {
	draft, err := o.connector.Plan(goal)
	if errors.Is(err, connect.ErrUnfinished) {
		whyEmpty := func() string { return fmt.Sprintf("The way to %v is long, and is still being planned.", goal) }
		return Draft{goal: &goal, whyEmpty: whyEmpty}, nil
	}
	whyEmpty := func() string { return fmt.Sprintf("%v is connected to home already.", goal) }
	return Draft{marks: draft, whyEmpty: whyEmpty}, err
}

// Place puts a draft's marks on the map. The world must not have changed since
// the draft was made.
func (o *Orders) Place(d Draft) {
	o.editor.Place(d.marks)
	if d.goal != nil {
		o.connector.Enqueue(*d.goal)
	}
}

// WouldFall lists the weak ground in sight that would fall if all of a draft were carried out.
func (o *Orders) WouldFall(d Draft) []world.Point {
	const maxFalls = 2000
	var edits []world.Replacement
	for i := range d.marks {
		if m := &d.marks[i]; m.Clear != "" || m.Build != nil {
			edits = append(edits, world.Replacement{At: m.At, With: o.forecast.NextTile(m)})
		}
	}
	return slices.DeleteFunc(support.Falls(o.world, maxFalls, edits...), func(p world.Point) bool { return !o.world.Seen(p) })
}

// Suppose has a draft's marks on the map for as long as look runs, which must change nothing.
func (o *Orders) Suppose(d Draft, look func()) {
	var replaced []marks.Mark
	for _, m := range d.marks {
		replaced = append(replaced, o.marks.Copy(m.At))
		o.marks.Put(m)
	}
	look()
	for _, m := range slices.Backward(replaced) {
		o.marks.Put(m)
	}
}
