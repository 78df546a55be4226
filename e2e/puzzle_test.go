package e2e

import (
	"os/exec"
	"path/filepath"
	"testing"

	"snake/internal/modes/puzzle"
	"snake/internal/player/replay"
	"snake/tools/rig"
)

func puzzleFile(kind string, of *puzzle.Puzzle) string {
	return ".local/share/snake/puzzles/" + kind + "-" + of.ID() + ".replay"
}

func TestAPuzzleOutlivesAKillAndItsSolveIsReplayed(t *testing.T) {
	onEveryRenderer(t, func(t *testing.T, r renderer) {
		d := desktop(t)
		p := r.launch(d, "--mode", "puzzle")
		p.AwaitTitle("First bite, 0 moves")
		awaitColour(t, p, greenSnake, 200)
		p.Press("Right", "Up", "Right", "r", "Left")
		first := puzzle.Chapters()[0].Levels[0].Puzzle
		awaitFile(t, d, puzzleFile(replay.SavedPrefix, first), `"RR/L"`)
		p.Kill()

		p = r.launch(d, "--mode", "puzzle")
		p.AwaitTitle("First bite, 1 move")
		p.Press("z", "BackSpace", "Right", "Down", "Down", "Left", "Left", "Left")
		p.AwaitTitle("First bite, 8 moves, solved")
		p.Press("Return")
		p.AwaitTitle("U-turn, 0 moves")
		quit(t, p)

		record := filepath.Join(d.Home, puzzleFile("record", first))
		got, err := exec.Command(snake, "--verify", record).CombinedOutput()
		if want := "mode: puzzle\nname: First bite\nmoves: 8\nsolved: true\nhints: false\n"; string(got) != want {
			t.Errorf("got %v and\n%s", err, got)
		}
		r.launch(d, record).AwaitTitle("Replay: First bite, 8 moves")
	})
}

func TestAPuzzleFileByPadWithAHint(t *testing.T) {
	d := desktop(t)
	file := writeFile(t, d, "Lane.txt", "version: 2\ngame: puzzle\n#####\n#Sa.#\n###E#\n#####\n")
	lane, err := puzzle.Load(file)
	rig.Check(t, err)
	pad := d.NewPad()
	p := d.Launch(append(pad.Env, snake, file)...)
	p.AwaitTitle("Lane, 0 moves")
	pad.Plug()
	pad.Press(rig.Right, rig.Right, rig.B)
	p.AwaitTitle("Lane, 1 move")
	pad.Press(rig.Right)
	p.AwaitTitle("Lane, 2 moves")
	pad.Hold(rig.B)
	p.AwaitTitle("Lane, 0 moves")
	pad.Release(rig.B)
	pad.Press(rig.RB)
	p.AwaitTitle("Lane, 1 move")
	pad.Press(rig.Y, rig.Right, rig.A)
	awaitFile(t, d, puzzleFile(replay.SavedPrefix, lane), `"hinted": true`)
	pad.Press(rig.Right, rig.Down)
	p.AwaitTitle("Lane, 3 moves, solved")
	awaitFile(t, d, scoresFile, `"hinted"`)
}

func TestAPuzzleIsTriedInTheEditorCopiedAndPasted(t *testing.T) {
	d := desktop(t)
	file := writeFile(t, d, "Lane.txt", "version: 2\ngame: puzzle\nname: Lane\n#####\n#Sa.#\n###E#\n#####\n")
	p := d.Launch(snake, "--edit", file)
	p.AwaitTitle("Editing Lane")
	p.Press("Return")
	p.AwaitTitle("Lane, 0 moves")
	p.Press("Right", "Right", "Down")
	p.AwaitTitle("Lane, 3 moves, solved")
	p.Press("Escape")
	p.AwaitTitle("Editing Lane")
	p.Press("ctrl+c")

	friend := d.Launch(snake, "--mode", "puzzle")
	friend.AwaitTitle("First bite, 0 moves")
	friend.Press("ctrl+v")
	friend.AwaitTitle("Lane, 0 moves")
	awaitFile(t, d, ownMazes+"pasted-1.txt", "#Sa.#")
}
