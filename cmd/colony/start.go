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

	"colony/internal/app/play"
	"colony/internal/lua/modkit"
	"colony/internal/lua/script"
	"colony/internal/sim"
	"colony/internal/text"
	"colony/world"
)

// baseDifficulties are offered before any rules are loaded. A mod may add others.
var baseDifficulties = []string{"peaceful", "gentle", "normal", "harsh"}

// start holds the flags that say which game to open.
type start struct {
	sim.Options
	seed, size, load string
	latest           bool
	mods             modkit.Choice

	folder play.Folder  // if set, a loaded game will be saving itself there
	series *play.Series // and these are its files
}

func (s *start) addFlags(cmd *cobra.Command) {
	flags := cmd.Flags()
	flags.StringVar(&s.seed, "seed", "", "start a new colony in the world of the number `N`")
	flags.StringVar(&s.size, "size", "", "the new world's size in tiles, as `WxH`")
	flags.StringVar(&s.Difficulty, "difficulty", "", "the new colony's difficulty, by `NAME`: "+text.Join(baseDifficulties, "or"))
	flags.StringVar(&s.Scenario, "scenario", "", "play a scenario `FILE`, or a built-in one such as gym")
	flags.StringVar(&s.load, "load", "", "go on from a saved `FILE`")
	addModFlag(cmd, &s.mods)
	flags.BoolVar(&s.mods.GivenOnly, "no-mods", false, "leave out the mods of the mod folder")
	flags.StringArrayVar(&s.Without, "without", nil, "go on from a save without its mod `NAME`; may be repeated")
}

func addModFlag(cmd *cobra.Command, mods *modkit.Choice) {
	mods.Folder = modkit.DefaultFolder()
	cmd.Flags().StringArrayVar(&mods.Given, "mod", nil, "load the mod at `PATH`, a folder or a .lua file, or an installed one by name; may be repeated")
}

// chosen reports whether the flags name a game. At most one way may be given.
func (s *start) chosen(cmd *cobra.Command) (bool, error) {
	if slices.Contains(s.mods.Given, "") {
		return false, errors.New("--mod needs a value")
	}
	if len(s.Without) > 0 && s.load == "" && !s.latest {
		return false, errors.New("--without is for a save, so it needs --load; for a new game, use --no-mods or colony mod off NAME")
	}
	if s.Ironman && (s.load != "" || s.latest || s.Scenario != "") {
		return false, errors.New("--ironman is for a new colony, so it cannot go with --load, --continue or --scenario")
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
		s.load, err = play.Latest()
		if err != nil {
			return nil, err
		}
	}
	if s.load != "" {
		return s.openSave()
	}
	found, err := s.mods.ForNewGame()
	if err != nil {
		return nil, err
	}
	s.Mods, s.Library = found.Mods, found.Library
	s.Seed = rand.Uint64N(mostDrawn)
	if s.seed != "" {
		s.Seed, err = strconv.ParseUint(s.seed, 10, 64)
		if err != nil {
			return nil, fmt.Errorf("--seed takes a whole number from 0 to %d, not %q", uint64(math.MaxUint64), text.Clip(s.seed))
		}
	}
	if s.size != "" {
		s.Size, err = parseSize(s.size)
		if err != nil {
			return nil, err
		}
	}
	return sim.New(s.Options)
}

func (s *start) openSave() (*sim.Game, error) {
	found, err := s.mods.ForSave()
	if err != nil {
		return nil, err
	}
	s.Mods, s.Library = found.Mods, found.Library
	var game *sim.Game
	if s.folder != "" {
		game, s.series, err = s.folder.Load(s.load, s.Options)
	} else {
		game, err = play.Load(s.load, s.Options)
	}
	if problems, ok := errors.AsType[*sim.ModsError](err); ok && len(problems.Unusable()) > 0 {
		var flags []string
		for _, name := range slices.Concat(s.Without, problems.Unusable()) {
			flags = append(flags, "--without "+quotedIfNeeded(text.Clean(name)))
		}
		return nil, fmt.Errorf("%w\nSay where a mod is with --mod PATH, or go on with %s. The save is left as it is", err, strings.Join(flags, " "))
	} else if err != nil {
		return nil, err
	}
	for _, path := range s.Mods {
		if name := script.ModName(path); !slices.Contains(sim.ModNames(game.Mods()), name) {
			s.Print(fmt.Sprintf("Note: a save keeps its own mods, so %q is not loaded.", name))
		}
	}
	return game, nil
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
