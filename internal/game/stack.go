package game

import (
	"slices"

	"snake/internal/modes/match"
	"snake/internal/modes/maze"
	"snake/internal/player/effect"
	"snake/internal/player/replay"
	"snake/internal/view/menu"
)

// stack is the open screens, and the one director.
type stack struct {
	shared *shared
	own    *playing // the player's game, which waits while another stage is up
	shown  stage
	menus  []screen
}

func newStack(shared *shared, setup match.Setup) *stack {
	s := &stack{shared: shared}
	s.setOwn(newPlaying(shared, s, shared.newMatch(setup)))
	s.own.opening = s.own.game.Kind().Endless
	return s
}

func (s *stack) setOwn(p *playing) {
	s.own, s.shown = p, p
	s.shared.warnIfHopeless(p.game.Level)
}

func (s *stack) stage() stage { return s.shown }

// covered reports whether a menu lies over the stage.
func (s *stack) covered() bool { return len(s.menus) > 0 }

func (s *stack) top() screen {
	if s.covered() {
		return s.menus[len(s.menus)-1]
	}
	return s.shown
}

// sheet is the topmost one, if any.
func (s *stack) sheet() (sheet, bool) {
	for _, open := range slices.Backward(s.menus) {
		if found, ok := open.(sheet); ok {
			return found, true
		}
	}
	return nil, false
}

func (s *stack) open(top screen) { s.menus = append(s.menus, top) }

func (s *stack) openPage(source menu.Source) { s.open(newMenuScreen(s.shared, s, source)) }

func (s *stack) openMainMenu() {
	if r, ok := s.shown.(*rehearsal); ok { // whose menu is the editor
		r.leave()
		return
	}
	s.shown.pause()
	s.shared.notices.dismiss()
	s.openPage(mainPage(s.shared, s))
}

func (s *stack) back() {
	s.menus = s.menus[:len(s.menus)-1]
	if !s.covered() {
		s.shown.uncovered()
	}
}

func (s *stack) closeMenus() {
	s.menus = nil
	s.shown.uncovered()
}

func (s *stack) deal(setup match.Setup) *playing {
	s.own.leave()
	s.setOwn(newPlaying(s.shared, s, s.shared.newMatch(setup)))
	return s.own
}

func (s *stack) resume(game replay.Saved) {
	s.own.leave()
	s.setOwn(continuePlaying(s.shared, s, game))
	s.closeMenus()
}

func (s *stack) watch(r *replay.Replay) {
	s.shown = watchReplay(s.shared, s, r)
	s.closeMenus()
}

func (s *stack) watchDemo() {
	s.shown = watchDemo(s.shared, s)
	s.closeMenus()
}

func (s *stack) stopWatching() {
	s.shown = s.own
	s.own.returnedTo()
	s.closeMenus()
}

// rehearse sets the open screens aside until the try is over.
func (s *stack) rehearse(level *maze.Level) {
	shown, menus := s.shown, s.menus
	leave := func() { s.shown, s.menus = shown, menus }
	again := func() {
		leave()
		s.rehearse(level)
	}
	s.shown, s.menus = newRehearsal(s.shared, s, level, leave, again), nil
}

func (s *stack) quit() {
	s.own.leave()
	s.shared.effects.Add(effect.Quit{})
}
