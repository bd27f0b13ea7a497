package main

import (
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"path/filepath"
	"strings"
	"text/tabwriter"
	"time"

	"github.com/spf13/cobra"

	"colony/internal/app/play"
	"colony/internal/text"
	"colony/world"
)

// listedSave is a row of `colony saves`. Every field is always in the JSON.
type listedSave struct {
	Path       string         `json:"path"`
	Name       string         `json:"name"`
	Kind       string         `json:"kind"`
	Written    time.Time      `json:"written"`
	Condition  play.Condition `json:"condition"`
	Problem    string         `json:"problem"`
	Colony     string         `json:"colony"`
	Seed       uint64         `json:"seed"`
	Tick       int32          `json:"tick"`
	Day        int32          `json:"day"`
	Population int32          `json:"population"`
	Outcome    string         `json:"outcome"`
}

func savesCommand() *cobra.Command {
	var asJSON bool
	cmd := &cobra.Command{
		Use:   "saves",
		Short: "List the saves, newest first",
		Args: func(_ *cobra.Command, args []string) error {
			if len(args) > 0 {
				return fmt.Errorf("saves takes no arguments, so %q is one word too many", text.Clip(args[0]))
			}
			return nil
		},
		RunE: func(cmd *cobra.Command, _ []string) error {
			folder := play.DefaultFolder()
			found, err := folder.List()
			if err != nil {
				return err
			}
			rows := []listedSave{}
			for _, save := range found {
				rows = append(rows, describeSave(save))
			}
			if asJSON {
				return json.NewEncoder(cmd.OutOrStdout()).Encode(rows)
			}
			return printSaves(cmd.OutOrStdout(), folder, rows)
		},
	}
	cmd.Flags().BoolVar(&asJSON, "json", false, "print one JSON list")
	return cmd
}

func describeSave(save play.Saved) listedSave {
	d := save.Describe()
	row := listedSave{Path: save.Path, Name: save.Name, Kind: "named", Written: save.Written, Condition: d.Condition}
	if save.Slot {
		row.Kind = "ironman"
	} else if save.Name == "" {
		row.Kind = "autosave"
	}
	if d.Problem != nil {
		row.Problem = d.Problem.Error()
		return row
	}
	row.Colony = d.Colony
	row.Seed = d.Seed
	row.Tick = d.Tick
	row.Population = d.Population
	row.Outcome = d.Outcome
	row.Day = d.Tick/world.TicksPerDay + 1
	return row
}

func printSaves(out io.Writer, folder play.Folder, rows []listedSave) error {
	if len(rows) == 0 {
		_, err := fmt.Fprintf(out, "There are no saves in %s\n", folder)
		return err
	}
	table := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	fmt.Fprintf(table, "In %s:\nCOLONY\tDAY\tDWARVES\tSAVED\tSTATE\tFILE\n", folder)
	for _, row := range rows {
		colony := fmt.Sprintf("%s\t%d\t%d", cmp.Or(row.Colony, "-"), row.Day, row.Population)
		state := row.Outcome
		if row.Condition != play.Intact {
			colony = "-\t-\t-"
			state = strings.ToUpper(string(row.Condition))
		}
		written := row.Written.Format("2006-01-02 15:04")
		fmt.Fprintf(table, "%s\t%s\t%s\t%s\n", colony, written, state, text.Clean(filepath.Base(row.Path)))
	}
	return table.Flush()
}
