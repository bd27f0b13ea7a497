package sim

import (
	"slices"

	"colony/ai"
	"colony/ai/nav"
	"colony/internal/game/life"
	"colony/internal/record"
	"colony/orders"
	"colony/saves"
	"colony/world"
)

func (a *adaptation) adaptTravel(graph *nav.Graph) {
	keep(&a.travel.Links, func(l *record.Link) bool { return a.has(l.ID, ai.LinkComponent) })
	keep(&a.travel.Walkers, func(w *record.Walker) bool {
		// The ways of moving may have changed, so every walker searches again.
		w.Route = nil
		if w.Step != nil {
			if _, err := graph.Type(w.Step.Type); err != nil {
				w.Step = nil
			}
		}
		return a.has(w.ID, ai.WalkerComponent)
	})
}

func (a *adaptation) adaptOrders(work *orders.Orders) {
	o := &a.orders
	keep(&o.Colonists, func(c *record.Colonist) bool { return a.has(c.ID, orders.ColonistComponent) })
	var altered []record.Point
	keep(&o.Marks, func(m *record.Mark) bool {
		if a.adaptMark(m, work) {
			m.Progress, altered = 0, append(altered, m.At)
		}
		return m.Clear != "" || m.Build != ""
	})
	keep(&o.Stores, func(s *record.Store) bool {
		choosy := len(s.Filter) > 0
		keep(&s.Filter, func(word *string) bool { return a.catalog.CheckWord(world.Item, *word) == nil })
		if choosy && len(s.Filter) == 0 { // it would take everything
			a.drop("stockpiles", "that took only such things")
			return false
		}
		return true
	})
	keep(&o.Standing, func(s *record.Standing) bool {
		err := work.CheckOrder(orders.Standing{Keep: s.Keep, Item: s.Item})
		if err != nil {
			a.drop("order for", s.Item)
		}
		return err == nil
	})
	keep(&o.Workshops, func(w *record.Workshop) bool {
		if a.has(w.ID, orders.WorkshopComponent) && survives(a, "recipe", w.Recipe, a.rules.Work.Recipes) &&
			declared(a.rules.Work.Recipes, w.Recipe).Workshop == a.kinds[w.ID].Name {
			return true
		}
		a.upset = append(a.upset, w.ID)
		return false
	})
	keep(&o.Claims, func(c *record.Claim) bool {
		void := a.gone(c.Owner) || c.Entity != 0 && a.gone(c.Entity) || c.Item != "" && a.successor(c.Item) == nil ||
			c.Entity == 0 && slices.Contains(altered, c.At) || c.Entity != 0 && slices.Contains(a.upset, c.Entity)
		if void {
			a.upset = append(a.upset, c.Owner)
		}
		return !void
	})
}

// adaptMark takes from a mark the work that there no longer is, and reports whether it did.
func (a *adaptation) adaptMark(m *record.Mark, work *orders.Orders) (altered bool) {
	if m.Clear != "" && !work.Clears(orders.Labour(m.Clear)) {
		a.drop("marks to", m.Clear)
		m.Clear, m.ForceClear, m.Follow, m.Held, altered = "", false, false, "", true
	}
	if m.Build == "" {
		return altered
	}
	kind, _ := a.catalog.Kind(m.Build, world.Building)
	if _, err := work.Blueprint(m.Build); err != nil || kind != nil && a.grown(kind) {
		a.drop("plans for", m.Build)
		m.Build, m.ForceBuild, altered = "", false, true
	}
	return altered
}

func (a *adaptation) adaptLife() {
	rules := a.rules.Life
	keep(&a.life.Beings, func(b *record.Being) bool {
		if a.gone(b.ID) {
			return false
		}
		if kind := a.kinds[b.ID].Name; b.Move == a.oldKinds[kind].Move {
			b.Move = life.ProfileRecord(a.rules.Profiles[kind])
		}
		keep(&b.Needs, func(n *record.Named) bool { return survives(a, "need", n.Name, rules.Needs) })
		keep(&b.Traits, func(t *record.Named) bool { return survives(a, "trait", t.Name, rules.Traits) })
		keep(&b.Thoughts, func(t *record.Named) bool { return survives(a, "thought", t.Name, rules.Thoughts) })
		keep(&b.Bonds, func(bond *record.Bond) bool { return !a.gone(bond.With) })
		if b.Wish != "" && !survives(a, "wish", b.Wish, rules.Wishes) {
			b.Wish = ""
		}
		return true
	})
}

func (a *adaptation) adaptMinds(minds *ai.Minds) {
	wishes := map[uint64]string{}
	for _, b := range a.life.Beings {
		wishes[b.ID] = b.Wish
	}
	keep(&a.minds.Minds, func(m *record.Mind) bool {
		if !a.has(m.ID, ai.MindComponent) {
			a.upset = append(a.upset, m.ID)
			return false
		}
		had := hasOption(m, m.Doing)
		a.adaptOptions(m, wishes[m.ID])
		if had && !hasOption(m, m.Doing) {
			a.upset = append(a.upset, m.ID)
		}
		if _, err := minds.Action(m.Doing); m.Doing != "" && err != nil {
			*m, a.upset = record.Mind{ID: m.ID, Options: m.Options}, append(a.upset, m.ID)
		}
		m.Eager = true
		return true
	})
}

func hasOption(m *record.Mind, action string) bool {
	return slices.ContainsFunc(m.Options, func(o record.Option) bool { return o.Action == action })
}

// adaptOptions gives a mind the actions that its kind has gained, and takes those
// that it has lost. One that its kind always had and it lacks was switched off.
func (a *adaptation) adaptOptions(m *record.Mind, wish string) {
	kind := a.kinds[m.ID].Name
	wasBorn, born := a.oldKinds[kind].Actions, a.rules.Minds.Born[kind]
	var needed, wished []string
	for _, need := range a.rules.Life.Creatures[kind].Needs {
		if spec := declared(a.rules.Life.Needs, need); spec != nil {
			needed = append(needed, spec.Actions...)
		}
	}
	if spec := declared(a.rules.Life.Wishes, wish); spec != nil {
		wished = spec.Actions
	}
	given, due := slices.Concat(wasBorn, a.before.Desired), slices.Concat(born, needed, wished)
	keep(&m.Options, func(o *record.Option) bool {
		if o.Action != m.Doing {
			o.Sensed = nil // its sensors may be others now
		}
		return survives(a, "action", o.Action, a.rules.Minds.Actions) && (slices.Contains(due, o.Action) || !slices.Contains(given, o.Action))
	})
	for _, action := range slices.Concat(born, wished) {
		if !slices.Contains(wasBorn, action) && !hasOption(m, action) {
			m.Options = append(m.Options, ai.NewOptionRecord(action))
		}
	}
}

// adaptScripts drops the storage of mods and the memory of entities that are gone,
// and gives the functions that had failed another chance.
func (a *adaptation) adaptScripts(mods []saves.Mod) {
	s := &a.scripts
	var stays []bool // by store
	keep(&s.Mods, func(name *string) bool {
		isBase := len(stays) == 0
		stays = append(stays, isBase || slices.ContainsFunc(mods, func(m saves.Mod) bool { return m.Name == *name }))
		return stays[len(stays)-1]
	})
	keep(&s.Entities, func(id *uint64) bool {
		stays = append(stays, !a.gone(*id))
		return !a.gone(*id)
	})
	store := 0
	keep(&s.Heap.Stores, func(*record.LuaStore) bool {
		store++
		return store > len(stays) || stays[store-1]
	})
	s.Failures = nil
}
