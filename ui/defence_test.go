package ui

import (
	"strings"
	"testing"
)

func TestAFoeInSightIsAttackedWithoutAiming(t *testing.T) {
	invaded := strings.Replace(hall, "creatures = {", `creatures = {{ kind = "goblin", at = {8, 3} }, `, 1)
	p := playing(t, 1<<24, Options{Game: scenario(t, invaded)})
	p.wait(12)
	p.sees("A attack", "G guard", "! alarm", "Space run")
	p.press("] A")
	p.sees("Attack the goblin")
}

func TestTheKeysOfDefenceAnswerInPeace(t *testing.T) {
	p := inHall(t)
	p.seesNo("A attack")
	p.press("] A")
	p.sees("foe is in sight")
	p.press("!")
	p.sees("All but the guards go home", "! end alarm")
	p.press("!")
	p.sees("The alarm is over.", "d dig")
}
