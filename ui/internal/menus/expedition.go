package menus

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	"github.com/gdamore/tcell/v2"
	"github.com/rivo/tview"

	"colony/internal/sim"
	"colony/ui/internal/canvas"
	"colony/ui/internal/keymap"
	"colony/ui/internal/model"
	"colony/ui/internal/panels"
	"colony/ui/internal/style"
	"colony/ui/internal/widget"
	"colony/ui/internal/window"
)

// The rows of choices on the expedition's page.
const (
	siteRow = iota
	clanRow
	rankRow
	expeditionRows
)

const sitesOffered = 3

// expeditionPage is where a site, a clan and a rank are chosen.
type expeditionPage struct {
	*tview.Box
	menus   *Menus
	starts  *starts
	sites   []sim.Site
	row     int
	chosen  [expeditionRows]int
	buttons window.Buttons
}

// OpenExpedition opens the choice of a site, a clan and a rank.
func (m *Menus) OpenExpedition() {
	s := m.starts()
	p := &expeditionPage{Box: tview.NewBox(), menus: m, starts: s}
	p.chosen[clanRow] = indexOfStart(s.clans, s.clan.Name)
	p.chosen[rankRow] = s.rank
	err := s.err
	if err == nil {
		err = p.findSites()
	}
	if err != nil {
		widget.ShowMessage(m.Window, "Cannot start", style.Error(err))
		return
	}
	m.Window.Open(p)
}

func (p *expeditionPage) findSites() error {
	const candidates = 8
	if p.starts.clans == nil {
		return errors.New("the mods in use leave no clan to set out with")
	}
	options, err := p.menus.Mods.ForNewGame()
	if err != nil {
		return err
	}
	options.Start = p.starts.clan.Name
	var seeds []uint64
	for range candidates {
		seeds = append(seeds, model.RandomSeed())
	}
	found, err := sim.Sites(options, seeds...)
	if err != nil {
		return err
	}
	p.sites = mostVaried(found, sitesOffered)
	return nil
}

// mostVaried picks, each time, the site that repeats least of those picked. A surface counts for more than a rumour.
func mostVaried(sites []sim.Site, count int) (picked []sim.Site) {
	likeness := func(site sim.Site) (score int) {
		for _, other := range picked {
			if other.Seed == site.Seed {
				score += 100
			}
			if other.Surface == site.Surface {
				score += 3
			}
			if other.Rumour == site.Rumour {
				score++
			}
		}
		return score
	}
	for range count {
		picked = append(picked, slices.MinFunc(sites, func(a, b sim.Site) int { return likeness(a) - likeness(b) }))
	}
	return picked
}

func (p *expeditionPage) clan() sim.StartInfo { return p.starts.clans[p.chosen[clanRow]] }

func (p *expeditionPage) setOut() {
	p.menus.choose(p.clan(), p.chosen[rankRow])
	p.menus.startSeed(p.sites[p.chosen[siteRow]].Seed)
}

// change moves along the current row.
func (p *expeditionPage) change(by int) {
	count := [...]int{siteRow: len(p.sites), clanRow: len(p.starts.clans), rankRow: len(p.clan().Ranks) + 1}[p.row]
	p.pick(p.row, min(max(p.chosen[p.row]+by, 0), count-1))
}

func (p *expeditionPage) pick(row, index int) {
	p.row = row
	if open := p.starts.openRank; row == rankRow && index > open {
		p.menus.Window.Notice = style.Plain.Linef("Win at rank %d, with any clan, to open rank %d.", open, open+1)
		return
	}
	p.chosen[row] = index
}

func (p *expeditionPage) Bindings() []keymap.Binding {
	m := p.menus
	otherSites := func() {
		if err := p.findSites(); err != nil {
			m.Window.ShowError(err)
		}
	}
	return []keymap.Binding{
		keymap.ListChoose.Bind("set out", p.setOut).WithAbout("Set out"),
		keymap.ListUp.Bind("", func() { p.row = (p.row + expeditionRows - 1) % expeditionRows }).WithAbout("The row above").Or(keymap.PreviousPage),
		keymap.ListDown.Bind("", func() { p.row = (p.row + 1) % expeditionRows }).WithAbout("The row below").Or(keymap.NextPage),
		keymap.ListLeft.Bind("", func() { p.change(-1) }).WithAbout("The choice to the left"),
		keymap.ListRight.Bind("", func() { p.change(1) }).WithAbout("The choice to the right"),
		keymap.ExpeditionSites.Bind("other sites", otherSites),
		keymap.ExpeditionRanks.Bind("all ranks", p.showRanks),
		keymap.TitleStart.Bind("other starts", func() { m.askStart(m.Window.ClosePanels) }),
		keymap.TitleDifficulty.Bind("", func() { m.askDifficulty(func() {}) }),
		keymap.TitleIronman.Bind("", m.toggleIronman),
	}
}

func (p *expeditionPage) showRanks() {
	body := &widget.Text{Lines: func(width int) []canvas.Line { return panels.RankLines(p.clan().Ranks, width) }}
	widget.Panel{Title: "Ranks", Width: 78, Height: 24, Body: body}.Open(p.menus.Window)
}

func (p *expeditionPage) Buttons() *window.Buttons { return &p.buttons }

func (p *expeditionPage) Draw(screen tcell.Screen) {
	const height = window.MinHeight - 2
	p.buttons.Clear()
	w := p.menus.Window
	c := w.Canvas(screen, p)
	c.Fill(style.Panel)
	c = c.Centre(window.MinWidth, height)
	c.Print(1, 0, style.Heading("Expedition"))
	c.PrintRight(0, canvas.Join(
		w.Hint(keymap.TitleDifficulty, p.menus.difficultyName()+"  "),
		w.Hint(keymap.TitleIronman, p.menus.ironmanName()+" "),
	))
	c.Print(13, 0, style.Muted.Line(w.Settings.NameDirections("list")+" choose."))
	p.drawSites(c.Part(0, 1, c.Width(), 12))
	p.drawClans(c.Part(0, 13, c.Width(), 4))
	p.drawRanks(c.Below(18))
}

// option is one of a row's choices. Brackets mark the chosen one, so that it shows without colour.
func (p *expeditionPage) option(row, index int, name string) canvas.Line {
	switch {
	case index != p.chosen[row] && row == rankRow && index > p.starts.openRank:
		return style.Faint.Line(" " + name + " ")
	case index != p.chosen[row]:
		return style.Plain.Line(" " + name + " ")
	case row == p.row:
		return style.Heading("[" + name + "]")
	}
	return style.Title("[" + name + "]")
}

// drawLabel names a row, and returns the room beside that.
func (p *expeditionPage) drawLabel(c canvas.Canvas, row int, label string) canvas.Canvas {
	const width = 8
	if row == p.row {
		c.Print(0, 0, canvas.Join(style.Marker(), style.Heading(" "+label)))
	} else {
		c.Print(2, 0, style.Muted.Line(label))
	}
	return c.From(width)
}

// drawOptions leaves out the first few, if the chosen one would not fit otherwise.
func (p *expeditionPage) drawOptions(c canvas.Canvas, row int, names []string) {
	first := 0
	for first < p.chosen[row] && style.Plain.Line(strings.Join(names[first:p.chosen[row]+1], "   ")).Width()+2 > c.Width() {
		first++
	}
	x := 0
	for i := first; i < len(names) && x < c.Width(); i++ {
		end := c.Print(x, 0, p.option(row, i, names[i]))
		p.buttons.Add(c.Part(x, 0, end-x, 1), func() { p.pick(row, i) })
		x = end + 1
	}
}

func (p *expeditionPage) drawSites(c canvas.Canvas) {
	const pictureHeight = 6
	c = p.drawLabel(c, siteRow, "Site")
	width := c.Width()/sitesOffered - 1
	for i, site := range p.sites {
		card := c.Part(i*(width+1), 0, width, c.Height())
		card.PrintLines(slices.Concat(
			[]canvas.Line{p.option(siteRow, i, site.Name)},
			p.menus.Window.Display.Panorama(site.Tiles, site.Home, width, pictureHeight),
			[]canvas.Line{style.Bright.Line(site.Surface)},
			style.Muted.Line(site.Rumour).Wrap(width, 0),
		))
		p.buttons.Add(card, func() { p.pick(siteRow, i) })
	}
}

func (p *expeditionPage) drawClans(c canvas.Canvas) {
	c = p.drawLabel(c, clanRow, "Clan")
	var names []string
	for _, clan := range p.starts.clans {
		names = append(names, clan.Label)
	}
	p.drawOptions(c, clanRow, names)
	clan := p.clan()
	lines := []canvas.Line{style.Muted.Line(clan.About)}
	if clan.Has != "" {
		lines = append(lines, canvas.Line{style.Good.Text("Has    "), style.Plain.Text(clan.Has)})
	}
	if clan.Lacks != "" {
		lines = append(lines, canvas.Line{style.Bad.Text("Lacks  "), style.Plain.Text(clan.Lacks)})
	}
	c.Below(1).From(1).PrintLines(lines)
}

func (p *expeditionPage) drawRanks(c canvas.Canvas) {
	c = p.drawLabel(c, rankRow, "Rank")
	ladder := p.clan().Ranks
	var numbers []string
	for rank := range len(ladder) + 1 {
		numbers = append(numbers, strconv.Itoa(rank))
	}
	p.drawOptions(c, rankRow, numbers)
	c = c.Below(1).From(1)
	rank := p.chosen[rankRow]
	if rank == 0 {
		c.Print(0, 0, style.Muted.Line("No added rule. Each win opens the next rank, which adds one."))
		return
	}
	lines := []canvas.Line{{style.Bright.Text(ladder[rank-1].Label + ". "), style.Plain.Text(ladder[rank-1].About)}}
	if rank > 1 {
		hint := p.menus.Window.Hint(keymap.ExpeditionRanks, "lists them.")
		lines = append(lines, canvas.Join(style.Muted.Line("The rules of the lower ranks hold too. "), hint))
	}
	c.PrintLines(canvas.WrapAll(lines, c.Width()))
}
