package typeface

import (
	"strings"
	"testing"
)

func TestWrapBreaksWhereAReaderWould(t *testing.T) {
	const size = 20
	f := fontWith(t, chineseFont, thaiFont)
	for _, test := range []struct{ text, widest, want string }{
		{"one two three", "one two", "one two|three"},
		{"a code AB-CD", "a code AB-", "a code|AB-CD"},
		{"le score\u00a0: 5", "le score", "le|score\u00a0:|5"},
		{"000000000", "0000", "0000|0000|0"},
		{"吃掉苹果，不要撞墙。", "吃掉苹果", "吃掉苹|果，不要|撞墙。"},
		{"迷路の「入口」です", "迷路の「", "迷路の|「入口」|です"},
		{"あのショート", "あのシ", "あの|ショー|ト"},
		{"请按下Enter键", "请按下Ent", "请按下|Enter键"},
		{"1 吃掉苹果吧", "1 吃掉苹", "1 吃掉苹|果吧"},
		{"ที่ที่ที่", "ทท", "ที่ที่|ที่"},
	} {
		got := f.Wrap(test.text, size, f.Width(test.widest, size))
		if strings.Join(got, "|") != test.want {
			t.Errorf("got %q, want %s", got, test.want)
		}
	}
}

func TestALongPhraseBreaksAtItsSpaces(t *testing.T) {
	f := New()
	got := f.WrapPhrases([]string{"Space to pause", "M"}, "  ", 20, f.Width("Space to pa", 20))
	if strings.Join(got, "|") != "Space to|pause  M" {
		t.Errorf("got %q", got)
	}
}
