package typeface

import (
	"bytes"
	"encoding/binary"
	"errors"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"testing"
	"weak"

	"github.com/go-text/typesetting/font/opentype"
	"github.com/go-text/typesetting/fontscan"
	"github.com/go-text/typesetting/language"
)

func TestTheEmbeddedFontNeedsNoSearch(t *testing.T) {
	f := New()
	f.fallbacks.open = func() (fontIndex, error) {
		t.Error("the system's fonts were listed")
		return fontIndex{}, errors.ErrUnsupported
	}
	pixels(f, "Größe, żółć, ığş, ґї…\u202f12")
}

func TestHanFollowsTheLanguage(t *testing.T) {
	f := fontWith(t, chineseFont, japaneseFont)
	for _, test := range [][2]string{
		{"ja", "MotoyaLCedar"}, {"zh_CN", "WenQuanYi Micro Hei"}, {"ja", "MotoyaLCedar"}, {"en", "WenQuanYi Micro Hei"},
	} {
		f.SetLanguage(test[0])
		if got := f.layOut("直", 24).glyphs[0].face.Describe().Family; got != test[1] {
			t.Errorf("%s: got %s, want %s", test[0], got, test[1])
		}
	}
}

// Noto's collections are too large to install for a test, so only their names are here.
func TestEachRegionTakesItsOwnFontFromACollection(t *testing.T) {
	var everyLanguage fontscan.LangSet
	for _, id := range []language.LangID{language.LangJa, language.LangKo, language.LangZh_Cn, language.LangZh_Tw} {
		everyLanguage.Add(id)
	}
	fonts := []fontscan.Footprint{installed(t, chineseFont), installed(t, japaneseFont)}
	for _, style := range []string{"notoserifcjk", "notosansmonocjk", "notosanscjk"} {
		for _, suffix := range []string{"jp", "kr", "sc", "tc", "hk"} {
			fonts = append(fonts, fontscan.Footprint{Family: style + suffix, Langs: everyLanguage})
		}
	}
	for name, suffix := range map[string]string{"ja": "jp", "zh_CN": "sc", "zh_TW": "tc", "ko": "kr", "de": "sc"} {
		if got := regionOf(name).families(fonts)[0]; got != "notosanscjk"+suffix {
			t.Errorf("%s: got %s", name, got)
		}
	}
}

func TestAVariableFontIsSetToMediumWeight(t *testing.T) {
	const text = "ủờệ"
	medium := ink(fontWith(t, variableFont), text)

	f := fontWith(t, variableFont)
	f.CanDraw(text)
	f.fallbacks.faces[0].SetVariations(nil)
	if regular := ink(f, text); medium < regular*11/10 {
		t.Errorf("the text covers %d pixels, and %d at the font's default weight", medium, regular)
	}
}

// Debian 12 has no font with CFF2 outlines, so this test gives some to an installed font.
func TestCFF2OutlinesAreDrawn(t *testing.T) {
	footprint := installed(t, thaiFont)
	data, err := os.ReadFile(footprint.Location.File)
	if err != nil {
		t.Fatal(err)
	}
	loader, err := opentype.NewLoader(bytes.NewReader(data))
	if err != nil {
		t.Fatal(err)
	}
	maxp, _ := loader.RawTable(opentype.MustNewTag("maxp"))
	glyphs := binary.BigEndian.Uint16(maxp[4:])
	tables := []opentype.Table{{Tag: opentype.MustNewTag("CFF2"), Content: cff2Squares(glyphs)}}
	for _, name := range []string{"cmap", "head", "hhea", "hmtx", "maxp", "name"} {
		content, _ := loader.RawTable(opentype.MustNewTag(name))
		tables = append(tables, opentype.Table{Tag: opentype.MustNewTag(name), Content: content})
	}
	footprint.Location.File = filepath.Join(t.TempDir(), "squares.otf")
	if err := os.WriteFile(footprint.Location.File, opentype.WriteTTF(tables), 0o600); err != nil {
		t.Fatal(err)
	}
	// The font's 2048 units are drawn as 24 pixels.
	if got := ink(fontOf(footprint), "ก"); got < 140 || got > 148 {
		t.Errorf("a square of 12 by 12 covers %d pixels", got)
	}
}

// cff2Squares is a CFF2 table in which every glyph is a square of 1024 units.
func cff2Squares(glyphs uint16) []byte {
	const moveTo, lineTo, charStrings, privateDict, escape, fontDicts = 21, 5, 17, 18, 12, 36
	number := func(n int) []byte { return binary.BigEndian.AppendUint16([]byte{28}, uint16(n)) }
	index := func(count int, item []byte) []byte {
		const offsetSize = 4
		out := append(binary.BigEndian.AppendUint32(nil, uint32(count)), offsetSize)
		for i := range count + 1 {
			out = binary.BigEndian.AppendUint32(out, uint32(1+i*len(item)))
		}
		return append(out, bytes.Repeat(item, count)...)
	}
	zero := number(0)
	square := slices.Concat(zero, zero, []byte{moveTo}, number(1024), zero, zero, number(1024), number(-1024), zero)
	fonts := index(1, slices.Concat(zero, zero, []byte{privateDict}))

	header := []byte{2, 0, 5, 0, 9} // The version, the header's size and the top dictionary's size.
	noSubroutines := make([]byte, 4)
	const fontsAt = 5 + 9 + 4
	top := slices.Concat(number(fontsAt), []byte{escape, fontDicts}, number(fontsAt+len(fonts)), []byte{charStrings})
	return slices.Concat(header, top, noSubroutines, fonts, index(int(glyphs), append(square, lineTo)))
}

// inBackground gives a channel that tells of the end of each search.
func inBackground(f *Font) <-chan bool {
	done := make(chan bool, 1)
	f.SearchInBackground(func() { done <- true })
	return done
}

func runSearch(t *testing.T, f *Font, done <-chan bool) error {
	t.Helper()
	f.StartSearch()
	if f.fallbacks.running == nil {
		t.Fatal("no search has started")
	}
	<-done
	finished, err := f.FinishSearch()
	if !finished {
		t.Fatal("the search has no result")
	}
	return err
}

func TestABackgroundSearchHoldsNothingUp(t *testing.T) {
	f := fontWith(t, dejaVu)
	open := f.fallbacks.open
	release := make(chan struct{})
	f.fallbacks.open = func() (fontIndex, error) {
		<-release
		return open()
	}
	done := inBackground(f)
	if !f.CanDraw("א蛇") || f.Width("Aא", 24) != f.Width("A", 24) {
		t.Error("letters that wait for a font should count as drawable, and be left out")
	}
	f.StartSearch()
	if finished, _ := f.FinishSearch(); finished || ink(f, "Aệ") == 0 {
		t.Error("during the search, the embedded font should go on drawing")
	}
	close(release)
	<-done
	if finished, err := f.FinishSearch(); !finished || err != nil {
		t.Fatalf("finished: %v, %v", finished, err)
	}
	if !f.CanDraw("א") || f.CanDraw("蛇") || f.Width("Aא", 24) <= f.Width("A", 24) {
		t.Error("the search's result is not used")
	}
	f.SetLanguage("ja")
	f.CanDraw("蛇")
	if len(f.fallbacks.wanted) > 0 {
		t.Error("a letter that no font has is searched for again")
	}
}

func TestASearchForAnotherLanguageIsDropped(t *testing.T) {
	f := fontWith(t, chineseFont, japaneseFont)
	done := inBackground(f)
	f.CanDraw("直")
	f.StartSearch()
	<-done
	f.SetLanguage("ja")
	if err := runSearch(t, f, done); err != nil {
		t.Fatal(err)
	}
	if got := f.layOut("直", 24).glyphs[0].face.Describe().Family; got != "MotoyaLCedar" {
		t.Errorf("Japanese is drawn in %s", got)
	}
}

func TestAFailedSearchSaysWhy(t *testing.T) {
	f := New()
	f.fallbacks.open = func() (fontIndex, error) { return fontIndex{}, os.ErrPermission }
	done := inBackground(f)
	f.CanDraw("蛇")
	if err := runSearch(t, f, done); !errors.Is(err, os.ErrPermission) || f.CanDraw("蛇") {
		t.Errorf("got %v, and CanDraw says %v", err, f.CanDraw("蛇"))
	}
}

func TestFontsAreDroppedOnceNoTextNeedsThem(t *testing.T) {
	f := fontWith(t, chineseFont)
	width := f.Width("蛇", 24)
	loaded := weak.Make(f.fallbacks.faces[0].Font)
	for range 3 {
		if f.DropIdleFonts() {
			t.Fatal("the font of a text in view was dropped")
		}
		f.Width("蛇", 24)
	}
	f.DropIdleFonts()
	dropped := f.DropIdleFonts()
	runtime.GC()
	if !dropped || loaded.Value() != nil {
		t.Errorf("dropped is %v, and the font is still in memory: %v", dropped, loaded.Value() != nil)
	}
	if got := f.Width("蛇", 24); got != width {
		t.Errorf("the text came back %d wide, want %d", got, width)
	}
}

func TestALanguageKeepsTheFontsThatItIsWrittenIn(t *testing.T) {
	for _, name := range []string{"ja", "zh_CN"} {
		f := fontWith(t, chineseFont, japaneseFont)
		f.SetLanguage(name)
		f.Width("蛇", 24)
		f.DropIdleFonts()
		if f.DropIdleFonts() {
			t.Errorf("%s lost its font", name)
		}
	}
}
