package worldgen

import (
	"slices"

	"colony/world"
)

// placeGroups builds one site of each group in each layer. It comes before the other sites take the room.
func (g *generator) placeGroups() {
	var drawnMaps []string
	waiting := slices.DeleteFunc(slices.Clone(g.spec.Sites), func(s Site) bool { return s.Group == "" })
	for draw := 0; len(waiting) > 0; draw++ {
		first := waiting[0]
		isRival := func(s Site) bool { return s.Group == first.Group && s.Layer == first.Layer }
		rivals := slices.DeleteFunc(slices.Clone(waiting), func(s Site) bool { return !isRival(s) })
		waiting = slices.DeleteFunc(waiting, isRival)

		unused := slices.DeleteFunc(slices.Clone(rivals), func(s Site) bool { return slices.Contains(drawnMaps, s.Map) })
		if len(unused) > 0 {
			rivals = unused
		}
		dice := g.dice("group", draw)
		site := rivals[dice.Below(len(rivals))]
		drawnMaps = append(drawnMaps, site.Map)
		g.newSiteBuilder(site, dice).buildInMiddle()
	}
}

// buildInMiddle builds a site in the middle half of its layer, unless it fits nowhere there.
func (b *siteBuilder) buildInMiddle() {
	g := b.gen
	t := g.terrain
	layer := g.layerIndex(b.site.Layer)
	var plots []world.Rect
	for centre := range world.Span(world.Pt(t.width()/4, 0), world.Pt(t.width()*3/4, t.height()-1)).Points() {
		plot := b.plotAt(centre.Shift(-b.size.X/2, -b.size.Y/2))
		if t.layer(centre) == layer && b.fits(plot) && !g.touchesSafeZone(plot) {
			plots = append(plots, plot)
		}
	}
	if len(plots) > 0 {
		b.build(plots[b.dice.Below(len(plots))])
	}
}
