package game

import (
	"time"

	"snake/internal/game/screen"
	"snake/internal/player/store"
)

// quitQuestion is the page that asks whether to quit without saving.
type quitQuestion struct {
	page     screen.Screen
	openedAt time.Duration
}

// timeToRead is how long the question must have been open before another request to quit counts as its answer.
// A double click on the window's close button must not answer it.
const timeToRead = time.Second

// quit saves the player's game and ends the program. If something cannot be saved, it first asks the player.
func (r *router) quit() {
	r.tellGame(screen.Pause) // The disk may take a while to answer.
	r.saveForQuitting(r.quitOnceWritten)
}

func (r *router) quitOnceWritten() {
	r.ui.Store.FinishSaving(func(unsaved store.Unsaved) {
		asked := r.top() == r.quitQuestion.page
		answered := asked && r.ui.Clock-r.quitQuestion.openedAt >= timeToRead
		if unsaved.Err == nil || answered {
			r.saveForQuitting(r.ui.Quit) // The player may have played on meanwhile.
		} else if !asked {
			r.askBeforeQuitting(unsaved)
		}
	})
}

// saveForQuitting first waits for any medal whose targets a bot is still working out.
func (r *router) saveForQuitting(then func()) {
	r.daily.Targets.AfterAwards(func() {
		r.leaveGames()
		then()
	})
}

func (r *router) askBeforeQuitting(unsaved store.Unsaved) {
	r.ui.Notices.Dismiss()
	card := &unsavedCard{ui: r.ui, unsaved: unsaved}
	r.ui.OpenCard(card.page)
	r.quitQuestion = quitQuestion{page: r.top(), openedAt: r.ui.Clock}
}
