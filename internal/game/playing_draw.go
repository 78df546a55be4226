package game

import (
	"fmt"
	"slices"
	"strconv"

	"snake/internal/control"
	"snake/internal/view/scene"
	"snake/internal/view/widget"
)

func (p *playing) draw(c *scene.Canvas) {
	switch p.phase {
	case waiting:
		widget.Invitation(c, p.offer().text, slices.Concat(p.twistsHint(), p.hint(), p.sizeHint())...)
	case counting:
		widget.Hint(c, p.whoIsWho()...)
		p.drawBanner(c)
	case paused:
		p.game.drawPause(c)
	case ended:
		p.result.draw(c)
	}
}

// moveHint is how to steer, with the device in the player's hands.
func (p *playing) moveHint() string {
	keyboard := p.devices.keyboard()
	switch two := p.settings.TwoButtons; {
	case two && p.devices.pointing:
		return p.T("Left and right buttons, or sides: turn")
	case two:
		return p.T("Left and right: turn")
	case p.devices.pointing:
		return p.T("Swipe or drag: move")
	case p.devices.pad != 0:
		return p.T("D-pad or stick: move")
	case keyboard.Whole(control.SecondKeys):
		return p.F("%s or %s: move", p.devices.clusterName(control.FirstKeys), p.devices.clusterName(control.SecondKeys))
	}
	return p.F("%s: move", p.devices.clusterName(control.FirstKeys))
}

// sizeHint is for a large screen that the system does not scale.
func (p *playing) sizeHint() []string {
	const largeScreen = 1800 // points, on its shorter side
	if !p.opening || p.settings.Size != 100 || min(p.screenSize.X, p.screenSize.Y) < largeScreen {
		return nil
	}
	return []string{p.T("Too small? See Size, in Settings and then Display.")}
}

func (p *playing) hint() []string {
	more := p.devices.wording(p.T("Esc: menu"), p.T("Start: menu"))
	if p.opening {
		more = p.devices.wording(p.T("Esc: more games"), p.T("Start: more games"))
	}
	switch {
	case p.devices.pointing:
		return []string{p.moveHint()}
	case p.devices.pad != 0:
		return []string{p.moveHint(), p.T("Y: pause"), more}
	}
	phrases := []string{p.moveHint(), p.F("%s: pause", p.devices.keyName(control.Pause)), more}
	if p.game.framed || p.game.look.Traits().AlwaysFramed { // which leaves room for no more
		return phrases
	}
	mute := p.F("%s: mute", p.devices.keyName(control.Mute))
	if p.settings.Muted {
		mute = p.F("%s: unmute", p.devices.keyName(control.Mute))
	}
	return append(phrases, p.T("F11: full screen"), mute, p.T("Ctrl+Q: quit"))
}

// twistsHint names the twists, which a challenge's player has not chosen.
func (p *playing) twistsHint() []string {
	if p.game.Variant.Twists == 0 {
		return nil
	}
	return []string{p.twistsSummary(p.game.Variant.Twists)}
}

func (p *playing) whoIsWho() (phrases []string) {
	for i, seat := range p.game.Seats {
		phrases = append(phrases, fmt.Sprintf("%s: %s", p.colourName(i), p.devices.seatName(seat)))
	}
	return phrases
}

func (p *playing) drawBanner(c *scene.Canvas) {
	if p.game.BetweenRounds() {
		p.game.drawRoundResult(c)
	} else {
		p.game.look.DrawCountdown(c, strconv.Itoa(p.countdown), p.counted)
	}
}
