package luadoc

import (
	"strings"
	"testing"
)

func TestAnArgumentOfSeveralInputsHasTheTypeOfEach(t *testing.T) {
	if want := "---@field from? number|colony.Port "; !strings.Contains(described(t).Definitions(), want) {
		t.Errorf("the definitions lack %q", want)
	}
}
