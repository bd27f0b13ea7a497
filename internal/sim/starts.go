package sim

import "colony/internal/text"

// StartInfo describes a way that a new game can begin.
type StartInfo struct{ Name, Label, About string }

// Starts lists those that the base game and some mods declare. The first is the default.
func Starts(options Options) (infos []StartInfo, err error) {
	scripts, _, err := loadRules(options)
	if err != nil {
		return nil, err
	}
	for _, start := range scripts.Rules.Story.Starts {
		infos = append(infos, StartInfo{Name: start.Name, Label: text.Clean(start.Label), About: text.Clean(start.About)})
	}
	return infos, nil
}
