package room_test

import "testing"

func TestAWorkshopThatIsClosedInDuringWorkCountsAtOnce(t *testing.T) {
	for _, closing := range []string{"door", "stone"} {
		g := newHouse(t, `items = { { kind = "stone", count = 20, at = {5, 8} } }`)
		g.Order("spawn torch 4,8", "spawn gold_statue 6,8", "spawn mason 1,8", "set air 7,7", "craft block 20")
		g.Run(200)
		g.Order("set " + closing + " 7,7")
		twin := g.Reloaded() // which remembers no open space
		g.Run(100)
		twin.Run(100)
		if g.Digest() != twin.Digest() {
			g.Failf("after a %s closed the room, a loaded game went on differently", closing)
		}
	}
}
