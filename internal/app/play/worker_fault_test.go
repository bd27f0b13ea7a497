package play_test

import (
	"strings"
	"testing"

	"colony/internal/app/play"
	"colony/internal/parallel"
)

func breakInAChunk(_, _ int) { panic("a chunk broke") }

func TestAFaultOnAWorkerIsCaughtWithThatWorkersStack(t *testing.T) {
	fault := play.Catch(func() { parallel.Run(4, 16, breakInAChunk) })
	if fault == nil || fault.Cause != "a chunk broke" || !strings.Contains(fault.Stack, "breakInAChunk") {
		t.Errorf("the fault is %+v", fault)
	}
}
