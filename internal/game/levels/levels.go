// Package levels is a set of the game's own levels, and the player's progress in it. It names no kind of game:
// the mazes and the puzzles each fill in a set of their own.
package levels

import (
	"slices"
	"sync"

	"snake/internal/game/words"
	"snake/internal/modes/trial"
	"snake/internal/view/look"
)

// OwnGround is the ground of the levels that players draw.
const OwnGround = look.Lawn

// Level is one level of a set. T is what is played, such as a maze.
type Level[T any] struct {
	Content T
	ID      string // tells levels apart by how they play

	// The set fills these in.
	Number int // in the whole set, from 1
	Group  *Group[T]
}

// Group is some levels in a row that share a ground, such as a world or a chapter.
type Group[T any] struct {
	Name   string // before translation
	Ground look.Ground
	Levels []*Level[T]

	Index int // from 0. The set fills it in.
}

// Rules is what a kind of game knows about its own levels.
type Rules[T any] interface {
	// Title is the level's name in the player's language.
	Title(*Level[T]) string
	// IsDone reports whether the player has ever finished the level.
	IsDone(*Level[T]) bool
	// Lacks counts the levels that must still be done before this one opens.
	Lacks(*Level[T]) int
	// Medal is what the player's best has earned.
	Medal(*Level[T]) trial.Medal
}

// Set is the levels of one kind of game.
type Set[T any] struct {
	Rules[T]
	// InOrder leads on from the first level to the last, whatever has been done, as the visitors of a kiosk need.
	InOrder bool

	texts  *words.Words
	groups func() []*Group[T]
	upNext *Level[T] // nil until a level has been begun
}

// New makes a set. It calls load when its levels are first needed, so that the program starts quickly.
func New[T any](texts *words.Words, rules Rules[T], load func() []*Group[T]) *Set[T] {
	groups := sync.OnceValue(func() []*Group[T] { return numbered(load()) })
	return &Set[T]{Rules: rules, texts: texts, groups: groups}
}

func numbered[T any](groups []*Group[T]) []*Group[T] {
	number := 0
	for index, group := range groups {
		group.Index = index
		for _, level := range group.Levels {
			number++
			level.Number = number
			level.Group = group
		}
	}
	return groups
}

// Groups lists the groups in order.
func (s *Set[T]) Groups() []*Group[T] { return s.groups() }

// Levels lists the levels of all the groups, in order.
func (s *Set[T]) Levels() (levels []*Level[T]) {
	for _, group := range s.Groups() {
		levels = append(levels, group.Levels...)
	}
	return levels
}

// WithID looks for a level in the set.
func (s *Set[T]) WithID(id string) (level *Level[T], found bool) {
	return firstOf(s.Levels(), func(level *Level[T]) bool { return level.ID == id })
}

func firstOf[T any](levels []*Level[T], test func(*Level[T]) bool) (level *Level[T], found bool) {
	index := slices.IndexFunc(levels, test)
	if index < 0 {
		return nil, false
	}
	return levels[index], true
}

// GroundOf is the ground of the level with an ID, which may be one that a player has drawn.
func (s *Set[T]) GroundOf(id string) look.Ground {
	if level, found := s.WithID(id); found {
		return level.Group.Ground
	}
	return OwnGround
}
