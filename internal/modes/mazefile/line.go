package mazefile

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"snake/internal/text/locale"
	"snake/internal/text/textfile"
)

// line is a line of a file.
type line struct {
	raw    string // without its line end
	text   string // without the blanks around it, too
	number int    // from 1
	indent int    // in characters

	key, value string // what stands on each side of the first ":" or "="
	isSetting  bool
}

// readLines looks at the limits first, because a line takes far more memory than its text.
func readLines(data []byte) ([]line, error) {
	if len(data) > FileLimit { // A level inside a replay has passed no other check.
		return nil, Fault{Cause: locale.Say("the text is too long to be a maze")}
	}
	text := strings.TrimSuffix(textfile.Decode(data), "\n")
	if strings.Count(text, "\n") >= MaxLines {
		return nil, Fault{Cause: locale.Say("more than the limit of %d lines", MaxLines), Line: MaxLines + 1, Column: 1}
	}
	return splitLines(text), nil
}

func splitLines(text string) (lines []line) {
	for raw := range strings.SplitSeq(text, "\n") {
		l := line{raw: raw, text: strings.TrimSpace(raw), number: len(lines) + 1}
		blanks, _, _ := strings.Cut(raw, l.text)
		l.indent = utf8.RuneCountInString(blanks)
		l.splitSetting()
		lines = append(lines, l)
	}
	return lines
}

// fault makes a fault at the character that is offset places into the text.
func (l line) fault(offset int, cause locale.Phrase) Fault {
	return Fault{Cause: cause, Line: l.number, Column: 1 + l.indent + offset}
}

// valueFault makes a fault at the value of a setting.
func (l line) valueFault(cause locale.Phrase) Fault {
	return l.fault(utf8.RuneCountInString(strings.TrimSuffix(l.text, l.value)), cause)
}

func (l line) isGarbled() bool { return strings.ContainsFunc(l.text, textfile.IsUnreadable) }

// garbledFault makes a fault at the first character that could not be read.
func (l line) garbledFault() Fault {
	return l.fault(slices.IndexFunc([]rune(l.text), textfile.IsUnreadable), NotUTF8())
}

// NotUTF8 is the cause of a fault that comes from the file's encoding.
func NotUTF8() locale.Phrase { return locale.Say("a character cannot be read: save the file as UTF-8") }

// valueAsNumber is 0, which no setting allows, if the value is not a number.
func (l line) valueAsNumber() int {
	number, _ := strconv.Atoi(l.value)
	return number
}

func (l line) width() int { return utf8.RuneCountInString(l.text) }

func (l line) beginsWithBar() bool { return strings.HasPrefix(l.text, "|") }

func (l line) isNSnakeStart() bool { return strings.EqualFold(l.text, "start") }

func (l line) isNSnakeEnd() bool { return strings.EqualFold(l.text, "end") }

func (l line) isBlank() bool { return l.text == "" }

func (l line) isComment() bool {
	return strings.HasPrefix(l.text, ";") || strings.HasPrefix(l.text, "//") && hasWord(l.text)
}

// isFence reports whether the line is what Markdown puts round a drawing.
func (l line) isFence() bool { return strings.HasPrefix(l.text, fence) }

// isUnderline reports whether the line could be the underline of a title.
func (l line) isUnderline() bool { return !l.isBlank() && strings.Trim(l.text, "=-~_") == "" }

// splitSetting splits "apples: 8" or "apples = 8". A key is one word, so that
// "Level 2: The pond" can be a title. It may be more if the value is a number.
func (l *line) splitSetting() {
	at := strings.IndexAny(l.text, ":=")
	if at < 0 {
		return
	}
	l.key = strings.ToLower(strings.TrimSpace(l.text[:at]))
	l.value = strings.TrimSpace(l.text[at+1:])
	_, err := strconv.Atoi(l.value)
	mayHaveSpaces := err == nil
	isStray := func(r rune) bool { return !unicode.IsLetter(r) && r != '_' && (r != ' ' || !mayHaveSpaces) }
	l.isSetting = hasWord(l.key) && !strings.ContainsFunc(l.key, isStray)
}

// isWriting tells a line of words from a row, even from a row with a stray letter in it.
func (l line) isWriting() bool {
	if !hasWord(l.text) {
		return false
	}
	if l.isSetting {
		return true
	}
	var letters, marks int
	for _, r := range l.undecorated() {
		switch {
		case mayBeLetter(r):
			letters++
		case !unicode.IsSpace(r):
			marks++
		}
	}
	return marks <= 2*letters
}

// undecorated is "Pond" for "== Pond ==".
func (l line) undecorated() string { return strings.Trim(l.text, "#=*-~_ \t") }

// hasWord looks for two different letters side by side, other than the S and X
// of a drawing.
func hasWord(text string) bool {
	previous := ' '
	for _, r := range text {
		r = unicode.ToLower(r)
		mayDiffer := r != previous || r == textfile.Unreadable
		if mayDiffer && mayBeLetter(r) && mayBeLetter(previous) {
			pair := string([]rune{previous, r})
			if pair != "sx" && pair != "xs" {
				return true
			}
		}
		previous = r
	}
	return false
}

// mayBeLetter is true of a character that could not be read, so that a title in an old code page is still writing.
func mayBeLetter(r rune) bool { return unicode.IsLetter(r) || r == textfile.Unreadable }
