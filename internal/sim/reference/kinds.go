package reference

import (
	"fmt"
	"slices"
	"strings"

	"colony/ai/nav"
	"colony/internal/game/combat"
	"colony/internal/game/life"
	"colony/internal/game/story"
	"colony/internal/text"
	"colony/world"
)

// isHostile reports whether a kind fights the colony, or the colony fights it.
func (b *builder) isHostile(kind *world.Kind) bool {
	fighter, fights := b.rules.Combat.Fighters[kind.Name]
	if !fights || kind.Faction == world.Colony {
		return false
	}
	if slices.Contains(fighter.Fights, world.Colony) {
		return true
	}
	return slices.ContainsFunc(b.catalog.Kinds(), func(own *world.Kind) bool {
		return own.Faction == world.Colony && slices.Contains(b.rules.Combat.Fighters[own.Name].Fights, kind.Faction)
	})
}

func (b *builder) describeKind(kind *world.Kind) {
	e := b.entry(OfKind(kind))
	switch kind.Class {
	case world.Creature:
		b.describeCreature(e, b.rules.Life.Creatures[kind.Name])
		e.Add("Fights", armsFacts(b.rules.Combat.Fighters[kind.Name].ArmsSpec)...)
		e.Add("Moves", movementFacts(b.rules.Profiles[kind.Name])...)
	case world.Item:
		b.describeItem(e, kind, b.rules.Life.Items[kind.Name])
	case world.Building:
		b.describeBuilding(e, kind)
	case world.Missile: // it has no entry
	}
}

func (b *builder) describeBuilding(e *Entry, kind *world.Kind) {
	link := b.rules.Links[kind.Name]
	e.Add("Nature", factsThatHold([]conditional{
		{true, factf("%d wide, %d high", kind.Size.X, kind.Size.Y)},
		{kind.Light > 0, factf("Lights %d tiles", kind.Light)},
		{b.rules.Work.Buildings[kind.Name].Home, factf("Is home: no order may cut anyone off from it")},
		{link.Move == "portal", factf("Joins two tiles, at any distance")},
		{link.Move == "lift", factf("Carries riders at %s tiles a second", decimal(link.Speed))},
	})...)
	work := b.rules.Work.Buildings[kind.Name]
	if work.Ends != nil {
		e.Add("Nature", factf("Has two ends, up to %d tiles apart", work.Ends.Most))
	}
	if work.Conveyor != nil {
		e.Add("Nature", factf("Carries up to %d stacks, at %s tiles a second", work.Conveyor.Stacks, decimal(work.Conveyor.Speed)))
	}
	e.Add("Fights", armsFacts(b.rules.Combat.Fighters[kind.Name].ArmsSpec)...)
}

func (b *builder) describeCreature(e *Entry, spec life.CreatureSpec) {
	if spec.Toughness > 0 {
		e.Add("Body", factf("Dies of %d damage", spec.Toughness))
	}
	for _, fluid := range spec.Immune {
		e.Add("Body", Fact{"Is not harmed by " + b.label(Topic{Tile, fluid}), Topic{Tile, fluid}})
	}
	for _, need := range spec.Needs {
		e.Add("Needs", b.link(Topic{Need, need}, ""))
		b.entry(Topic{Need, need}).Add("Felt by", b.link(e.Topic, ""))
	}
}

func armsFacts(spec combat.ArmsSpec) (facts []Fact) {
	if w := spec.Weapon; w != nil {
		facts = factsThatHold([]conditional{
			{true, factf("%d damage every %s", w.Damage, duration(w.Ticks))},
			{w.Missile == "" && w.Reach > 1, factf("Strikes from %d tiles", w.Reach)},
			{w.Missile != "", factf("Shoots from %d tiles", w.Reach)},
			{w.Knock > 0, factf("Knocks back, with force %s", decimal(w.Knock))},
		})
	}
	if spec.Armour > 0 {
		facts = append(facts, factf("Armour stops %d%% of each blow", spec.Armour))
	}
	return facts
}

func movementFacts(p nav.Profile) []Fact {
	if p.Speed == 0 {
		return []Fact{factf("Not by itself")}
	}
	return factsThatHold([]conditional{
		{p.Fly, factf("Flies %s tiles a second", decimal(p.Speed))},
		{!p.Fly, factf("Walks %s tiles a second", decimal(p.Speed))},
		{p.Height > 1, factf("Needs %d tiles of headroom", p.Height)},
		{!p.Fly, factf("Jumps %d up and %d across, and drops %d", p.Rise, p.Gap, p.Fall)},
		{p.Sprint > 0, factf("Leaps %d with a run-up", p.Sprint)},
		{p.Grapple > 0, factf("Grapples a ledge from %d tiles", p.Grapple)},
		{!p.Fly && p.Climb, factf("Climbs ladders and ropes")},
		{!p.Fly && !p.Climb, factf("Cannot climb")},
		{p.Doors, factf("Opens doors")},
		{!p.Doors, factf("Cannot open doors")},
	})
}

func (b *builder) describeItem(e *Entry, kind *world.Kind, spec life.ItemSpec) {
	for _, relief := range spec.Relieves {
		need := Topic{Need, relief.Name}
		heading := "Met by"
		amount := " -" + decimal(relief.Value)
		if relief.Value < 0 {
			heading = "Worsened by"
			amount = " +" + decimal(-relief.Value)
		}
		e.Add("Consumed", b.link(need, amount))
		b.entry(need).Add(heading, b.link(e.Topic, amount))
	}
	for _, thought := range b.rules.Life.Thoughts {
		if thought.Name == spec.Thought {
			e.Add("Consumed", factf("Mood %+d for %s", thought.Mood, duration(thought.Lasts)))
		}
	}
	if gear := spec.Gear; gear != nil {
		const heading = "As gear"
		e.Add(heading, armsFacts(b.rules.Combat.Arms[kind.Name])...)
		b.describeEffect(e, heading, gear.Effect)
		e.Add(heading, factf("Worth %d in the %s slot; the best is fetched unasked", gear.Worth, gear.Slot))
	}
	if len(kind.Tags) > 0 {
		e.Add("Stored", factf("Counts as %s", strings.Join(kind.Tags, ", ")))
	}
	e.Add("Stored", factf("%d to a stack", kind.Stack))
}

func (b *builder) describeEffect(e *Entry, heading string, effect life.Effect) {
	for _, work := range effect.Work {
		e.Add(heading, factf("%s at %d%% of the usual rate", labourName(work.Name), work.Value.Of(100)))
	}
	for _, need := range effect.Needs {
		rate := fmt.Sprintf("%d%% of the usual rate", need.Value.Of(100))
		e.Add(heading, b.link(Topic{Need, need.Name}, " grows at "+rate))
		b.entry(Topic{Need, need.Name}).Add("Changed by", b.link(e.Topic, ", to "+rate))
	}
	move := effect.Move
	e.Add(heading, factsThatHold([]conditional{
		{move.Pace != 0, factf("Speed %+d%%", move.Pace.Of(100))},
		{move.Rise != 0, factf("Jump height %+d", move.Rise)},
		{move.Gap != 0, factf("Jump width %+d", move.Gap)},
		{move.Sprint != 0, factf("Running leap %+d", move.Sprint)},
		{move.Fall != 0, factf("Longest drop %+d", move.Fall)},
		{move.Grapple != 0, factf("Grapple reach %+d", move.Grapple)},
		{effect.Blows != 0, factf("Damage of its attacks %+d%%", effect.Blows)},
		{effect.Knock > 0, factf("Its blows knock back, with force %s", decimal(effect.Knock))},
		{len(effect.Immune) > 0, factf("Unharmed by %s", text.Join(effect.Immune, "and"))},
		{effect.Mood != 0, factf("Mood %+d", effect.Mood)},
	})...)
}

func (b *builder) describeTrait(trait life.TraitSpec) {
	e := b.entry(Topic{Trait, trait.Name})
	b.describeEffect(e, "Changes", trait.Effect)
	e.Add("Who has it", factsThatHold([]conditional{
		{trait.Chance > 0, factf("%d%% are born with it", trait.Chance)},
		{trait.Falls > 0, factf("Comes of a fall that takes %d%% of health", trait.Falls)},
		{trait.Lasts > 0, factf("Lasts %s", duration(trait.Lasts))},
		{trait.Lasts == 0, factf("Lasts for life")},
	})...)
	for _, other := range trait.Excludes {
		e.Add("Never born with", b.link(Topic{Trait, other}, ""))
	}
}

func (b *builder) describeNeed(need life.NeedSpec) {
	e := b.entry(Topic{Need, need.Name})
	course := Section{"Course", factsThatHold([]conditional{
		{true, factf("Grows by %s a day", decimal(need.PerDay))},
		{true, factf("Is seen to from %d", need.From)},
		{need.Mood != 0, factf("Mood %+d at its worst", need.Mood)},
		{need.Kills != "", factf("Kills if it is never met")},
	})}
	e.Sections = slices.Insert(e.Sections, 0, course)
}

func (b *builder) describeEvent(event story.EventSpec) {
	for _, leader := range event.Leaders {
		b.entry(Topic{Creature, leader.Kind}).Add("Comes in", factf("The event %q, always", event.Spoken()))
	}
	for _, foe := range event.Foes {
		b.entry(Topic{Creature, foe.Kind}).Add("Comes in", factf("The event %q", event.Spoken()))
	}
}
