package sim_test

import (
	"fmt"
	"slices"
	"strings"

	"colony/internal/sim/view"
	"colony/internal/tools/testgame"
	"colony/world"
)

const minute = 60 * world.TicksPerSecond

// senseJudge watches every dwarf as a player would, and fails a game in which one is foolish.
type senseJudge struct {
	*testgame.Game
	dwarves map[world.ID]*watchedDwarf
	foes    []view.Figure
	alarm   bool

	hits, flights int
}

// watchedDwarf is what the judge remembers of one dwarf.
type watchedDwarf struct {
	view.Creature
	at      world.Point
	history []string // its latest changes of action, for the message

	hitAt       int
	sawFoeAt    int
	firstHitAt  int
	hitsEndured int // since it last fought or moved
	enduredAt   world.Point

	stillAt    world.Point
	stillSince int
	foeHealth  map[world.ID]int // of those that it has fought since then, when it first did

	destination  *world.Point // of a move order
	disobeyedFor int
	alarmApplied bool // when that count began

	fled       *flight
	needySince int
}

// flight is a foe that a dwarf has got away from.
type flight struct {
	foe     world.ID
	tick    int
	escaped bool
	foeAt   world.Point // as far as the dwarf can know
}

func newSenseJudge(g *testgame.Game) *senseJudge {
	return &senseJudge{Game: g, dwarves: map[world.ID]*watchedDwarf{}}
}

func (j *senseJudge) noteCommand(line string) {
	var id world.ID
	var to world.Point
	if _, err := fmt.Sscanf(line, "move %d %d,%d", &id, &to.X, &to.Y); err == nil && j.dwarves[id] != nil {
		j.dwarves[id].destination = &to
	}
	// The player may send a dwarf back to a foe.
	if verb, _, _ := strings.Cut(line, " "); slices.Contains([]string{"move", "attack", "guard", "squad"}, verb) {
		for _, d := range j.dwarves {
			d.fled = nil
		}
	}
	if strings.HasPrefix(line, "alarm") {
		j.alarm = line == "alarm on"
	}
}

func (j *senseJudge) observe() {
	v := j.View()
	everywhere := world.Span(world.Point{}, world.Pt(95, 55))
	j.foes = slices.DeleteFunc(v.Figures(everywhere), func(f view.Figure) bool { return !f.Foe || f.Kind.Class != world.Creature })
	for _, now := range v.BriefColonists() {
		d := j.dwarves[now.ID]
		if d == nil {
			d = &watchedDwarf{Creature: now, hitAt: -minute, sawFoeAt: -minute, foeHealth: map[world.ID]int{}}
			j.dwarves[now.ID] = d
		}
		before := d.Creature
		if now.Action == "idle" && strings.HasPrefix(now.Doing, "deciding") {
			now.Action, now.Doing = before.Action, before.Doing // between two actions
		}
		d.Creature = now
		d.at = world.TileAt(now.Pos)
		if now.Doing != before.Doing {
			entry := fmt.Sprintf("%d %v %d%% %s", j.Tick(), d.at, now.Health, now.Doing)
			d.history = append(d.history[max(len(d.history)-14, 0):], entry)
		}
		if j.foeNear(d.at, world.SightRange+1) {
			d.sawFoeAt = j.Tick()
		}
		j.judgeHits(d, before.Health)
		j.judgeProgress(d, before.Doing)
		j.judgeObedience(d)
		j.judgeReturn(d, before.Action)
		if j.Tick()%50 == 0 {
			j.judgeNeeds(d)
		}
	}
}

func (j *senseJudge) blame(d *watchedDwarf, folly string) {
	reasoning, _ := j.View().Reasoning(d.ID)
	j.Failf("FOLLY: %s %s\n%s\n%s", d.Name, folly, reasoning.Text, strings.Join(d.history, "\n"))
}

// nearestFoe returns the foe that is nearest to a tile, if any is within a distance.
func (j *senseJudge) nearestFoe(p world.Point, within int) (nearest view.Figure, found bool) {
	for _, foe := range j.foes {
		if distance := world.TileAt(foe.Pos).Distance(p); distance <= within {
			nearest, found = foe, true
			within = distance - 1
		}
	}
	return nearest, found
}

func (j *senseJudge) foeNear(p world.Point, within int) bool {
	_, found := j.nearestFoe(p, within)
	return found
}

func (d *watchedDwarf) fights() bool { return d.Action == "attack" || d.Action == "lunge" }

// wary reports whether a foe has been near a dwarf lately enough to be worth hiding from.
func (d *watchedDwarf) wary(now int) bool { return now <= d.sawFoeAt+minute+minute/6 }

// judgeHits blames a dwarf who is hit again and again, and neither fights nor moves away.
func (j *senseJudge) judgeHits(d *watchedDwarf, healthBefore int) {
	const maxHits, leastBlow, timeToReact = 3, 2, 2 * world.TicksPerSecond
	if d.fights() || d.Action == "downed" || d.at.Distance(d.enduredAt) >= 2 || j.Tick() > d.hitAt+minute/4 {
		d.hitsEndured = 0
		d.enduredAt = d.at
	}
	if healthBefore-d.Health < leastBlow || !j.foeNear(d.at, 2*world.SightRange) || j.View().BriefTile(d.at).Fill.Level > 0 {
		return
	}
	j.hits++
	if d.hitsEndured == 0 {
		d.firstHitAt = j.Tick()
	}
	d.hitsEndured++
	d.hitAt = j.Tick()
	if d.hitsEndured > maxHits && j.Tick() > d.firstHitAt+timeToReact && !j.helpless(d) {
		j.blame(d, "is hit again and again, and neither fights nor moves away")
	}
}

// helpless reports whether a dwarf can neither get to the nearest foe, nor any farther from it.
func (j *senseJudge) helpless(d *watchedDwarf) bool {
	foe, _ := j.nearestFoe(d.at, 2*world.SightRange)
	foeAt := world.TileAt(foe.Pos)
	reach, _ := j.View().Reach(d.ID)
	return !slices.ContainsFunc(reach, func(p world.Point) bool {
		return p.Distance(foeAt) <= 1 || p.Distance(foeAt) >= d.at.Distance(foeAt)+2
	})
}

// judgeProgress blames a dwarf who keeps to one action in one place for a minute, unless
// staying there is the point of it.
func (j *senseJudge) judgeProgress(d *watchedDwarf, doingBefore string) {
	stays := d.Action == "idle" || d.Action == "downed" || d.Action == "sleep" && !strings.Contains(d.Doing, "going") ||
		d.Doing == "on guard" || d.Doing == "staying home for the alarm"
	hides := d.Action == "flee" && d.wary(j.Tick())
	sameKind := d.Doing == doingBefore || d.fights()
	if stays || hides || !sameKind || d.at.Distance(d.stillAt) > 2 || j.wearsFoeDown(d) {
		clear(d.foeHealth)
		d.stillAt = d.at
		d.stillSince = j.Tick()
	}
	if j.Tick() > d.stillSince+minute {
		j.blame(d, "has been "+d.Doing+" for a minute, with no progress")
	}
}

// wearsFoeDown reports whether the foe nearest to a fighting dwarf has lost a fifth of its
// health, net of healing, since the dwarf last made progress.
func (j *senseJudge) wearsFoeDown(d *watchedDwarf) bool {
	const leastLoss = 20
	nearest, found := j.nearestFoe(d.at, world.SightRange)
	if !found || !d.fights() {
		return false
	}
	foe, _ := j.View().Creature(nearest.ID)
	if _, known := d.foeHealth[foe.ID]; !known {
		d.foeHealth[foe.ID] = foe.Health
	}
	return d.foeHealth[foe.ID]-foe.Health >= leastLoss
}

// lifeAtStake reports whether a dwarf has cause to put off an order.
func (j *senseJudge) lifeAtStake(d *watchedDwarf) bool {
	hitLately := j.Tick() < d.hitAt+6*world.TicksPerSecond
	flees := d.Action == "flee" && (hitLately || d.wary(j.Tick()))
	defends := d.fights() && (hitLately || j.foeNear(d.at, 2) && strings.HasPrefix(d.Doing, "cornered") || d.Health < 40 && j.foeNear(d.at, world.SightRange))
	return d.Action == "downed" || flees || defends || strings.HasPrefix(d.Doing, "starving") || j.fluidNear(d.at)
}

func (j *senseJudge) fluidNear(p world.Point) bool {
	return slices.ContainsFunc(j.View().Scene(p.Around(world.SightRange)).Cells, func(c view.Cell) bool { return c.Fill.Level > 0 })
}

// judgeObedience blames a dwarf who does something else for two seconds, when it has been
// ordered to move, or is far from home in an alarm.
func (j *senseJudge) judgeObedience(d *watchedDwarf) {
	const patience, farFromHome = 2 * world.TicksPerSecond, 26
	if d.destination != nil && d.at.Distance(*d.destination) <= 1 {
		d.destination = nil
	}
	order := ""
	switch {
	case d.Action == "move":
	case d.destination != nil:
		order = "move"
	case j.alarm && !d.Stranded && d.at.Distance(j.View().Overview().Home) > farFromHome:
		order = "alarm"
	}
	if order == "" {
		d.disobeyedFor = 0
		return
	}
	if d.disobeyedFor == 0 {
		d.alarmApplied = j.alarm && j.alarmApplies(d)
	}
	d.disobeyedFor++
	if d.disobeyedFor <= patience {
		return
	}
	d.disobeyedFor = 0
	if order == "move" {
		if route, _ := j.View().Route(d.ID, *d.destination); route == nil {
			d.destination = nil // the way has gone
			return
		}
	}
	if !j.lifeAtStake(d) && (order == "move" || d.alarmApplied && j.alarmApplies(d)) {
		j.blame(d, "disobeys the order to "+order+", though no life is at stake")
	}
}

// alarmApplies reports whether a dwarf has no post and no target.
func (j *senseJudge) alarmApplies(d *watchedDwarf) bool {
	reasoning, _ := j.View().Reasoning(d.ID)
	has := func(action string) bool {
		return slices.ContainsFunc(reasoning.Options, func(o view.Option) bool { return o.Action == action })
	}
	return has("shelter") && !has("attack")
}

// judgeReturn blames a dwarf who has got away from a foe, and within a minute walks up
// to it again on some errand.
func (j *senseJudge) judgeReturn(d *watchedDwarf, actionBefore string) {
	const clear, near = 7, 2
	if d.Action == "flee" && actionBefore != "flee" {
		if foe, found := j.nearestFoe(d.at, world.SightRange); found {
			d.fled = &flight{foe: foe.ID, tick: j.Tick()}
			j.flights++
		}
	}
	if d.fled == nil {
		return
	}
	i := slices.IndexFunc(j.foes, func(f view.Figure) bool { return f.ID == d.fled.foe })
	if i < 0 || j.Tick() > d.fled.tick+minute {
		d.fled = nil
		return
	}
	foeAt := world.TileAt(j.foes[i].Pos)
	onErrand := !d.fights() && d.Action != "flee" && d.Action != "downed" && !strings.HasPrefix(d.Doing, "following an order") && !strings.HasPrefix(d.Doing, "starving")
	if !onErrand {
		d.fled.escaped = false
		d.fled.foeAt = foeAt
	} else if foeAt.Distance(d.at) >= clear {
		d.fled.escaped = true
		if j.inOpenView(d.at, foeAt) {
			d.fled.foeAt = foeAt
		}
	}
	if d.fled.escaped && foeAt.Distance(d.at) <= near && foeAt.Distance(d.fled.foeAt) <= 2 && j.inOpenView(d.at, foeAt) {
		j.blame(d, "has walked back to the "+j.foes[i].Kind.Label+" that it fled")
	}
}

func (j *senseJudge) inOpenView(a, b world.Point) bool {
	solid := func(c view.Cell) bool { return c.Tile != nil && c.Tile.Solid }
	return !slices.ContainsFunc(j.View().Scene(world.Span(a, b)).Cells, solid)
}

// judgeNeeds blames a dwarf whose hunger or thirst has been dire for half a minute, with
// no foe about and relief in reach. During the alarm, only relief at home counts.
func (j *senseJudge) judgeNeeds(d *watchedDwarf) {
	const dire, farFromFoes, atHome = 95, 30, 12
	described, _ := j.View().Creature(d.ID)
	relief := map[string]string{"hunger": "food", "thirst": "drink"}
	i := slices.IndexFunc(described.Needs, func(n view.Level) bool { return n.Value >= dire && relief[n.Name] != "" })
	seeksRelief := d.Action == "eat" || d.Action == "drink"
	if i < 0 || seeksRelief || d.Action == "downed" || d.Stranded || j.foeNear(d.at, farFromFoes) {
		d.needySince = j.Tick()
	}
	if j.Tick() <= d.needySince+minute/2 {
		return
	}
	need := described.Needs[i].Name
	home := j.View().Overview().Home
	for _, item := range j.Wait(0).Items {
		kind, _ := j.Catalog().Kind(item.Kind)
		at := pointOf(item.Tile)
		if !kind.Is(relief[need]) || item.Holder != 0 || j.foeNear(at, farFromFoes) || at.Distance(home) > atHome {
			continue
		}
		if route, _ := j.View().Route(d.ID, at); route != nil && j.View().Access(at.Around(0), 0)[at] == view.ThereAndBack {
			j.blame(d, fmt.Sprintf("has dire %s, with relief at %v", need, at))
		}
	}
}
