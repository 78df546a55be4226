package typeface

import (
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// A letter's forms, in the order in which Unicode lists them. One that never
// joins the next letter has only the first two.
const (
	isolated = iota
	final
	initial
	medial
)

const (
	lam     = '\u0644'
	tatweel = '\u0640' // a stroke that only stretches a join
)

// joinArabic replaces each Arabic letter by the form that meets its neighbours.
func joinArabic(letters []rune) (joined []rune) {
	reached := false // whether the previous letter reaches out to this one
	for i := 0; i < len(letters); i++ {
		forms := formsOf(letters[i])
		if letters[i] == lam && i+1 < len(letters) {
			if withAlef := arabicForms(string(letters[i : i+2])); withAlef != nil {
				forms = withAlef
				i++
			}
		}
		joinsBack := reached && len(forms) > final
		reached = len(forms) > medial && i+1 < len(letters) && len(formsOf(letters[i+1])) > final
		switch {
		case joinsBack && reached:
			joined = append(joined, forms[medial])
		case joinsBack:
			joined = append(joined, forms[final])
		case reached:
			joined = append(joined, forms[initial])
		default:
			joined = append(joined, forms[isolated])
		}
	}
	return joined
}

// formsOf gives at least one form for any letter.
func formsOf(letter rune) []rune {
	if letter == tatweel {
		return []rune{letter, letter, letter, letter}
	}
	if unicode.Is(unicode.Arabic, letter) {
		if forms := arabicForms(string(letter)); forms != nil {
			forms[isolated] = letter // which more fonts have
			return forms
		}
	}
	return []rune{letter}
}

// arabicForms finds the presentation forms of a letter or a ligature.
func arabicForms(letters string) (forms []rune) {
	for _, block := range formBlocks() {
		for form := block.first; form <= block.last; form++ {
			if norm.NFKC.String(string(form)) == letters {
				forms = append(forms, form)
			}
		}
	}
	return forms
}

func isArabicForm(r rune) bool {
	for _, block := range formBlocks() {
		if block.first <= r && r <= block.last {
			return true
		}
	}
	return false
}

type block struct{ first, last rune }

// formBlocks hold the forms of Arabic's own letters, then of those that
// Persian, Urdu and others add.
func formBlocks() [2]block { return [2]block{{0xFE80, 0xFEFC}, {0xFB50, 0xFBFF}} }
