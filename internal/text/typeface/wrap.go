package typeface

import (
	"strings"

	"github.com/go-text/typesetting/segmenter"
)

// Wrap breaks a text into lines no wider than width. A word stays whole if a line can hold it.
// A no-break space, as French has before a colon, stays inside its word.
func (f *Font) Wrap(text string, size, width int) []string {
	words := strings.FieldsFunc(text, func(r rune) bool { return r <= ' ' })
	return f.WrapPhrases(words, " ", size, width)
}

// WrapPhrases joins phrases, with a gap between them, into lines no wider than width. A phrase that
// is too wide for a line is broken where Unicode's rules allow it, or failing that between letters.
func (f *Font) WrapPhrases(phrases []string, gap string, size, width int) []string {
	fits := func(text string) bool { return f.Width(strings.TrimRight(text, " "), size) <= width }
	var lines []string
	for _, phrase := range phrases {
		joint := gap
		for _, piece := range splitToFit(phrase, fits) {
			last := len(lines) - 1
			switch {
			case last >= 0 && fits(lines[last]+joint+piece):
				lines[last] += joint + piece
			case fits(piece):
				lines = append(lines, piece)
			default:
				lines = append(lines, splitBetweenLetters(piece, fits)...)
			}
			joint = ""
		}
	}
	for i := range lines {
		lines[i] = strings.TrimRight(lines[i], " ")
	}
	return lines
}

// splitToFit leaves a phrase whole if it fits, and otherwise cuts it wherever a line may end.
func splitToFit(phrase string, fits func(string) bool) []string {
	if fits(phrase) {
		return []string{phrase}
	}
	var breaks segmenter.Segmenter
	breaks.Init([]rune(phrase))
	var pieces []string
	for lines := breaks.LineIterator(); lines.Next(); {
		pieces = append(pieces, string(lines.Line().Text))
	}
	return pieces
}

// splitBetweenLetters breaks a word that has no better place for it. An accent stays with its letter.
func splitBetweenLetters(word string, fits func(string) bool) []string {
	var breaks segmenter.Segmenter
	breaks.Init([]rune(word))
	lines := []string{""}
	for letters := breaks.GraphemeIterator(); letters.Next(); {
		letter := string(letters.Grapheme().Text)
		last := len(lines) - 1
		if lines[last] == "" || fits(lines[last]+letter) {
			lines[last] += letter
		} else {
			lines = append(lines, letter)
		}
	}
	return lines
}
