package sim

import "colony/internal/text"

// DifficultyInfo describes a difficulty that a new game can have.
type DifficultyInfo struct {
	Name    string
	About   string
	Default bool
}

// Difficulties lists those that the base game and some mods declare.
func Difficulties(options Options) (infos []DifficultyInfo, err error) {
	scripts, _, err := loadRules(options)
	if err != nil {
		return nil, err
	}
	rules := scripts.Rules.Story
	start, err := rules.Find(options.Start)
	if err != nil {
		return nil, err
	}
	for _, d := range rules.Difficulties {
		isDefault := d.Name == rules.SagaOf(start).Difficulty
		infos = append(infos, DifficultyInfo{Name: d.Name, About: text.Clean(d.About), Default: isDefault})
	}
	return infos, nil
}
