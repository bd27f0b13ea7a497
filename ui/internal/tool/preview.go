package tool

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"colony/internal/sim"
	"colony/internal/sim/command"
	"colony/internal/sim/command/arg"
	"colony/internal/sim/view"
	"colony/ui/internal/canvas"
	"colony/ui/internal/describe"
	"colony/ui/internal/mapview"
	"colony/ui/internal/style"
	"colony/ui/internal/window"
	"colony/world"
)

// preview is what a line would do. It is kept until the line changes, since one is slow to make.
type preview struct {
	line   string
	result view.Preview
	spills []world.Spill // as of the last frame, since fluid moves
	making window.IdleTask
}

func (p *preview) forget() { *p = preview{making: p.making} }

// update makes the preview of a line, but leaves it empty while the player is still moving.
func (p *preview) update(w *window.Window, line string, makeOne func() view.Preview) {
	if line == p.line {
		return
	}
	p.forget()
	w.RunIfIdle(&p.making, func() {
		p.line = line
		p.result = makeOne()
	})
}

// ForgetPreview has the next frame make a new one.
func (p *placing) ForgetPreview() { p.preview.forget() }

// tooLarge reports whether a preview would hold up the game. Zoomed out, one key adds thousands of tiles.
func (p *placing) tooLarge() bool {
	const maxTiles = 4096
	area := p.areaFrom(p.corner)
	return area.Width()*area.Height() > maxTiles
}

func (p *placing) makePreview(game *sim.Game, line string) view.Preview {
	if p.tooLarge() {
		return view.Preview{}
	}
	return previewOf(game, line)
}

func previewOf(game *sim.Game, line string) view.Preview {
	parsed, err := command.Parse(line)
	if err != nil {
		return view.Preview{Refusal: err.Error()}
	}
	return game.Preview(parsed)
}

// Selection is what the map shows of the tool in use.
func (p *placing) Selection(game *sim.Game) *mapview.Selection {
	place := p.tiles(game.View())
	line := p.line(place)
	p.preview.update(p.window, line, func() view.Preview { return p.makePreview(game, line) })
	p.preview.spills = p.spills(game.View())
	selection := &mapview.Selection{
		Area:    p.areaFrom(p.corner),
		Verb:    p.tool.Usage.Verb,
		NoMarks: p.tool.Usage.Control.NoMarks,
		Ghost:   p.tool.Ghost,
		Tiles:   p.preview.result.Tiles,
		Falls:   p.preview.result.Falls,
		Spills:  p.preview.spills,
	}
	if p.tool.isBuilding() {
		selection.Area = p.tool.footprint(world.Span(place[0], place[len(place)-1]))
		selection.Whole = true
	}
	return selection
}

func (p *placing) spills(r view.Reader) []world.Spill {
	switch p.tool.Usage.Verb {
	case "dig", "shaft", "vein", "remove":
		return r.SpillsOfClearing(p.preview.result.Tiles)
	case "pull":
		return r.SpillsOfPulling(p.cursor.At)
	}
	return nil
}

// Lines are what the sidebar shows of the tool in use.
func (p *placing) Lines() []canvas.Line {
	title := style.Heading(p.tool.Name)
	instruction := "Choose a corner"
	if p.corner != nil && p.tool.snaps() {
		instruction = "Choose the row's end"
	} else if p.corner != nil {
		area := p.areaFrom(p.corner)
		title = append(title, style.Muted.Textf("  %dx%d", area.Width(), area.Height()))
		instruction = "Choose the other corner"
	} else if p.tool.OneTile {
		instruction = "Choose the place"
	}
	lines := []canvas.Line{title, style.Muted.Line(instruction)}
	if option := p.optionLine(); option != nil {
		lines = append(lines, option)
	}
	return slices.Concat(lines, []canvas.Line{nil}, p.previewLines())
}

// optionLine shows the tool's option, or else its note. It is nil if there is neither.
func (p *placing) optionLine() canvas.Line {
	options := p.options
	switch {
	case options.Force:
		return canvas.Line{style.Bad.Badge("FORCED"), style.Bad.Text(" no safety check")}
	case options.Priority > 0:
		priority := style.Accent.Bold(strconv.Itoa(options.Priority))
		return canvas.Line{style.Plain.Text("Set to "), priority, style.Muted.Text(" (9 is first)")}
	case options.Count > 0:
		return canvas.Line{style.Plain.Text("How many: "), style.Accent.Bold(strconv.Itoa(options.Count))}
	case len(options.List) > 0:
		return style.Plain.Line("Takes " + describe.Words(strings.Join(options.List, ", ")))
	case p.tool.Usage.Takes(arg.ListRole):
		return style.Plain.Line("Takes everything")
	case p.tool.Usage.Control.Note != "" && !p.tool.Link:
		return style.Plain.Line(p.window.Reword(p.tool.Usage.Control.Note))
	}
	return nil
}

func (p *placing) previewLines() []canvas.Line {
	result := p.preview.result
	halfALink := p.tool.Link && p.corner == nil // which the game would always refuse
	switch {
	case p.preview.line == "":
		return []canvas.Line{style.Muted.Line("Planning…")}
	case result.Refusal != "" && !halfALink:
		return []canvas.Line{style.Error(errors.New(result.Refusal))}
	case p.tool.Link:
		return style.Sentences(p.tool.Usage.Control.Note)
	case p.tooLarge():
		return []canvas.Line{style.Muted.Line("Too large to preview")}
	case len(result.Tiles) == 0 && !p.tool.OneTile:
		return []canvas.Line{style.Muted.Line("Nothing to do here")}
	}
	display := p.window.Display
	return slices.Concat(tileCounts(result.Tiles, display), fallLines(result, display),
		spillLines(p.preview.spills, display), describe.Costs(result.Cost, display), waitingLines(result))
}

func fallLines(result view.Preview, display mapview.Display) []canvas.Line {
	if len(result.Falls) == 0 {
		return nil
	}
	return []canvas.Line{describe.Sign(mapview.FallSign, display, fmt.Sprintf("%d %s", len(result.Falls), mapview.FallSign.Meaning))}
}

// spillLines are the key to the map's signs for where fluid would go.
func spillLines(spills []world.Spill, display mapview.Display) (lines []canvas.Line) {
	for _, floods := range []bool{true, false} {
		if slices.ContainsFunc(spills, func(s world.Spill) bool { return s.Floods == floods }) {
			sign := mapview.SpillSign(floods)
			lines = append(lines, describe.Sign(sign, display, sign.Meaning))
		}
	}
	return lines
}

// tileCounts counts tiles by what they would wait for.
func tileCounts(tiles []view.PreviewTile, display mapview.Display) (lines []canvas.Line) {
	counts := map[string]int{}
	var reasons []string
	for _, tile := range tiles {
		counts[tile.Blocked]++
		if counts[tile.Blocked] == 1 && tile.Blocked != "" {
			reasons = append(reasons, tile.Blocked)
		}
	}
	if ready := counts[""]; ready > 0 {
		lines = append(lines, style.Good.Linef("   %d ready", ready))
	}
	for _, reason := range reasons {
		sign := mapview.Obstacle(reason)
		lines = append(lines, describe.Sign(sign, display, fmt.Sprintf("%d %s", counts[reason], sign.Meaning)))
	}
	return lines
}

// waitingLines says why some of a preview's tiles would wait.
func waitingLines(result view.Preview) []canvas.Line {
	unreachable := func(tile view.PreviewTile) bool { return tile.Blocked == "unreachable" }
	switch {
	case result.Danger != "":
		return style.Sentences(result.Danger)
	case slices.ContainsFunc(result.Tiles, unreachable):
		return []canvas.Line{style.Muted.Line("It will wait for a way there.")}
	}
	return nil
}
