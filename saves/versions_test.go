package saves

import (
	"errors"
	"reflect"
	"testing"
)

func TestTheFirstFormatIsStillRead(t *testing.T) {
	got, err := Read("testdata/format1.save")
	if err != nil || !reflect.DeepEqual(got, sampleFile()) {
		t.Errorf("got %.40v, %v", got, err)
	}
}

func TestEveryFormatHasAReasonAndAWayIn(t *testing.T) {
	for i, f := range formats {
		if f.reason == "" || i > 0 && f.migrate == nil {
			t.Errorf("format %d needs a reason and a migration", i+1)
		}
	}
}

func TestMigrationsRunInOrderFromTheSavedVersion(t *testing.T) {
	appendDigit := func(digit int) format {
		return format{migrate: func(f File) (File, error) {
			return File{Rules: f.Rules*10 + digit}, nil
		}}
	}
	h := history{{}, appendDigit(2), appendDigit(3)}
	for version, want := range map[uint32]int{1: 23, 2: 3, 3: 0} {
		if got, err := h.migrate(File{}, version); err != nil || got.Rules != want {
			t.Errorf("from version %d: got steps %d, %v; want %d", version, got.Rules, err, want)
		}
	}
}

func TestAFailedMigrationSaysWhichItWas(t *testing.T) {
	h := history{{}, {reason: "lifts", migrate: func(File) (File, error) {
		return File{}, errors.New("no shaft")
	}}}
	_, err := h.migrate(File{}, 1)
	wantError(t, err, "format 2 (lifts): no shaft")
}
