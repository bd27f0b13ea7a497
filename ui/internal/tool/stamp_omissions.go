package tool

import (
	"fmt"
	"slices"

	"colony/internal/plan"
	"colony/internal/text"
	"colony/ui/internal/canvas"
	"colony/ui/internal/style"
)

// omissionLines has a line for each cause, with what it keeps out. The map shows where.
func omissionLines(omissions []plan.Omission) (lines []canvas.Line) {
	var causes []string
	byCause := map[string][]plan.Omission{}
	for _, o := range omissions {
		if byCause[o.Cause] == nil {
			causes = append(causes, o.Cause)
		}
		byCause[o.Cause] = append(byCause[o.Cause], o)
	}
	for _, cause := range causes {
		lines = append(lines, canvas.Line{style.Plain.Text("   " + countOmissions(byCause[cause]) + ": "), style.Muted.Text(cause)})
	}
	return lines
}

// countOmissions returns words such as "bed (2) and torch".
func countOmissions(omissions []plan.Omission) string {
	var things []string
	counts := map[string]int{}
	for _, o := range omissions {
		counts[o.What]++
		if !slices.Contains(things, o.What) {
			things = append(things, o.What)
		}
	}
	for i, thing := range things {
		if counts[thing] > 1 {
			things[i] = fmt.Sprintf("%s (%d)", thing, counts[thing])
		}
	}
	return text.Join(things, "and")
}
