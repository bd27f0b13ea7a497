package ui

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"colony/internal/sim"
	"colony/ui/internal/canvas"
	"colony/ui/internal/mapview"
)

// toolLines is the sidebar's account of what the order would do.
func (c *colony) toolLines() []canvas.Line {
	t, display := c.tool, c.app.display
	lines := []canvas.Line{heading(t.name)}
	switch area := t.area(c.cursor); {
	case t.corner != nil:
		lines[0] = append(lines[0], muted.Textf("  %dx%d", area.Width(), area.Height()))
		lines = append(lines, say(muted, "Choose the other corner"))
	case t.oneTile:
		lines = append(lines, say(muted, "Choose the place"))
	default:
		lines = append(lines, say(muted, "Choose a corner"))
	}
	switch {
	case t.forced:
		lines = append(lines, canvas.Line{bad.Badge("FORCED"), bad.Text(" no safety check")})
	case t.verb == priorityOrder.verb:
		lines = append(lines, canvas.Line{plain.Text("Set to "), accent.Bold(strconv.Itoa(t.level())), muted.Text(" (9 is first)")})
	case t.count > 0:
		lines = append(lines, canvas.Line{plain.Text("How many: "), accent.Bold(strconv.Itoa(t.count))})
	case t.verb == guardOrder.verb:
		lines = append(lines, say(plain, "Only dwarves with a weapon stand guard."))
	case t.verb == stockpileOrder.verb && len(t.filter) == 0:
		lines = append(lines, say(plain, "Takes everything"))
	case t.verb == stockpileOrder.verb:
		lines = append(lines, say(plain, "Takes "+spoken(strings.Join(t.filter, ", "))))
	}
	lines = append(lines, nil)
	if t.preview.Refusal != "" && (t.verb != "link" || t.corner != nil) {
		return append(lines, complaint(errors.New(t.preview.Refusal)))
	}
	if t.verb == "link" {
		return append(lines, say(plain, "It joins the two corners."))
	}
	if t.tooLarge(c.cursor) {
		return append(lines, say(muted, "Too large to preview"))
	}
	if len(t.preview.Tiles) == 0 && !t.oneTile {
		return append(lines, say(muted, "Nothing to do here"))
	}
	return slices.Concat(lines, tally(t.preview.Tiles, display), costLines(t.preview.Cost, display), waitingLines(t.preview))
}

// tally counts tiles by what they would wait for.
func tally(tiles []sim.PreviewTile, display mapview.Display) (lines []canvas.Line) {
	counts := map[string]int{}
	var reasons []string
	for _, tile := range tiles {
		counts[tile.Blocked]++
		if counts[tile.Blocked] == 1 && tile.Blocked != "" {
			reasons = append(reasons, tile.Blocked)
		}
	}
	if ready := counts[""]; ready > 0 {
		lines = append(lines, say(good, fmt.Sprintf("   %d ready", ready)))
	}
	for _, reason := range reasons {
		sign := mapview.Obstacle(reason)
		lines = append(lines, signLine(sign, display, fmt.Sprintf("%d %s", counts[reason], sign.Meaning)))
	}
	return lines
}

// waitingLines says why some of a preview's tiles would wait.
func waitingLines(preview sim.Preview) []canvas.Line {
	switch {
	case preview.Danger != "":
		return []canvas.Line{say(plain, preview.Danger)}
	case slices.ContainsFunc(preview.Tiles, func(tile sim.PreviewTile) bool { return tile.Blocked == "unreachable" }):
		return []canvas.Line{say(muted, "It will wait for a way there.")}
	}
	return nil
}
