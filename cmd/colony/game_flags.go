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

// maxRandomSeed keeps a seed that is drawn at random short enough to pass on.
const maxRandomSeed = 1_000_000

// gameFlags are the flags that say which game to open.
type gameFlags struct {
	options    sim.Options
	seed, size string
	load       string
	latest     bool // --continue
	mods       modkit.Choice

	note   func(string) // tells the player something about the game that was opened
	folder play.Folder  // if set, a loaded game will save itself there
	series *play.Series // the files of that game
}

func (f *gameFlags) register(cmd *cobra.Command) {
	flags := cmd.Flags()
	flags.StringVar(&f.seed, "seed", "", "start a new colony in the world of the number `N`")
	flags.StringVar(&f.size, "size", "", "the new world's size in tiles, as `WxH`")
	flags.StringVar(&f.options.Start, "start", "", "how the new colony begins, by `NAME`: a clan such as delvers, classic, or the start of a mod")
	flags.IntVar(&f.options.Rank, "rank", 0, "the new expedition's rank `N`, from 0 to 10; each adds a harder rule")
	flags.StringVar(&f.options.Difficulty, "difficulty", "",
		"the new colony's difficulty, by `NAME`: peaceful, gentle, normal or harsh")
	flags.StringVar(&f.options.Scenario, "scenario", "", "play a scenario `FILE`, or a built-in one such as gym")
	flags.StringVar(&f.load, "load", "", "go on from a saved `FILE`")
	registerModFlag(cmd, &f.mods)
	flags.BoolVar(&f.mods.GivenOnly, "no-mods", false, "leave out the mods of the mod folder")
	flags.StringArrayVar(&f.options.Without, "without", nil, "go on from a save without its mod `NAME`; may be repeated")
}

func registerModFlag(cmd *cobra.Command, mods *modkit.Choice) {
	mods.Folder = modkit.DefaultFolder()
	cmd.Flags().StringArrayVar(&mods.Given, "mod", nil,
		"load the mod at `PATH`, a folder, a zip or a .lua file, or an installed one by name; may be repeated")
}

// validate returns an error if a flag is empty, or does not go with the others.
func (f *gameFlags) validate(cmd *cobra.Command) error {
	loads := f.load != "" || f.latest
	switch {
	case slices.Contains(f.mods.Given, ""):
		return errors.New("--mod needs a value")
	case len(f.options.Without) > 0 && !loads:
		return errors.New("--without is for a save, so it needs --load; for a new game, use --no-mods or colony mod off NAME")
	case f.options.Rank != 0 && (loads || f.options.Scenario != ""):
		return errors.New("--rank is for a new colony, so it cannot go with --load, --continue or --scenario")
	case f.options.Ironman && (loads || f.options.Scenario != ""):
		return errors.New("--ironman is for a new colony, so it cannot go with --load, --continue or --scenario")
	}
	for _, name := range []string{"seed", "size", "scenario", "load", "difficulty", "start"} {
		if flag := cmd.Flags().Lookup(name); flag.Changed && flag.Value.String() == "" {
			return fmt.Errorf("--%s needs a value", name)
		}
	}
	if sources := f.sources(); len(sources) > 1 {
		return fmt.Errorf("%s cannot be used together", text.Join(sources, "and"))
	}
	return nil
}

// sources returns one flag for each game that the flags name. A seed, a size, a start and a
// difficulty name one generated world between them.
func (f *gameFlags) sources() (flags []string) {
	add := func(flag string, given bool) {
		if given {
			flags = append(flags, flag)
		}
	}
	add("--seed", f.seed != "")
	add("--size", f.size != "" && f.seed == "")
	add("--scenario", f.options.Scenario != "")
	add("--load", f.load != "")
	add("--continue", f.latest)
	add("--difficulty", f.options.Difficulty != "" && f.seed == "" && f.size == "")
	add("--start", f.options.Start != "" && f.seed == "" && f.size == "" && f.options.Difficulty == "")
	add("--rank", f.options.Rank != 0 && len(flags) == 0)
	return flags
}

// open starts or loads the game.
func (f *gameFlags) open() (game *sim.Game, err error) {
	if f.latest {
		var note string
		f.load, note, err = play.DefaultFolder().Latest()
		if err != nil {
			return nil, err
		}
		if note != "" {
			f.note("Note: " + note)
		}
	}
	if f.load != "" {
		return f.loadGame()
	}
	return f.newGame()
}

// newGame draws a seed if none was given.
func (f *gameFlags) newGame() (*sim.Game, error) {
	found, err := f.mods.ForNewGame()
	if err != nil {
		return nil, err
	}
	f.options.Mods = found.Mods
	f.options.Library = found.Library
	f.options.Seed = rand.Uint64N(maxRandomSeed)
	if f.seed != "" {
		f.options.Seed, err = parseSeed(f.seed)
		if err != nil {
			return nil, err
		}
	}
	if f.size != "" {
		f.options.Size, err = parseSize(f.size)
		if err != nil {
			return nil, err
		}
	}
	return sim.New(f.options)
}

func (f *gameFlags) loadGame() (*sim.Game, error) {
	found, err := f.mods.ForSave()
	if err != nil {
		return nil, err
	}
	f.options.Mods = found.Mods
	f.options.Library = found.Library
	var game *sim.Game
	if f.folder != "" {
		game, f.series, err = f.folder.Load(f.load, f.options)
	} else {
		game, err = play.Load(f.load, f.options)
	}
	if err != nil {
		return nil, f.explainLoadError(err)
	}
	for _, path := range f.options.Mods {
		if name := script.ModName(path); !slices.Contains(sim.ModNames(game.Mods()), name) {
			f.note(fmt.Sprintf("Note: a save keeps its own mods, so %q is not loaded.", name))
		}
	}
	return game, nil
}

// explainLoadError adds the flags that would get past the mods that a save cannot use.
func (f *gameFlags) explainLoadError(err error) error {
	problems, ok := errors.AsType[*sim.ModsError](err)
	if !ok || len(problems.Unusable()) == 0 {
		return err
	}
	var flags []string
	for _, name := range slices.Concat(f.options.Without, problems.Unusable()) {
		flags = append(flags, "--without "+quotedIfNeeded(text.Clean(name)))
	}
	return fmt.Errorf("%w\nSay where a mod is with --mod PATH, or go on with %s. The save is left as it is",
		err, strings.Join(flags, " "))
}

func parseSeed(word string) (uint64, error) {
	seed, err := strconv.ParseUint(word, 10, 64)
	if err != nil {
		return 0, fmt.Errorf("--seed takes a whole number from 0 to %d, not %q", uint64(math.MaxUint64), text.Clip(word))
	}
	return seed, nil
}

func parseSize(size string) (world.Point, error) {
	first, second, _ := strings.Cut(strings.ToLower(size), "x")
	width, errWidth := strconv.Atoi(first)
	height, errHeight := strconv.Atoi(second)
	if errors.Join(errWidth, errHeight) != nil {
		return world.Point{}, fmt.Errorf("--size takes a width and a height up to %dx%d, such as 256x144, not %q",
			world.MaxWidth, world.MaxHeight, text.Clip(size))
	}
	return world.Pt(width, height), world.CheckSize(width, height)
}
