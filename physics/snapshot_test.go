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

func TestBodiesRestoredOnEveryTickMatchTheirTwins(t *testing.T) {
	original := testworld.New(testworld.Hall(12, 12))
	original.PutLink("lift", pt(2, 9), pt(6, 4))
	original.Put("rock", pt(2, 3))
	original.Put("plate", pt(9, 11))
	original.Put("dwarf", pt(9, 11))
	original.Put("dart", pt(9, 0))
	original.Physics.Push(original.Put("ball", pt(5, 5)), vec(40, -25))
	twin := original.Reload()
	for tick := range 80 {
		original.Run(1)
		twin.Run(1)
		twin = twin.Reload()
		if !reflect.DeepEqual(twin.Snapshot(), original.Snapshot()) {
			t.Fatalf("on tick %d the twin is\n%+v, not\n%+v",
				tick, twin.Physics.Snapshot(), original.Physics.Snapshot())
		}
	}
}

func TestRestoreRefusesImpossibleBodies(t *testing.T) {
	for want, corrupt := range map[string]func(*record.Physics){
		"has no body":      func(p *record.Physics) { p.Bodies[0].ID = 99 },
		"impossible speed": func(p *record.Physics) { p.Bodies[0].Velocity.X = int32(fixed.Max) },
		"or deck":          func(p *record.Physics) { p.Bodies[0].Carrier = p.Bodies[0].ID },
		"rests on nothing": func(p *record.Physics) { p.Bodies[0].Awake = false },
		"lost a body":      func(p *record.Physics) { p.Contacts = [][2]uint64{{1, 99}} },
	} {
		g := testworld.New(". .")
		g.Put("rock", pt(0, 0))
		saved := g.Physics.Snapshot()
		corrupt(&saved)
		if err := g.Physics.Restore(saved); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestNewRefusesBadDefinitions(t *testing.T) {
	for want, corrupt := range map[string]func(*physics.Options){
		"gravity 0":            func(o *physics.Options) { o.Gravity = 0 },
		"iron":                 func(o *physics.Options) { o.Bodies["rock"] = physics.BodySpec{Material: "irn"} },
		"larger than one tile": func(o *physics.Options) { o.Bodies["rock"] = physics.BodySpec{Width: fixed.Int(2)} },
		"both kinematic and a trigger": func(o *physics.Options) {
			o.Bodies["rock"] = physics.BodySpec{Kinematic: true, Trigger: true}
		},
	} {
		options := testworld.Physics(testworld.Draw("."), physics.DefaultGravity)
		corrupt(&options)
		if _, err := physics.New(options); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
