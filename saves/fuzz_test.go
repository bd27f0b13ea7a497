package saves

import (
	"reflect"
	"testing"
)

// Any body behind a correct checksum is refused, or reads as a file that can be
// saved and read again.
func FuzzBody(f *testing.F) {
	body, err := encode(File{
		Rules:    1,
		Mods:     []Mod{{Name: "a", Path: "b", Hash: "c"}},
		Sections: []Section{{Name: "d", Data: []byte("e")}},
	})
	if err != nil {
		f.Fatal(err)
	}
	f.Add(body)
	f.Add([]byte("\x81\xa4mods\xdd\xff\xff\xff\xff"))
	f.Fuzz(func(t *testing.T, body []byte) {
		// The body is tried as it is too, which tries the decompressor.
		for _, stored := range [][]byte{sealed(t, 1, body), seal(1, body)} {
			file, err := Unmarshal(stored)
			if err != nil {
				continue
			}
			if again, err := Unmarshal(mustMarshal(t, file)); err != nil || !reflect.DeepEqual(again, file) {
				t.Errorf("%+v came back as %+v, %v", file, again, err)
			}
		}
	})
}
