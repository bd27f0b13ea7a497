// Package sprite composes the picture of one thing for the close view.
//
// An [Artist] picks the pose and the frame of a thing's sprite, colours it, and adds the layers of a creature: what it
// wears, wields and carries. The result is a list of dots, which are pixels or letters, about the point where the thing
// stands. It knows nothing of the screen or of light. A kind without a sprite gets a plain one, to bear its glyph.
package sprite

import (
	"image"
	"slices"

	"colony/internal/art"
	"colony/internal/sim/view"
	"colony/ui/internal/canvas"
	"colony/world"
)

// TilePixels is the width and the height of a tile, in pixels. A letter is one wide and two high.
const TilePixels = 4

// Dot is a pixel or a letter.
type Dot struct {
	image.Point
	Color  canvas.Color
	Letter byte // zero for a pixel
	Gear   bool // it is not part of the body
}

// Image is a composed picture. Its coordinates count pixels, or letters, from the top left of its body's frame.
// Gear may lie outside that.
type Image struct {
	Dots  []Dot       // from back to front; valid until the artist's next picture
	Size  image.Point // of the frame
	Hand  image.Point // or else the middle
	Plain bool        // it needs the kind's glyph, to say what it is
}

// Subject is a figure at one moment.
type Subject struct {
	*view.Figure
	Tick     int
	Mirrored bool         // it faces left
	Own      canvas.Color // what "*" stands for
}

// Artist draws the things of one game, and reuses its memory between them.
type Artist struct {
	sprites art.SpriteIndex
	letters bool
	plain   map[plainKey]*art.Sprite
	colors  map[*art.Sprite]*palette

	image Image
}

// NewArtist returns an artist that draws in pixels, or else in letters.
func NewArtist(sprites art.SpriteIndex, letters bool) *Artist {
	return &Artist{sprites: sprites, letters: letters, plain: map[plainKey]*art.Sprite{}, colors: map[*art.Sprite]*palette{}}
}

// Figure draws a creature, a building, a stack or a missile.
func (a *Artist) Figure(s Subject) Image {
	sprite, plain := a.spriteOf(s.Kind, s.Tiles.Height())
	tick := s.Tick + int(s.ID%1024) // or a crowd would march in step
	if s.Frozen {
		tick = 0
	}
	pose := a.choosePose(sprite, s.Posture)
	body := a.layerOf(sprite, pose, tick, s.Kind.Look, s.Own)
	a.image = Image{Dots: a.image.Dots[:0], Size: body.size(), Hand: body.size().Div(2), Plain: plain}
	if s.Kind.Class == world.Creature {
		a.dress(s, body, pose, tick)
	} else {
		a.add(&body, image.Point{}, false)
	}
	if s.Kind.Class == world.Missile {
		a.image.tilt(s.Pitch)
	}
	if s.Mirrored {
		a.image.mirror()
	}
	return a.image
}

// Tile draws a tile, if it has a sprite that the artist can show.
func (a *Artist) Tile(tile *world.Tile, tick int) (Image, bool) {
	sprite := a.sprites.Tiles[tile.Name]
	if !a.canShow(sprite) {
		return Image{}, false
	}
	body := a.layerOf(sprite, sprite.Pose(string(view.Stand)), tick, tile.Look, Ink(tile.Look))
	a.image = Image{Dots: a.image.Dots[:0], Size: body.size()}
	a.add(&body, image.Point{}, false)
	return a.image, true
}

func (a *Artist) canShow(sprite *art.Sprite) bool {
	return sprite != nil && a.frames(sprite.Pose(string(view.Stand))) != nil
}

// spriteOf takes the height of a creature in tiles, which its kind does not tell.
func (a *Artist) spriteOf(kind *world.Kind, height int) (sprite *art.Sprite, plain bool) {
	if declared := a.sprites.Kinds[kind.Name]; a.canShow(declared) {
		return declared, false
	}
	key := plainKey{kind, max(height, 1)}
	if a.plain[key] == nil {
		a.plain[key] = plainSprite(key)
	}
	return a.plain[key], true
}

// frames returns nil for a pose that is nil, or has nothing that the artist can show.
func (a *Artist) frames(pose *art.SpritePose) [][]string {
	switch {
	case pose == nil:
		return nil
	case a.letters:
		return pose.ASCII
	default:
		return pose.Pixels
	}
}

// likePoses gives the pose that is tried when one is missing. The last resort is always to stand.
var likePoses = map[view.Pose]view.Pose{
	view.Climb: view.Walk, view.Jump: view.Walk, view.Swim: view.Walk, view.Fly: view.Walk,
	view.Fall: view.Jump, view.Grapple: view.Climb,
	view.Work: view.Strike, view.Lunge: view.Strike, view.Throwing: view.Strike,
	view.Thrown: view.Hurt, view.Downed: view.Sleep,
	view.Working: view.On,
}

func (a *Artist) choosePose(sprite *art.Sprite, posture view.Posture) *art.SpritePose {
	if pose := sprite.Pose(posture.ActionPose); a.frames(pose) != nil {
		return pose
	}
	for name := posture.Pose; name != ""; name = likePoses[name] {
		if pose := sprite.Pose(string(name)); a.frames(pose) != nil {
			return pose
		}
	}
	return sprite.Pose(string(view.Stand))
}

// tilt turns an image clockwise about its middle, by eighths. Of letters, only a dash can be turned.
func (m *Image) tilt(eighths int) {
	eighths = (eighths + aims) % aims
	middle := m.Size.Div(2)
	for i := range m.Dots {
		dot := &m.Dots[i]
		if dot.Letter == 0 {
			dot.Point = turn(dot.Sub(middle), eighths).Add(middle)
		} else if dot.Letter == '-' && len(m.Dots) == 1 {
			dot.Letter = `-\|/`[eighths%4]
		}
	}
}

// mirrorLetters lists pairs of letters that are each other's reflection.
const mirrorLetters = `/\<>()[]{}` + "`'"

func (m *Image) mirror() {
	m.Hand.X = m.Size.X - 1 - m.Hand.X
	for i := range m.Dots {
		dot := &m.Dots[i]
		dot.X = m.Size.X - 1 - dot.X
		if pair := slices.Index([]byte(mirrorLetters), dot.Letter); pair >= 0 {
			dot.Letter = mirrorLetters[pair^1]
		}
	}
}
