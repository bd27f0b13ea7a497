package story

import (
	"cmp"
	"fmt"
	"slices"

	"colony/ai"
	"colony/internal/text"
	"colony/world"
	"colony/world/fixed"
)

// Warning is a danger that the colony has been told of.
type Warning struct {
	Kind, Text string
	At         world.Point
	Harmless   bool // it is of an event that brings no foes
}

// Warnings lists the state of the siege, the raids in progress, and the events that are on their way.
func (s *Story) Warnings() (warnings []Warning) {
	if !s.running() {
		return nil
	}
	if f := &s.forge; f.lit {
		message := fmt.Sprintf("%s at %d%%", f.shortName(), f.percentLeft())
		if f.spec.Hold > 0 {
			message += ". Hold it for " + s.timeUntil(f.heldAt())
		}
		warnings = append(warnings, Warning{Kind: "siege", Text: message, At: f.middle()})
	}
	for i := range s.raids {
		if warning, alive := s.raidWarning(&s.raids[i]); alive {
			warnings = append(warnings, warning)
		}
	}
	for _, v := range s.coming() {
		if v.event.Alert != "" {
			message := s.fillInSide(v.event.Alert, v.origin) + " in " + s.timeUntil(v.dueAt)
			warnings = append(warnings, Warning{Kind: "coming", Text: message, At: v.origin, Harmless: !v.event.bringsFoes()})
		}
	}
	return warnings
}

// bindRaidDue returns an input that is 1 from some ticks before foes that have been
// announced arrive, until some ticks after.
func (s *Story) bindRaidDue(args *ai.Binder) ai.Input {
	args.Pure()
	ticks := args.Int("ticks", 600, 0)
	after := args.Int("after", 0, 0)
	onGuard := args.Flag("on_guard")
	return ai.InputFunc(func(ctx *ai.Context) fixed.Num {
		if onGuard && !s.combat.OnGuard(ctx.Self) {
			return 0
		}
		now := s.world.Tick()
		due := func(v visit) bool { return v.event.bringsFoes() && v.dueAt <= now+ticks }
		announced := func(e event) bool { return e.announced && e.bringsFoes() && e.dueAt <= now+ticks }
		arrived := func(r raid) bool { return len(r.members) > 0 && now <= r.arrivedAt+max(ticks, after) }
		coming := slices.ContainsFunc(s.events, announced) || slices.ContainsFunc(s.fired, due)
		return ai.Truth(s.running() && (coming || slices.ContainsFunc(s.raids, arrived)))
	})
}

// raidWarning counts the foes that are left of a raid. Its place is that of the one nearest to
// home on explored ground, or else where they came in.
func (s *Story) raidWarning(r *raid) (warning Warning, alive bool) {
	home := s.settlers.home()
	at := r.entry
	left := 0
	located := false
	for _, id := range r.members {
		if !s.world.Alive(id) {
			continue
		}
		left++
		if p := s.world.Place(id); s.world.Seen(p) && (!located || p.Distance(home) < at.Distance(home)) {
			at = p
			located = true
		}
	}
	foes := fmt.Sprintf("%d foes are here", left)
	if left == 1 {
		foes = "one foe is here"
	}
	message := s.fillInSide(cmp.Or(r.event.Alert, "A raid"), r.entry) + ": " + foes
	return Warning{Kind: "raid", Text: message, At: at}, left > 0
}

// Arrivals lists the raids that have arrived in this tick.
func (s *Story) Arrivals() (arrivals []Announcement) {
	for _, r := range s.raids {
		if r.arrivedAt == s.world.Tick() && len(r.members) > 0 {
			message := s.fillInSide(cmp.Or(r.event.Arrives, "Foes have come."), r.entry)
			arrivals = append(arrivals, Announcement{Text: message, At: r.entry, Tick: r.arrivedAt, event: r.event.EventSpec})
		}
	}
	return arrivals
}

// Announcement is news of foes: that they are on their way, or have come.
type Announcement struct {
	Text string // a sentence
	At   world.Point
	Tick int // when it was made

	event *EventSpec
}

// FoeKinds names the kinds that may be among them.
func (a Announcement) FoeKinds() []string { return a.event.foeKinds() }

// Announcements lists those of the foes that are yet to arrive. Foes that come unheralded have none.
func (s *Story) Announcements() (announcements []Announcement) {
	for _, v := range s.coming() {
		e := v.event
		if !e.bringsFoes() || e.Warning == 0 || e.Warns+e.Alert == "" {
			continue
		}
		message := s.fillInSide(cmp.Or(e.Warns, e.Alert+"."), v.origin)
		announcements = append(announcements, Announcement{Text: message, At: v.origin, Tick: v.dueAt - e.Warning, event: e.EventSpec})
	}
	return announcements
}

// timeUntil returns the time until a tick, as minutes and seconds.
func (s *Story) timeUntil(tick int) string {
	return text.Duration(max(0, tick-s.world.Tick()) / world.TicksPerSecond)
}
