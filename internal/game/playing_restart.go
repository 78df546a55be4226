package game

import "snake/internal/modes/match"

func (p *playing) restart() *playing {
	next := p.director.deal(p.game.Setup)
	next.opening = p.opening
	return next
}

// resized resets a game that has no other end, as Classic's rules say, if it filled the window.
func (p *playing) resized() {
	fresh := p.phase == waiting && p.game.Kind().Needs == match.NeedsGrid
	if fresh || p.game.Kind().Endless && !p.game.framed {
		p.restart()
	} else {
		p.refit()
	}
}

// refit frames a game in a window that no longer has its grid, unless it has yet to begin.
func (p *playing) refit() {
	p.game.framed = !p.fillsWindow(p.game.Match)
	if p.game.framed && p.phase == waiting && p.game.Kind().Needs == match.NeedsGrid {
		p.restart()
	}
}

// returnedTo follows a spell of watching. The window or the speed may have been
// changed meanwhile, which is no reason to lose the game.
func (p *playing) returnedTo() {
	if p.phase != waiting {
		p.speedSetting = pacingOf(p.settings)
	}
	p.refit()
}

// uncovered applies a new speed. Each has its own scores, so a game cannot
// change it midway; waiting until now lets the player think better of it.
func (p *playing) uncovered() {
	if p.speedChanged() {
		p.restart()
	}
}

func (p *playing) speedChanged() bool {
	now := pacingOf(p.settings)
	if p.game.Challenge { // which has a speed of its own
		return now.turnBased != p.speedSetting.turnBased
	}
	return now != p.speedSetting
}
