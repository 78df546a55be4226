package locale

import "slices"

// Phrase is a text that is put together before its language is known, such as
// an error's. The zero value says nothing.
type Phrase struct {
	format string
	args   []any // as fmt takes them
}

// Say makes a phrase. An argument may be another phrase.
func Say(format string, args ...any) Phrase { return Phrase{format, args} }

// Verbatim makes a phrase that no language changes.
func Verbatim(text string) Phrase { return Phrase{"%s", []any{text}} }

// IsEmpty reports whether the phrase says nothing.
func (p Phrase) IsEmpty() bool { return p.format == "" }

// String is the phrase in English.
func (p Phrase) String() string { return p.In(Catalogue{}) }

// In translates the phrase.
func (p Phrase) In(words Catalogue) string {
	args := slices.Clone(p.args)
	for i, arg := range args {
		if inner, ok := arg.(Phrase); ok {
			args[i] = inner.In(words)
		}
	}
	return words.F(p.format, args...)
}
