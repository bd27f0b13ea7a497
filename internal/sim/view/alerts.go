package view

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"colony/internal/game/story"
	"colony/internal/lua/script"
	"colony/internal/sim/system"
	"colony/internal/text"
	"colony/orders"
	"colony/world"
)

// Alert is a problem that lasts until it is put right.
type Alert struct {
	Kind string
	Text string
	At   world.Point
	Who  world.ID // the creature to follow there, if any
	Hint string   // what to do, if a mod has said
	Good bool     // it is news, and no problem

	plain bool // it is neither good news nor urgent
}

// QuestionAlert is the kind of the alert that each open question has.
const QuestionAlert = "question"

// blockages are the ways in which a mark can be stuck for good, in the order of their alerts.
var blockages = [...]struct {
	blocked orders.Blocked
	phrase  string
}{
	{orders.NoMaterial, "short of materials"},
	{orders.WouldTrap, "not safe to do"},
	{orders.Unreachable, "out of reach"},
}

// Minor reports whether an alert is only of work that is held up.
func (a Alert) Minor() bool {
	return a.OfOrders() || a.Kind == "stalled" || a.Kind == "overflow" || a.plain
}

// OfOrders reports whether an alert is about marks, the first of which is at its place.
func (a Alert) OfOrders() bool {
	for _, b := range blockages {
		if a.Kind == string(b.blocked) {
			return true
		}
	}
	return false
}

// urgentAlerts change from tick to tick and cost little, so they are never cached.
// They come before the lasting ones.
func urgentAlerts(s *system.Set) []Alert {
	return slices.Concat(perilAlerts(s), downedAlerts(s), caveInAlerts(s), defenceAlerts(s), questionAlerts(s), storyAlerts(s), modAlerts(s, false))
}

// lastingAlerts lists the other problems, the gravest first. It examines one mark in every stride.
func lastingAlerts(s *system.Set, inquiry *orders.Inquiry, stride int) []Alert {
	return slices.Concat(
		strandedAlerts(s),
		distressAlerts(s),
		shortageAlerts(s, inquiry),
		scriptAlerts(s),
		modAlerts(s, true),
		wishAlerts(s),
		productionAlerts(s, inquiry),
		blockedAlerts(s, inquiry, stride),
	)
}

// alertAbout returns an alert at a creature, with a text that follows its name.
func alertAbout(w *world.World, id world.ID, kind, predicate string) Alert {
	return Alert{Kind: kind, Text: w.Subject(id) + " " + predicate, At: w.Place(id)}
}

// perilAlerts names each colonist who is badly hurt, and has not got away.
func perilAlerts(s *system.Set) (alerts []Alert) {
	for id := range s.Orders.Colonists() {
		if s.Life.Health(id) >= badlyHurtBelow || s.Life.Downed(id) {
			continue
		}
		if peril := perilOf(s, id); peril != "" {
			alert := alertAbout(s.World, id, "peril", "is badly hurt and "+peril)
			alert.Who = id
			alerts = append(alerts, alert)
		}
	}
	return alerts
}

// perilOf returns "" for a creature that no foe is pressing.
func perilOf(s *system.Set, id world.ID) string {
	const lingerTicks, near = 4 * world.TicksPerSecond, 6
	w := s.World
	_, taken := s.Combat.Blows(id)
	if taken != nil && w.Tick() < taken.Tick+lingerTicks && w.Alive(taken.Attacker.ID) {
		return "under attack"
	}
	foe := s.Combat.Foe(id)
	runs := s.Walkers.Walks(id) && len(s.Walkers.Ahead(id)) > 0
	if foe != 0 && !runs && w.Place(foe).Distance(w.Place(id)) <= near {
		return "cornered"
	}
	return ""
}

func downedAlerts(s *system.Set) (alerts []Alert) {
	for id := range s.Orders.Colonists() {
		if s.Life.Downed(id) {
			alerts = append(alerts, alertAbout(s.World, id, "downed", "is down"))
		}
	}
	return alerts
}

func defenceAlerts(s *system.Set) (alerts []Alert) {
	inSight := s.Combat.Threats()
	atHome := slices.DeleteFunc(s.Combat.FoesOnMap(), func(id world.ID) bool {
		return !s.Combat.HostileToColony(id) || !isAtHome(s, id) || slices.Contains(inSight, id)
	})
	alerts = slices.Concat(foeAlerts(s.World, inSight, "in sight"), foeAlerts(s.World, atHome, "near the hearth"))
	if s.Combat.Alarm() {
		alerts = append(alerts, Alert{Kind: "alarm", Text: "The alarm is on", At: home(s)})
	}
	if allOnGuard(s) {
		post := s.Combat.GuardPosts()[0].Area
		alerts = append(alerts, Alert{Kind: "guard", Text: "Everyone is on guard, so no work is done", At: post.Min})
	}
	return alerts
}

// Threatened reports whether foes are in sight or on their way. One that has appeared since the
// last tick counts too, though nobody has yet looked at it.
func (r Reader) Threatened() bool {
	s := r.systems
	inView := func(foe world.ID) bool { return s.Combat.HostileToColony(foe) && isInView(s, s.World.Place(foe)) }
	ofFoes := func(warning story.Warning) bool { return !warning.Harmless }
	return len(s.Combat.Threats()) > 0 || slices.ContainsFunc(s.Story.Warnings(), ofFoes) ||
		len(s.Story.Announcements()) > 0 || slices.ContainsFunc(s.Combat.FoesOnMap(), inView)
}

// isInView reports whether some colonist is placed to see a tile.
func isInView(s *system.Set, p world.Point) bool {
	for id := range s.Orders.Colonists() {
		if here := s.World.Place(id); here.Distance(p) <= world.SightRange && world.ClearLine(s.World, here, p) {
			return true
		}
	}
	return false
}

// foeAlerts returns one alert for some foes, at the first of them, or none if there are none.
func foeAlerts(w *world.World, foes []world.ID, where string) []Alert {
	switch len(foes) {
	case 0:
		return nil
	case 1:
		return []Alert{alertAbout(w, foes[0], "foe", "is "+where)}
	}
	return []Alert{{Kind: "foe", Text: fmt.Sprintf("%d foes are %s", len(foes), where), At: w.Place(foes[0])}}
}

// isAtHome reports whether a creature is near a hearth, and not just beyond the rock from it:
// it is in line with the hearth, or could be there in a few seconds.
func isAtHome(s *system.Set, id world.ID) bool {
	const maxTicks = 6 * world.TicksPerSecond
	here := s.World.Place(id)
	for _, hearth := range s.Orders.Homes() {
		if hearth.Distance(here) > world.SightRange {
			continue
		}
		if world.ClearLine(s.World, hearth, here) {
			return true
		}
		_, cost, found := s.Walkers.View(id).Route(s.Walkers.Whereabouts(id), hearth, nil)
		if found && cost.Ticks() <= maxTicks {
			return true
		}
	}
	return false
}

// allOnGuard is false for a colony with no settlers.
func allOnGuard(s *system.Set) (all bool) {
	for id := range s.Orders.Colonists() {
		if !s.Story.IsSettler(id) {
			continue
		}
		if !s.Combat.OnGuard(id) {
			return false
		}
		all = true
	}
	return all
}

func storyAlerts(s *system.Set) (alerts []Alert) {
	for _, warning := range s.Story.Warnings() {
		alerts = append(alerts, Alert{Kind: warning.Kind, Text: text.Clean(warning.Text), At: warning.At, Good: warning.Harmless})
	}
	return alerts
}

func strandedAlerts(s *system.Set) (alerts []Alert) {
	for id := range s.Orders.Colonists() {
		if s.Orders.Stranded(id) {
			alerts = append(alerts, alertAbout(s.World, id, "stranded", "cannot get home"))
		}
	}
	return alerts
}

// distressAlerts names each colonist who is in distress. It also names the first
// who is so because what would save it lies where there is no way back.
func distressAlerts(s *system.Set) (alerts []Alert) {
	w := s.World
	searchBudget := 8 // each search may cover the map
	for id := range s.Orders.Colonists() {
		distress := s.Life.Distress(id)
		if distress == "" {
			continue
		}
		alerts = append(alerts, alertAbout(w, id, "plight", "is "+distress))
		if searchBudget == 0 || !s.Life.HasCriticalNeed(id) {
			continue
		}
		searchBudget--
		if relief := s.Life.UnsafeRelief(id); relief != 0 {
			message := fmt.Sprintf("%s could not get back from the %s", w.Subject(id), w.Kind(relief).Plural)
			alerts = append(alerts, Alert{Kind: "no_way_back", Text: message, At: w.Place(relief)})
			searchBudget = 0
		}
	}
	return alerts
}

// wishAlerts has one alert, for the overdue wish that will be given up first.
func wishAlerts(s *system.Set) (alerts []Alert) {
	soonest := math.MaxInt
	for id := range s.Orders.Colonists() {
		wish, ticksLeft := s.Life.OverdueWish(id)
		if wish == nil || ticksLeft >= soonest {
			continue
		}
		soonest = ticksLeft
		alert := alertAbout(s.World, id, "wish", "longs for "+text.Clean(wish.Text))
		alert.Hint = text.Clean(wish.Hint)
		alert.plain = true
		alerts = []Alert{alert}
	}
	return alerts
}

func shortageAlerts(s *system.Set, inquiry *orders.Inquiry) (alerts []Alert) {
	for _, tally := range s.Scripts.Rules.Tallies {
		if tally.Alert != "" && s.Life.NeedsEnabled && runningOut(s, tally, inquiry) {
			alerts = append(alerts, Alert{Kind: "shortage", Text: text.Clean(tally.Alert), At: home(s)})
		}
	}
	return alerts
}

// runningOut reports whether there is less than one of something for each settler,
// and no more is on its way. A stock that is being refilled would cross any
// threshold again and again, and its alert would flicker.
func runningOut(s *system.Set, tally script.Tally, inquiry *orders.Inquiry) bool {
	if total(s, tally, inquiry) >= population(s) {
		return false
	}
	return !slices.ContainsFunc(s.World.Catalog().Kinds(), func(kind *world.Kind) bool {
		return kind.Class == world.Item && kind.Is(tally.Counts) && inquiry.Gathering(kind)
	})
}

func scriptAlerts(s *system.Set) (alerts []Alert) {
	for _, failure := range s.Scripts.Failures() {
		alerts = append(alerts, Alert{Kind: "script", Text: failure, At: home(s)})
	}
	return alerts
}

func productionAlerts(s *system.Set, inquiry *orders.Inquiry) (alerts []Alert) {
	for _, order := range s.Orders.Standing() {
		why, stuck := inquiry.WhyStanding(order)
		alert := Alert{Kind: "stalled", Text: why, At: home(s)}
		if stuck && !slices.Contains(alerts, alert) {
			alerts = append(alerts, alert)
		}
	}
	if item := inquiry.Overflow(); item != 0 {
		message := "No stockpile has room for " + s.World.Kind(item).Plural
		alerts = append(alerts, Alert{Kind: "overflow", Text: message, At: s.World.Place(item)})
	}
	return alerts
}

// blockedAlerts has one alert for each of the blockages that some mark has.
func blockedAlerts(s *system.Set, inquiry *orders.Inquiry, stride int) (alerts []Alert) {
	var stuck [len(blockages)][]world.Point
	for at := range sampleMarks(s, stride) {
		blocked := inquiry.Blocked(at)
		for i, b := range blockages {
			if blocked == b.blocked && inquiry.Stuck(at) {
				stuck[i] = append(stuck[i], at)
			}
		}
	}
	for i, b := range blockages {
		if marks := stuck[i]; len(marks) > 0 {
			alerts = append(alerts, Alert{Kind: string(b.blocked), Text: ordersAre(len(marks), stride) + b.phrase, At: marks[0]})
		}
	}
	return alerts
}

// ordersAre begins a sentence about the marks that a sample stands for.
func ordersAre(sampled, stride int) string {
	switch {
	case stride > 1:
		return fmt.Sprintf("About %d orders are ", sampled*stride)
	case sampled == 1:
		return "An order is "
	}
	return fmt.Sprintf("%d orders are ", sampled)
}

func questionAlerts(s *system.Set) (alerts []Alert) {
	for _, q := range s.Questions.Open() {
		message := "Answer in " + timeUntil(s, q.Expires) + ": " + cmp.Or(q.Title, q.Text)
		alerts = append(alerts, Alert{Kind: QuestionAlert, Text: message, At: s.Questions.Place(q)})
	}
	return alerts
}

// modAlerts lists the alerts that scripts have raised: those with the plain tone, or else the others.
func modAlerts(s *system.Set, plain bool) (alerts []Alert) {
	for _, a := range s.Scripts.Alerts() {
		if (a.Tone == world.Plain) == plain {
			message := strings.ReplaceAll(a.Text, "{time}", timeUntil(s, a.Until))
			alerts = append(alerts, Alert{Kind: "mod", Text: message, At: a.At, Hint: a.Hint, Good: a.Tone == world.Good, plain: plain})
		}
	}
	return alerts
}

func timeUntil(s *system.Set, tick int) string {
	return text.Duration(max(0, tick-s.World.Tick()) / world.TicksPerSecond)
}

// caveInAlerts returns one alert for the ground in sight that is about to fall, or none.
func caveInAlerts(s *system.Set) []Alert {
	for _, crack := range s.CaveIns.Cracks() {
		if s.World.Seen(crack.At) {
			return []Alert{{Kind: "cave_in", Text: "The " + s.World.Tile(crack.At).Label + " is about to fall", At: crack.At}}
		}
	}
	return nil
}
