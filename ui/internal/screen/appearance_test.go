package screen

import (
	"testing"

	"github.com/gdamore/tcell/v2"
)

func TestTheColourBlindPaletteTellsGreenFromRedByBlue(t *testing.T) {
	for _, colors := range []int{TrueColor, 256, 16} {
		s := &Screen{colors: colors, appearance: Appearance{ColorBlind: true}}
		blue := func(rgb int32) int32 {
			fore, _, _ := s.fit(tcell.StyleDefault.Foreground(tcell.NewHexColor(rgb))).Decompose()
			_, _, b := fore.RGB()
			return b
		}
		for _, pair := range [][2]int32{{0x8fdc8a, 0xff7b6e}, {0x14692c, 0xb81e1e}, {0x22874a, 0xb5372f}} {
			if green, red := blue(pair[0]), blue(pair[1]); green-red < 90 {
				t.Errorf("in %d colours, %06x have blues of %d and %d", colors, pair, green, red)
			}
		}
	}
}

func TestTheLightThemeKeepsPaleHuesIn256Colours(t *testing.T) {
	s := &Screen{colors: 256, appearance: Appearance{Light: true}}
	for pale, want := range map[int32]int32{0xf5f0e2: 0xeeeeee, 0xebdecd: 0xdadada, 0xd8b088: 0xd7af87, 0xa8c8f8: 0xafd7ff} {
		_, back, _ := s.fit(tcell.StyleDefault.Background(tcell.NewHexColor(pale))).Decompose()
		if back.Hex() != want {
			t.Errorf("%06x becomes %06x, want %06x", pale, back.Hex(), want)
		}
	}
}
