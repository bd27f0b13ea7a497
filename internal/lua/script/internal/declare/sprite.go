package declare

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"

	lua "github.com/yuin/gopher-lua"

	"colony/internal/art"
	"colony/internal/lua/script/internal/convert"
	"colony/internal/text"
	"colony/world"
)

const (
	maxSpriteSize   = 40 // pixels each way; a letter is two pixels high
	maxSpriteFrames = 16
)

// spritePoses lists the poses that are not the ids of actions.
var spritePoses = strings.Fields(`stand walk climb jump fall grapple swim fly work wind_up strike lunge throw hurt thrown
	sleep downed on working pile roll held worn`)

type spriteSpec struct {
	world.Declared
	Of           []string `lua:"required"`
	Colors       *lua.LTable
	Recolors     *lua.LTable
	FromPortrait []string
	Poses        *lua.LTable
}

type poseSpec struct {
	Pixels string `lua:"required"`
	ASCII  string `as:"ascii"`
	Ticks  int    `range:"1,100"`
	Aim    []int
}

func defaultSprite(d world.Declared) spriteSpec { return spriteSpec{Declared: d} }

func (b *builder) newSprite(spec spriteSpec) (s art.Sprite, err error) {
	s = art.Sprite{Declared: spec.Declared, Of: spec.Of, FromPortrait: spec.FromPortrait}
	s.Colors, err = b.spriteColors(spec.Colors)
	if err != nil {
		return s, fmt.Errorf("colors: %w", err)
	}
	s.Recolors, err = b.spriteColors(spec.Recolors)
	if err != nil {
		return s, fmt.Errorf("recolors: %w", err)
	}
	if spec.Poses != nil {
		err = b.env.Decoder.EachNamed(spec.Poses, func(name string, value lua.LValue) error {
			pose, err := b.newPose(name, value)
			s.Poses = append(s.Poses, pose)
			return err
		})
	}
	if err != nil {
		return s, fmt.Errorf("poses: %w", err)
	}
	isGear := len(s.Poses)+len(s.Recolors) > 0 &&
		!slices.ContainsFunc(s.Poses, func(p art.SpritePose) bool { return p.Name != "held" && p.Name != "worn" })
	if !isGear && s.Pose("stand") == nil {
		return s, errors.New("poses: stand is missing")
	}
	return s, checkMarks(s)
}

// spriteColors reads a table of colours, which may be nil.
func (b *builder) spriteColors(table *lua.LTable) (colors []art.SpriteColor, err error) {
	if table == nil {
		return nil, nil
	}
	err = b.env.Decoder.EachNamed(table, func(mark string, value lua.LValue) error {
		if len(mark) != 1 || !isGraphicASCII(mark) || strings.ContainsAny(mark, ".*@") {
			return errors.New(`a colour is named by one ASCII character other than ".", "*" and "@"`)
		}
		color, _ := value.(lua.LString)
		if len(color) != 1 && (color == "" || !validColour.MatchString(string(color))) {
			return fmt.Errorf(`expected a colour such as "#c08040", or another letter, not %s`, convert.Describe(value))
		}
		colors = append(colors, art.SpriteColor{Mark: mark[0], Color: string(color)})
		return nil
	})
	return colors, err
}

func (b *builder) newPose(name string, value lua.LValue) (pose art.SpritePose, err error) {
	spec := poseSpec{Ticks: 2}
	if err := convert.Decode(b.env.Decoder, value, &spec); err != nil {
		return pose, err
	}
	pose = art.SpritePose{Name: name, Ticks: spec.Ticks, Aim: spec.Aim}
	pose.Pixels, err = splitFrames(spec.Pixels, maxSpriteSize)
	if err != nil {
		return pose, fmt.Errorf("pixels: %w", err)
	}
	if len(pose.Pixels) == 0 {
		return pose, errors.New("pixels: there must be at least one row")
	}
	pose.ASCII, err = splitFrames(spec.ASCII, maxSpriteSize/2)
	if err != nil {
		return pose, fmt.Errorf("ascii: %w", err)
	}
	for _, aim := range pose.Aim {
		if aim%art.AimStep != 0 {
			return pose, fmt.Errorf("aim: %d is not a multiple of %d", aim, art.AimStep)
		}
	}
	return pose, nil
}

// splitFrames reads a picture whose frames stand side by side.
func splitFrames(picture string, maxHeight int) (frames [][]string, err error) {
	height := 0
	for line := range strings.Lines(picture) {
		rows := strings.Fields(line)
		if len(rows) == 0 {
			continue
		}
		height++
		if frames == nil {
			frames = make([][]string, len(rows))
		}
		switch {
		case height > maxHeight:
			return nil, fmt.Errorf("there is room for %d rows", maxHeight)
		case len(rows) > maxSpriteFrames:
			return nil, fmt.Errorf("row %d has %d frames, and there is room for %d", height, len(rows), maxSpriteFrames)
		case len(rows) != len(frames):
			return nil, fmt.Errorf(`row %d has %s, and row 1 has %d; spaces part frames, and "." is clear`,
				height, countFrames(len(rows)), len(frames))
		}
		for i, row := range rows {
			switch {
			case !isGraphicASCII(row):
				return nil, fmt.Errorf("row %d is %q, which is not ASCII", height, text.Clip(row))
			case len(row) > maxSpriteSize:
				return nil, fmt.Errorf("row %d is %d wide, and there is room for %d", height, len(row), maxSpriteSize)
			case height > 1 && len(row) != len(frames[i][0]):
				return nil, fmt.Errorf("row %d of frame %d is %d wide, and row 1 is %d", height, i+1, len(row), len(frames[i][0]))
			}
			frames[i] = append(frames[i], row)
		}
	}
	return frames, nil
}

func countFrames(n int) string {
	if n == 1 {
		return "1 frame"
	}
	return fmt.Sprint(n, " frames")
}

func isGraphicASCII(s string) bool {
	return !strings.ContainsFunc(s, func(r rune) bool { return r <= ' ' || r > '~' })
}

// checkMarks looks for marks that have no colour.
func checkMarks(s art.Sprite) error {
	var direct, known [unicode.MaxASCII + 1]bool
	for _, mark := range []byte{art.SpriteClear, art.SpriteOwnColor, art.SpriteKindsColor} {
		direct[mark] = true
	}
	for _, c := range s.Colors {
		direct[c.Mark] = len(c.Color) > 1
	}
	isDirect := func(mark string) bool { return len(mark) == 1 && isGraphicASCII(mark) && direct[mark[0]] }
	for _, c := range slices.Concat(s.Colors, s.Recolors) {
		if len(c.Color) == 1 && !isDirect(c.Color) {
			return fmt.Errorf(`%q stands for %q, which needs a colour such as "#c08040" in colors`, string(c.Mark), c.Color)
		}
	}
	for _, letter := range s.FromPortrait {
		if !isDirect(letter) || !unicode.IsLower(rune(letter[0])) {
			return fmt.Errorf("from_portrait: %q must be a small letter that has a colour in colors", text.Clip(letter))
		}
	}
	known = direct
	known[art.SpriteHand] = true
	known[art.SpriteHead] = true
	for _, c := range s.Colors {
		known[c.Mark] = true
		known[unicode.ToUpper(rune(c.Mark))] = true
	}
	for _, pose := range s.Poses {
		for _, frame := range pose.Pixels {
			for y, row := range frame {
				if x := strings.IndexFunc(row, func(mark rune) bool { return !known[mark] }); x >= 0 {
					return fmt.Errorf("poses: %s: pixels: %q in row %d has no colour; give it one in colors", pose.Name, row[x:x+1], y+1)
				}
			}
		}
	}
	return nil
}

func indexSprites(rules *Rules) art.SpriteIndex {
	index := art.SpriteIndex{Kinds: map[string]*art.Sprite{}, Tiles: map[string]*art.Sprite{}, Gear: map[string]*art.Sprite{}}
	isKind := make(map[string]bool, len(rules.Kinds))
	for _, kind := range rules.Kinds {
		isKind[kind.Name] = true
	}
	for i := range rules.Sprites {
		s := &rules.Sprites[i]
		for _, name := range s.Of {
			if s.Pose("held") != nil || s.Pose("worn") != nil || s.Recolors != nil {
				index.Gear[name] = s
			}
			switch {
			case s.Pose("stand") == nil:
			case isKind[name]:
				index.Kinds[name] = s
			default:
				index.Tiles[name] = s
			}
		}
	}
	return index
}

// checkSprites looks for names that stand for nothing. The base game's sprites are excused,
// so that a mod can withdraw what they show.
func checkSprites(rules *Rules) error {
	var things []string
	for _, kind := range rules.Kinds {
		things = append(things, kind.Name)
	}
	for _, tile := range rules.Tiles {
		things = append(things, tile.Name)
	}
	poses := slices.Clone(spritePoses)
	for _, action := range rules.Minds.Actions {
		poses = append(poses, action.Name)
	}
	for _, s := range rules.Sprites {
		if isInBaseNamespace(s.Name) {
			continue
		}
		for _, name := range s.Of {
			if !slices.Contains(things, name) {
				return s.Blame(fmt.Errorf("of: %w", text.Unknown("kind or tile", name, things)))
			}
		}
		for _, pose := range s.Poses {
			if !slices.Contains(poses, pose.Name) {
				return s.Blame(fmt.Errorf("poses: %w", text.Unknown("pose or action", pose.Name, poses)))
			}
		}
	}
	return nil
}
