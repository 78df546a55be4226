package world

// bonusDraws is how many places are drawn for a bonus fruit. It takes the most
// hemmed in of them, so that going for it is a risk.
const bonusDraws = 4

type bonus struct {
	at      Cell
	expires int // the step after which it is gone
}

// Bonus is where the bonus fruit lies, and the points that it gives if the
// next step takes it. That is also the steps it has left: 0 if there is none.
func (w *World) Bonus() (c Cell, worth int) { return w.bonus.at, max(0, w.bonus.expires-w.steps) }

// offerBonus drops a bonus fruit if the apple just eaten has earned one.
func (w *World) offerBonus() {
	if _, worth := w.Bonus(); worth > 0 || w.rules.BonusEvery == 0 || w.snakes[0].apples%w.rules.BonusEvery != 0 {
		return
	}
	best, most := Cell{}, -1
	for range bonusDraws {
		if c, found := w.pickFoodCell(); found && c != w.apple && w.wallsAround(c) > most {
			best, most = c, w.wallsAround(c)
		}
	}
	if most >= 0 {
		w.bonus = bonus{best, w.steps + w.rules.BonusSteps}
	}
}

func (w *World) wallsAround(c Cell) (walls int) {
	for _, d := range Dirs() {
		if _, open := w.rules.Board.Ahead(c, d); !open {
			walls++
		}
	}
	return walls
}
