package life

import (
	"math"
	"slices"

	"colony/orders"
	"colony/world"
	"colony/world/fixed"
)

// Fighting is the skill that blows train.
const Fighting = "fight"

// SkillRose is the event that Who has reached the level Amount at the labour Word.
const SkillRose world.EventKind = "skill_rose"

// skill counts the jobs of one labour that a person has done.
type skill struct {
	labour string
	jobs   int
}

// maxJobs is how many jobs it takes to reach the highest level.
const maxJobs = 500

// level grows as the square root of the jobs done, to 10.
func (s skill) level() int {
	return fixed.Ratio(min(s.jobs, maxJobs), 5).Sqrt().Floor()
}

// ensureSkill returns a person's skill at a labour, adding one if it has none.
func (c *creature) ensureSkill(labour string) *skill {
	for i := range c.skills {
		if c.skills[i].labour == labour {
			return &c.skills[i]
		}
	}
	c.skills = append(c.skills, skill{labour: labour})
	return &c.skills[len(c.skills)-1]
}

// onWorkDone counts a finished job toward the worker's skill.
func (l *Life) onWorkDone(e world.Event) {
	l.Train(e.Who, e.Word, 1)
	l.noticeWorkmate(e.Who, e.Word)
}

// CountBlow trains a person who has struck at a foe.
func (l *Life) CountBlow(id world.ID) {
	const jobsPerBlow = 2
	if l.NeedsEnabled {
		l.Train(id, Fighting, jobsPerBlow)
	}
}

// Skill returns a person's level at a labour, from 0 to 10. Nothing else has one.
func (l *Life) Skill(id world.ID, labour string) (level int, isPerson bool) {
	c := l.creatures.Get(id)
	if c == nil || !c.isPerson() {
		return 0, false
	}
	if i := slices.IndexFunc(c.skills, func(s skill) bool { return s.labour == labour }); i >= 0 {
		level = c.skills[i].level()
	}
	return level, true
}

// Train gives a person the skill of some jobs at a labour.
func (l *Life) Train(id world.ID, labour string, jobs int) {
	const announceEvery = 5 // levels
	c := l.creatures.Get(id)
	if c == nil || !c.isPerson() {
		return
	}
	s := c.ensureSkill(labour)
	before := s.level()
	s.jobs = min(s.jobs, math.MaxInt32-jobs) + jobs
	c.invalidateRate()
	level := s.level()
	if level > before {
		l.world.Emit(world.Event{Kind: SkillRose, Who: id, At: l.world.Place(id), Amount: fixed.Int(level), Word: labour})
	}
	if level/announceEvery > before/announceEvery {
		spoken := world.Declared{Name: labour}.Spoken()
		l.logColonist(id, world.Good, "has reached %s skill %d.", spoken, level)
		l.addBiography(c, "Reached %s skill %d.", spoken, level)
		l.addThought(id, skillThought)
	}
}

// workRate returns how fast a creature does a labour. An unskilled dwarf with no tool
// has a rate of 1.
func (l *Life) workRate(id world.ID, labour orders.Labour) fixed.Num {
	const (
		minRate = fixed.One / 10
		maxRate = 100 * fixed.One
	)
	c := l.creatures.Get(id)
	if c == nil {
		return fixed.One
	}
	if c.rateCache.labour != labour {
		c.rateCache = rateCache{labour, c.baseRate(string(labour))}
	}
	rate := c.rateCache.rate
	rate = rate.Mul(l.moodFactor(c))
	if labour == orders.Craft && l.NeedsEnabled {
		rate = rate.Mul(l.rooms.CraftingAround(id))
	}
	return clamp(rate, minRate, maxRate)
}

// baseRate returns the rate at a labour that a creature's skill, traits and gear give it.
func (c *creature) baseRate(labour string) fixed.Num {
	const perLevel = fixed.One * 2 / 25
	rate := fixed.One
	for _, s := range c.skills {
		if s.labour == labour {
			rate += perLevel * fixed.Num(s.level())
		}
	}
	for _, e := range c.effects {
		rate = rate.Mul(factorOr(e.Work, labour, fixed.One))
	}
	return rate
}
