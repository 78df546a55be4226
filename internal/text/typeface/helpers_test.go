package typeface

import (
	"image"
	"image/color"
	"io"
	"log"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/go-text/typesetting/fontscan"
)

// scripts/install-deps installs these fonts for the tests.
const (
	dejaVu         = "DejaVuSans.ttf"
	chineseFont    = "wqy-microhei.ttc"
	japaneseFont   = "MTLc3m.ttf"
	thaiFont       = "Loma.otf"
	devanagariFont = "Lohit-Devanagari.ttf"
	variableFont   = "Inter-roman.var.ttf"
)

func installed(t *testing.T, name string) fontscan.Footprint {
	t.Helper()
	index, err := openSystemFonts()
	if err != nil {
		t.Fatal(err)
	}
	i := slices.IndexFunc(index.fonts, func(f fontscan.Footprint) bool {
		return filepath.Base(f.Location.File) == name
	})
	if i < 0 {
		t.Fatalf("%s is missing: run scripts/install-deps test", name)
	}
	return index.fonts[i]
}

// fontWith is the font on a system that has only the named files.
func fontWith(t *testing.T, names ...string) *Font {
	t.Helper()
	var fonts []fontscan.Footprint
	for _, name := range names {
		fonts = append(fonts, installed(t, name))
	}
	return fontOf(fonts...)
}

func fontOf(fonts ...fontscan.Footprint) *Font {
	f := New()
	f.fallbacks.open = func() (fontIndex, error) {
		matcher := fontscan.NewFontMap(log.New(io.Discard, "", 0))
		for _, footprint := range fonts {
			if err := addFont(matcher, footprint.Location.File); err != nil {
				return fontIndex{}, err
			}
		}
		return fontIndex{matcher, fonts}, nil
	}
	return f
}

func addFont(matcher *fontscan.FontMap, path string) error {
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer func() { _ = file.Close() }()
	return matcher.AddFont(file, path, "")
}

func pixels(f *Font, text string) []byte {
	picture := image.NewAlpha(image.Rect(0, 0, 400, 36))
	f.Draw(picture, text, 24, color.White)
	return picture.Pix
}

// ink is how many pixels a text covers.
func ink(f *Font, text string) int {
	sum := 0
	for _, alpha := range pixels(f, text) {
		sum += int(alpha)
	}
	return sum / 255
}
