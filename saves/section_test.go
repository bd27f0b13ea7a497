package saves

import (
	"bytes"
	"math"
	"reflect"
	"strings"
	"testing"

	"github.com/vmihailenco/msgpack/v5"
)

type dwarf struct {
	Name    string   `msgpack:"name"`
	Age     uint8    `msgpack:"age"`
	At      [2]int32 `msgpack:"at"`
	Badge   [2]byte  `msgpack:"badge"`
	Asleep  bool     `msgpack:"asleep"`
	Debt    int64    `msgpack:"debt"`
	Seed    uint64   `msgpack:"seed"`
	Luck    float64  `msgpack:"luck"`
	Seen    []byte   `msgpack:"seen"`
	Routes  [][]int  `msgpack:"routes"`
	Mentor  *dwarf   `msgpack:"mentor"`
	Friends []*dwarf `msgpack:"friends"`
	Home    tile     `msgpack:"home"`
	Cache   int      `msgpack:"-"`
}

type tile struct {
	_msgpack struct{} `msgpack:",as_array"` //nolint:unused // Read by reflection.
	X, Y     int8
}

func ada() dwarf {
	return dwarf{
		Name: "Ada", Age: 255, At: [2]int32{-40000, 7}, Badge: [2]byte{0, 9}, Asleep: true,
		Debt: math.MinInt64, Seed: math.MaxUint64, Luck: 0.1, Seen: []byte{1, 2, 3}, Home: tile{X: -3},
		Routes: [][]int{{-1, -200, 300}, nil}, Mentor: &dwarf{}, Friends: []*dwarf{nil, {Name: "Bor"}},
	}
}

func mustPack[T any](t testing.TB, rec T) Section {
	t.Helper()
	section, err := Pack("crew", rec)
	if err != nil {
		t.Fatal(err)
	}
	return section
}

func unpackBytes[T any](data string) (T, error) {
	return Unpack[T]([]Section{{Name: "crew", Data: []byte(data)}}, "crew")
}

func wantError(t *testing.T, err error, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if err == nil || !strings.Contains(err.Error(), part) {
			t.Errorf("got error %v, want one that says %q", err, part)
		}
	}
}

func wantRoundTrip[T any](t *testing.T, rec T) {
	t.Helper()
	got, err := Unpack[T]([]Section{{Name: "other"}, mustPack(t, rec)}, "crew")
	if err != nil || !reflect.DeepEqual(got, rec) {
		t.Errorf("%.200v came back as %.200v, %v", rec, got, err)
	}
}

func TestRecordsComeBackAsTheyWent(t *testing.T) {
	wantRoundTrip(t, ada())
	wantRoundTrip(t, dwarf{})
	// Lengths on either side of each change in how msgpack stores them.
	for _, n := range []int{1, 15, 16, 31, 32, 255, 256, 65535, 65536} {
		wantRoundTrip(t, strings.Repeat("x", n))
		wantRoundTrip(t, make([]byte, n))
		wantRoundTrip(t, make([]bool, n))
	}
	for shift := range 64 {
		wantRoundTrip(t, []int64{1 << shift, 1<<shift - 1, -1 << shift, -1<<shift - 1})
		wantRoundTrip(t, []uint64{1 << shift, 1<<shift - 1})
	}
}

func TestNegativeZeroKeepsItsSign(t *testing.T) {
	got, err := Unpack[dwarf]([]Section{mustPack(t, dwarf{Luck: math.Copysign(0, -1)})}, "crew")
	if err != nil || !math.Signbit(got.Luck) {
		t.Errorf("got %v, %v", got.Luck, err)
	}
}

func TestSectionsAreOrdinaryMsgpack(t *testing.T) {
	var got dwarf
	if err := msgpack.Unmarshal(mustPack(t, ada()).Data, &got); err != nil {
		t.Fatal(err)
	}
	want := ada()
	want.Routes[1] = []int{}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestPackingIsCompact(t *testing.T) {
	got := mustPack(t, dwarf{Name: "Ada", Debt: 5, Home: tile{Y: 2}, Cache: 1}).Data
	if want := "\x83\xa4name\xa3Ada\xa4debt\x05\xa4home\x92\x00\x02"; string(got) != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestEmptyAndNilSlicesPackAlike(t *testing.T) {
	type nest struct {
		Inner dwarf
		Pair  [2][]int
		Lists [][]int
		Grids [][]byte
	}
	empty := nest{dwarf{Seen: []byte{}}, [2][]int{{}, {}}, [][]int{{}}, [][]byte{{}}}
	null := nest{Lists: [][]int{nil}, Grids: [][]byte{nil}}
	if a, b := mustPack(t, empty).Data, mustPack(t, null).Data; !bytes.Equal(a, b) {
		t.Errorf("empty gave %q, nil gave %q", a, b)
	}
}

func packError[T any]() error {
	var rec T
	_, err := Pack("crew", rec)
	return err
}

func TestTypesThatWouldNotComeBackAreRefused(t *testing.T) {
	type twins struct {
		Age   int
		Years int `msgpack:"Age"`
	}
	wantError(t, packError[[]struct{ Stock map[string]int }](), `section "crew"`, "Stock", "sorted slice")
	wantError(t, packError[struct{ Cause error }](), "Cause", "cannot be saved")
	wantError(t, packError[**int](), "cannot be saved")
	wantError(t, packError[bytes.Buffer](), "unexported")
	wantError(t, packError[twins](), `two fields named "Age"`)
}

func TestBadSectionsAreRefused(t *testing.T) {
	for _, c := range []struct{ name, data, want string }{
		{"nothing", "", "cut short"},
		{"false list length", "\xdd\xff\xff\xff\xff", "cut short"},
		{"false map length", "\xdf\x80\x00\x00\x00", "cut short"},
		{"false bytes length", "\x81\xa4seen\xc6\xff\xff\xff\xff", "cut short"},
		{"trailing byte", "\x80\x00", "bytes after the record"},
		{"extension", "\xd4\x00\x00", "type 0xd4"},
		{"deep unknown field", "\x81\xa1x" + strings.Repeat("\x91", 1<<20) + "\x00", "limit of 1000"},
		{"unknown field", "\x81\xa4nmae\xa0", `unknown field "nmae"; did you mean "name"?`},
		{"repeated field", "\x82\xa3age\x00\xa3age\x01", `"age" appears twice`},
		{"number for a name", "\x81\x01\x01", "name of a field"},
		{"nil for a name", "\x81\xc0\x01", "name of a field"},
		{"too large", "\x81\xa3age\xcd\x01\x2c", "age: 300 does not fit in uint8"},
		{"too small", "\x81\xa2at\x92\x00\xd3\xff\xff\xff\xff\x00\x00\x00\x00", "at[1]: -4294967296 does not fit in int32"},
		{"negative", "\x81\xa4seed\xff", "seed: -1 does not fit in uint64"},
		{"past the sign bit", "\x81\xa4debt\xcf\x80\x00\x00\x00\x00\x00\x00\x00", "9223372036854775808 does not fit in int64"},
		{"short array", "\x81\xa2at\x91\x00", "at: expected 2 elements, not 1"},
		{"short tuple", "\x81\xa4home\x91\x00", "home: expected 2 elements, not 1"},
		{"too large in a tuple", "\x81\xa4home\x92\x00\xcc\x80", "home.Y: 128 does not fit in int8"},
		{"long byte array", "\x81\xa5badge\xc4\x03abc", "badge: expected 2 elements, not 3"},
		{"wrong type", "\x81\xa7friends\x92\xc0\x81\xa4name\x07", "friends[1].name: expected a string"},
		{"nil for a record", "\xc0", "expected a record"},
	} {
		t.Run(c.name, func(t *testing.T) {
			_, err := unpackBytes[dwarf](c.data)
			wantError(t, err, `section "crew"`, c.want)
		})
	}
}

func TestEveryCutOfASectionIsRefused(t *testing.T) {
	whole := string(mustPack(t, ada()).Data)
	for n := range len(whole) {
		_, err := unpackBytes[dwarf](whole[:n])
		wantError(t, err, "cut short")
	}
}

func TestAMissingSectionIsNamed(t *testing.T) {
	_, err := Unpack[dwarf]([]Section{mustPack(t, ada())}, "tiles")
	wantError(t, err, `section "tiles" is missing`)
}

func TestAFewBytesCannotAskForMuchMemory(t *testing.T) {
	type vault struct{ Gold [1 << 20]byte }
	_, err := unpackBytes[[]vault]("\xdc\x08\x00" + strings.Repeat("\x80", 0x800))
	wantError(t, err, "1 GiB")
}

func TestPackAndUnpackShareOneNestingLimit(t *testing.T) {
	type nest []nest
	var deepest nest
	for range maxDepth {
		deepest = nest{deepest}
	}
	wantRoundTrip(t, deepest)

	_, err := Pack("crew", nest{deepest})
	wantError(t, err, "limit of 1000")
	_, err = unpackBytes[nest]("\x91" + string(mustPack(t, deepest).Data))
	wantError(t, err, "limit of 1000")
}

func FuzzWhatUnpacksPacksStably(f *testing.F) {
	f.Add(string(mustPack(f, ada()).Data))
	f.Fuzz(func(t *testing.T, data string) {
		rec, err := unpackBytes[dwarf](data)
		if err != nil {
			return
		}
		first := mustPack(t, rec).Data
		again, err := unpackBytes[dwarf](string(first))
		if second := mustPack(t, again).Data; err != nil || !bytes.Equal(first, second) {
			t.Errorf("%q became %q, %v", first, second, err)
		}
	})
}

func BenchmarkPackAndUnpack(b *testing.B) {
	rec := ada()
	for b.Loop() {
		if _, err := Unpack[dwarf]([]Section{mustPack(b, rec)}, "crew"); err != nil {
			b.Fatal(err)
		}
	}
}
