package hud

import (
	"colony/internal/app/play"
	"colony/ui/internal/canvas"
	"colony/ui/internal/describe"
	"colony/ui/internal/model"
	"colony/ui/internal/style"
	"colony/world"
)

// drawReplayBar takes two rows: the progress, and the latest command or the state of the replay.
func (h *HUD) drawReplayBar(rows canvas.Canvas, status play.Status) {
	rows.Fill(style.Bar)
	h.drawProgress(rows.Row(0))
	rows.Print(1, 1, replayStatus(h.c.Game, status))
}

func replayStatus(game *model.Game, status play.Status) canvas.Line {
	switch {
	case status.Diverged != nil:
		return style.Error(status.Diverged)
	case status.Seeking:
		return style.Accent.Line("Going to " + describe.Duration(status.Target))
	case status.Done && game.Replay().Crash != "":
		return style.Good.Line("The end. The crash no longer happens.")
	case status.Done:
		return canvas.Join(style.Good.Line("The end, as it was saved.  "), lastCommand(game))
	default:
		return lastCommand(game)
	}
}

func lastCommand(game *model.Game) canvas.Line {
	const recent = 5 * world.TicksPerSecond
	last := game.LastCommand
	if last.Line == "" {
		return style.Muted.Line("No command yet.")
	}
	color := style.Muted
	if game.Overview.Tick-last.Tick < recent {
		color = style.Bright
	}
	return canvas.Line{style.Muted.Text(describe.Duration(last.Tick) + "  "), color.Text(last.Line)}
}

func (h *HUD) drawProgress(row canvas.Canvas) {
	replay := h.c.Game.Replay()
	now := h.c.Game.Overview.Tick
	total := describe.Duration(replay.End)
	elapsed := style.Bright.Textf(" %*s ", len(total), describe.Duration(now))
	left := row.Print(1, 0, canvas.Line{style.Accent.Badge("REPLAY"), elapsed})
	right := row.PrintRight(0, style.Muted.Line(" "+total+" "))

	// Ticks times cells can overflow 32 bits.
	first := int(replay.First.Tick)
	steps := int64(max(right-left-1, 1))
	span := int64(max(replay.End-first, 1))
	head := (int64(now-first)*steps + span/2) / span
	for step := range steps + 1 {
		glyph := style.Faint.Text("─")
		if step == head {
			glyph = style.Bright.Bold("█")
		} else if step < head {
			glyph = style.Accent.Text("=")
		}
		cell := row.Part(left+int(step), 0, 1, 1)
		cell.Print(0, 0, canvas.Line{glyph})
		h.buttons.Add(cell, func() { h.c.Seek(first + int(step*span/steps)) })
	}
}
