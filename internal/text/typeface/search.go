package typeface

import (
	"io"
	"log"
	"slices"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype"
	"github.com/go-text/typesetting/fontscan"
	"github.com/go-text/typesetting/language"
)

// fontIndex is the fonts that are installed.
type fontIndex struct {
	matcher *fontscan.FontMap
	fonts   []fontscan.Footprint
}

// openSystemFonts lists the system's fonts. The library reads them all once, and keeps its list in a file.
func openSystemFonts() (fontIndex, error) {
	folder, release, err := indexFolder()
	if err != nil {
		return fontIndex{}, err
	}
	defer release()
	silent := log.New(io.Discard, "", 0)
	fonts, err := fontscan.SystemFonts(silent, folder)
	if err != nil {
		return fontIndex{}, err
	}
	matcher := fontscan.NewFontMap(silent)
	return fontIndex{matcher, fonts}, matcher.UseSystemFonts(folder)
}

// search finds and loads fonts for some letters. It shares nothing with the Font, so any goroutine can run it.
type search struct {
	open    func() (fontIndex, error)
	region  region
	letters []rune
}

type searchResult struct {
	faces   []*font.Face
	missing []rune
	err     error
}

func (s search) run() searchResult {
	index, err := s.open()
	if err != nil {
		return searchResult{missing: s.letters, err: err}
	}
	// Letters come before punctuation and symbols, which can then share the letters' fonts.
	ordered := slices.Concat(
		slices.DeleteFunc(slices.Clone(s.letters), isSharedByScripts),
		slices.DeleteFunc(slices.Clone(s.letters), func(r rune) bool { return !isSharedByScripts(r) }),
	)
	var result searchResult
	for _, letter := range ordered {
		if firstWith(letter, result.faces) != nil {
			continue
		}
		face := index.load(letter, s.region)
		if face == nil {
			result.missing = append(result.missing, letter)
		} else {
			result.faces = append(result.faces, face)
		}
	}
	return result
}

func isSharedByScripts(letter rune) bool { return !language.LookupScript(letter).Strong() }

// load gives the best font that has an outline for the letter, or nil.
func (index fontIndex) load(letter rune, region region) *font.Face {
	if !slices.ContainsFunc(index.fonts, func(f fontscan.Footprint) bool { return f.Runes.Contains(letter) }) {
		return nil // The matcher would load some font anyway.
	}
	query := fontscan.Query{Families: []string{fontscan.SansSerif}}
	if isCJK(letter) {
		query.Families = append(region.families(index.fonts), fontscan.SansSerif)
		query.Aspect.Weight = font.WeightMedium
	}
	index.matcher.SetQuery(query)
	index.matcher.SetScript(language.LookupScript(letter))
	face := index.matcher.ResolveFace(letter)
	if face == nil || !has(face, letter) {
		return nil
	}
	// A variable font starts at its default weight, which may be a hairline.
	face.SetVariations([]font.Variation{{Tag: opentype.MustNewTag("wght"), Value: float32(font.WeightMedium)}})

	// A font of colour emoji lists letters that have no outline.
	id, _ := face.NominalGlyph(letter)
	outline, _ := face.GlyphDataOutline(id)
	if len(outline.Segments) == 0 {
		return nil
	}
	return face
}
