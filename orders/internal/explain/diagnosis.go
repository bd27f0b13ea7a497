package explain

import (
	"slices"

	"colony/orders/internal/container"
	"colony/orders/internal/marks"
	"colony/orders/internal/precedence"
	"colony/orders/internal/production"
	"colony/orders/internal/safety"
	"colony/orders/internal/worksite"
	"colony/world"
)

// Blocked is why an order waits, in one word. It is empty if nothing is wrong.
type Blocked string

// The ways in which an order can be blocked.
const (
	Behind      Blocked = "behind"
	Unreachable Blocked = "unreachable"
	WouldTrap   Blocked = "would_trap"
	NoMaterial  Blocked = "no_material"
	Occupied    Blocked = "occupied"
	Held        Blocked = "held"
)

// finding is why one mark waits.
type finding struct {
	blocked     Blocked
	who         world.ID    // who is in the way, or would be trapped
	whoIsWorker bool        // and is the one that would do the work
	waitsFor    *marks.Mark // if it is Behind
	wouldCutOff bool        // it waits so as not to cut waitsFor off
	lacks       *world.Stack
	damage      string // see safety.Risk
}

// passing reports whether the mark waits only for a creature to move.
func (f finding) passing() bool { return f.who != 0 && !f.whoIsWorker }

// Diagnosis finds what holds up each mark, and caches it.
type Diagnosis struct {
	Groups []*Group

	// Limited, if set, has it stop judging safety once that has cost maxEffort. It then
	// finds nothing wrong with a mark that could be reached and supplied.
	Limited bool

	colony     *Colony
	safety     *safety.Check
	precedence *precedence.Graph
	allowance  production.Allowance
	findings   []finding                // a run of marks with the same finding shares one
	examined   container.TileMap[int32] // for each mark, the number of its finding, from 1
	openers    *floodFill               // nil until it is needed
}

// maxEffort is in the units of [safety.Check.Effort].
const maxEffort = 12_000

func (d *Diagnosis) exhausted() bool { return d.Limited && d.safety.Effort() > maxEffort }

// Diagnose begins a diagnosis of the colony as it is.
func (c *Colony) Diagnose() *Diagnosis {
	check := safety.New(c.Safety)
	check.Refresh()
	return &Diagnosis{
		Groups:     groupColonists(c, check),
		colony:     c,
		safety:     check,
		precedence: precedence.New(c.Forecast, c.Homes, check),
		allowance:  production.Allowance{Planner: c.Planner},
		examined:   container.NewTileMap[int32](c.World),
	}
}

// Blocked says what holds up the mark over a tile.
func (d *Diagnosis) Blocked(p world.Point) Blocked {
	if m := d.colony.Marks.Covering(p); m != nil {
		return d.find(m).blocked
	}
	return ""
}

func (d *Diagnosis) find(m *marks.Mark) finding {
	if number := d.examined.Get(m.At); number != 0 {
		return d.findings[number-1]
	}
	f := d.examine(m)
	if len(d.findings) == 0 || d.findings[len(d.findings)-1] != f {
		d.findings = append(d.findings, f)
	}
	d.examined.Set(m.At, int32(len(d.findings)))
	return f
}

// closeness orders the findings by how near the work is to being done.
func closeness(f finding) int {
	return slices.Index([]Blocked{Unreachable, WouldTrap, Behind, NoMaterial, Occupied, ""}, f.blocked)
}

func (d *Diagnosis) examine(m *marks.Mark) finding {
	forecast := d.colony.Forecast
	if m.Worker != 0 {
		return d.examineClaimed(m)
	}
	if m.WaitReason != "" || forecast.Lock(m) != nil {
		return finding{blocked: Held}
	}
	if first := forecast.Prerequisite(m); first != nil {
		return finding{blocked: Behind, waitsFor: first}
	}
	// Of all who might do it, the group that comes closest gives the reason.
	best := finding{blocked: Unreachable}
	for _, g := range d.Groups {
		if !d.colony.Rules.Includes(g.Labours, m.NextLabour()) {
			continue
		}
		if f := d.examineFor(g, m); closeness(f) > closeness(best) {
			best = f
		}
	}
	if best.blocked == Unreachable {
		if opener := d.opener(m); opener != nil {
			return finding{blocked: Behind, waitsFor: opener}
		}
	}
	return best
}

func (d *Diagnosis) examineClaimed(m *marks.Mark) finding {
	if d.colony.Forecast.NextTile(m).Solid {
		if occupant := safety.Other(d.colony.Safety.Physics.Occupants(m.At), m.Worker); occupant != 0 {
			return finding{blocked: Occupied, who: occupant}
		}
	}
	return finding{}
}

// examineFor follows the matcher's checks for one group.
func (d *Diagnosis) examineFor(g *Group, m *marks.Mark) finding {
	work := d.colony.Forecast.Work(m)
	reachable, safe := d.canReachStand(g, work)
	if !reachable {
		return finding{blocked: Unreachable}
	}
	if lacks := d.lackingMaterial(g, m); lacks != nil {
		return finding{blocked: NoMaterial, lacks: lacks}
	}
	if d.exhausted() {
		return finding{}
	}
	risk := d.safety.Risk(work)
	if risk.Vetoed() {
		return finding{blocked: WouldTrap, damage: risk.Damage}
	}
	if !safe {
		if wayOut := d.plannedWayOut(m); wayOut != nil {
			return finding{blocked: Behind, waitsFor: wayOut}
		}
		return finding{blocked: WouldTrap, who: g.Members[0], whoIsWorker: true}
	}
	if blocker := d.precedence.Blocker(m); blocker != nil {
		return finding{blocked: Behind, waitsFor: blocker, wouldCutOff: true}
	}
	if occupant := g.bystander(risk.Occupants); occupant != 0 {
		return finding{blocked: Occupied, who: occupant}
	}
	if victim := g.bystander(risk.Victims); victim != 0 {
		return finding{blocked: WouldTrap, who: victim}
	}
	return finding{}
}

// bystander returns the first of some creatures that are in the way of work, or zero.
// A member who alone is in the way does not count, since it could do the work itself.
func (g *Group) bystander(creatures []world.ID) world.ID {
	if len(creatures) == 0 || len(creatures) == 1 && slices.Contains(g.Members, creatures[0]) {
		return 0
	}
	return creatures[0]
}

// canReachStand reports whether a group can reach a tile to work from, and a safe one.
func (d *Diagnosis) canReachStand(g *Group, work safety.Work) (reachable, safe bool) {
	view := d.safety.View(g.class)
	for stand := range d.safety.Stands(view, d.colony.World.Known(), g.class, work) {
		if !view.Reaches(g.here, stand) {
			continue
		}
		reachable = true
		if work.Forced || d.exhausted() || d.safety.SafeFrom(g.class, work, stand, g.stranded) {
			return true, true
		}
	}
	return reachable, false
}

// lackingMaterial returns a material for a mark that a group cannot get enough of, or nil.
func (d *Diagnosis) lackingMaterial(g *Group, m *marks.Mark) *world.Stack {
	blueprint := m.NextBlueprint()
	if blueprint == nil {
		return nil
	}
	for i, cost := range blueprint.Cost {
		if d.materialsFor(g)[cost.Kind] < cost.Count {
			return &blueprint.Cost[i]
		}
	}
	return d.allowance.Withheld(blueprint, m.Priority)
}

// plannedWayOut returns a ladder, a rope or a platform that is to be built near a
// mark, and on ground that is clear already; or nil.
func (d *Diagnosis) plannedWayOut(m *marks.Mark) *marks.Mark {
	for other := range d.colony.Marks.Within(m.At.Around(worksite.Reach + 1)) {
		b := other.NextBlueprint()
		if other != m && b != nil && b.Tile != nil && b.Tile.Shape.Has(world.Ladder|world.Rope|world.Platform) {
			return other
		}
	}
	return nil
}

// awaited returns the mark that one which is Behind waits for. Of a line of marks that
// would each cut off the next, that is the last.
func (d *Diagnosis) awaited(m *marks.Mark) *marks.Mark {
	f := d.find(m)
	next := f.waitsFor
	for f.wouldCutOff && !d.exhausted() && d.precedence.Blocker(next) != nil {
		next = d.precedence.Blocker(next)
	}
	return next
}

// rootCause returns the blocked mark at the end of a chain of waiting ones. It returns
// nil if the last is going ahead, or the chain is a cycle.
func (d *Diagnosis) rootCause(m *marks.Mark) *marks.Mark {
	var chain []*marks.Mark
	for d.find(m).blocked == Behind {
		if slices.Contains(chain, m) {
			return nil
		}
		chain = append(chain, m)
		m = d.awaited(m)
	}
	if d.find(m).blocked == "" {
		return nil
	}
	return m
}
