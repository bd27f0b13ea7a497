package orders

import (
	"slices"

	"colony/orders/internal/explain"
	"colony/orders/internal/production"
	"colony/world"
)

// Blocked is why an order waits, in one word. It is a string, and is empty if nothing is wrong.
type Blocked = explain.Blocked

// The ways in which an order can be blocked.
const (
	Behind      = explain.Behind // other marked work must be done first
	Unreachable = explain.Unreachable
	WouldTrap   = explain.WouldTrap
	NoMaterial  = explain.NoMaterial
	Occupied    = explain.Occupied
	Held        = explain.Held // it is locked, or a declared kind of order has a reason of its own
)

// Inquiry works out why orders wait. It changes nothing, and is good until the
// game next changes.
type Inquiry struct {
	diagnosis *explain.Diagnosis
	goods     *explain.Goods
	marks     *explain.Marks
}

// Inquire begins an inquiry. If had is not nil, it reports whether there has ever
// been any of a kind.
func (o *Orders) Inquire(had func(*world.Kind) bool) *Inquiry {
	diagnosis := o.explainer.Diagnose()
	goods := explain.NewGoods(diagnosis, had)
	return &Inquiry{diagnosis: diagnosis, goods: goods, marks: explain.NewMarks(goods)}
}

// Limit bounds the work of an inquiry, for a screen that cannot wait, and returns it. Once
// it has judged the safety of a few hundred orders, it takes the rest to be safe.
func (i *Inquiry) Limit() *Inquiry {
	i.diagnosis.Limited = true
	return i
}

// Blocked says what holds up the order on a tile.
func (i *Inquiry) Blocked(p world.Point) Blocked { return i.diagnosis.Blocked(p) }

// Why says in plain sentences what the order on a tile waits for, down to the
// root cause, or what the workshop there is about.
func (i *Inquiry) Why(p world.Point) string { return i.marks.Why(p) }

// Stuck reports whether the order on a tile is blocked in a way that will not
// pass by itself.
func (i *Inquiry) Stuck(p world.Point) bool { return i.marks.Stuck(p) }

// InStock counts the items of a kind that the colony can get at.
func (i *Inquiry) InStock(kind *world.Kind) int { return i.goods.Stock().Goods(kind) }

// Have counts the items that go toward a standing order.
func (i *Inquiry) Have(item string) int { return i.goods.Have(item) }

// Overflow returns a loose item that a stockpile takes and none has room for, or zero.
func (i *Inquiry) Overflow() world.ID { return i.goods.Overflow() }

// WhyStanding says what a standing order waits for, and whether it is stuck.
func (i *Inquiry) WhyStanding(order Standing) (why string, stuck bool) {
	return i.goods.WhyStanding(production.Order(order))
}

// WhyWorkshop says what a workshop is making or waiting for.
func (i *Inquiry) WhyWorkshop(id world.ID) string { return i.goods.WhyWorkshop(id) }

// Gathering reports whether more of a kind is being grown, harvested or mined.
func (i *Inquiry) Gathering(kind *world.Kind) bool { return i.goods.Gathering(kind) }

// Foresee says what would hold up each of a draft's marks if it were placed, and why
// the first that is unsafe would wait. It places the marks, and then takes them back.
// Its inquiry is limited, and it finds nothing for a draft of over 5,000 marks.
func (o *Orders) Foresee(d Draft) (blocked []Blocked, danger string) {
	const maxMarks = 5000
	if len(d.marks) > maxMarks {
		return make([]Blocked, len(d.marks)), ""
	}
	o.Suppose(d, func() {
		inquiry := o.Inquire(nil).Limit()
		for _, m := range d.marks {
			blocked = append(blocked, inquiry.Blocked(m.At))
		}
		if i := slices.Index(blocked, WouldTrap); i >= 0 {
			danger = inquiry.Why(d.marks[i].At)
		}
	})
	return blocked, danger
}

// Name says what a mark is for: "dig stone", "build a ladder".
func (o *Orders) Name(p world.Point) string { return o.explainer.OrderName(p) }

// Errand says what a worker's claims are for, as the end of a sentence about it.
func (o *Orders) Errand(id world.ID) string { return o.explainer.Errand(id) }

// WhyMachine says who works a machine that is calling, or why nobody does.
func (i *Inquiry) WhyMachine(id world.ID) string { return i.goods.WhyMachine(id) }
