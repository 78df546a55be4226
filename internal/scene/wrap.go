package scene

// wrap joins words into lines no wider than width.
func (c *Canvas) wrap(words []string, gap string, textSize, width int) (lines []string) {
	for _, word := range words {
		if last := len(lines) - 1; last >= 0 && c.font.Width(lines[last]+gap+word, textSize) <= width {
			lines[last] += gap + word
		} else {
			lines = append(lines, c.split(word, textSize, width)...)
		}
	}
	return lines
}

// split breaks a word that is wider than a line, such as a long path.
func (c *Canvas) split(word string, textSize, width int) []string {
	if c.font.Width(word, textSize) <= width {
		return []string{word}
	}
	pieces := []string{""}
	for _, letter := range word {
		last := &pieces[len(pieces)-1]
		if *last == "" || c.font.Width(*last+string(letter), textSize) <= width {
			*last += string(letter)
		} else {
			pieces = append(pieces, string(letter))
		}
	}
	return pieces
}
