package profile

import (
	"fmt"
	"time"

	"snake/internal/player/replay"
)

// Saver saves a game of any kind while that game is on the board.
//
// A game gets a new file each time that it is put on the board, and its old file is deleted only after that one is
// written. So two windows that play the same game cannot overwrite each other.
type Saver struct {
	games    *SavedGames
	kind     string
	name     string // of the game's latest file, if it has one
	ownsFile bool   // this saver has written that file
}

// Begin puts a new game on the board. The kind, such as "walls", goes into the name of its file.
func (g *SavedGames) Begin(kind string) *Saver { return g.Continue(kind, replay.SavedGame{}) }

// Continue puts a saved game on the board.
func (g *SavedGames) Continue(kind string, saved replay.SavedGame) *Saver {
	s := &Saver{games: g, kind: kind, name: saved.Name}
	s.Resume()
	return s
}

// Save saves the game as it stands.
func (s *Saver) Save(game replay.Game) { s.save(game, s.games.playedNow(), nil) }

func (s *Saver) save(game replay.Game, played time.Time, replaces []replay.SavedGame) {
	if !s.ownsFile {
		if continued, found := s.saved(); found {
			replaces = append(replaces, continued)
		}
		s.name = fmt.Sprintf("%s-%s-%s", replay.SavedPrefix, s.kind, s.games.now().Format("20060102-150405.000000"))
		s.ownsFile = true
	}
	s.Resume()
	s.games.put(replay.SavedGame{Name: s.name, Played: played, Game: game}, replaces)
}

// saved returns the game as it was last saved.
func (s *Saver) saved() (saved replay.SavedGame, found bool) { return s.games.named(s.name) }

// Suspend takes the game off the board, so that it is listed with the others.
func (s *Saver) Suspend() { s.games.onBoard = "" }

// Resume takes back a Suspend, for a game that has stayed on the board after all.
func (s *Saver) Resume() { s.games.onBoard = s.name }

// Delete deletes the saved state of a game that has ended. Enter the game's result first, because the file stays
// until all that was entered before is on disk.
func (s *Saver) Delete() {
	if saved, found := s.saved(); found {
		s.games.delete(saved)
	}
	s.ownsFile = false // The deletion may be late, so it must not share a name with a later save.
}
