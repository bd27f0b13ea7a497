package view

import (
	"slices"

	"colony/internal/art"
	"colony/internal/game/life"
	"colony/internal/sim/system"
	"colony/world"
)

// Sprites returns the sprites that the game's rules declare.
func (r Reader) Sprites() art.SpriteIndex { return r.systems.Scripts.Rules.SpriteOf }

// Outfit is what sets a creature apart from others of its kind.
type Outfit struct {
	Gear     []*world.Kind
	Wielded  *world.Kind       // the gear that is in its hand, if any
	Features []art.SpriteColor // the colours that its sprite shares with its portrait
}

func outfitOf(s *system.Set, f *Figure) (outfit Outfit) {
	w := s.World
	best := 0
	for _, item := range w.Held(f.ID) {
		if !w.Worn(item) {
			continue
		}
		kind := w.Kind(item)
		outfit.Gear = append(outfit.Gear, kind)
		if use := useInHand(s, f, kind); use > best {
			best = use
			outfit.Wielded = kind
		}
	}
	if sprite := s.Scripts.Rules.SpriteOf.Kinds[f.Kind.Name]; sprite != nil {
		for _, letter := range sprite.FromPortrait {
			if color := portraitColor(s, f.ID, rune(letter[0])); color != "" {
				outfit.Features = append(outfit.Features, art.SpriteColor{Mark: letter[0], Color: color})
			}
		}
	}
	return outfit
}

// useInHand is how much reason a creature has to hold a piece of its gear now. Zero is none.
func useInHand(s *system.Set, f *Figure, gear *world.Kind) int {
	const (
		none = iota
		spareTool
		spareWeapon
		needed
	)
	rules := s.Scripts.Rules
	sprite := rules.SpriteOf.Gear[gear.Name]
	isWeapon := rules.Combat.Arms[gear.Name].Weapon != nil
	switch {
	case !isWeapon && (sprite == nil || sprite.Pose("held") == nil):
		return none
	case f.Hook != nil, f.Pose == Grapple:
		return none
	case isWeapon && f.inFight, speedsUp(s, gear, f.labour):
		return needed
	case f.inFight, f.Pose == Work, f.Load != nil:
		return none
	case isWeapon:
		return spareWeapon
	default:
		return spareTool
	}
}

func speedsUp(s *system.Set, gear *world.Kind, labour string) bool {
	spec := s.Scripts.Rules.Life.Items[gear.Name].Gear
	return spec != nil && slices.ContainsFunc(spec.Work, func(f life.Factor) bool { return f.Name == labour })
}
