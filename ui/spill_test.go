package ui

import "testing"

const dam = `return { home = {12, 3}, creatures = {{ kind = "dwarf", at = {12, 3} }}, map = [[
XXXXXXXXXXXXXXX
X~~~X.........X
X~~~X.........X
X~~~#.........X
XXXXXXXXXXXXXXX
]] }`

func TestADigThatWouldBreachShowsWhereTheWaterWouldGo(t *testing.T) {
	p := playing(t, 1<<24, Options{Game: scenario(t, dam)})
	p.aim(4, 3)
	p.seesNo("∙")
	p.press("d")
	p.sees("∙")
	p.press("Enter Enter Esc")
	p.aim(4, 3)
	p.sees("∙")
	p.aim(8, 2)
	p.seesNo("∙")
}
