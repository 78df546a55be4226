package levels

import (
	"fmt"
	"slices"

	"snake/internal/game/picker"
	"snake/internal/game/screen"
	"snake/internal/modes/match"
	"snake/internal/modes/trial"
	"snake/internal/view/look"
	"snake/internal/view/scene"
)

// Cards is how a kind of game shows its levels in a picker.
type Cards[T any] struct {
	// Open makes the card of a level that can be played. The set adds its title, its picture and its medal.
	Open func(*Level[T]) picker.Card
	// HowToOpen words the number of levels that a locked one lacks.
	HowToOpen func(lacks int) string
	// Snapshot is the level at its start.
	Snapshot func(*Level[T]) look.Snapshot
}

// shelf is a set as it stands in one picker.
type shelf[T any] struct {
	*Set[T]
	ui       *screen.UI
	picker   *picker.Picker
	cards    Cards[T]
	pictures map[string]scene.Picture // by ID. They are kept, because a new one would be painted anew.
	playing  bool                     // a game that was chosen here covers the picker
}

// Picker makes the screen with a tab for each group. The focus is on the level that is up next, also after a game.
func (s *Set[T]) Picker(ui *screen.UI, title string, cards Cards[T]) *picker.Picker {
	p := picker.New(ui, title)
	shown := &shelf[T]{Set: s, ui: ui, picker: p, cards: cards, pictures: map[string]scene.Picture{}}
	p.Progress = s.Progress
	p.Add(shown)
	shown.focusOnNext()
	return p
}

func (s *shelf[T]) focusOnNext() {
	level := s.UpNext()
	s.picker.Select(level.Group.Index, slices.Index(level.Group.Levels, level))
}

// Uncovered forgets the pictures, because the player may have changed the look.
func (s *shelf[T]) Uncovered() {
	clear(s.pictures)
	if s.playing {
		s.playing = false
		s.focusOnNext()
	}
}

func (s *shelf[T]) Leave() {}

func (s *shelf[T]) Tabs() (tabs []picker.Tab) {
	for _, group := range s.Groups() {
		tabs = append(tabs, picker.Tab{
			Title:    s.ui.T(group.Name),
			Progress: fmt.Sprintf("%d/%d", s.CountDone(group.Levels), len(group.Levels)),
			Ground:   group.Ground,
			Count:    len(group.Levels),
			Card:     func(index int) picker.Card { return s.card(group.Levels[index]) },
		})
	}
	return tabs
}

func (s *shelf[T]) card(level *Level[T]) picker.Card {
	if !s.IsOpen(level) {
		help := s.cards.HowToOpen(s.Lacks(level))
		return picker.Card{Label: s.Title(level), Picture: s.picture(level), Help: help, Locked: true}
	}
	card := s.cards.Open(level)
	card.Label = s.Title(level)
	card.Picture = s.picture(level)
	if medal := s.Medal(level); medal != trial.NoMedal {
		card.Badge = s.ui.Looks.Medal(medal)
	}
	play := card.Open
	card.Open = func() {
		s.playing = true
		play()
	}
	return card
}

func (s *shelf[T]) picture(level *Level[T]) scene.Picture {
	if s.pictures[level.ID] == nil {
		s.pictures[level.ID] = s.ui.Looks.OfMode(match.Maze).Thumbnail(s.cards.Snapshot(level))
	}
	return s.pictures[level.ID]
}
