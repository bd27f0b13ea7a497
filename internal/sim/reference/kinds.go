package reference

import (
	"fmt"
	"slices"
	"strings"

	"colony/ai/nav"
	"colony/internal/game/combat"
	"colony/internal/game/life"
	"colony/internal/game/story"
	"colony/world"
)

func (b *book) hostile(kind *world.Kind) bool {
	fighter, fights := b.rules.Combat.Fighters[kind.Name]
	if !fights || kind.Faction == world.Colony {
		return false
	}
	return slices.Contains(fighter.Fights, world.Colony) || slices.ContainsFunc(b.catalog.Kinds(), func(own *world.Kind) bool {
		return own.Faction == world.Colony && slices.Contains(b.rules.Combat.Fighters[own.Name].Fights, kind.Faction)
	})
}

func (b *book) describeKind(kind *world.Kind) {
	e := b.entry(OfKind(kind))
	switch kind.Class {
	case world.Creature:
		b.describeCreature(e, b.rules.Life.Creatures[kind.Name])
		e.Add("Fights", arms(b.rules.Combat.Fighters[kind.Name].ArmsSpec)...)
		e.Add("Moves", moves(b.rules.Profiles[kind.Name])...)
	case world.Item:
		b.describeItem(e, kind, b.rules.Life.Items[kind.Name])
	case world.Building:
		link := b.rules.Links[kind.Name]
		e.Add("Nature", thatHold([]claim{
			{true, stated("%d wide, %d high", kind.Size.X, kind.Size.Y)},
			{kind.Light > 0, stated("Lights %d tiles", kind.Light)},
			{b.rules.Work.Buildings[kind.Name].Home, stated("Is home: no order may cut a dwarf off from it")},
			{link.Move == "portal", stated("Joins two tiles, at any distance")},
			{link.Move == "lift", stated("Carries riders at %s tiles a second", decimal(link.Speed))},
		})...)
		e.Add("Fights", arms(b.rules.Combat.Fighters[kind.Name].ArmsSpec)...)
	default:
	}
}

func (b *book) describeCreature(e *Entry, spec life.CreatureSpec) {
	if spec.Toughness > 0 {
		e.Add("Body", stated("Dies of %d damage", spec.Toughness))
	}
	for _, fluid := range spec.Immune {
		e.Add("Body", Fact{"Is not harmed by " + b.label(Topic{Tile, fluid}), Topic{Tile, fluid}})
	}
	for _, need := range spec.Needs {
		e.Add("Needs", b.link(Topic{Need, need}, ""))
		b.entry(Topic{Need, need}).Add("Felt by", b.link(e.Topic, ""))
	}
}

func arms(spec combat.ArmsSpec) (facts []Fact) {
	if w := spec.Weapon; w != nil {
		facts = thatHold([]claim{
			{true, stated("%d damage every %s", w.Damage, duration(w.Ticks))},
			{w.Missile == "" && w.Reach > 1, stated("Strikes from %d tiles", w.Reach)},
			{w.Missile != "", stated("Shoots from %d tiles", w.Reach)},
			{w.Knock > 0, stated("Knocks back, with force %s", decimal(w.Knock))},
		})
	}
	if spec.Armour > 0 {
		facts = append(facts, stated("Armour stops %d%% of each blow", spec.Armour))
	}
	return facts
}

func moves(p nav.Profile) []Fact {
	if p.Speed == 0 {
		return []Fact{stated("Not by itself")}
	}
	return thatHold([]claim{
		{p.Fly, stated("Flies %s tiles a second", decimal(p.Speed))},
		{!p.Fly, stated("Walks %s tiles a second", decimal(p.Speed))},
		{p.Height > 1, stated("Needs %d tiles of headroom", p.Height)},
		{!p.Fly, stated("Jumps %d up and %d across, and drops %d", p.Rise, p.Gap, p.Fall)},
		{p.Sprint > 0, stated("Leaps %d with a run-up", p.Sprint)},
		{p.Grapple > 0, stated("Grapples a ledge from %d tiles", p.Grapple)},
		{!p.Fly && p.Climb, stated("Climbs ladders and ropes")},
		{!p.Fly && !p.Climb, stated("Cannot climb")},
		{p.Doors, stated("Opens doors")},
		{!p.Doors, stated("Cannot open doors")},
	})
}

func (b *book) describeItem(e *Entry, kind *world.Kind, spec life.ItemSpec) {
	for _, relief := range spec.Relieves {
		need, heading, amount := Topic{Need, relief.Name}, "Met by", " -"+decimal(relief.Value)
		if relief.Value < 0 {
			heading, amount = "Worsened by", " +"+decimal(-relief.Value)
		}
		e.Add("Consumed", b.link(need, amount))
		b.entry(need).Add(heading, b.link(e.Topic, amount))
	}
	for _, thought := range b.rules.Life.Thoughts {
		if thought.Name == spec.Thought {
			e.Add("Consumed", stated("Mood %+d for %s", thought.Mood, duration(thought.Lasts)))
		}
	}
	if gear := spec.Gear; gear != nil {
		const heading = "As gear"
		e.Add(heading, arms(b.rules.Combat.Arms[kind.Name])...)
		b.describeEffect(e, heading, gear.Effect)
		e.Add(heading, stated("Worth %d in the %s slot; dwarves fetch the best", gear.Worth, gear.Slot))
	}
	if len(kind.Tags) > 0 {
		e.Add("Stored", stated("Counts as %s", strings.Join(kind.Tags, ", ")))
	}
	e.Add("Stored", stated("%d to a stack", kind.Stack))
}

func (b *book) describeEffect(e *Entry, heading string, effect life.Effect) {
	for _, work := range effect.Work {
		e.Add(heading, stated("%s at %d%% of the usual rate", labourName(work.Name), work.Value.Of(100)))
	}
	for _, need := range effect.Needs {
		rate := fmt.Sprintf("%d%% of the usual rate", need.Value.Of(100))
		e.Add(heading, b.link(Topic{Need, need.Name}, " grows at "+rate))
		b.entry(Topic{Need, need.Name}).Add("Changed by", b.link(e.Topic, ", to "+rate))
	}
	move := effect.Move
	e.Add(heading, thatHold([]claim{
		{move.Pace != 0, stated("Speed %+d%%", move.Pace.Of(100))},
		{move.Rise != 0, stated("Jump height %+d", move.Rise)},
		{move.Gap != 0, stated("Jump width %+d", move.Gap)},
		{move.Sprint != 0, stated("Running leap %+d", move.Sprint)},
		{move.Fall != 0, stated("Longest drop %+d", move.Fall)},
		{move.Grapple != 0, stated("Grapple reach %+d", move.Grapple)},
		{effect.Mood != 0, stated("Mood %+d", effect.Mood)},
	})...)
}

func (b *book) describeTrait(trait life.TraitSpec) {
	e := b.entry(Topic{Trait, trait.Name})
	b.describeEffect(e, "Changes", trait.Effect)
	e.Add("Who has it", thatHold([]claim{
		{trait.Chance > 0, stated("%d%% are born with it", trait.Chance)},
		{trait.Falls > 0, stated("Comes of a fall that takes %d%% of health", trait.Falls)},
		{trait.Lasts > 0, stated("Lasts %s", duration(trait.Lasts))},
		{trait.Lasts == 0, stated("Lasts for life")},
	})...)
	for _, other := range trait.Excludes {
		e.Add("Never born with", b.link(Topic{Trait, other}, ""))
	}
}

func (b *book) describeNeed(need life.NeedSpec) {
	e := b.entry(Topic{Need, need.Name})
	course := Section{"Course", thatHold([]claim{
		{true, stated("Grows by %s a day", decimal(need.PerDay))},
		{true, stated("Is seen to from %d", need.From)},
		{need.Mood != 0, stated("Mood %+d at its worst", need.Mood)},
		{need.Kills != "", stated("Kills if it is never met")},
	})}
	e.Sections = slices.Insert(e.Sections, 0, course)
}

func (b *book) describeEvent(event story.EventSpec) {
	for _, leader := range event.Leaders {
		b.entry(Topic{Creature, leader.Kind}).Add("Comes in", stated("The event %q, always", event.Spoken()))
	}
	for _, foe := range event.Foes {
		b.entry(Topic{Creature, foe.Kind}).Add("Comes in", stated("The event %q", event.Spoken()))
	}
}
