package game_test

import (
	"math/rand/v2"
	"strings"
	"testing"

	"snake/internal/control"
	"snake/internal/game/gametest"
	"snake/internal/game/route"
	"snake/internal/modes/challenge"
	"snake/internal/modes/match"
)

// sitting is a long, random spell of play, over many runs of the program.
type sitting struct {
	*gametest.Player // the run that is open now
	random           *rand.Rand
}

// happening is something that a player, a desktop or a disk does.
type happening struct {
	name   string
	weight int // how often it happens, against the others
	happen func(*sitting)
}

// ledger knows what the disk must hold, going only by what was played.
type ledger interface {
	// before is called before each happening.
	before(p *gametest.Player)
	// after is called after it, with the same run of the program. That run may have ended.
	after(p *gametest.Player)
	// audit fails the test if the disk lacks something. It is called only while the disk has room.
	audit(p *gametest.Player)
	// checkCoverage fails the test if the sittings were too dull to prove anything.
	checkCoverage(t *testing.T)
	// reset begins a new sitting, on an empty disk.
	reset()
}

func happenings() []happening {
	return []happening{
		{"quit", 4, (*sitting).quitAndStartAgain},
		{"kill", 4, (*sitting).kill},
		{"fill the disk", 2, func(s *sitting) { gametest.FillDisk(s.Player) }},
		{"free the disk", 6, (*sitting).freeDiskAndWait},
		{"midnight", 2, func(s *sitting) { s.Computer.Clock = s.Computer.Clock.AddDate(0, 0, 1) }},
		{"resize", 5, func(s *sitting) { s.ResizeTo(420+42*s.random.IntN(2)+s.random.IntN(2), 420) }},
		{"look away", 3, func(s *sitting) { s.Send(control.Input{Kind: control.FocusLost}) }},
		{"watch the demo", 1, (*sitting).watchDemo},
		{"choose a game", 12, (*sitting).chooseAGame},
		{"play", 32, func(s *sitting) { gametest.ChaseApple(s.Player, s.random.IntN(40)) }},
		{"press a key", 35, (*sitting).pressAKey},
		{"open the editor", 4, (*sitting).openADrawing},
		{"draw", 14, (*sitting).draw},
		{"paste a drawing", 5, (*sitting).pasteADrawing},
	}
}

func ledgers() []ledger { return []ledger{&gameLedger{}, &recordLedger{}, &drawingLedger{}} }

func TestNothingIsEverLost(t *testing.T) {
	all := ledgers()
	for seed := range uint64(4) {
		s := &sitting{Player: gametest.NewPlayer(t, match.Classic), random: rand.New(rand.NewPCG(seed, 1))}
		for _, l := range all {
			l.reset()
		}
		for range 750 {
			s.takeTurn(all)
		}
	}
	for _, l := range all {
		l.checkCoverage(t)
	}
}

func (s *sitting) takeTurn(all []ledger) {
	run := s.Player
	for _, l := range all {
		l.before(run)
	}
	next := s.drawHappening()
	defer func() {
		if s.T.Failed() {
			s.T.Logf("the last happening was: %s", next.name)
		}
	}()
	next.happen(s)
	if s.HasQuit {
		s.startAgain()
	}
	for _, l := range all {
		l.after(run)
		if !s.Computer.DiskIsFull {
			l.audit(s.Player)
		}
	}
}

func (s *sitting) drawHappening() happening {
	var deck []happening
	for _, h := range happenings() {
		for range h.weight {
			deck = append(deck, h)
		}
	}
	return deck[s.random.IntN(len(deck))]
}

// quitAndStartAgain frees a full disk only when the game asks. A game that quits without asking loses its work.
func (s *sitting) quitAndStartAgain() {
	s.CloseWindow()
	if !s.HasQuit {
		gametest.FreeDisk(s.Player)
		s.Choose("Try again")
		wantQuit(s.Player, true)
	}
}

// kill gives the game no chance to save. On a full disk nothing could help that, so it waits for room.
func (s *sitting) kill() {
	if !s.Computer.DiskIsFull {
		s.startAgain()
	}
}

func (s *sitting) startAgain() {
	s.Store.Close()
	s.Player = s.Computer.Launch(s.T, match.Classic)
}

// freeDiskAndWait stands in for the store's timer, which would try again within half a minute.
func (s *sitting) freeDiskAndWait() {
	gametest.FreeDisk(s.Player)
	gametest.FinishSaving(s.Player)
}

func (s *sitting) watchDemo() {
	s.Send(control.Input{Kind: control.FocusLost})
	s.UI.Nav.Go(route.Demo{})
	s.Settle()
}

func (s *sitting) chooseAGame() {
	today := challenge.Daily(s.Computer.Clock)
	yesterday := challenge.Daily(s.Computer.Clock.AddDate(0, 0, -1))
	setups := []match.Setup{
		today,
		today,
		today,
		yesterday,
		gametest.PlainChallenge(1),
		gametest.PlainChallenge(2),
		gametest.CampaignMaze(2),
	}
	for _, mode := range match.Modes() {
		setups = append(setups, match.Setup{Mode: mode})
	}
	s.Pick(setups[s.random.IntN(len(setups))])
}

func (s *sitting) pressAKey() {
	keys := []string{"Up", "Down", "Down", "Left", "Right", "Enter", "Enter", "Enter", "Escape", "Escape", "Space"}
	s.Press(keys[s.random.IntN(len(keys))])
	// This player never chooses to quit without saving.
	if strings.Contains(s.Text(), "Quit anyway") {
		s.Press("Escape")
	}
}
