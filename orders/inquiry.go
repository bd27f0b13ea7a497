package orders

import "colony/world"

// Blocked is why an order waits, in one word. It is empty if nothing is wrong.
type Blocked string

// The ways in which an order can be blocked.
const (
	Behind      Blocked = "behind" // other marked work must be done first
	Unreachable Blocked = "unreachable"
	WouldTrap   Blocked = "would_trap"
	NoMaterial  Blocked = "no_material"
	Occupied    Blocked = "occupied"
	Held        Blocked = "held" // a declared kind of order has a reason of its own
)

// Inquiry works out why orders wait. It changes nothing, and is good until the
// game next changes.
type Inquiry struct{ q *inquiry }

// Inquire begins an inquiry. If had is not nil, it reports whether there has ever
// been any of a kind.
func (o *Orders) Inquire(had func(*world.Kind) bool) *Inquiry {
	q := o.inquire()
	q.had = had
	return &Inquiry{q}
}

// Blocked says what holds up the order on a tile.
func (i *Inquiry) Blocked(p world.Point) Blocked { return i.q.blockedAt(p) }

// InStock counts the items of a kind that the colony can get at.
func (i *Inquiry) InStock(kind *world.Kind) int { return i.q.inStock(kind) }

// Have counts the items that go toward a standing order.
func (i *Inquiry) Have(item string) int { return i.q.have(item) }

// Overflow returns a loose item that a stockpile takes and none has room for, or
// zero.
func (i *Inquiry) Overflow() world.ID { return i.q.overflow() }

// Why says in plain sentences what the order on a tile waits for, down to the
// root cause, or what the workshop there is about.
func (i *Inquiry) Why(p world.Point) string { return i.q.why(p) }

// Stuck reports whether the order on a tile is blocked in a way that will not
// pass by itself.
func (i *Inquiry) Stuck(p world.Point) bool { return i.q.stuck(p) }

// WhyStanding says what a standing order waits for, and whether it is stuck.
func (i *Inquiry) WhyStanding(order Standing) (why string, stuck bool) { return i.q.whyStanding(order) }

// WhyWorkshop says what a workshop is making or waiting for.
func (i *Inquiry) WhyWorkshop(id world.ID) string { return i.q.whyWorkshop(id) }

// Gathering reports whether more of a kind is being grown, harvested or mined.
func (i *Inquiry) Gathering(kind *world.Kind) bool { return i.q.gathering(kind) }
