package tale

import (
	"fmt"
	"slices"
	"strings"

	"colony/internal/game/life"
	"colony/internal/text"
)

// draft is a chapter whose entries have been sorted into passages, each of which becomes a paragraph.
type draft struct {
	title    string
	from     int
	passages []*passage
	routine  []Entry
}

type passage struct {
	entries  []Entry
	isThread bool
}

func (t *teller) chapters() (chapters []Chapter) {
	drafts := t.drafts()
	for i, d := range drafts {
		chapter := Chapter{Title: d.title, From: d.from, To: t.Now}
		isLast := i == len(drafts)-1
		if !isLast {
			chapter.To = drafts[i+1].from
		}
		clock := calendar{}
		for _, p := range d.passages {
			if Day(p.entries[0].Tick) != clock.day {
				clock = calendar{} // so that the paragraph gives its day by number
			}
			chapter.Paragraphs = append(chapter.Paragraphs, t.paragraph(p, &clock))
		}
		if summary := sumUp(d.routine); summary != "" {
			at := len(chapter.Paragraphs)
			if isLast && t.Ending != "" && at > 1 {
				at-- // routine is not to come between the climax and the ending
			}
			chapter.Paragraphs = slices.Insert(chapter.Paragraphs, at, Paragraph{Text: summary})
		}
		if isLast {
			chapter.Paragraphs = append(chapter.Paragraphs, t.closing())
		}
		if len(chapter.Paragraphs) > 0 {
			chapters = append(chapters, chapter)
		}
	}
	return chapters
}

// drafts puts each entry in its chapter, unless its thread began in an earlier one.
func (t *teller) drafts() []*draft {
	sizes := map[string]int{}
	for _, entry := range t.Entries {
		sizes[entry.Thread]++
	}
	threads := map[string]*passage{}
	d := &draft{title: "What happened"}
	drafts := []*draft{d}
	for _, entry := range t.Entries {
		switch {
		case entry.Sort == Heading && len(drafts) == 1 && isAtTheStart(entry.Tick):
			d.title = entry.Text
		case entry.Sort == Heading:
			d = &draft{title: entry.Text, from: entry.Tick}
			drafts = append(drafts, d)
		case entry.Sort == News && entry.Weight == life.Routine:
		case !slices.Contains([]Sort{News, Outcome, Death, Founding}, entry.Sort):
			d.routine = append(d.routine, entry)
		case entry.Thread == "" || sizes[entry.Thread] == 1:
			d.addLoose(entry)
		case threads[entry.Thread] == nil:
			threads[entry.Thread] = &passage{entries: []Entry{entry}, isThread: true}
			d.passages = append(d.passages, threads[entry.Thread])
		default:
			threads[entry.Thread].entries = append(threads[entry.Thread].entries, entry)
		}
	}
	return drafts
}

// addLoose adds an entry that has no thread to the last passage, if that has room. The day of a turning point
// ends a passage, and so does the opening of the tale. Deaths in a row stay together.
func (d *draft) addLoose(entry Entry) {
	const maxEntries = 4
	if n := len(d.passages); n > 0 && !d.passages[n-1].isThread {
		p := d.passages[n-1]
		last := p.entries[len(p.entries)-1]
		isClosed := last.Weight == life.Defining && Day(entry.Tick) != Day(last.Tick)
		hasRoom := len(p.entries) < maxEntries && !isClosed && !isAtTheStart(last.Tick)
		if hasRoom || isAtTheStart(entry.Tick) || last.Sort == Death && entry.Sort == Death {
			p.entries = append(p.entries, entry)
			return
		}
	}
	d.passages = append(d.passages, &passage{entries: []Entry{entry}})
}

func (t *teller) paragraph(p *passage, clock *calendar) (told Paragraph) {
	var sentences []string
	for rest := p.entries; len(rest) > 0; {
		entry := rest[0]
		length := 1
		sentence := entry.Text
		switch entry.Sort {
		case Founding:
			sentence = t.founding(entry)
		case Death:
			sentence, length = t.deaths(rest)
		}
		if entry.Sort != Outcome {
			sentence = t.dated(sentence, entry.Tick, clock)
		}
		sentences = append(sentences, sentence)
		rest = rest[length:]
	}
	told.Text = strings.Join(sentences, " ")
	isTurn := func(e Entry) bool { return e.Weight == life.Defining }
	i := slices.IndexFunc(p.entries, func(e Entry) bool { return isTurn(e) && e.Sort != Death })
	if i < 0 {
		i = slices.IndexFunc(p.entries, isTurn)
	}
	if i >= 0 {
		told.Turn = &Turn{Tick: p.entries[i].Tick, Text: p.entries[i].Text, At: p.entries[i].At}
	}
	return told
}

func (t *teller) founding(entry Entry) string {
	names := listSome(entry.Names, entry.Count)
	if entry.Count == 1 {
		return fmt.Sprintf("%s was founded by %s, alone.", t.Colony, names)
	}
	founders := fmt.Sprintf("%s was founded by %s %s", t.Colony, number(entry.Count), t.People)
	if len(entry.Names) == 0 {
		return founders + "."
	}
	return founders + ": " + names + "."
}

// sumUp tells all the routine of a chapter in one sentence, or returns "" if it had none.
func sumUp(routine []Entry) string {
	var newcomers, boons, clauses []string
	var came, raids, slain int
	for _, entry := range routine {
		switch entry.Sort {
		case Arrival:
			newcomers = append(newcomers, entry.Names...)
			came += entry.Count
		case Boon:
			boons = append(boons, entry.Text)
		case Raid:
			raids++
			slain += entry.Count
		case Skirmish:
			slain += entry.Count
		}
	}
	if came > 0 {
		clauses = append(clauses, listSome(newcomers, came)+" joined the colony")
	}
	switch {
	case raids > 0 && slain > 0:
		clauses = append(clauses, count(raids, "lesser raid", "lesser raids")+" cost the enemy "+count(slain, "life", "lives"))
	case raids > 0:
		clauses = append(clauses, count(raids, "lesser raid", "lesser raids")+" came and went")
	case slain > 0:
		clauses = append(clauses, count(slain, "foe was", "foes were")+" killed in small fights")
	}
	if len(boons) > 0 {
		clauses = append(clauses, "they gained "+text.Join(boons, "and"))
	}
	if len(clauses) == 0 {
		return ""
	}
	return "In those days " + joinClauses(clauses) + "."
}

func (t *teller) closing() Paragraph {
	if t.Ending == "" {
		return Paragraph{Text: fmt.Sprintf("It is day %d, and the rest is yet to be told.", Day(t.Now))}
	}
	sentence := fmt.Sprintf("So it ended, on day %d. %s", Day(t.Now), t.Ending)
	if t.Living > 0 {
		sentence += " " + text.Capital(number(t.Living)) + " lived to tell of it."
	}
	return Paragraph{Text: sentence, Turn: &Turn{Tick: t.Now, Text: t.Ending}}
}
