package game_test

import (
	"fmt"
	"math/rand/v2"
	"runtime/debug"
	"strings"
	"testing"
	"time"

	"snake/internal/control"
	"snake/internal/game/gametest"
	"snake/internal/game/route"
	"snake/internal/modes/match"
)

// zoo describes the runs of a monkey, which does anything at random. Any panic fails the test.
type zoo struct {
	// launch starts the program, at first and after each time that the monkey quits.
	launch func(*monkey) *gametest.Player
	// shortcuts are places that the monkey is taken to now and then, so that it reaches the deeper screens.
	shortcuts []route.Route
	// check, if given, is called after everything that the monkey does.
	check func(*monkey)
}

// monkey is a player who sends every kind of input, with no purpose.
type monkey struct {
	*gametest.Player
	zoo    zoo
	random *rand.Rand
	files  []string        // the paths of the odd files
	diary  []string        // what it has done
	seen   map[string]bool // the types and titles of the screens that it has been on
}

func TestAMonkeyBreaksNothing(t *testing.T) {
	seen := map[string]bool{}
	for seed := range uint64(12) {
		for name := range wholeGame().release(t, seed, 700) {
			seen[name] = true
		}
	}
	for _, name := range screensToReach() {
		if !seen[name] {
			t.Errorf("no monkey reached %s, of %v", name, seen)
		}
	}
}

// FuzzMonkey tries further seeds.
func FuzzMonkey(f *testing.F) {
	f.Add(uint64(1000))
	f.Fuzz(func(t *testing.T, seed uint64) { wholeGame().release(t, seed, 300) })
}

// screensToReach names screens by their types, and pages by their titles.
func screensToReach() []string {
	return []string{
		"*host.Screen", "*host.Viewer", "*versus.Lobby", "*workshop.Editor", "*workshop.editorMenu", "*entry.Entry",
		"Home", "Settings", "Records", "Arcade", "Mazes", "Puzzles", "Enter a code", "How to play",
	}
}

func wholeGame() zoo {
	shortcuts := []route.Route{
		route.Home{}, route.Settings{}, route.Languages{}, route.Records{}, route.Demo{},
		route.MakeYourOwn{}, route.ChoosePuzzle{}, route.Calendar{},
		route.EnterCode{},
	}
	for _, mode := range match.Modes() {
		shortcuts = append(shortcuts, route.ChooseMode{Mode: mode})
	}
	return zoo{launch: (*monkey).launchAnyhow, shortcuts: shortcuts}
}

// release lets a monkey do so many things in a new home. It returns the screens that were reached.
func (z zoo) release(t *testing.T, seed uint64, count int) map[string]bool {
	t.Helper()
	m := &monkey{zoo: z, random: rand.New(rand.NewPCG(seed, 2)), seen: map[string]bool{}}
	defer func() {
		if cause := recover(); cause != nil {
			t.Errorf("panic: %v\n%s", cause, debug.Stack())
		}
		if t.Failed() {
			t.Fatalf("monkey %d ended with:\n%s", seed, strings.Join(m.diary[max(0, len(m.diary)-25):], "\n"))
		}
	}()
	m.Player = &gametest.Player{T: t, Computer: gametest.NewComputer(t)}
	m.Computer.ExpectsWarnings.Store(true)
	m.writeOddFiles()
	m.start()
	for range count {
		m.doAnything()
		m.Draw(m.Canvas)
		m.Status()
		m.seen[fmt.Sprintf("%T", m.Top())] = true
		m.seen[m.Top().Title()] = true
		if z.check != nil {
			z.check(m)
		}
		if m.HasQuit {
			m.Store.Close()
			m.damageAFile()
			m.start()
		}
	}
	return m.seen
}

func (m *monkey) start() {
	m.Player = m.zoo.launch(m)
	m.Settle()
}

func anyOf[Item comparable](m *monkey, items ...Item) Item { return items[m.random.IntN(len(items))] }

func (m *monkey) oneIn(n int) bool { return m.random.IntN(n) == 0 }

func (m *monkey) note(deed string) {
	m.diary = append(m.diary, fmt.Sprintf("on %T: %s", m.Top(), deed))
}

// deed is one kind of thing that a monkey does.
type deed struct {
	weight int // how often, against the others
	do     func(*monkey)
}

func deeds() []deed {
	return []deed{
		{70, (*monkey).pressUsefulKey},
		{10, (*monkey).pressAnyKey},
		{8, (*monkey).pressChord},
		{36, (*monkey).pressPadButton},
		{14, (*monkey).tapSomething},
		{20, (*monkey).usePointer},
		{4, (*monkey).typeText},
		{6, (*monkey).actAsTheDesktop},
		{3, (*monkey).resizeWindow},
		{14, (*monkey).wait},
		{4, (*monkey).takeShortcut},
		{2, (*monkey).fillOrFreeDisk},
	}
}

func (m *monkey) doAnything() {
	var deck []func(*monkey)
	for _, d := range deeds() {
		for range d.weight {
			deck = append(deck, d.do)
		}
	}
	m.Delay = anyOf(m, 0, 30*time.Millisecond, time.Second)
	deck[m.random.IntN(len(deck))](m)
}

// input sends an input. Sometimes another follows before its jobs have ended, as in one turn of the program's loop.
func (m *monkey) input(in control.Input) {
	m.note(fmt.Sprintf("%+v", in))
	if m.oneIn(8) {
		m.Handle(in)
	} else {
		m.Send(in)
	}
}
