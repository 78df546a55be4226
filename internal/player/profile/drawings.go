package profile

// Drawings saves the mazes that the player draws, and knows whether each one is on disk. It outlasts the editor,
// so a drawing that could not be saved is still shown as unsaved when it is opened again.
type Drawings struct {
	states map[string]*drawingState // by path
	disk   Disk
}

type drawingState struct {
	saves   int // how many have been asked for
	written int // how many of those are on disk
	err     error
}

// NewDrawings starts with every drawing saved.
func NewDrawings(disk Disk) *Drawings {
	return &Drawings{states: map[string]*drawingState{}, disk: disk}
}

// Save writes text to a path. The argument over is the text that the file should hold now.
// A file with any other text is kept under another name.
func (d *Drawings) Save(path, text, over string) {
	if d.states[path] == nil {
		d.states[path] = &drawingState{}
	}
	state := d.states[path]
	state.saves++
	thisSave := state.saves
	d.disk.PutMaze(path, text, over, func(err error) {
		state.err = err
		if err == nil {
			state.written = thisSave
		}
	})
}

// Status reports whether the latest drawing for a path is on disk. If it is not, err says why the last try
// failed, or is nil while the first try is still under way.
func (d *Drawings) Status(path string) (saved bool, err error) {
	state := d.states[path]
	if state == nil {
		return true, nil
	}
	return state.written == state.saves, state.err
}

// Delete deletes a maze's file, and passes the result to the callback.
func (d *Drawings) Delete(path string, then func(error)) {
	d.disk.DeleteMaze(path, func(err error) {
		if err == nil {
			delete(d.states, path)
		}
		then(err)
	})
}
