package game

import (
	"cmp"
	"fmt"
	"image"
	"path/filepath"
	"slices"
	"strings"

	"snake/internal/control"
	"snake/internal/modes/match"
	"snake/internal/modes/maze"
	"snake/internal/player/effect"
	"snake/internal/view/scene"
	"snake/internal/world"
)

// picker is the campaign and the player's own mazes, as a grid of thumbnails.
type picker struct {
	*shared
	director director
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

func newPicker(s *shared, d director) *picker {
	p := &picker{shared: s, director: d, selected: s.furthestLevel()}
	for i, level := range s.levels() {
		p.cards = append(p.cards, &card{number: i + 1, read: true, level: level, picture: s.art.Thumbnail(level)})
	}
	p.cards = append(p.cards, &card{read: true})
	p.list("")
	p.reveal()
	return p
}

// list reads the folder again, and selects a path if that is in it.
func (p *picker) list(path string) {
	p.effects.Add(effect.ListMazes{Then: func(folder string, paths []string) {
		p.folder, p.cards = folder, p.cards[:len(p.levels())+1]
		for _, path := range paths {
			p.cards = append(p.cards, &card{path: path})
		}
		p.selected = min(p.selected, len(p.cards)-1)
		if i := slices.Index(paths, path); i >= 0 {
			p.selected = len(p.levels()) + 1 + i
		}
		p.reveal()
	}})
}

// refresh reads the files that have come into view.
func (p *picker) refresh() {
	first, end := p.grid().inView(len(p.cards))
	for _, c := range p.cards[first:end] {
		if !c.read {
			c.read = true
			p.effects.Add(effect.ReadMaze{Path: c.path, Then: func(data []byte, err error) { p.fill(c, data, err) }})
		}
	}
}

func (p *picker) fill(c *card, data []byte, err error) {
	if err == nil {
		c.level, err = maze.Parse(data, maze.NameOfFile(c.path))
	}
	c.fault = err
	if err == nil {
		c.picture = p.art.Thumbnail(c.level)
	}
}

func (p *picker) isMenu() bool { return true }

func (p *picker) locked(c *card) bool { return c.number > p.furthestLevel()+1 }

// take has the key for editing, unless that is bound to something else.
func (p *picker) take(in control.Input) bool {
	keyboard := p.devices.keyboard()
	if action, _ := keyboard.Lookup(in.Key); in.Kind != control.KeyPressed || action != control.None || !keyboard.Says(in.Key.Position, control.KeyE) {
		return false
	}
	p.edit(p.cards[p.selected])
	return true
}

func (p *picker) act(action control.Action) {
	switch way := (world.Cell{}).Toward(action.Dir()); {
	case action == control.Up && p.selected < p.grid().columns: // round to the player's own
		p.move(len(p.levels()) - p.selected)
	case action.Steers():
		p.move(way.X + way.Y*p.grid().columns)
	case action == control.Pause && p.devices.pad != 0:
		p.edit(p.cards[p.selected])
	case action == control.Confirm, action == control.Pause:
		p.open(p.cards[p.selected])
	case action == control.Back:
		p.director.back()
	case action == control.Menu:
		p.director.closeMenus()
	}
}

func (p *picker) move(by int) {
	p.selected = min(max(p.selected+by, 0), len(p.cards)-1)
	p.reveal()
}

// scroll moves the view, and the selection with it.
func (p *picker) scroll(rows int) {
	g := p.grid()
	p.topRow = max(0, g.topRow+rows)
	p.move(rows * g.columns)
}

// reveal scrolls no further than it must to have the selected card in view.
func (p *picker) reveal() { p.topRow = p.grid().topRow }

func (p *picker) point(at image.Point, clicked bool) {
	if b, found := buttonAt(p.buttons(), at); found {
		if clicked {
			b.press()
		}
		return
	}
	g := p.grid()
	first, end := g.inView(len(p.cards))
	for i := first; i < end; i++ {
		if at.In(g.card(i)) {
			p.selected, p.topRow = i, g.topRow
			if clicked {
				p.open(p.cards[i])
			}
		}
	}
}

// open plays a maze. One that cannot be played yet goes to the editor.
func (p *picker) open(c *card) {
	switch {
	case p.locked(c):
	case c.level == nil:
		p.edit(c)
	default:
		begin(p.director, match.Setup{Mode: match.Maze, Level: c.level})
	}
}

// edit opens a file, a copy of one of the campaign's, or a new maze.
func (p *picker) edit(c *card) {
	switch {
	case p.locked(c):
	case c.isBlank():
		file, _ := ReadDrawing(p.unusedPath(), nil) // a new one has no fault
		file.Draft.Name = p.T("My maze")
		p.openEditor(file)
	case c.number > 0:
		p.openEditor(Drawing{Path: p.unusedPath(), Draft: c.level.Draft()})
	default:
		p.effects.Add(effect.ReadMaze{Path: c.path, Then: func(data []byte, readErr error) {
			file, err := ReadDrawing(c.path, data)
			if err = cmp.Or(readErr, err); err != nil {
				p.tell(p.director, p.T("Not opened"), p.errorText(err))
				return
			}
			p.openEditor(file)
		}})
	}
}

func (p *picker) openEditor(file Drawing) {
	e := newEditing(p.shared, p.director, file)
	e.closed = func() { p.list(file.Path) }
	p.director.open(e)
}

func (p *picker) unusedPath() string {
	for n := 1; ; n++ {
		path := filepath.Join(p.folder, fmt.Sprintf("my-maze-%d.txt", n))
		if !slices.ContainsFunc(p.cards, func(c *card) bool { return strings.EqualFold(c.path, path) }) {
			return path
		}
	}
}
