package raster

import (
	"image"
	"image/color"
	"math"
)

// A shape says whether it covers a point, given in pixels from the middle of a cell.
type shape func(x, y float64) bool

const halfWidth, halfHeight = cellWidth / 2, cellHeight / 2

// boxLines gives each box character's count of lines going left, right, up and down.
var boxLines = map[rune][4]int{
	'─': {1, 1, 0, 0}, '│': {0, 0, 1, 1}, '├': {0, 1, 1, 1}, '┬': {1, 1, 0, 1}, '┴': {1, 1, 1, 0},
	'═': {2, 2, 0, 0}, '╠': {0, 2, 2, 2}, '╣': {2, 0, 2, 2}, '╦': {2, 2, 0, 2}, '╤': {2, 2, 0, 1},
	'╥': {1, 1, 0, 2}, '╨': {1, 1, 2, 0}, '╖': {1, 0, 0, 2}, '╟': {0, 1, 2, 2}, '╢': {1, 0, 2, 2},
	'╘': {0, 2, 1, 0}, '╛': {2, 0, 1, 0},
	'┏': {0, 1, 0, 1}, '┓': {1, 0, 0, 1}, '┗': {0, 1, 1, 0}, '┛': {1, 0, 1, 0},
}

// shapes are the characters that must join up with their neighbours, or that Go Mono lacks.
var shapes = map[rune]shape{
	'▀': func(_, y float64) bool { return y < 0 },
	'▌': func(x, _ float64) bool { return x < 0 },
	'▐': func(x, _ float64) bool { return x > 0 },
	'▙': func(x, y float64) bool { return x < 0 || y > 0 },
	'▟': func(x, y float64) bool { return x > 0 || y > 0 },
	'◢': func(x, y float64) bool { return x+y > 0 && y < halfWidth },
	'╱': func(x, y float64) bool { return math.Abs(x+y/2) < 1 },
	'╲': func(x, y float64) bool { return math.Abs(x-y/2) < 1 },
	'╌': func(x, y float64) bool { return math.Abs(y) < 1 && math.Abs(math.Abs(x)-3) < 2 },
	'╎': func(x, y float64) bool { return math.Abs(x) < 1 && math.Abs(math.Abs(y)-6) < 4 },
	'╸': func(x, y float64) bool { return math.Abs(y) < 2 && x < 0 },
	'▔': func(_, y float64) bool { return y < cellHeight/8-halfHeight },
	'✶': func(x, y float64) bool { return math.Sqrt(math.Abs(x))+math.Sqrt(math.Abs(y)) < 2.8 },
	'━': func(_, y float64) bool { return math.Abs(y) < 2 },
	'⁃': func(x, y float64) bool { return math.Abs(y) < 1 && math.Abs(x) < 3 },
	'◆': func(x, y float64) bool { return math.Abs(x)+math.Abs(y) < halfWidth },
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
		return func(_, y float64) bool { return y > halfHeight-float64(r-'▁'+1)*cellHeight/8 }
	}
	if lines, isBox := boxLines[r]; isBox {
		return boxShape(lines[0], lines[1], lines[2], lines[3])
	}
	return shapes[r]
}

// boxShape returns a box-drawing character with 0, 1 or 2 lines in each direction.
func boxShape(left, right, up, down int) shape {
	const offset = 2 // of each line of a pair from the middle
	// An arm starts far enough back to reach the lines that cross it.
	onArm := func(lines, crossing int, along, across float64) bool {
		start := -1 - float64(crossing/2*offset)
		return lines > 0 && along > start && math.Abs(math.Abs(across)-float64(lines/2*offset)) < 1
	}
	horizontal, vertical := max(left, right), max(up, down)
	return func(x, y float64) bool {
		return onArm(left, vertical, -x, y) || onArm(right, vertical, x, y) ||
			onArm(up, horizontal, -y, x) || onArm(down, horizontal, y, x)
	}
}

// mask renders the shape at the size of a cell.
func (s shape) mask() *image.Alpha {
	mask := image.NewAlpha(image.Rect(0, 0, cellWidth, cellHeight))
	for y := range cellHeight {
		for x := range cellWidth {
			mask.SetAlpha(x, y, s.coverage(x-halfWidth, y-halfHeight))
		}
	}
	return mask
}

// coverage samples a pixel several times, to smooth the shape's edges.
func (s shape) coverage(x, y int) color.Alpha {
	const samples = 3 // on each axis
	covered := 0
	for row := range samples {
		for column := range samples {
			if s(float64(x)+(float64(column)+0.5)/samples, float64(y)+(float64(row)+0.5)/samples) {
				covered++
			}
		}
	}
	return color.Alpha{A: uint8(covered * 0xff / (samples * samples))}
}
