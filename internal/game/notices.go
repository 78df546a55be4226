package game

import (
	"time"

	"snake/internal/view/scene"
	"snake/internal/view/widget"
)

// noticeTime is how much play a notice stays up for. It is not counted while
// the game stands still, so it cannot be missed and needs no timer.
const noticeTime = 5 * time.Second

// notices is the warnings on screen.
type notices struct {
	messages []string
	left     time.Duration
}

func (n *notices) add(message string) { *n = notices{append(n.messages, message), noticeTime} }

func (n *notices) dismiss() { *n = notices{} }

// age passes one tick at a pace.
func (n *notices) age(pace int) {
	n.left -= time.Second / time.Duration(max(1, pace))
	if n.left <= 0 {
		n.dismiss()
	}
}

func (n *notices) draw(c *scene.Canvas) {
	if len(n.messages) > 0 {
		widget.Notice(c, n.messages...)
	}
}
