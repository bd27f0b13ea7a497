package main

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"runtime"
	"runtime/pprof"
	"strings"

	"github.com/spf13/cobra"

	"colony/internal/sim"
	"colony/internal/text"
	"colony/internal/tools/bench"
)

const maxBenchTicks = 1_000_000

// benchFlags are the flags of `colony bench`.
type benchFlags struct {
	mine       string
	dwarves    int
	ticks      int
	json       bool
	profile    string
	memProfile string
}

func benchCommand() *cobra.Command {
	var f benchFlags
	cmd := &cobra.Command{
		Use:   "bench",
		Short: "Time the game's tick on a large colony at work",
		Args:  cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			result, err := f.measure(cmd.ErrOrStderr())
			if err != nil {
				return err
			}
			if f.json {
				return json.NewEncoder(cmd.OutOrStdout()).Encode(result)
			}
			_, err = fmt.Fprint(cmd.OutOrStdout(), result)
			return err
		},
	}
	flags := cmd.Flags()
	flags.IntVar(&f.dwarves, "dwarves", 10_000, "the colony has `N` dwarves, and a mine to suit")
	flags.StringVar(&f.mine, "mine", bench.Standard, "lay out the mine `NAME`: "+text.Join(bench.Mines(), "or"))
	flags.IntVar(&f.ticks, "ticks", 400, "measure `N` ticks, after 100 to warm up")
	flags.BoolVar(&f.json, "json", false, "print JSON, and not a table")
	flags.StringVar(&f.profile, "profile", "", "write a processor profile to `FILE`, for go tool pprof")
	flags.StringVar(&f.memProfile, "memory-profile", "", "write a profile of allocations to `FILE`")
	return cmd
}

func (f benchFlags) measure(stderr io.Writer) (result bench.Result, err error) {
	if f.ticks < 1 || f.ticks > maxBenchTicks {
		return result, fmt.Errorf("--ticks takes a number from 1 to %d", maxBenchTicks)
	}
	progress := progressBar(stderr, bench.WarmUpTicks+f.ticks)
	colony, err := bench.NewColonyIn(f.mine, f.dwarves, sim.Options{})
	if err == nil {
		err = colony.WarmUp(progress)
	}
	if err != nil {
		return result, err
	}
	var processor bytes.Buffer
	if f.profile != "" {
		err = pprof.StartCPUProfile(&processor)
		if err != nil {
			return result, err
		}
	}
	result, err = colony.Measure(f.ticks, progress)
	pprof.StopCPUProfile()
	if f.profile != "" {
		err = errors.Join(err, os.WriteFile(f.profile, processor.Bytes(), 0o666))
	}
	if f.memProfile != "" {
		err = errors.Join(err, writeMemoryProfile(f.memProfile))
	}
	runtime.KeepAlive(colony)
	return result, err
}

func writeMemoryProfile(path string) error {
	runtime.GC() // the profile is as of the last collection
	var profile bytes.Buffer
	if err := pprof.Lookup("allocs").WriteTo(&profile, 0); err != nil {
		return err
	}
	return os.WriteFile(path, profile.Bytes(), 0o666)
}

// progressBar returns a function to call after each of some steps. It draws only on a terminal.
func progressBar(out io.Writer, steps int) func() {
	const width = 50
	if !isTerminal(out) {
		return func() {}
	}
	done := 0
	return func() {
		done++
		filled := done * width / steps
		switch {
		case done == steps:
			fmt.Fprintf(out, "\r%*s\r", width+2, "")
		case filled > (done-1)*width/steps || done == 1:
			fmt.Fprintf(out, "\r[%-*s]", width, strings.Repeat("#", filled))
		}
	}
}
