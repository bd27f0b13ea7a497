package mapview

import (
	"colony/ui/internal/canvas"
	"colony/world"
)

// closeCrowns are the crowns of the near view at twice the size. Each stands on the middle of its tree's tile.
var closeCrowns = [][]string{
	{
		"     ooo##      ",
		"   ooooo###o#   ",
		"  oooo####oo##  ",
		"  ooo###%####%% ",
		" oo####%%###%%% ",
		"oooo#%%ooo##%#%%",
		"ooo###oooo####%%",
		"o#####oo####%%%%",
		" ###%%#####%%%% ",
		"  %%%%%%#%%%%%  ",
		"    %% %%%%%    ",
	},
	{
		"       o#       ",
		"       o%       ",
		"      oo#%      ",
		"     oo##%%     ",
		"      %#%%      ",
		"     oo##%%     ",
		"    ooo##%%%    ",
		"   oo#%#%%%%%   ",
		"     o#%%%%     ",
		"    ooo###%%    ",
		"  oooo####%%%%  ",
		"   %%o##%%%%%   ",
		"  oooo####%%%%  ",
		" ooo####%##%%%% ",
		"o## %#%%%%%% %%%",
	},
	{
		"     ooo#%      ",
		"   ooooo###%    ",
		"  oooo####%%%   ",
		"  oo##%oo###%%  ",
		" oo###oo###%%%  ",
		"  o####%##%%%%  ",
		"   #%%%%%%%%%   ",
		"     %%%%%      ",
	},
}

// paintClosePlants draws a tree, or the blades of grass on open soil.
func (p *Painter) paintClosePlants(at world.Point) {
	tile := p.frame.tileAt(at)
	if tile == nil {
		return
	}
	switch s := &p.styles.tiles[tile.ID]; {
	case s.mode == drawTree:
		p.paintCloseTree(at, s)
	case s.mode == drawSoil && p.display.Shaded && p.frame.isSky(at.Above()):
		p.paintCloseGrass(at)
	}
}

func (p *Painter) paintCloseGrass(at world.Point) {
	green := grassColor.Lit(p.light.tile(at).total)
	for across := range tilePixels {
		x, y := at.X*tilePixels+across, at.Y*tilePixels-1
		switch blade := whiteNoise(x, y, saltLeaf); {
		case blade > 0.3:
		case p.display.ASCII:
			p.picture.at(x, y>>1).decorate(",", green.Scale(1.15))
		default:
			p.picture.blendPixel(x, y, green.Scale(0.75+blade), 0.9)
		}
	}
}

func (p *Painter) paintCloseTree(at world.Point, s *tileStyle) {
	light := p.light.tile(at).total
	wood := barkColor
	if s.hasBack {
		wood = s.back
	}
	left, top := at.X*tilePixels, at.Y*tilePixels
	for y := top - 2; y < top+tilePixels; y++ {
		for side := range 2 {
			bark := wood.Lit(light).Scale(1.2 - 0.4*float32(side) + 0.12*whiteNoise(left+side, y, saltGrit))
			if p.display.hasPixels() {
				p.paintFoliage(left+1+side, y, bark, "")
			} else if y >= top {
				p.picture.at(left+1+side, y>>1).write("|", wood.Scale(1.6), 0)
			}
		}
	}
	if p.display.hasPixels() {
		p.paintFoliage(left, top+tilePixels-1, wood.Lit(light), "")
		p.paintFoliage(left+3, top+tilePixels-1, wood.Lit(light).Scale(0.7), "")
	}

	crown := closeCrowns[int(whiteNoise(at.X, at.Y, saltLeaf)*float32(len(closeCrowns)))]
	leaves := s.ink.Lit(light).Scale(0.85 + 0.25*whiteNoise(at.X, at.Y, saltGrass))
	for down, row := range crown {
		for across, leaf := range row {
			x, y := left+2-len(row)/2+across, top-1-len(crown)+down
			if leaf != ' ' {
				p.paintFoliage(x, y, leaves.Scale(leafShade(leaf)+0.08*float32(int(2*whiteNoise(x, y, saltLeaf)))), "^")
			}
		}
	}
}

// paintFoliage draws a pixel of a tree, unless rock is there. An unshaded display gets a glyph in its place.
func (p *Painter) paintFoliage(x, y int, color canvas.Color, glyph string) {
	switch {
	case p.frame.isSolid(tileOfPixel(x, y)):
	case p.display.Shaded:
		p.picture.blendPixel(x, y, color, 1)
	case y&1 == 1:
		p.picture.at(x, y>>1).decorate(glyph, color)
	}
}
