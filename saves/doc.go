// Package saves stores a game as a file of named sections. Only its migrations, one
// file for each format, know anything of what is in them.
//
// There are three layers. [Pack] and [Unpack] turn a plain record into a
// [Section] of msgpack and back. [Marshal] and [Unmarshal] turn a [File] of
// sections into compressed, checksummed bytes and back, and bring an older
// format up to date on the way in. [Write] and [Read] put those bytes on disk
// so that no crash leaves the name pointing at half a save.
//
// Equal records always pack to equal bytes, so a hash of the sections is a hash
// of the game. Nothing read is trusted: lengths, nesting, memory and the range
// of every integer are checked, and whatever is not understood is an error.
// Whether the values make a valid game is for the caller to decide.
//
// docs/save-format.md gives the layout.
package saves
