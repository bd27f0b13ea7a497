package mapview

import (
	"colony/ui/internal/canvas"
	"colony/world"
)

// hour is the look of one time of day.
type hour struct {
	at             float32 // the share of the day that has passed
	name           string
	zenith, skirts canvas.Color
	sunlight       canvas.Color
	stars          float32
}

var hours = []hour{
	{0.00, "dawn", canvas.Hex(0x3f7cdc), canvas.Hex(0xffd8c8), canvas.Hex(0xffecd6), 0},
	{0.07, "morning", canvas.Hex(0x3f78be), canvas.Hex(0xa9cfe6), canvas.Hex(0xfffaeb), 0},
	{0.35, "afternoon", canvas.Hex(0x3a74c0), canvas.Hex(0x9fcbe8), canvas.Hex(0xfffff5), 0},
	{0.58, "evening", canvas.Hex(0x3f6cb0), canvas.Hex(0xc9cfc4), canvas.Hex(0xfff0d6), 0},
	{0.66, "dusk", canvas.Hex(0x2c2b62), canvas.Hex(0xe8794e), canvas.Hex(0xe0a68f), 0.3},
	{0.70, "night", canvas.Hex(0x0d1233), canvas.Hex(0x45335e), canvas.Hex(0x8f94b8), 0.8},
	{0.75, "night", canvas.Hex(0x060a1e), canvas.Hex(0x19254a), canvas.Hex(0x8c94ab), 1},
	{0.96, "first light", canvas.Hex(0x060a1e), canvas.Hex(0x1d2850), canvas.Hex(0x8c94ab), 1},
}

// skyTick returns the tick that the sky is shown as at. It moves in steps, because
// each one repaints every cell under the sky, and in long ones except at twilight.
func skyTick(tick int) int {
	const short, long = 25, 150
	if now := tick % world.TicksPerDay; now < long || now >= 12*long && now < 15*long || now >= 19*long {
		return tick / short * short
	}
	return tick / long * long
}

func hourAt(tick int) hour {
	now := float32(tick%world.TicksPerDay) / world.TicksPerDay
	i := len(hours) - 1
	for hours[i].at > now {
		i--
	}
	from, to := hours[i], hours[(i+1)%len(hours)]
	if to.at == 0 {
		to.at = 1
	}
	share := (now - from.at) / (to.at - from.at)
	return hour{
		at: now, name: from.name, stars: blend(from.stars, to.stars, share),
		zenith: from.zenith.Mix(to.zenith, share), skirts: from.skirts.Mix(to.skirts, share),
		sunlight: from.sunlight.Mix(to.sunlight, share),
	}
}

// TimeOfDay names the part of the day that a tick falls in.
func TimeOfDay(tick int) string { return hourAt(tick).name }

// ridges are the hills behind the world, farthest first. Sizes are in pixels.
var ridges = []struct {
	height, breadth float32
	lag             float32 // the share of the camera's movement that it follows
	depth           float32 // how much darker than the sky it is
}{
	{height: 19, breadth: 21, lag: 0.8, depth: 0.24},
	{height: 10, breadth: 15, lag: 0.55, depth: 0.58},
}

// sky is the backdrop at one moment, from one place.
type sky struct {
	hour
	horizon int // a row
	camera  int // a column
	drift   float32
	clouds  float32 // 0 clears them away
}

func skyAt(tick, horizon, camera int) sky {
	const ticksToDriftOnePixel = 75
	tick = skyTick(tick)
	return sky{hourAt(tick), horizon, camera, float32(tick / ticksToDriftOnePixel), 1}
}

// paint fills a cell with sky.
func (s *sky) paint(c *cell, column, row int, display Display) {
	clearSky := true
	for half := range c.pixels {
		var open bool
		c.pixels[half], open = s.pixel(column, float32((s.horizon+1-row)*2-half))
		clearSky = clearSky && open
	}
	// Stars are too far off to move with the camera.
	if star := grain(column-s.camera, row, saltStar); clearSky && display.Shaded && star < 0.025*s.stars {
		glyph := display.pick("·", ".")
		if star < 0.003 {
			glyph = "+"
		}
		c.decorate(glyph, c.back().Mix(canvas.Hex(0xdfe6ff), s.stars*(0.9-star*24)))
	}
}

// pixel returns the colour at an altitude, and whether nothing hides the sky there.
func (s *sky) pixel(column int, altitude float32) (color canvas.Color, open bool) {
	height := clamp((altitude - 4) / 34)
	color, open = s.skirts.Mix(s.zenith, height*(2-height)), true

	x := float32(column) - 0.9*float32(s.camera) - s.drift
	cloud := 0.7*swell(x/19, altitude/3.5, saltCloud) + 0.3*swell(x/6, altitude/2, saltCloud)
	if cover := clamp((cloud-0.66)*7) * clamp((altitude-12)/6) * s.clouds; cover > 0 {
		color, open = color.Mix(s.skirts.Mix(s.sunlight, 0.6-0.45*s.stars), 0.6*cover), false
	}

	shadow := s.zenith.Mix(canvas.Hex(0x1b3a50), 0.45).Scale(0.9 - 0.5*s.stars)
	for i, ridge := range ridges {
		x := (float32(column) - ridge.lag*float32(s.camera)) / ridge.breadth
		salt := saltRidge + uint32(i)
		crest := ridge.height * (0.15 + 0.7*swell(x, 0, salt) + 0.22*swell(x*3.3, 9, salt))
		if cover := clamp(crest - altitude); cover > 0 {
			haze := s.skirts.Mix(s.zenith, 0.55)
			color, open = color.Mix(haze.Mix(shadow, ridge.depth+0.25*clamp(-altitude/14)), cover), false
		}
	}
	return color, open
}

// PaintDusk fills a canvas with an empty landscape, as a backdrop for titles.
func PaintDusk(c canvas.Canvas, display Display) {
	const dusk = world.TicksPerDay * 665 / 1000
	backdrop := skyAt(dusk, c.Height()-1, 0)
	backdrop.clouds, backdrop.stars = 0, 0.6
	var p picture
	p.reset(world.Rect{Max: world.Pt(c.Width()/TileWidth, c.Height()-1)})
	for i := range p.cells {
		backdrop.paint(&p.cells[i], i%p.width, i/p.width, display)
	}
	p.show(c, display)
}
