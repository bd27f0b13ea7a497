package tale

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"colony/internal/game/life"
	"colony/internal/text"
	"colony/world"
)

// Fight is the tally of one raid, or of one meeting with other foes.
type Fight struct {
	Thread   string // that of the deaths and the news that belong to it
	Opening  string // the sentence for a raid's coming; empty for any other fight
	Began    int
	LastBlow int
	At       world.Point // where that fell
	Foes     []Foe
	Fighters []Fighter
	Fallen   int  // settlers
	Unaided  int  // foes that died by no settler's hand
	Eventful bool // there is a turning point in its thread
	HadStand bool // someone has made a last stand in it
}

// Foe is one kind of creature in a fight.
type Foe struct {
	One, Many string
	Harm      int // to settlers, in percent of their health
	Slain     int
}

// Fighter is a settler in a fight.
type Fighter struct {
	ID    world.ID
	Name  string
	Blows int
	Kills int
	Down  bool // it was struck down
	Dead  bool
}

func (f *Fight) totals() (harm, slain int) {
	for _, foe := range f.Foes {
		harm += foe.Harm
		slain += foe.Slain
	}
	return harm, slain
}

// Mattered reports whether a fight is told: it cost a life or nearly, or was long and bloody.
func (f *Fight) Mattered() bool {
	const greatHarm, greatSlaughter = 250, 12
	harm, slain := f.totals()
	anyDown := slices.ContainsFunc(f.Fighters, func(p Fighter) bool { return p.Down })
	return f.Eventful || f.Fallen > 0 || anyDown || harm >= greatHarm || slain >= greatSlaughter
}

// Hero returns the one who stood out, or nil.
func (f *Fight) Hero() *Fighter {
	const leastKills, leastBlows = 2, 5
	var hero *Fighter
	for i := range f.Fighters {
		if p := &f.Fighters[i]; hero == nil || cmp.Or(p.Kills-hero.Kills, p.Blows-hero.Blows) > 0 {
			hero = p
		}
	}
	if hero == nil || hero.Kills < leastKills && hero.Blows < leastBlows {
		return nil
	}
	return hero
}

// enemy names the foe that did the most harm: "the troll", or "the goblins".
func (f *Fight) enemy() string {
	if len(f.Foes) == 0 {
		return "the enemy"
	}
	worst := slices.MaxFunc(f.Foes, func(a, b Foe) int { return cmp.Or(a.Harm-b.Harm, a.Slain-b.Slain) })
	if worst.Slain > 1 {
		return "the " + worst.Many
	}
	return "the " + worst.One
}

// Entries returns the opening of a fight and, if it is over, its outcome. One that did not matter is one entry of routine.
func (f *Fight) Entries(isOver bool) []Entry {
	_, slain := f.totals()
	if !f.Mattered() {
		switch {
		case isOver && f.Opening != "":
			return []Entry{{Sort: Raid, Tick: f.Began, Count: slain}}
		case isOver && slain > 0:
			return []Entry{{Sort: Skirmish, Tick: f.Began, Count: slain}}
		}
		return nil
	}
	opening := Entry{Sort: News, Tick: f.Began, Text: f.Opening, Weight: life.Notable, Thread: f.Thread, At: new(f.At)}
	if f.Opening == "" && len(f.Fighters) > 0 {
		opening.Name = f.Fighters[0].Name
		opening.Text = fmt.Sprintf("%s was the first to meet %s.", opening.Name, f.enemy())
	}
	if f.Opening != "" && f.Fallen > 0 {
		opening.Weight = life.Defining
	}
	outcome := f.outcome()
	entries := []Entry{opening}
	if isOver {
		entries = append(entries, outcome)
	}
	return slices.DeleteFunc(entries, func(e Entry) bool { return e.Text == "" })
}

func (f *Fight) outcome() Entry {
	outcome := Entry{Sort: Outcome, Tick: f.LastBlow, Weight: life.Notable, Thread: f.Thread}
	var sentences, downed []string
	_, slain := f.totals()
	if hero := f.Hero(); hero != nil {
		outcome.Who = hero.ID
		outcome.Name = hero.Name
		sentences = append(sentences, hero.feat(slain))
	}
	switch {
	case f.Fallen > 0 || f.Unaided < 3: // the traps are then no news
	case f.Unaided == slain:
		sentences = append(sentences, "The traps and the mountain killed all "+number(slain)+".")
	default:
		sentences = append(sentences, "The traps and the mountain accounted for "+number(f.Unaided)+".")
	}
	for _, p := range f.Fighters {
		if p.Down && !p.Dead {
			downed = append(downed, p.Name)
		}
	}
	if len(downed) == 1 {
		sentences = append(sentences, downed[0]+" was struck down, but lived.")
	} else if len(downed) > 1 {
		sentences = append(sentences, text.Join(downed, "and")+" were struck down, but lived.")
	}
	outcome.Text = strings.Join(sentences, " ")
	return outcome
}

func (p *Fighter) feat(slain int) string {
	switch {
	case p.Kills < 2 && p.Dead:
		return fmt.Sprintf("%s had struck %s blows before falling.", p.Name, number(p.Blows))
	case p.Kills < 2:
		return fmt.Sprintf("%s bore the brunt of it, and struck %s blows.", p.Name, number(p.Blows))
	case p.Dead:
		return fmt.Sprintf("%s had killed %s before falling.", p.Name, number(p.Kills))
	case p.Kills == slain:
		return fmt.Sprintf("%s killed %s, and nobody else killed any.", p.Name, number(slain))
	}
	return fmt.Sprintf("%s killed %s of the %s foes that fell.", p.Name, number(p.Kills), number(slain))
}

// HeroLine returns the line for the biography of a fight's hero.
func (f *Fight) HeroLine(hero *Fighter) string {
	if hero.Kills < 2 {
		return "Bore the brunt of the fight with " + f.enemy() + "."
	}
	return fmt.Sprintf("Killed %s in the fight with %s.", number(hero.Kills), f.enemy())
}

// ListKinds lists some creatures by kind: "a troll and six goblins". A kind whose label has a capital is a name.
func ListKinds(kinds []*world.Kind) string {
	var phrases []string
	counts := map[*world.Kind]int{}
	for _, kind := range kinds {
		counts[kind]++
	}
	for _, kind := range kinds {
		switch n := counts[kind]; {
		case n == 1 && kind.Label != uncapital(kind.Label):
			phrases = append(phrases, "the "+kind.Label)
		case n == 1:
			phrases = append(phrases, text.Indefinite(kind.Label))
		case n > 1:
			phrases = append(phrases, number(n)+" "+kind.Plural)
		}
		counts[kind] = 0
	}
	return text.Join(phrases, "and")
}
