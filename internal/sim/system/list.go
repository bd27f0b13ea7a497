package system

import (
	"fmt"

	"colony/ai"
	"colony/ai/nav"
	"colony/internal/adapt"
	"colony/internal/game/cavein"
	"colony/internal/game/combat"
	"colony/internal/game/flood"
	"colony/internal/game/lead"
	"colony/internal/game/life"
	"colony/internal/game/question"
	"colony/internal/game/room"
	"colony/internal/game/signal"
	"colony/internal/game/story"
	"colony/internal/game/wind"
	"colony/internal/lua/script"
	"colony/internal/record"
	"colony/orders"
	"colony/physics"
	"colony/world"
	"colony/world/fixed"
)

// List returns the game's systems, in the order in which they are built. Each may use
// those above it. A new one goes above the scripts, which are given all the others.
func List() []Definition {
	return []Definition{
		Entry[record.World]{Section: "world", Slot: 18, New: worldSystem, Prepare: prepareWorld},
		Entry[record.Terrain]{Section: "terrain", Slot: 9, New: terrainSystem, Prepare: prepareTerrain},
		Entry[record.Minds]{Section: "minds", Slot: 45, Stage: Last, New: mindsSystem},
		Entry[NotSaved]{New: graphSystem},
		Entry[record.Physics]{Section: "physics", Slot: 27, Stage: Late, New: physicsSystem, Prepare: preparePhysics},
		Entry[record.Travel]{Section: "travel", Slot: 36, New: travelSystem},
		Entry[record.Orders]{Section: "orders", Slot: 54, New: ordersSystem},
		Entry[record.Game]{Section: "game", Slot: 0, Stage: Early, New: colonySystem},
		Entry[record.Signals]{Section: "signals", Slot: 58, New: signalsSystem},
		Entry[NotSaved]{New: windSystem},
		Entry[NotSaved]{New: roomsSystem},
		Entry[record.Life]{Section: "life", Slot: 63, Stage: Early, New: lifeSystem},
		Entry[record.Combat]{Section: "combat", Slot: 72, New: combatSystem, Prepare: prepareCombat},
		Entry[record.Floods]{Section: "floods", Slot: 77, New: floodsSystem},
		Entry[record.CaveIns]{Section: "cave_ins", Slot: 68, New: caveInsSystem},
		Entry[record.Story]{Section: "story", Slot: 81, New: storySystem},
		Entry[record.Lead]{Section: "lead", Slot: 95, New: leadSystem},
		Entry[record.Questions]{Section: "questions", Slot: 86, New: questionsSystem},
		Entry[record.Scripts]{Section: "scripts", Slot: 90, Stage: Late, New: scriptsSystem},
	}
}

// worldSystem and terrainSystem have no Restore or Adapt: the others are built on the
// world, so [Load] restores that first, from the [Foundation].
func worldSystem(s *Set, _ Setup) (System[record.World], error) {
	return System[record.World]{
		Phases:   Phases{Clock: s.World.BeginTick, EarlySettle: s.Settle, LateSettle: s.Settle},
		Check:    s.World.Check,
		Snapshot: s.World.Snapshot,
		Bulky:    true,
	}, nil
}

func prepareWorld(saved *record.World, f *Foundation) error {
	const latestTick = 2_000_000_000 // leaves room in 32 bits for what is due later
	if saved.Tick > latestTick {
		return fmt.Errorf("its tick, %d, is over the limit of %d", saved.Tick, latestTick)
	}
	f.World = *saved
	return nil
}

func terrainSystem(s *Set, _ Setup) (System[record.Terrain], error) {
	return System[record.Terrain]{
		Phases:   Phases{Flow: s.World.Flow},
		Snapshot: s.World.SnapshotTerrain,
	}, nil
}

func prepareTerrain(saved *record.Terrain, f *Foundation) error {
	f.Terrain = *saved
	return nil
}

func mindsSystem(s *Set, _ Setup) (System[record.Minds], error) {
	s.Minds = ai.NewMinds(s.World)
	return System[record.Minds]{
		// Actions are written in words that the later systems register.
		Start:    func() error { return s.Minds.Define(s.Scripts.Rules.Minds) },
		Phases:   Phases{Sense: s.Minds.Sense, Decide: s.Minds.Decide, Act: s.Minds.Act},
		Snapshot: s.Minds.Snapshot,
		Restore:  s.Minds.Restore,
		Adapt:    s.Minds.Adapt,
		Bulky:    true,
	}, nil
}

func graphSystem(s *Set, setup Setup) (System[NotSaved], error) {
	s.Graph = nav.New(nav.Options{World: s.World, Gravity: setup.Gravity})
	return System[NotSaved]{
		Phases: Phases{Repair: s.Graph.Repair},
		Check:  s.Graph.Check,
	}, nil
}

func physicsSystem(s *Set, setup Setup) (none System[record.Physics], err error) {
	rules := &s.Scripts.Rules
	s.Physics, err = physics.New(physics.Options{
		World:     s.World,
		Gravity:   setup.Gravity,
		Materials: rules.Materials,
		Bodies:    rules.Bodies,
	})
	if err != nil {
		return none, err
	}
	return System[record.Physics]{
		Phases:         Phases{Motion: s.Physics.Step},
		Check:          s.Physics.Check,
		Snapshot:       s.Physics.Snapshot,
		Restore:        s.Physics.Restore,
		Adapt:          func(saved *record.Physics, c *adapt.Change) { physics.Adapt(saved, c, rules.Bodies) },
		RestoreAdapted: func(saved record.Physics, _ *adapt.Change) error { return s.Physics.Resettle(saved) },
		Bulky:          true,
	}, nil
}

func preparePhysics(saved *record.Physics, f *Foundation) error {
	gravity := fixed.Num(saved.Gravity)
	if gravity < physics.MinGravity || gravity > physics.MaxGravity {
		return fmt.Errorf("its gravity, %v, is out of range", gravity)
	}
	f.Setup.Gravity = gravity
	return nil
}

func travelSystem(s *Set, _ Setup) (none System[record.Travel], err error) {
	s.Links, err = ai.NewLinks(ai.LinkOptions{
		World:   s.World,
		Physics: s.Physics,
		Graph:   s.Graph,
		Specs:   s.Scripts.Rules.Links,
	})
	if err != nil {
		return none, err
	}
	s.Walkers = ai.NewWalkers(ai.WalkerOptions{
		World:    s.World,
		Physics:  s.Physics,
		Graph:    s.Graph,
		Links:    s.Links,
		Profiles: s.Scripts.Rules.Profiles,
	})
	s.Links.Teach(&s.Minds.Library)
	s.Walkers.Teach(&s.Minds.Library)
	return System[record.Travel]{
		Phases:   Phases{Walk: s.Walkers.Step},
		Snapshot: s.Walkers.Snapshot,
		Restore:  s.Walkers.Restore,
		Adapt:    func(saved *record.Travel, c *adapt.Change) { ai.AdaptTravel(saved, c, s.Graph) },
		Bulky:    true,
	}, nil
}

func ordersSystem(s *Set, setup Setup) (none System[record.Orders], err error) {
	rules := s.Scripts.Rules.Work
	s.Orders, err = orders.New(orders.Options{
		World:   s.World,
		Physics: s.Physics,
		Graph:   s.Graph,
		Walkers: s.Walkers,
		Links:   s.Links,
		Minds:   s.Minds,
		Rules:   rules,
		Camp:    setup.Camp,
	})
	if err != nil {
		return none, err
	}
	return System[record.Orders]{
		Phases:   Phases{Planning: s.Orders.Upkeep, Match: s.Orders.Match, Finish: s.Orders.Finish},
		Check:    s.Orders.Check,
		Snapshot: s.Orders.Snapshot,
		Restore: func(saved record.Orders) error {
			if camp := world.PointFrom(saved.Camp); !s.World.Contains(camp) {
				return fmt.Errorf("its home, %v, is outside the map", camp)
			}
			return s.Orders.Restore(saved)
		},
		Adapt: func(saved *record.Orders, c *adapt.Change) { s.Orders.Adapt(saved, c, s.World.Catalog(), rules) },
		Bulky: true,
	}, nil
}

func colonySystem(s *Set, _ Setup) (System[record.Game], error) {
	s.Colony = NewColony(s.World)
	return System[record.Game]{
		Start:    func() error { return checkTallies(s.Scripts.Rules.Tallies, s.World.Catalog()) },
		Phases:   Phases{Statistics: s.Colony.Upkeep},
		Snapshot: s.Colony.Snapshot,
		Restore:  s.Colony.Restore,
		Adapt:    s.Colony.Adapt,
	}, nil
}

func signalsSystem(s *Set, _ Setup) (none System[record.Signals], err error) {
	s.Signals, err = signal.New(signal.Options{
		World:     s.World,
		Physics:   s.Physics,
		Links:     s.Links,
		Minds:     s.Minds,
		Orders:    s.Orders,
		Specs:     s.Scripts.Rules.Signals,
		Buildings: s.Scripts.Rules.Work.Buildings,
	})
	if err != nil {
		return none, err
	}
	return System[record.Signals]{
		Phases:         Phases{Timers: s.Signals.Upkeep},
		Check:          s.Signals.Check,
		Snapshot:       s.Signals.Snapshot,
		Restore:        s.Signals.Restore,
		RestoreAdapted: s.Signals.RestoreAdapted,
	}, nil
}

func roomsSystem(s *Set, _ Setup) (none System[NotSaved], err error) {
	s.Rooms, err = room.New(s.World, s.Orders, &s.Minds.Library, s.Scripts.Rules.Rooms)
	if err != nil {
		return none, err
	}
	return System[NotSaved]{Phases: Phases{Repair: s.Rooms.Upkeep}}, nil
}

func lifeSystem(s *Set, setup Setup) (System[record.Life], error) {
	rules := s.Scripts.Rules.Life
	s.Life = life.New(life.Options{
		World:        s.World,
		Physics:      s.Physics,
		Walkers:      s.Walkers,
		Minds:        s.Minds,
		Orders:       s.Orders,
		Rules:        rules,
		Rooms:        s.Rooms,
		NeedsEnabled: setup.Needs,
	})
	return System[record.Life]{
		Start:    s.Life.Begin,
		Phases:   Phases{Needs: s.Life.Upkeep},
		Snapshot: s.Life.Snapshot,
		Restore:  s.Life.Restore,
		Adapt:    func(saved *record.Life, c *adapt.Change) { life.Adapt(saved, c, rules) },
		Bulky:    true,
	}, nil
}

func combatSystem(s *Set, _ Setup) (none System[record.Combat], err error) {
	s.Combat, err = combat.New(combat.Options{
		World:   s.World,
		Physics: s.Physics,
		Walkers: s.Walkers,
		Minds:   s.Minds,
		Orders:  s.Orders,
		Signals: s.Signals,
		Vitals:  s.Life,
		Rules:   s.Scripts.Rules.Combat,
	})
	if err != nil {
		return none, err
	}
	return System[record.Combat]{
		Start:    s.Combat.Begin,
		Phases:   Phases{Perception: s.Combat.Upkeep},
		Snapshot: s.Combat.Snapshot,
		Restore:  s.Combat.Restore,
		Adapt:    combat.Adapt,
		Bulky:    true,
	}, nil
}

func prepareCombat(saved *record.Combat, f *Foundation) error {
	if f.Change != nil {
		combat.RemoveOrphanedMissiles(saved, f.Change)
	}
	return nil
}

func windSystem(s *Set, _ Setup) (System[NotSaved], error) {
	field := wind.New(wind.Options{World: s.World, Physics: s.Physics, Rules: s.Scripts.Rules.Winds, HeldOff: s.Signals.HeldOff})
	s.World.On(signal.Switched, field.OnSwitched)
	return System[NotSaved]{}, nil
}

func floodsSystem(s *Set, _ Setup) (System[record.Floods], error) {
	s.Floods = flood.New(flood.Options{World: s.World, Walkers: s.Walkers, Minds: s.Minds, Orders: s.Orders})
	return System[record.Floods]{
		Phases:   Phases{Perception: s.Floods.Upkeep},
		Snapshot: s.Floods.Snapshot,
		Restore:  s.Floods.Restore,
		Adapt:    flood.Adapt,
	}, nil
}

func caveInsSystem(s *Set, _ Setup) (System[record.CaveIns], error) {
	s.CaveIns = cavein.New(cavein.Options{
		World:   s.World,
		Physics: s.Physics,
		Walkers: s.Walkers,
		Minds:   s.Minds,
		Orders:  s.Orders,
		Life:    s.Life,
	})
	return System[record.CaveIns]{
		Phases:   Phases{Perception: s.CaveIns.Warn, Flow: s.CaveIns.Fall},
		Check:    s.CaveIns.Check,
		Snapshot: s.CaveIns.Snapshot,
		Restore:  s.CaveIns.Restore,
		Adapt:    cavein.Adapt,
	}, nil
}

func storySystem(s *Set, _ Setup) (none System[record.Story], err error) {
	s.Story, err = story.New(story.Options{
		HasRoom:   s.ScriptMaySpawn,
		Minds:     s.Minds,
		World:     s.World,
		Walkers:   s.Walkers,
		Orders:    s.Orders,
		Life:      s.Life,
		Combat:    s.Combat,
		Profiles:  s.Scripts.Rules.Profiles,
		Rules:     s.Scripts.Rules.Story,
		ReadGoals: s.Scripts.ScenarioGoals,
	})
	if err != nil {
		return none, err
	}
	return System[record.Story]{
		Phases:   Phases{Calendar: s.Story.Upkeep},
		Snapshot: s.Story.Snapshot,
		Restore:  s.Story.Restore,
		Adapt:    s.Story.Adapt,
	}, nil
}

func leadSystem(s *Set, _ Setup) (System[record.Lead], error) {
	s.Lead = lead.New(lead.Options{
		World:       s.World,
		Physics:     s.Physics,
		Walkers:     s.Walkers,
		Minds:       s.Minds,
		Orders:      s.Orders,
		Downed:      s.Life.Downed,
		FoesInReach: s.Combat.FoesInReach,
	})
	s.Combat.SetLeader(s.Lead.Who)
	return System[record.Lead]{
		Start:    s.Lead.Begin,
		Phases:   Phases{Needs: s.Lead.StopIfDowned, Motion: s.Lead.Upkeep, Repair: s.Lead.StopIfDowned},
		Snapshot: s.Lead.Snapshot,
		Restore:  s.Lead.Restore,
		Adapt:    lead.Adapt,
	}, nil
}

func questionsSystem(s *Set, _ Setup) (System[record.Questions], error) {
	s.Questions = question.NewBoard(s.Till(), s.Scripts.AnswerHandlers())
	return System[record.Questions]{
		Phases:   Phases{Calendar: s.Questions.Upkeep},
		Snapshot: s.Questions.Snapshot,
		Restore:  s.Questions.Restore,
		Adapt:    s.Questions.Adapt,
	}, nil
}

func scriptsSystem(s *Set, _ Setup) (System[record.Scripts], error) {
	err := s.Scripts.Bind(script.Host{
		World:     s.World,
		Physics:   s.Physics,
		Walkers:   s.Walkers,
		Minds:     s.Minds,
		Orders:    s.Orders,
		Life:      s.Life,
		Combat:    s.Combat,
		Story:     s.Story,
		Signals:   s.Signals,
		Floods:    s.Floods,
		Rooms:     s.Rooms,
		Change:    s.ChangeCreature,
		Questions: s.Questions,
		Till:      s.Till(),
		HasRoom:   s.ScriptMaySpawn,
		Spawn:     s.SpawnForScript,
		Fits:      s.fitsForScript,
	})
	return System[record.Scripts]{
		Phases:         Phases{Clock: s.Scripts.BeginTurn, Timers: s.Scripts.Upkeep},
		Snapshot:       s.Scripts.Snapshot,
		Restore:        s.Scripts.Restore,
		Adapt:          s.Scripts.Adapt,
		RestoreAdapted: s.Scripts.Inherit,
	}, err
}
