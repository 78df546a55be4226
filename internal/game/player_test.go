package game

import (
	"cmp"
	"context"
	"image"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"snake/internal/control"
	"snake/internal/game/route"
	"snake/internal/game/screen"
	"snake/internal/job"
	"snake/internal/modes/match"
	"snake/internal/modes/maze"
	"snake/internal/modes/trial"
	"snake/internal/player/profile"
	"snake/internal/player/replay"
	"snake/internal/player/scores"
	"snake/internal/player/settings"
	"snake/internal/player/store"
	"snake/internal/sfx"
	"snake/internal/text/typeface"
	"snake/internal/view/garden"
	"snake/internal/view/kit"
	"snake/internal/view/scene"
	"snake/internal/view/widget"
	"snake/internal/world"
)

// player drives a game as a person would, and saves to a folder as the program does.
type player struct {
	*Game
	t         *testing.T
	ui        *screen.UI
	settings  *profile.Settings // those in force
	canvas    *scene.Canvas
	computer  *computer
	store     *store.Store
	delay     time.Duration // before each input
	ticks     int           // of menus, which heard leaves out
	heard     []sfx.Sound
	felt      []Rumble
	hasQuit   bool
	clipboard string

	holdsResults bool // the results of jobs are not delivered, as if the jobs were slow
}

// computer is what outlasts a run, and what two open games share.
type computer struct {
	dirs  store.Dirs
	clock time.Time

	diskIsFull      bool
	expectsWarnings atomic.Bool // the store gives them on its own goroutine
}

func newComputer(t *testing.T) *computer {
	dir := t.TempDir()
	return &computer{dirs: store.Dirs{Config: dir, Data: dir}, clock: time.Date(2026, 1, 2, 3, 4, 5, 0, time.UTC)}
}

func (pc *computer) now() time.Time {
	pc.clock = pc.clock.Add(time.Second)
	return pc.clock
}

func viewOf(width, height int) scene.View {
	return scene.View{Pixels: image.Pt(width, height), Scale: 1}
}

// Bare stands for a mode, to start the game with no flags.
const Bare match.Mode = ""

func routeToMaze(level *maze.Level) route.Route { return RouteTo(store.GameFile{Level: level}) }

func newPlayer(t *testing.T, mode match.Mode, tweaks ...func(*Config)) *player {
	return newComputer(t).launch(t, mode, tweaks...)
}

func (pc *computer) launch(t *testing.T, mode match.Mode, tweaks ...func(*Config)) *player {
	asked := Config{Now: func() time.Time { return pc.clock }}
	for _, tweak := range tweaks {
		tweak(&asked)
	}
	openStore := store.Open
	if asked.Kiosk {
		openStore = store.OpenForVisitors
	}
	jobs := job.NewRunner()
	t.Cleanup(jobs.Close)
	files := openStore(pc.dirs, jobs, func(message string) {
		if !strings.Contains(message, "is kept as") && !pc.expectsWarnings.Load() {
			t.Error(message)
		}
	})
	t.Cleanup(files.Close)
	p := &player{t: t, computer: pc, store: files, delay: time.Second}
	config := Config{
		System: playersSystem{p}, Store: files, Jobs: jobs, Bots: quickBots(),
		Settings: files.Settings(), Scores: files.Scores(),
		Replays: files.Replays(), SavedGames: files.SavedGames(), LastMode: files.ModeOf(profile.LastGame),
		Seed: func() uint64 { return 3 }, // the first apple is far from the start
		Now:  pc.now, Font: typeface.New(),
	}
	if mode != Bare {
		config.Start = RouteToMode(mode)
	}
	if asked.Kiosk {
		config.Start = nil
	}
	for _, tweak := range tweaks {
		tweak(&config)
	}
	p.canvas = scene.NewCanvas(config.Font)
	p.Game = New(config, viewOf(700, 700))
	p.ui = p.Game.UI()
	p.settings = p.Mazes().Settings
	return p
}

// playersSystem lets a player hear the game, and gives them a clipboard.
type playersSystem struct{ player *player }

func (s playersSystem) PlaySound(sound sfx.Sound) { s.player.hear(sound) }
func (s playersSystem) Paste() string             { return s.player.clipboard }
func (s playersSystem) Quit()                     { s.player.hasQuit = true }

func (s playersSystem) Rumble(pad int, strength control.Rumble) {
	s.player.felt = append(s.player.felt, Rumble{pad, strength})
}

// Rumble is one shake of a pad.
type Rumble struct {
	Pad      int
	Strength control.Rumble
}

func (s playersSystem) Copy(text string) error {
	s.player.clipboard = text
	return nil
}

// quickBots tries a maze only twice, and sets low daily targets that a test can reach in a moment.
func quickBots() screen.Bots {
	bots := screen.RealBots()
	bots.TryMaze = func(ctx context.Context, level *maze.Level) trial.Result {
		result, _ := trial.Run(ctx, level, 2)
		return result
	}
	bots.DailyMedals = func(match.Setup) trial.Medals { return trial.Medals{Bronze: 2, Silver: 3, Gold: 4} }
	bots.MixMedals = func(context.Context, trial.Mix) trial.Medals { return trial.Medals{Bronze: 12, Silver: 25, Gold: 42} }
	return bots
}

func (p *player) send(in control.Input) {
	p.At(p.ui.Clock + p.delay)
	p.Handle(in)
	p.settle()
}

func (p *player) resize(width, height int) {
	p.Resize(viewOf(width, height))
	p.settle()
}

// settle lets every job end.
func (p *player) settle() {
	p.Update()
	for !p.holdsResults && p.ui.Jobs.Finish() {
		p.Update()
	}
}

// deliverResults ends holdsResults.
func (p *player) deliverResults() {
	p.holdsResults = false
	p.settle()
}

// disk is the store, with all its writing done.
func (p *player) disk() *store.Store {
	p.store.Flush()
	return p.store
}

func (p *player) savedSettings() settings.Settings { return p.disk().Settings() }

func (p *player) savedScores() *scores.Scores {
	saved := p.disk().Scores()
	return &saved
}

func (p *player) savedReplay(name string) *replay.Replay {
	p.t.Helper()
	r, err := p.disk().Replay(name)
	if err != nil {
		p.t.Fatal(err)
	}
	return r
}

func (p *player) quit() {
	p.send(control.Input{Kind: control.Closed})
	p.store.Flush()
}

// relaunch quits, and starts a bare game with what was saved.
func (p *player) relaunch() *player {
	p.quit()
	return p.computer.launch(p.t, match.Classic)
}

// killAndRelaunch gives the game no chance to save.
func (p *player) killAndRelaunch() *player {
	p.store.Flush()
	return p.computer.launch(p.t, match.Classic)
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
		p.At(p.ui.Clock + interval(p.Pace()))
		p.Tick()
		p.settle()
	}
}

// countdownSeconds is the length of the countdown before a round.
const countdownSeconds = 3

// own describes the player's own game, whatever lies over it.
func (p *player) own() screen.Game {
	for _, open := range p.Screens() {
		if game := open.State().Game; game.Phase != screen.NoGame && !game.Watched {
			return game
		}
	}
	return screen.Game{}
}

// top is the screen on top.
func (p *player) top() screen.Screen { return p.Screens()[len(p.Screens())-1] }

// background is the FullWindow screen that is in view.
func (p *player) background() screen.Screen {
	for _, open := range slices.Backward(p.Screens()) {
		if open.State().FullWindow {
			return open
		}
	}
	return nil
}

// gameIsCovered reports whether the screen on top is not a game.
func (p *player) gameIsCovered() bool { return !p.top().State().ShowsGame() }

// layout is the page or the card on top as it is drawn, or nil if there is none.
func (p *player) layout() *kit.Layout {
	if page, ok := p.top().(interface{ Layout() *kit.Layout }); ok {
		return page.Layout()
	}
	return nil
}

// focused is the label of the control in focus.
func (p *player) focused() string { return p.layout().Focus().Label }

// controlIndex finds a control on the page by its label or its ID, or returns -1.
func controlIndex(layout *kit.Layout, label string) int {
	return slices.IndexFunc(layout.Controls, func(c kit.Placed) bool { return c.Label == label || c.ID == label })
}

// Ways finds the first step from the focus towards each control that the directions can reach, by the control's index.
func Ways(layout *kit.Layout) map[int]control.Action {
	start := controlIndex(layout, layout.Cursor.ID)
	ways := map[int]control.Action{start: control.None}
	for queue := []int{start}; len(queue) > 0; queue = queue[1:] {
		from := queue[0]
		for _, action := range control.Directions() {
			way := image.Point(world.Cell{}.Toward(action.Dir()))
			next := layout.Neighbour(from, way)
			if _, seen := ways[next]; seen || way.X != 0 && layout.Controls[from].Adjust != nil {
				continue
			}
			ways[next] = cmp.Or(ways[from], action)
			queue = append(queue, next)
		}
	}
	return ways
}

// walkTo moves the focus to a control by a device's directions. It looks on every tab, and down a long list.
func (p *player) walkTo(label string, press func(control.Action)) {
	p.t.Helper()
	for range 200 {
		layout := p.layout()
		target := controlIndex(layout, label)
		way, reachable := Ways(layout)[target]
		switch {
		case reachable && way == control.None:
			return
		case reachable:
			press(way)
		case controlIndex(layout, kit.TabsID) >= 0:
			press(control.StepOn)
		default:
			press(control.Down)
		}
	}
	p.t.Fatalf("no way to %q in %q", label, p.text())
}

func (p *player) pressKeyFor(action control.Action) {
	if action == control.StepOn {
		p.press(".")
	} else {
		p.press(action.String())
	}
}

// board is the topmost game.
func (p *player) board() *match.Match { return p.ui.Nav.Game().Match }

// framed reports whether the board is drawn between strips, and not stretched over the window.
func (p *player) framed() bool {
	p.Draw(p.canvas)
	return p.canvas.Framed()
}

func (p *player) panel() widget.Panel {
	p.t.Helper()
	top, ok := p.top().(interface{ Panel() widget.Panel })
	if !ok {
		p.t.Fatalf("no menu in %q", p.text())
	}
	return top.Panel()
}

// moveTo puts the cursor on a row of the open menu.
func (p *player) moveTo(label string) {
	p.t.Helper()
	if p.layout() != nil {
		p.walkTo(label, p.pressKeyFor)
		return
	}
	if p.isOnHome() {
		p.moveOnHome(label)
		return
	}
	for range 20 {
		if panel := p.panel(); panel.Rows[panel.Selected.Row].Label == label {
			return
		}
		p.press("Down")
	}
	p.t.Fatalf("no row %q in %q", label, p.text())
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

// text is all the text on screen.
func (p *player) text() string {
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
		if !strings.Contains(p.text(), text) {
			p.t.Fatalf("want %q on screen, got %q", text, p.text())
		}
	}
}

func (p *player) doesNotSee(text string) {
	p.t.Helper()
	if strings.Contains(p.text(), text) {
		p.t.Fatalf("want no %q on screen, got %q", text, p.text())
	}
}

// click clicks on the first text that reads so.
func (p *player) click(text string) {
	p.t.Helper()
	p.clickAt(p.middleOf(text))
}

func (p *player) clickAt(at image.Point) {
	p.send(control.Input{Kind: control.Pressed, At: at})
	p.send(control.Input{Kind: control.Released, At: at})
}

func (p *player) middleOf(text string) image.Point {
	p.t.Helper()
	shapes := p.shapes()
	i := slices.IndexFunc(shapes, func(s scene.Shape) bool { return s.Text == text })
	if i < 0 {
		p.t.Fatalf("no %q in %q", text, p.text())
	}
	return shapes[i].Rect.Min.Add(shapes[i].Rect.Max).Div(2)
}

// begin makes the first move, or starts the countdown.
func (p *player) begin() {
	if p.gameIsCovered() {
		p.press("Enter")
	}
	p.press("Down")
}

func (p *player) head() world.Cell { return p.board().World.Snake(0).Head() }

// sweep steers along a closed path through every cell, until done.
func (p *player) sweep(done func() bool) {
	for !done() && p.own().Phase != screen.Ended {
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

// interval is the time between ticks, or 0 if there are none.
func interval(pace float64) time.Duration {
	if pace == 0 {
		return 0
	}
	return time.Duration(float64(time.Second) / pace)
}

func (p *player) hear(sound sfx.Sound) {
	if sound == sfx.Tick {
		p.ticks++
	} else {
		p.heard = append(p.heard, sound)
	}
}

// cornerButton is the icon in the bottom left corner that opens a game's menu. It is empty if there is none.
func (p *player) cornerButton() image.Rectangle {
	shapes := slices.Clone(p.shapes())
	p.ui.Looks.Art.Icon(garden.MenuIcon, true)(p.canvas, image.Rect(0, 0, 9, 9))
	withIcon := p.canvas.Scene().Shapes
	icon := withIcon[len(withIcon)-1].Drawing
	for _, shape := range shapes {
		if shape.Drawing == icon && shape.Rect.Min.X < p.ui.View.Pixels.X/8 {
			return shape.Rect
		}
	}
	return image.Rectangle{}
}
