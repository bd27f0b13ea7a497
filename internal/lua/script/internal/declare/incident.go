package declare

import (
	"errors"
	"slices"
	"strings"

	"colony/internal/lua/script/internal/alert"
	"colony/internal/text"
	"colony/world"
)

func defaultIncident(d world.Declared) alert.IncidentSpec {
	return alert.IncidentSpec{Declared: d, Reaction: string(alert.Pause)}
}

func checkIncident(spec alert.IncidentSpec) (alert.IncidentSpec, error) {
	reactions := []string{string(alert.Pause), string(alert.Slow), string(alert.Nothing)}
	if !slices.Contains(reactions, spec.Reaction) {
		return spec, text.Unknown("reaction", spec.Reaction, reactions)
	}
	// The settings file tells these from the game's own by the colon.
	if !strings.Contains(spec.Name, ":") {
		return spec, errors.New(`its id needs a namespace, as in "mymod:eclipse"`)
	}
	spec.Label = text.Clean(spec.Label)
	spec.About = text.Clean(spec.About)
	return spec, nil
}

// checkIncidents catches a creature that names a kind of incident that nobody has declared.
func checkIncidents(rules *Rules) error {
	var declared []string
	for _, spec := range rules.Incidents {
		declared = append(declared, spec.Name)
	}
	for _, kind := range rules.Kinds {
		if name := rules.Combat.Fighters[kind.Name].Incident; name != "" && !slices.Contains(declared, name) {
			return kind.Blame(text.Unknown("incident", name, declared))
		}
	}
	return nil
}
