package menus

import (
	"errors"
	"strconv"
	"strings"
	"time"

	"colony/internal/sim"
	"colony/ui/internal/describe"
	"colony/ui/internal/model"
	"colony/ui/internal/style"
	"colony/ui/internal/widget"
)

func (m *Menus) startRandom() { m.startSeed(model.RandomSeed()) }

func (m *Menus) startToday() { m.startSeed(model.SeedOfTheDay(time.Now())) }

func (m *Menus) startSeed(seed uint64) {
	s := m.starts()
	m.App.StartNew(func(options *sim.Options) {
		options.Seed = seed
		options.Start = s.next.Name
		options.Rank = s.rankOf(s.next)
		options.Difficulty = m.difficulty
		options.Ironman = m.Ironman
	})
}

func (m *Menus) askSeed() {
	accept := func(typed string) error {
		seed, err := strconv.ParseUint(strings.TrimSpace(typed), 10, 64)
		if err != nil {
			return errors.New("a seed is a whole number, such as 1234")
		}
		m.startSeed(seed)
		return nil
	}
	widget.Prompt{Label: "Seed", Suggestion: "1", Accept: accept}.Open(m.Window)
}

func (m *Menus) toggleIronman() {
	m.Ironman = !m.Ironman
	if m.Ironman {
		m.Window.Inform("A new colony will have one save slot, and no rewind.")
	}
}

func (m *Menus) openScenarios() {
	var rows []widget.Row
	for _, scenario := range sim.Scenarios() {
		configure := func(options *sim.Options) { options.Scenario = scenario.Name }
		rows = append(rows, widget.Row{
			Line:    style.Bright.Line(describe.Title(scenario.Name)),
			Details: widget.Details(style.Plain.Line(scenario.About)),
			Keys:    widget.OnEnter("play", func() { m.App.StartNew(configure) }),
		})
	}
	list := &widget.List{Rows: widget.Fixed(rows), Width: 24, Empty: "There are no built-in scenarios."}
	widget.Panel{Title: "Scenarios", Width: 72, Height: max(len(rows), 8) + 2, Body: list}.Open(m.Window)
}

func (m *Menus) askStart(onChosen func()) {
	s := m.starts()
	if s.err != nil {
		m.Window.ShowError(s.err)
		return
	}
	var rows []widget.Row
	for _, start := range s.all {
		rows = append(rows, widget.Row{
			Line:    style.Bright.Line(start.Label),
			Details: widget.Details(style.Plain.Line(start.About)),
			Keys: widget.OnEnter("choose", func() {
				m.choose(start, s.rankOf(start))
				m.Window.Back()
				onChosen()
			}),
		})
	}
	list := &widget.List{Rows: widget.Fixed(rows), Width: 24, Start: indexOfStart(s.all, s.next.Name)}
	widget.Panel{Title: "Starts", Width: 72, Height: max(len(rows), 8) + 2, Body: list}.Open(m.Window)
}

func (m *Menus) difficulties() ([]sim.DifficultyInfo, error) {
	options, err := m.Mods.ForNewGame()
	if err != nil {
		return nil, err
	}
	options.Start = m.starts().next.Name
	return sim.Difficulties(options)
}

func (m *Menus) askDifficulty(onChosen func()) {
	difficulties, err := m.difficulties()
	if err != nil {
		m.Window.ShowError(err)
		return
	}
	var rows []widget.Row
	current := 0
	for i, difficulty := range difficulties {
		if difficulty.Name == m.difficulty || m.difficulty == "" && difficulty.Default {
			current = i
		}
		rows = append(rows, widget.Row{
			Line:    style.Bright.Line(describe.Title(difficulty.Name)),
			Details: widget.Details(style.Plain.Line(difficulty.About)),
			Keys: widget.OnEnter("choose", func() {
				m.difficulty = difficulty.Name
				m.Window.Back()
				onChosen()
			}),
		})
	}
	list := &widget.List{Rows: widget.Fixed(rows), Width: 16, Start: current}
	widget.Panel{Title: "Difficulty", Width: 60, Height: max(len(rows), 4) + 2, Body: list}.Open(m.Window)
}
