package system

// Phase is one step of the tick.
type Phase int

// The tick, in order. Systems that share a phase run in the order of the list.
const (
	Clock       Phase = iota // the tick is counted, and plants grow
	Timers                   // scripts' timers and tick handlers run
	Calendar                 // the story moves on
	Needs                    // needs rise, and wounds heal
	Perception               // fighters look around
	Planning                 // orders are brought up to date
	Statistics               // the stocks are sampled
	EarlySettle              // the events so far are handled
	Match                    // free colonists are offered jobs
	Sense                    // sensors fill blackboards
	Decide                   // each mind that is due picks an action
	Act                      // behaviour trees run
	Finish                   // finished work changes tiles
	Walk                     // walkers turn routes into requests for motion
	Motion                   // bodies move
	Flow                     // fluids and sand move
	LateSettle               // events are handled, and the dead are removed
	Repair                   // changed tiles are noted in the navigation graph
	phaseCount
)

// timedAs names the stretch of the tick that ends with a phase. The other phases are
// timed together with the next that has a name.
var timedAs = [phaseCount]string{
	EarlySettle: "upkeep",
	Match:       "match",
	Sense:       "sense",
	Decide:      "decide",
	Act:         "act",
	Finish:      "finish",
	Walk:        "walk",
	Motion:      "physics",
	Flow:        "flow",
	Repair:      "settle",
}

// Phases is what one system does in each phase. Most entries are nil.
type Phases [phaseCount]func()

func (s *Set) addToSchedule(phases Phases) {
	for phase, run := range phases {
		if run != nil {
			s.schedule[phase] = append(s.schedule[phase], run)
		}
	}
}

// Step runs one tick, and reports the end of each stretch that is timed.
func (s *Set) Step(ended func(name string)) {
	for phase := range phaseCount {
		for _, run := range s.schedule[phase] {
			run()
		}
		if timedAs[phase] != "" {
			ended(timedAs[phase])
		}
	}
}

// Settle handles events, changes creatures and removes the dead, until none of that is left.
func (s *Set) Settle() {
	for !s.World.Settled() || len(s.changes) > 0 {
		s.World.Dispatch()
		s.applyChanges()
		s.World.Dispatch()
		s.World.Reap()
	}
	s.Signals.ReviewPlans()
	s.Story.CheckDefeat()
}
