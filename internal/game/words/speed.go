package words

import (
	"cmp"
	"snake/internal/player/scores"
)

// SpeedNames has the speeds that the menu steps through, in steps a second.
func (w *Words) SpeedNames() map[int]string {
	return map[int]string{4: w.T("Gentle"), 6: w.T("Normal"), 8: w.T("Brisk"), 10: w.T("Fast"), 15: w.T("Wild")}
}

// SpeedName is as in "Brisk, 8 steps/s".
func (w *Words) SpeedName(speed int) string {
	if speed == scores.TurnBased {
		return w.T("Turn-based")
	}
	if name, named := w.SpeedNames()[speed]; named {
		return w.F("%s, %d steps/s", name, speed)
	}
	return w.F("%d steps/s", speed)
}

// ShortSpeedName returns text such as "Brisk", or "23 steps/s" for a speed that has no name.
func (w *Words) ShortSpeedName(speed int) string {
	return cmp.Or(w.SpeedNames()[speed], w.SpeedName(speed))
}
