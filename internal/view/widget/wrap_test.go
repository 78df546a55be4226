package widget

import (
	"strings"
	"testing"

	"snake/internal/text/typeface"
)

func TestWrapBreaksWhereAReaderWould(t *testing.T) {
	const size = 20
	font := typeface.New()
	if !font.CanDraw("蛇あ") {
		t.Fatal("a font is missing: run scripts/install-deps test")
	}
	for _, test := range []struct{ text, widest, want string }{
		{"one two three", "one two", "one two|three"},
		{"000000000", "0000", "0000|0000|0"},
		{"吃掉苹果，不要撞墙。", "吃掉苹果", "吃掉苹|果，不要|撞墙。"},
		{"迷路の「入口」です", "迷路の「", "迷路の|「入口」|です"},
		{"あのショート", "あのシ", "あの|ショー|ト"},
		{"请按下Enter键", "请按下Ent", "请按下|Enter键"},
		{"1 吃掉苹果吧", "1 吃掉苹", "1 吃掉苹|果吧"},
	} {
		got := wrap(font, strings.Fields(test.text), " ", size, font.Width(test.widest, size))
		if strings.Join(got, "|") != test.want {
			t.Errorf("got %q, want %s", got, test.want)
		}
	}
}

func TestWrapBreaksALongPhraseAtItsSpaces(t *testing.T) {
	font := typeface.New()
	got := wrap(font, []string{"Space to pause"}, "    ", 20, font.Width("Space to pa", 20))
	if strings.Join(got, "|") != "Space to|pause" {
		t.Errorf("got %q", got)
	}
}
