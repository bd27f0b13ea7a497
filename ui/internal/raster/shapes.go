package raster

import (
	"image"
	"image/color"
	"math"
)

// A shape says whether it covers a point, given in pixels from the middle of a cell.
type shape func(x, y float64) bool

const right, bottom = cellWidth / 2, cellHeight / 2

// arms gives each box character's count of lines going left, right, up and down.
var arms = map[rune][4]int{
	'─': {1, 1, 0, 0}, '│': {0, 0, 1, 1}, '├': {0, 1, 1, 1}, '┬': {1, 1, 0, 1}, '┴': {1, 1, 1, 0},
	'═': {2, 2, 0, 0}, '╠': {0, 2, 2, 2}, '╣': {2, 0, 2, 2}, '╦': {2, 2, 0, 2}, '╤': {2, 2, 0, 1},
	'╥': {1, 1, 0, 2}, '╨': {1, 1, 2, 0}, '╖': {1, 0, 0, 2}, '╟': {0, 1, 2, 2}, '╢': {1, 0, 2, 2},
	'╘': {0, 2, 1, 0}, '╛': {2, 0, 1, 0},
}

// shapes are the characters that must meet their neighbours, or that Go Mono lacks.
var shapes = map[rune]shape{
	'▀': func(_, y float64) bool { return y < 0 },
	'▌': func(x, _ float64) bool { return x < 0 },
	'▐': func(x, _ float64) bool { return x > 0 },
	'▙': func(x, y float64) bool { return x < 0 || y > 0 },
	'▟': func(x, y float64) bool { return x > 0 || y > 0 },
	'◢': func(x, y float64) bool { return x+y > 0 && y < right },
	'╱': func(x, y float64) bool { return math.Abs(x+y/2) < 1 },
	'╲': func(x, y float64) bool { return math.Abs(x-y/2) < 1 },
	'╌': func(x, y float64) bool { return math.Abs(y) < 1 && math.Abs(math.Abs(x)-3) < 2 },
	'━': func(_, y float64) bool { return math.Abs(y) < 2 },
	'⁃': func(x, y float64) bool { return math.Abs(y) < 1 && math.Abs(x) < 3 },
	'◆': func(x, y float64) bool { return math.Abs(x)+math.Abs(y) < right },
	'◇': func(x, y float64) bool { return math.Abs(math.Abs(x)+math.Abs(y)-5) < 1 },
	'▴': func(x, y float64) bool { return y < 3 && 2*math.Abs(x) < y+4 },
	'▸': func(x, y float64) bool { return x > -3 && 2*math.Abs(y) < 4-x },
	'✓': func(x, y float64) bool { return math.Abs(y-5+2*math.Abs(x+2)) < 2 && x > -5 && x < 4 },
	'∘': func(x, y float64) bool { return math.Abs(math.Hypot(x, y)-2.5) < 0.7 },
	'∴': func(x, y float64) bool { return math.Hypot(x, y+3) < 1.8 || math.Hypot(math.Abs(x)-3, y-3) < 1.8 },
	'∵': func(x, y float64) bool { return math.Hypot(x, y-3) < 1.8 || math.Hypot(math.Abs(x)-3, y+3) < 1.8 },
	'‥': func(x, y float64) bool { return math.Hypot(math.Abs(x)-3, y-5) < 1.4 },
}

// shapeOf returns nil for a character that is left to the font.
func shapeOf(r rune) shape {
	if '▁' <= r && r <= '█' {
		return func(_, y float64) bool { return y > bottom-float64(r-'▁'+1)*cellHeight/8 }
	}
	lines, boxed := arms[r]
	if !boxed {
		return shapes[r]
	}
	const gap = 2
	arm := func(count, crossed int, along, across float64) bool {
		return count > 0 && along > -1-float64(crossed/2*gap) && math.Abs(math.Abs(across)-float64(count/2*gap)) < 1
	}
	level, upright := max(lines[0], lines[1]), max(lines[2], lines[3])
	return func(x, y float64) bool {
		return arm(lines[0], upright, -x, y) || arm(lines[1], upright, x, y) || arm(lines[2], level, -y, x) || arm(lines[3], level, y, x)
	}
}

// mask samples each pixel several times, to smooth the edges.
func (s shape) mask() *image.Alpha {
	const samples = 3
	mask := image.NewAlpha(image.Rect(0, 0, cellWidth, cellHeight))
	for i := range cellWidth * cellHeight {
		x, y, covered := i%cellWidth, i/cellWidth, 0
		for j := range samples * samples {
			if s(float64(x-right)+(float64(j%samples)+0.5)/samples, float64(y-bottom)+(float64(j/samples)+0.5)/samples) {
				covered++
			}
		}
		mask.SetAlpha(x, y, color.Alpha{A: uint8(covered * 0xff / (samples * samples))})
	}
	return mask
}
