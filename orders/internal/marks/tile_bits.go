package marks

import (
	"encoding/binary"

	"colony/orders/internal/worksite"
	"colony/world"
)

const (
	reachSide = 2*worksite.Reach + 1 // of the square that is within reach of a tile
	reachMask = 1<<reachSide - 1
)

// tileBits is a set of tiles, which can tell at once those within reach of any tile.
type tileBits struct {
	bounds world.Rect
	stride int    // the bytes of a row
	bytes  []byte // with a margin of worksite.Reach on every side
}

func newTileBits(w *world.World) tileBits {
	padded := w.Bounds().Grow(worksite.Reach)
	stride := padded.Width()/8 + 2 // a row is read two bytes at a time
	return tileBits{bounds: w.Bounds(), stride: stride, bytes: make([]byte, stride*padded.Height())}
}

func (t *tileBits) set(p world.Point, on bool) {
	if !t.bounds.Contains(p) {
		return
	}
	p = p.Shift(worksite.Reach, worksite.Reach)
	b := &t.bytes[p.Y*t.stride+p.X/8]
	*b &^= 1 << (p.X % 8)
	if on {
		*b |= 1 << (p.X % 8)
	}
}

func (t *tileBits) has(p world.Point) bool {
	x, y := p.X+worksite.Reach, p.Y+worksite.Reach
	return t.bounds.Contains(p) && t.bytes[y*t.stride+x>>3]>>(x&7)&1 != 0
}

// inReach has a bit for each tile of the set that is within reach of p, in reading order.
// Nothing is in reach of a tile off the map.
func (t *tileBits) inReach(p world.Point) (found uint32) {
	if !t.bounds.Contains(p) {
		return 0
	}
	at, shift := p.Y*t.stride+p.X>>3, p.X&7
	for row := range reachSide {
		pair := binary.LittleEndian.Uint16(t.bytes[at+row*t.stride:])
		found |= uint32(pair>>shift&reachMask) << (row * reachSide)
	}
	return found
}

// nearness turns each row of a result of inReach into bits that follow worksite.NearestFirst.
var nearness = func() (table [reachSide][reachMask + 1]uint32) {
	for i, offset := range worksite.NearestFirst {
		row := &table[offset.Y+worksite.Reach]
		for columns := range row {
			if columns>>(offset.X+worksite.Reach)&1 != 0 {
				row[columns] |= 1 << i
			}
		}
	}
	return table
}()

// nearestFirst is inReach with a bit for each of worksite.NearestFirst.
func (t *tileBits) nearestFirst(p world.Point) (found uint32) {
	for row, rest := 0, t.inReach(p); rest != 0; row, rest = row+1, rest>>reachSide {
		found |= nearness[row][rest&reachMask]
	}
	return found
}
