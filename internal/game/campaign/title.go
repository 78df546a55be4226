package campaign

import (
	"snake/internal/game/words"
	"snake/internal/modes/challenge"
	"snake/internal/modes/match"
)

// GameTitle names a game as the player sees it, as in "Walls", "Daily 2026-12-25" or "3. Wormhole".
func (c *Campaign) GameTitle(setup match.Setup, texts *words.Words) string {
	switch {
	case setup.Day != "":
		return texts.F("Daily %s", setup.Day)
	case setup.Challenge:
		return texts.F("Challenge %s", challenge.Code(setup))
	case setup.Level != nil:
		return c.Title(setup.Level, texts)
	}
	return texts.T(setup.Mode.Kind().Title)
}
