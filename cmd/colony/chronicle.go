package main

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"colony/internal/app/chroniclepage"
	"colony/internal/lua/modkit"
	"colony/internal/sim"
	"colony/internal/text"
)

// chronicleFlags are the flags of `colony chronicle`.
type chronicleFlags struct {
	mods   modkit.Choice
	output string
	asText bool
}

func chronicleCommand() *cobra.Command {
	var f chronicleFlags
	cmd := &cobra.Command{
		Use:   "chronicle SAVE",
		Short: "Write the chronicle of a save as a web page",
		Long: "Writes the story of a colony, finished or not, as one HTML file, with a picture of the mountain and a chart\n" +
			"of its fortunes. It replaces no file but an earlier page, and does not change the save.",
		Args: oneArgument("SAVE", true),
		RunE: f.run,
	}
	cmd.Flags().StringVar(&f.output, "output", "", "the `FILE` to write, in place of one here that is named after the save")
	cmd.Flags().BoolVar(&f.asText, "text", false, "print the story as text, and write no page")
	registerModFlag(cmd, &f.mods)
	return cmd
}

func (f *chronicleFlags) run(cmd *cobra.Command, args []string) error {
	switch given := cmd.Flags().Changed("output"); {
	case given && f.asText:
		return errors.New("--text prints the story, so it does not go with --output")
	case given && f.output == "":
		return errors.New("--output needs the name of a file")
	}
	options, err := f.mods.ForSave()
	if err != nil {
		return err
	}
	game, err := sim.Load(args[0], options)
	if err != nil {
		return err
	}
	if f.asText {
		_, err := fmt.Fprintln(cmd.OutOrStdout(), strings.Join(game.View().Account().Lines(), "\n"))
		return err
	}
	name := filepath.Base(args[0])
	path := cmp.Or(f.output, strings.TrimSuffix(name, filepath.Ext(name))+".html")
	err = chroniclepage.Read(game.View()).Write(path)
	if errors.Is(err, chroniclepage.ErrTaken) {
		return fmt.Errorf("%w; name another with --output", err)
	}
	if err != nil {
		return err
	}
	fmt.Fprintf(cmd.OutOrStdout(), "Wrote %s. Open it in a browser.\n", text.Clean(path))
	return nil
}
