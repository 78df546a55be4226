package words

import "snake/internal/player/scores"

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
