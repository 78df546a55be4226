package typeface

import (
	"slices"
	"unicode"

	"github.com/go-text/typesetting/bidi"
	"github.com/go-text/typesetting/di"
	"github.com/go-text/typesetting/language"
	"github.com/go-text/typesetting/shaping"
	"golang.org/x/image/math/fixed"
)

// shaper turns letters into glyphs. It keeps the library's buffers between lines.
type shaper struct {
	paragraph bidi.Paragraph
	segmenter shaping.Segmenter
	harfbuzz  shaping.HarfbuzzShaper
}

// shape gives a line's runs from left to right. A run has one font, script and direction.
func (s *shaper) shape(letters []rune, size int, faces shaping.Fontmap, lang language.Language) []shaping.Output {
	var runs []shaping.Output
	reversedFrom := 0 // where the current stretch of right-to-left text starts, in runs
	for _, part := range s.splitByDirection(letters) {
		input := shaping.Input{
			Text: letters, RunStart: part.Start, RunEnd: part.End, Size: fixed.I(size), Language: lang,
		}
		if !part.IsLeftToRight() {
			input.Direction = di.DirectionRTL
		}
		var shaped []shaping.Output
		for _, segment := range s.segmenter.Split(input, faces) {
			shaped = append(shaped, s.harfbuzz.ShapeNoExtents(segment))
		}
		if !part.IsLeftToRight() {
			slices.Reverse(shaped)
		}
		if part.Level == 0 {
			runs = append(runs, shaped...)
			reversedFrom = len(runs)
		} else {
			runs = slices.Insert(runs, reversedFrom, shaped...)
		}
	}
	return runs
}

// splitByDirection gives the parts of a line in reading order. Those above level 0 belong to right-to-left text.
func (s *shaper) splitByDirection(letters []rune) []bidi.Run {
	var parts []bidi.Run
	runs := s.paragraph.Segment(letters, bidi.Neutral)
	for i := range runs.NumRuns() {
		part := runs.Run(i)
		// In a left-to-right line, the library joins a number that ends right-to-left text to the words after it.
		if runs.Run(0).Level == 0 && part.Level == 2 {
			end := part.Start + numberLength(letters[part.Start:part.End])
			if part.Start < end && end < part.End {
				parts = append(parts, bidi.Run{Start: part.Start, End: end, Level: part.Level})
				part = bidi.Run{Start: end, End: part.End}
			}
		}
		parts = append(parts, part)
	}
	return parts
}

// numberLength counts the characters of the number that a text starts with, such as 1:30 or 50%.
func numberLength(letters []rune) int {
	length := 0
	for i, letter := range letters {
		if unicode.IsSpace(letter) || unicode.IsLetter(letter) {
			break
		}
		if unicode.IsDigit(letter) || letter == '%' {
			length = i + 1
		}
	}
	return length
}
