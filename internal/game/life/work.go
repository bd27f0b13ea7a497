package life

import (
	"slices"

	"colony/orders"
	"colony/world"
	"colony/world/fixed"
)

// skill counts the jobs of one labour that a person has done.
type skill struct {
	labour string
	jobs   int
}

// level rises ever more slowly, to 10 after 500 jobs.
func (s skill) level() int {
	const mastery = 500
	return fixed.Ratio(min(s.jobs, mastery), 5).Sqrt().Floor()
}

func (l *Life) practise(e world.Event) {
	const notable = 5
	b := l.beings.Get(e.Who)
	if b == nil || b.Names == nil {
		return
	}
	i := slices.IndexFunc(b.skills, func(s skill) bool { return s.labour == e.Word })
	if i < 0 {
		i, b.skills = len(b.skills), append(b.skills, skill{labour: e.Word})
	}
	before := b.skills[i].level()
	b.skills[i].jobs, b.labour = b.skills[i].jobs+1, ""
	if level := b.skills[i].level(); level > before && level%notable == 0 {
		l.report(e.Who, world.Good, "%s has reached %s skill %d.", world.Declared{Name: e.Word}.Spoken(), level)
		l.remember(b, "Reached %s skill %d.", world.Declared{Name: e.Word}.Spoken(), level)
		l.feel(b, "pride")
	}
}

// rate returns how fast a creature works. One is an unskilled dwarf with no tool.
func (l *Life) rate(id world.ID, labour orders.Labour) fixed.Num {
	const slacking, slowest = fixed.One * 2 / 3, fixed.One / 10
	b := l.beings.Get(id)
	if b == nil {
		return fixed.One
	}
	if b.labour != labour {
		b.labour, b.knack = labour, b.knackFor(string(labour))
	}
	rate := b.knack
	if l.mood(b) < slackMood {
		rate = rate.Mul(slacking)
	}
	return min(max(rate, slowest), full)
}

// knackFor returns how fast its skill, traits and gear let it do a labour.
func (b *being) knackFor(labour string) fixed.Num {
	const perLevel = fixed.One * 2 / 25
	knack := fixed.One
	for _, s := range b.skills {
		if s.labour == labour {
			knack += perLevel * fixed.Num(s.level())
		}
	}
	for _, e := range b.effects {
		knack = knack.Mul(factor(e.Work, labour, fixed.One))
	}
	return knack
}
