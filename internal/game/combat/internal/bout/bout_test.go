package bout

import (
	"fmt"
	"testing"

	"colony/world"
)

func person(id world.ID, name string) Actor { return Actor{ID: id, Title: name} }

func beast(id world.ID, label string) Actor {
	return Actor{ID: id, Title: "the " + label, Label: label, Plural: label + "s"}
}

func TestALineSaysAsMuchAsItHasRoomFor(t *testing.T) {
	ada, bor := person(1, "Ada"), person(2, "bor")
	goblin, second, imp := beast(10, "goblin"), beast(11, "goblin"), beast(12, "imp")
	var throng []pair
	for i := range world.ID(7) {
		throng = append(throng, pair{person(i, fmt.Sprint("D", int(i))), beast(20+i, "goblin"), "club"})
	}
	for want, pairs := range map[string][]pair{
		"Ada slew a goblin with an axe.":          {{ada, goblin, "axe"}},
		"Ada slew 2 goblins and an imp.":          {{ada, goblin, "axe"}, {ada, imp, "club"}, {ada, second, "axe"}},
		"Ada slew 2 goblins; bor slew an imp.":    {{ada, goblin, "axe"}, {bor, imp, "axe"}, {ada, second, "axe"}},
		"bor and Ada slew an imp.":                {{bor, imp, "axe"}, {ada, imp, "axe"}},
		"2 goblins slew Ada and bor.":             {{goblin, ada, ""}, {second, bor, ""}},
		"The King slew Ada.":                      {{person(3, "the King"), ada, ""}},
		"D0, D1, D2 and 4 others slew 7 goblins.": throng,
	} {
		b := bout{verb: "slew", pairs: pairs}
		if got := b.sentence(); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
