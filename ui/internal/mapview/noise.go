package mapview

import "math"

// grain returns a number from 0 to 1 that depends on nothing but its arguments.
// Each use has a salt of its own, so that no two patterns line up.
func grain(x, y int, salt uint32) float32 {
	h := uint32(x)*0x9e3779b1 ^ uint32(y)*0x85ebca6b ^ salt*0xc2b2ae35
	h = (h ^ h>>15) * 0x2c1b3c6d
	h = (h ^ h>>12) * 0x297a2d39
	return float32((h^h>>15)>>8) / (1 << 24)
}

// swell is grain made smooth: it takes one unit of x or y to change.
func swell(x, y float32, salt uint32) float32 {
	left, across := split(x)
	top, down := split(y)
	upper := blend(grain(left, top, salt), grain(left+1, top, salt), across)
	lower := blend(grain(left, top+1, salt), grain(left+1, top+1, salt), across)
	return blend(upper, lower, down)
}

// split returns the whole part of v, and its fraction eased at both ends.
func split(v float32) (whole int, eased float32) {
	whole = int(math.Floor(float64(v)))
	fraction := v - float32(whole)
	return whole, fraction * fraction * (3 - 2*fraction)
}

func blend(from, to, share float32) float32 { return from + (to-from)*share }

func clamp(v float32) float32 { return min(max(v, 0), 1) }

// The salts of grain and swell.
const (
	saltGrit uint32 = iota + 1
	saltStrata
	saltSpeck
	saltGlint
	saltGrass
	saltLeaf
	saltWave
	saltStar
	saltCloud
	saltBurst
	saltRidge // and one more for each further ridge
)
