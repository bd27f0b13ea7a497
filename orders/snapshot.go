package orders

import (
	"errors"
	"fmt"

	"colony/internal/record"
	"colony/internal/text"
	"colony/world"
	"colony/world/fixed"
)

// Snapshot returns the state of the colony's work.
func (o *Orders) Snapshot() record.Orders {
	saved := record.Orders{Camp: o.camp.Record(), Rematch: o.rematch}
	for id, c := range o.colonists.All() {
		saved.Colonists = append(saved.Colonists, record.Colonist{
			ID: uint64(id), Stranded: c.stranded, Excused: !o.walkers.Profile(id).Obeys, Wary: o.walkers.Profile(id).Wary,
			Ordered: c.ordered, Post: c.post.Record(),
		})
	}
	for _, m := range o.marks.tiles.all() {
		saved.Marks = append(saved.Marks, m.record())
	}
	for p, s := range o.stores.tiles.all() {
		saved.Stores = append(saved.Stores, s.record(p))
	}
	for _, s := range o.standing {
		saved.Standing = append(saved.Standing, s.record())
	}
	for id, shop := range o.workshops.All() {
		if shop.recipe != nil {
			saved.Workshops = append(saved.Workshops, record.Workshop{
				ID: uint64(id), Recipe: shop.recipe.Name, Priority: uint8(shop.priority), Stocked: shop.stocked, Progress: int32(shop.progress),
			})
		}
	}
	for _, claims := range o.ledger.byOwner.All() {
		for _, c := range *claims {
			r := record.Claim{Owner: uint64(c.owner), Target: uint8(c.kind), At: c.at.Record(), Entity: uint64(c.entity), Count: int32(c.count)}
			if c.item != nil {
				r.Item = c.item.Name
			}
			saved.Claims = append(saved.Claims, r)
		}
	}
	return saved
}

func (m *mark) record() record.Mark {
	r := record.Mark{
		At: m.at.Record(), Clear: string(m.clear), ForceClear: m.forceClear, ForceBuild: m.forceBuild,
		Priority: uint8(m.priority), Progress: int32(m.progress), Follow: m.follow, Joins: m.joins, Goal: m.goal.Record(), Held: m.held,
	}
	if m.build != nil {
		r.Build = m.build.Name
	}
	return r
}

func (s *store) record(p world.Point) record.Store {
	if s == nil {
		return record.Store{At: p.Record()}
	}
	return record.Store{At: p.Record(), Filter: s.filter, Priority: uint8(s.priority)}
}

func (s Standing) record() record.Standing {
	return record.Standing{Keep: s.Keep, Item: s.Item, Count: int32(s.Count), Priority: uint8(s.Priority)}
}

// Restore puts back the work of a restored world, whose links are restored already.
func (o *Orders) Restore(saved record.Orders) error {
	o.camp, o.rematch = world.PointFrom(saved.Camp), saved.Rematch
	o.homeBook.hearths = -1
	o.covered = newPlane[world.ID](o.world)
	for id, f := range o.fixtures.All() {
		if ends, moves := o.links.Ends(id); moves {
			f.at = ends[0]
		}
		o.fix(id, f.at)
	}
	return errors.Join(
		restoreEach("colonist", saved.Colonists, o.restoreColonist),
		restoreEach("mark", saved.Marks, o.restoreMark),
		restoreEach("stockpile", saved.Stores, o.restoreStore),
		restoreEach("standing order", saved.Standing, o.restoreStanding),
		restoreEach("workshop", saved.Workshops, o.restoreWorkshop),
		restoreEach("claim", saved.Claims, o.restoreClaim),
	)
}

func restoreEach[R any](what string, records []R, restore func(R) error) error {
	for i, r := range records {
		if err := restore(r); err != nil {
			return fmt.Errorf("%s %d: %w", what, i+1, err)
		}
	}
	return nil
}

var errRange = errors.New("a value is out of range")

func validPriority(priority uint8) bool {
	return LowestPriority <= priority && priority <= HighestPriority
}

func (o *Orders) restoreColonist(r record.Colonist) error {
	id := world.ID(r.ID)
	if o.colonists.Get(id) == nil {
		return fmt.Errorf("entity %d takes no orders", id)
	}
	*o.colonists.Get(id) = colonist{stranded: r.Stranded, ordered: r.Ordered, post: world.PointFrom(r.Post)}
	profile := o.walkers.Profile(id)
	profile.Obeys, profile.Wary = !r.Excused, r.Wary
	o.walkers.SetProfile(id, profile)
	return nil
}

func (o *Orders) restoreMark(r record.Mark) error {
	m, err := o.markFrom(r)
	if err == nil {
		o.marks.edit(m.at, func(blank *mark) { *blank = m })
	}
	return err
}

func (o *Orders) markFrom(r record.Mark) (m mark, err error) {
	m = mark{
		at: world.PointFrom(r.At), clear: Labour(r.Clear), forceClear: r.ForceClear, forceBuild: r.ForceBuild,
		priority: int(r.Priority), progress: fixed.Num(r.Progress), follow: r.Follow, joins: r.Joins, goal: world.PointFrom(r.Goal), held: text.Clean(r.Held),
	}
	if !o.world.Contains(m.at) || !validPriority(r.Priority) || m.clear != "" && !o.Clears(m.clear) {
		return m, errRange
	}
	if r.Build != "" {
		m.build, err = o.Blueprint(r.Build)
	}
	return m, err
}

func (o *Orders) restoreStore(r record.Store) error {
	if !o.world.Contains(world.PointFrom(r.At)) || !validPriority(r.Priority) {
		return errRange
	}
	o.setStore(world.PointFrom(r.At), &store{filter: r.Filter, priority: int(r.Priority)})
	return nil
}

func (o *Orders) restoreStanding(r record.Standing) error {
	if r.Count < 1 || r.Count > MostStanding || !validPriority(r.Priority) {
		return errRange
	}
	if err := o.CheckOrder(standingFrom(r)); err != nil {
		return err
	}
	o.standing = append(o.standing, standingFrom(r))
	return nil
}

func standingFrom(r record.Standing) Standing {
	return Standing{Keep: r.Keep, Item: r.Item, Count: int(r.Count), Priority: int(r.Priority)}
}

func (o *Orders) restoreWorkshop(r record.Workshop) error {
	shop := o.workshops.Get(world.ID(r.ID))
	if shop == nil || !validPriority(r.Priority) {
		return errRange
	}
	recipe, err := world.Find("recipe", r.Recipe, o.rules.recipes, func(recipe *Recipe) string { return recipe.Name })
	o.setRecipe(shop, recipe)
	shop.priority, shop.stocked, shop.progress = int(r.Priority), r.Stocked, fixed.Num(r.Progress)
	return err
}

func (o *Orders) restoreClaim(r record.Claim) (err error) {
	c := claim{target: target{targetKind(r.Target), world.PointFrom(r.At), world.ID(r.Entity)}, owner: world.ID(r.Owner), count: int(r.Count)}
	if !o.world.Alive(c.owner) || c.count < 1 || c.kind > deliveryTarget || !o.world.Contains(c.at) {
		return errRange
	}
	if byEntity, _ := o.ledger.bookOf(c.kind); byEntity != nil && (!o.world.Alive(c.entity) || c.at != world.Point{}) || byEntity == nil && c.entity != 0 {
		return errRange
	}
	if r.Item != "" {
		c.item, err = o.world.Catalog().Kind(r.Item, world.Item)
	}
	o.ledger.add(c)
	return err
}
