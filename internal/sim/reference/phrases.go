package reference

import (
	"fmt"
	"strings"

	"colony/internal/text"
	"colony/world"
	"colony/world/fixed"
)

func factf(format string, args ...any) Fact { return Fact{Text: fmt.Sprintf(format, args...)} }

// conditional is a fact that may not hold.
type conditional struct {
	holds bool
	fact  Fact
}

func factsThatHold(candidates []conditional) (facts []Fact) {
	for _, c := range candidates {
		if c.holds {
			facts = append(facts, c.fact)
		}
	}
	return facts
}

// duration is in seconds at 1x, or in days if it is that long.
func duration(ticks int) string {
	unit := world.TicksPerSecond
	name := "second"
	if ticks >= world.TicksPerDay {
		unit = world.TicksPerDay
		name = "day"
	}
	amount := decimal(fixed.Ratio(ticks, unit))
	if amount != "1" {
		name += "s"
	}
	return amount + " " + name
}

// decimal rounds to hundredths a number that is not negative.
func decimal(n fixed.Num) string {
	hundredths := n.Of(100)
	digits := fmt.Sprintf("%d.%02d", hundredths/100, hundredths%100)
	return strings.TrimSuffix(strings.TrimRight(digits, "0"), ".")
}

func labourName(name string) string {
	return text.Capital(world.Declared{Name: name}.Spoken())
}

func joinFacts(facts []Fact) string {
	if len(facts) == 0 {
		return "nothing"
	}
	var texts []string
	for _, fact := range facts {
		texts = append(texts, fact.Text)
	}
	return strings.Join(texts, ", ")
}
