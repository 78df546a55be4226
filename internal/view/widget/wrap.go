package widget

import (
	"strings"
	"unicode"

	"snake/internal/text/typeface"
)

// Punctuation and small kana that Chinese and Japanese keep off a line's ends.
const (
	neverFirst = "、。，．・：；？！）］｝」』】〉》”’…ー〜々ぁぃぅぇぉっゃゅょァィゥェォッャュョ,.:;?!)]%"
	neverLast  = "（［｛「『【〈《“‘(["
)

// wordsOf keeps a no-break space, as French has before a colon, inside its word.
func wordsOf(text string) []string {
	return strings.FieldsFunc(text, func(r rune) bool { return r <= ' ' })
}

// wrap joins words into lines no wider than width. A word stays whole if a
// line can hold it; a Chinese or Japanese "word" may be a whole paragraph.
func wrap(font *typeface.Font, words []string, gap string, textSize, width int) (lines []string) {
	fits := func(text string) bool { return font.Width(text, textSize) <= width }
	for _, word := range words {
		pieces := []string{word}
		if !fits(word) {
			pieces = unbreakables(word)
		}
		joint := gap
		for _, piece := range pieces {
			bare := strings.TrimLeft(piece, " ")
			if last := len(lines) - 1; last >= 0 && fits(lines[last]+joint+piece) {
				lines[last] += joint + piece
			} else if fits(bare) {
				lines = append(lines, bare)
			} else {
				lines = append(lines, chop(bare, fits)...)
			}
			joint = ""
		}
	}
	return lines
}

// unbreakables cuts text wherever a line may end. A space goes with what follows.
func unbreakables(text string) (pieces []string) {
	start, before := 0, ' '
	for i, letter := range text {
		if mayBreak(before, letter) {
			pieces = append(pieces, text[start:i])
			start = i
		}
		before = letter
	}
	return append(pieces, text[start:])
}

func mayBreak(before, after rune) bool {
	if before == ' ' || strings.ContainsRune(neverLast, before) || strings.ContainsRune(neverFirst, after) || unicode.IsMark(after) {
		return false
	}
	return after == ' ' || isUnspaced(before) || isUnspaced(after)
}

// isUnspaced reports whether a character is of a script without spaces.
func isUnspaced(r rune) bool {
	return unicode.In(r, unicode.Han, unicode.Hiragana, unicode.Katakana) || strings.ContainsRune("、。，：；？！）」』ー", r)
}

// chop breaks what has no good place for it, such as a long path.
func chop(word string, fits func(string) bool) []string {
	pieces := []string{""}
	for _, letter := range word {
		last := &pieces[len(pieces)-1]
		if *last == "" || fits(*last+string(letter)) {
			*last += string(letter)
		} else {
			pieces = append(pieces, string(letter))
		}
	}
	return pieces
}
