package main

import (
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"colony/internal/play"
	"colony/internal/sim"
	"colony/internal/text"
	"colony/world"
)

// start holds the flags that say which game to open.
type start struct {
	sim.Options
	seed, size, load string
	latest           bool
}

func (s *start) addFlags(cmd *cobra.Command) {
	flags := cmd.Flags()
	flags.StringVar(&s.seed, "seed", "", "start a new colony in the world of the number `N`")
	flags.StringVar(&s.size, "size", "", "the new world's size in tiles, as `WxH`")
	flags.StringVar(&s.Difficulty, "difficulty", "", "the new colony's difficulty, by `NAME`: peaceful, gentle, normal or harsh")
	flags.StringVar(&s.Scenario, "scenario", "", "play a scenario `FILE`, or a built-in one such as gym")
	flags.StringVar(&s.load, "load", "", "go on from a saved `FILE`")
	addModFlag(cmd, &s.Mods)
}

func addModFlag(cmd *cobra.Command, mods *[]string) {
	cmd.Flags().StringArrayVar(mods, "mod", nil, "load the mod at `PATH`, a folder or a .lua file; may be repeated")
}

// chosen reports whether the flags name a game. At most one way may be given.
func (s *start) chosen(cmd *cobra.Command) (bool, error) {
	if slices.Contains(s.Mods, "") {
		return false, errors.New("--mod needs a value")
	}
	var given []string
	for _, way := range []struct{ flag, value string }{{"seed", s.seed}, {"size", s.size}, {"scenario", s.Scenario}, {"load", s.load}} {
		if way.value == "" && cmd.Flags().Changed(way.flag) {
			return false, fmt.Errorf("--%s needs a value", way.flag)
		}
		// A seed and a size are one way between them.
		if way.value != "" && (way.flag != "size" || s.seed == "") {
			given = append(given, "--"+way.flag)
		}
	}
	if s.latest {
		given = append(given, "--continue")
	}
	if s.Difficulty == "" && cmd.Flags().Changed("difficulty") {
		return false, errors.New("--difficulty needs a value")
	}
	if s.Difficulty != "" && s.seed == "" && s.size == "" {
		given = append(given, "--difficulty")
	}
	if len(given) > 1 {
		return false, fmt.Errorf("%s cannot be used together", text.Join(given, "and"))
	}
	return len(given) == 1, nil
}

// open starts or loads the game. With no seed, it draws one.
func (s *start) open() (game *sim.Game, err error) {
	const mostDrawn = 1_000_000
	if s.latest {
		if s.load, err = play.Latest(); err != nil {
			return nil, err
		}
	}
	if s.load != "" {
		return sim.Load(s.load, s.Options)
	}
	if s.Seed = rand.Uint64N(mostDrawn); s.seed != "" {
		if s.Seed, err = strconv.ParseUint(s.seed, 10, 64); err != nil {
			return nil, fmt.Errorf("--seed takes a whole number from 0 to %d, not %q", uint64(math.MaxUint64), text.Clip(s.seed))
		}
	}
	if s.size != "" {
		if s.Size, err = parseSize(s.size); err != nil {
			return nil, err
		}
	}
	return sim.New(s.Options)
}

func parseSize(size string) (world.Point, error) {
	first, second, _ := strings.Cut(strings.ToLower(size), "x")
	width, errWidth := strconv.Atoi(first)
	height, errHeight := strconv.Atoi(second)
	if errors.Join(errWidth, errHeight) != nil {
		return world.Point{}, fmt.Errorf("--size takes a width and a height up to %dx%d, such as 256x144, not %q", world.MaxWidth, world.MaxHeight, text.Clip(size))
	}
	return world.Pt(width, height), world.CheckSize(width, height)
}
