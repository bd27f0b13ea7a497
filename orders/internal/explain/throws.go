package explain

import (
	"fmt"

	"colony/internal/machinery"
	"colony/orders/internal/safety"
	"colony/world"
)

// ThrowDanger says what harm a throw would do if it happened now, or returns "".
func (c *Colony) ThrowDanger(throw machinery.Throw) string {
	switch risk := safety.ThrowRisk(c.Safety, throw); {
	case len(risk.Victims) > 0:
		return c.throwHarm(risk, risk.Victims[0])
	case risk.Damage != "":
		return fmt.Sprintf("It would undermine %s.", risk.Damage)
	}
	return ""
}

func (c *Colony) throwHarm(risk *safety.Risk, victim world.ID) string {
	harm := "be cut off from home, or fall too far"
	switch {
	case risk.Rolls != nil:
		harm = "be in the way of the " + risk.Rolls.Label
	case risk.Floods != nil:
		harm = fmt.Sprintf("be caught by the %s, or cut off from home", risk.Floods.Label)
	}
	return fmt.Sprintf("%s would %s.", c.World.Subject(victim), harm)
}
