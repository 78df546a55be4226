package typeface

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"github.com/go-text/typesetting/fontscan"
	"github.com/go-text/typesetting/language"
	bcp47 "golang.org/x/text/language"
)

// region is a tradition of writing Han characters. The same character has other strokes in each.
type region struct {
	language language.LangID
	suffix   string // of the family's name, where a font comes in a version for each region
}

func regionOf(languageName string) region {
	script, _ := bcp47.Make(languageName).Script()
	switch script.String() {
	case "Jpan":
		return region{language.LangJa, "jp"}
	case "Kore":
		return region{language.LangKo, "kr"}
	case "Hant":
		return region{language.LangZh_Tw, "tc"}
	}
	return region{language.LangZh_Cn, "sc"}
}

func isWrittenInHan(languageName string) bool {
	script, _ := bcp47.Make(languageName).Script()
	return slices.Contains([]string{"Jpan", "Kore", "Hant", "Hans"}, script.String())
}

// isCJK reports whether a character is Chinese, Japanese or Korean, or is punctuation for those.
func isCJK(letter rune) bool {
	punctuation := '\u3000' <= letter && letter <= '\u30ff' || '\uff00' <= letter && letter <= '\uffef'
	return punctuation || unicode.In(letter, unicode.Han, unicode.Hangul, unicode.Bopomofo)
}

// families names the installed fonts that cover the region's language, the best first.
// The library's matcher knows scripts, but not regions.
func (r region) families(fonts []fontscan.Footprint) []string {
	fonts = slices.DeleteFunc(slices.Clone(fonts), func(f fontscan.Footprint) bool {
		return !f.Langs.Contains(r.language)
	})
	slices.SortFunc(fonts, func(a, b fontscan.Footprint) int {
		return cmp.Or(cmp.Compare(r.score(b), r.score(a)), cmp.Compare(a.Family, b.Family))
	})
	var families []string
	for _, f := range fonts {
		families = append(families, f.Family)
	}
	return slices.Compact(families)
}

// score is higher for a font that suits the region better.
func (r region) score(f fontscan.Footprint) int {
	named := func(word string) bool { return strings.Contains(f.Family, word) }
	score := 0
	switch {
	case strings.HasSuffix(f.Family, r.suffix):
		score += 8
	case !f.Langs.Contains(language.LangZh_Cn):
		score += 4 // A Chinese font often covers its neighbours' languages too, but in Chinese forms.
	}
	if named("sans") || named("gothic") || named("hei") { // Each means "without serifs".
		score += 2
	}
	if !named("mono") {
		score++
	}
	return score
}
