package sim_test

import (
	"flag"
	"fmt"
	"math"
	"reflect"
	"runtime/debug"
	"testing"

	"colony/internal/record"
	"colony/internal/sim"
	"colony/internal/sim/command"
	"colony/internal/tools/testgame"
	"colony/saves"
	"colony/world"
)

var everyValue = flag.Bool("absurd.all", false, "spoil every value of a save in every way, not a sample")

// spoiler is one absurd change to a record.
type spoiler struct {
	what  string
	apply func()
}

// spoilers lists, in a fixed order, the ways to spoil each value within v.
func spoilers(path string, v reflect.Value) (all []spoiler) {
	add := func(how string, apply func()) { all = append(all, spoiler{path + " " + how, apply}) }
	switch {
	case v.CanInt():
		for _, n := range []int64{math.MinInt32, -1, 0, 77, math.MaxInt32} {
			add(fmt.Sprint("= ", n), func() { v.SetInt(n) })
		}
	case v.CanUint():
		for _, n := range []uint64{0, 1, 5, 9, math.MaxUint64} {
			add(fmt.Sprint("= ", n), func() { v.SetUint(n) })
		}
	case v.Kind() == reflect.Bool:
		add("flipped", func() { v.SetBool(!v.Bool()) })
	case v.Kind() == reflect.String:
		for _, s := range []string{"", "wood", "dwarf", "lift", "walk"} {
			add("= "+s, func() { v.SetString(s) })
		}
	case v.Kind() == reflect.Pointer && !v.IsNil():
		add("= nil", v.SetZero)
		all = append(all, spoilers(path, v.Elem())...)
	case v.Kind() == reflect.Struct:
		for field, value := range v.Fields() {
			if field.IsExported() {
				all = append(all, spoilers(path+"."+field.Name, value)...)
			}
		}
	case v.Kind() == reflect.Slice && v.Len() > 0:
		add("emptied", v.SetZero)
		add("doubled", func() { v.Set(reflect.AppendSlice(v, v)) })
		const longest = 12
		for i := range min(v.Len(), longest) {
			all = append(all, spoilers(fmt.Sprintf("%s[%d]", path, i), v.Index(i))...)
		}
	}
	return all
}

// spoilEach opens the file with one value of a section spoiled at a time.
func spoilEach[T any](t *testing.T, file saves.File, name string) {
	t.Run(name, func(t *testing.T) {
		t.Parallel()
		count := 0
		withSection(t, file, name, func(rec *T) { count = len(spoilers(name, reflect.ValueOf(rec).Elem())) })
		sampleSize := testgame.Size(2, 15)
		stride := 1
		if !*everyValue {
			stride += count / sampleSize
		}
		for i := testgame.Size(stride/2, 0); i < count; i += stride {
			var s spoiler
			spoiled := withSection(t, file, name, func(rec *T) {
				s = spoilers(name, reflect.ValueOf(rec).Elem())[i]
				s.apply()
			})
			if fault := crashOf(spoiled); fault != "" {
				t.Errorf("with %s: %s", s.what, fault)
			}
		}
	})
}

// crashOf plays a save if it opens, and returns the panic that this causes, if any.
func crashOf(file saves.File) (fault string) {
	defer func() {
		if cause := recover(); cause != nil {
			fault = fmt.Sprintf("%v\n%s", cause, debug.Stack())
		}
	}()
	g, err := sim.Open(file, sim.Options{})
	for round := 0; err == nil && round < 2; round++ {
		if broken := g.Check(); broken != nil && round == 0 {
			return "it loads, and breaks an invariant: " + broken.Error()
		}
		for _, line := range []string{"undo", "undo"} {
			parsed, _ := command.Parse(line)
			_, _ = g.Do(parsed)
		}
		g.View().Stocks()
		r := g.View().Report()
		g.View().Overview()
		g.View().Scene(world.Span(world.Pt(0, 0), world.Pt(30, 30)))
		for _, c := range r.Creatures {
			g.View().Reasoning(c.ID)
			g.View().Creature(c.ID)
			g.View().DebugScene(world.Span(world.Pt(0, 0), world.Pt(30, 30)), c.ID)
		}
		for range 20 {
			g.Step()
		}
		_, err = g.File()
	}
	return ""
}

func TestAnAbsurdSaveIsRefusedOrPlaysOn(t *testing.T) {
	file := fileOf(t, variedGame(t))
	if _, err := sim.Open(file, sim.Options{}); err != nil {
		t.Fatalf("the save is refused before it is spoiled: %v", err)
	}
	otherRules := file // so that the basis is used
	otherRules.Rules++
	spoilEach[record.Game](t, file, "game")
	spoilEach[record.Combat](t, file, "combat")
	spoilEach[record.Terrain](t, file, "terrain")
	spoilEach[record.World](t, file, "world")
	spoilEach[record.Physics](t, file, "physics")
	spoilEach[record.Travel](t, file, "travel")
	spoilEach[record.Minds](t, file, "minds")
	spoilEach[record.Orders](t, file, "orders")
	spoilEach[record.Life](t, file, "life")
	spoilEach[record.Story](t, file, "story")
	spoilEach[record.Basis](t, otherRules, "basis")
	spoilEach[record.Scripts](t, file, "scripts")
}
