package life

import "colony/world"

// Bear is the old name of ApplyBirth.
//
//go:fix inline
func (l *Life) Bear(id world.ID, birth Birth) error { return l.ApplyBirth(id, birth) }

// Christen is the old name of EnsureName.
//
//go:fix inline
func (l *Life) Christen(id world.ID) { l.EnsureName(id) }

// Likeness is the old name of ExportBirth.
//
//go:fix inline
func (l *Life) Likeness(id world.ID) Birth { return l.ExportBirth(id) }

// Plight is the old name of Distress.
//
//go:fix inline
func (l *Life) Plight(id world.ID) string { return l.Distress(id) }

// Failing is the old name of HasCriticalNeed.
//
//go:fix inline
func (l *Life) Failing(id world.ID) bool { return l.HasCriticalNeed(id) }

// Lure is the old name of UnsafeRelief.
//
//go:fix inline
func (l *Life) Lure(id world.ID) world.ID { return l.UnsafeRelief(id) }

// Levels is the old name of NeedLevels.
//
//go:fix inline
func (l *Life) Levels(id world.ID) []Level { return l.NeedLevels(id) }

// Feel is the old name of AddThought.
//
//go:fix inline
func (l *Life) Feel(id world.ID, name string) error { return l.AddThought(id, name) }

// Portrait is the old name of Describe.
//
//go:fix inline
func (l *Life) Portrait(id world.ID) Description { return l.Describe(id) }
