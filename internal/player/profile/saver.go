package profile

import (
	"fmt"
	"time"

	"snake/internal/player/replay"
)

// Saver saves a game of any kind while that game is on the board.
type Saver struct {
	games *SavedGames
	name  string // of the game's file
}

// Begin puts a new game on the board. The kind, such as "walls", goes into the name of its file.
func (g *SavedGames) Begin(kind string) *Saver {
	return g.saverOf(fmt.Sprintf("%s-%s-%s", replay.SavedPrefix, kind, g.now().Format("20060102-150405.000000")))
}

// Continue puts a saved game on the board.
func (g *SavedGames) Continue(saved replay.SavedGame) *Saver { return g.saverOf(saved.Name) }

func (g *SavedGames) saverOf(name string) *Saver {
	g.onBoard = name
	return &Saver{games: g, name: name}
}

// Save saves the game as it stands.
func (s *Saver) Save(game replay.Game) { s.save(game, s.games.playedNow(), nil) }

func (s *Saver) save(game replay.Game, played time.Time, displaced []replay.SavedGame) {
	s.Resume()
	s.games.put(replay.SavedGame{Name: s.name, Played: played, Game: game}, displaced)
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
}
