package mapview

import "math"

// whiteNoise returns a number from 0 to 1 that depends only on its arguments.
// Each use has its own salt, so that no two patterns line up.
func whiteNoise(x, y int, salt uint32) float32 {
	h := uint32(x)*0x9e3779b1 ^ uint32(y)*0x85ebca6b ^ salt*0xc2b2ae35
	h = (h ^ h>>15) * 0x2c1b3c6d
	h = (h ^ h>>12) * 0x297a2d39
	return float32((h^h>>15)>>8) / (1 << 24)
}

// smoothNoise is value noise: whiteNoise at whole coordinates, interpolated between them.
func smoothNoise(x, y float32, salt uint32) float32 {
	left, across := splitEased(x)
	top, down := splitEased(y)
	upper := lerp(whiteNoise(left, top, salt), whiteNoise(left+1, top, salt), across)
	lower := lerp(whiteNoise(left, top+1, salt), whiteNoise(left+1, top+1, salt), across)
	return lerp(upper, lower, down)
}

// plateEdge divides the plane into plates about one unit across, and returns how far a point is from the edge of its own.
func plateEdge(x, y float32, salt uint32) float32 {
	left, top := int(math.Floor(float64(x))), int(math.Floor(float64(y)))
	nearest, second := math.Inf(1), math.Inf(1)
	for i := range 9 {
		column, row := left+i%3-1, top+i/3-1
		dx, dy := float32(column)+whiteNoise(column, row, salt)-x, float32(row)+whiteNoise(row, column, salt+1)-y
		distance := float64(dx*dx + dy*dy)
		nearest, second = min(nearest, distance), min(second, max(nearest, distance))
	}
	return float32(math.Sqrt(second) - math.Sqrt(nearest))
}

// splitEased returns the floor of v, and the smoothstep of its fraction.
func splitEased(v float32) (whole int, eased float32) {
	whole = int(math.Floor(float64(v)))
	fraction := v - float32(whole)
	return whole, fraction * fraction * (3 - 2*fraction)
}

func lerp(from, to, fraction float32) float32 { return from + (to-from)*fraction }

func clamp01(v float32) float32 { return min(max(v, 0), 1) }

// The salts for whiteNoise and smoothNoise.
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
	saltRidge // must be last: each ridge adds its index
)
