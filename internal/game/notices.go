package game

import "time"

// noticeTime is how much play a notice stays up for. It is not counted while
// the game stands still, so it cannot be missed and needs no timer.
const noticeTime = 5 * time.Second

type notices struct {
	messages []string
	left     time.Duration
}

// Notify shows the player a warning.
func (g *Game) Notify(message string) {
	g.notices = notices{append(g.notices.messages, message), noticeTime}
}

func (n *notices) age(pace int) {
	if n.left -= time.Second / time.Duration(max(1, pace)); n.left <= 0 {
		*n = notices{}
	}
}
