package mods

import "bytes"

// Yielded returns the id that a thing of the base game has, while a mod has its plain one.
func Yielded(id string) string { return baseName + ":" + id }

// Yield has the base game give up some ids. It must be called before the load.
//
// The base game's source is then compiled with each of them renamed, wherever it stands
// alone in double quotes. So the base game writes a new id only so, even as a key.
func (l *Loader) Yield(ids []string) { l.yielded = ids }

func withYielded(source []byte, ids []string) []byte {
	for _, id := range ids {
		source = bytes.ReplaceAll(source, []byte(`"`+id+`"`), []byte(`"`+Yielded(id)+`"`))
	}
	return source
}
