package story

import (
	"cmp"
	"slices"

	"colony/internal/game/life"
	"colony/internal/game/story/tale"
	"colony/internal/text"
	"colony/world"
)

// chronicle is the record that an [Account] is told from.
type chronicle struct {
	entries  []tale.Entry  // oldest first
	fallen   []tale.Person // those of the dead who had most to tell
	fights   []fight       // those that are not over
	fortunes fortunes
}

// Scripts can fill the chronicle up to maxScriptEntries, which leaves room for the game's own.
const (
	maxScriptEntries = 2000
	maxEntries       = 2500
	maxFallen        = 64
)

// insertEntry puts an entry in order of time. The opening of a fight comes before all else in its thread.
func insertEntry(entries []tale.Entry, entry tale.Entry, opensThread bool) []tale.Entry {
	i := len(entries)
	for i > 0 && (entries[i-1].Tick > entry.Tick || opensThread && entries[i-1].Tick == entry.Tick && entries[i-1].Sort != tale.Heading) {
		i--
	}
	return slices.Insert(entries, i, entry)
}

// trim forgets the oldest of the entries that matter least, if there are too many. It forgets a
// tenth at once, so that a massacre in a crowd does not sort them for each death.
func (c *chronicle) trim() {
	if len(c.entries) <= maxEntries {
		return
	}
	excess := maxEntries / 10
	for weight := life.Routine; weight <= life.Defining; weight++ {
		c.entries = slices.DeleteFunc(c.entries, func(e tale.Entry) bool {
			forget := excess > 0 && e.Weight == weight && e.Sort != tale.Heading && e.Sort != tale.Founding
			if forget {
				excess--
			}
			return forget
		})
	}
}

func (s *Story) record(entry tale.Entry) {
	entry.Tick = s.world.Tick()
	entry.Text = text.Clean(entry.Text)
	s.chronicle.entries = append(s.chronicle.entries, entry)
	s.chronicle.trim()
}

// announce logs one sentence, and keeps another, in the past tense, as a turning point.
func (s *Story) announce(tone world.Tone, at world.Point, logged, told string) {
	s.world.Logf(tone, at, "%s", logged)
	s.record(tale.Entry{Sort: tale.News, Text: told, Weight: life.Defining, At: &at})
}

// News is a script's sentence for the chronicle.
type News struct {
	Text   string
	Weight life.Weight
	Who    world.ID     // may be zero
	At     *world.Point // may be nil
	Thread string
}

// AddToChronicle keeps a script's sentence, and reports whether it has: not if the run is over, or the
// chronicle is full. A turning point, or news of someone, in the midst of a fight is told as a part of that.
func (s *Story) AddToChronicle(news News) bool {
	if !s.hasRoomForScripts() {
		return false
	}
	entry := tale.Entry{Sort: tale.News, Text: news.Text, Weight: news.Weight, Who: news.Who, At: news.At}
	if s.world.Alive(news.Who) {
		entry.Name = s.world.Name(news.Who)
	}
	if news.Thread != "" {
		entry.Thread = "script " + news.Thread
	} else if news.At != nil && (news.Weight == life.Defining || news.Who != 0) {
		if f := s.fightNear(*news.At); f != nil {
			f.Eventful = f.Eventful || news.Weight == life.Defining
			entry.Thread = f.Thread
		}
	}
	s.record(entry)
	return true
}

// BeginChapter begins a chapter of the chronicle, and reports whether it has, as [Story.AddToChronicle] does.
func (s *Story) BeginChapter(title string) bool {
	if !s.hasRoomForScripts() {
		return false
	}
	s.record(tale.Entry{Sort: tale.Heading, Text: title})
	return true
}

func (s *Story) hasRoomForScripts() bool {
	return s.running() && len(s.chronicle.entries) < maxScriptEntries
}

// recordArrival notes a new settler. Those who come together share an entry.
func (s *Story) recordArrival(e world.Event) {
	if !s.world.Alive(e.Who) || !s.isOwnSettler(e.Who) {
		return
	}
	c := &s.chronicle
	sort := tale.Arrival
	if s.world.Tick() == 0 {
		sort = tale.Founding
	}
	i := len(c.entries) - 1
	for i >= 0 && c.entries[i].Tick == s.world.Tick() && c.entries[i].Sort != sort {
		i--
	}
	if i < 0 || c.entries[i].Tick != s.world.Tick() {
		s.record(tale.Entry{Sort: sort})
		i = len(c.entries) - 1
	}
	entry := &c.entries[i]
	entry.Count++
	if name := s.world.Name(e.Who); name != "" && len(entry.Names) < tale.MaxNames {
		entry.Names = append(entry.Names, name)
	}
}

func (s *Story) isOwnSettler(id world.ID) bool { return s.orders.Commands(id) && s.IsSettler(id) }

// recordLoss notes the death or departure of a settler, and keeps who that was.
func (s *Story) recordLoss(e world.Event) {
	name := s.world.Subject(e.Who)
	entry := tale.Entry{Sort: tale.Death, Text: name + " " + e.Word + ".", Weight: life.Defining, Who: e.Who, Name: name}
	entry.At = new(s.world.Place(e.Who))
	person := s.person(e.Who)
	if f := s.fightOfDeath(e); f != nil {
		entry.Thread = f.Thread
		enemy, stoodAlone := s.recordFall(f, e)
		if stoodAlone {
			stand := life.BiographyLine{Tick: s.world.Tick(), Text: "Made a last stand against " + enemy + ".", Weight: life.Defining}
			person.Lines = append(person.Lines, stand)
		}
	}
	s.markDead(e.Who)
	s.record(entry)
	person.Lines = tale.Weightiest(person.Lines)
	c := &s.chronicle
	c.fallen = append(c.fallen, person)
	if len(c.fallen) > maxFallen {
		least := slices.MinFunc(c.fallen, func(p, q tale.Person) int { return cmp.Compare(p.Renown(), q.Renown()) })
		c.fallen = slices.DeleteFunc(c.fallen, func(p tale.Person) bool { return p.ID == least.ID })
	}
}

// person describes a settler that is alive, or has died in this tick. The first line of a life is its arrival.
func (s *Story) person(id world.ID) tale.Person {
	p := tale.Person{ID: id, Name: s.world.Subject(id), Epithet: s.life.Epithet(id)}
	if lines := s.life.Biography(id); len(lines) > 0 {
		p.Came = lines[0].Tick
		p.Lines = lines[1:]
	}
	for _, tie := range s.life.Ties(id) {
		p.Ties = append(p.Ties, tale.Tie{Label: tie.Label, Name: tie.Name})
	}
	return p
}
