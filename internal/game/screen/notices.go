package screen

import (
	"time"

	"snake/internal/view/scene"
	"snake/internal/view/widget"
)

// noticeTime is how much play a notice stays up for. Time does not count while
// the game stands still, so a notice cannot be missed and needs no timer.
const noticeTime = 5 * time.Second

// Notices is the warnings on screen. Its zero value is empty.
type Notices struct {
	messages []string
	left     time.Duration
}

// Add shows one more message.
func (n *Notices) Add(message string) {
	n.messages = append(n.messages, message)
	n.left = noticeTime
}

// Empty reports whether no message is shown.
func (n *Notices) Empty() bool { return len(n.messages) == 0 }

// Dismiss takes all the messages away.
func (n *Notices) Dismiss() { *n = Notices{} }

// Age counts one tick of a game that takes so many ticks a second.
func (n *Notices) Age(pace float64) {
	n.left -= time.Duration(float64(time.Second) / max(1, pace))
	if n.left <= 0 {
		n.Dismiss()
	}
}

// Draw adds the messages to the canvas.
func (n *Notices) Draw(c *scene.Canvas) {
	if !n.Empty() {
		widget.Notice(c, n.messages...)
	}
}
