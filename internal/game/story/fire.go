package story

import (
	"errors"
	"fmt"
	"slices"

	"colony/world"
)

// maxFired is how many fired events can be on their way at once.
const maxFired = 100

// Firing is a request for an event to come, outside the calendar.
type Firing struct {
	Strength int          // if set, in place of the event's own
	At       *world.Point // if set, where its foes and migrants come in
}

// CheckEvent returns an error if no event has a name.
func (s *Story) CheckEvent(name string) error {
	_, err := s.eventNamed(name)
	return err
}

func (s *Story) eventNamed(name string) (*event, error) {
	found, err := world.Find("event", name, s.events, func(e event) string { return e.Name })
	if err != nil {
		return nil, err
	}
	return s.findEvent(found.Name), nil
}

// CheckFire says why an event cannot be fired now, if it cannot.
func (s *Story) CheckFire(name string, firing Firing) error {
	e, err := s.eventNamed(name)
	switch {
	case err != nil:
		return err
	case !s.running():
		return errors.New("the run is over")
	case firing.At != nil && !s.world.Contains(*firing.At):
		return fmt.Errorf("%v is outside the map", *firing.At)
	case e.bringsFoes() && s.peaceful():
		return fmt.Errorf("no event brings foes on the difficulty %s", s.difficulty.Name)
	case len(s.fired) >= maxFired:
		return fmt.Errorf("%d fired events are on their way, which is the limit", maxFired)
	}
	return nil
}

// Fire announces an event, whatever its time, depth, scope and condition. It arrives
// once its warning has run out. Nothing happens if [Story.CheckFire] refuses.
func (s *Story) Fire(name string, firing Firing) error {
	if err := s.CheckFire(name, firing); err != nil {
		return err
	}
	e, _ := s.eventNamed(name)
	v := visit{event: e, dueAt: s.world.Tick() + e.Warning, fired: true, strength: firing.Strength}
	if firing.At != nil {
		v.origin = *firing.At
		v.placed = true
	} else {
		v.origin = s.chooseOrigin(e)
	}
	s.fired = append(s.fired, v)
	s.logEvent(e, v.origin, e.Warns)
	return nil
}

// updateFired has the fired events arrive that are due. Those that they fire wait for the next update.
func (s *Story) updateFired() {
	isDue := func(v visit) bool { return v.dueAt <= s.world.Tick() }
	waiting := slices.Clone(s.fired)
	s.fired = slices.DeleteFunc(s.fired, isDue)
	for _, v := range waiting {
		if isDue(v) && s.running() && s.hasRoom() {
			s.arrive(v)
			v.event.visits++
		}
	}
}
