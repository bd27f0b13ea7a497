package life_test

import (
	"strings"
	"testing"

	"colony/internal/tools/testgame"
)

// Both dwarves always have work, so this shows that no wish depends on being idle.
func TestEachWishComesTrueForABusyDwarf(t *testing.T) {
	commandToGrant := map[string]string{
		"gem":    "spawn gem 3,2",
		"feast":  "spawn feast 3,2",
		"statue": "spawn gold_statue 3,2",
		"fight":  "",
		"room":   "spawn bed 2,2",
	}
	for wish, grant := range commandToGrant {
		t.Run(wish, func(t *testing.T) {
			// Bor sleeps first, and so has the room before Ada does.
			g := withNeeds(t, hall(80),
				dwarf("Ada", 8, `needs = { sleep = 70 }, wish = "`+wish+`"`),
				dwarf("Bor", 9, "needs = { sleep = 86 }"))
			g.Order("set stone 5,1", "set door 5,2", "set stone 12,1 80,2", "dig 12,1 80,2")
			g.Wait(0)
			if grant != "" {
				g.Order(grant)
			}
			g.Until("the wish comes true", 1500, func(r testgame.Report) bool {
				return logged(r, "Ada has had a wish come true")
			})
			ada := describe(g, "Ada")
			inBiography := strings.Contains(strings.Join(ada.Story, " "), "Wished for")
			if ada.Wish != "" || !hasThought(g, "Ada", "had a wish come true") || !inBiography {
				t.Errorf("Ada is %+v", ada)
			}
		})
	}
}

func TestUnmetWishWeighsAndIsGivenUp(t *testing.T) {
	g := withNeeds(t, hall(12), dwarf("Ada", 1, `wish = "gem"`))
	g.Order("spawn meal 3,2 20", "spawn ale 4,2 20", "spawn bed 6,2")
	g.CheckEvery = 500
	g.Wait(4 * day)
	if !hasThought(g, "Ada", "longs for a gem to keep") {
		t.Errorf("Ada thinks %v", describe(g, "Ada").Thoughts)
	}
	r := g.Wait(6 * day)
	if !logged(r, "Ada has given up wishing for a gem to keep.") || hasThought(g, "Ada", "longs for a gem to keep") {
		t.Errorf("the log is %v", r.Log)
	}
}
