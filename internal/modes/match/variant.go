package match

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"snake/internal/text/locale"
	"snake/internal/world"
)

// Variant is what a player chooses for a game of Arcade.
type Variant struct {
	Board  BoardSize
	Apples int // on the board at once
	Twists world.Twists
}

// DefaultVariant is played until another is chosen.
func DefaultVariant() Variant { return Variant{Board: Medium, Apples: 3} }

// String names it in full: "medium, 3 apples, wrap + flip".
func (v Variant) String() string {
	name := fmt.Sprintf("%s, %d apples", v.Board, v.Apples)
	if v.Apples == 1 {
		name = strings.TrimSuffix(name, "s")
	}
	if v.Twists != 0 {
		name += ", " + strings.Join(v.Twists.Names(), " + ")
	}
	return name
}

// ParseVariant reads all three parts.
func ParseVariant(board string, apples int, twists string) (v Variant, err error) {
	if v.Board, err = ParseBoard(board); err != nil {
		return v, err
	}
	if v.Apples, err = ParseApples(strconv.Itoa(apples)); err != nil {
		return v, err
	}
	v.Twists, err = ParseTwists(twists)
	return v, err
}

func (v Variant) validate() error {
	parsed, err := ParseVariant(string(v.Board), v.Apples, FormatTwists(v.Twists))
	if err == nil && parsed != v {
		return fmt.Errorf("an unknown board or twist in %q", v)
	}
	return err
}

// BoardSize is one of Arcade's boards, by the name it has in flags and files.
type BoardSize string

// The boards.
const (
	Small  BoardSize = "small"
	Medium BoardSize = "medium"
	Large  BoardSize = "large"
)

// Boards lists every board. Challenge codes hold their places in the list.
func Boards() []BoardSize { return []BoardSize{Small, Medium, Large} }

// Size is the size of the board, in cells.
func (b BoardSize) Size() (columns, rows int) {
	switch b {
	case Small:
		return 10, 10
	case Large:
		return 30, 16
	}
	return 18, 14
}

// ParseBoard reads a flag or a setting.
func ParseBoard(text string) (BoardSize, error) { return parseName("board", text, Boards()) }

// AppleCounts lists how many apples there may be. Challenge codes hold their places in the list.
func AppleCounts() []int { return []int{1, 3, 5} }

// ParseApples reads a flag or a setting.
func ParseApples(text string) (int, error) {
	apples, err := strconv.Atoi(strings.TrimSpace(text))
	if err != nil || !slices.Contains(AppleCounts(), apples) {
		return 0, fmt.Errorf("there can be 1, 3 or 5 apples, not %.20q", text)
	}
	return apples, nil
}

// ParseTwists reads names in any order, between commas, plus signs or spaces.
// An empty list, or "none", is no twist.
func ParseTwists(text string) (twists world.Twists, err error) {
	table := world.AllTwists()
	var names []string
	for _, twist := range table {
		names = append(names, twist.Name)
	}
	isSeparator := func(r rune) bool { return r == ',' || r == '+' || unicode.IsSpace(r) }
	for word := range strings.FieldsFuncSeq(text, isSeparator) {
		name, err := parseName("twist", word, append(names, "none"))
		if err != nil {
			return 0, err
		}
		if i := slices.Index(names, name); i >= 0 {
			twists |= table[i].Bit
		}
	}
	return twists, nil
}

// FormatTwists is the inverse of ParseTwists: "wrap,flip", or "" for none.
func FormatTwists(twists world.Twists) string { return strings.Join(twists.Names(), ",") }

// Title is the board's name in the menu.
func (b BoardSize) Title() string {
	switch b {
	case Small:
		return locale.Mark("Small")
	case Large:
		return locale.Mark("Large")
	}
	return locale.Mark("Medium")
}

// BoardAndApples is the variant as a player reads it, without its twists.
func (v Variant) BoardAndApples(words locale.Catalogue) string {
	board := words.T("Medium board")
	switch v.Board {
	case Small:
		board = words.T("Small board")
	case Large:
		board = words.T("Large board")
	}
	if v.Apples == 1 {
		return words.F("%s, one apple", board)
	}
	return fmt.Sprintf("%s, %s", board, words.N("%d apple", "%d apples", v.Apples))
}

// TwistTitles is a mix as a player reads it.
func TwistTitles(twists world.Twists, words locale.Catalogue) string {
	if twists == 0 {
		return words.T("No twists")
	}
	var titles []string
	for _, twist := range twists.List() {
		titles = append(titles, words.T(twist.Title))
	}
	return strings.Join(titles, " + ")
}
