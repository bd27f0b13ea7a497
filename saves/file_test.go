package saves

import (
	"bytes"
	"errors"
	"reflect"
	"slices"
	"testing"
)

func sampleFile() File {
	return File{
		Rules: 3,
		Mods:  []Mod{{Name: "glowworms", Path: "mods/glowworms.lua", Hash: "c0ffee"}},
		Sections: []Section{
			{Name: "tiles", Data: bytes.Repeat([]byte("rock"), 10_000)},
			{Name: "crew", Data: []byte("\x81\xa4name\xa3Ada")},
		},
	}
}

func mustMarshal(t testing.TB, f File) []byte {
	t.Helper()
	data, err := Marshal(f)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

// sealed returns a save with a good checksum around any body.
func sealed(t *testing.T, version uint32, body []byte) []byte {
	t.Helper()
	compressor, err := sharedCompressor()
	if err != nil {
		t.Fatal(err)
	}
	return seal(version, compressor.EncodeAll(body, nil))
}

func TestFilesComeBackAsTheyWent(t *testing.T) {
	for _, want := range []File{sampleFile(), {}} {
		got, err := Unmarshal(mustMarshal(t, want))
		if err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%.40v came back as %.40v, %v", want, got, err)
		}
	}
}

func TestMarshalCompressesAndRepeats(t *testing.T) {
	first := mustMarshal(t, sampleFile())
	if len(first) > 400 {
		t.Errorf("40 KB of rock took %d bytes", len(first))
	}
	mustMarshal(t, File{Rules: 9})
	if !bytes.Equal(first, mustMarshal(t, sampleFile())) {
		t.Error("the same file gave different bytes")
	}
}

func TestAnyDamageIsRefused(t *testing.T) {
	good := mustMarshal(t, sampleFile())
	for i := range good {
		want := errDamaged
		if i < len(magic) {
			want = errForeign
		}
		for bit := range 8 {
			flipped := slices.Clone(good)
			flipped[i] ^= 1 << bit
			if _, err := Unmarshal(flipped); !errors.Is(err, want) {
				t.Fatalf("bit %d of byte %d flipped: got %v, want %v", bit, i, err, want)
			}
		}
		if _, err := Unmarshal(good[:i]); i > 0 && !errors.Is(err, want) {
			t.Fatalf("cut to %d bytes: got %v, want %v", i, err, want)
		}
	}
	if _, err := Unmarshal(append(good, 0)); !errors.Is(err, errDamaged) {
		t.Errorf("a byte added: got %v", err)
	}
}

func TestAGoodChecksumIsNotTrusted(t *testing.T) {
	twins := File{Sections: []Section{{Name: "crew"}, {Name: "crew"}}}
	const claimsTwoGiB = "\x28\xb5\x2f\xfd\x80\x00\x00\x00\x00\x80\x01\x00\x00" // a zstd frame
	for _, c := range []struct {
		name string
		data []byte
		want string
	}{
		{"newer", seal(formats.current()+1, []byte("a body of some new kind")), "newer version of Colony"},
		{"format zero", sealed(t, 0, []byte("\x80")), "no format 0"},
		{"not zstd", seal(1, []byte("plain words")), "damaged"},
		{"too large", seal(1, []byte(claimsTwoGiB)), "1 GiB"},
		{"false length", sealed(t, 1, []byte("\xdd\xff\xff\xff\xff")), "cut short"},
		{"unknown field", sealed(t, 1, []byte("\x81\xa5extra\x01")), `unknown field "extra"`},
		{"repeated section", sealed(t, 1, mustPack(t, twins).Data), `two sections are named "crew"`},
	} {
		t.Run(c.name, func(t *testing.T) {
			_, err := Unmarshal(c.data)
			wantError(t, err, c.want)
		})
	}
}

func BenchmarkMarshalAndUnmarshal(b *testing.B) {
	f := sampleFile()
	for b.Loop() {
		if _, err := Unmarshal(mustMarshal(b, f)); err != nil {
			b.Fatal(err)
		}
	}
}
