package mapview

import (
	"colony/ui/internal/canvas"
	"colony/world"
)

// tallestTree is how many tiles a crown can reach from its trunk.
const tallestTree = 5

var bark = canvas.Hex(0x5e3f26)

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

// paintGreenery draws a tree, or the blades of grass on open soil.
func (p *Painter) paintGreenery(at world.Point) {
	tile := p.tileAt(at)
	if tile == nil {
		return
	}
	switch s := &p.surfaces[tile.ID]; {
	case s.manner == asTree:
		p.paintTree(at, s)
	case s.manner == asSoil && p.isSky(at.Above()):
		for side, c := range p.picture.tile(at.Above()) {
			blades := [...]string{",", ".", ","}
			if blade := int(grain(at.X*TileWidth+side, at.Y, saltLeaf) * 9); blade < len(blades) && c.glyph == "" {
				c.decorate(blades[blade], grass.Scale(1.15).Lit(p.light.tile(at).total))
			}
		}
	}
}

func (p *Painter) paintTree(at world.Point, s *surface) {
	light := p.light.tile(at).total
	wood := bark
	if s.hasBack {
		wood = s.back
	}
	for side, c := range p.picture.tile(at) {
		trunk := [...]string{p.display.pick("▐", "|"), p.display.pick("▌", "|")}
		c.write(trunk[side], wood.Lit(light).Scale(1.15-0.35*float32(side)), 0)
	}

	crown := crowns[int(grain(at.X, at.Y, saltLeaf)*float32(len(crowns)))]
	leaves := s.ink.Lit(light).Scale(0.85 + 0.25*grain(at.X, at.Y, saltGrass))
	for down, row := range crown {
		for across, leaf := range row {
			x, y := at.X*TileWidth+1-len(row)/2+across, at.Y*2-len(crown)+down
			if leaf == ' ' || p.isSolid(world.Pt(x>>1, y>>1)) {
				continue
			}
			c := p.picture.at(x, y>>1)
			c.pixels[y&1] = leaves.Scale(leafShade(leaf) + 0.1*grain(x, y, saltLeaf))
			if c.texture {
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
