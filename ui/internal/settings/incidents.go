package settings

import (
	"maps"
	"slices"
	"strings"

	"colony/internal/sim/view"
	"colony/internal/text"
	"colony/world"
)

const incidentPrefix = "pause_on_"

// reactionValues are how the file spells each reaction. Release 1 had only the two that need no quotes.
var reactionValues = map[view.Reaction]string{view.Pause: "true", view.Slow: "slow", view.Nothing: "false"}

// ForIncident returns the option that chooses the reaction to a kind of incident.
func ForIncident(spec view.IncidentSpec) Option {
	values := []string{"true", "slow", "false"}
	first := slices.Index(values, reactionValues[spec.Default()])
	return Option{
		Name:   incidentPrefix + strings.ToLower(spec.Name),
		Label:  "On " + spec.Label,
		About:  spec.About,
		Values: slices.Concat(values[first:], values[:first]),
	}
}

func commonIncidentOptions() (options []Option) {
	for _, spec := range view.CommonIncidents() {
		options = append(options, ForIncident(spec))
	}
	return options
}

// IsReaction reports whether the option is that of a kind of incident.
func (o Option) IsReaction() bool { return strings.HasPrefix(o.Name, incidentPrefix) }

// Reaction returns what has been chosen for such an option.
func (s Settings) Reaction(o Option) view.Reaction {
	for reaction, value := range reactionValues {
		if value == s.Value(o) {
			return reaction
		}
	}
	return view.Nothing
}

// findOption also accepts an incident of any mod, since one file serves games with different mods.
func findOption(name string) (option Option, found bool) {
	if i := slices.IndexFunc(Options, func(o Option) bool { return o.Name == name }); i >= 0 {
		return Options[i], true
	}
	incident, isIncident := strings.CutPrefix(name, incidentPrefix)
	spec := view.IncidentSpec{Declared: world.Declared{Name: incident}, Reaction: string(view.Pause)}
	return ForIncident(spec), isIncident && strings.Contains(incident, ":")
}

// CheckIncidents returns an error for a setting that names an incident which its mod does not declare.
func (s Settings) CheckIncidents(declared []view.IncidentSpec) error {
	var known []string
	for _, spec := range declared {
		known = append(known, ForIncident(spec).Name)
	}
	for _, name := range slices.Sorted(maps.Keys(s.values)) {
		namespace, _, _ := strings.Cut(name, ":")
		ofThatMod := func(other string) bool { return strings.HasPrefix(other, namespace+":") }
		if slices.ContainsFunc(known, ofThatMod) && !slices.Contains(known, name) {
			return text.Unknown("setting", name, known)
		}
	}
	return nil
}
