package command

import (
	"fmt"
	"slices"
	"strings"

	"colony/internal/game/combat"
	"colony/internal/sim/command/arg"
	"colony/internal/text"
	"colony/world"
)

// defenceCommands tell colonists whom to fight and what to hold.
var defenceCommands = Table[Game, Effect]{
	Declare(Usage{
		Verb:    "attack",
		About:   "Send the dwarves who are fit to fight, or one squad, after a foe.",
		Control: Control{Label: "Attack", Keys: "A", Help: "Attack the foe at the cursor, or else one in sight"},
	}, attack),
	Declare(Usage{
		Verb:  "guard",
		About: "Post the armed dwarves here, or one squad.",
		Control: Control{
			Label: "Guard",
			Keys:  "G",
			Help:  "Post the armed dwarves in an area",
			Rank:  11,
			Note:  "Only dwarves with a weapon stand guard.",
		},
	}, guard),
	Declare(Usage{
		Verb:    "alarm",
		About:   "Send everyone who is not on guard home.",
		Control: Control{Label: "Alarm", Keys: "!", Help: "Sound the alarm, which calls dwarves home, or end it"},
	}, alarm),
	Declare(Usage{Verb: "squad", About: "Make these dwarves a squad. With nobody, disband it."}, squad),
	Declare(Usage{Verb: "dismiss", About: "End the guard and attack orders of a squad, or of everyone."}, dismiss),
}

// optionalSquad is "[SQUAD]".
func optionalSquad(name *string) arg.Arg { return arg.Optional(arg.Word("SQUAD", name, squadNames)) }

// findSquad returns the name of a squad as it was first written, or "" for none.
func findSquad(g Game, name string) (string, error) {
	if name == "" {
		return "", nil
	}
	found, err := g.Combat.FindSquad(name)
	return found.Name, err
}

type attackArgs struct{ who, squad string }

func (a *attackArgs) Form() arg.Form {
	return arg.Form{arg.Who(&a.who, foeName), optionalSquad(&a.squad)}
}

func attack(g Game, a attackArgs) (Effect, error) {
	name, err := findSquad(g, a.squad)
	if err != nil {
		return Effect{}, err
	}
	foe, err := findFoe(g, a.who, name)
	if err != nil {
		return Effect{}, err
	}
	attackers, err := g.Combat.AvailableAttackers(foe, name)
	if err != nil {
		return Effect{}, err
	}
	return Effect{tiles: []world.Point{g.World.Place(foe)}, apply: func() { g.Combat.OrderAttack(attackers, foe) }}, nil
}

// findFoe finds a foe by its id, its name, its kind or else a word of its label. Of several, it
// prefers one that the attackers can get at, and then one that a dwarf has in sight.
func findFoe(g Game, who, squad string) (world.ID, error) {
	id, notFound := g.View.FindNamed(who)
	if notFound == nil {
		return id, nil
	}
	kind, notAKind := g.World.Catalog().Kind(g.View.FullName(strings.ToLower(who)), world.Creature)
	foes := foesWhere(g, func(k *world.Kind) bool { return k == kind })
	if len(foes) == 0 {
		foes = foesWhere(g, func(k *world.Kind) bool { return text.HasWord(k.Label, who) })
	}
	switch {
	case len(foes) > 0:
		foe, _ := g.Combat.ChooseTarget(foes, squad)
		return foe, nil
	case notAKind != nil:
		return 0, notFound
	}
	return 0, fmt.Errorf("no %s is on the map as a foe", kind.Label)
}

// foesWhere lists the known foes whose kind passes a test, those in sight first.
func foesWhere(g Game, test func(*world.Kind) bool) []world.ID {
	foes := slices.Concat(g.Combat.Threats(), g.Combat.FoesOnMap())
	return slices.DeleteFunc(foes, func(foe world.ID) bool { return !test(g.World.Kind(foe)) })
}

type guardArgs struct {
	area  arg.Corners
	squad string
}

func (a *guardArgs) Form() arg.Form { return arg.Form{arg.Area(&a.area), optionalSquad(&a.squad)} }

func guard(g Game, a guardArgs) (Effect, error) {
	name, err := findSquad(g, a.squad)
	if err != nil {
		return Effect{}, err
	}
	tiles := tilesWhere(a.area.Rect(), func(p world.Point) bool { return !g.World.KnownTile(p).Solid })
	if len(tiles) == 0 {
		return Effect{whyNone: "a guard post needs an open tile that has been seen"}, nil
	}
	post := combat.GuardPost{Area: a.area.Rect(), Squad: name}
	return Effect{tiles: tiles, apply: func() { g.Combat.AddGuardPost(post) }}, nil
}

type alarmArgs struct{ on bool }

func (a *alarmArgs) Form() arg.Form { return arg.Form{arg.OnOff(&a.on)} }

func alarm(g Game, a alarmArgs) (Effect, error) {
	return Effect{apply: func() { g.Combat.SetAlarm(a.on) }}, nil
}

type squadArgs struct {
	name    string
	members []string
}

func (a *squadArgs) Form() arg.Form {
	return arg.Form{arg.Word("NAME", &a.name, squadNames), arg.Words("WHO", &a.members, colonistNames)}
}

func squad(g Game, a squadArgs) (Effect, error) {
	if err := combat.CheckSquadName(a.name); err != nil {
		return Effect{}, err
	}
	if _, err := g.Combat.FindSquad(a.name); err != nil && a.members == nil {
		return Effect{}, fmt.Errorf("there is no squad named %s to disband; name its members to make one", a.name)
	}
	var members []world.ID
	for _, who := range a.members {
		id, err := g.View.Find(who)
		if err != nil {
			return Effect{}, err
		}
		if err := g.Combat.CheckMember(id); err != nil {
			return Effect{}, err
		}
		members = append(members, id)
	}
	return Effect{apply: func() { g.Combat.SetSquad(a.name, members) }, skipUndo: true}, nil
}

type dismissArgs struct{ squad string }

func (a *dismissArgs) Form() arg.Form { return arg.Form{optionalSquad(&a.squad)} }

func dismiss(g Game, a dismissArgs) (Effect, error) {
	name, err := findSquad(g, a.squad)
	return Effect{apply: func() { g.Combat.Dismiss(name) }}, err
}
