package bench_test

import (
	"slices"
	"strings"
	"testing"

	"colony/internal/game/signal"
	"colony/internal/machinery"
	"colony/internal/sim"
	"colony/internal/tools/bench"
	"colony/internal/tools/testgame"
	"colony/world"
)

func newMine(name string, dwarves int) *bench.Colony {
	return must(bench.NewColonyIn(name, dwarves, sim.Options{}))
}

// work warms a colony up and measures it. It requires the dwarves to be busy, and none to be stranded.
func work(t *testing.T, c *bench.Colony, ticks int, afterTick func()) testgame.Report {
	t.Helper()
	if err := c.WarmUp(afterTick); err != nil {
		t.Fatal(err)
	}
	result := must(c.Measure(ticks, afterTick))
	if err := c.Check(); err != nil {
		t.Fatal(err)
	}
	r := testgame.Report{Report: c.View().Report()}
	if result.BusyPercent < 85 || result.TilesDug == 0 || result.GoodsHauled == 0 || r.Stranded() != "" {
		t.Errorf("%q is stranded, after\n%v", r.Stranded(), result)
	}
	return r
}

func TestMeasuringChangesNothing(t *testing.T) {
	t.Parallel()
	measured, plain := newMine(bench.Standard, 50), newMine(bench.Standard, 50)
	r := must(measured.Measure(400, func() {}))
	for range 400 {
		advance(t, plain)
	}
	if r.Hash != must(plain.Hash()) || min(r.TilesDug, r.GoodsHauled, r.LoadsHauled, r.BatchesCrafted) == 0 {
		t.Errorf("the hash should be %s, and every count above zero, in\n%v", must(plain.Hash()), r)
	}
}

func TestAnUnknownMineIsRefused(t *testing.T) {
	_, err := bench.NewColonyIn("grapple", 10, sim.Options{})
	if err == nil || !strings.Contains(err.Error(), `did you mean "grapples"`) {
		t.Errorf("the error is %v", err)
	}
}

func TestHungryDwarvesSetOutForFarFood(t *testing.T) {
	t.Parallel()
	const dwarves, far = 300, 40
	c := newMine(bench.FarFood, dwarves)
	larder := world.Pt(27, 2)
	r := work(t, c, 150, func() {})
	for _, item := range r.Items {
		if must(c.Catalog().Kind(item.Kind)).Is("food") && larder.Distance(world.Pt(item.Tile[0], item.Tile[1])) > far {
			t.Errorf("there is %s at %v", item.Kind, item.Tile)
		}
	}
	distant, hungry := 0, 0
	for _, creature := range r.Creatures {
		if larder.Distance(world.Pt(creature.Tile[0], creature.Tile[1])) > far {
			distant++
			if creature.Action == "eat" {
				hungry++
			}
		}
	}
	if distant < dwarves/2 || hungry < dwarves/20 {
		t.Errorf("%d are far from the food, and %d of those are on their way to it", distant, hungry)
	}
}

func TestEveryDwarfWearsAGrapple(t *testing.T) {
	t.Parallel()
	c := newMine(bench.Grapples, 30)
	work(t, c, 40, func() {})
	w, wearers := c.World(), 0
	for id := range w.All(world.Creature) {
		if slices.ContainsFunc(w.Held(id), func(item world.ID) bool { return w.Worn(item) && w.Kind(item).Is("grapple") }) {
			wearers++
		}
	}
	if wearers != 30 {
		t.Errorf("%d wear one", wearers)
	}
}

func TestOneShaftJoinsTheRowsOfDistricts(t *testing.T) {
	t.Parallel()
	const lastRowOfFirstDistrict = 19
	c := newMine(bench.SingleShaft, 200)
	r := work(t, c, 40, func() {})
	if floor := r.Map[lastRowOfFirstDistrict]; strings.Count(floor, "H") != 1 || strings.Contains(floor, ".") {
		t.Errorf("between the rows is %s", floor)
	}
	secondRowsHall := world.Pt(15, lastRowOfFirstDistrict+2)
	if route := must(c.View().Route(c.View().Colonists()[0].ID, secondRowsHall)); route == nil {
		t.Error("there is no way from the first row to the second")
	}
}

func TestEveryDistrictsMachinesWork(t *testing.T) {
	t.Parallel()
	const districts = 2
	c := newMine(bench.Machines, districts*50)
	w := c.World()
	worked := map[world.ID]bool{}
	advance(t, c) // a gate announces itself when it is wired
	for _, kind := range []world.EventKind{machinery.Delivered, machinery.Turned, signal.Switched} {
		w.On(kind, func(e world.Event) { worked[e.Who] = true })
	}
	r := work(t, c, 400, func() {})
	working := map[string]int{}
	for _, b := range r.Buildings {
		if worked[b.ID] {
			working[b.Kind]++
		}
	}
	// Only foes press plates, and they raid one district in ten.
	for kind, least := range map[string]int{
		"chute": districts, "hoist": districts, "pump": 4 * districts,
		"float": 4 * districts, "tripwire": 4 * districts, "gate": 8 * districts, "plate": 1,
	} {
		if working[kind] < least {
			t.Errorf("%d of kind %s worked, and %d should have", working[kind], kind, least)
		}
	}
	if wires, failures := len(c.View().Wires()), c.ScriptFailures(); wires != 12*districts || len(failures) > 0 {
		t.Errorf("there are %d wires, and the scripts failed with %q", wires, failures)
	}
}

func TestThoseWhoAreTooFarToSearchForFoodStillSetOutForIt(t *testing.T) {
	t.Parallel()
	const dwarves, far = 1000, 200
	r := work(t, newMine(bench.FarFood, dwarves), 150, func() {})
	onTheirWay := 0
	for _, creature := range r.Creatures {
		if creature.Tile[0] > far && creature.Action == "eat" {
			onTheirWay++
		}
	}
	if onTheirWay == 0 {
		t.Error("nobody at the far end is going to eat")
	}
}
