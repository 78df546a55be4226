package typeface

import (
	"bytes"
	"flag"
	"image"
	"image/color"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"golang.org/x/image/font/sfnt"
	"pgregory.net/rapid"
)

// Fonts that scripts/install-deps installs for the tests.
const (
	dejaVu       = "dejavusans.ttf"
	chineseFont  = "wqy-microhei.ttc"
	japaneseFont = "mtlc3m.ttf"
)

// fontWith is the font on a system that has only the named files.
func fontWith(t *testing.T, names ...string) *Font {
	t.Helper()
	folder := t.TempDir()
	installed := fontFiles(fontFolders(), simplified)
	for _, name := range names {
		i := slices.IndexFunc(installed, func(path string) bool { return plainName(path) == name })
		if i < 0 {
			t.Fatalf("%s is missing: run scripts/install-deps test", name)
		}
		if err := os.Symlink(installed[i], filepath.Join(folder, name)); err != nil {
			t.Fatal(err)
		}
	}
	f := New()
	f.system = newSystemFonts([]string{folder}, "")
	return f
}

func pixels(f *Font, text string) []byte {
	picture := image.NewAlpha(image.Rect(0, 0, 400, 36))
	f.Draw(picture, text, 24, color.White)
	return picture.Pix
}

func TestTheEmbeddedFontNeedsNoSearch(t *testing.T) {
	f := New()
	pixels(f, "Größe, żółć, ığş, ґї… 12")
	if f.system.listed {
		t.Error("the system's fonts were listed")
	}
}

func TestOtherScriptsAreBorrowed(t *testing.T) {
	f, bare := fontWith(t, dejaVu, chineseFont), fontWith(t)
	for _, text := range []string{"ひみつの迷路", "贪吃蛇", "미로", "ủờệ", "מבוך", "متاهة", "پیچ\u200cها"} {
		if !f.CanDraw(text) || bytes.Equal(pixels(f, text), pixels(f, "")) {
			t.Errorf("%s is not drawn", text)
		}
		if bare.CanDraw(text) || !bytes.Equal(pixels(bare, "A"+text), pixels(bare, "A")) {
			t.Errorf("with no fonts, %s is not left out", text)
		}
	}
}

func TestWhatWouldReadWronglyIsLeftOut(t *testing.T) {
	f := fontWith(t, dejaVu)
	for _, text := range []string{"\x00", "\ue000", "\U0010fffd", "ߒߞߏ", "ښ"} {
		if f.CanDraw(text) || f.Width(text, 24) != 0 {
			t.Errorf("%+q is drawn", text)
		}
	}
}

func TestSpellingsThatLookAlike(t *testing.T) {
	f := fontWith(t, dejaVu)
	for odd, plain := range map[string]string{"Vie\u0323\u0302t": "Việt", "a\tb": "a b", "a\u200db\ufe0f": "ab", "שָׁלוֹם": "שלום"} {
		if !f.CanDraw(odd) || !bytes.Equal(pixels(f, odd), pixels(f, plain)) {
			t.Errorf("%+q does not look like %s", odd, plain)
		}
	}
}

func TestVietnameseIsInOneFont(t *testing.T) {
	f := fontWith(t, dejaVu)
	runs, _ := f.layOut("Mê cung của tôi")
	for _, r := range runs {
		if r.text != " " && r.font == f.embedded {
			t.Errorf("%s is in the embedded font", r.text)
		}
	}
}

func TestHanFollowsTheLanguage(t *testing.T) {
	f := fontWith(t, chineseFont, japaneseFont)
	for language, want := range map[string]string{"ja_JP.UTF-8": "Motoya", "zh_CN": "WenQuanYi", "en": "WenQuanYi"} {
		f.SetLanguage(language)
		if family, _ := f.fontFor('直').Name(nil, sfnt.NameIDPostScript); !strings.HasPrefix(family, want) {
			t.Errorf("%s: got %s, want %s", language, family, want)
		}
	}
}

func TestABrokenFontIsPassedOver(t *testing.T) {
	f := fontWith(t, chineseFont)
	if err := os.WriteFile(filepath.Join(f.system.folders[0], dejaVu), []byte("no font"), 0o600); err != nil {
		t.Fatal(err)
	}
	if !f.CanDraw("蛇") {
		t.Error("the next font was not tried")
	}
}

func TestArabicJoins(t *testing.T) {
	for text, want := range map[string]string{
		"متاهة":     "\ufee3\ufe98\ufe8e\ufeeb\ufe94",
		"سلام":      "\ufeb3\ufefc\u0645",
		"لا شيء":    "\ufefb \ufeb7\ufef2\u0621",
		"بـب":       "\ufe91\u0640\ufe90",
		"پی\u200cب": "\ufb58\ufbfd\u200c\u0628",
	} {
		if got := string(joinArabic([]rune(text))); got != want {
			t.Errorf("%s: got %+q, want %+q", text, got, want)
		}
	}
}

func TestVisualOrder(t *testing.T) {
	// Capitals stand for Hebrew letters, which an editor would reorder.
	hebrew := strings.NewReplacer("A", "א", "B", "ב", "C", "ג", "D", "ד")
	for text, want := range map[string]string{
		"AB CD":           "DC BA",
		"AB 12!":          "!12 BA",
		"12 AB":           "BA 12",
		"AB xy 12 CD":     "DC xy 12 BA",
		"xy 12: AB CD.":   "xy 12: DC BA.",
		"xy AB 1:30 CD z": "xy DC 1:30 BA z",
		"AB 50%":          "50% BA",
		"AB (xy)":         "(xy) BA",
		"xy AB (CD)":      "xy (DC) BA",
		"xy (AB) z":       "xy (BA) z",
	} {
		if got := string(visualOrder([]rune(hebrew.Replace(text)))); got != hebrew.Replace(want) {
			t.Errorf("%s: got %+q, want %s", text, got, want)
		}
	}
}

func TestNoTextDrawsABox(t *testing.T) {
	f := fontWith(t, dejaVu)
	if seed := flag.Lookup("rapid.seed").Value; seed.String() == "0" {
		if err := seed.Set("1"); err != nil {
			t.Fatal(err)
		}
	}
	mixed := rapid.OneOf(rapid.Rune(), rapid.RuneFrom([]rune("لاـبא() 1:%xệ")))
	rapid.Check(t, func(t *rapid.T) {
		runs, _ := f.layOut(rapid.StringOf(mixed).Draw(t, "text"))
		for _, r := range runs {
			for _, letter := range r.text {
				if index, _ := r.font.GlyphIndex(nil, letter); index == 0 {
					t.Fatalf("%+q is a box", letter)
				}
			}
		}
	})
}

func BenchmarkFirstLookUp(b *testing.B) {
	for name, text := range map[string]string{"Hebrew": "מבוך", "Han": "迷路", "in no font": "\U0002ebe0"} {
		b.Run(name, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				New().CanDraw(text)
			}
		})
	}
}
