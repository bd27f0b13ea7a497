package ai

import (
	"fmt"
	"strings"
)

// priority says how often a sensor runs. Each is one bit, so that they also form sets.
type priority uint8

const (
	highPriority   priority = 1 << iota // every tick
	mediumPriority                      // every so many ticks, and before any fresh choice
	lowPriority                         // when a tick has work to spare

	allPriorities = highPriority | mediumPriority | lowPriority
)

var prioritiesByName = map[string]priority{"high": highPriority, "medium": mediumPriority, "low": lowPriority}

// boundSensor is a Sensor as one action uses it.
type boundSensor struct {
	sensor   Sensor
	purity   purity
	name     string // of its result
	slot     int    // of its result, on the blackboard
	treeSlot int    // of the copy that the action's tree starts with
	priority priority
	every    int    // the ticks between runs, at medium priority
	optional bool   // the action can do without a result
	reason   string // tells the player that it found nothing
}

// compileSensor binds a sensor, and adds its result to a scope.
func (c *compiler) compileSensor(call Call, action *Action, decisionScope *scope) (boundSensor, error) {
	b := &Binder{call: call, action: action, scope: decisionScope}
	s := boundSensor{slot: c.blackboardSlots}
	if call.Script != nil {
		s.sensor = call.Script(b)
	} else {
		bind, err := c.library.Sensors.find("sensor", call.Word)
		if err != nil {
			return s, call.blame(err)
		}
		s.sensor = bind(b)
	}
	s.purity = b.boundPurity()
	s.name = b.Word("as", "")
	s.every = b.Int("every", 10, 1)
	s.optional = b.Flag("optional")
	s.reason = b.Word("unless", "no "+s.name+" is in reach")
	s.priority = prioritiesByName[b.Choice("priority", "medium", "high", "low")]

	_, taken := decisionScope.ports[s.name]
	if taken || s.name == selfName || strings.HasPrefix(s.name, memoryPrefix) {
		b.Fail(fmt.Errorf("the name %q is taken", s.name))
	}
	c.blackboardSlots++
	decisionScope.ports[s.name] = Port{slot: s.slot + 1}
	return s, b.finish()
}
