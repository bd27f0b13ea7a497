package explain

import (
	"fmt"
	"slices"

	"colony/orders/internal/marks"
	"colony/orders/internal/rules"
	"colony/orders/internal/worksite"
	"colony/world"
)

// Marks says in sentences what each mark waits for.
type Marks struct {
	colony    *Colony
	diagnosis *Diagnosis
	goods     *Goods
}

// NewMarks returns the explanations that go with those for goods.
func NewMarks(goods *Goods) *Marks {
	return &Marks{colony: goods.colony, diagnosis: goods.diagnosis, goods: goods}
}

// Why says what the order on a tile waits for, down to the root cause, or what the
// workshop there is about.
func (x *Marks) Why(p world.Point) string {
	if m := x.colony.Marks.Covering(p); m != nil {
		return x.explain(m)
	}
	if x.colony.Connector.Planning(p) {
		return "The way to this tile is still being planned."
	}
	if id := x.colony.Buildings.At(p); x.colony.Workshops.Contains(id) && x.colony.World.Seen(p) {
		return x.goods.WhyWorkshop(id)
	}
	return fmt.Sprintf("There is no order at %v.", p)
}

// Stuck reports whether the order on a tile is blocked in a way that will not pass by itself.
func (x *Marks) Stuck(p world.Point) bool {
	m := x.colony.Marks.Covering(p)
	if m == nil {
		return false
	}
	switch f := x.diagnosis.find(m); f.blocked {
	case "":
		return false
	case Behind:
		root := x.diagnosis.rootCause(m)
		return root != nil && x.Stuck(root.At)
	case NoMaterial:
		return x.goods.whyNoMaterial(f.lacks.Kind).stuck
	default:
		return !f.passing()
	}
}

func (x *Marks) explain(m *marks.Mark) string {
	switch f := x.diagnosis.find(m); f.blocked {
	case NoMaterial:
		return x.explainShortage(m, *f.lacks)
	case Held:
		if lock := x.colony.Forecast.Lock(m); lock != nil {
			return x.goods.sentence(locked(lock))
		}
		return m.WaitReason
	case Occupied:
		return x.colony.World.Subject(f.who) + " is in the way."
	case WouldTrap:
		return x.explainDanger(m, f)
	case Unreachable:
		return x.explainUnreachable(m)
	case Behind:
		return x.explainWait(m, f)
	}
	return x.explainProgress(m)
}

func (x *Marks) explainShortage(m *marks.Mark, lacks world.Stack) string {
	needs := some(lacks)
	if x.heldByOtherWork(m, lacks) {
		needs += ", but what there is has been set aside for " + x.goods.keeper(lacks.Kind, m.Priority)
	}
	return fmt.Sprintf("It needs %s; %s.", needs, x.goods.words(x.goods.whyNoMaterial(lacks.Kind)))
}

func (x *Marks) explainProgress(m *marks.Mark) string {
	w, blueprint := x.colony.World, m.NextBlueprint()
	switch {
	case m.Worker != 0 && w.Place(m.Worker).Distance(m.At) <= worksite.Reach && m.Progress > 0:
		return w.Subject(m.Worker) + " is at work on it."
	case m.Worker != 0:
		return w.Subject(m.Worker) + " is on the way."
	case blueprint != nil && slices.ContainsFunc(blueprint.Cost, x.tooFewUnclaimed):
		return "Its materials are in other hands for now."
	}
	return "It waits for " + x.diagnosis.awaitedWorker(m.NextLabour(), m.At) + "."
}

func (x *Marks) tooFewUnclaimed(cost world.Stack) bool {
	w, unclaimed := x.colony.World, 0
	for item := range w.All(world.Item) {
		if w.Kind(item) == cost.Kind && w.Holder(item) == 0 {
			unclaimed += x.colony.Claims.Unclaimed(item)
		}
	}
	return unclaimed < cost.Count
}

func (x *Marks) explainWait(m *marks.Mark, f finding) string {
	sentence := "It waits for " + x.colony.theOrderAt(x.diagnosis.awaited(m).At)
	if f.wouldCutOff {
		sentence += ", which it would cut off"
	}
	if root := x.diagnosis.rootCause(m); root != nil {
		return fmt.Sprintf("%s. At %v: %s", sentence, root.At, x.explain(root))
	}
	return sentence + "."
}

func (x *Marks) explainUnreachable(m *marks.Mark) string {
	if !x.diagnosis.anyoneDoes(m.NextLabour()) {
		return fmt.Sprintf("Nobody in the colony is set to %s.", m.NextLabour())
	}
	if o := x.diagnosis.obstacleTo(m.At, m.NextLabour()); o.problem != "" {
		return fmt.Sprintf("Nobody can get within reach of it%s. %s", o.asReason(), o.remedy)
	}
	return "Nobody can get within reach of it. Dig or build a way there, or order connect."
}

// explainDanger gives away no more of unseen fluid and ground than a miner could feel.
func (x *Marks) explainDanger(m *marks.Mark, f finding) string {
	w, below := x.colony.World, m.At.Below()
	risk := x.diagnosis.safety.Risk(x.colony.Forecast.Work(m))
	switch {
	case x.colony.Forecast.Throws(m) != 0 && f.damage == "":
		return x.colony.throwHarm(risk, f.who) + " Force the order to do it anyway."
	case risk.Switches && f.who != 0:
		return "Its wires would work as soon as it was built. " + x.colony.throwHarm(risk, f.who) + " Unwire it, or force the order."
	case risk.Leak != nil:
		what := "rock"
		if m.Clear == rules.Remove {
			what = w.KnownTile(m.At).Label
		}
		if w.Leak(risk.Change, func(p world.Point) bool { return w.Tile(p).Seeps != nil }) != nil {
			return fmt.Sprintf("The ground around it would weep %s into the hole. Force the order to do it anyway, and pump or drain that.",
				risk.Leak.Label)
		}
		if w.Leak(risk.Change, func(p world.Point) bool { return p.Y <= m.At.Y }) == nil {
			return fmt.Sprintf("The %s is %s: %s under pressure would well up from below. Drain it, or force the order.",
				what, risk.Leak.Fluid.Sign, risk.Leak.Label)
		}
		return fmt.Sprintf("The %s is %s. Force the order to do it anyway.", what, risk.Leak.Fluid.Sign)
	case risk.CavesIn:
		return x.explainCaveIn(m)
	case risk.Change.Loose > 0:
		return "The ground over it is loose, and would not come down safely. Dig that out from above, or force the order."
	case f.damage != "":
		return fmt.Sprintf("It would cut off or undermine %s. Force the order to do it anyway.", f.damage)
	case m.Clear == rules.Dig && !w.Seen(below) && !w.Shape(below).Has(world.Solid):
		return "The ground sounds hollow, and there is nowhere safe to stand. Build a ladder or a platform by it."
	case f.whoIsWorker:
		return w.Subject(f.who) + " could not get back home from there. Build a ladder, or force the order."
	}
	return w.Subject(f.who) + " would be cut off from home, or fall too far."
}
