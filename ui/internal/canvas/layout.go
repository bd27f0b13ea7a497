package canvas

import "strings"

// WrapAll wraps each line, and keeps its indent.
func WrapAll(lines []Line, width int) (rows []Line) {
	for _, line := range lines {
		whole := line.String()
		indent := len(whole) - len(strings.TrimLeft(whole, " "))
		rows = append(rows, line.Wrap(width, indent)...)
	}
	return rows
}

// Columns lays lines out down and then across, in as many columns as fit a width.
func Columns(lines []Line, columnWidth, width int) []Line {
	count := max(1, width/columnWidth)
	rows := make([]Line, (len(lines)+count-1)/count)
	for i, line := range lines {
		column, y := i/len(rows), i%len(rows)
		if column > 0 {
			rows[y] = rows[y].Pad(column * columnWidth)
		}
		rows[y] = append(rows[y], line...)
	}
	return rows
}

// Pairs lays lines out across, two to a row. One that is too long for half a row has a row to itself.
func Pairs(lines []Line, width int) (rows []Line) {
	column := width / 2
	hasRoom := false // in the last row
	for _, line := range lines {
		if hasRoom && line.Width() <= width-column {
			rows[len(rows)-1] = Join(rows[len(rows)-1].Pad(column), line)
			hasRoom = false
			continue
		}
		rows = append(rows, line.Wrap(width, 2)...)
		hasRoom = line.Width() < column
	}
	return rows
}

// Beside sets two columns side by side, the second starting at a given cell.
func Beside(left, right []Line, start int) []Line {
	rows := make([]Line, max(len(left), len(right)))
	copy(rows, left)
	for i, line := range right {
		rows[i] = Join(rows[i].Pad(start), line)
	}
	return rows
}

// Spread puts a value against the right edge, at least two spaces after a line.
func Spread(left Line, right Span, width int) Line {
	return append(left.Pad(0).Pad(width-right.Width()), right)
}
