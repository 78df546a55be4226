// Package workshop has the screens for mazes: the picker, the editor and its prompt for a name.
package workshop

import (
	"errors"
	"unicode"

	"snake/internal/game/campaign"
	"snake/internal/game/screen"
	"snake/internal/game/words"
	"snake/internal/modes/maze"
	"snake/internal/player/profile"
)

// Workshop holds what the screens of this package need, and makes those screens.
type Workshop struct {
	UI       *screen.UI
	Settings *profile.Settings
	Records  *profile.Records
	Campaign *campaign.Campaign
	Trials   *campaign.Trials
}

// faultText is a maze's fault as a sentence.
func faultText(fault maze.Fault, texts *words.Words) string {
	letters := []rune(fault.In(texts.Catalogue))
	letters[0] = unicode.ToUpper(letters[0])
	// Translators: this ends a sentence.
	return texts.F("%s.", string(letters))
}

// errorText translates an error if it is a maze's fault.
func errorText(err error, texts *words.Words) string {
	if fault, ok := errors.AsType[maze.Fault](err); ok {
		return faultText(fault, texts)
	}
	return err.Error()
}
