package panels

import "testing"

func TestAScenarioCannotHaveANameThatWindowsReserves(t *testing.T) {
	for typed, allowed := range map[string]bool{"aux": false, "maps/CON.lua": false, "why?": false, "maps/cave": true} {
		if path, err := scenarioPath(typed); (err == nil) != allowed {
			t.Errorf("%q gave %q, %v", typed, path, err)
		}
	}
}
