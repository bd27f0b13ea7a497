package script_test

import (
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"

	"colony/internal/art"
	"colony/internal/lua/script"
	"colony/world"
)

// drawing is the poses of one thing, by name.
type drawing map[string]art.SpritePose

// moves reports whether a pose has two frames that differ.
func (d drawing) moves(pose string) bool {
	frames := d[pose].Pixels
	return slices.ContainsFunc(frames, func(frame []string) bool { return !slices.Equal(frame, frames[0]) })
}

func (d drawing) has(pose string) bool { return len(d[pose].Pixels) > 0 }

// baseDrawings returns the rules of the base game, and the drawing of each kind or tile that has one.
func baseDrawings(t *testing.T) (script.Rules, map[string]drawing) {
	t.Helper()
	rules := baseGame(t).Rules
	drawings := map[string]drawing{}
	for _, sprite := range rules.Sprites {
		poses := drawing{}
		for _, pose := range sprite.Poses {
			poses[pose.Name] = pose
		}
		for _, name := range sprite.Of {
			if poses.has("stand") {
				drawings[name] = poses
			}
		}
	}
	return rules, drawings
}

func TestEveryKindAndFixtureOfTheBaseGameHasASprite(t *testing.T) {
	t.Parallel()
	rules, drawings := baseDrawings(t)
	var names []string
	for _, kind := range rules.Kinds {
		names = append(names, kind.Name)
	}
	// The close view has textures for ground and fluids, and grows its own trees.
	textured := []string{"air", "tree", "base:pouring_sand"}
	for _, tile := range rules.Tiles {
		if !tile.Solid && tile.Fluid == nil && !slices.Contains(textured, tile.Name) {
			names = append(names, tile.Name)
		}
	}
	for _, name := range names {
		if len(drawings[name]["stand"].ASCII) == 0 {
			t.Errorf("%s needs a sprite in data/base/sprites, with pixels and ascii", name)
		}
	}

	// Loading excuses the base game's sprites from this.
	for _, tile := range rules.Tiles {
		names = append(names, tile.Name)
	}
	for _, name := range slices.Sorted(maps.Keys(drawings)) {
		if !slices.Contains(names, name) {
			t.Errorf("there is a sprite of %s, which is no kind or tile", name)
		}
	}
}

func TestTheBaseGamesSpritesShowWhatTheirKindsDo(t *testing.T) {
	t.Parallel()
	rules, drawings := baseDrawings(t)
	for _, kind := range rules.Kinds {
		d := drawings[kind.Name]
		isCreature := kind.Class == world.Creature
		if isCreature && !d.moves("walk") && !d.moves("fly") && !d.moves("stand") {
			t.Errorf("%s has no gait", kind.Name)
		}
		showsBlows := d.has("wind_up") && (d.has("strike") || d.has("throw"))
		if isCreature && rules.Combat.Fighters[kind.Name].Weapon != nil && !showsBlows {
			t.Errorf("%s has a weapon, and needs wind_up, and strike or throw", kind.Name)
		}
		if kind.WhenOn != (world.LookWhenOn{}) && !d.has("on") {
			t.Errorf("%s has a glyph for when it is on, and no such pose", kind.Name)
		}
		if slices.Contains(kind.Tags, "workshop") && !d.moves("working") {
			t.Errorf("%s does not move while it works", kind.Name)
		}
	}
}

func TestNoTwoCreaturesHaveOneSilhouette(t *testing.T) {
	t.Parallel()
	rules, drawings := baseDrawings(t)
	painted := regexp.MustCompile(`[^.\n]`)
	owners := map[string]string{}
	for _, kind := range rules.Kinds {
		if kind.Class != world.Creature || !drawings[kind.Name].has("stand") {
			continue
		}
		stand := drawings[kind.Name]["stand"]
		looks := []string{painted.ReplaceAllString(strings.Join(stand.Pixels[0], "\n"), "#")}
		if len(stand.ASCII) > 0 {
			looks = append(looks, strings.Join(stand.ASCII[0], "\n"))
		}
		for _, look := range looks {
			if other := owners[look]; other != "" {
				t.Errorf("%s and %s both look like this:\n%s", other, kind.Name, look)
			}
			owners[look] = kind.Name
		}
	}
}
