package app

import (
	"sync"

	"snake/internal/app/console"
)

// Inbox carries warnings from any goroutine to the console and the screen.
type Inbox struct {
	console *console.Console

	mu       sync.Mutex
	messages []string
	wake     func() // set while the loop runs
}

// NewInbox makes an empty inbox.
func NewInbox(out *console.Console) *Inbox { return &Inbox{console: out} }

// Post prints a warning, and shows it as soon as there is a window.
func (b *Inbox) Post(message string) {
	b.console.Warn(message)
	b.mu.Lock()
	defer b.mu.Unlock()
	b.messages = append(b.messages, message)
	if b.wake != nil {
		b.wake()
	}
}

func (b *Inbox) wakeWith(wake func()) {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.wake = wake
}

func (b *Inbox) take() []string {
	b.mu.Lock()
	defer b.mu.Unlock()
	messages := b.messages
	b.messages = nil
	return messages
}
