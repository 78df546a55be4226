package workshop

import (
	"cmp"
	"fmt"
	"image"
	"path/filepath"
	"slices"
	"strings"

	"snake/internal/control"
	"snake/internal/game/editor"
	"snake/internal/game/route"
	"snake/internal/game/screen"
	"snake/internal/modes/match"
	"snake/internal/modes/maze"
	"snake/internal/player/effect"
	"snake/internal/view/scene"
	"snake/internal/world"
)

// Picker is the campaign and the player's own mazes, as a grid of thumbnails.
type Picker struct {
	ui       *screen.UI
	workshop *Workshop
	cards    []*card
	folder   string
	selected int
	topRow   int
}

// card is one place in the grid. One with neither a number nor a path makes a new maze.
type card struct {
	number  int    // in the campaign, from 1
	path    string // of the player's own
	read    bool   // a file is read only once it is in view
	level   *maze.Level
	fault   error
	picture scene.Picture
}

func (c *card) isBlank() bool { return c.number == 0 && c.path == "" }

// Picker makes the screen on which a maze is chosen. It opens on the furthest maze that the player has reached.
func (w *Workshop) Picker() *Picker {
	p := &Picker{ui: w.UI, workshop: w, selected: w.Campaign.Number(w.Campaign.Current()) - 1}
	for i, level := range w.Campaign.Levels() {
		picture := w.UI.Looks.Art.Thumbnail(level)
		p.cards = append(p.cards, &card{number: i + 1, read: true, level: level, picture: picture})
	}
	p.cards = append(p.cards, &card{read: true})
	p.list("")
	p.reveal()
	return p
}

// list reads the folder again, and selects a path if that is in it.
func (p *Picker) list(path string) {
	p.ui.Effects.Add(effect.ListMazes{Then: func(folder string, paths []string) {
		p.folder = folder
		p.cards = p.cards[:len(p.workshop.Campaign.Levels())+1]
		for _, path := range paths {
			p.cards = append(p.cards, &card{path: path})
		}
		p.selected = min(p.selected, len(p.cards)-1)
		if i := slices.Index(paths, path); i >= 0 {
			p.selected = len(p.workshop.Campaign.Levels()) + 1 + i
		}
		p.reveal()
	}})
}

// readVisible reads the files that have come into view.
func (p *Picker) readVisible() {
	first, end := p.grid().inView(len(p.cards))
	for _, c := range p.cards[first:end] {
		if !c.read {
			c.read = true
			p.ui.Effects.Add(effect.ReadMaze{Path: c.path, Then: func(data []byte, err error) { p.fill(c, data, err) }})
		}
	}
}

func (p *Picker) fill(c *card, data []byte, err error) {
	if err == nil {
		c.level, err = maze.Parse(data, maze.NameOfFile(c.path))
	}
	c.fault = err
	if err == nil {
		c.picture = p.ui.Looks.Art.Thumbnail(c.level)
	}
}

// State asks for the whole window.
func (p *Picker) State() screen.State {
	return screen.State{FullWindow: true, HasCursor: true, Scrolls: true, HasBackButton: true}
}

// Handle moves through the cards, and opens them.
func (p *Picker) Handle(e screen.Event) bool {
	switch e.Kind {
	case screen.Raw:
		return p.takeEditKey(e.Input)
	case screen.Act, screen.Wheel:
		p.act(e.Action)
	case screen.Hover, screen.Click:
		p.point(e.At, e.Kind == screen.Click)
	case screen.Scroll:
		p.scroll(e.Rows)
	case screen.Update:
		p.readVisible()
	}
	return false
}

func (p *Picker) locked(c *card) bool {
	return c.number > 0 && !p.workshop.Records.MazeIsOpen(c.number)
}

// takeEditKey edits the selected maze on the E key, unless that key is bound to something else.
func (p *Picker) takeEditKey(in control.Input) bool {
	keyboard := p.ui.Devices.Keyboard()
	action, _ := keyboard.Lookup(in.Key)
	if in.Kind != control.KeyPressed || action != control.None || !keyboard.Says(in.Key.Position, control.KeyE) {
		return false
	}
	p.edit(p.cards[p.selected])
	return true
}

func (p *Picker) act(action control.Action) {
	way := (world.Cell{}).Toward(action.Dir())
	switch {
	case action == control.Up && p.selected < p.grid().columns: // round to the player's own
		p.move(len(p.workshop.Campaign.Levels()) - p.selected)
	case action.Steers():
		p.move(way.X + way.Y*p.grid().columns)
	case action == control.Pause && p.ui.Devices.Pad != 0:
		p.edit(p.cards[p.selected])
	case action == control.Confirm, action == control.Pause:
		p.open(p.cards[p.selected])
	case action == control.Back:
		p.ui.Nav.Back()
	case action == control.Menu:
		p.ui.Nav.Go(route.Resume{})
	}
}

func (p *Picker) move(by int) {
	p.selected = min(max(p.selected+by, 0), len(p.cards)-1)
	p.reveal()
}

// scroll moves the view, and the selection with it.
func (p *Picker) scroll(rows int) {
	g := p.grid()
	p.topRow = max(0, g.topRow+rows)
	p.move(rows * g.columns)
}

// reveal scrolls no further than it must to have the selected card in view.
func (p *Picker) reveal() { p.topRow = p.grid().topRow }

func (p *Picker) point(at image.Point, clicked bool) {
	if b, found := p.buttons().At(at); found {
		if clicked {
			b.Press()
		}
		return
	}
	g := p.grid()
	first, end := g.inView(len(p.cards))
	for i := first; i < end; i++ {
		if at.In(g.card(i)) {
			p.selected = i
			p.topRow = g.topRow
			if clicked {
				p.open(p.cards[i])
			}
		}
	}
}

// open plays a maze. One that cannot be played yet goes to the editor.
func (p *Picker) open(c *card) {
	switch {
	case p.locked(c):
	case c.level == nil:
		p.edit(c)
	default:
		p.ui.Nav.Go(route.NewGame{Setup: match.Setup{Mode: match.Maze, Level: c.level}})
	}
}

// edit opens a file, a copy of one of the campaign's, or a new maze.
func (p *Picker) edit(c *card) {
	switch {
	case p.locked(c):
	case c.isBlank():
		file := editor.File{Path: p.unusedPath(), Draft: editor.NewMaze("")}
		file.Draft.Name = p.ui.T("My maze")
		p.openEditor(file)
	case c.number > 0:
		p.openEditor(editor.File{Path: p.unusedPath(), Draft: c.level.Draft()})
	default:
		p.ui.Effects.Add(effect.ReadMaze{Path: c.path, Then: func(data []byte, readErr error) {
			file, err := editor.ReadFile(c.path, data)
			if err = cmp.Or(readErr, err); err != nil {
				p.ui.Tell(p.ui.T("Not opened"), errorText(err, p.ui.Words))
				return
			}
			p.openEditor(file)
		}})
	}
}

func (p *Picker) openEditor(file editor.File) {
	e := p.workshop.Edit(file)
	e.onClose = func() { p.list(file.Path) }
	p.ui.Nav.Open(e)
}

func (p *Picker) unusedPath() string {
	for n := 1; ; n++ {
		path := filepath.Join(p.folder, fmt.Sprintf("my-maze-%d.txt", n))
		if !slices.ContainsFunc(p.cards, func(c *card) bool { return strings.EqualFold(c.path, path) }) {
			return path
		}
	}
}
