package mapview

import (
	"fmt"
	"image"
	"slices"
	"strconv"
	"strings"

	"github.com/gdamore/tcell/v2"

	"colony/internal/sim/view"
	"colony/internal/text"
	"colony/ui/internal/canvas"
	"colony/world"
)

// paintBanner writes across the top of the map a bar for each boss that is awake, and how the two sides of
// a fight stand. It goes to the bottom if it would hide the cursor.
func (p *Painter) paintBanner(onto canvas.Canvas) (rows image.Rectangle) {
	const mostBosses = 2
	var lines []canvas.Line
	var ours, theirs []*view.Figure
	for _, c := range p.fights.crowds {
		for _, f := range c.members {
			switch {
			case f.Boss && f.Foe && len(lines) < mostBosses:
				lines = append(lines, p.bossBar(f, onto.Width()))
			case !p.frame.View.Contains(feetTile(f.Pos)):
			case f.Faction == world.Colony && f.Fights:
				ours = append(ours, f)
			case f.Foe:
				theirs = append(theirs, f)
			}
		}
	}
	if len(ours) > 0 && slices.ContainsFunc(theirs, func(f *view.Figure) bool { return f.Fights }) {
		lines = append(lines, p.sidesLine(ours, theirs, onto.Width()))
	}
	top := 0
	if p.cellOf(p.frame.Cursor).Y-p.picture.top-p.frame.Offset.Y < len(lines) {
		top = onto.Height() - len(lines)
	}
	for i, line := range lines {
		line = p.standingOut(line).Truncate(onto.Width())
		onto.Print((onto.Width()-line.Width())/2, top+i, line)
	}
	return image.Rect(0, top, onto.Width(), top+len(lines))
}

// standingOut reverses a line on a display with no backgrounds, or it would be lost in rock that is drawn in letters.
func (p *Painter) standingOut(line canvas.Line) canvas.Line {
	if !p.display.Shaded {
		for i := range line {
			line[i].Attributes = tcell.AttrReverse
		}
	}
	return line
}

func bannerText(words string, ink canvas.Color) canvas.Line { return bannerChip(words, ink, beyondMap) }

func bannerChip(words string, ink, back canvas.Color) canvas.Line {
	return canvas.Line{{Text: words, Fore: ink, Back: back}}
}

func (p *Painter) bannerBar(percent, width int) canvas.Line {
	full := max(1, (percent*width+50)/100)
	return canvas.Join(
		bannerText(p.display.pick(" ", " ["), smokeColor),
		bannerText(strings.Repeat(p.display.pick("█", "#"), full), healthColor(percent)),
		bannerText(strings.Repeat(p.display.pick("░", "-"), width-full), smokeColor.Scale(0.6)),
		bannerText(p.display.pick(" ", "] "), smokeColor),
	)
}

func (p *Painter) bossBar(f *view.Figure, room int) canvas.Line {
	const narrowest, widest, trim = 6, 40, 14
	name := f.Name
	if name == "" {
		name = text.Capital(f.Kind.Label)
	}
	title := bannerChip(" "+name+" ", warmWhite, foeBackground)
	bar := p.bannerBar(f.Health, max(narrowest, min(widest, room-title.Width()-trim)))
	return canvas.Join(title, bar, bannerText(fmt.Sprintf("%d%% ", f.Health), warmWhite))
}

// sidesLine counts both sides, and leaves out their kinds if there is no room for them.
func (p *Painter) sidesLine(ours, theirs []*view.Figure, room int) canvas.Line {
	join := func(us, them string) canvas.Line {
		return canvas.Join(p.sideBar(us, ours), bannerText(" vs ", smokeColor), p.sideBar(them+" in view", theirs))
	}
	if line := join(sideName(ours), sideName(theirs)); line.Width() <= room {
		return line
	}
	return join(strconv.Itoa(len(ours)), strconv.Itoa(len(theirs)))
}

// sideName is "8 goblins", or "8 foes" if they are of several kinds.
func sideName(side []*view.Figure) string {
	first := side[0]
	mixed := slices.ContainsFunc(side, func(f *view.Figure) bool { return f.Kind != first.Kind })
	switch {
	case len(side) == 1 && first.Name != "":
		return first.Name
	case mixed && first.Foe:
		return fmt.Sprintf("%d foes", len(side))
	case mixed:
		return fmt.Sprintf("%d of yours", len(side))
	default:
		return fmt.Sprintf("%d %s", len(side), first.Kind.Noun(len(side)))
	}
}

// sideBar gives a side's mean health.
func (p *Painter) sideBar(who string, side []*view.Figure) canvas.Line {
	const width = 5
	return canvas.Join(bannerChip(" "+who+" ", warmWhite, sideBackground(side[0])), p.bannerBar(meanHealth(side), width))
}
