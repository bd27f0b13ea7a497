package mapview

import (
	"github.com/gdamore/tcell/v2"

	"colony/world"
)

// maxCrownReach is how many tiles a tree's crown can extend from its trunk.
const maxCrownReach = 5

// crowns are drawn in pixels over the middle of a tree's tile: o is leaves in
// the sun, # leaves, % leaves in shade.
var crowns = [][]string{
	{
		"  oo##  ",
		" oo###% ",
		"oo#o###%",
		"o####%#%",
		" #%#%%% ",
		"   %%   ",
	},
	{
		"   o#   ",
		"   o%   ",
		"  o##%  ",
		"  o#%%  ",
		" o###%% ",
		"  o#%%  ",
		" oo##%% ",
		"o##%#%%%",
	},
	{
		"  oo#%  ",
		" oo###% ",
		" o###%% ",
		"  #%%%  ",
	},
}

// paintPlants draws a tree, or the blades of grass on open soil.
func (p *Painter) paintPlants(at world.Point) {
	tile := p.frame.tileAt(at)
	if tile == nil {
		return
	}
	switch s := &p.styles.tiles[tile.ID]; {
	case s.mode == drawTree:
		p.paintTree(at, s)
	case s.mode == drawSoil && p.frame.isSky(at.Above()):
		for side, c := range p.picture.tile(at.Above()) {
			blades := [...]string{",", ".", ","}
			blade := int(whiteNoise(at.X*TileWidth+side, at.Y, saltLeaf) * 9)
			if blade < len(blades) && c.glyph == "" {
				c.decorate(blades[blade], grassColor.Scale(1.15).Lit(p.light.tile(at).total))
			}
		}
	}
}

func (p *Painter) paintTree(at world.Point, s *tileStyle) {
	light := p.light.tile(at).total
	wood := barkColor
	if s.hasBack {
		wood = s.back
	}
	for side, c := range p.picture.tile(at) {
		trunk := [...]string{p.display.pick("▐", "|"), p.display.pick("▌", "|")}
		c.write(trunk[side], wood.Lit(light).Scale(1.15-0.35*float32(side)), tcell.AttrNone)
		c.keepsInk = true
	}

	crown := crowns[int(whiteNoise(at.X, at.Y, saltLeaf)*float32(len(crowns)))]
	leaves := s.ink.Lit(light).Scale(0.85 + 0.25*whiteNoise(at.X, at.Y, saltGrass))
	for down, row := range crown {
		for across, leaf := range row {
			x := at.X*TileWidth + 1 - len(row)/2 + across
			y := at.Y*2 - len(crown) + down
			if leaf == ' ' || p.frame.isSolid(world.Pt(x>>1, y>>1)) {
				continue
			}
			c := p.picture.at(x, y>>1)
			c.pixels[y&1] = leaves.Scale(leafShade(leaf) + 0.1*whiteNoise(x, y, saltLeaf))
			if c.decorative {
				c.glyph = ""
			}
		}
	}
}

func leafShade(leaf rune) float32 {
	switch leaf {
	case 'o':
		return 1
	case '%':
		return 0.52
	default:
		return 0.75
	}
}
