package typeface

import (
	"bytes"
	"flag"
	"image"
	"image/color"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

func TestALetterLooksTheSameShapedOrNot(t *testing.T) {
	const text = "Score 1234567890 – Paused, Größe (Рекорд) jumpy fix"
	const shaped = text + "\u200b" // This is invisible, but is not in the embedded font.
	f := New()
	for _, size := range []int{9, 15, 16, 21, 28, 75} {
		want := image.NewAlpha(image.Rect(0, 0, f.Width(text, size), 2*size))
		got := image.NewAlpha(want.Rect)
		f.Draw(want, text, size, color.White)
		f.Draw(got, shaped, size, color.White)
		worst := 0
		for i := range got.Pix {
			difference := int(got.Pix[i]) - int(want.Pix[i])
			worst = max(worst, difference, -difference)
		}
		if worst > 1 {
			t.Errorf("size %d: a pixel differs by %d of 255", size, worst)
		}
	}
}

func TestOtherScriptsAreBorrowed(t *testing.T) {
	f := fontWith(t, dejaVu, chineseFont, thaiFont, devanagariFont)
	bare := fontWith(t)
	for _, text := range []string{
		"ひみつの迷路", "贪吃蛇", "미로", "ủờệ", "מבוך", "متاهة", "پیچ\u200cها", "เขาวงกต", "भूलभुलैया",
	} {
		if !f.CanDraw(text) || ink(f, text) == 0 {
			t.Errorf("%s is not drawn", text)
		}
		if bare.CanDraw(text) || !bytes.Equal(pixels(bare, "A"+text), pixels(bare, "A")) {
			t.Errorf("with no fonts, %s is not left out", text)
		}
	}
}

func TestWhatIsNoLetterIsLeftOut(t *testing.T) {
	f := fontWith(t, dejaVu)
	for _, text := range []string{"\x00", "\x1b", "\uef00", "\U0010fffd"} {
		if f.CanDraw(text) || f.Width(text, 24) != 0 {
			t.Errorf("%+q is drawn", text)
		}
	}
}

func TestSpellingsThatLookAlike(t *testing.T) {
	f := fontWith(t, dejaVu)
	for odd, plain := range map[string]string{
		"Vie\u0323\u0302t": "Việt", "a\tb": "a b", "a\nb": "a b", "a\u200db\ufe0f": "ab",
	} {
		if !f.CanDraw(odd) || !bytes.Equal(pixels(f, odd), pixels(f, plain)) {
			t.Errorf("%+q does not look like %s", odd, plain)
		}
	}
}

func TestVietnameseIsInOneFont(t *testing.T) {
	f := fontWith(t, dejaVu)
	for i, glyph := range f.layOut("Mê cung của tôi", 24).glyphs {
		if glyph.face == f.embedded() {
			t.Errorf("glyph %d is in the embedded font", i)
		}
	}
}

// hasGlyphsOf reports whether a line is the given letters' own glyphs, from left to right.
func hasGlyphsOf(l line, letters string) bool {
	return slices.EqualFunc(l.glyphs, []rune(letters), func(g glyph, letter rune) bool {
		id, _ := g.face.NominalGlyph(letter)
		return g.id == id
	})
}

func TestArabicJoins(t *testing.T) {
	f := fontWith(t, dejaVu)
	for text, want := range map[string]string{
		"متاهة": "\ufe94\ufeeb\ufe8e\ufe98\ufee3",
		"سلام":  "\u0645\ufefc\ufeb3",
	} {
		if !hasGlyphsOf(f.layOut(text, 24), want) {
			t.Errorf("%s is not drawn as %+q", text, want)
		}
	}
}

func TestDevanagariIsShaped(t *testing.T) {
	f := fontWith(t, devanagariFont)
	if glyphs := f.layOut("क्ष", 24).glyphs; len(glyphs) != 1 {
		t.Errorf("a conjunct is %d glyphs", len(glyphs))
	}
	ka := f.layOut("क", 24).glyphs[0].id
	if glyphs := f.layOut("कि", 24).glyphs; glyphs[len(glyphs)-1].id != ka {
		t.Error("the vowel sign i is not drawn before its consonant")
	}
}

func TestThaiMarksStack(t *testing.T) {
	f := fontWith(t, thaiFont)
	if f.Width("ที่", 24) != f.Width("ท", 24) || ink(f, "ที่") <= ink(f, "ที") {
		t.Error("the vowel and the tone mark are not both above their consonant")
	}
}

func TestVisualOrder(t *testing.T) {
	f := fontWith(t, dejaVu)
	// Capitals stand for Hebrew letters, which an editor would reorder.
	hebrew := strings.NewReplacer("A", "א", "B", "ב", "C", "ג", "D", "ד")
	for text, want := range map[string]string{
		"AB CD":           "DC BA",
		"AB 12!":          "!12 BA",
		"12 AB":           "BA 12",
		"AB xy 12 CD":     "DC xy 12 BA",
		"xy 12: AB CD.":   "xy 12: DC BA.",
		"xy AB 1:30 CD z": "xy DC 1:30 BA z",
		"xy AB 12, z":     "xy 12 BA, z",
		"AB 50%":          "50% BA",
		"AB (xy)":         "(xy) BA",
		"xy AB (CD)":      "xy (DC) BA",
		"xy (AB) z":       "xy (BA) z",
	} {
		if !hasGlyphsOf(f.layOut(hebrew.Replace(text), 24), hebrew.Replace(want)) {
			t.Errorf("%s is not drawn as %s", text, want)
		}
	}
}

func TestAnyTextIsDrawnAndWrappedWhole(t *testing.T) {
	f := fontWith(t, dejaVu)
	if seed := flag.Lookup("rapid.seed").Value; seed.String() == "0" {
		if err := seed.Set("1"); err != nil {
			t.Fatal(err)
		}
	}
	mixed := rapid.OneOf(rapid.Rune(), rapid.RuneFrom([]rune("لاـبא() 1:%xệ\u202e\u2067\u2069\u0301\u3000")))
	visible := func(text string) string {
		return strings.Join(strings.FieldsFunc(text, func(r rune) bool { return r <= ' ' }), "")
	}
	rapid.Check(t, func(t *rapid.T) {
		text := rapid.StringOf(mixed).Draw(t, "text")
		pixels(f, text)
		if lines := f.Wrap(text, 24, 60); visible(strings.Join(lines, "")) != visible(text) {
			t.Fatalf("wrapped as %+q", lines)
		}
	})
}

func BenchmarkNew(b *testing.B) {
	b.ReportAllocs()
	for b.Loop() {
		New()
	}
}

func BenchmarkDraw(b *testing.B) {
	f := New()
	b.ReportAllocs()
	for b.Loop() {
		pixels(f, "Score 120   Best 3400")
	}
}
