package physics_test

import (
	"reflect"
	"strings"
	"testing"

	"colony/internal/record"
	"colony/internal/tools/testworld"
	"colony/physics"
	"colony/world/fixed"
)

func TestBodiesRestoredOnEveryTickGoOnAsTheirTwinsDo(t *testing.T) {
	straight := testworld.New(testworld.Hall(12, 12))
	straight.PutLink("lift", pt(2, 9), pt(6, 4))
	straight.Put("rock", pt(2, 3))
	straight.Put("plate", pt(9, 11))
	straight.Put("dwarf", pt(9, 11))
	straight.Put("dart", pt(9, 0))
	straight.Physics.Push(straight.Put("ball", pt(5, 5)), vec(40, -25))
	twin := straight.Reload()
	for tick := range 80 {
		straight.Run(1)
		twin.Run(1)
		twin = twin.Reload()
		if !reflect.DeepEqual(twin.Snapshot(), straight.Snapshot()) {
			t.Fatalf("on tick %d the twin is\n%+v, not\n%+v", tick, twin.Physics.Snapshot(), straight.Physics.Snapshot())
		}
	}
}

func TestRestoreRefusesImpossibleBodies(t *testing.T) {
	for want, spoil := range map[string]func(*record.Physics){
		"has no body":      func(p *record.Physics) { p.Bodies[0].ID = 99 },
		"impossible speed": func(p *record.Physics) { p.Bodies[0].Velocity.X = int32(fixed.Max) },
		"or deck":          func(p *record.Physics) { p.Bodies[0].Carrier = p.Bodies[0].ID },
		"rests on nothing": func(p *record.Physics) { p.Bodies[0].Awake = false },
		"lost a body":      func(p *record.Physics) { p.Contacts = [][2]uint64{{1, 99}} },
	} {
		g := testworld.New(". .")
		g.Put("rock", pt(0, 0))
		saved := g.Physics.Snapshot()
		spoil(&saved)
		if err := g.Physics.Restore(saved); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestNewRefusesBadDefinitions(t *testing.T) {
	for want, spoil := range map[string]func(*physics.Options){
		"gravity 0":                    func(o *physics.Options) { o.Gravity = 0 },
		"iron":                         func(o *physics.Options) { o.Bodies["rock"] = physics.BodySpec{Material: "irn"} },
		"larger than one tile":         func(o *physics.Options) { o.Bodies["rock"] = physics.BodySpec{Width: fixed.Int(2)} },
		"both kinematic and a trigger": func(o *physics.Options) { o.Bodies["rock"] = physics.BodySpec{Kinematic: true, Trigger: true} },
	} {
		options := testworld.Physics(testworld.Draw("."), physics.DefaultGravity)
		spoil(&options)
		if _, err := physics.New(options); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
