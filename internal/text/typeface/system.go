package typeface

import (
	"os"
	"strings"

	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
)

// systemFonts opens the system's fonts one by one, only as far as it must.
// Outlines stay in their files, which can be tens of megabytes.
type systemFonts struct {
	folders  []string
	region   region
	listed   bool
	unopened []string // the best first
	opened   []*sfnt.Font
	scratch  sfnt.Buffer
}

func newSystemFonts(folders []string, language string) *systemFonts {
	return &systemFonts{folders: folders, region: regionOf(language)}
}

// find gives the best font that has all the letters, or nil.
func (s *systemFonts) find(letters string) *sfnt.Font {
	for i := 0; i < len(s.opened) || s.openNext(); i++ {
		if s.hasAll(s.opened[i], letters) {
			return s.opened[i]
		}
	}
	return nil
}

func (s *systemFonts) hasAll(font *sfnt.Font, letters string) bool {
	for _, letter := range letters {
		index, err := font.GlyphIndex(&s.scratch, letter)
		if err != nil || index == 0 {
			return false
		}
		// A font of bitmaps, as for emoji, lists letters that have no outline.
		outline, err := font.LoadGlyph(&s.scratch, index, fixed.I(16), nil)
		if err != nil || len(outline) == 0 {
			return false
		}
	}
	return true
}

// openNext adds a font to those opened, unless none is left.
func (s *systemFonts) openNext() bool {
	if !s.listed {
		s.unopened, s.listed = fontFiles(s.folders, s.region), true
	}
	for len(s.unopened) > 0 {
		font, err := s.open(s.unopened[0])
		s.unopened = s.unopened[1:]
		if err == nil {
			s.opened = append(s.opened, font)
			return true
		}
	}
	return false
}

// open leaves the file open for as long as the font is in use.
func (s *systemFonts) open(path string) (*sfnt.Font, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	font, err := s.choose(file)
	if err != nil {
		_ = file.Close() // it was only read
	}
	return font, err
}

// choose takes the region's font from a collection, or else the first.
func (s *systemFonts) choose(file *os.File) (*sfnt.Font, error) {
	collection, err := sfnt.ParseCollectionReaderAt(aligned(file))
	if err != nil {
		return nil, err
	}
	for i := range collection.NumFonts() {
		font, err := collection.Font(i)
		if err != nil {
			continue
		}
		family, err := font.Name(&s.scratch, sfnt.NameIDFamily)
		if collection.NumFonts() == 1 || err == nil && strings.HasSuffix(family, " "+string(s.region)) {
			return font, nil
		}
	}
	return collection.Font(0)
}
