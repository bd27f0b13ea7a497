package adapt

type entity struct {
	kind    *Kind
	dropped bool
	desires Desires
}

// Desires are the actions that a creature's needs may give it under the loaded rules, and those that its wish, thoughts and traits do.
type Desires struct{ Needed, Wished []string }

// Remove rules that an entity does not stay. It is for use before or while the world
// is adapted, since it is the world that takes the entity out.
func (c *Change) Remove(id uint64) {
	c.removed[id] = true
	delete(c.entities, id)
}

// Keep notes that an entity stays, unless it has been removed.
func (c *Change) Keep(id uint64, kind *Kind) {
	if !c.removed[id] {
		c.entities[id] = &entity{kind: kind}
	}
}

// Gone reports whether an id names no entity that stays.
func (c *Change) Gone(id uint64) bool { return c.entities[id] == nil }

// KindOf returns the kind of an entity, or nil if the entity is gone.
func (c *Change) KindOf(id uint64) *Kind {
	if c.Gone(id) {
		return nil
	}
	return c.entities[id].kind
}

// Has reports whether an entity stays, and has a component under the loaded rules.
func (c *Change) Has(id uint64, component string) bool {
	return !c.Gone(id) && c.KindOf(id).Has(component)
}

// Drop notes that an item which stays has fallen from its holder.
func (c *Change) Drop(item uint64) { c.entities[item].dropped = true }

// Dropped reports whether an item which stays has fallen from its holder.
func (c *Change) Dropped(item uint64) bool { return c.entities[item].dropped }

// SetDesires notes the desires of a creature that stays.
func (c *Change) SetDesires(id uint64, desires Desires) { c.entities[id].desires = desires }

// Desires returns the desires of an entity that stays.
func (c *Change) Desires(id uint64) Desires { return c.entities[id].desires }

// Interrupt notes that an entity's job cannot go on. It is ended once every system is restored.
func (c *Change) Interrupt(id uint64) { c.interrupted = append(c.interrupted, id) }

// Interrupted lists the entities whose jobs cannot go on, some perhaps more than once.
func (c *Change) Interrupted() []uint64 { return c.interrupted }
