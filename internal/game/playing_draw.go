package game

import (
	"fmt"
	"strconv"

	"snake/internal/control"
	"snake/internal/garden"
	"snake/internal/scene"
)

func (p *playing) draw(c *scene.Canvas) {
	switch p.phase {
	case waiting:
		c.Invitation(p.offer().text, append(p.twistsHint(), p.hint()...)...)
	case counting:
		c.Hint(p.whoIsWho()...)
		p.drawBanner(c)
	case paused:
		p.game.drawPause(c)
	case ended:
		p.result.draw(c)
	}
}

func (p *playing) hint() []string {
	more := p.devices.wording("Esc: menu", "Start: menu")
	if p.opening {
		more = p.devices.wording("Esc: more games", "Start: more games")
	}
	if p.devices.pad != 0 {
		return []string{"D-pad or stick: move", "Y: pause", more}
	}
	keyboard := p.devices.keyboard()
	move := fmt.Sprintf("%s: move", keyboard.ClusterName(control.FirstKeys))
	if keyboard.Whole(control.SecondKeys) {
		move = fmt.Sprintf("%s or %s: move", keyboard.ClusterName(control.FirstKeys), keyboard.ClusterName(control.SecondKeys))
	}
	phrases := []string{move, fmt.Sprintf("%s: pause", p.devices.keyName(control.Pause)), more}
	if p.game.framed || p.game.inGarden() { // which leaves room for no more
		return phrases
	}
	mute := "%s: mute"
	if p.settings.Muted {
		mute = "%s: unmute"
	}
	return append(phrases, "F11: full screen", fmt.Sprintf(mute, p.devices.keyName(control.Mute)), "Ctrl+Q: quit")
}

// twistsHint names the twists, which a challenge's player has not chosen.
func (p *playing) twistsHint() []string {
	if p.game.Variant.Twists == 0 {
		return nil
	}
	return []string{twistsSummary(p.game.Variant.Twists)}
}

func (p *playing) whoIsWho() (phrases []string) {
	for i, seat := range p.game.Seats {
		phrases = append(phrases, fmt.Sprintf("%s: %s", colourName(i), p.devices.seatName(seat)))
	}
	return phrases
}

func (p *playing) drawBanner(c *scene.Canvas) {
	switch figure := strconv.Itoa(p.countdown); {
	case p.game.BetweenRounds():
		p.game.drawRoundResult(c)
	case p.game.animated():
		c.Animate(garden.Countdown{Figure: figure, Since: p.counted})
	default:
		c.Banner(figure)
	}
}
