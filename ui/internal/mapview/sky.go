package mapview

import (
	"colony/ui/internal/canvas"
	"colony/world"
)

// skyColors is how the sky looks at one time of day.
type skyColors struct {
	at                        float32 // the fraction of the day that has passed
	name                      string
	zenithColor, horizonColor canvas.Color
	sunlight                  canvas.Color
	stars                     float32
}

var skyKeyframes = []skyColors{
	{0.00, "dawn", canvas.Hex(0x3f7cdc), canvas.Hex(0xffd8c8), canvas.Hex(0xffecd6), 0},
	{0.07, "morning", canvas.Hex(0x3f78be), canvas.Hex(0xa9cfe6), canvas.Hex(0xfffaeb), 0},
	{0.35, "afternoon", canvas.Hex(0x3a74c0), canvas.Hex(0x9fcbe8), canvas.Hex(0xfffff5), 0},
	{0.58, "evening", canvas.Hex(0x3f6cb0), canvas.Hex(0xc9cfc4), canvas.Hex(0xfff0d6), 0},
	{0.66, "dusk", canvas.Hex(0x2c2b62), canvas.Hex(0xe8794e), canvas.Hex(0xe0a68f), 0.3},
	{0.70, "night", canvas.Hex(0x0d1233), canvas.Hex(0x45335e), canvas.Hex(0x8f94b8), 0.8},
	{0.75, "night", canvas.Hex(0x060a1e), canvas.Hex(0x19254a), canvas.Hex(0x8c94ab), 1},
	{0.96, "late night", canvas.Hex(0x060a1e), canvas.Hex(0x1d2850), canvas.Hex(0x8c94ab), 1},
}

// skyTick rounds a tick down to the one whose sky is shown. The sky changes in steps,
// because each change repaints every cell under it. Steps are short only at twilight.
func skyTick(tick int) int {
	const shortStep, longStep = 25, 150
	step := tick % world.TicksPerDay / longStep
	dawn := step < 1 || step >= 19
	dusk := step >= 12 && step < 15
	if dawn || dusk {
		return tick / shortStep * shortStep
	}
	return tick / longStep * longStep
}

// skyColorsAt interpolates between the keyframes on each side of a tick.
func skyColorsAt(tick int) skyColors {
	now := float32(tick%world.TicksPerDay) / world.TicksPerDay
	i := len(skyKeyframes) - 1
	for skyKeyframes[i].at > now {
		i--
	}
	from, to := skyKeyframes[i], skyKeyframes[(i+1)%len(skyKeyframes)]
	if to.at == 0 {
		to.at = 1
	}
	fraction := (now - from.at) / (to.at - from.at)
	return skyColors{
		at:           now,
		name:         from.name,
		stars:        lerp(from.stars, to.stars, fraction),
		zenithColor:  from.zenithColor.Mix(to.zenithColor, fraction),
		horizonColor: from.horizonColor.Mix(to.horizonColor, fraction),
		sunlight:     from.sunlight.Mix(to.sunlight, fraction),
	}
}

// TimeOfDay names the part of the day that a tick falls in.
func TimeOfDay(tick int) string { return skyColorsAt(tick).name }

// ridges are the hills behind the world, farthest first. Sizes are in pixels.
var ridges = []struct {
	height, width float32
	parallax      float32 // the fraction of the camera's movement that it follows
	darkness      float32 // how much darker than the sky it is
}{
	{height: 19, width: 21, parallax: 0.8, darkness: 0.24},
	{height: 10, width: 15, parallax: 0.55, darkness: 0.58},
}

// sky is the backdrop at one moment, from one place.
type sky struct {
	skyColors
	horizon int     // a row
	camera  float32 // a column
	drift   float32
	detail  float32 // how many pixels of the picture there are across one of its own
	clouds  float32 // 0 for none, 1 for the usual amount
	pale    bool    // for the light theme
}

func skyAt(tick, horizon int, camera float32) sky {
	const ticksToDriftOnePixel = 75
	tick = skyTick(tick)
	return sky{
		skyColors: skyColorsAt(tick),
		horizon:   horizon,
		camera:    camera,
		drift:     float32(tick / ticksToDriftOnePixel),
		clouds:    1,
		detail:    1,
	}
}

// paint fills a cell with sky.
func (s *sky) paint(c *cell, column, row int, display Display) {
	clearSky := true
	for half := range c.pixels {
		var open bool
		c.pixels[half], open = s.pixel(float32(column), float32((s.horizon+1-row)*2-half))
		clearSky = clearSky && open
	}
	// Stars are too far off to move with the camera.
	if clearSky {
		s.paintStar(c, whiteNoise(column-int(s.camera), row, saltStar), display)
	}
}

// paintStar draws a star in a cell whose random number is low enough.
func (s *sky) paintStar(c *cell, star float32, display Display) {
	if display.Shaded && star < 0.025*s.stars {
		glyph := display.pick("·", ".")
		if star < 0.003 {
			glyph = "+"
		}
		c.decorate(glyph, c.back().Mix(canvas.Hex(0xdfe6ff), s.stars*(0.9-star*24)))
	}
}

// pixel returns the colour at an altitude, and whether nothing hides the sky there.
func (s *sky) pixel(column, altitude float32) (color canvas.Color, open bool) {
	height := clamp01((altitude - 4) / 34)
	color = s.horizonColor.Mix(s.zenithColor, height*(2-height))
	open = true

	x := column - 0.9*s.camera - s.drift
	cloud := 0.7*smoothNoise(x/19, altitude/3.5, saltCloud) + 0.3*smoothNoise(x/6, altitude/2, saltCloud)
	if cover := clamp01((cloud-0.66)*7) * clamp01((altitude-12)/6) * s.clouds; cover > 0 {
		color = color.Mix(s.horizonColor.Mix(s.sunlight, 0.6-0.45*s.stars), 0.6*cover)
		open = false
	}

	shadow := s.zenithColor.Mix(canvas.Hex(0x1b3a50), 0.45).Scale(0.9 - 0.5*s.stars)
	for i, ridge := range ridges {
		x := (column - ridge.parallax*s.camera) / ridge.width
		salt := saltRidge + uint32(i)
		crest := ridge.height * (0.15 + 0.7*smoothNoise(x, 0, salt) + 0.22*smoothNoise(x*3.3, 9, salt))
		if cover := clamp01((crest - altitude) * s.detail); cover > 0 {
			haze := s.horizonColor.Mix(s.zenithColor, 0.55)
			color = color.Mix(haze.Mix(shadow, ridge.darkness+0.25*clamp01(-altitude/14)), cover)
			open = false
		}
	}
	return s.themed(color), open
}

// themed pales a colour of the sky for the light theme, which would otherwise turn its darks and lights about.
func (s *sky) themed(color canvas.Color) canvas.Color {
	if !s.pale {
		return color
	}
	haze := canvas.Hex(0xf4faff).Mix(canvas.Hex(0xd4dcff), s.stars)
	return color.Mix(haze, 0.55+0.2*s.stars)
}

// PaintDusk fills a canvas with an empty landscape, as a backdrop for titles.
func PaintDusk(c canvas.Canvas, display Display) {
	const dusk = world.TicksPerDay * 665 / 1000
	backdrop := skyAt(dusk, c.Height()-1, 0)
	backdrop.clouds = 0
	backdrop.stars = 0.6
	var p picture
	p.reset(world.Rect{Max: world.Pt(c.Width()/TileWidth, c.Height()-1)})
	for i := range p.cells {
		backdrop.paint(&p.cells[i], i%p.width, i/p.width, display)
	}
	p.show(c, display)
}
