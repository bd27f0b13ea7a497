package luadoc

import (
	"fmt"
	"regexp"
	"slices"

	"colony/internal/lua/script"
)

// nameList collects the lines of a listing such as testdata/release1.txt.
type nameList []string

func (l *nameList) add(format string, args ...any) { *l = append(*l, fmt.Sprintf(format, args...)) }

// apiNames lists every name that a mod can use, sorted. It asks the game itself for
// all that the game can tell, and the description for the rest.
func apiNames(api API, game script.Outline) []string {
	var names nameList
	names.addTables(game)
	names.addCalls(game)
	names.addDescribed(api)
	slices.Sort(names)
	return slices.Compact(names)
}

func (l *nameList) addTables(game script.Outline) {
	for _, sort := range game.Sorts {
		l.add("sort %s", sort.Name)
		l.addFields(sort.Name, sort.Fields)
	}
	l.addFields("scenario", game.Scenario.Fields)
	l.addFields("strike", game.Blow.Fields)
	l.addFields("ask", game.Question.Fields)
	l.addFields("alert", game.Alert.Fields)
	l.addFields("news", game.News.Fields)
	l.addFields("states", game.State.Fields)
	l.addFields("restyle", game.Look.Fields)
}

func (l *nameList) addFields(path string, fields []script.FieldOutline) {
	for _, f := range fields {
		l.add("field %s.%s %s", path, f.Name, f.Type)
		l.addFields(path+"."+f.Name, f.Fields)
	}
}

func (l *nameList) addCalls(game script.Outline) {
	addEach := func(prefix string, names []string) {
		for _, name := range names {
			l.add("%s%s", prefix, name)
		}
	}
	callName := func(c script.CallOutline) string { return c.Name }
	addEach("function ", game.LoadFunctions)
	addEach("function ", namesOf(game.GameFunctions, callName))
	addEach("method entity:", namesOf(game.Methods, callName))
	addEach("method survey:", game.Survey)
	addEach("field entity.", game.EntityFields)
	addEach("standard ", game.Standard)
	for _, event := range game.Events {
		l.add("event %s", event.Name)
		addEach("event "+event.Name+".", event.Fields)
	}
	for _, word := range game.Words {
		l.add("%s %s", word.Role, word.Name)
		addEach(fmt.Sprintf("%s %s.", word.Role, word.Name), word.Arguments)
	}
}

// addDescribed adds the parameters of functions, the words that a field chooses among,
// and the fields of the tables that no spec stands for.
func (l *nameList) addDescribed(api API) {
	for _, class := range []string{"Sensing", "Consideration", "Happening", "States"} {
		for _, f := range api.fieldsOf(class) {
			l.add("field %s.%s", class, f.Name)
		}
	}
	for _, s := range api.sections {
		for _, f := range s.Fields {
			l.addChoices(s.Class+"."+f.Name, f.Type)
		}
		for _, a := range s.Aliases {
			l.addChoices(a.Name, a.Type)
		}
		for _, w := range s.Words {
			for _, arg := range w.Args {
				l.addChoices(w.Name+"."+arg.Name, arg.Type)
			}
		}
		for _, f := range s.Functions {
			l.addParameters(joinNonEmpty(".", s.Owner, f.Name), f.Params)
		}
	}
}

// addParameters gives each by its position, which is all that a caller depends on.
func (l *nameList) addParameters(function string, params []field) {
	for i, p := range params {
		path := fmt.Sprintf("%s #%d", function, i+1)
		if quotedWord.MatchString(p.Type) {
			l.addChoices(path, p.Type)
		} else {
			l.add("parameter %s", path)
		}
	}
}

var quotedWord = regexp.MustCompile(`"\w+"`)

func (l *nameList) addChoices(path, typ string) {
	for _, choice := range quotedWord.FindAllString(typ, -1) {
		l.add("choice %s %s", path, choice)
	}
}
