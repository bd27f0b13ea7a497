package ui

import "testing"

func TestANoticeFromOpeningTheGameIsShown(t *testing.T) {
	playing(t, 256, Options{Game: scenario(t, hall), Notice: "A save was passed over."}).sees("A save was passed over.")
}
