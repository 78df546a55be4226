package world

import "slices"

// takeBackUnfairBlocks undoes the stones, skins and locks of this step if the snake
// has no way out with them: no course that lasts for the board's width plus height
// in steps. A lock that is taken back leaves a plain apple.
func (w *World) takeBackUnfairBlocks() {
	canCrash := w.rules.HitsKill && w.snakes[0].Alive()
	isNew := func(item Item) bool { return item.blockStep == w.steps }
	if !canCrash || !slices.ContainsFunc(w.items.list, isNew) {
		return
	}
	if w.HasWayOut(w.rules.Board.Columns + w.rules.Board.Rows) {
		return
	}
	for _, item := range w.Items() {
		if !isNew(item) {
			continue
		}
		w.items.remove(item.Cell)
		if item.Kind == Key {
			unlock(w, item.Number)
		}
	}
}
