package worldgen

import "slices"

// FittedTo returns an addition as it applies in one of some worlds, since it may have been
// written for another of them. What lies in a layer that only the others have is left out,
// and its sites can use the letters of their keys.
func (a Addition) FittedTo(spec Spec, worlds []Spec) Addition {
	var key []Symbol
	for _, other := range worlds {
		key = slices.Concat(key, other.Key)
	}
	isForeign := func(layer string) bool {
		has := func(s Spec) bool { return slices.ContainsFunc(s.Layers, func(l Layer) bool { return l.Tile == layer }) }
		return !has(spec) && slices.ContainsFunc(worlds, has)
	}
	fit := func(f Features) Features {
		f.Patches = slices.DeleteFunc(slices.Clone(f.Patches), func(p Patch) bool { return isForeign(p.Layer) })
		f.Veins = slices.DeleteFunc(slices.Clone(f.Veins), func(v Vein) bool { return isForeign(v.Layer) })
		f.Pools = slices.DeleteFunc(slices.Clone(f.Pools), func(p Pool) bool { return isForeign(p.Layer) })
		f.Plants = slices.DeleteFunc(slices.Clone(f.Plants), func(p Plant) bool { return isForeign(p.Layer) })
		f.Sites = slices.DeleteFunc(slices.Clone(f.Sites), func(s Site) bool { return isForeign(s.Layer) })
		for i := range f.Sites {
			f.Sites[i].spareKey = key
		}
		return f
	}
	a.Features = fit(a.Features)
	a.Twists = slices.Clone(a.Twists)
	for i := range a.Twists {
		a.Twists[i].Features = fit(a.Twists[i].Features)
	}
	return a
}
