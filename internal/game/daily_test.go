package game

import (
	"snake/internal/modes/trial"
	"snake/internal/player/effect"
)

// findTargets gives low targets, which a test can reach in a moment.
func (p *player) findTargets(e effect.FindTargets) {
	p.dueTargets = append(p.dueTargets, e)
	if !p.slowTargets {
		p.deliverTargets()
	}
}

func (p *player) deliverTargets() {
	due := p.dueTargets
	p.dueTargets = nil
	for _, e := range due {
		e.Then(trial.Medals{Bronze: 2, Silver: 3, Gold: 4})
	}
}
