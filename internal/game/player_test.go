package game

import (
	"image"
	"maps"
	"slices"
	"strings"
	"testing"
	"time"

	"snake/internal/control"
	"snake/internal/effect"
	"snake/internal/match"
	"snake/internal/replay"
	"snake/internal/scene"
	"snake/internal/scores"
	"snake/internal/settings"
	"snake/internal/typeface"
	"snake/internal/world"
)

// player drives a game as a person would, and stands in for the disk.
type player struct {
	*Game
	t      *testing.T
	canvas *scene.Canvas

	savedSettings settings.Settings
	savedScores   scores.Book
	savedReplays  map[string][]byte
	hasQuit       bool
}

func viewOf(width, height int) scene.View {
	return scene.View{Pixels: image.Pt(width, height), Scale: 1}
}

func newPlayer(t *testing.T, mode match.Mode, tweaks ...func(*Config)) *player {
	clock := time.Date(2026, 1, 2, 3, 4, 5, 0, time.UTC)
	config := Config{
		Mode:     mode,
		Settings: settings.Default(),
		Seed:     func() uint64 { return 3 }, // the first apple is far from the start
		Now:      func() time.Time { clock = clock.Add(time.Minute); return clock },
	}
	for _, tweak := range tweaks {
		tweak(&config)
	}
	return &player{Game: New(config, viewOf(700, 700)), t: t, canvas: scene.NewCanvas(typeface.New()), savedSettings: settings.Default(), savedReplays: map[string][]byte{}}
}

func (p *player) send(in control.Input) {
	p.Handle(in)
	p.settle()
}

func (p *player) settle() {
	for _, e := range p.Effects() {
		switch e := e.(type) {
		case effect.SaveSettings:
			e.Change(&p.savedSettings)
		case effect.SaveScore:
			p.savedScores.Put(e.Entry)
		case effect.SaveProgress:
			p.savedScores.MazesCleared = e.Cleared
		case effect.SaveReplay:
			p.savedReplays[e.Name], _ = replay.Format(e.Replay)
		case effect.DropReplay:
			delete(p.savedReplays, e.Name)
		case effect.LoadReplay:
			e.Then(p.savedReplay(e.Name))
			defer p.settle()
		case effect.Quit:
			p.hasQuit = true
		}
	}
}

func (p *player) savedReplay(name string) *replay.Replay {
	p.t.Helper()
	r, err := replay.Parse(p.savedReplays[name])
	if err != nil {
		p.t.Fatalf("%s: %v in %s", name, err, p.savedReplays[name])
	}
	return r
}

// relaunch quits, and starts a bare game with what was saved.
func (p *player) relaunch() *player {
	p.send(control.Input{Kind: control.Closed})
	next := newPlayer(p.t, match.Classic, func(c *Config) {
		c.Scores, c.Replays = p.savedScores, slices.Collect(maps.Keys(p.savedReplays))
		c.Scores.Entries, c.Now = slices.Clone(c.Scores.Entries), p.now
	})
	next.savedScores, next.savedReplays = p.savedScores, p.savedReplays
	return next
}

func (p *player) press(names ...string) {
	p.t.Helper()
	for _, name := range names {
		key, ok := control.ParseKey(name)
		if !ok {
			p.t.Fatalf("no key is called %q", name)
		}
		p.send(control.Input{Kind: control.KeyPressed, Key: control.Keystroke{Position: key}})
	}
}

func (p *player) pressPad(pad int, actions ...control.Action) {
	for _, action := range actions {
		p.send(control.Input{Kind: control.PadPressed, Pad: pad, Action: action})
	}
}

// run lets so many ticks pass, or fewer if the game stops.
func (p *player) run(ticks int) {
	for ; ticks > 0 && p.Pace() > 0; ticks-- {
		p.Tick()
		p.settle()
	}
}

func (p *player) own() *playing { return p.screens.own }

func (p *player) board() *board { return p.screens.stage().board() }

func (p *player) panel() scene.Panel {
	p.t.Helper()
	top, ok := p.screens.top().(*menuScreen)
	if !ok {
		p.t.Fatalf("no menu in %q", p.screen())
	}
	return top.panel()
}

// moveTo puts the cursor on a row of the open menu.
func (p *player) moveTo(label string) {
	p.t.Helper()
	for range 20 {
		if panel := p.panel(); panel.Rows[panel.Selected.Row].Label == label {
			return
		}
		p.press("Down")
	}
	p.t.Fatalf("no row %q in %q", label, p.screen())
}

func (p *player) choose(labels ...string) {
	p.t.Helper()
	for _, label := range labels {
		p.moveTo(label)
		p.press("Enter")
	}
}

func (p *player) shapes() []scene.Shape {
	p.Draw(p.canvas)
	return p.canvas.Scene().Shapes
}

// screen is all the text on screen.
func (p *player) screen() string {
	var texts []string
	for _, shape := range p.shapes() {
		if shape.Text != "" {
			texts = append(texts, shape.Text)
		}
	}
	return strings.Join(texts, "|")
}

func (p *player) sees(texts ...string) {
	p.t.Helper()
	for _, text := range texts {
		if !strings.Contains(p.screen(), text) {
			p.t.Fatalf("want %q on screen, got %q", text, p.screen())
		}
	}
}

// click clicks on the first text that reads so.
func (p *player) click(text string) {
	p.t.Helper()
	shapes := p.shapes()
	i := slices.IndexFunc(shapes, func(s scene.Shape) bool { return s.Text == text })
	if i < 0 {
		p.t.Fatalf("no %q to click in %q", text, p.screen())
	}
	p.send(control.Input{Kind: control.Clicked, At: shapes[i].Rect.Min.Add(shapes[i].Rect.Max).Div(2)})
}

func (p *player) head() world.Cell { return p.board().World.Snake(0).Head() }

// sweep steers along a closed path through every cell, until done.
func (p *player) sweep(done func() bool) {
	for !done() && p.own().phase != ended {
		key := "Down"
		switch head, board := p.head(), p.board().World.Board(); {
		case head.X == 0 && head.Y > 0:
			key = "Up"
		case head.Y%2 == 0 && head.X < board.Columns-1:
			key = "Right"
		case head.Y%2 == 1 && (head.X > 1 || head.Y == board.Rows-1):
			key = "Left"
		}
		before := p.board().Steps()
		p.press(key)
		if p.board().Steps() == before {
			p.run(1)
		}
	}
}

func (p *player) reachScore(score int) { p.sweep(func() bool { return p.board().Score() >= score }) }
