// Package art holds the sprites and the portraits that mods declare, as plain data for the screen to draw.
package art

import "colony/world"

// The marks that a sprite's pixels can have besides letters and digits.
const (
	SpriteClear      = '.' // in its ASCII form too
	SpriteOwnColor   = '*'
	SpriteKindsColor = '@'
	SpriteHand       = '+'
	SpriteHead       = '^'
)

// AimStep is the smallest turn of what is held, in degrees.
const AimStep = 45

// Sprite is how some kinds or tiles look in the close view.
type Sprite struct {
	world.Declared
	Of           []string
	Colors       []SpriteColor
	Recolors     []SpriteColor // of whoever wears it
	FromPortrait []string      // the letters that take their colours from a person's portrait
	Poses        []SpritePose
}

// SpriteColor is what a mark stands for: "#rrggbb", or another mark.
type SpriteColor struct {
	Mark  byte
	Color string
}

// SpritePose is one animation of a sprite. Each frame is a list of rows of one length.
type SpritePose struct {
	Name          string
	Ticks         int
	Aim           []int // of what is held, in each frame: degrees clockwise from straight up
	Pixels, ASCII [][]string
}

// Pose returns nil if the sprite lacks the pose.
func (s *Sprite) Pose(name string) *SpritePose {
	for i := range s.Poses {
		if s.Poses[i].Name == name {
			return &s.Poses[i]
		}
	}
	return nil
}

// SpriteIndex has the sprite that wins for each thing, by the name of the thing.
type SpriteIndex struct {
	Kinds, Tiles map[string]*Sprite
	Gear         map[string]*Sprite // how an item looks on a creature
}
