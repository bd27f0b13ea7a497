package sim_test

import (
	"testing"

	"colony/internal/tools/testgame"
)

const sandboxRoom = `
	XXXXXXXXXX
	X........X
	XA.......X
	XXXXXXXXXX`

const quarry = `
	XXXXXXXXXXXXXXXX
	X..............X
	X......T.......X
	X.A......##$$#.X
	X####H#########X
	X##############X
	XXXXXXXXXXXXXXXX`

func wantRefusal(t *testing.T, what string, err error, want string) {
	t.Helper()
	testgame.WantError(t, what, err, want)
}
